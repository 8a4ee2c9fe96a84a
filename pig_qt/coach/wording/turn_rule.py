"""Puts the best plan for a turn into words, and says why it differs from “hold at 20”."""

from __future__ import annotations

from dataclasses import replace

from pig_qt.coach.analysis import situation
from pig_qt.coach.analysis.turn_rule import TurnRule, turn_rule
from pig_qt.game import Effect, Record, State
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import name_of
from pig_qt.strategy.odds import Odds

tr = Context("TurnRule")

ABOUT = 2
"""Advice within this many points of the usual total is called "much the same" as usual."""


def rule_text(record: Record, odds: Odds) -> str:
    """Return advice for this turn, such as "Roll until your turn total reaches 25.", and why.

    The game must not be over.
    """
    state = record.state
    if state.hold_wins:
        return tr("Hold to win the game!")
    if state.free_rolls:
        return tr("Roll! This roll is free, so you can’t lose any points.")
    rule = turn_rule(state, odds)
    return sentences(_rule(state, rule), _why(record, rule.enough))


def _wins_with(state: State, total: int) -> bool:
    return replace(state, turn_total=total).hold_wins


def _rule(state: State, rule: TurnRule) -> str:
    if rule.enough <= state.turn_total:
        text = tr(
            "Hold now. Your turn total is {total}, and it’s best to hold at {enough} or more."
        )
    elif rule.last is not None:
        text = tr(
            "Roll until your turn total reaches {enough}. "
            "If a roll takes it above {last}, it may be better to roll again."
        )
    elif _wins_with(state, rule.enough):
        text = tr("Roll until your turn total reaches {enough}, then hold to win.")
    else:
        text = tr("Roll until your turn total reaches {enough}.")
    return text.format(total=state.turn_total, enough=rule.enough, last=rule.last)


def _why(record: Record, enough: int) -> str:
    state = record.state
    usual, rival = situation.usual_total(state), situation.rival(state)
    score = state.scores[state.current]
    # A reason to keep rolling would contradict the advice to hold now.
    rolls_on = enough > state.turn_total
    if state.last_round:
        text = tr("This is your last turn, and you must beat {name}’s score of {theirs}.")
    elif score + enough > state.goal and not _wins_with(state, enough):
        go_past = tr("Go past the target, because the others still get a turn after yours.")
        text = go_past if rolls_on else ""
    elif score + enough == state.goal and not _wins_with(state, enough):
        text = tr(
            "Holding at that total reaches the target, and then the others must beat your score."
        )
    elif _wins_with(state, enough) and enough <= usual + ABOUT:
        text = ""
    elif abs(enough - usual) <= ABOUT:
        text = (
            tr("The usual advice is much the same: hold at {usual}.")
            if enough != usual
            else tr("Holding at {usual} is the usual advice.")
        )
    elif enough > usual:
        text = _why_more(state, enough) if rolls_on else ""
    else:
        text = _why_less(state)
    theirs = state.scores[rival]
    name = name_of(record.players[rival], 6)
    return text.format(usual=usual, name=name, theirs=theirs, need=state.goal - theirs, score=score)


def _why_more(state: State, enough: int) -> str:
    behind = situation.lead(state) <= -situation.CLEAR_GAP
    if situation.near_the_end(state) and situation.lead(state) <= 0:
        return tr(
            "The usual advice is to hold at {usual}, "
            "but {name} needs only {need} more to reach the target."
        )
    if behind:
        return tr(
            "The usual advice is to hold at {usual}, but you are behind, so more risk pays off."
        )
    if situation.near_the_end(state):
        return tr(
            "The usual advice is to hold at {usual}, "
            "but the game is nearly over, so more risk pays off."
        )
    if state.rules.players > 2:
        return tr(
            "The usual advice is to hold at {usual}, "
            "but against several players, more risk pays off."
        )
    if _wins_with(state, enough):
        return tr("The usual advice is to hold at {usual}, but you could win in this turn.")
    if state.rules.target < 5 * situation.usual_total(state):
        return tr(
            "The usual advice is to hold at {usual}, but in a short game, more risk pays off."
        )
    if situation.lead(state) < 0:
        return tr(
            "The usual advice is to hold at {usual}, "
            "but you are a little behind, so more risk pays off."
        )
    return tr(
        "The usual advice is to hold at {usual}, "
        "but getting closer to the target is worth the risk."
    )


def _why_less(state: State) -> str:
    if state.rules.dice.chance(Effect.LOSE_SCORE) and state.scores[state.current] >= 20:
        return tr(
            "The usual advice is to hold at {usual}, "
            "but one bad roll could wipe out your score of {score}."
        )
    if situation.lead(state) >= situation.CLEAR_GAP:
        return tr("The usual advice is to hold at {usual}, but you are ahead, so play safe.")
    if situation.near_the_end(state):
        return tr(
            "The usual advice is to hold at {usual}, but the game is nearly over, so play safe."
        )
    if situation.lead(state) > 0:
        return tr(
            "The usual advice is to hold at {usual}, but you are a little ahead, so play safe."
        )
    return tr("The usual advice is to hold at {usual}, but here more points aren’t worth the risk.")
