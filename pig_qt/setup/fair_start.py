"""Works out the head starts for the Even It Up button.

The head starts are based on the players' earlier games against each other.
"""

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
    head_starts: list[int]
    """The points for each seat. Computers get none."""
    is_guess: bool
    """Whether any two of the players have met too seldom to tell who is stronger."""


def fair_head_starts(database: Database, rules: Rules, players: Sequence[Player]) -> Offer:
    seats = [seat for seat, player in enumerate(players) if player.is_person]
    edges, fewest = [[0.0] * len(seats) for _ in seats], fair_start.ENOUGH
    for (a, one), (b, other) in combinations(enumerate(seats), 2):
        edge, games = _edge(database, rules, players[one], players[other])
        edges[a][b], edges[b][a], fewest = edge, -edge, min(fewest, games)
    points = dict(zip(seats, fair_start.head_starts(rules, edges), strict=True))
    return Offer([points.get(seat, 0) for seat in range(len(players))], fewest < fair_start.ENOUGH)


def _edge(database: Database, rules: Rules, one: Player, other: Player) -> tuple[float, int]:
    """Estimate how much stronger player `one` is than player `other`.

    Return the estimate and the number of earlier games that it is based on. The estimate is 0 for
    equal skill, and negative if `one` is weaker.
    """
    games = []
    with suppress(HistoryError):
        games = people.meetings(database, one.person or 0, other.person or 0, category_of(rules))
    expected = fair_start.YOUNG * (one.young - other.young)
    return fair_start.edge(rules, games, expected) if games else expected, len(games)
