"""Roll and Hold, and what takes their place: real dice, Pause, or a rematch."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pig_qt.game import FACES
from pig_qt.models.seats.computers import Computers
from pig_qt.models.seats.drivers import Seats
from pig_qt.models.seats.person import Person
from pig_qt.models.stage.scene import Scene
from pig_qt.models.study.coach import Coach
from pig_qt.widgets.kit.buttons import BigButton, ButtonRow, FaceButton
from pig_qt.wording import moves
from pig_qt.wording.language import Context

tr = Context("MoveButtons")


class MoveButtons(ButtonRow):
    """The row of large buttons. It holds the focus itself while none of them is enabled."""

    rematch = Signal()
    review = Signal()

    def __init__(
        self, scene: Scene, seats: Seats, person: Person, computers: Computers, coach: Coach
    ) -> None:
        super().__init__()
        self._scene, self._seats, self._coach = scene, seats, coach
        self._person, self._computers = person, computers
        self.setAccessibleName(tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._faces = [FaceButton(face) for face in FACES]
        self._roll = BigButton(tr("Roll"), "rollButton")
        self._hold = BigButton(tr("Hold"), "holdButton")
        self._pause = BigButton(tr("Pause"), "pauseButton")
        self._rematch = BigButton(tr("Rematch"), "tableRematch")
        self._review = BigButton(tr("Was It Luck?"), "tableReview")
        self._rematch.clicked.connect(self.rematch)
        self._review.clicked.connect(self.review)
        self._roll.setToolTip(tr("Roll the dice (R)"))
        self._hold.setToolTip(tr("Bank the turn total (H)"))
        self._roll.clicked.connect(person.roll)
        self._hold.clicked.connect(person.hold)
        self._pause.clicked.connect(self._toggle_pause)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for button in self._faces:
            button.chosen.connect(person.enter)
            layout.addWidget(button, 1)
        for big in (self._roll, self._hold, self._pause, self._rematch, self._review):
            layout.addWidget(big, 3)
        seats.changed.connect(self._follow)
        coach.changed.connect(self._follow)
        seats.game.started.connect(self.setFocus)
        self._follow()

    def _toggle_pause(self) -> None:
        self._computers.pause(not self._computers.paused)

    def _follow(self) -> None:
        record, hint = self._scene.record, self._coach.hint
        person, computers = self._person, self._computers
        for button in (self._roll, *self._faces):
            button.recommend(hint is not None and not hint.hold)
        self._hold.recommend(hint is not None and hint.hold)
        self._hold.setText(moves.hold_label(record))
        self._pause.setText(tr("Go On") if computers.paused else tr("Pause"))
        over, real = record.state.winner is not None, self._seats.dice.by_hand
        waiting = computers.paused and computers.has_turn(record)
        watching = not over and (waiting or not (real or person.seated))
        moving = not over and not watching
        self._arrange(
            {
                self._roll: (moving and not real, person.can_roll),
                **dict.fromkeys(self._faces, (moving and real, person.can_enter)),
                self._hold: (moving, person.can_hold),
                self._pause: (watching, True),
                self._rematch: (over, person.over),
                self._review: (over, person.over),
            }
        )

    def _arrange(self, buttons: dict[QWidget, tuple[bool, bool]]) -> None:
        """Make each button visible and enabled, or not."""
        # `hasFocus` is false in a window that is not active, as behind a dialog that is closing.
        if not all(buttons.get(self.window().focusWidget(), ())):
            self.setFocus()
        for button, (visible, enabled) in buttons.items():
            button.setHidden(not visible)
            button.setEnabled(visible and enabled)
        # A key that is still being pressed after the win must not start a rematch.
        if self.window().focusWidget() is self and self._rematch.isHidden():
            next((button for button in buttons if button.isEnabled()), self).setFocus()
