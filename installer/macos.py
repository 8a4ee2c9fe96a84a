"""Builds the macOS disk image."""

import platform
import shutil
import sys
from pathlib import Path

from installer.common import APP_ID, DIST, PROGRAM, VERSION, emptied, run
from pig_qt.languages import LANGUAGES

_GAME_FILE = f"{APP_ID.replace('_', '-')}.game"

OLDEST = "14.4"
"""The oldest macOS that Qt's libraries run on."""
STRICT_SIGNING = {
    "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1",
    "PYINSTALLER_VERIFY_BUNDLE_SIGNATURE": "1",
}
"""Without these variables, PyInstaller only warns when signing fails."""

BUNDLE_DATA = {
    "LSMinimumSystemVersion": OLDEST,
    "CFBundleName": "Pig",
    "CFBundleDisplayName": "Pig",
    "CFBundleVersion": VERSION,
    "CFBundleLocalizations": list(LANGUAGES),
    "LSApplicationCategoryType": "public.app-category.dice-games",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Pig game",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_GAME_FILE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _GAME_FILE,
            "UTTypeDescription": "Pig game",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["pig"]},
        }
    ],
}


def check_tools(packing: bool) -> None:
    if missing := [tool for tool in ("codesign", "hdiutil", "ditto") if not shutil.which(tool)]:
        sys.exit(f"Missing: {', '.join(missing)}. Run: xcode-select --install")


def pack(frozen: Path) -> list[Path]:
    stage = emptied(frozen.parent / "image")
    run("ditto", frozen / "Pig.app", stage / "Pig.app")
    (stage / "Applications").symlink_to("/Applications")
    image = DIST / f"{PROGRAM}-{VERSION}-macos-{platform.machine()}.dmg"
    options = ("-ov", "-volname", "Pig", "-fs", "HFS+", "-format", "ULMO")
    run("hdiutil", "create", *options, "-srcfolder", stage, image)
    return [image]
