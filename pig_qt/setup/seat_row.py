"""One player's row in New Game, with their picture, name and head start."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QHBoxLayout, QLabel, QLineEdit, QToolButton, QWidget

from pig_qt.game import TARGETS, Kind, Player, Rules
from pig_qt.game.characters import CHARACTERS
from pig_qt.game.people import new_id
from pig_qt.models.setup import SeatSetup
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import kind_title, manner, shown
from pig_qt.setup.name_completer import NameCompleter
from pig_qt.ui import drawing, fields, portraits

tr = Context("SeatRow")


class KnownNames(QObject):
    """Suggests saved players' names while a name is typed.

    In an empty field, a click or the Down key shows the suggestions.
    """

    def __init__(
        self, field: QLineEdit, names: Callable[[], Sequence[str]], enter: Callable[[], None]
    ) -> None:
        """`names` is called when the list is first needed. `enter` is called for the Enter key."""
        super().__init__(field)
        self._field, self._names, self._enter = field, names, enter
        self._completer: QCompleter | None = None
        field.installEventFilter(self)
        field.returnPressed.connect(self._on_enter)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        key = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if key or event.type() == QEvent.Type.MouseButtonRelease:
            completer = self._make_completer()
            asking = not isinstance(event, QKeyEvent) or event.key() == Qt.Key.Key_Down
            if asking and not self._field.text():
                completer.setCompletionPrefix("")
                completer.complete()
        return False

    def _make_completer(self) -> QCompleter:
        if self._completer is None:
            self._completer = NameCompleter(self._names(), self._field)
            self._field.setCompleter(self._completer)
        return self._completer

    def _on_enter(self) -> None:
        """Call `enter` if the suggestions are open but none is selected.

        Otherwise the list of suggestions would swallow the Enter key.
        """
        popup = self._completer.popup() if self._completer else None
        if popup and popup.isVisible() and not popup.currentIndex().isValid():
            popup.hide()
            self._enter()


class SeatRow(QWidget):
    """The row that edits one player's `SeatSetup`. The number in its signals is the row's index."""

    changed = Signal()
    move_up = Signal(int)
    remove = Signal(int)
    edit = Signal(int)

    def __init__(self, seat: int, seat_setup: SeatSetup) -> None:
        super().__init__()
        self._seat, self._dice = seat, Rules().dice
        self.edited = False
        """Whether the name has been changed since the seat was last filled."""
        self._make_fields(seat + 1)
        self._make_buttons(seat + 1)
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._picture.setObjectName(f"playerPicture{seat + 1}")
        self._lay_out()
        self._describe_kinds()
        self.fill(seat_setup)
        self._kinds.currentIndexChanged.connect(self._on_kind)
        self._head_start.valueChanged.connect(self.changed)
        self.name.textChanged.connect(self._on_name)

    @property
    def seat_setup(self) -> SeatSetup:
        return self._given._replace(
            name=self.name.text(),
            kind=self.kind,
            head_start=self._head_start.value(),
            typed=self.name.isModified(),
            held=self._given.held and self.kind is Kind.HUMAN,
        )

    @property
    def kind(self) -> Kind:
        return Kind(self._kinds.currentData())

    @kind.setter
    def kind(self, kind: Kind) -> None:
        place = self._kinds.findData(str(kind))
        self._kinds.setCurrentIndex(place if place >= 0 else self._kinds.count() - 1)

    def fill(self, seat_setup: SeatSetup) -> None:
        """Fill the row from `seat_setup`, without emitting `changed`.

        A blank row gets a player id at once, so that the id does not change while a name is typed.
        """
        self._given = seat_setup._replace(person=seat_setup.person or new_id())
        with QSignalBlocker(self):
            self.kind = seat_setup.kind
            if self.name.text() != seat_setup.name:
                self.name.setText(seat_setup.name)
                self.name.setCursorPosition(0)
            self.name.setModified(seat_setup.typed)
            self._head_start.setValue(seat_setup.head_start)
        self.edited = seat_setup.typed
        self._show_holder()

    def set_holder(self, person: int | None) -> None:
        """Mark this row as belonging to `person`, who plays on a phone. None clears the mark."""
        if person and not self._given.held:
            self.edited = False
        self._given = self._given._replace(held=bool(person), person=person or self._given.person)
        self._show_holder()

    def show_player(self, player: Player, can_move: bool, can_remove: bool) -> None:
        """Show the player's picture, and their default name as the name field's placeholder."""
        side = round(self.fontMetrics().height() * 1.6)
        self._picture.setPixmap(portraits.icon(side, portraits.look_of(player)).pixmap(side))
        self._edit_button.setVisible(player.is_person and not self.seat_setup.is_free)
        self.name.setPlaceholderText(shown(player))
        self.up_button.setVisible(can_move)
        self.remove_button.setVisible(can_remove)

    def show_rules(self, rules: Rules, head_starts: bool, in_turns: bool) -> None:
        """Update the row's head start field and its list of computer opponents to suit `rules`.

        The field is shown only if `head_starts` is true. The perfect opponent is listed only if
        `in_turns` is true, because the solver handles only games that are played in turns.
        """
        place = self._kinds.findData(str(Kind.PERFECT))
        if in_turns and place < 0:
            self._kinds.addItem(kind_title(Kind.PERFECT), str(Kind.PERFECT))
            self._describe_kinds()
        elif not in_turns and place >= 0:
            self.kind = Kind.SHARP if self.kind is Kind.PERFECT else self.kind
            self._kinds.removeItem(self._kinds.findData(str(Kind.PERFECT)))
        if rules.dice != self._dice:
            self._dice = rules.dice
            self._describe_kinds()
        self._head_start.setMaximum(rules.target - 1)
        self._head_start.setVisible(head_starts)

    def follow_in_tab_order(self, before: QWidget) -> None:
        buttons = self._edit_button, self.up_button, self.remove_button
        for pair in pairwise((before, self.name, self._kinds, self._head_start, *buttons)):
            self.setTabOrder(*pair)

    def _make_fields(self, number: int) -> None:
        self.name = fields.player_name(f"playerName{number}", "")
        self.name.setAccessibleName(tr("Name of player {number}").format(number=number))
        self.name.setMinimumWidth(self.fontMetrics().height() * 7)
        kinds = {str(kind): kind_title(kind) for kind in (Kind.HUMAN, *CHARACTERS)}
        self._kinds = fields.choice(f"playerKind{number}", kinds, Kind.HUMAN)
        fields.name_choice(
            self._kinds, tr("Player {number}: person or computer").format(number=number)
        )
        self._head_start = fields.number(f"headStart{number}", range(TARGETS[-1]), 0)
        self._head_start.setPrefix("+")
        self._head_start.setToolTip(tr("Head start"))
        self._head_start.setAccessibleName(
            tr("Head start of player {number}").format(number=number)
        )

    def _make_buttons(self, number: int) -> None:
        def button(name: str, tip: str, spoken: str, signal: SignalInstance) -> QToolButton:
            made = QToolButton(autoRaise=True)
            made.setObjectName(f"{name}{number}")
            made.setToolTip(tip)
            made.setAccessibleName(spoken.format(number=number))
            made.clicked.connect(lambda: signal.emit(self._seat))
            return made

        spoken = tr("Edit player {number}")
        tip = tr("Change this player’s picture or hints, or mark them as a young player")
        self._edit_button = button("editPlayer", tip, spoken, self.edit)
        self._edit_button.setText(tr("Edit…"))
        self._edit_button.setAutoRaise(False)
        spoken = tr("Move player {number} up")
        self.up_button = button("moveUp", tr("Move up in the playing order"), spoken, self.move_up)
        self.up_button.setText("\N{UPWARDS ARROW}")
        spoken = tr("Remove player {number} from this game")
        self.remove_button = button("removeSeat", tr("Remove from this game"), spoken, self.remove)
        self.remove_button.setText("\N{MULTIPLICATION SIGN}")
        for each in (self.up_button, self.remove_button):
            each.setFont(drawing.sized(self.font(), 1.5))
            each.setFixedSize(QSize(2, 2) * self.fontMetrics().height())
        for each in (self._edit_button, self.up_button, self.remove_button):
            # The fields of all the rows line up, whichever of these buttons are hidden.
            policy = each.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            each.setSizePolicy(policy)

    def _lay_out(self) -> None:
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._picture)
        layout.addWidget(self.name, 1)
        buttons = self._edit_button, self.up_button, self.remove_button
        for widget in (self._kinds, self._head_start, *buttons):
            layout.addWidget(widget)

    def _show_holder(self) -> None:
        text = tr("On a phone") if self._given.held else kind_title(Kind.HUMAN)
        self._kinds.setItemText(self._kinds.findData(str(Kind.HUMAN)), text)

    def _on_name(self) -> None:
        self.edited = True
        self.changed.emit()

    def _on_kind(self) -> None:
        """Update the row after the user picks another kind of player, such as a computer.

        If the name was filled in automatically, it is cleared, because it belongs to the row's
        previous player.
        """
        name, kind = self._given.name, self._given.kind
        if self.name.text() in (name, "") and not self.name.isModified():
            self.name.setText(name if self.kind is kind else "")
        self._describe_chosen_kind()
        self.changed.emit()

    def _describe_chosen_kind(self) -> None:
        self._kinds.setToolTip(text := manner(self.kind, self._dice))
        self._kinds.setAccessibleDescription(text)

    def _describe_kinds(self) -> None:
        for row, kind in enumerate((Kind.HUMAN, *CHARACTERS)):
            self._kinds.setItemData(row, manner(kind, self._dice), Qt.ItemDataRole.ToolTipRole)
        self._describe_chosen_kind()
