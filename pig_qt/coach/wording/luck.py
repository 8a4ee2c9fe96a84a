"""Describes a player's luck, such as "You were a bit unlucky.", with a fact to support it."""

from pig_qt.coach.analysis.luck import Luck, luck_of
from pig_qt.game import Record, Variant
from pig_qt.models.wording.dice import only_bad_faces
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import name_of

tr = Context("Luck")


def luck_text(record: Record, seat: int) -> str:
    """Tell the player in `seat` how lucky they were. The review and their phone show this text."""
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
    """Return a sentence such as "Ada was a bit lucky.", or "" if the player had too few rolls."""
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
    """Return a sentence that shows why a player was lucky or unlucky, or "" if none fits.

    It compares their bad rolls or their points with the average. The caller fills in its
    placeholders.
    """
    extra_busts = luck.busts - round(luck.due)
    if luck.level == 0:
        return _busts(luck, dice) if abs(extra_busts) <= 1 else ""
    if luck.level * extra_busts < 0:
        return _busts(luck, dice)
    if luck.level > 0:
        return tr("The dice gave you {surplus} more points than average luck would.")
    return tr("The dice gave you {surplus} fewer points than average luck would.")


def _busts(luck: Luck, dice: Variant) -> str:
    if not luck.busts:
        return tr("None of your {rolls} rolls was a bad roll. About {due} would be normal.")
    if dice.dice > 1 or not only_bad_faces(dice):
        return tr(
            "You had %n bad roll(s) out of {rolls}. About {due} would be normal.", "", luck.busts
        )
    if luck.busts == 1:
        return tr("A {faces} came up once in {rolls} rolls. About {due} would be normal.")
    return tr(
        "A {faces} came up %n time(s) in {rolls} rolls. About {due} would be normal.",
        "",
        luck.busts,
    )
