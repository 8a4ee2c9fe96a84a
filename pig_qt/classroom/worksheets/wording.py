"""The sentences that several worksheets share."""

from pig_qt.game import ClassRules, Effect, Variant
from pig_qt.models.wording.dice import variant_summary
from pig_qt.models.wording.language import Context, figure, sentences

tr = Context("Worksheets")


def equation(text: str) -> str:
    """Format an equation so that it stays on one line and reads left to right, even in Arabic."""
    return figure(text.replace(" ", "\N{NO-BREAK SPACE}"))


def rules_label() -> str:
    return tr("Rules:")


def example_label() -> str:
    return tr("Example:")


def _dice_rules(dice: Variant, in_rounds: bool) -> str:
    summary = variant_summary(dice, in_rounds)
    return sentences(summary, tr("A roll that loses points is called a bad roll."))


def class_game_rules(rules: ClassRules) -> str:
    return sentences(
        _dice_rules(rules.scoring, in_rounds=True),
        tr(
            "Everybody stands, and each roll counts for all who are standing. Sit down to add "
            "the round total to your score. A bad roll ends the round."
        ),
        tr("The highest score after round {last} wins.").format(last=rules.rounds),
    )


def turn_rules(dice: Variant) -> str:
    return sentences(
        _dice_rules(dice, in_rounds=False),
        tr(
            "Keep rolling, or hold to add your turn total to your score. A bad roll ends your turn."
        ),
    )


def if_nothing_to_lose(dice: Variant) -> str:
    """Return "Imagine that your score is still 0." if a roll can wipe out a score, or else "".

    Questions about one turn need this, because they ignore the risk to earlier points.
    """
    return tr("Imagine that your score is still 0.") if dice.chance(Effect.LOSE_SCORE) else ""
