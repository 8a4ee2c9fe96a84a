"""Runs a part of Pig in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

WORKER_FLAG = "--worker"
"""A frozen app has no Python executable, so it starts a worker by running itself with this flag and
a module's name.
"""

_FORCE_OFF_FEEDBACK = 0x80


def worker_command(module: str, argument: str) -> list[str]:
    """Return the command that runs `main(argument)` of `module` in a new process.

    For this to work in the installed app, installer/entry.py must list the module.
    """
    flag = WORKER_FLAG if getattr(sys, "frozen", False) else "-Pm"
    return [sys.executable, flag, module, argument]


def start(command: list[str]) -> subprocess.Popen[bytes]:
    """Start the command with no window, and with pipes for its output and its errors."""
    home = str(Path(__file__).resolve().parents[1])
    search = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), home]))
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": search},
        **_hidden_on_windows(),
    )


def _hidden_on_windows() -> dict[str, Any]:
    """Return the `Popen` options that stop Windows from showing a console and a busy cursor."""
    if sys.platform == "win32":
        quiet = subprocess.STARTUPINFO(dwFlags=_FORCE_OFF_FEEDBACK)
        return {"creationflags": subprocess.CREATE_NO_WINDOW, "startupinfo": quiet}
    else:  # noqa: RET505  (mypy reads only an if and an else as a choice of platform)
        return {}
