"""Works out what other strategies would have scored with the rolls of a finished class game."""

from collections.abc import Iterable

from pig_qt.game.class_round import Round
from pig_qt.game.variants import Effect


def can_tell(played: Round, enough: int, free_rolls: int = 0) -> bool:
    """Return whether we can tell what “hold at `enough`” would have scored in this round.

    The answer is False if the rolling stopped too soon, because everybody had sat down at a lower
    total. `free_rolls` is the number of rolls that must be made before a pupil may sit down.
    """
    return played.whole or _first_enough(played, enough, free_rolls) > 0


def holding_at(rounds: Iterable[Round], enough: int, free_rolls: int = 0) -> int:
    """Return the score of a pupil who sits down whenever the round total reaches `enough`.

    `free_rolls` is the number of rolls that must be made before a pupil may sit down. Call this
    only if `can_tell` returns True for every round.
    """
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
    """Return the best score that a pupil could have got in these rounds.

    To get it, the pupil would have to sit down just after each round's last scoring roll.
    """
    score = 0
    for played in rounds:
        # Nobody can sit down before the first roll.
        wiped = played.ending is Effect.LOSE_SCORE and not played.total
        score = 0 if wiped else score + played.total
    return score


def impossible_totals(rounds: Iterable[Round], totals: Iterable[int]) -> list[int]:
    """Return the `totals` that no pupil could have scored in these rounds, without repeats."""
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
