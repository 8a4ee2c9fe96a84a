"""A player's luck in words: how rare such dice are, and one fact that a child can check."""

from pig_qt.coach.analysis.luck import FEWEST, Luck, luck_of
from pig_qt.game import Record, Variant
from pig_qt.models.wording.dice import only_bad_faces
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import name_of

tr = Context("Luck")

LONG_RUN = 8
HARD_BUST = 20


def luck_text(record: Record, seat: int) -> str:
    luck, name = luck_of(record, seat), name_of(record.players[seat], 7)
    if not luck.rolls:
        return tr("{name} had no roll.").format(name=name)
    if luck.rolls < FEWEST:
        return tr("{name} had only %n roll(s): too few to judge the luck.", "", luck.rolls).format(
            name=name
        )
    fact = _fact(luck, record.rules.dice).format(
        faces=only_bad_faces(record.rules.dice),
        rolls=luck.rolls,
        due=round(luck.due),
        run=luck.longest_run,
        points=luck.worst_bust,
        surplus=abs(luck.surplus),
    )
    return sentences(_rarity(luck).format(name=name), fact)


def _rarity(luck: Luck) -> str:
    if luck.one_in is None:
        return tr("{name} had ordinary dice.")
    return {
        (True, 4): tr("{name} had good dice: the luckiest game in four."),
        (True, 10): tr("{name} had great dice: the luckiest game in ten."),
        (True, 50): tr("{name} had amazing dice: the luckiest game in fifty."),
        (False, 4): tr("{name} had poor dice: the unluckiest game in four."),
        (False, 10): tr("{name} had bad dice: the unluckiest game in ten."),
        (False, 50): tr("{name} had awful dice: the unluckiest game in fifty."),
    }[luck.good, luck.one_in]


def _fact(luck: Luck, dice: Variant) -> str:
    """Return the template for a fact about the rolls that supports the verdict on luck."""
    extra = luck.busts - round(luck.due)
    if luck.one_in is None and abs(extra) > 1:
        # The number of busts is far from usual, so explain why the dice still count as ordinary.
        return sentences(_busts(luck, dice), tr("In points, that was nothing unusual."))
    if luck.one_in and luck.good and extra >= 0:
        if luck.longest_run >= LONG_RUN:
            return tr("There were {run} scoring rolls in a row.")
        return tr("The rolls brought {surplus} points more than usual.")
    if luck.one_in and not luck.good and extra <= 0:
        if luck.worst_bust >= HARD_BUST:
            return tr("One roll lost {points} points.")
        return tr("The rolls brought {surplus} points less than usual.")
    return _busts(luck, dice)


def _busts(luck: Luck, dice: Variant) -> str:
    if not luck.busts:
        return tr("Not one of {rolls} rolls lost the turn, where about {due} usually would.")
    if dice.dice > 1 or not only_bad_faces(dice):
        return tr(
            "Of {rolls} rolls, %n lost the turn, where about {due} usually would.", "", luck.busts
        )
    if luck.busts == 1:
        return tr("In {rolls} rolls, a {faces} came once, where about {due} is usual.")
    return tr(
        "In {rolls} rolls, a {faces} came %n time(s), where about {due} is usual.", "", luck.busts
    )
