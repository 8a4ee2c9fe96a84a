"""Roll and Hold."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from pig_qt.models import narration
from pig_qt.models.language import tr
from pig_qt.models.session import Session
from pig_qt.widgets.buttons import BigButton, ButtonRow


class MoveButtons(ButtonRow):
    """Holds the keyboard focus itself while no button is enabled, and then hands it back."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(tr("Moves"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._roll = BigButton(tr("Roll"), "rollButton")
        self._hold = BigButton(tr("Hold"), "holdButton")
        self._roll.setToolTip(tr("Roll the dice (R)"))
        self._hold.setToolTip(tr("Bank the turn total (H)"))
        self._roll.clicked.connect(session.controls.roll)
        self._hold.clicked.connect(session.controls.hold)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addStretch(1)
        layout.addWidget(self._roll, 8)
        layout.addWidget(self._hold, 8)
        layout.addStretch(1)
        session.controls.changed.connect(self._follow)
        session.game.started.connect(self.setFocus)
        self._follow()

    def _follow(self) -> None:
        controls = self._session.controls
        self._hold.setText(narration.hold_label(self._session.scene.record))
        self._enable({self._roll: controls.can_roll, self._hold: controls.can_hold})

    def _enable(self, wanted: dict[QWidget, bool]) -> None:
        # `hasFocus` is false in a window that is not active, as behind a dialog that is closing.
        if not wanted.get(self.window().focusWidget(), True):
            self.setFocus()
        for button, enabled in wanted.items():
            button.setEnabled(enabled)
        if self.window().focusWidget() is self:
            next((button for button in wanted if button.isEnabled()), self).setFocus()
