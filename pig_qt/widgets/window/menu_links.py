"""Connects the menus' moves and switches to the models, and keeps them up to date."""

from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtGui import QAction

from pig_qt.game import Kind
from pig_qt.models.session import Session
from pig_qt.strategy.levels import STAND_IN
from pig_qt.widgets.window.menus import Menus
from pig_qt.wording.names import name_of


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
        menus.roll.triggered.connect(table.keyboard.roll)
        menus.hold.triggered.connect(table.keyboard.hold)
        menus.faces.triggered.connect(self._enter_face)
        menus.hint.triggered.connect(table.keyboard.ask_for_hint)
        menus.undo.triggered.connect(table.keyboard.undo)
        menus.redo.triggered.connect(session.game.redo)
        menus.pause.triggered.connect(table.computers.pause)
        menus.rematch.triggered.connect(session.loader.rematch)
        menus.stand_in.aboutToShow.connect(self._list_people)
        menus.stand_in.triggered.connect(self._stand_in)
        table.seats.changed.connect(self._follow_game)

    def _enter_face(self, action: QAction) -> None:
        self._session.table.keyboard.enter(action.data())

    def _list_people(self) -> None:
        menu = self._menus.stand_in
        menu.clear()
        for seat, player in enumerate(self._session.game.record.players):
            if player.is_person or player.shared:
                action = menu.addAction(name_of(player, widest=14).replace("&", "&&"))
                action.setMenuRole(QAction.MenuRole.NoRole)
                action.setCheckable(True)
                action.setChecked(not player.is_person)
                action.setData(seat)

    def _stand_in(self, action: QAction) -> None:
        self._session.game.stand_in(action.data(), STAND_IN if action.isChecked() else Kind.HUMAN)

    def _follow_settings(self) -> None:
        settings = self._session.settings
        for setting, action in self._menus.switches.items():
            with QSignalBlocker(action):
                action.setChecked(getattr(settings, setting))
        self._menus.recent.menuAction().setEnabled(bool(settings.recent_files))

    def _follow_game(self) -> None:
        menus, game, table = self._menus, self._session.game, self._session.table
        keyboard, shown = table.keyboard, table.scene.record
        enabled = {
            menus.roll: keyboard.can_roll,
            menus.hold: keyboard.can_hold,
            **dict.fromkeys(menus.faces.actions(), keyboard.can_enter),
            menus.hint: keyboard.can_choose,
            menus.undo: keyboard.can_undo,
            menus.redo: game.can_redo,
            menus.pause: table.computers.seated,
            menus.stand_in.menuAction(): game.playing
            and any(p.is_person or p.shared for p in shown.players),
            menus.rematch: shown.state.winner is not None,
            menus.save_as: game.seated,
            menus.review: bool(shown.moves),
        }
        for action, on in enabled.items():
            action.setEnabled(on)
        menus.pause.setChecked(table.computers.paused)
        menus.faces.menuAction().setVisible(table.seats.dice.by_hand)
