"""A league's result: who comes where, and each entry's chance against each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from pig_qt.game import Kind, distinct_names
from pig_qt.models.text_rows import TextRows
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.strategy.lab import studies
from pig_qt.strategy.lab.strategies import Fixed, HoldAt, KeepPace, RollTimes
from pig_qt.strategy.lab.work import Work
from pig_qt.strategy.odds import Odds
from pig_qt.wording import figures
from pig_qt.wording.lab import strategy_name
from pig_qt.wording.language import Context, isolated
from pig_qt.wording.names import kind_name

tr = Context("LeagueTable")

TIE = 1e-9


class Standing(NamedTuple):
    place: int | None
    """None for Perfect, who is only the yardstick."""
    name: str
    strategy: Fixed | Kind
    average: float
    """Its chance against an entry that is drawn by lot, so all meet the same field."""
    chances: list[float]
    """Against each, in the order of the standings: so the first is against Perfect."""

    @property
    def title(self) -> str:
        return f"{self.place}.  {isolated(self.name)}" if self.place else self.name


def strategy_of(entry: LeagueEntry) -> Fixed:
    if entry.hold_at is None:
        return RollTimes(entry.rolls or 0)
    if (entry.catch_up, entry.race_from) == (None, None):
        return HoldAt(entry.hold_at)
    return KeepPace(entry.hold_at, entry.catch_up, entry.race_from)


def standings(entries: Sequence[LeagueEntry], odds: Odds) -> Work[list[Standing]]:
    """Perfect, and then the entries, best first."""
    strategies, count = [*map(strategy_of, entries)], len(entries)
    grid = (yield from studies.league(strategies, odds)).tolist()
    *averages, perfects = (sum(row[:count]) / count for row in grid)
    places = [1 + sum(other > own + TIE for other in averages) for own in averages]
    order = sorted(range(count), key=places.__getitem__)
    names = distinct_names([kind_name(Kind.PERFECT), *(entry.name for entry in entries)])
    against = [[row[-1], *(row[other] for other in order)] for row in grid]
    return [
        Standing(None, names[0], Kind.PERFECT, perfects, against[-1]),
        *(Standing(places[n], names[n + 1], strategies[n], averages[n], against[n]) for n in order),
    ]


class Ranking(TextRows):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.standings: list[Standing] = []
        self._exact = True

    def show(self, standings: list[Standing], exact: bool) -> None:
        self.beginResetModel()
        self.standings, self._exact = standings, exact
        self.endResetModel()

    def headings(self) -> list[str]:
        return [tr("Entry"), tr("Strategy"), tr("Wins"), tr("v. Perfect")]

    def length(self) -> int:
        return len(self.standings)

    def cell(self, row: int, column: int) -> str:
        standing = self.standings[row]
        return (
            standing.title,
            strategy_name(standing.strategy) if row else tr("The yardstick"),
            figures.percent(standing.average, self._exact or row > 0, 2),
            figures.percent(standing.chances[0], self._exact, 2) if row else "",
        )[column]
