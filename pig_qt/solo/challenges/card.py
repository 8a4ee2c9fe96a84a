"""The card at the bottom of the Challenges page, which describes and starts a challenge."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.models.wording.language import Context
from pig_qt.solo.challenges import pictures, wording
from pig_qt.solo.challenges.catalogue import CHALLENGES, Challenge
from pig_qt.table.stage import felt
from pig_qt.ui import colours, drawing
from pig_qt.ui.buttons import BigButton
from pig_qt.ui.labels import Paragraph

tr = Context("Challenges")


class _DicePicture(QWidget):
    """Shows the rolls that lose. It has no accessible name, because the text says the same."""

    def __init__(self) -> None:
        super().__init__()
        self.dice = CHALLENGES[0].rules.dice

    def sizeHint(self) -> QSize:
        return QSize(10, 6) * (self.fontMetrics().height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            pictures.draw_dice(painter, QRectF(self.rect()), self.dice)


class _PlayButton(BigButton):
    """A round Play button. It shows an arrow, or a padlock if the challenge is locked."""

    def __init__(self) -> None:
        super().__init__(tr("Play"), "playChallenge")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setToolTip(self.text())

    def sizeHint(self) -> QSize:
        return QSize(4, 4) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, centre = self.width(), QRectF(self.rect()).center()
        gold = colours.CROWN.darker(100 + 6 * self.underMouse() + 8 * self.isDown())
        with drawing.painting(self) as painter:
            if not self.isEnabled():
                grey = felt.IVORY.darker(150)
                pictures.draw_padlock(painter, drawing.square(centre, side / 2), grey)
                return
            painter.setPen(QPen(felt.BUST if self.hasFocus() else gold, side / 18))
            painter.setBrush(gold)
            painter.drawEllipse(centre, side * 0.46, side * 0.46)
            arrow = drawing.square(centre + QPointF(side / 40, 0), side * 0.45)
            pictures.draw_play_arrow(painter, arrow, felt.BUST)


class ChallengeCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.play_button, self._dice = _PlayButton(), _DicePicture()
        self._title = Paragraph(name="challengeTitle")
        self._rules = Paragraph(name="challengeRules", lines=3)
        self._rules.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignTop)
        words, row = QVBoxLayout(), QHBoxLayout(self)
        words.setSpacing(0)
        for label in (self._title, self._rules):
            ink = label.palette()
            ink.setColor(QPalette.ColorRole.WindowText, felt.BUST)
            label.setPalette(ink)
            words.addWidget(label)
        row.setSpacing(self.fontMetrics().height() * 2 // 3)
        row.addWidget(self._dice)
        row.addLayout(words, 1)
        row.addWidget(self.play_button)

    def describe(self, challenge: Challenge, is_open: bool) -> None:
        self._title.setText(wording.title(challenge))
        self._rules.setText(wording.rules(challenge) if is_open else wording.locked())
        self._dice.dice = challenge.rules.dice
        self._dice.update()
        self.play_button.setEnabled(is_open)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            self._title.setFont(drawing.sized(self.font(), 1.3, bold=True))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.fontMetrics().height() * 0.7
        with drawing.painting(self) as painter:
            drawing.fill_rounded(painter, QRectF(self.rect()), radius, felt.IVORY)
