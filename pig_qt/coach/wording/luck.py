"""Describes a player's luck in one sentence, such as "You were a bit unlucky."

The sentence has no count of bad rolls, because luck also depends on how much each bad roll lost.
"""

from pig_qt.coach.analysis.luck import Luck
from pig_qt.game import Player
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of

tr = Context("Luck")


def luck_text(luck: Luck) -> str:
    """Tell a player how lucky they were. The review and their phone show this text."""
    if luck.share is None:
        return tr("You didn’t get to roll.")
    return {
        -2: tr("You were very unlucky."),
        -1: tr("You were a bit unlucky."),
        0: tr("You had average luck."),
        1: tr("You were a bit lucky."),
        2: tr("You were very lucky."),
    }[luck.level]


def rivals_luck(rival: Player, luck: Luck) -> str:
    """Return a sentence such as "Ada was a bit lucky.", or "" if the player never rolled."""
    if luck.share is None:
        return ""
    return {
        -2: tr("{name} was very unlucky."),
        -1: tr("{name} was a bit unlucky."),
        0: tr("{name} had average luck."),
        1: tr("{name} was a bit lucky."),
        2: tr("{name} was very lucky."),
    }[luck.level].format(name=name_of(rival, 7))
