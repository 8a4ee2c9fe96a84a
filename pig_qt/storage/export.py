"""The history as a spreadsheet: a row for each game."""

import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from pig_qt.storage.database import Database
from pig_qt.storage.listing import Summary, summaries
from pig_qt.storage.sheets import as_text, write_sheet

_PAGE = 500
_SEATS = 8
# A spreadsheet may rely on a column's place, so a new one goes at the end.
_HEADINGS = [
    *("date", "variant", "target", "finish_round", "marks", "winner"),
    *(f"{part}_{n + 1}" for n in range(_SEATS) for part in ("name", "kind", "score")),
    *(f"head_start_{n + 1}" for n in range(_SEATS)),
]


def export_csv(database: Database, games: Sequence[int], path: Path, delimiter: str = ",") -> None:
    """Raises `OSError` or `HistoryError`, and then leaves an old file whole."""
    write_sheet(path, _rows(database, games), delimiter)


def _rows(database: Database, games: Sequence[int]) -> Iterator[Sequence[object]]:
    yield _HEADINGS
    for first in range(0, len(games), _PAGE):
        page = games[first : first + _PAGE]
        found = summaries(database, page)
        yield from (_row(found[game]) for game in page if game in found)


def _row(game: Summary) -> list[object]:
    date = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.played))
    row: list[object] = [date, game.variant, game.target, int(game.finish_round)]
    row += [" ".join(sorted(game.marks)), as_text(game.winner)]
    row += [cell for seat in game.seats for cell in (as_text(seat.name), seat.kind, seat.score)]
    row += [""] * (_HEADINGS.index("head_start_1") - len(row))
    row += [seat.head_start for seat in game.seats]
    return row + [""] * (len(_HEADINGS) - len(row))
