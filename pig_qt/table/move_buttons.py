"""The row of large buttons: Roll and Hold, and when needed Pause, Rematch or the numbers 1 to 6."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout

from pig_qt.game import FACES
from pig_qt.models.wording.language import Context
from pig_qt.table.adviser import Adviser
from pig_qt.table.computers import Computers
from pig_qt.table.keyboard import Keyboard
from pig_qt.table.scene import Scene
from pig_qt.table.seats import Seats
from pig_qt.ui.buttons import BigButton, ButtonRow, FaceButton

tr = Context("MoveButtons")


class MoveButtons(ButtonRow):
    """The row of large buttons. While all of them are disabled, the row itself keeps the focus.

    The row has no accessible name, because a screen reader would say it at every change of turn.
    """

    can_roll = Signal(bool)
    rematch = Signal()

    def __init__(
        self, scene: Scene, seats: Seats, keyboard: Keyboard, computers: Computers, adviser: Adviser
    ) -> None:
        super().__init__()
        self._scene, self._seats, self._adviser = scene, seats, adviser
        self._keyboard, self._computers = keyboard, computers
        self._behind_result = False
        self._focused_for: object = None
        """The moves, entered dice and hint at the last update.

        The focus is moved only when these change.
        """
        self._entering = False
        self._result_seen_at: int | None = None
        """The game's position when it was opened, or when its winner dialog was closed."""
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._faces = [FaceButton(face) for face in FACES]
        self._roll = BigButton(tr("Roll"), "rollButton", "roll")
        self._hold = BigButton(tr("Hold"), "holdButton", "hold")
        self._pause = BigButton(tr("Pause"), "pauseButton")
        self._rematch = BigButton(tr("Rematch"), "tableRematch", "roll")
        self._after_game: dict[BigButton, QAction] = {}
        self._rematch.clicked.connect(self.rematch)
        self._roll.setToolTip(tr("Roll the dice (R)"))
        self._hold.setToolTip(tr("Hold: add the points you have rolled to your score (H)"))
        self._roll.clicked.connect(keyboard.roll)
        self._hold.clicked.connect(keyboard.hold)
        self._pause.clicked.connect(self._toggle_pause)
        self._row = layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for button in self._faces:
            button.chosen.connect(self._enter)
            layout.addWidget(button, 1)
        for big in (self._roll, self._hold, self._pause, self._rematch):
            layout.addWidget(big, 5)
        seats.changed.connect(self._update_buttons)
        adviser.changed.connect(self._update_buttons)
        seats.game.started.connect(self._focus_new_game)
        self._update_buttons()

    def add_after_game(self, name: str, text: str, action: QAction) -> None:
        """Add a button for the action, shown beside Rematch whenever the action is enabled."""
        button = BigButton(text, name)
        button.clicked.connect(action.trigger)
        action.enabledChanged.connect(self._update_buttons)
        self._after_game[button] = action
        self._row.addWidget(button, 5)
        self.scale_buttons()
        self._update_buttons()

    def give_way(self, to_winner_dialog: bool) -> None:
        """Pass True when the winner dialog opens, to hide buttons such as Rematch.

        Pass False when it closes, to show them again.
        """
        self._behind_result = to_winner_dialog
        self._result_seen_at = self._seats.game.position
        self._update_buttons()

    def take_focus(self) -> None:
        self.setFocus()
        self._update_buttons()

    def _focus_new_game(self) -> None:
        self._result_seen_at = self._seats.game.position
        if self._seats.game.seated:
            self.setFocus()

    def name_rematch(self, text: str) -> None:
        self._rematch.setText(text)

    def sizeHint(self) -> QSize:
        return self._roll.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _enter(self, face: int) -> None:
        self._entering = True
        self._keyboard.enter(face)
        self._entering = False

    def _toggle_pause(self) -> None:
        self._computers.pause(not self._computers.paused)

    def _update_buttons(self) -> None:
        scene, seats = self._scene, self._seats
        hint = self._adviser.hint if self._keyboard.awaited is None else None
        if scene.record is None:
            return
        record, keyboard, computers = scene.record, self._keyboard, self._computers
        for button in (self._roll, *self._faces):
            button.recommend(hint is not None and not hint.hold)
        for button in self._faces:
            # With two dice, the second click is the second die.
            button.takes_double_click = bool(seats.faces)
        self._hold.recommend(hint is not None and hint.hold)
        self._hold.setText(seats.presenter.hold_label)
        staging = scene.staging
        picture = "crown" if staging.hold_wins else "" if staging.hold_loses else "hold"
        self._hold.show_picture(picture)
        self._pause.setText(tr("Resume") if computers.paused else tr("Pause"))
        waiting = computers.paused and computers.has_turn(record)
        watching = not scene.decided and (waiting or not (seats.by_hand or record.has_person))
        moving = not scene.decided and not watching
        over = keyboard.over and not self._behind_result
        self.arrange(
            {
                self._roll: (moving and not seats.by_hand, keyboard.can_roll),
                **dict.fromkeys(self._faces, (moving and seats.by_hand, keyboard.can_enter)),
                self._hold: (moving and seats.presenter.shows_hold, keyboard.can_hold),
                self._pause: (watching, True),
                self._rematch: (over, True),
                **{b: (over and a.isEnabled(), True) for b, a in self._after_game.items()},
            }
        )
        self.can_roll.emit(keyboard.can_roll)
        self._place_focus((record.moves, seats.faces, hint and hint.hold))

    def _place_focus(self, moment: object) -> None:
        """Focus the button that Space should press, unless the user has moved the focus.

        `moment` holds the moves so far, any real dice entered and the hint. If it differs from the
        last call's value, the game has changed.

        The buttons 1 to 6 never get the focus, because Space would then enter a roll by accident.
        Rematch gets the focus only after the user has seen the result, because the user may still
        be pressing the key that won the game.
        """
        focus, new = self.window().focusWidget(), moment != self._focused_for
        self._focused_for = moment
        hinted = new and (self._hold.recommended or self._roll.recommended)
        wins = self._scene.staging.hold_wins
        in_row = focus is not None and self.isAncestorOf(focus)
        if focus is self or hinted or (new and in_row and (wins or not self._entering)):
            usual = [self._hold if wins or self._hold.recommended else self._roll, self._pause]
            if self._result_seen_at == self._seats.game.position:
                usual.append(self._rematch)
            next((button for button in usual if button.isEnabled()), self).setFocus()
