"""Reads one sheet of an .xlsx or .ods file, in a worker process with limits on time and memory.

A tiny file can describe billions of cells, and calamine, the library that reads them, aborts its
process when memory runs out. Such files cannot be detected in advance, so calamine is never loaded
into the app's own process.
"""

import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import NamedTuple

import psutil  # type: ignore[import-untyped]

from pig_qt import child_process
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, reason_for
from pig_qt.storage.lists.tables import Row, Table

MOST_SECONDS = 5.0
MOST_MEMORY = 400_000_000
"""The most memory that the worker may use, in bytes."""

DAMAGED = QT_TR_NOOP("This file is damaged, or is not a list or a spreadsheet.")
UNREADABLE = QT_TR_NOOP(
    "This spreadsheet is too large or is damaged. Copy the list from the spreadsheet, and paste "
    "it into Pig instead."
)
_NOT_STARTED = QT_TR_NOOP("The file cannot be read: {reason}.")


class Sheet(NamedTuple):
    sheets: tuple[str, ...]
    """The names of all the sheets that the teacher can choose."""
    name: str
    table: Table
    problem: GameFileError | None


def read_sheet(path: Path, name: str | None, cancelled: Event) -> Sheet:
    """Read the sheet called `name`. If that is None, read the one that was open when last saved."""
    request = json.dumps([str(path), name])
    command = child_process.worker_command("pig_qt.storage.lists.workbook_worker", request)
    try:
        output = _run_within_limits(command, cancelled)
    except OSError as error:
        raise GameFileError(_NOT_STARTED, reason=reason_for(error)) from error
    report = {}
    # Text after the last line break is a message that the worker could not finish.
    for line in output.split(b"\n")[:-1]:
        report.update(json.loads(line))
    problem = None
    if "rows" not in report:
        problem = GameFileError(report.get("problem", UNREADABLE), **report.get("values", {}))
    table = [Row(*row) for row in report.get("rows", ())]
    return Sheet(tuple(report.get("sheets", ())), report.get("sheet", ""), table, problem)


def _run_within_limits(command: list[str], cancelled: Event) -> bytes:
    """Run the worker, and return its output.

    The worker is killed if it takes too much time or memory, or if `cancelled` is set.
    """
    deadline = time.monotonic() + MOST_SECONDS
    with child_process.start(command) as worker:
        while True:
            with suppress(subprocess.TimeoutExpired):
                return worker.communicate(timeout=0.02)[0]
            if cancelled.is_set() or time.monotonic() > deadline or _memory(worker) > MOST_MEMORY:
                worker.kill()


def _memory(worker: subprocess.Popen[bytes]) -> int:
    """Return the memory that the worker and its child processes use.

    On Windows, a virtual environment's Python is a launcher, and its child does the work.
    """
    try:
        process = psutil.Process(worker.pid)
        return sum(each.memory_info().rss for each in (process, *process.children()))
    except psutil.Error:
        return 0
