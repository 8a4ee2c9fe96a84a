"""A league's result: who comes where, and each entry's chance against each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pig_qt.classroom.lab.wording import strategy_name
from pig_qt.game import Kind, distinct_names
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, isolated, listed
from pig_qt.models.wording.names import kind_name
from pig_qt.storage.lists.league import LeagueEntry
from pig_qt.strategy.lab import studies
from pig_qt.strategy.lab.strategies import Fixed, HoldAt, KeepPace, RollTimes
from pig_qt.strategy.lab.work import Work
from pig_qt.strategy.odds import Odds

tr = Context("LeagueTable")

TIE = 1e-9


class Standing(NamedTuple):
    place: int | None
    """None for Perfect, who is only the yardstick."""
    name: str
    strategy: Fixed | Kind
    average: float | None
    """The mean chance against the other entries, or None if there are no others."""
    chances: list[float]
    """Against each, in the order of the standings: so the first is against Perfect."""

    @property
    def cells(self) -> list[float | str]:
        """The average and the chances, as the cells of a spreadsheet."""
        return ["" if self.average is None else self.average, *self.chances]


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
    # Another entry with the same strategy is an opponent like any other. Perfect meets them all.
    meetings = [[row[other] for other in range(count) if other != n] for n, row in enumerate(grid)]
    *averages, perfects = (fmean(each) if each else None for each in meetings)
    totals = [sum(each) for each in meetings[:count]]
    places = [1 + sum(other > own + TIE for other in totals) for own in totals]
    order = sorted(range(count), key=places.__getitem__)
    names = distinct_names([kind_name(Kind.PERFECT), *(entry.name for entry in entries)])
    against = [[row[-1], *(row[other] for other in order)] for row in grid]
    return [
        Standing(None, names[0], Kind.PERFECT, perfects, against[-1]),
        *(Standing(places[n], names[n + 1], strategies[n], averages[n], against[n]) for n in order),
    ]


def chances(entry: Standing, exact: bool) -> tuple[str, str]:
    """Return the chances against the other entries and against Perfect, who may not be `exact`."""
    return _wins(entry, exact=True), figures.percent(entry.chances[0], exact, 2)


def _wins(entry: Standing, exact: bool) -> str:
    return "—" if entry.average is None else figures.percent(entry.average, exact, 2)


def ranking(table: Sequence[Standing], exact: bool) -> list[tuple[str, ...]]:
    """A row for each strategy, with all who entered it. Perfect comes last."""
    perfect, *entries = table
    groups = defaultdict[object, list[Standing]](list)
    for entry in entries:
        groups[entry.strategy].append(entry)
    rows: list[tuple[str, ...]] = [
        (
            f"{first.place}.  {strategy_name(first.strategy)}",
            *chances(first, exact),
            listed(isolated(each.name) for each in (first, *others)),
        )
        for first, *others in groups.values()
    ]
    return [
        *rows,
        (perfect.name, _wins(perfect, exact), "", tr("The yardstick")),
    ]
