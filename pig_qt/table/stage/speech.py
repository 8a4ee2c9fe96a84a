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

    def say(self, remark: Remark | None) -> None:
        self.remark = remark
        self.setText(remark.text if remark else "")
        if remark:
            said = tr("{name}: “{words}”").format(name=name_of(remark.speaker), words=remark.text)
            self.setAccessibleName(said)
            announce(self, said)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.remark is None:
            return
        (speaker, mood, text), side = self.remark, self.height()
        room = QRectF(0, 0, self.width() - side * 1.6, side * 0.4)
        font = fitted(self.font(), text, room, bold=True)
        words = QFontMetricsF(font).boundingRect(room, _FLAGS, text).size()
        bubble = QRectF(0, 0, words.width() + side * 0.5, max(side * 0.62, words.height() + 4))
        face_width = side * 1.05 if self.has_face else 0
        bubble.moveCenter(QPointF((self.width() + face_width) / 2, side * 0.53))
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            face = QRectF(bubble.left() - side * 1.05, 0, side, side)
            tip, shape = QPointF(bubble.center().x(), bubble.top() - side / 16), _UPWARD
            if self.has_face:
                draw_pig(painter, face, mood, character=speaker.kind)
                tip, shape = QPointF(bubble.left() - side / 30, bubble.center().y()), _SIDEWAYS
            drawing.draw_shape(painter, drawing.square(tip, side / 4), shape, felt.IVORY)
            drawing.fill_rounded(painter, bubble, side * 0.28, felt.IVORY)
            painter.setFont(font)
            painter.setPen(felt.BUST)
            drawing.write(painter, bubble.adjusted(side / 5, 0, -side / 5, 0), _FLAGS, text)
