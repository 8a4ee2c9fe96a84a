"""The rules of each kind of game, as HTML for How to Play."""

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
            "<p>Your turn total counts toward the target only once you hold. "
            "On the scoreboard, your score is a solid bar and your turn total is striped.</p>"
        ).format(**_dice_texts(rules.scoring))
        + ending
    )


def endings() -> tuple[str, str]:
    """Return the explanations of the two optional endings: "Finish the round" and "Last turn"."""
    finish = tr(
        "When somebody reaches the target, play goes on until everybody has had the same number of "
        "turns. The highest score wins. In a tie, whoever reached that score first wins."
    )
    return finish, tr(
        "When somebody reaches the target, everybody else gets one last turn. The highest score "
        "wins. In a tie, whoever reached that score first wins."
    )


def at_once(rules: ClassRules) -> str:
    return tr(
        "<h2>The highest score after the last round wins</h2><ol>"
        "<li>Everybody plays at once. Each good roll adds to the round total of all who are "
        "still in.</li><li>{dice}</li>"
        "<li>Hold (in class, sit down) to add the round total to your score. You then wait "
        "until the next round.</li></ol><p>{example}</p>"
    ).format(**_dice_texts(rules.scoring, in_rounds=True))


def party(rules: ClassRules) -> str:
    keys = tr(
        "To hold, press the key shown beside your name. (With more than eight players, click your "
        "name instead.) The big button makes everybody at this computer hold."
    )
    return f"{at_once(rules)}<p>{escape(keys)}</p>"


def _dice_texts(dice: Variant, in_rounds: bool = False) -> dict[str, str]:
    summary = variant_summary(dice, in_rounds)
    return {"dice": escape(summary), "example": escape(Example.of(dice).text)}
