"""One seat in the setup dialog."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLabel, QLineEdit, QToolButton, QWidget

from pig_qt.game import TARGETS, Kind, Rules
from pig_qt.widgets.common import drawing, fields
from pig_qt.widgets.common.labels import Line
from pig_qt.wording.language import Context
from pig_qt.wording.names import default_name, kind_title, manner, shown

tr = Context("SeatRow")


class KnownNames(QObject):
    """They drop down while a name is typed, and on a click or the Down key in an empty field."""

    def __init__(
        self, field: QLineEdit, names: Callable[[], Sequence[str]], enter: Callable[[], None]
    ) -> None:
        """`names` is asked only when they are wanted. `enter` is what the Enter key does."""
        super().__init__(field)
        self._field, self._names, self._enter = field, names, enter
        self._completer: QCompleter | None = None
        field.installEventFilter(self)
        field.returnPressed.connect(self._on_enter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if key or event.type() == QEvent.Type.MouseButtonRelease:
            completer = self._made()
            asking = not isinstance(event, QKeyEvent) or event.key() == Qt.Key.Key_Down
            if asking and not self._field.text():
                completer.setCompletionPrefix("")
                completer.complete()
        return False

    def _made(self) -> QCompleter:
        if self._completer is None:
            self._completer = QCompleter(list(self._names()), self._field)
            self._completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            self._field.setCompleter(self._completer)
        return self._completer

    def _on_enter(self) -> None:
        """An open list would keep the key from the dialog, even if nothing in it is chosen."""
        popup = self._completer.popup() if self._completer else None
        if popup and popup.isVisible() and not popup.currentIndex().isValid():
            popup.hide()
            self._enter()


class Sitter(NamedTuple):
    """All that moves with a player to another seat."""

    name: str
    kind: Kind
    colour: int
    head_start: int
    typed: bool = False
    """Whether the name was typed just now, and is not from the last game."""


class _Token(QWidget):
    colour = 0

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            box = drawing.square(QRectF(self.rect()).center(), self.width() * 0.8)
            drawing.draw_token(painter, box, self.colour, self.palette())


class SeatRow(QWidget):
    changed = Signal()
    move_up = Signal(int)
    """The player in this seat wants the one before it."""

    def __init__(self, seat: int, sitter: Sitter) -> None:
        super().__init__()
        number, self._variant = seat + 1, Rules().dice
        self._token = _Token()
        self.name = fields.player_name(f"playerName{number}", "")
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number))
        self._kinds = fields.choice(
            f"playerKind{number}", {k: kind_title(k) for k in Kind}, sitter.kind
        )
        self._kinds.setAccessibleName(tr("Who plays seat {number}").format(number=number))
        self._head_start = fields.number(f"headStart{number}", range(TARGETS[-1]), 0)
        self._head_start.setPrefix("+")
        self._head_start.setToolTip(tr("Head start"))
        self._head_start.setAccessibleName(
            tr("Head start of player {number}").format(number=number)
        )
        self._chance = QLabel(alignment=drawing.RIGHT)
        self._chance.setObjectName(f"openingChance{number}")
        self._chance.setMinimumWidth(round(self.fontMetrics().height() * 2.6))
        self.name.setMinimumWidth(self.fontMetrics().height() * 8)
        self.up = QToolButton(autoRaise=True, arrowType=Qt.ArrowType.UpArrow)
        self.up.setObjectName(f"moveUp{number}")
        self.up.setToolTip(tr("Play earlier"))
        self.up.setAccessibleName(tr("Move player {number} up").format(number=number))
        self.up.setEnabled(seat > 0)
        self.up.clicked.connect(lambda: self.move_up.emit(seat))
        self._manner = Line(align=drawing.RIGHT, name=f"playerManner{number}")
        self._lay_out()
        self._explain_kinds()
        self.seat(sitter)
        self._kinds.currentIndexChanged.connect(self._on_kind)
        self._head_start.valueChanged.connect(self.changed)

    @property
    def sitter(self) -> Sitter:
        return Sitter(
            self.name.text(),
            self.kind,
            self._token.colour,
            self._head_start.value(),
            self.name.isModified(),
        )

    @property
    def kind(self) -> Kind:
        return Kind(self._kinds.currentData())

    @kind.setter
    def kind(self, kind: Kind) -> None:
        self._kinds.setCurrentIndex(self._kinds.findData(str(kind)))

    def seat(self, sitter: Sitter) -> None:
        self._remembered = (sitter.name, sitter.kind)
        self._token.colour, self.kind = sitter.colour, sitter.kind
        self.name.setText(sitter.name)
        self.name.setModified(sitter.typed)
        self._head_start.setValue(sitter.head_start)
        self._token.update()
        self._follow()

    def adapt(self, rules: Rules, head_starts: bool) -> None:
        if rules.dice is not self._variant:
            self._variant = rules.dice
            self._explain_kinds()
            self._follow()
        self._head_start.setMaximum(rules.target - 1)
        for widget in (self._head_start, self._chance):
            widget.setVisible(head_starts)

    def show_chance(self, chance: str) -> None:
        self._chance.setText(chance)
        spoken = tr("Chance to win: {chance}").format(chance=chance)
        self._chance.setToolTip(spoken)
        self._head_start.setAccessibleDescription(spoken)

    def follow_in_tab_order(self, before: QWidget) -> None:
        for earlier, later in pairwise((before, self.name, self._kinds, self._head_start, self.up)):
            self.setTabOrder(earlier, later)

    def _lay_out(self) -> None:
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(1)
        widgets = (self._token, self.name, self._kinds, self._head_start, self._chance, self.up)
        for column, widget in enumerate(widgets):
            layout.addWidget(widget, 0, column)
        layout.addWidget(self._manner, 1, 0, 1, len(widgets))
        layout.setColumnStretch(1, 1)

    def _on_kind(self) -> None:
        """A name from the last game belongs to whoever played then, not to the seat."""
        name, kind = self._remembered
        if self.name.text() in (name, "") and not self.name.isModified():
            self.name.setText(name if self.kind is kind else "")
        self._follow()
        self.changed.emit()

    def _follow(self) -> None:
        self.name.setPlaceholderText(shown(default_name(self._token.colour, self.kind)))
        self._manner.say(manner(self.kind, self._variant))
        self._manner.setVisible(self.kind is not Kind.HUMAN)
        self._kinds.setAccessibleDescription(self._manner.text())

    def _explain_kinds(self) -> None:
        for row, kind in enumerate(Kind):
            tip = manner(kind, self._variant)
            self._kinds.setItemData(row, tip, Qt.ItemDataRole.ToolTipRole)
