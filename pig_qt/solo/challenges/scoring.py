"""Decides the crown and the stars of a finished attempt at a challenge."""

import math
from enum import Enum, auto
from typing import NamedTuple

from pig_qt.game import Mark, Record
from pig_qt.storage.challenges import Award
from pig_qt.strategy import Odds, judge

SEAT = 0
"""The player's seat in every challenge."""
LEAST_CHOICES = 3
STAR_LIMITS = (0.15, 0.06, 0.02)
"""The most win chance that a player may lose through mistakes, for one, two and three stars."""


class NoStars(Enum):
    """The reason why an attempt at a challenge cannot earn stars."""

    NOT_COUNTED = auto()
    """The attempt was a practice game, or a computer took over the player's seat.

    Such an attempt earns no crown either.
    """
    HELPED = auto()
    TOO_SHORT = auto()
    UNSOLVED = auto()
    """The solver has not worked out the exact odds yet."""


class Outcome(NamedTuple):
    award: Award
    no_stars: NoStars | None = None


def outcome_of(record: Record, odds: Odds | None) -> Outcome:
    """Return the crown and the stars that a finished attempt earns.

    Winning earns the crown. The stars depend only on the player's choices, and not on who won.
    """
    if Mark.PRACTICE in record.marks or record.players[SEAT].shared:
        return Outcome(Award(), NoStars.NOT_COUNTED)
    crown = SEAT in record.winners
    if SEAT in record.helped:
        return Outcome(Award(crown), NoStars.HELPED)
    choices = [step for step in record.steps if step.seat == SEAT and step.before.offers_hold]
    if sum(not step.before.hold_wins for step in choices) < LEAST_CHOICES:
        return Outcome(Award(crown), NoStars.TOO_SHORT)
    if odds is None or not odds.exact:
        return Outcome(Award(crown), NoStars.UNSOLVED)
    lost = math.fsum(judge(step, odds).lost for step in choices)
    return Outcome(Award(crown, sum(lost <= limit for limit in STAR_LIMITS)))
