"""Describes a player's luck, such as "You were a bit unlucky.", with a fact to support it."""

from pig_qt.coach.analysis.luck import Luck, luck_of
from pig_qt.game import Record, Variant
from pig_qt.models.wording.dice import only_bad_faces
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import name_of

tr = Context("Luck")


def luck_text(record: Record, seat: int) -> str:
    """Tell a player about their own luck. The review, the handout and their phone all say this."""
    luck = luck_of(record, seat)
    if not luck.rolls:
        return tr("You didn’t get to roll.")
    if luck.share is None:
        return tr("You had only %n roll(s), which is too few to measure luck.", "", luck.rolls)
    verdict = {
        -2: tr("You were very unlucky."),
        -1: tr("You were a bit unlucky."),
        0: tr("You had average luck."),
        1: tr("You were a bit lucky."),
        2: tr("You were very lucky."),
    }[luck.level]
    fact = _fact(luck, record.rules.dice).format(
        faces=only_bad_faces(record.rules.dice),
        rolls=luck.rolls,
        due=round(luck.due),
        surplus=abs(luck.surplus),
    )
    return sentences(verdict, fact)


def rivals_luck(record: Record, seat: int) -> str:
    """Say by name how lucky another player was, or return "" if they had too few rolls."""
    luck = luck_of(record, seat)
    if luck.share is None:
        return ""
    return {
        -2: tr("{name} was very unlucky."),
        -1: tr("{name} was a bit unlucky."),
        0: tr("{name} had average luck."),
        1: tr("{name} was a bit lucky."),
        2: tr("{name} was very lucky."),
    }[luck.level].format(name=name_of(record.players[seat], 7))


def _fact(luck: Luck, dice: Variant) -> str:
    """Return a sentence template that backs up the verdict on a player's luck, or "".

    It compares either their bad rolls or their points with what would be normal.
    """
    extra_busts = luck.busts - round(luck.due)
    if luck.level == 0:
        return _busts(luck, dice) if abs(extra_busts) <= 1 else ""
    if luck.level * extra_busts < 0:
        return _busts(luck, dice)
    if luck.level > 0:
        return tr("The dice gave you {surplus} more points than usual.")
    return tr("The dice gave you {surplus} fewer points than usual.")


def _busts(luck: Luck, dice: Variant) -> str:
    if not luck.busts:
        return tr("None of {rolls} rolls lost the turn. About {due} would be normal.")
    if dice.dice > 1 or not only_bad_faces(dice):
        return tr("%n of {rolls} rolls lost the turn. About {due} would be normal.", "", luck.busts)
    if luck.busts == 1:
        return tr("A {faces} came up once in {rolls} rolls. About {due} would be normal.")
    return tr(
        "A {faces} came up %n time(s) in {rolls} rolls. About {due} would be normal.",
        "",
        luck.busts,
    )
