"""Finds what a Linux machine lacks, and installs it or says how. Standard library only."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable
from typing import NamedTuple


class Need(NamedTuple):
    """A library or a program, and the packages that hold it."""

    file: str
    debian: str
    arch: str

    @property
    def is_library(self) -> bool:
        return ".so" in self.file

    @property
    def rpm(self) -> str:
        return f"{self.file}()(64bit)" if self.is_library else f"/usr/bin/{self.file}"

    def present(self) -> bool:
        if not self.is_library:
            return shutil.which(self.file, path=f"{os.environ['PATH']}:/usr/sbin") is not None
        try:
            ctypes.CDLL(self.file)
        except OSError:
            return False
        return True


QT = (
    Need("libEGL.so.1", "libegl1", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    Need("libX11.so.6", "libx11-6", "libx11"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    Need("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
)
"""The libraries without which Qt aborts."""

VIRTUAL_DESKTOP = (
    Need("Xvfb", "xvfb", "xorg-server-xvfb"),
    Need("xdotool", "xdotool", "xdotool"),
    Need("openbox", "openbox", "openbox"),
    Need("ps", "procps", "procps-ng"),
    Need("xprop", "x11-utils", "xorg-xprop"),
)


def install_commands(needs: Iterable[Need]) -> list[list[str]]:
    """Return the commands that install these, or none if the package manager is unknown."""
    needs = list(needs)
    if shutil.which("apt-get"):
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends"]
        return [["apt-get", "update", "-qq"], install + sorted({need.debian for need in needs})]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            return [[manager, "install", "-y", *(need.rpm for need in needs)]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({n.arch for n in needs})]]
    return []


def _as_root() -> list[str] | None:
    """Return the prefix that runs a command as root, or None if that is not allowed."""
    if sys.platform == "win32" or os.geteuid() == 0:
        return []
    if shutil.which("sudo") is None:
        return None
    free = subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0
    return ["sudo"] if free or sys.stdin.isatty() else None


def install(needs: list[Need]) -> None:
    """Announce the missing packages, and try to install them."""
    commands, root = install_commands(needs), _as_root()
    if root is None or not commands:
        return
    print(f"Missing: {', '.join(need.file for need in needs)}. Installing with:", flush=True)
    for command in commands:
        print(f"  {shlex.join(root + command)}", flush=True)
        subprocess.run(root + command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def advice(needs: list[Need]) -> str:
    line = " && ".join(shlex.join(["sudo", *command]) for command in install_commands(needs))
    how = f"Run this, and then try again:\n  {line}" if line else "Install them, and try again."
    return f"Missing: {', '.join(need.file for need in needs)}. {how}"


def ensure(needs: Iterable[Need]) -> bool:
    """Install what is missing, and return whether that worked. If not, print what to run."""
    if not sys.platform.startswith("linux"):
        return True
    missing = [need for need in needs if not need.present()]
    if missing:
        install(missing)
    missing = [need for need in missing if not need.present()]
    if missing:
        print(advice(missing), file=sys.stderr)
    return not missing
