"""What could have been scored on the rolls that a class saw."""

from collections.abc import Iterable

from pig_qt.game.class_round import Round
from pig_qt.game.variants import Effect


def can_tell(played: Round, enough: int, free_rolls: int = 0) -> bool:
    """Return whether the round went far enough to say what holding at `enough` would score."""
    return played.whole or _first_enough(played, enough, free_rolls) > 0


def holding_at(rounds: Iterable[Round], enough: int, free_rolls: int = 0) -> int:
    """Return the score of holding at `enough`. `can_tell` must be true of every round."""
    score = 0
    for played in rounds:
        if points := _first_enough(played, enough, free_rolls):
            score += points
        elif played.cut_short:
            score += played.total
        elif played.ending is Effect.LOSE_SCORE:
            score = 0
    return score


def best_sitting(rounds: Iterable[Round]) -> int:
    """Return the score of sitting down after the last scoring roll of each round."""
    score = 0
    for played in rounds:
        # Nobody can sit down before the first roll.
        wiped = played.ending is Effect.LOSE_SCORE and not played.total
        score = 0 if wiped else score + played.total
    return score


def impossible_totals(rounds: Iterable[Round], totals: Iterable[int]) -> list[int]:
    """Return those of the totals that no choice of when to sit down gives, each only once."""
    totals = list(dict.fromkeys(totals))
    # Bit n is set if a pupil can have n points. A set of numbers would be slow for long games.
    possible, limit = 1, max(totals, default=0)
    for played in rounds:
        before, possible = possible, 0
        for points in played.reached[: played.all_sat_after or None]:
            if points <= limit:
                possible |= before << points
        if played.lost and not played.all_sat_after:
            possible |= 1 if played.ending is Effect.LOSE_SCORE else before
    return [total for total in totals if not possible >> total & 1]


def _first_enough(played: Round, enough: int, free_rolls: int) -> int:
    return next((n for n in played.reached[max(0, free_rolls - 1) :] if n >= enough), 0)
