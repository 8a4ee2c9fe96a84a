"""Connects the table to the window: its view, the Move menu and the winner dialog."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from pig_qt.game import PLAYERS, Kind
from pig_qt.models.session import Session
from pig_qt.models.wording.names import name_of
from pig_qt.strategy.levels import STAND_IN
from pig_qt.table.play_page import PlayPage
from pig_qt.table.table import Table
from pig_qt.table.winner import WinnerDialog
from pig_qt.ui.key_guard import ENTER, KeyGuard
from pig_qt.window.hooks import Hooks
from pig_qt.window.menus import KeysByPlace, Menus


class TableFlow(QObject):
    """The window creates this when the first game starts."""

    def __init__(
        self,
        window: QWidget,
        session: Session,
        table: Table,
        menus: Menus,
        hooks: Hooks,
        keys: KeysByPlace,
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._menus = window, session, menus
        self._table, self._hooks = table, hooks
        self._covered = False
        self._result_at: int | None = None
        self.page = PlayPage(table, session.settings, session.series, session.people)
        self.page.buttons.rematch.connect(session.loader.rematch)
        self.page.buttons.save_result.connect(
            lambda: self.page.class_board.save_result(session.loader.played_on, session.people)
        )
        # An item view would otherwise use these keys for its own keyboard search.
        for view in self.page.findChildren(QAbstractItemView):
            view.installEventFilter(keys)
        table.timeline.result_due.connect(self._on_result)
        self._connect_menus()
        self._guard_after_dialog = KeyGuard(ENTER, self)
        self._guard_during_win = KeyGuard((*ENTER, Qt.Key.Key_Space), self)
        for guard in (self._guard_after_dialog, self._guard_during_win):
            guard.watch(self.page.buttons)
        self._guard_during_win.watch(self.page.class_board.result)
        self._on_started()
        session.game.started.connect(self._on_started)
        table.scene.beat_changed.connect(self._block_keys_during_win)

    def move_on(self) -> None:
        self._table.timeline.finish()
        self._result_at = None

    def set_covered(self, covered: bool) -> None:
        """While a dialog or a page covers the table, the computers and the winner dialog wait."""
        self._covered = covered
        self._table.computers.wait_for_dialog(covered)
        if not covered:
            self._guard_after_dialog.arm()
            self._show_result_if_due()

    def _connect_menus(self) -> None:
        menus, session, table = self._menus, self._session, self._table
        menus.roll.triggered.connect(table.keyboard.roll)
        menus.hold.triggered.connect(table.keyboard.hold)
        menus.faces.triggered.connect(self._enter_face)
        menus.hand_over.triggered.connect(table.keyboard.hand_over)
        menus.undo.triggered.connect(table.keyboard.undo)
        menus.home.triggered.connect(session.loader.close_game)
        menus.redo.triggered.connect(session.game.redo)
        menus.pause.triggered.connect(table.computers.pause)
        menus.rematch.triggered.connect(session.loader.rematch)
        menus.stand_in.aboutToShow.connect(self._fill_stand_in_menu)
        menus.stand_in.triggered.connect(self._stand_in)
        for seat, key in enumerate(menus.add_seat_keys()):
            key.triggered.connect(partial(table.keyboard.toggle_seat, seat, False))
        table.seats.changed.connect(self._update_menus)

    def _enter_face(self, action: QAction) -> None:
        self._table.keyboard.enter(action.data())

    def _on_started(self) -> None:
        self._guard_during_win.disarm()
        self._guard_after_dialog.arm()

    def _block_keys_during_win(self) -> None:
        table = self._table
        self._guard_during_win.held = table.scene.record.over and not table.timeline.settled

    def _fill_stand_in_menu(self) -> None:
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

    def _update_menus(self) -> None:
        menus, game, table = self._menus, self._session.game, self._table
        keyboard, shown = table.keyboard, table.scene.record
        by_turns = not table.scene.all_at_once
        keyed = len(shown.players) if table.scene.party and len(shown.players) in PLAYERS else 0
        enabled = {
            menus.roll: keyboard.can_roll,
            menus.hold: keyboard.can_hold,
            **dict.fromkeys(menus.faces.actions(), keyboard.can_type),
            **{key: seat < keyed for seat, key in enumerate(menus.seat_keys.actions())},
            menus.hand_over: keyboard.awaited is not None,
            menus.undo: keyboard.can_undo,
            menus.redo: game.can_redo,
            menus.pause: table.computers.seated,
            menus.stand_in.menuAction(): game.playing
            and by_turns
            and any(p.is_person or p.shared for p in shown.players),
            menus.switches["turn_log"]: by_turns,
            menus.rematch: shown.over,
            menus.save_as: game.seated,
            menus.home: game.seated,
        }
        for action, on in enabled.items():
            action.setEnabled(on)
        menus.seat_keys.menuAction().setVisible(keyed > 0)
        for key, player in zip_longest(menus.seat_keys.actions(), shown.players[:keyed]):
            key.setVisible(bool(player and player.is_person))
            key.setText(name_of(player, widest=14).replace("&", "&&") if player else "")
        menus.pause.setChecked(table.computers.paused)
        menus.faces.menuAction().setVisible(table.seats.by_hand)
        menus.hand_over.setVisible(by_turns and any(player.young for player in shown.players))

    def _on_result(self) -> None:
        """Show the result: in the winner dialog, or on the table itself for a class game."""
        if self._table.scene.for_a_class:
            self.page.class_board.result.take_focus()
        else:
            self._result_at = self._session.game.position
            self._show_result_if_due()

    def _show_result_if_due(self) -> None:
        """Open the winner dialog if it has been waiting for another dialog or a page to close."""
        if self._result_at is not None:
            # Wait for the event loop, since another dialog may be about to open.
            QTimer.singleShot(0, self, self._show_winner)

    def _show_winner(self) -> None:
        session, table, menus = self._session, self._table, self._menus
        waits = self._covered or QApplication.activeModalWidget() or not self._window.isVisible()
        if waits or self._result_at != session.game.position:
            return
        self._result_at = None
        saved = None if session.autosave.unsaved else session.autosave.game_id
        dialog = WinnerDialog(table.scene.record, saved, session.series.tally, self._window)
        dialog.rematch.connect(session.loader.rematch)
        dialog.new_game.connect(menus.new_game.trigger)
        self._hooks.winner_opening.emit(dialog)
        if dialog.has_offer:
            # The offer is made only here, so the dialog comes back after a visit to a page.
            dialog.left.connect(self._on_result)
        for action in menus.winner_dialog_actions:
            dialog.answer_to(action.shortcut(), action.trigger)
        self._guard_during_win.watch(dialog)
        self.page.present(dialog)
        table.timeline.rested.connect(dialog.wake)
        if table.timeline.settled:
            dialog.wake()
