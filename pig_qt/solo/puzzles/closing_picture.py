"""The picture that takes the place of the puzzle once a set of puzzles is finished."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from pig_qt.table.moods import Mood
from pig_qt.table.stage.felt import Felt
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.ui import drawing


class ClosingPicture(Felt):
    """Shows the pig alone on the table."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("closingPicture")
        self._mood = Mood.KIND

    def show_mood(self, mood: Mood) -> None:
        self._mood = mood
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        box = QRectF(self.rect())
        side = min(box.width(), box.height()) * 0.9
        with drawing.painting(self) as painter:
            draw_pig(painter, drawing.square(box.center(), side), self._mood)
