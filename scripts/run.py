"""Play or test Pig from a checkout. It needs only Python, and makes its own environment.

python3 scripts/run.py [FLAGS]         play
python3 scripts/run.py test [FLAGS]    run the tests in parallel; the flags are pytest's
python3 scripts/run.py lint            ruff, mypy and import-linter
python3 scripts/run.py python ARGS     run a script, with every development tool at hand
python3 scripts/run.py fetch [GROUPS]  only fetch packages; the groups are test, lint and installer
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Pig needs Python 3.11 or newer, and this is " + sys.version.split()[0])
if sys.version_info >= (3, 16):
    sys.exit(
        "Pig needs Python 3.15 or older, as PySide6 does, and this is " + sys.version.split()[0]
    )

import importlib.util
import os
import subprocess
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from scripts import system_packages  # noqa: E402

ENVIRONMENT = ROOT / ".tools" / f"python{sys.version_info.major}.{sys.version_info.minor}"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
LOCK = ROOT / "requirements.lock"
IN_PARALLEL = ("--numprocesses=logical", "--maxprocesses=8", "--dist=worksteal")
"""Each test process loads Qt and may start a desktop and browsers, so their number is limited."""


def make_environment() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        # Debian and its relatives ship Python without it.
        need = system_packages.Need("ensurepip", "python3-venv", "python-pip")
        system_packages.install([need])
        importlib.invalidate_caches()
        if importlib.util.find_spec("ensurepip") is None:
            sys.exit(system_packages.advice([need]))
    print(f"Making an environment in {ENVIRONMENT}", flush=True)
    venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")


def install(*groups: str) -> None:
    """Install the locked dependencies and these groups, unless that is done already."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    lock = LOCK.read_text(encoding="utf-8")
    # Each part has a stamp, which records the requirements that were last installed for it.
    parts = {ENVIRONMENT / "installed": project["project"]["dependencies"]}
    for group in groups:
        parts[ENVIRONMENT / f"installed-{group}"] = project["dependency-groups"][group]
    stamps = {stamp: f"{requirements}\n{lock}" for stamp, requirements in parts.items()}
    if all(stamp.exists() and stamp.read_text("utf-8") == text for stamp, text in stamps.items()):
        return
    if not any(ENVIRONMENT.glob("installed*")):
        make_environment()
    print("Fetching packages. This happens once.", flush=True)
    wanted = [requirement for requirements in parts.values() for requirement in requirements]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--constraint", LOCK.name, *wanted], cwd=ROOT).returncode:
        sys.exit("The packages could not be installed: see pip's message above.")
    for stamp, text in stamps.items():
        stamp.write_text(text, encoding="utf-8")


def run(*command: str, folder: Path | None = None) -> int:
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    return subprocess.run(command, cwd=folder, env=environment).returncode


def lint() -> int:
    install("lint")
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    return max(run(str(PROGRAMS / tool), *flags, folder=ROOT) for tool, *flags in checks)


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments else ""
    if task == "lint":
        return lint()
    if task == "fetch":
        install(*arguments[1:])
        return 0
    if not system_packages.ensure(system_packages.QT):
        return 1
    if task == "test":
        # Without these, the tests in a real window are skipped and the others still run.
        system_packages.ensure(system_packages.VIRTUAL_DESKTOP)
        install("test")
        # Without cached bytecode, each process that a test starts would compile Pig again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        # The processors are busy with tests already, and NumPy's idle threads would spin.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        return run(PYTHON, "-m", "pytest", *IN_PARALLEL, *arguments[1:], folder=ROOT)
    if task == "python":
        install("test", "installer")
        return run(PYTHON, *arguments[1:])
    install()
    return run(PYTHON, "-m", "pig_qt", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
