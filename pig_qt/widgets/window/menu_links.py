"""Connects the menus' moves and switches to the models, and keeps them up to date."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtGui import QAction

from pig_qt.models.session import Session
from pig_qt.widgets.window.menus import Menus


class MenuLinks(QObject):
    def __init__(self, menus: Menus, session: Session) -> None:
        super().__init__(menus)
        self._menus, self._session = menus, session
        for setting, action in menus.switches.items():
            action.toggled.connect(partial(setattr, session.settings, setting))
        session.settings.changed.connect(self._follow_settings)
        self._follow_settings()
        for action in menus.needing_a_game:
            action.setEnabled(False)
        menus.faces.menuAction().setVisible(False)

    def link_table(self) -> None:
        """Once, when the first game starts."""
        menus, session, table = self._menus, self._session, self._session.table
        menus.roll.triggered.connect(table.person.roll)
        menus.hold.triggered.connect(table.person.hold)
        menus.faces.triggered.connect(self._enter_face)
        menus.hint.triggered.connect(table.person.ask_for_hint)
        menus.undo.triggered.connect(table.person.undo)
        menus.redo.triggered.connect(session.game.redo)
        menus.pause.triggered.connect(table.computers.pause)
        menus.rematch.triggered.connect(session.arrivals.rematch)
        table.seats.changed.connect(self._follow_game)

    def _enter_face(self, action: QAction) -> None:
        self._session.table.person.enter(action.data())

    def _follow_settings(self) -> None:
        settings = self._session.settings
        for setting, action in self._menus.switches.items():
            with QSignalBlocker(action):
                action.setChecked(getattr(settings, setting))
        self._menus.recent.menuAction().setEnabled(bool(settings.recent_files))

    def _follow_game(self) -> None:
        menus, game, table = self._menus, self._session.game, self._session.table
        person, shown = table.person, table.scene.record
        enabled = {
            menus.roll: person.can_roll,
            menus.hold: person.can_hold,
            **dict.fromkeys(menus.faces.actions(), person.can_enter),
            menus.hint: person.can_choose,
            menus.undo: person.can_undo,
            menus.redo: game.can_redo,
            menus.pause: table.computers.seated,
            menus.rematch: shown.state.winner is not None,
            menus.save_as: game.seated,
            menus.review: bool(shown.moves),
        }
        for action, on in enabled.items():
            action.setEnabled(on)
        menus.pause.setChecked(table.computers.paused)
        menus.faces.menuAction().setVisible(table.seats.dice.by_hand)
