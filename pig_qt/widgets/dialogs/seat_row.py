"""One seat in the setup dialog."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent, QValidator
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QWidget

from pig_qt.game import MAX_NAME, Kind
from pig_qt.models.language import tr
from pig_qt.models.names import default_name, kind_name
from pig_qt.widgets import drawing


class _NameLimit(QValidator):
    """Counts characters. `setMaxLength` counts an emoji twice, and can cut one in half."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text[:MAX_NAME], position


class _Token(QWidget):
    def __init__(self, colour: int) -> None:
        super().__init__()
        self._colour = colour

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            box = drawing.square(QRectF(self.rect()).center(), self.width() * 0.8)
            drawing.draw_token(painter, box, self._colour, self.palette())


class SeatRow(QWidget):
    def __init__(self, seat: int, name: str, kind: Kind) -> None:
        super().__init__()
        self._seat = seat
        self.name = QLineEdit(name)
        self.name.setObjectName(f"playerName{seat + 1}")
        self.name.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self.name.setValidator(_NameLimit(self))
        self.kinds = QComboBox()
        self.kinds.setObjectName(f"playerKind{seat + 1}")
        self.kinds.setAccessibleName(tr("Who plays seat {number}").format(number=seat + 1))
        for each in Kind:
            computer = tr("Computer: {level}").format(level=kind_name(each))
            self.kinds.addItem(kind_name(each) if each is Kind.HUMAN else computer, each.value)
        self.kinds.setCurrentIndex(self.kinds.findData(kind.value))
        self.kinds.currentIndexChanged.connect(self._follow)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(_Token(seat))
        layout.addWidget(self.name, 1)
        layout.addWidget(self.kinds)
        self._follow()

    @property
    def kind(self) -> Kind:
        return Kind(self.kinds.currentData())

    def _follow(self) -> None:
        self.name.setPlaceholderText(default_name(self._seat, self.kind))
