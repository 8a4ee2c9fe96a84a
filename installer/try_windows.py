"""Under Wine: test, build the installer, install, play, upgrade and uninstall.

python3 scripts/run.py python -m installer.try_windows [test] [build] [install]
"""

import os
import shlex
import subprocess
import sys

from installer import build, windows, wine
from installer.common import DIST, HERE, VERSION, run, work_folder

ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\pig-qt"


def expect(fact: bool, what: str) -> None:
    print(f"{'ok' if fact else 'FAILED'}: {what}", flush=True)
    if not fact:
        sys.exit(1)


def test() -> None:
    # Wine hides variables that begin with QT_, and passes this one on without its prefix.
    os.environ["WINEQT_QPA_FONTDIR"] = r"Z:\usr\share\fonts\truetype\dejavu"
    print(
        wine.wine(wine.PYTHON, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=short")[-2000:]
    )


def make() -> None:
    wine.wine(wine.PYTHON, HERE / "build.py", "--freeze-only")
    DIST.mkdir(exist_ok=True)
    build.publish(windows.pack(work_folder("win32") / "frozen"))


def install() -> None:
    setup = DIST / f"pig-qt-{VERSION}-windows-setup.exe"
    wine.wine(setup, "/S")
    (program,) = wine.PREFIX.glob("drive_c/users/*/AppData/Local/Programs/Pig/pig-qt.exe")
    local = program.parents[2]
    (shortcut,) = local.parent.glob("Roaming/Microsoft/Windows/Start Menu/Programs/Pig.lnk")
    expect(VERSION in wine.wine("reg", "query", ENTRY), "it is among the installed programs")
    expect("PigQt.Game" in wine.wine("reg", "query", r"HKCU\Software\Classes\.pig"), ".pig is its")
    runtime = wine.lend_runtime(program.parent)
    wine.stop()
    _play(program)
    runtime.unlink()
    (local / "pig-qt").mkdir(exist_ok=True)
    (games := local / "pig-qt/settings.ini").write_text("[General]\npace=fast\n")
    (stale := program.parent / "_internal/from-an-older-version.dll").touch()
    wine.wine(setup, "/S")
    expect(program.exists() and not stale.exists(), "an upgrade replaces the program")
    wine.wine(program.parent / "uninstall.exe", "/S")
    subprocess.run(["wineserver", "-w"], env={**os.environ, **wine.ENVIRONMENT}, check=True)
    expect(not program.parent.exists() and not shortcut.exists(), "uninstalling removes it")
    expect(VERSION not in wine.wine("reg", "query", ENTRY, check=False), "and its entry")
    expect("fast" in games.read_text(), "the player's data is untouched")


def _play(program: os.PathLike[str]) -> None:
    settings = (f"{name}={value}" for name, value in wine.ENVIRONMENT.items())
    os.environ["PIG_COMMAND"] = shlex.join(
        ["env", "-u", "QT_QPA_PLATFORM", *settings, "wine", str(program)]
    )
    try:
        tests = ("tests/outside/test_program.py", "tests/outside/test_phones.py")
        run(sys.executable, "-m", "pytest", "-q", *tests)
    finally:
        del os.environ["PIG_COMMAND"]


def main(steps: list[str]) -> None:
    known = {"test": test, "build": make, "install": install}
    if not set(steps) <= known.keys():
        sys.exit(__doc__)
    if "DISPLAY" not in os.environ:
        os.execvp(
            "xvfb-run", ["xvfb-run", "-a", sys.executable, "-m", "installer.try_windows", *steps]
        )
    try:
        wine.prepare()
        for step in steps or known:
            known[step]()
    finally:
        wine.stop()


if __name__ == "__main__":
    main(sys.argv[1:])
