"""What things are called on screen."""

from pig_qt.game import Kind, Mark, Player, Rules
from pig_qt.models.language import isolated, tr


def default_name(colour: int, kind: Kind) -> str:
    """A person is called after their colour, a computer after its level."""
    colours = (tr("Red"), tr("Blue"), tr("Green"), tr("Gold"))
    return colours[colour] if kind is Kind.HUMAN else kind_name(kind)


def name_of(player: Player) -> str:
    """The name, safe to set in a sentence."""
    return isolated(player.name)


def kind_name(kind: Kind) -> str:
    return {
        Kind.HUMAN: tr("Person"),
        Kind.BEGINNER: tr("Beginner"),
        Kind.STEADY: tr("Steady"),
        Kind.SHARP: tr("Sharp"),
        Kind.PERFECT: tr("Perfect"),
    }[kind]


def mark_names(marks: frozenset[Mark]) -> list[str]:
    names = {
        Mark.PRACTICE: tr("Practice"),
        Mark.HELPED: tr("With help"),
        Mark.REAL_DICE: tr("Real dice"),
    }
    return [name for mark, name in names.items() if mark in marks]


def rules_name(rules: Rules) -> str:
    text = tr("{game} to {target}")
    if rules.finish_round:
        text = tr("{game} to {target}, finishing the round")
    return text.format(game=tr(rules.dice.name), target=rules.target)
