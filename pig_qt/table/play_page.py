"""The page on which a game is played: the pig and dice, the scores, the hint and the buttons."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.game.players import Help
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import hand_over_key, name_of
from pig_qt.table.board import Board
from pig_qt.table.hint_view import HintView
from pig_qt.table.move_buttons import MoveButtons
from pig_qt.table.presenter import Presenter
from pig_qt.table.scene import Beat
from pig_qt.table.scene_view import SceneView
from pig_qt.table.stage.stage import LEAST_SHARE
from pig_qt.table.table import Table
from pig_qt.table.winner import WinnerDialog
from pig_qt.ui.labels import Card, Line, announce

tr = Context("PlayPage")

QWIDGETSIZE_MAX = 2**24 - 1
_FELT_BESIDE = 8
"""The gap, in pixels, between the winner dialog and the edge of the stage."""


class PlayPage(QWidget):
    board_added = Signal(Board)
    """Emitted when a board (the widgets for one kind of game) is first added to the page."""

    def __init__(self, table: Table, settings: Settings, series: Series) -> None:
        super().__init__()
        self._table = table
        self._board: Board | None = None
        self._boards: list[Board] = []
        scene, seats, adviser, status = table.scene, table.seats, table.adviser, table.status
        self._scene, self._seats, self._adviser = scene, seats, adviser
        self._status, self._settings, self._series = status, settings, series
        self._talk = table.talk
        self._keyboard, self._view = table.keyboard, SceneView(scene)
        self.buttons = buttons = MoveButtons(scene, seats, table.keyboard, table.computers, adviser)
        self.stage = self._view.stage
        self._prompt = Line(bold=True, name="prompt")
        self._status_line = Line(name="status")
        self._note = Card("coachNote")
        self._side = QWidget()
        self._announced: object = None
        self._presenting = self._crowded = False
        self._columns = QHBoxLayout(self)
        self._columns.addLayout(self._main_column(buttons), 3)
        self._columns.addWidget(self._side, 1)
        self._side_column = side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addStretch()
        side.addWidget(self._note)
        self.stage.hand_over.clicked.connect(table.keyboard.hand_over)
        self.stage.hand_over.clicked.connect(buttons.take_focus)
        self.stage.dice.clicked.connect(table.keyboard.roll)
        self.stage.pig.tickled.connect(lambda: table.sound.play("oink"))
        buttons.can_roll.connect(self.stage.dice.invite)
        self._scene.changed.connect(self._announce)
        seats.game.undone.connect(self._announce_undo)
        for model in (seats, adviser, status, settings, table.talk):
            model.changed.connect(self._update_page)

    def show_game(self) -> None:
        """Update the whole page. After this, signals from the `Table` keep it up to date."""
        self._update_page()

    def present(self, dialog: WinnerDialog) -> None:
        """Open the winner dialog over the stage, leaving the pig and the heading visible."""
        self._give_way(True)
        dialog.finished.connect(self._on_result_closed)
        stage, screen = self.stage, self.screen().availableGeometry()
        nearest, far_edge = round(stage.width() * LEAST_SHARE), stage.width() - _FELT_BESIDE
        width = far_edge - round(min(stage.pigs_width, stage.width() / 3))
        title = QSize(0, self.window().geometry().top() - self.window().frameGeometry().top())
        dialog.fit_into(QSize(width, self._under_banner.height()) - title)
        if dialog.is_cramped or dialog.height() + title.height() > self._under_banner.height():
            # The dialog has the scores too, so it can take the scoreboard's room.
            self._crowded = True
            self._give_way(True)
            dialog.fit_into(QSize(width, self._under_banner.height()) - title)
        size = dialog.size() + title
        free = self._under_banner
        spare = max(0, round(free.width() - stage.pigs_width - size.width()) // 2)
        x = min(round(stage.pigs_width) + spare, far_edge - size.width())
        x = free.left() + max(nearest, x)
        if self.isRightToLeft():
            x = free.left() + free.right() - x - size.width()
        y = free.top() + max(0, free.height() - size.height()) // 2
        x, y = min(x, screen.right() - size.width()), min(y, screen.bottom() - size.height())
        dialog.move(max(screen.left(), x), max(screen.top(), y))
        stage.keep_clear_of(QRect(dialog.pos(), size))
        # Not `open`, which on macOS would make it a sheet over the scores.
        dialog.setModal(True)
        dialog.show()

    @property
    def _under_banner(self) -> QRect:
        """The part of the stage under the banner, in global coordinates."""
        whole = QRect(self.stage.mapToGlobal(QPoint()), self.stage.size())
        return whole.adjusted(0, self.stage.banner.geometry().bottom() + 4, 0, -4)

    def _on_result_closed(self) -> None:
        self._crowded = False
        self._give_way(False)
        self.buttons.take_focus()

    def _give_way(self, to_winner_dialog: bool) -> None:
        self.buttons.give_way(to_winner_dialog)
        self.stage.give_way(to_winner_dialog)
        self._presenting = to_winner_dialog
        self._update_page()
        self._view.show_scores(not self._crowded)
        self._columns.activate()
        self._view.arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Polish):
            gap = round(self.fontMetrics().height() * 0.8)
            self._columns.setContentsMargins(gap, gap, gap, gap // 3)
            self._columns.setSpacing(gap)
            self._side.setContentsMargins(0, 0, 0, gap - gap // 3)
        return super().event(event)

    def _main_column(self, buttons: MoveButtons) -> QVBoxLayout:
        self.setFocusProxy(buttons)
        self._column = column = QVBoxLayout()
        column.setSpacing(2)
        column.addWidget(self._view, 1)
        column.addSpacing(4)
        hint = HintView(self._adviser, self._keyboard)
        for widget in (hint, self._prompt, buttons, self._status_line):
            column.addWidget(widget)
        return column

    def _use_board(self, board: Board) -> None:
        """Show the widgets of `board`, and hide those of the previous board."""
        before, self._board = self._board, board
        if board not in self._boards:
            self._add_board(board)
        for widget in before.widgets if before else ():
            widget.hide()
        for each in self._boards:
            for button in each.after_game:
                button.action.setEnabled(each is board)
        self._view.set_scoreboard(board.over_stage)
        if board.under_buttons:
            board.under_buttons.show()
        self._order_tabs(board)

    def _add_board(self, board: Board) -> None:
        self._boards.append(board)
        if board.under_stage:
            self._column.insertWidget(1, board.under_stage)
        if board.under_buttons:
            self._column.addWidget(board.under_buttons)
        if board.turn_log:
            self._side_column.insertWidget(0, board.turn_log, 1)
        for button in board.after_game:
            self.buttons.add_after_game(*button)
        # After a click, Space rolls again, even if the keyboard was among the names before.
        board.pressed.connect(self.buttons.take_focus)
        self.board_added.emit(board)

    def _order_tabs(self, board: Board) -> None:
        """Make the Tab key visit the page's widgets, including the board's, in reading order."""
        parts = (board.over_stage, self.stage, board.under_stage, self.buttons)
        stops = [
            widget
            for part in filter(None, (*parts, board.under_buttons, board.turn_log))
            for widget in (part, *part.findChildren(QWidget))
            if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
        ]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _announce(self) -> None:
        record = self._scene.record
        if record is None:
            return
        # After a rename, or when the computer takes over a player, the position is the same.
        if (moment := (self._seats.game.position, len(record.moves))) != self._announced:
            self._announced = moment
            announce(self, self._scene.words.announcement)

    def _announce_undo(self) -> None:
        announce(self, tr("Move undone."))

    def _update_page(self) -> None:
        presenter, scene = self._table.presenter, self._scene
        if presenter is None:
            return
        if (board := presenter.board) is not self._board:
            self._use_board(board)
        # The tally counts a win at once, but the screen must wait for the win's animation.
        tally = self._series.tally if scene.decided else self._series.before
        self.buttons.name_rematch(presenter.rematch_label(tally))
        self._note.say(self._adviser.note)
        self._status_line.say(status := self._status.text)
        celebrating = self._presenting or scene.beat in (Beat.WIN, Beat.RESULT)
        celebrating = celebrating and presenter.has_winner_dialog
        # The row is flattened instead of hidden, so that it keeps the focus.
        self.buttons.setMaximumHeight(0 if celebrating else QWIDGETSIZE_MAX)
        self._status_line.setHidden(board.shows_status or celebrating)
        self.stage.say(self._talk.remark)
        self.stage.banner.proclaim(presenter.result(tally).heading if scene.decided else "")
        board.refresh(tally, status)
        self._share_height(board)
        self._show_prompt(presenter)
        self._show_side(board, celebrating)

    def _share_height(self, board: Board) -> None:
        shares: dict[QWidget, int] = {self._view: 100 - board.share}
        if board.under_stage:
            board.under_stage.setVisible(board.share > 0 and not self._crowded)
            shares[board.under_stage] = board.share
        for widget, share in shares.items():
            if self._column.stretch(row := self._column.indexOf(widget)) != share:
                self._column.setStretch(row, share)

    def _show_side(self, board: Board, celebrating: bool) -> None:
        has_log = board.turn_log is not None and self._settings.turn_log
        if board.turn_log:
            board.turn_log.setVisible(has_log)
        # Keep the space for the coach's note, so that a new note never moves the buttons.
        wanted = has_log or bool(self._adviser.players_with(Help.COACH))
        self._side.setVisible(wanted and not celebrating)

    def _show_prompt(self, presenter: Presenter[Any]) -> None:
        players, awaited = self._scene.game.players, self._keyboard.awaited
        self.stage.wait_for(None if awaited is None else players[awaited])
        # Ask for the next roll only once the end of the last turn has been shown.
        prompt = "" if self._scene.ending else self._seats.prompt
        if awaited is not None:
            text = tr("Your turn, {name}! Click your picture or press {key}.")
            prompt = text.format(name=name_of(players[awaited]), key=hand_over_key())
        elif faces := self._keyboard.typed_ahead:
            prompt = tr("Entered for the next roll: {faces}").format(faces=listed(map(str, faces)))
        if prompt != self._prompt.text():
            announce(self, prompt)
        self._prompt.say(prompt)
        prompting = self._seats.by_hand or presenter.hands_over
        self._prompt.setVisible(prompting and not self._scene.decided)
