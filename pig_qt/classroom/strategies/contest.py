"""Calculates and ranks the results of the strategies that pupils chose. It does not use Qt."""

import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean
from typing import NamedTuple

from pig_qt.game import ClassRules, Player, Rules, distinct_names
from pig_qt.game.people import League, LeagueRow, Person
from pig_qt.game.players import COLOURS
from pig_qt.game.usual_turn import usual_total
from pig_qt.storage.lists.league import LeagueEntry, entry_of
from pig_qt.strategy.lab import class_games
from pig_qt.strategy.lab.league import league
from pig_qt.strategy.lab.strategies import Fixed, HoldAt, KeepPace, RollTimes
from pig_qt.strategy.lab.work import Work, at

_TIE = 1e-9
_SEED = 1
"""The simulation always gets the same rolls, so that the screen and a worksheet agree."""


class Measure(StrEnum):
    """A result that strategies can be ranked by. Each value names a field of `Standing`."""

    MEAN = "mean"
    TOP = "top"
    WINS = "wins"


class Entry(NamedTuple):
    player: Player
    """The entry's name, and its picture if it belongs to a pupil."""
    strategy: Fixed


class Standing(NamedTuple):
    """The results of one strategy, and everybody who chose it."""

    strategy: Fixed
    players: tuple[Player, ...]
    mean: float | None
    """The exact mean points of a round. See `round_mean` for the rare case of None."""
    top: float
    """The share of simulated class games in which this strategy scores highest, ties included."""
    wins: float | None
    """The exact chance of winning a two-player game against another entry, picked at random.

    It is None if there are no other entries.
    """
    chances: Mapping[Fixed, float]
    """The exact chance to beat each strategy in the league."""

    @property
    def number(self) -> int | None:
        """The strategy's "Hold at" number, or None if it stops after a fixed number of rolls."""
        plain = in_class_game(self.strategy)
        return plain.total if isinstance(plain, HoldAt) else None

    def value(self, measure: Measure) -> float:
        return float(getattr(self, measure) or 0)


@dataclass(frozen=True)
class Contest:
    rules: ClassRules
    target: int
    """The target score when two strategies play each other. Those games use the class's dice."""
    standings: tuple[Standing, ...]
    """One for each different strategy, in the order of entry."""
    curve: Mapping[int, float]
    """The exact mean points of a round for holding at each number, from 1 up."""

    @property
    def peaks(self) -> list[int]:
        """The "Hold at" numbers that give the highest mean points in a round."""
        highest = max(self.curve.values())
        return [number for number, mean in self.curve.items() if mean > highest - _TIE]

    def ranking(self, measure: Measure = Measure.WINS) -> list[tuple[int, Standing]]:
        """Return each strategy with its place, best first. Equal results share a place."""
        values = [each.value(measure) for each in self.standings]
        places = [1 + sum(other > own + _TIE for other in values) for own in values]
        return sorted(zip(places, self.standings, strict=True), key=lambda pair: pair[0])

    def best(self, measure: Measure) -> list[Standing]:
        return [standing for place, standing in self.ranking(measure) if place == 1]


def has_number(row: LeagueRow) -> bool:
    return any(cell.strip() for cell in row.cells[1:])


def entries_of(rows: League, members: Mapping[int, Person]) -> list[Entry]:
    """Convert the typed rows to entries, skipping rows that have a name but no numbers.

    `members` maps each pupil's id to that pupil. Raises `GameFileError` if a row is not a valid
    strategy. The error says which row it is.
    """
    entries = []
    for position, row in enumerate(rows):
        if has_number(row):
            entry, person = entry_of(row.cells, position + 1), members.get(row.person)
            team = Player(entry.name, colour=position % len(COLOURS))
            entries.append(Entry(person.seated() if person else team, _strategy_of(entry)))
    # Pupils come first, so that a team with a pupil's name is the one that gets a number.
    order = sorted(range(len(entries)), key=lambda n: entries[n].player.person or math.inf)
    for n, name in zip(order, distinct_names(entries[n].player.name for n in order), strict=True):
        entries[n] = entries[n]._replace(player=replace(entries[n].player, name=name))
    return entries


def compare(entries: Sequence[Entry], rules: ClassRules, target: int = 100) -> Work[Contest]:
    """Work out how well each entry's strategy does.

    This generator yields its progress from 0 to 1, and then returns a `Contest` with the results.
    Even if there are no entries, the `Contest` has the mean points for each "Hold at" number.
    """
    dice, players = rules.scoring, dict[Fixed, list[Player]]()
    for entry in entries:
        players.setdefault(entry.strategy, []).append(entry.player)
    strategies, standings = list(players), []
    plain = [in_class_game(each) for each in strategies]
    if entries:
        simulation = class_games.top_shares(plain, rules, random.Random(_SEED).randbytes)
        tops = yield from at(0, simulation)
        grid = yield from league(strategies, Rules(2, target, dice))
        for n, strategy in enumerate(strategies):
            chances = dict(zip(strategies, grid[n].tolist(), strict=True))
            # Another entry with the same strategy is an opponent like any other.
            opponents = [entry.strategy for entry in entries]
            opponents.remove(strategy)
            wins = fmean(chances[each] for each in opponents) if opponents else None
            mean = class_games.round_mean(plain[n], dice)
            standings.append(
                Standing(strategy, (*players[strategy],), mean, tops[n], wins, chances)
            )
            yield 1
    numbers = [each.total for each in plain if isinstance(each, HoldAt)]
    curve = class_games.mean_curve(dice, _end_of_curve(numbers, usual_total(dice)))
    return Contest(rules, target, tuple(standings), curve)


def in_class_game(strategy: Fixed) -> HoldAt | RollTimes:
    """Return the strategy as it is played in a class game, without "Catch up" and "Race from".

    Those two settings need a single opponent and a target score, and a class game has neither.
    """
    return HoldAt(strategy.hold_at) if isinstance(strategy, KeepPace) else strategy


def _strategy_of(entry: LeagueEntry) -> Fixed:
    if entry.hold_at is None:
        return RollTimes(entry.rolls or 0)
    if (entry.catch_up, entry.race_from) == (None, None):
        return HoldAt(entry.hold_at)
    return KeepPace(entry.hold_at, entry.catch_up, entry.race_from)


def _end_of_curve(numbers: Sequence[int], usual: float) -> int:
    """Return the highest "Hold at" number to plot on the curve of mean points.

    `numbers` are the pupils' choices, and `usual` is a typical total to hold at with these dice. A
    very large choice is left off the chart, because it would squash the rest of the curve.
    """
    near = [number for number in numbers if number <= max(100, 5 * usual)]
    return 10 * math.ceil(max(10, 2 * usual, *near) / 10)
