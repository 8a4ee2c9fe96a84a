"""The worker process that reads a spreadsheet for `workbooks.py`, and prints lines of JSON."""

import json
import os
import sys
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError
from pig_qt.storage.lists import workbook_views
from pig_qt.storage.lists.tables import LIMIT, TOO_LARGE, Row, Table, tidy_table
from pig_qt.storage.lists.workbooks import DAMAGED, UNREADABLE

MOST_SHEETS = 200
"""The most sheets that the teacher is offered."""

_NOT_A_TIME = QT_TR_NOOP(
    "Pig cannot read this spreadsheet, because a cell with a long number is formatted as a date "
    "or a time. Copy the list from the spreadsheet, and paste it into Pig instead."
)

Report = dict[str, Any]


def main(request: str) -> int:
    # The pipe is opened by its number, because a frozen program has no `sys.stdout`.
    with os.fdopen(1, "wb") as pipe:

        def send(report: Report) -> None:
            pipe.write(json.dumps(report).encode() + b"\n")
            pipe.flush()

        try:
            for report in _read(*json.loads(request)):
                send(report)
        except GameFileError as error:
            send({"problem": error.template, "values": error.values})
        except OverflowError:
            send({"problem": _NOT_A_TIME})
        except (BadZipFile, workbook_views.NotAWorkbook):
            send({"problem": DAMAGED})
        except BaseException:
            # Damage can raise any error, and a panic in calamine is not even an `Exception`.
            send({"problem": UNREADABLE})
    return 0


def _read(path: str, wanted: str | None) -> Iterator[Report]:
    """Read one sheet of a spreadsheet, and yield messages for the app.

    The messages give the names of all sheets, then the name of the chosen sheet, and then its rows.
    The names come first, so that the app gets them even if reading the cells fails. `wanted` is the
    name of the sheet to read, or None to choose one automatically.
    """
    with Path(path).open("rb") as file, ZipFile(path) as archive:
        view, book = workbook_views.view_of(archive), CalamineWorkbook.from_filelike(file)
        sheets = [
            sheet.name
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
        ]
        first = wanted or view.active_sheet()
        sheets = [*dict.fromkeys(sheets)]
        offered = [name for n, name in enumerate(sheets) if n < MOST_SHEETS or name == first]
        yield {"sheets": offered}
        table: Table = []
        for name in sorted(offered, key=lambda name: name != first):
            yield {"sheet": name}
            table = _table(book, name, view.hidden_rows(name))
            # A workbook that was saved on an empty sheet opens on the first one that has cells.
            if table or wanted:
                break
        yield {"rows": table}


def _table(book: CalamineWorkbook, sheet: str, hidden: list[range]) -> Table:
    with warnings.catch_warnings():
        # Version 0.12 asks for an argument that 0.11 rejects. Pig does not use merged cells.
        warnings.filterwarnings("ignore", ".*load_merged_cells", DeprecationWarning)
        rows = book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
    table = tidy_table(Row(number, [*map(_text, cells)]) for number, cells in enumerate(rows, 1))
    if sum(len(cell) for row in table for cell in row.cells) > LIMIT:
        raise GameFileError(TOO_LARGE)
    return [row._replace(hidden=any(row.number in run for run in hidden)) for row in table]


def _text(cell: object) -> str:
    if isinstance(cell, datetime) and cell.time() == time():
        cell = cell.date()
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


if __name__ == "__main__":
    sys.exit(main(sys.argv[-1]))
