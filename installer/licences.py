"""Gathers the licences of what a frozen app bundles beyond the game and Qt."""

import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from installer import crates
from installer.common import HERE, emptied

LIBRARIES = (
    *("aiohttp", "aiohappyeyeballs", "aiosignal", "attrs", "frozenlist", "idna", "multidict"),
    *("propcache", "typing_extensions", "yarl", "qrcode", "chardet", "python-calamine"),
    *("psutil", "wakepy", *(["jeepney"] if sys.platform == "linux" else [])),
)


def gather(folder: Path, system_libraries: Iterable[str]) -> list[Path]:
    """Write a licence file for each bundled part into `folder`, where About finds them."""
    texts = {"Python": _python(), "NumPy": _wheel("numpy"), "PyInstaller": _wheel("pyinstaller")}
    texts |= {name: _wheel(name) for name in LIBRARIES}
    texts["Rust crates in python-calamine"] = crates.notice("python-calamine")
    texts |= {path.stem: path.read_text("utf-8") for path in (HERE / "licences").glob("*.txt")}
    texts |= dict(map(_debian, system_libraries))
    emptied(folder)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _wheel(name: str) -> str:
    files = [
        file
        for file in metadata.files(name) or ()
        if "licenses" in file.parts or file.name.startswith("LICENSE")
    ]
    if not files:
        sys.exit(f"The licence of {name} is not among its files.")
    return "\n\n".join(file.read_text(encoding="utf-8") for file in files)


def _python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path.read_text(encoding="utf-8")
    sys.exit("Python's LICENSE.txt is neither with its standard library nor in its own folder.")


def _debian(library: str) -> tuple[str, str]:
    if not shutil.which("dpkg"):
        sys.exit(f"Build on Debian or Ubuntu: the licence of {library} comes from its package.")
    owner = subprocess.check_output(["dpkg", "-S", f"*/{Path(library).name}"], text=True)
    package = owner.partition(":")[0]
    return package, Path(f"/usr/share/doc/{package}/copyright").read_text(encoding="utf-8")
