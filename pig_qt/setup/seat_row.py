"""One seat in the setup dialog."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QGridLayout, QLabel, QLineEdit, QToolButton, QWidget

from pig_qt.game import TARGETS, Kind, Player, Rules
from pig_qt.game.characters import CHARACTERS
from pig_qt.game.people import new_id
from pig_qt.models.setup import SeatSetup
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import kind_title, manner, shown
from pig_qt.setup.name_completer import NameCompleter
from pig_qt.ui import drawing, fields, portraits
from pig_qt.ui.labels import Line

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
            self._completer = NameCompleter(self._names(), self._field)
            self._field.setCompleter(self._completer)
        return self._completer

    def _on_enter(self) -> None:
        """An open list would keep the key from the dialog, even if nothing in it is chosen."""
        popup = self._completer.popup() if self._completer else None
        if popup and popup.isVisible() and not popup.currentIndex().isValid():
            popup.hide()
            self._enter()


class SeatRow(QWidget):
    changed = Signal()
    move_up = Signal(int)
    """The player in this seat wants the one before it."""
    remove = Signal(int)
    edit = Signal(int)

    def __init__(self, seat: int, seat_setup: SeatSetup) -> None:
        super().__init__()
        number, self._variant = seat + 1, Rules().dice
        self.picture = QToolButton(autoRaise=True)
        self.picture.setObjectName(f"playerPicture{number}")
        self.picture.setIconSize(QSize(1, 1) * round(self.fontMetrics().height() * 1.7))
        self.picture.setToolTip(tr("Picture, colour and help"))
        self.picture.setAccessibleName(
            tr("Picture, colour and help of player {number}").format(number=number)
        )
        self.picture.clicked.connect(lambda: self.edit.emit(seat))
        self.cross = QToolButton(autoRaise=True)
        self.cross.setText("\N{MULTIPLICATION SIGN}")
        self.cross.setObjectName(f"removeSeat{number}")
        self.cross.setToolTip(tr("Take off the table"))
        self.cross.setAccessibleName(tr("Take player {number} off the table").format(number=number))
        self.cross.clicked.connect(lambda: self.remove.emit(seat))
        self.name = fields.player_name(f"playerName{number}", "")
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number))
        self._kinds = fields.choice(
            f"playerKind{number}",
            {k: kind_title(k) for k in (Kind.HUMAN, *CHARACTERS)},
            seat_setup.kind,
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
        self.seat(seat_setup)
        self._kinds.currentIndexChanged.connect(self._on_kind)
        self._head_start.valueChanged.connect(self.changed)
        self.name.textChanged.connect(self.changed)

    @property
    def seat_setup(self) -> SeatSetup:
        return self._given._replace(
            name=self.name.text(),
            kind=self.kind,
            head_start=self._head_start.value(),
            typed=self.name.isModified(),
        )

    @property
    def kind(self) -> Kind:
        return Kind(self._kinds.currentData())

    @kind.setter
    def kind(self, kind: Kind) -> None:
        place = self._kinds.findData(str(kind))
        self._kinds.setCurrentIndex(place if place >= 0 else self._kinds.count() - 1)

    def seat(self, seat_setup: SeatSetup) -> None:
        """In silence. Whoever is typed here gets an id, which mending their name leaves alone."""
        self._given = seat_setup._replace(person=seat_setup.person or new_id())
        with QSignalBlocker(self):
            self.kind = seat_setup.kind
            if self.name.text() != seat_setup.name:
                self.name.setText(seat_setup.name)
                self.name.setCursorPosition(0)
            self.name.setModified(seat_setup.typed)
            self._head_start.setValue(seat_setup.head_start)
        self._describe_kind()

    def show_player(self, player: Player) -> None:
        """Who the seat comes to, with all that is typed."""
        self.picture.setIcon(
            portraits.icon(self.picture.iconSize().width(), portraits.look_of(player))
        )
        self.picture.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if player.is_person else Qt.FocusPolicy.NoFocus
        )
        self.picture.setAttribute(
            Qt.WidgetAttribute.WA_TransparentForMouseEvents, not player.is_person
        )
        self.name.setPlaceholderText(shown(player))

    def adapt(self, rules: Rules, head_starts: bool, solved: bool) -> None:
        """Only a game that can be `solved` has a perfect player."""
        place = self._kinds.findData(str(Kind.PERFECT))
        if solved and place < 0:
            self._kinds.addItem(kind_title(Kind.PERFECT), str(Kind.PERFECT))
            self._explain_kinds()
        elif not solved and place >= 0:
            self.kind = Kind.SHARP if self.kind is Kind.PERFECT else self.kind
            self._kinds.removeItem(self._kinds.findData(str(Kind.PERFECT)))
        if rules.dice != self._variant:
            self._variant = rules.dice
            self._explain_kinds()
            self._describe_kind()
        self._head_start.setMaximum(rules.target - 1)
        for widget in (self._head_start, self._chance):
            widget.setVisible(head_starts)

    def show_chance(self, chance: str) -> None:
        self._chance.setText(chance)
        spoken = tr("Chance to win: {chance}").format(chance=chance)
        self._chance.setToolTip(spoken)
        self._head_start.setAccessibleDescription(spoken)

    def follow_in_tab_order(self, before: QWidget) -> None:
        for earlier, later in pairwise(
            (before, self.name, self._kinds, self._head_start, self.picture, self.up, self.cross)
        ):
            self.setTabOrder(earlier, later)

    def _lay_out(self) -> None:
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(1)
        widgets = (
            self.picture,
            self.name,
            self._kinds,
            self._head_start,
            self._chance,
            self.up,
            self.cross,
        )
        for column, widget in enumerate(widgets):
            layout.addWidget(widget, 0, column)
        layout.addWidget(self._manner, 1, 0, 1, len(widgets))
        layout.setColumnStretch(1, 1)

    def _on_kind(self) -> None:
        """A name from the last game belongs to whoever played then, not to the seat."""
        name, kind = self._given.name, self._given.kind
        if self.name.text() in (name, "") and not self.name.isModified():
            self.name.setText(name if self.kind is kind else "")
        self._describe_kind()
        self.changed.emit()

    def _describe_kind(self) -> None:
        self._manner.say(manner(self.kind, self._variant))
        self._manner.setVisible(self.kind is not Kind.HUMAN)
        self._kinds.setAccessibleDescription(self._manner.text())

    def _explain_kinds(self) -> None:
        for row, kind in enumerate((Kind.HUMAN, *CHARACTERS)):
            tip = manner(kind, self._variant)
            self._kinds.setItemData(row, tip, Qt.ItemDataRole.ToolTipRole)
