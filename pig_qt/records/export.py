"""Exports the history as a spreadsheet with one row for each game."""

import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pig_qt.game import PLAYERS, Rules
from pig_qt.storage.database import Database
from pig_qt.storage.listing import GameSummary, Seat, summaries
from pig_qt.storage.rules_data import columns_of
from pig_qt.storage.sheets import as_text, write_sheet

_PAGE = 500
_SEATS = PLAYERS[-1]


def export_csv(database: Database, games: Sequence[int], path: Path, delimiter: str = ",") -> None:
    """Write the games with these ids to a CSV file.

    May raise `OSError` or `HistoryError`. In that case, any existing file at `path` is unchanged.
    """
    write_sheet(path, _rows(database, games), delimiter)


def _rows(database: Database, games: Sequence[int]) -> Iterator[Sequence[object]]:
    most = max((len(game.seats) for game in _summaries(database, games)), default=0)
    # Users' spreadsheets may rely on the column order, so add new columns at the end.
    headings = [
        *("date", "variant", "target", "finish_round", "marks", "winner"),
        *_seat_headings(range(_SEATS)),
        *(f"head_start_{seat + 1}" for seat in range(_SEATS)),
        *("way", "rounds", "ending"),
        *_seat_headings(range(_SEATS, most)),
    ]
    yield headings
    for cells in map(_cells, _summaries(database, games)):
        yield [cells.get(heading, "") for heading in headings]


def _summaries(database: Database, games: Sequence[int]) -> Iterator[GameSummary]:
    for first in range(0, len(games), _PAGE):
        page = games[first : first + _PAGE]
        yield from filter(None, map(summaries(database, page).get, page))


def _seat_headings(seats: Iterable[int]) -> list[str]:
    return [f"{part}_{seat + 1}" for seat in seats for part in ("name", "kind", "score")]


def _cells(game: GameSummary) -> dict[str, object]:
    cells = {key: value or "" for key, value in columns_of(game.rules).items()}
    cells["date"] = time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(game.played))
    cells["finish_round"] = int(isinstance(game.rules, Rules) and game.rules.finish_round)
    cells["marks"] = " ".join(sorted(game.marks))
    winners = [seat.name for seat in game.winners]
    if len(winners) > 1:
        winners = [f"“{name}”" if "," in name else name for name in winners]
    cells["winner"] = as_text(", ".join(winners))
    for number, seat in enumerate(game.seats, 1):
        cells |= _seat_cells(number, seat)
    return cells


def _seat_cells(number: int, seat: Seat) -> dict[str, object]:
    parts = seat._replace(name=as_text(seat.name))._asdict()
    return {f"{part}_{number}": value for part, value in parts.items()}
