"""Builds the Windows installer. `pack` also works on Linux, because NSIS does."""

import os
import shutil
import sys
from pathlib import Path

from installer.common import DIST, HERE, PROGRAM, PUBLISHER, VERSION, run


def _makensis() -> str | None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def check_tools(packing: bool) -> None:
    if packing and not _makensis():
        sys.exit("NSIS is missing. Run: winget install NSIS.NSIS")


def version_data() -> object:
    """Return the version details that Explorer shows in the program's properties."""
    from PyInstaller.utils.win32 import versioninfo as v  # type: ignore[import-untyped]

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": PUBLISHER,
        "ProductName": "Pig",
        "FileDescription": "Pig",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": f"{PROGRAM}.exe",
        "LegalCopyright": "MIT licence",
    }
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in texts.items()])
    language = v.VarFileInfo([v.VarStruct("Translation", [0x409, 1200])])
    return v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), [v.StringFileInfo([table]), language])


def pack(frozen: Path) -> list[Path]:
    setup = DIST / f"{PROGRAM}-{VERSION}-windows-setup.exe"
    values = {
        "VERSION": VERSION,
        "PUBLISHER": PUBLISHER,
        "APP": frozen / PROGRAM,
        "ICON": frozen.parent / "work" / PROGRAM / "pig.ico",
        "WELCOME": frozen.parent / "work" / PROGRAM / "welcome.bmp",
        "SETUP": setup,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(_makensis() or "makensis", "-V2", "-WX", *defines, HERE / f"{PROGRAM}.nsi")
    return [setup]
