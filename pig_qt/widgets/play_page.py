"""The default screen: the table, the buttons and the turn log."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.models import narration
from pig_qt.models.session import Session
from pig_qt.widgets.move_buttons import MoveButtons
from pig_qt.widgets.speech import announce
from pig_qt.widgets.table import Table
from pig_qt.widgets.turn_log import TurnLog


class PlayPage(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._table = Table(session.scene)
        self._log = TurnLog(session.scene)
        buttons = MoveButtons(session)
        self.setFocusProxy(buttons)
        left = QVBoxLayout()
        left.addWidget(self._table, 1)
        left.addWidget(buttons)
        self._columns = QHBoxLayout(self)
        self._columns.addLayout(left, 3)
        self._columns.addWidget(self._log, 1)
        session.presenter.thrown.connect(self._table.tumble)
        session.scene.changed.connect(self._announce)
        session.settings.changed.connect(self._follow_settings)
        self._follow_settings()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            gap = round(self.fontMetrics().height() * 0.8)
            self._columns.setContentsMargins(gap, gap, gap, gap)
            self._columns.setSpacing(gap)
        return super().event(event)

    def _announce(self) -> None:
        announce(self, narration.announcement(self._session.scene.record))

    def _follow_settings(self) -> None:
        self._log.setVisible(self._session.settings.turn_log)
