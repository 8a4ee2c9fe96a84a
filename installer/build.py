"""Build this platform's installers into dist/, with checksums: `uv run installer/build.py`."""

import argparse
import hashlib
import importlib.util
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from installer import linux, macos, windows
from installer.common import DIST, HERE, PROGRAM, ROOT, run, work_folder

LIMIT = 44 * 2**20


def freeze() -> Path:
    """Run PyInstaller, and return the folder that holds the frozen app."""
    if importlib.util.find_spec("PyInstaller") is None:
        sys.exit("PyInstaller is missing. Run: python3 scripts/run.py python installer/build.py")
    work = work_folder(sys.platform)
    os.environ.update(macos.STRICT_SIGNING, PYTHONPATH=str(ROOT))
    options = ["--noconfirm", "--clean", "--log-level=WARN"]
    options += [f"--workpath={work / 'work'}", f"--distpath={work / 'frozen'}"]
    run(sys.executable, "-m", "PyInstaller", *options, HERE / f"{PROGRAM}.spec")
    return work / "frozen"


def publish(files: list[Path]) -> None:
    for path in files:
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        Path(f"{path}.sha256").write_bytes(f"{digest}  {path.name}\n".encode())
        print(f"{path.name}: {path.stat().st_size / 2**20:.1f} MiB")
    if large := [path.name for path in files if path.stat().st_size > LIMIT]:
        sys.exit(f"Over the limit of {LIMIT // 2**20} MiB: {', '.join(large)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--freeze-only", action="store_true", help="stop at the app's folder")
    only_freeze = parser.parse_args().freeze_only
    platform = {"win32": windows, "darwin": macos}.get(sys.platform, linux)
    platform.check_tools(packing=not only_freeze)
    frozen = freeze()
    if not only_freeze:
        DIST.mkdir(exist_ok=True)
        publish(platform.pack(frozen))


if __name__ == "__main__":
    main()
