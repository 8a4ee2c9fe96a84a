"""Connects the game screen to the window's Move menu, and opens the winner dialog."""

from itertools import zip_longest

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from pig_qt.game import Kind
from pig_qt.models.session import Session
from pig_qt.models.wording.names import name_of
from pig_qt.strategy.levels import STAND_IN
from pig_qt.table.board import Board
from pig_qt.table.play_page import PlayPage
from pig_qt.table.table import Table
from pig_qt.table.winner import WinnerDialog
from pig_qt.ui.key_guard import ENTER, KeyGuard
from pig_qt.window.hooks import Hooks
from pig_qt.window.menus import KeysByPlace, Menus


class TableFlow(QObject):
    """Connects the game screen to the window. It is created when the first game starts."""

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
        self._table, self._hooks, self._keys = table, hooks, keys
        self._covered = False
        self._result_at: int | None = None
        self.page = PlayPage(table, session.settings, session.series)
        self.page.buttons.rematch.connect(session.loader.rematch)
        self.page.board_added.connect(self._watch_board)
        table.timeline.result_due.connect(self._on_result)
        self._connect_menus()
        self._guard_after_dialog = KeyGuard(ENTER, self)
        self._guard_during_win = KeyGuard((*ENTER, Qt.Key.Key_Space), self)
        for guard in (self._guard_after_dialog, self._guard_during_win):
            guard.watch(self.page.buttons)
        self.page.show_game()
        self._on_started()
        session.game.started.connect(self._on_started)
        table.scene.beat_changed.connect(self._block_keys_during_win)

    def move_on(self) -> None:
        self._table.timeline.finish()
        self._result_at = None

    def set_covered(self, covered: bool) -> None:
        """Set whether a dialog or a page covers the game.

        While the game is covered, the winner dialog does not open. The computer players also wait,
        unless somebody is playing on a phone.
        """
        self._covered = covered
        self._table.computers.wait_for_dialog(covered)
        if not covered:
            self._guard_after_dialog.arm()
            self._show_result_if_due()

    def _watch_board(self, board: Board) -> None:
        for widget in board.widgets:
            # An item view would otherwise use these keys for its own keyboard search.
            for view in (widget, *widget.findChildren(QAbstractItemView)):
                if isinstance(view, QAbstractItemView):
                    view.installEventFilter(self._keys)
        for guard in (self._guard_after_dialog, self._guard_during_win):
            # The board may have added buttons to the row.
            guard.watch(self.page.buttons)
        if board.under_stage:
            self._guard_during_win.watch(board.under_stage)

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
            key.triggered.connect(lambda _, seat=seat: table.keyboard.press_seat_key(seat))
        table.seats.changed.connect(self._update_menus)

    def _enter_face(self, action: QAction) -> None:
        self._table.keyboard.enter(action.data())

    def _on_started(self) -> None:
        self._guard_during_win.disarm()
        self._guard_after_dialog.arm()

    def _block_keys_during_win(self) -> None:
        table = self._table
        self._guard_during_win.held = table.scene.over and not table.timeline.settled

    def _fill_stand_in_menu(self) -> None:
        menu = self._menus.stand_in
        menu.clear()
        for seat, player in enumerate(self._session.game.players):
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
        keyboard, presenter = table.keyboard, table.presenter
        players = table.scene.record.players if table.scene.record else ()
        keyed = presenter.keyed_seats if presenter else 0
        enabled = {
            menus.roll: keyboard.can_roll,
            menus.hold: keyboard.can_hold,
            **dict.fromkeys(menus.faces.actions(), keyboard.can_type),
            **{key: seat < keyed for seat, key in enumerate(menus.seat_keys.actions())},
            menus.hand_over: keyboard.awaited is not None,
            menus.undo: keyboard.can_undo,
            menus.redo: game.can_redo,
            menus.pause: table.computers.seated,
            menus.stand_in.menuAction(): presenter is not None
            and presenter.allows_stand_ins
            and any(p.is_person or p.shared for p in players),
            menus.switches["turn_log"]: presenter is None or presenter.board.turn_log is not None,
            menus.rematch: table.scene.over,
            menus.save_as: game.seated,
            menus.home: game.seated,
        }
        for action, on in enabled.items():
            action.setEnabled(on)
        menus.seat_keys.menuAction().setVisible(keyed > 0)
        for key, player in zip_longest(menus.seat_keys.actions(), players[:keyed]):
            key.setVisible(bool(player and player.is_person))
            key.setText(name_of(player, widest=14).replace("&", "&&") if player else "")
        menus.pause.setChecked(table.computers.paused)
        menus.faces.menuAction().setVisible(table.seats.by_hand)
        menus.hand_over.setVisible(presenter is not None and presenter.hands_over)

    def _on_result(self) -> None:
        """Open the winner dialog, or focus the result on the page if the game has no dialog."""
        presenter = self._table.presenter
        if presenter and not presenter.has_winner_dialog:
            presenter.board.focus_result()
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
        if waits or table.presenter is None or self._result_at != session.game.position:
            return
        self._result_at = None
        saved = None if session.autosave.unsaved else session.autosave.game_id
        tally = session.series.tally
        result = table.presenter.result(tally)
        dialog = WinnerDialog(session.game.current, saved, result, tally, self._window)
        dialog.rematch.connect(session.loader.rematch)
        dialog.new_game.connect(menus.new_game.trigger)
        self._hooks.winner_opening.emit(dialog)
        if dialog.has_offer:
            # The offer is made only here, so the dialog comes back after a visit to a page.
            dialog.left.connect(self._on_result)
        for action in menus.winner_dialog_actions:
            dialog.answer_to(action.shortcut(), action.trigger)
        self._guard_during_win.watch(dialog)
        # Rematch gets the focus when the dialog closes, and a late key must not press it.
        dialog.finished.connect(self._guard_during_win.arm)
        self.page.present(dialog)
        table.timeline.rested.connect(dialog.wake)
        if table.timeline.settled:
            dialog.wake()
