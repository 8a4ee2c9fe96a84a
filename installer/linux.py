"""Builds the Debian package and the portable archive."""

import gzip
import hashlib
import platform
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from email.utils import format_datetime
from pathlib import Path

from installer import icons
from installer.common import (
    APP_ID,
    BUILT,
    DIST,
    HERE,
    PROGRAM,
    RESOURCES,
    ROOT,
    VERSION,
    emptied,
    run,
)
from scripts import system_packages
from scripts.system_packages import Need

TOOLS = (Need("objdump", "binutils", "binutils"), Need("strip", "binutils", "binutils"))
PACKERS = (
    Need("dpkg-deb", "dpkg", "dpkg"),
    Need("xz", "xz-utils", "xz"),
    Need("patchelf", "patchelf", "patchelf"),
)

PACKAGES = {need.file: need.debian for need in system_packages.QT} | {
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libfreetype.so.6": "libfreetype6",
    "libgcc_s.so.1": "libgcc-s1",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libsqlite3.so.0": "libsqlite3-0",
    "libstdc++.so.6": "libstdc++6",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
    "libxcb.so.1": "libxcb1",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
"""Maps each library that the app may need to its Debian package."""
GLIBC = re.compile(r"ld-linux|lib(c|m|dl|pthread|rt|util)\.so")
OPTIONAL = "libqgtk3.so"
"""Qt works without this plugin if GTK is not installed."""

MAINTAINER = "Pig <nobody@pig-qt.invalid>"
"""Debian requires an email address. The project has none, so this uses a reserved domain."""


def check_tools(packing: bool) -> None:
    if not system_packages.ensure([*system_packages.QT, *TOOLS, *PACKERS * packing]):
        sys.exit(1)


def pack(frozen: Path) -> list[Path]:
    app = frozen / PROGRAM
    # Wheels' libraries have been patched in a way that stripping would break.
    own = [path for path in _libraries(app) if re.search("libpython|lib-dynload", str(path))]
    run("strip", "--strip-unneeded", *own)
    # Otherwise these libraries would search the folder where Python was built first.
    run("patchelf", "--remove-rpath", *own)
    for path in (app, *app.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == app / PROGRAM else 0o644)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda make: make(app), (_deb, _portable)))


def _libraries(app: Path) -> list[Path]:
    return [path for path in app.rglob("*.so*") if not path.is_symlink()]


def _portable(app: Path) -> Path:
    archive = DIST / f"{PROGRAM}-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ("--owner=0", "--group=0", "--use-compress-program=xz -9 -T1")
    run("tar", *options, "-cf", archive, "-C", app.parent, app.name)
    return archive


def _deb(app: Path) -> Path:
    root = emptied(app.parent.parent / "deb")
    shutil.copytree(app, root / "usr/lib" / PROGRAM, symlinks=True)
    for place, data in _desktop_files(app).items():
        (path := root / "usr/share" / place).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
    # Debian wants a game in /usr/games, which not every PATH has.
    for folder in (root / "usr/games", root / "usr/bin"):
        folder.mkdir()
        (folder / PROGRAM).symlink_to(f"../lib/{PROGRAM}/{PROGRAM}")
    files = sorted(path for path in root.rglob("*") if path.is_file() and not path.is_symlink())
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    size = sum(path.stat().st_size for path in files) // 1024
    control = _filled(HERE / "debian/control", ARCH=architecture, SIZE=size, DEPENDS=_depends(app))
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(root)}\n" for f in files)
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN/control").write_bytes(control)
    (root / "DEBIAN/md5sums").write_text("".join(sums))
    run("chmod", "-R", "u=rwX,go=rX", root)
    package = DIST / f"{PROGRAM}_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z9", "--build", root, package)
    return package


def _desktop_files(app: Path) -> dict[str, bytes]:
    """Return the contents of the desktop's files, by their paths under /usr/share."""
    desktop, theme = RESOURCES / "desktop", "icons/hicolor"
    bundled = ", ".join(sorted(path.stem for path in app.rglob("licences/*.txt")))
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return {
        f"applications/{PROGRAM}.desktop": _filled(desktop / "pig-qt.desktop"),
        f"metainfo/{APP_ID}.metainfo.xml": _filled(desktop / "pig-qt.metainfo.xml"),
        f"mime/packages/{PROGRAM}.xml": _filled(desktop / "pig-qt.mime.xml"),
        f"man/man6/{PROGRAM}.6.gz": _filled(desktop / "pig-qt.6"),
        f"{theme}/scalable/apps/{PROGRAM}.svg": icons.SVG.read_bytes(),
        **{f"{theme}/{n}x{n}/apps/{PROGRAM}.png": icons.png(n) for n in icons.SIZES},
        f"doc/{PROGRAM}/copyright": _filled(HERE / "debian/copyright", MIT=licence, PARTS=bundled),
        f"doc/{PROGRAM}/changelog.gz": _filled(HERE / "debian/changelog"),
        f"lintian/overrides/{PROGRAM}": _filled(HERE / "debian/lintian-overrides"),
    }


def _filled(template: Path, **values: object) -> bytes:
    """Return the template's contents, with each @NAME@ replaced by its value."""
    values |= {"ID": APP_ID, "VERSION": VERSION, "MAINTAINER": MAINTAINER}
    values |= {"DATE": BUILT.date(), "TIME": format_datetime(BUILT)}
    text = template.read_text(encoding="utf-8")
    return re.sub(r"@([A-Z]+)@", lambda name: str(values[name[1]]), text).encode()


def _depends(app: Path) -> str:
    """Work out the package's dependencies from its binaries, so that they are never outdated."""
    binaries = [app / PROGRAM, *(path for path in _libraries(app) if path.name != OPTIONAL)]
    headers = subprocess.check_output(["objdump", "-p", *binaries], text=True)
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) - {path.name for path in binaries}
    needed = {name for name in needed if not GLIBC.match(name)}
    if unknown := needed - PACKAGES.keys():
        sys.exit(f"Add the Debian package of each of these to PACKAGES: {', '.join(unknown)}")
    glibc = max(map(int, re.findall(r" GLIBC_2\.(\d+)", headers)))
    return ", ".join([f"libc6 (>= 2.{glibc})", *sorted({PACKAGES[name] for name in needed})])
