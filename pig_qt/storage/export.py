"""The history as a spreadsheet: a row for each game."""

import csv
import io
import re
import time
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from pig_qt.storage.atomic import replacing
from pig_qt.storage.database import Database
from pig_qt.storage.listing import Summary, summaries

_PAGE = 500
_SEATS = 8
_NOT_TEXT = (
    r"(?i)[-=+@\uff1d\uff0b\uff0d\uff20]|(true|false|#n/a)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/. ]*\d+$"
)
# A spreadsheet may rely on a column's place, so a new one goes at the end.
_HEADINGS = [
    *("date", "variant", "target", "finish_round", "marks", "winner"),
    *(f"{part}_{n + 1}" for n in range(_SEATS) for part in ("name", "kind", "score")),
    *(f"head_start_{n + 1}" for n in range(_SEATS)),
]


def export_csv(database: Database, games: Sequence[int], path: Path, delimiter: str = ",") -> None:
    """Raises `OSError` or `HistoryError`, and then leaves an old file whole."""
    with replacing(path) as file:
        # Without the byte-order mark, Excel reads UTF-8 as a Windows code page.
        text = io.TextIOWrapper(file, "utf-8-sig", newline="")
        rows = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
        rows.writerow(_HEADINGS)
        for first in range(0, len(games), _PAGE):
            page = games[first : first + _PAGE]
            found = summaries(database, page)
            rows.writerows(_row(found[game]) for game in page if game in found)
        text.detach()


def _row(game: Summary) -> list[object]:
    date = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.played))
    row: list[object] = [date, game.variant, game.target, int(game.finish_round)]
    row += [" ".join(sorted(game.marks)), _as_text(game.winner)]
    row += [cell for seat in game.seats for cell in (_as_text(seat.name), seat.kind, seat.score)]
    row += [""] * (_HEADINGS.index("head_start_1") - len(row))
    row += [seat.head_start for seat in game.seats]
    return row + [""] * (len(_HEADINGS) - len(row))


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    before_digit = re.match(r"(\D*)\d", name)
    number = before_digit and all(map(_may_start_a_number, before_digit[1]))
    return f"'{name}" if number or re.match(_NOT_TEXT, name) else name


def _may_start_a_number(character: str) -> bool:
    return character in " .,(−\u066b" or unicodedata.category(character) == "Sc"
