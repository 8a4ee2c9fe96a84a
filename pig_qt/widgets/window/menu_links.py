"""Connects the menus' moves and switches to the models, and keeps them up to date."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from pig_qt.models.session import Session
from pig_qt.widgets.window.menus import Menus

_SWITCHES = ("turn_log", "win_chances", "coach", "sound")
"""Each is the name of an action and of a setting."""


class MenuLinks(QObject):
    def __init__(self, menus: Menus, session: Session) -> None:
        super().__init__(menus)
        self._menus, self._session = menus, session
        menus.roll.triggered.connect(session.controls.roll)
        menus.hold.triggered.connect(session.controls.hold)
        menus.faces.triggered.connect(self._enter_face)
        menus.hint.triggered.connect(session.coach.ask_for_hint)
        menus.undo.triggered.connect(session.undo)
        menus.redo.triggered.connect(session.game.redo)
        menus.pause.triggered.connect(session.computers.pause)
        menus.rematch.triggered.connect(session.series.rematch)
        for name in _SWITCHES:
            getattr(menus, name).setChecked(getattr(session.settings, name))
            getattr(menus, name).toggled.connect(self._store_switches)
        session.changed.connect(self._follow)
        self._follow()

    def _enter_face(self, action: QAction) -> None:
        self._session.faces.enter(action.data())

    def _store_switches(self) -> None:
        for name in _SWITCHES:
            setattr(self._session.settings, name, getattr(self._menus, name).isChecked())

    def _follow(self) -> None:
        menus, session, shown = self._menus, self._session, self._session.scene.record
        enabled = {
            menus.roll: session.controls.can_roll,
            menus.hold: session.can_hold,
            **dict.fromkeys(menus.faces.actions(), session.faces.open),
            menus.hint: session.controls.can_choose,
            menus.undo: session.can_undo,
            menus.redo: session.game.can_redo,
            menus.pause: session.computers.seated,
            menus.rematch: shown.state.winner is not None,
            menus.save_as: session.game.seated,
            menus.review: bool(shown.moves),
            menus.recent.menuAction(): bool(session.settings.recent_files),
        }
        for action, on in enabled.items():
            action.setEnabled(on)
        menus.pause.setChecked(session.computers.paused)
        menus.faces.menuAction().setVisible(shown.real_dice)
