"""What a way of sitting would have scored on a class game's own dice."""

from collections.abc import Iterable, Sequence
from functools import reduce

from pig_qt.game.class_game import ClassGame
from pig_qt.game.class_round import Round
from pig_qt.game.draws import Draws
from pig_qt.game.variants import Effect


def thrown_out(game: ClassGame) -> list[Round]:
    """Its rounds. With the app's dice, one in which all sat early goes on until the dice end it.

    Those throws follow from the game's own, so they are the same at each look, and need no storing.
    """
    if game.real_dice:
        return list(game.past)
    draws, throws = Draws(repr(game.throws)), list(game.rules.scoring.throws)
    rounds = []
    for played in game.past:
        alone = reduce(ClassGame.play, played.throws, ClassGame(game.rules))
        while not (alone.past or played.cut_short):
            alone = alone.play(draws.choice(throws))
        rounds.append(alone.past[0] if alone.past else played)
    return rounds


def holding_at(rounds: Iterable[Round], enough: int, free_rolls: int = 0) -> int:
    """Every round must have reached `enough`, or be whole."""
    score = 0
    for played in rounds:
        if banked := _first_enough(played, enough, free_rolls):
            score += banked
        elif played.cut_short:
            score += played.total
        elif played.ending is Effect.LOSE_SCORE:
            score = 0
    return score


def can_tell(played: Round, enough: int, free_rolls: int = 0) -> bool:
    """Whether the round went far enough to say what holding there would have brought."""
    return played.whole or _first_enough(played, enough, free_rolls) > 0


def best_sitting(rounds: Iterable[Round]) -> int:
    """After the last scoring throw of each round."""
    score = 0
    for played in rounds:
        # Nobody can sit before the first throw.
        wiped = played.ending is Effect.LOSE_SCORE and not played.total
        score = 0 if wiped else score + played.total
    return score


def scores_over(game: ClassGame, rounds: Sequence[Round]) -> list[int]:
    """What each pupil would have, had only these of its rounds been played."""
    scores = [0] * len(game.names)
    for played in rounds:
        scores = [played.score_after(seat, score) for seat, score in enumerate(scores)]
    return scores


def _first_enough(played: Round, enough: int, free_rolls: int) -> int:
    return next((n for n in played.reached[max(0, free_rolls - 1) :] if n >= enough), 0)
