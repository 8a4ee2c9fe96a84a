"""Chooses the stage's texts and colour for a game in turns, a review or a puzzle."""

from pig_qt.game import Player, Record, State
from pig_qt.game.usual_turn import usual_total
from pig_qt.models.wording.language import Context
from pig_qt.table.scene import Staging
from pig_qt.table.wording import moves, results
from pig_qt.table.wording.narration import Narration

tr = Context("Narration")

DARING = 0.9
"""A roll is daring if it risks at least this fraction of the usual turn total."""


def is_daring(before: State, player: Player) -> bool:
    """Return whether `player` is a computer that would risk a large turn total by rolling."""
    risks_much = before.turn_total >= DARING * usual_total(before.rules.dice)
    return risks_much and not (player.seats_person or before.free_rolls)


def describe_turns(record: Record, closing: bool) -> Staging:
    """Return what the stage shows for a game in turns: the texts, the colour and the player.

    Pass `closing=True` while the end of a turn is being shown. The stage then shows the player
    whose turn has just ended, instead of the next player.
    """
    state, step = record.state, record.last_step
    seat = step.seat if closing and step else state.current
    return Staging(
        words=_narrate(record, closing),
        colour=record.players[seat].colour,
        seat=seat,
        player=record.players[seat],
        previous=record.players[step.seat] if step else None,
        daring=is_daring(state, record.mover),
        hold_wins=state.hold_wins,
        hold_loses=state.hold_loses,
        gave_up=step is not None and step.before.hold_loses,
        last_round=state.last_round,
        turns=record,
    )


def _narrate(record: Record, closing: bool) -> Narration:
    decided = record.over and not closing
    return Narration(
        heading=moves.heading(record),
        ending=moves.ending(record, record.turns[-1]) if record.turn_ended else "",
        note="" if closing else moves.last_round(record),
        remark=results.closing_words(record) if decided else moves.remark(record),
        caption=tr("Turn total"),
        hold=moves.hold_label(record),
        announcement=moves.announcement(record),
    )
