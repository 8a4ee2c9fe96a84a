"""The speech bubble in which a computer player comments on the game."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPaintEvent

from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.table.talk import Remark
from pig_qt.ui import drawing
from pig_qt.ui.labels import Picture, announce

tr = Context("Speech")

_FLAGS = int(drawing.CENTRE) | int(Qt.TextFlag.TextWordWrap)
_SIDEWAYS: drawing.Shape = ((0, 0.6), (1, 0), (1, 1))
_UPWARD: drawing.Shape = ((0.5, 0), (1, 1), (0, 1))


class Speech(Picture):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setObjectName("speech")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.remark: Remark | None = None
        self.has_face = True
        """Whether to draw the speaker's face beside the bubble.

        It is False if the speaker is already shown above the bubble.
        """
        self._font, self._bubble, self._face = self.font(), QRectF(), QRectF()

    def say(self, remark: Remark | None) -> None:
        self.remark = remark
        self.setText(remark.text if remark else "")
        if remark:
            said = tr("{name}: “{words}”").format(name=name_of(remark.speaker), words=remark.text)
            self.setAccessibleName(said)
            announce(self, said)

    def arrange(self, width: int, side: float) -> float:
        """Lay out the bubble and a face of size `side` within `width`. Return the height needed.

        The face is beside the bubble if the words fit there, and otherwise above it.
        """
        if self.remark is None:
            return side
        beside, top = side * 1.05 * self.has_face, 0.0
        self._fit_words(width - beside, side)
        if self._bubble.height() > side or self._bubble.width() > width - beside:
            beside, top = 0, side * self.has_face
            self._fit_words(width, side)
        bubble = self._bubble
        bubble.moveCenter(QPointF((width + beside) / 2, top + side * 0.53))
        bubble.moveTop(max(bubble.top(), top + (0 if beside else side / 5)))
        self._face = QRectF(bubble.left() - beside if beside else (width - side) / 2, 0, side, side)
        self.update()
        return max(side, bubble.bottom() + side / 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.remark is None:
            return
        (speaker, mood, text), bubble, side = self.remark, self._bubble, self._face.height()
        tip, shape = QPointF(bubble.center().x(), bubble.top() - side / 16), _UPWARD
        if self._face.right() < bubble.left():
            tip, shape = QPointF(bubble.left() - side / 30, bubble.center().y()), _SIDEWAYS
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            if self.has_face:
                draw_pig(painter, self._face, mood, character=speaker.kind)
            drawing.draw_shape(painter, drawing.square(tip, side / 4), shape, felt.IVORY)
            drawing.fill_rounded(painter, bubble, side * 0.28, felt.IVORY)
            painter.setFont(self._font)
            painter.setPen(felt.BUST)
            drawing.write(painter, bubble.adjusted(side / 5, 0, -side / 5, 0), _FLAGS, text)

    def _fit_words(self, width: float, side: float) -> None:
        """Choose the font and the bubble's size, so that the bubble fits in `width`.

        `side` is the size of the speaker's face, to which the text is scaled.
        """
        room = QRectF(0, 0, width - side * 0.55, side * 0.4)
        self._font = fitted(self.font(), self.text(), room, bold=True)
        words = QFontMetricsF(self._font).boundingRect(room, _FLAGS, self.text())
        height = max(side * 0.62, words.height() + 4)
        self._bubble = QRectF(0, 0, words.width() + side * 0.5, height)
