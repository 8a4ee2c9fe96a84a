"""The rules of each way to play, as HTML for How to Play."""

from html import escape

from pig_qt.game import ClassRules, Rules, Variant
from pig_qt.models.wording.dice import Example, variant_summary
from pig_qt.models.wording.language import Context

tr = Context("Basics")


def in_turns(rules: Rules) -> str:
    chosen = zip((rules.finish_round, rules.last_turn), endings(), strict=True)
    ending = "".join(f"<p>{escape(text)}</p>" for on, text in chosen if on)
    return (
        tr(
            "<h2>Race to the target</h2><ol>"
            "<li>On your turn, press <b>Roll</b> (or the die, or the R key).</li>"
            "<li>A good roll adds to your <b>turn total</b>.</li>"
            "<li>Now choose. <b>Roll</b> again to get more, or press <b>Hold</b> "
            "(or the H key).</li>"
            "<li>Hold adds your turn total to your <b>score</b>, and ends your turn.</li>"
            "<li>{dice} A bad roll ends your turn.</li></ol><p>{example}</p>"
            "<p>Only your score can win, so remember to hold when you have enough. "
            "On your bar, the score is solid and the turn total is striped.</p>"
        ).format(**_dice_texts(rules.scoring))
        + ending
    )


def endings() -> tuple[str, str]:
    """Explain the two house rules for the ending: finishing the round, and a last turn each."""
    finish = tr(
        "When somebody reaches the target, those who have not played this round get one last "
        "turn. The highest score wins. In a tie, the player who got there first wins."
    )
    return finish, tr(
        "When somebody reaches the target, everybody else gets one last turn. The highest score "
        "wins. In a tie, the player who got there first wins."
    )


def at_once(rules: ClassRules) -> str:
    return tr(
        "<h2>Have the most points after the last round</h2><ol>"
        "<li>A round is one turn for everybody at once. Each roll counts for all who are "
        "still in.</li><li>{dice}</li>"
        "<li>Hold, or sit down, to add the round total to your score. You are then out "
        "until the next round.</li></ol><p>{example}</p>"
    ).format(**_dice_texts(rules.scoring))


def party(rules: ClassRules) -> str:
    keys = tr(
        "Up to eight players each get their own key to hold. The big button holds for "
        "everybody at this computer."
    )
    return f"{at_once(rules)}<p>{escape(keys)}</p>"


def _dice_texts(dice: Variant) -> dict[str, str]:
    return {"dice": escape(variant_summary(dice)), "example": escape(Example.of(dice).text)}
