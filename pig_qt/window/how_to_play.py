"""The How to Play dialog, which shows one short turn in pictures and then explains the rules."""

from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QTextBrowser, QVBoxLayout, QWidget

from pig_qt.game import Rules, Throw, Variant
from pig_qt.game.variants import PRESETS
from pig_qt.models.wording.dice import Example, variant_name, variant_summary
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import computer, manner, titled
from pig_qt.strategy.levels import LEVELS
from pig_qt.table.moods import Mood
from pig_qt.table.presenter import Presenter
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.table.stage.turn_total import SmallDie
from pig_qt.table.wording import basics
from pig_qt.ui import art, colours, drawing
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import Picture

tr = Context("ExampleTurn")


class _Panel(NamedTuple):
    x: float
    y: float
    """`x` and `y` give the panel's centre, as fractions of the picture's width and height."""
    throw: Throw
    """The faces that were rolled. It is empty in the panel that shows a hold."""
    total: str
    mood: Mood


_ARROWS = ((0, 1, "roll"), (1, 2, "hold"), (1, 3, "roll"))
_ASPECT_RATIO = 2.9
"""The picture's width divided by its height."""


class ExampleTurn(Picture):
    def __init__(self, dice: Variant) -> None:
        super().__init__()
        throws, totals, bad, _ = example = Example.of(dice)
        self._bust = dice.bust
        self._panels = (
            _Panel(0.135, 0.5, throws[0], str(totals[0]), Mood.EAGER),
            _Panel(0.455, 0.5, throws[1], str(totals[1]), Mood.WORRIED),
            _Panel(0.845, 0.26, (), f"+{totals[1]}", Mood.CHEER),
            _Panel(0.845, 0.74, bad, "0", Mood.WINCE),
        )
        self.setObjectName("exampleTurn")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(example.text)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() * 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        height = min(whole.height(), whole.width() / _ASPECT_RATIO)
        box = QRectF(0, 0, height * _ASPECT_RATIO, height)
        box.moveCenter(whole.center())
        middles = [box.topLeft() + QPointF(p.x * box.width(), p.y * height) for p in self._panels]
        with drawing.painting(self) as painter:
            drawing.fill_rounded(painter, whole, height / 16, felt.cloth(whole))
            drawing.mirror(painter, whole)
            for start, end, move in _ARROWS:
                _draw_arrow(painter, middles[start], middles[end], height, move)
            for panel, middle in zip(self._panels, middles, strict=True):
                self._draw_panel(painter, panel, middle, height * 0.42)

    def _draw_panel(self, painter: QPainter, panel: _Panel, middle: QPointF, side: float) -> None:
        card = QRectF(middle.x() - side * 0.8, middle.y() - side / 2, side * 1.6, side)
        drawing.fill_rounded(painter, card, side / 8, QColor(0, 0, 0, 50))
        draw_pig(
            painter,
            drawing.square(middle - QPointF(side * 0.36, side * 0.04), side * 0.86),
            panel.mood,
        )
        thing = middle + QPointF(side * 0.4, -side * 0.2)
        if not panel.throw:
            art.draw(painter, drawing.square(thing, side * 0.58), "icons/hold")
        size = side * (0.4 if len(panel.throw) == 1 else 0.32)
        for die, face in enumerate(panel.throw):
            spot = thing + QPointF((die - (len(panel.throw) - 1) / 2) * size * 1.12, 0)
            SmallDie(face, spot, size, self._bust).draw(painter, felt.on_ivory(0), 6)
        number = QRectF(thing.x() - side * 0.38, middle.y() + side * 0.03, side * 0.76, side * 0.45)
        colour = QColor("white") if panel.throw else colours.CROWN
        font = fitted(self.font(), panel.total, number, bold=True)
        drawing.draw_text(painter, number, panel.total, font, colour, drawing.CENTRE)


def _draw_arrow(painter: QPainter, start: QPointF, end: QPointF, height: float, move: str) -> None:
    """Draw an arrow between two panels, labelled with the icon of Roll or Hold."""
    start, end = (
        start + QPointF(height * 0.36, (end.y() - start.y()) / 4),
        end - QPointF(height * 0.38, 0),
    )
    painter.setPen(QPen(QColor("white"), height / 70))
    painter.drawLine(start, end)
    drawing.draw_shape(painter, drawing.square(end, height / 18), drawing.POINTER, QColor("white"))
    above = -1 if end.y() <= start.y() else 1
    spot = (start + end) / 2 + QPointF(-height * 0.02, above * height * 0.11)
    art.draw(painter, drawing.square(spot, height * 0.18), f"icons/{move}")


class HowToPlayDialog(Dialog):
    def __init__(self, presenter: Presenter[Any] | None, parent: QWidget) -> None:
        """Explain the current game, or classic Pig if there is none, and then Pig's features."""
        super().__init__(parent, "helpDialog", tr("How to Play"))
        rules = presenter.game.rules if presenter else Rules()
        first = presenter.how_to_play() if presenter else basics.in_turns(Rules())
        page = QTextBrowser()
        page.setTabChangesFocus(True)
        page.setAccessibleName(self.windowTitle())
        page.setFont(drawing.sized(self.font(), 1.15))
        page.document().setDocumentMargin(self.fontMetrics().height())
        if self.isRightToLeft():
            # Qt would draw the dot on the wrong side of each number in a list.
            page.document().setDefaultStyleSheet("ol { -qt-list-number-suffix: '' }")
        direction = "rtl" if self.isRightToLeft() else "ltr"
        text = first + _computers(rules.scoring) + _learning() + _house_rules()
        page.setHtml(f'<body dir="{direction}">{text}</body>')
        self.add_dismissal()
        layout = QVBoxLayout(self)
        layout.addWidget(ExampleTurn(rules.scoring), 2)
        layout.addWidget(page, 3)
        layout.addWidget(self.buttons)
        self.resize_in_lines(38, 38)
        page.setFocus()


def _terms(title: str, terms: dict[str, str]) -> str:
    items = (f"<p><b>{escape(term)}.</b> {escape(text)}</p>" for term, text in terms.items())
    return f"<h3>{escape(title)}</h3>{''.join(items)}"


def _computers(dice: Variant) -> str:
    terms = {titled(computer(level)): manner(level, dice) for level in LEVELS}
    terms[tr("The computer cannot cheat")] = tr(
        "The computer sees only the scores and the turn total, as you do. It rolls the same dice "
        "as you, and cannot predict or change a roll. To check, choose Players in the Game menu "
        "and press “Are the Dice Fair?”"
    )
    return _terms(tr("Playing the computer"), terms)


def _learning() -> str:
    terms = {
        tr("Hint"): tr("Press T on your turn to see when to hold, and why."),
        tr("Help on every turn"): tr(
            "In New Game, press Edit beside your name. Choose “Hints” for advice before "
            "each choice, or “Coach” to be told when you make a mistake."
        ),
        tr("Win chances"): tr(
            "To see each player’s chance of winning, switch on Win Chances in the View menu."
        ),
        tr("Review"): tr(
            "After a game, press “Was It Luck?” to see how much of the result came from the dice, "
            "and how much from your choices."
        ),
        tr("Challenges"): tr(
            "The Learn menu has 24 short games. A win earns a crown, and good choices earn up to "
            "three stars, even if you lose. You earn no stars if you use Undo, a hint, the "
            "strategy map or the review during the game."
        ),
        tr("Puzzles"): tr("Roll or hold? There are five new puzzles every day, in the Learn menu."),
        tr("Rank"): tr(
            "Your rank measures how well you choose between Roll and Hold, so it can rise even "
            "when you lose."
        ),
        tr("Trophies"): tr(
            "Your first win against each computer opponent earns a trophy. Challenges do not "
            "count, and nor do games with real dice or in which you had a head start."
        ),
    }
    return _terms(tr("Getting better"), terms)


def _house_rules() -> str:
    terms = {variant_name(variant): variant_summary(variant) for variant in PRESETS}
    terms[tr("Finish the round")], terms[tr("Last turn")] = basics.endings()
    terms[tr("Your own rules")] = tr(
        "In New Game, open “More options” and press “Change…” to make up your own rules for the "
        "dice."
    )
    terms[tr("Real dice")] = tr(
        "In New Game, open “More options” and tick “Real dice”. Roll your own dice, for the "
        "computer too, and enter each number with the keys 1 to 6 or the buttons. If you enter a "
        "wrong number, use Undo."
    )
    return _terms(tr("House rules"), terms)
