"""Decides which of the files that PyInstaller finds go into the app."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports  # type: ignore[import-untyped]

from installer.common import RESOURCES

Item = tuple[str, str, str]
"""A file as PyInstaller lists it: its path in the app, its source, and its kind."""

PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|styles/|platformthemes/"
    r"|platforminputcontexts/lib(compose|ibus)|iconengines/|imageformats/(lib)?q(svg|jpeg)"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg"
)
SHIPPED_ON_LINUX = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.")
"""Small libraries that desktops often lack.

Other system libraries are left out, because they must match the desktop's.
"""


def wanted(binaries: Iterable[Item], datas: Iterable[Item]) -> tuple[list[Item], list[Item]]:
    binaries = _with_users([item for item in binaries if _useful(item)])
    kept = [item for item in datas if _useful(item)]
    places = {PurePath(place) for place, _, _ in (*binaries, *kept)}
    folders = {parent for place in places for parent in place.parents}

    links = {PurePath(place): target for place, target, kind in kept if kind == "SYMLINK"}
    real = (places | folders) - links.keys()
    return binaries, [item for item in kept if _resolved(PurePath(item[0]), links) in real]


def _resolved(path: PurePath, links: dict[PurePath, str], depth: int = 0) -> PurePath:
    """Follow the links in `path`. A framework's links, which signing needs, can be chained."""
    found = PurePath()
    for part in path.parts:
        found = found.parent if part == ".." else found / part
        if found in links and depth < 20:
            found = _resolved(found.parent / links[found], links, depth + 1)
    return found


def from_linux_system(item: Item) -> bool:
    """Whether this is a library of the distribution, other than Python's."""
    place, source, kind = item
    is_system = source.startswith(("/lib", "/usr/lib")) and "python" not in source
    return sys.platform == "linux" and kind == "BINARY" and is_system and "/" not in place


def _useful(item: Item) -> bool:
    place = PurePath(item[0]).as_posix()
    if "/plugins/" in place:
        return bool(PLUGINS.search(place))
    if place.startswith("PySide6/") and "/translations/" in place:
        spoken = (RESOURCES / "translations").glob("pig_*.qm")
        return PurePath(place).name in {path.name.replace("pig", "qtbase") for path in spoken}
    if from_linux_system(item):
        return bool(SHIPPED_ON_LINUX.match(place))
    # Widgets need no software OpenGL, and Windows 10 has the C runtime.
    return not re.search(r"opengl32sw|ucrtbase|api-ms-win|\.ts$|resources/desktop/", place)


def _with_users(binaries: list[Item]) -> list[Item]:
    """Drop the libraries that were needed only by plugins that have been left out."""
    if sys.platform == "darwin":
        # macOS frameworks refer to each other through links, which this function cannot follow.
        return binaries
    by_name: dict[str, list[Item]] = {}
    for item in binaries:
        by_name.setdefault(Path(item[0]).name.lower(), []).append(item)
    waiting = [i for i in binaries if i[2] == "EXTENSION" or re.search("plugins|python3", i[0])]
    used = set()
    while waiting:
        _, source, _ = waiting.pop()
        if source not in used:
            used.add(source)
            names = (Path(name).name.lower() for name, _ in get_imports(source))
            waiting += [item for name in names for item in by_name.get(name, ())]
    return [item for item in binaries if item[1] in used]
