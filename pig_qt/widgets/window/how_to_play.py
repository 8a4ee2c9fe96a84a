"""How to Play, for a child to follow."""

from html import escape

from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from pig_qt.game import VARIANTS, Kind, Rules
from pig_qt.widgets.kit import drawing
from pig_qt.widgets.kit.dialog import Dialog
from pig_qt.widgets.window.example_turn import ExampleTurn
from pig_qt.wording.language import Context
from pig_qt.wording.names import kind_name, manner, variant_name, variant_summary

tr = Context("HowToPlay")


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "helpDialog", tr("How to Play"))
        page = QTextBrowser()
        page.setTabChangesFocus(True)
        page.setAccessibleName(self.windowTitle())
        page.setFont(drawing.sized(self.font(), 1.15))
        page.document().setDocumentMargin(self.fontMetrics().height())
        direction = "rtl" if self.isRightToLeft() else "ltr"
        text = _basics() + _computers() + _learning() + _house_rules()
        page.setHtml(f'<body dir="{direction}">{text}</body>')
        self.add_dismissal()
        layout = QVBoxLayout(self)
        layout.addWidget(ExampleTurn(), 2)
        layout.addWidget(page, 3)
        layout.addWidget(self.buttons)
        self.resize_in_lines(38, 38)
        page.setFocus()


def _basics() -> str:
    return tr(
        "<h2>Be the first to reach the target</h2><ol>"
        "<li>On your turn, press <b>Roll</b> (or the die, or the R key).</li>"
        "<li>If you roll 2, 3, 4, 5 or 6, that is added to your <b>turn total</b>.</li>"
        "<li>Now choose. <b>Roll</b> again to get more, or press <b>Hold</b> (or the H key).</li>"
        "<li>Hold adds your turn total to your <b>score</b>, and ends your turn.</li>"
        "<li>If you roll a <b>1</b>, your turn total is lost and your turn is over. "
        "You keep your score.</li></ol>"
        "<p>Say you roll 5, and then 6. That makes 11. Hold, and the 11 points are yours. "
        "Roll again, and you may get more. But a 1 takes all 11 away!</p>"
        "<p>Only your score can win, so remember to hold when you have enough. "
        "On your bar, the score is solid and the turn total is striped.</p>"
    )


def _terms(title: str, terms: dict[str, str]) -> str:
    items = (f"<p><b>{escape(term)}.</b> {escape(text)}</p>" for term, text in terms.items())
    return f"<h3>{escape(title)}</h3>{''.join(items)}"


def _computers() -> str:
    terms = {kind_name(kind): manner(kind, Rules().dice) for kind in Kind if kind is not Kind.HUMAN}
    terms[tr("It cannot cheat")] = tr(
        "The computer sees only the scores and the turn total, as you do. It never sees or "
        "changes the dice, and it rolls the same dice as you. You can check: look under "
        "Game, Statistics, “Are the dice fair?”"
    )
    return _terms(tr("Playing the computer"), terms)


def _learning() -> str:
    terms = {
        tr("Hint"): tr("Press T to see how far to roll this turn, and why."),
        tr("Coach and win chances"): tr("Switch them on in the View menu."),
        tr("Review"): tr("After a game, press “Was It Luck?” to find out."),
        tr("Roll or Hold?"): tr("Try ten positions in two minutes. It is in the Learn menu."),
        tr("The ladder"): tr("Beat Beginner with no help, then Steady, Sharp and Perfect."),
        tr("Records"): tr(
            "A game with a hint, the coach, win chances or the strategy map is kept apart in the "
            "statistics. A game with an Undo is practice, and does not count."
        ),
    }
    return _terms(tr("Getting better"), terms)


def _house_rules() -> str:
    terms = {variant_name(variant): variant_summary(variant) for variant in VARIANTS.values()}
    terms[tr("Finish the round")] = tr(
        "When somebody reaches the target, those who have not played this round get one last "
        "turn. The highest score wins. If two are level, the one who got there first wins."
    )
    terms[tr("Real dice")] = tr(
        "Throw your own dice, for the computer too, and press the keys 1 to 6 or click the faces. "
        "If you enter a wrong face, use Undo. The game still counts."
    )
    return _terms(tr("House rules"), terms)
