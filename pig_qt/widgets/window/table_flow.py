"""The table in the window: its page, the Move menu that works it, and the winner dialog."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from pig_qt.game import PLAYERS, Kind
from pig_qt.game.ways import in_turns
from pig_qt.models.records.achievements import RankNews, broken_bests, climb_in, missed_trophy
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.strategy.levels import STAND_IN
from pig_qt.widgets.common.key_guard import ENTER, KeyGuard
from pig_qt.widgets.table.play_page import PlayPage
from pig_qt.widgets.table.winner import WinnerDialog
from pig_qt.widgets.window.help_question import before_help
from pig_qt.widgets.window.menus import KeysByPlace, Menus
from pig_qt.wording import ladder
from pig_qt.wording.names import name_of


class TableFlow(QObject):
    """It is made when the first game starts."""

    def __init__(self, window: QWidget, session: Session, menus: Menus, keys: KeysByPlace) -> None:
        super().__init__(window)
        self._window, self._session, self._menus = window, session, menus
        self._result_at: int | None = None
        self.page = PlayPage(session.table, session.settings, session.series, session.people)
        self.page.buttons.rematch.connect(session.loader.rematch)
        self.page.buttons.save_result.connect(
            lambda: self.page.class_board.save_result(session.loader.played_on, session.people)
        )
        self.page.buttons.review.connect(menus.review.trigger)
        # A list takes each letter for its own search.
        for view in self.page.findChildren(QAbstractItemView):
            view.installEventFilter(keys)
        session.table.timeline.result_due.connect(self._on_result)
        self._link_menus()
        self._after_dialog = KeyGuard(ENTER, self)
        self._through_win = KeyGuard((*ENTER, Qt.Key.Key_Space), self)
        for guard in (self._after_dialog, self._through_win):
            guard.watch(self.page.buttons)
        self._through_win.watch(self.page.class_board.result)
        self._on_started()
        session.game.started.connect(self._on_started)
        session.table.scene.beat_changed.connect(self._guard_the_win)
        session.table.keyboard.hint_wanted.connect(self._give_hint)

    def move_on(self) -> None:
        self._session.table.timeline.finish()
        self._result_at = None

    def on_dialog(self, in_front: bool) -> None:
        self._session.table.computers.wait_for_dialog(in_front)
        if not in_front:
            self._after_dialog.arm()
            self._show_result_if_due()

    def _link_menus(self) -> None:
        menus, session, table = self._menus, self._session, self._session.table
        menus.roll.triggered.connect(table.keyboard.roll)
        menus.hold.triggered.connect(table.keyboard.hold)
        menus.faces.triggered.connect(self._enter_face)
        menus.hand_over.triggered.connect(table.keyboard.hand_over)
        menus.hint.triggered.connect(table.keyboard.ask_for_hint)
        menus.undo.triggered.connect(table.keyboard.undo)
        menus.home.triggered.connect(session.loader.close_game)
        menus.redo.triggered.connect(session.game.redo)
        menus.pause.triggered.connect(table.computers.pause)
        menus.rematch.triggered.connect(session.loader.rematch)
        menus.stand_in.aboutToShow.connect(self._list_people)
        menus.stand_in.triggered.connect(self._stand_in)
        for seat, key in enumerate(menus.add_seat_keys()):
            key.triggered.connect(partial(table.keyboard.toggle_seat, seat, False))
        table.seats.changed.connect(self._follow_game)

    def _enter_face(self, action: QAction) -> None:
        self._session.table.keyboard.enter(action.data())

    def _on_started(self) -> None:
        self._through_win.disarm()
        self._after_dialog.arm()

    def _guard_the_win(self) -> None:
        table = self._session.table
        self._through_win.held = table.scene.record.over and not table.timeline.settled

    def _give_hint(self) -> None:
        game = self._session.game
        give = partial(self._hint_at, game.position)
        before_help(self._window, self._session, [game.state.current], give)

    def _hint_at(self, position: int) -> None:
        if position == self._session.game.position:
            self._session.table.coach.give_hint()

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

    def _follow_game(self) -> None:
        menus, game, table = self._menus, self._session.game, self._session.table
        keyboard, shown = table.keyboard, table.scene.record
        by_turns = not table.scene.all_at_once
        keyed = len(shown.players) if table.scene.party and len(shown.players) in PLAYERS else 0
        enabled = {
            menus.roll: keyboard.can_roll,
            menus.hold: keyboard.can_hold,
            **dict.fromkeys(menus.faces.actions(), keyboard.can_type),
            **{key: seat < keyed for seat, key in enumerate(menus.seat_keys.actions())},
            menus.hand_over: keyboard.awaited is not None,
            menus.hint: keyboard.can_choose and by_turns,
            menus.undo: keyboard.can_undo,
            menus.redo: game.can_redo,
            menus.pause: table.computers.seated,
            menus.stand_in.menuAction(): game.playing
            and by_turns
            and any(p.is_person or p.shared for p in shown.players),
            **{menus.switches[name]: by_turns for name in ("turn_log", "win_chances")},
            menus.rematch: shown.over,
            menus.save_as: game.seated,
            menus.home: game.seated,
            menus.review: bool(shown.moves) and by_turns,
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
        """A class game has no dialog: its result takes the place of the pupils."""
        if self._session.table.scene.for_a_class:
            self.page.class_board.result.take_focus()
        else:
            self._result_at = self._session.game.position
            self._show_result_if_due()

    def _show_result_if_due(self) -> None:
        """A winner dialog that another dialog has kept out opens once that one has closed."""
        if self._result_at is not None:
            # Not at once, since another dialog may be just about to open.
            QTimer.singleShot(0, self, self._show_winner)

    def _show_winner(self) -> None:

        table = self._session.table
        if self._result_at != self._session.game.position or QApplication.activeModalWidget():
            return
        if not self._window.isVisible():
            return
        self._result_at = None
        session, record = self._session, table.scene.record
        saved = None if session.autosave.unsaved else session.autosave.game_id
        bests = broken_bests(session.database, record, saved)
        turns = in_turns(record)
        if climb := climb_in(session.database, turns, saved):
            bests.insert(0, ladder.first_win(turns.mover, climb.beaten))
        elif saved and missed_trophy(session.database, turns):
            bests.append(ladder.trophy_rule())
        else:
            bests += filter(None, [ladder.no_rank(turns)])
        ranks = RankNews(session.database, session.solvers, turns, saved if turns.over else None)
        following = climb.following if climb else None
        dialog = WinnerDialog(record, session.series.tally, bests, ranks, following, self._window)
        self._through_win.watch(dialog)
        if climb and climb.following:
            setup = Setup.against(table.scene.in_turns, climb.beaten, climb.following)
            dialog.next_level.connect(lambda: session.loader.new_game(setup.again(session.people)))
            # The offer is made only here, so the dialog comes back after the review or the records.
            dialog.left.connect(self._on_result)
        dialog.rematch.connect(self._session.loader.rematch)
        dialog.new_game.connect(self._menus.new_game.trigger)
        menus = self._menus
        dialog.review.connect(menus.review.trigger)
        records = (menus.save_as, menus.history, menus.statistics)
        for action in (
            menus.rematch,
            menus.new_game,
            menus.review,
            *records,
            menus.home,
            menus.quit,
        ):
            dialog.answer_to(action.shortcut(), action.trigger)
        self.page.present(dialog)
        table.timeline.rested.connect(dialog.wake)
        if table.timeline.settled:
            dialog.wake()
