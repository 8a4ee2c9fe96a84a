# PyInstaller runs this, with Analysis and its other classes in scope.
import sys
from pathlib import Path

from installer import contents, icons, licences, macos, windows
from installer.common import APP_ID, HERE, PROGRAM, RESOURCES, ROOT, UNUSED_MODULES, VERSION

work = Path(workpath)
found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    datas=[(str(RESOURCES), "pig_qt/resources")],
    excludes=UNUSED_MODULES,
)
binaries, datas = contents.wanted(found.binaries, found.datas)
from_system = [item[1] for item in binaries if contents.from_linux_system(item)]
datas += [
    (f"pig_qt/resources/licences/{path.name}", str(path), "DATA")
    for path in licences.gather(work / "licences", from_system)
]

details = {}
if sys.platform == "win32":
    (work / "pig.ico").write_bytes(icons.ico())
    (work / "welcome.bmp").write_bytes(icons.welcome_bmp())
    details = {"icon": str(work / "pig.ico"), "version": windows.version_data()}

program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=PROGRAM, console=False, **details
)
folder = COLLECT(program, binaries, datas, name=PROGRAM)

if sys.platform == "darwin":
    (work / "pig.icns").write_bytes(icons.icns())
    BUNDLE(
        folder,
        name="Pig.app",
        icon=str(work / "pig.icns"),
        bundle_identifier=APP_ID.replace("_", "-"),
        version=VERSION,
        info_plist=macos.BUNDLE_DATA,
    )
