"""The climb from Beginner to Perfect, in words."""

from collections.abc import Collection

from pig_qt.game import Kind, Player
from pig_qt.strategy.levels import LEVELS, next_to_beat
from pig_qt.wording.language import Context, listed, sentences
from pig_qt.wording.names import kind_name, name_of

tr = Context("Ladder")


def first_win(player: Player, level: Kind) -> str:
    text = tr("{name}’s first win over {level} with no help!")
    top = tr("That is the top of the ladder.") if level is LEVELS[-1] else ""
    return sentences(text.format(name=name_of(player, 7), level=kind_name(level)), top)


def standing(beaten: Collection[Kind]) -> str:
    names = listed(kind_name(level) for level in LEVELS if level in beaten)
    above = next_to_beat(beaten)
    return sentences(
        tr("Has beaten {levels}.").format(levels=names) if beaten else "",
        tr("Next to beat: {level}.").format(level=kind_name(above)) if above else "",
    )
