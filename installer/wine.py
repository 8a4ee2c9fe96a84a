"""Runs Windows Python under Wine 8, on Debian. Everything is kept in build/wine."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from installer.common import ROOT, run, work_folder
from scripts import system_packages
from scripts.system_packages import Need

HOME = work_folder("wine")
PREFIX = HOME / "prefix"
PYTHON = HOME / "python" / "python.exe"
SYSTEM = PREFIX / "drive_c/windows/system32"
TOOLS = (
    Need("wine", "wine", "wine"),
    Need("/usr/lib/wine/wine64", "wine64", "wine"),
    Need("makensis", "nsis", "nsis"),
    Need("x86_64-w64-mingw32-ld", "binutils-mingw-w64-x86-64", "mingw-w64-binutils"),
)
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # Without its audio drivers, Wine is a Windows with no audio device, and prints nothing of ALSA.
    # Its own msvcp140_2 lacks a function that QVector3D needs. PySide ships the real one.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase,msvcp140_2=n,b;mscms=n;"
    "winedbg.exe,winemenubuilder.exe,winealsa.drv,winepulse.drv=d",
}


def wine(*command: str | Path, check: bool = True) -> str:
    """Run a command under Wine, and return its output.

    It gets pipes, because Windows Python cannot start with Unix files as its standard streams.
    """
    path = {"WINEPATH": f"Z:{PYTHON.parent};Z:{PYTHON.parent / 'Library/bin'}"}
    # The output goes through `cat` into a file, because Wine's services inherit the pipe and may
    # never close it.
    with tempfile.TemporaryFile() as log:
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log) as cat:
            done = subprocess.run(
                ["wine", *command],
                env={**os.environ, **ENVIRONMENT, **(path if command[0] == PYTHON else {})},
                cwd=ROOT,
                input=b"",
                stdout=cat.stdin,
                stderr=subprocess.STDOUT,
            )
            try:
                cat.communicate(timeout=2)
            except subprocess.TimeoutExpired:
                cat.kill()
        log.seek(0)
        output = log.read().decode(errors="replace")
    if check and done.returncode:
        sys.exit(f"{output}\nFailed under Wine: {command}")
    return output


def stop() -> None:
    """End whatever still runs in the Wine prefix, which only this script uses."""
    subprocess.run(["wineserver", "-k"], env={**os.environ, **ENVIRONMENT})


def prepare() -> None:
    if not system_packages.ensure(TOOLS) or not shutil.which("micromamba"):
        sys.exit("This needs Wine, NSIS, MinGW's binutils and micromamba.")
    if (HOME / "ready").exists():
        return
    _fetch_python()
    wine("wineboot", "-i")
    wine("winecfg", "-v", "win10")
    _fill_wines_gaps()
    (HOME / "ready").touch()


def lend_runtime(folder: Path) -> Path:
    """Copy Windows's C runtime into `folder`. NumPy needs `crealf`, which Wine's lacks."""
    return Path(shutil.copy(PYTHON.parent / "ucrtbase.dll", folder))


def _conda(folder: Path, *packages: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    options = ("-q", "-y", "--platform", "win-64", "-c", "conda-forge")
    run("micromamba", "create", *options, "-p", folder, *packages)


def _fetch_python() -> None:
    _conda(PYTHON.parent, "python=3.11")
    # On Linux, micromamba puts pure packages in `lib`, which Wine would confuse with `Lib`.
    shutil.rmtree(PYTHON.parent / "lib", ignore_errors=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    wanted = [*project["project"]["dependencies"], *groups["test"], *groups["installer"]]
    # pip checks platform markers against Linux here, and would leave these packages out.
    wanted += ["pefile", "pywin32-ctypes", "colorama", "cffi"]
    options = ["--platform=win_amd64", "--python-version=3.11", "--only-binary=:all:", "--upgrade"]
    options += [
        f"--target={PYTHON.parent / 'Lib/site-packages'}",
        "-qc",
        str(ROOT / "requirements.lock"),
    ]
    run(sys.executable, "-m", "pip", "install", *options, *wanted)


def _fill_wines_gaps() -> None:
    """Add what Windows 10 has and Wine lacks. None of this is shipped."""
    _conda(HOME / "icu", "icu=78")
    for library in (HOME / "icu/Library/bin").glob("icu*78.dll"):
        shutil.copy(library, SYSTEM)
    core = PYTHON.parent / "Lib/site-packages/PySide6/Qt6Core.dll"
    imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", core], text=True)
    names = re.findall(
        r"\s(u[a-z]*_\w+)$", imports.split("icuuc.dll")[1].split("DLL Name")[0], re.M
    )
    _link("icuuc", [f"{name} = icuuc78.{name}_78" for name in names])
    stubs = (
        "WcsCreateIccProfile",
        "OpenColorProfileW",
        "GetColorProfileFromHandle",
        "CloseColorProfile",
    )
    _link("mscms", [f"{name} = fail" for name in stubs])
    _link("bcryptprimitives", ["ProcessPrng = advapi32.SystemFunction036"])


def _link(name: str, exports: list[str]) -> None:
    source, definition, code = (HOME / f"{name}.{suffix}" for suffix in ("s", "def", "o"))
    source.write_text(".text\n.globl fail\nfail: xor %eax, %eax\nret\n")
    definition.write_text("\n".join(["EXPORTS", *exports, ""]))
    run("x86_64-w64-mingw32-as", "-o", code, source)
    run(
        "x86_64-w64-mingw32-ld",
        "--shared",
        "-e",
        "0",
        "-o",
        SYSTEM / f"{name}.dll",
        code,
        definition,
    )
