"""Describes the best move in a position, for the strategy map."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from pig_qt.coach.wording import advice
from pig_qt.game import State
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.models.wording.names import rules_name
from pig_qt.strategy.odds import Odds

tr = Context("Positions")


def answer(state: State, odds: Odds) -> str:
    hint = advice.weigh(state, odds)
    if not state.can_hold:
        text = tr("Every turn starts with a roll. Your chance to win is {roll}.")
    elif not state.offers_hold:
        text = tr("This roll is free, so it can’t lose any points. Your chance to win is {roll}.")
    elif state.hold_wins:
        text = tr("Hold to win the game. If you roll, your chance to win is {roll}.")
    elif hint.hold:
        text = tr("Hold. Your chance to win is {hold} if you hold, and {roll} if you roll.")
    else:
        text = tr("Roll. Your chance to win is {roll} if you roll, and {hold} if you hold.")
    tie = tr("Both moves are almost equally good.") if hint.near_tie else ""
    return sentences(text.format(roll=hint.if_roll, hold=hint.if_hold), tie)


def turn_in_words(score: int, holds: Sequence[bool]) -> str:
    """Describe when to roll and hold. `holds[n]` says whether holding is best at turn total n."""
    runs, first = [], 0
    for holding, totals in groupby(holds):
        last = first + len(list(totals)) - 1
        # Holding is always best eventually, so a final run of rolls is never called open-ended.
        if holding and last == len(holds) - 1:
            run = tr("hold at {first} or more")
        elif first == last:
            run = tr("hold at {first}") if holding else tr("roll at {first}")
        else:
            run = tr("hold at {first} to {last}") if holding else tr("roll at {first} to {last}")
        runs.append(run.format(first=first, last=last))
        first = last + 1
    text = tr("When your score is {score}, the best move depends on your turn total: {runs}.")
    return text.format(score=score, runs=listed(runs))


def setting(state: State) -> str:
    """Describe the game's rules and the opponents' scores, as a caption for a saved map."""
    later = [*state.scores[state.current + 1 :], *state.scores[: state.current]]
    text = tr("{rules}. The opponent has {scores}.")
    if len(later) > 1:
        text = tr("{rules}. The opponents have {scores}, in their order of play.")
    return text.format(rules=rules_name(state.rules), scores=listed(map(str, later)))


def ringed(state: State) -> str:
    text = tr("The circle on the map marks a score of {score} and a turn total of {total}.")
    return text.format(score=state.scores[state.current], total=state.turn_total)
