"""How to Play, for a child to follow."""

from html import escape

from PySide6.QtWidgets import QTextBrowser, QVBoxLayout, QWidget

from pig_qt.game import VARIANTS
from pig_qt.models.language import tr
from pig_qt.widgets import drawing
from pig_qt.widgets.dialogs.base import Button, Dialog


class HowToPlayDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "helpDialog", tr("How to Play"))
        page = QTextBrowser()
        page.setTabChangesFocus(True)
        page.setAccessibleName(self.windowTitle())
        page.setFont(drawing.sized(self.font(), 1.15))
        page.document().setDocumentMargin(self.fontMetrics().height())
        page.setHtml(_basics() + _house_rules())
        self.buttons.addButton(Button.Close)
        layout = QVBoxLayout(self)
        layout.addWidget(page)
        layout.addWidget(self.buttons)
        self.resize_in_lines(38, 36)
        page.setFocus()


def _basics() -> str:
    return tr(
        "<h2>Be the first to reach the target</h2><ol>"
        "<li>On your turn, press <b>Roll</b> (or the R key).</li>"
        "<li>If you roll 2, 3, 4, 5 or 6, that is added to your <b>turn total</b>.</li>"
        "<li>Now choose. <b>Roll</b> again to get more, or press <b>Hold</b> (or the H key).</li>"
        "<li>Hold adds your turn total to your <b>score</b>, and ends your turn.</li>"
        "<li>If you roll a <b>1</b>, your turn total is lost and your turn is over. "
        "You keep your score.</li></ol>"
        "<p>Say you roll 5, then 3, then 6. That makes 14. Hold, and the 14 points are yours. "
        "Roll again, and you may get more. But a 1 takes all 14 away!</p>"
        "<p>Only your score can win, so remember to hold when you have enough. "
        "On your bar, the score is solid and the turn total is striped.</p>"
    )


def _terms(title: str, terms: dict[str, str]) -> str:
    items = (f"<p><b>{escape(term)}.</b> {escape(text)}</p>" for term, text in terms.items())
    return f"<h3>{escape(title)}</h3>{''.join(items)}"


def _house_rules() -> str:
    terms = {tr(variant.name): tr(variant.summary) for variant in VARIANTS.values()}
    terms[tr("Finish the round")] = tr(
        "When somebody reaches the target, those who have not played this round get one last "
        "turn. The highest score wins. If two are level, the one who got there first wins."
    )
    return _terms(tr("House rules"), terms)
