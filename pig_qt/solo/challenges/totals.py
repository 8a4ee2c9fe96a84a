"""A player's crowns and stars over all the challenges."""

from typing import NamedTuple

from pig_qt.storage.challenges import awards_of
from pig_qt.storage.database import Database


class ChallengeTotals(NamedTuple):
    crowns: int
    stars: int


def challenge_totals(database: Database, person: int | None) -> ChallengeTotals:
    """Count the player's crowns and stars. Raises `HistoryError`."""
    awards = awards_of(database, person).values()
    return ChallengeTotals(sum(each.crown for each in awards), sum(each.stars for each in awards))
