"""Roll and Hold, and what takes their place: real dice, Pause, or a rematch."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pig_qt.game import FACES
from pig_qt.models.session import Session
from pig_qt.widgets.kit.buttons import BigButton, ButtonRow, FaceButton
from pig_qt.wording import moves as narration
from pig_qt.wording.language import tr


class MoveButtons(ButtonRow):
    """Holds the keyboard focus itself while no button is enabled, and then hands it back."""

    review = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._faces = [FaceButton(face) for face in FACES]
        self._roll = BigButton(tr("Roll"), "rollButton")
        self._hold = BigButton(tr("Hold"), "holdButton")
        self._pause = BigButton(tr("Pause"), "pauseButton")
        self._rematch = BigButton(tr("Rematch"), "tableRematch")
        self._review = BigButton(tr("Was It Luck?"), "tableReview")
        self._rematch.clicked.connect(session.series.rematch)
        self._review.clicked.connect(self.review)
        self._roll.setToolTip(tr("Roll the dice (R)"))
        self._hold.setToolTip(tr("Bank the turn total (H)"))
        self._roll.clicked.connect(session.controls.roll)
        self._hold.clicked.connect(session.controls.hold)
        self._pause.clicked.connect(self._toggle_pause)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for button in self._faces:
            button.chosen.connect(session.faces.enter)
            layout.addWidget(button, 1)
        for big in (self._roll, self._hold, self._pause, self._rematch, self._review):
            layout.addWidget(big, 3)
        session.changed.connect(self._follow)
        session.game.started.connect(self.setFocus)
        self._follow()

    def _toggle_pause(self) -> None:
        self._session.computers.pause(not self._session.computers.paused)

    def _follow(self) -> None:
        session, record, hint = self._session, self._session.scene.record, self._session.coach.hint
        controls, computers = session.controls, session.computers
        for button in (self._roll, *self._faces):
            button.recommend(hint is not None and not hint.hold)
        self._hold.recommend(hint is not None and hint.hold)
        self._hold.setText(narration.hold_label(record))
        self._pause.setText(tr("Go On") if computers.paused else tr("Pause"))
        over, real = record.state.winner is not None, record.real_dice
        waiting = computers.paused and not record.mover.is_person
        watching = not over and (waiting or not (real or record.has_person))
        moving = not over and not watching
        self._arrange(
            {
                self._roll: (moving and not real, controls.can_roll),
                **dict.fromkeys(self._faces, (moving and real, session.faces.open)),
                self._hold: (moving, session.can_hold),
                self._pause: (watching, True),
                self._rematch: (over, controls.over),
                self._review: (over, controls.over),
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
