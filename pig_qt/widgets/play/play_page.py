"""The default screen: the table, the buttons and the turn log."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.models.session import Session
from pig_qt.widgets.kit.card import Card
from pig_qt.widgets.kit.labels import Line
from pig_qt.widgets.kit.speech import announce
from pig_qt.widgets.play.hint import HintView
from pig_qt.widgets.play.move_buttons import MoveButtons
from pig_qt.widgets.stage.scene_view import Table
from pig_qt.widgets.stage.turn_log import TurnLog
from pig_qt.wording import moves as narration


class PlayPage(QWidget):
    review = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._table = Table(session.scene)
        self._prompt = Line(bold=True, name="prompt")
        self._status = Line(0.85, name="status")
        self._log = TurnLog(session.scene)
        self._note = Card("coachNote")
        self._side = QWidget()
        self._columns = QHBoxLayout(self)
        self._columns.addLayout(self._main_column(), 3)
        self._columns.addWidget(self._side, 1)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(self._log, 1)
        side.addStretch()
        side.addWidget(self._note)
        session.presenter.thrown.connect(self._table.tumble)
        session.scene.changed.connect(self._announce)
        session.changed.connect(self._follow)
        self._follow()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            gap = round(self.fontMetrics().height() * 0.8)
            self._columns.setContentsMargins(gap, gap, gap, gap // 3)
            self._columns.setSpacing(gap)
            self._side.setContentsMargins(0, 0, 0, gap - gap // 3)
        return super().event(event)

    def _main_column(self) -> QGridLayout:
        buttons = MoveButtons(self._session)
        buttons.review.connect(self.review)
        self.setFocusProxy(buttons)
        grid = QGridLayout()
        grid.setSpacing(2)
        grid.addWidget(self._table, 0, 0, 1, 3)
        for row, widget in enumerate((HintView(self._session.coach), self._prompt, buttons), 1):
            grid.addWidget(widget, row, 1)
        grid.addWidget(self._status, 4, 0, 1, 3)
        grid.setRowStretch(0, 1)
        for column, share in enumerate((1, 16, 1)):
            grid.setColumnStretch(column, share)
        return grid

    def _announce(self) -> None:
        announce(self, narration.announcement(self._session.scene.record))

    def _follow(self) -> None:
        session, settings = self._session, self._session.settings
        self._table.board.show_chances(session.coach.chances)
        self._note.say(session.coach.note)
        self._status.say(session.status)
        if session.faces.prompt != self._prompt.text():
            announce(self, session.faces.prompt)
        self._prompt.say(session.faces.prompt)
        self._prompt.setVisible(session.scene.record.real_dice)
        self._log.setVisible(settings.turn_log)
        # The coach keeps its place while it is silent, so that a note never moves the buttons.
        self._side.setVisible(settings.turn_log or settings.coach)
