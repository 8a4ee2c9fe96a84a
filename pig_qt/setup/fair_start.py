"""The offer of head starts that make a game even."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple

from pig_qt.game import Player, Rules
from pig_qt.storage import people
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import category_of
from pig_qt.strategy import fair_start


class Offer(NamedTuple):
    head_starts: dict[int, int]
    """By seat, for each person."""
    guess: bool


class FairStarts:
    """It reads each pair's games once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[object, tuple[float, int]] = {}

    def offer(self, rules: Rules, players: Sequence[Player]) -> Offer | None:
        """None unless there is something to even out."""
        seats = [seat for seat, player in enumerate(players) if player.is_person]
        edges, fewest = [[0.0] * len(seats) for _ in seats], fair_start.ENOUGH
        for (a, one), (b, other) in combinations(enumerate(seats), 2):
            edge, games = self._edge(rules, players[one], players[other])
            edges[a][b], edges[b][a], fewest = edge, -edge, min(fewest, games)
        points = fair_start.head_starts(rules, edges)
        offer = Offer(dict(zip(seats, points, strict=True)), fewest < fair_start.ENOUGH)
        return offer if any(points) else None

    def _edge(self, rules: Rules, one: Player, other: Player) -> tuple[float, int]:
        key = rules.dice, rules.target, one.person, other.person, one.young, other.young
        if key not in self._known:
            games = []
            with suppress(HistoryError):
                games = people.meetings(
                    self._database, one.person or 0, other.person or 0, category_of(rules)
                )
            expected = fair_start.YOUNG * (one.young - other.young)
            self._known[key] = (
                fair_start.edge(rules, games, expected) if games else expected,
                len(games),
            )
        return self._known[key]
