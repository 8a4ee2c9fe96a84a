"""A player's crowns and stars over all the challenges."""

from collections.abc import Mapping
from typing import NamedTuple

from pig_qt.storage.challenges import Award, awards_of
from pig_qt.storage.database import Database


class ChallengeTotals(NamedTuple):
    crowns: int
    stars: int

    @classmethod
    def of(cls, awards: Mapping[str, Award]) -> "ChallengeTotals":
        earned = awards.values()
        return cls(sum(each.crown for each in earned), sum(each.stars for each in earned))


def challenge_totals(database: Database, person: int | None) -> ChallengeTotals:
    """Count the player's crowns and stars. Raises `HistoryError`."""
    return ChallengeTotals.of(awards_of(database, person))
