"""One seat in the setup dialog."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from pig_qt.game import Kind, Rules, Variant
from pig_qt.widgets.kit import drawing, fields
from pig_qt.widgets.kit.labels import Line
from pig_qt.wording.language import Context
from pig_qt.wording.names import default_name, kind_title, manner

tr = Context("SeatRow")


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
    changed = Signal()

    def __init__(self, seat: int, name: str, kind: Kind) -> None:
        super().__init__()
        self._seat = seat
        self.name = fields.player_name(f"playerName{seat + 1}", name)
        self.name.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self._kinds = fields.choice(f"playerKind{seat + 1}", {k: kind_title(k) for k in Kind}, kind)
        self._kinds.setAccessibleName(tr("Who plays seat {number}").format(number=seat + 1))
        self._remembered = (name, kind)
        self._kinds.currentIndexChanged.connect(self._on_kind)
        self._manner = Line(align=drawing.RIGHT, name=f"playerManner{seat + 1}")
        self._variant = Rules().dice
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(1)
        layout.addWidget(_Token(seat), 0, 0)
        layout.addWidget(self.name, 0, 1)
        layout.addWidget(self._kinds, 0, 2)
        layout.addWidget(self._manner, 1, 0, 1, 3)
        layout.setColumnStretch(1, 1)

    @property
    def kind(self) -> Kind:
        return Kind(self._kinds.currentData())

    @kind.setter
    def kind(self, kind: Kind) -> None:
        self._kinds.setCurrentIndex(self._kinds.findData(str(kind)))

    def describe_for(self, variant: Variant) -> None:
        self._variant = variant
        self._follow()

    def _on_kind(self) -> None:
        """A name from the last game belongs to whoever played then, not to the seat."""
        name, kind = self._remembered
        if self.name.text() in (name, "") and not self.name.isModified():
            self.name.setText(name if self.kind is kind else "")
        self._follow()
        self.changed.emit()

    def _follow(self) -> None:
        self.name.setPlaceholderText(default_name(self._seat, self.kind))
        self._manner.say(manner(self.kind, self._variant))
        self._manner.setVisible(self.kind is not Kind.HUMAN)
        self._kinds.setAccessibleDescription(self._manner.text())
        for row, kind in enumerate(Kind):
            tip = manner(kind, self._variant)
            self._kinds.setItemData(row, tip, Qt.ItemDataRole.ToolTipRole)
