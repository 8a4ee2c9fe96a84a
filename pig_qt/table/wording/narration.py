"""All that the table says about one moment of a game, in either way to play."""

from typing import NamedTuple

from pig_qt.game import ClassGame, Record
from pig_qt.game.ways import Game
from pig_qt.models.wording.language import Context
from pig_qt.table.wording import class_game as class_text
from pig_qt.table.wording import moves, results

tr = Context("Narration")


class Narration(NamedTuple):
    heading: str
    """Whose turn it is, which round, or who has won."""
    ending: str
    """The heading of the turn or round that has just ended, if one has."""
    note: str
    """Beside the heading."""
    remark: str
    """Under the dice."""
    caption: str
    """Over the points at risk."""
    hold: str
    """On the Hold button."""
    announcement: str
    """What a screen reader says as the moment comes into view."""


def narrate(game: Game, closing: bool, total_hidden: bool) -> Narration:
    """`closing` while the end of a turn or round is being shown."""
    if isinstance(game, Record):
        return _in_turns(game, closing)
    return _at_once(game, closing, total_hidden)


def _in_turns(record: Record, closing: bool) -> Narration:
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


def _at_once(game: ClassGame, closing: bool, total_hidden: bool) -> Narration:
    standing, remark = game.standing, class_text.remark(game)
    if closing:
        standing, remark = game.past[-1].caught, class_text.ending(game)
    elif game.over:
        remark = results.kind_word(game) if game.rules.party else class_text.winning_score(game)
    this_round = class_text.heading(game.rules, game.round)
    return Narration(
        heading=class_text.result(game) if game.over else this_round,
        ending=class_text.heading(game.rules, len(game.past)) if game.turn_ended else "",
        note=class_text.standing(game.rules, len(standing))
        if game.names and (closing or standing)
        else "",
        remark=remark,
        caption=tr("Round total"),
        hold=_for_all(game),
        announcement=class_text.announcement(game, total_hidden),
    )


def _for_all(game: ClassGame) -> str:
    """On the Hold button."""
    if not game.rules.party:
        return tr("Everybody Sits") if game.names else tr("End the Round")
    if sum(player.is_person for player in game.players) > 1:
        return tr("Everybody Holds")
    return moves.hold_text(game.at_risk)
