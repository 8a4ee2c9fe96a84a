"""The default screen: the table, the hint, the buttons and the turn log."""

from PySide6.QtCore import QEvent, QPoint, QRect, QSize
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.classroom.play.class_board import ClassBoard
from pig_qt.classroom.play.class_tools import ClassTools
from pig_qt.game.players import Help
from pig_qt.models.people import People
from pig_qt.models.series import Series
from pig_qt.models.settings import Settings
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import hand_over_key, name_of
from pig_qt.table.adviser import Adviser
from pig_qt.table.keyboard import Keyboard
from pig_qt.table.move_buttons import MoveButtons
from pig_qt.table.party.seats import MomentBar
from pig_qt.table.scene import Beat
from pig_qt.table.scene_view import SceneView
from pig_qt.table.stage.stage import LEAST_SHARE
from pig_qt.table.table import Table
from pig_qt.table.turns.turn_log import TurnLog
from pig_qt.table.winner import WinnerDialog
from pig_qt.table.wording import results
from pig_qt.ui import drawing
from pig_qt.ui.labels import Card, Line, Paragraph, announce

tr = Context("PlayPage")


class HintView(QWidget):
    def __init__(self, adviser: Adviser, keyboard: Keyboard) -> None:
        super().__init__()
        self._adviser, self._keyboard = adviser, keyboard
        self._reason = Paragraph(name="hintReason")
        self._reason.setAlignment(drawing.CENTRE)
        self._roll = Line(1.05, bold=True, name="hintRoll")
        self._hold = Line(1.05, bold=True, name="hintHold")
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(0)
        layout.addWidget(self._reason, 0, 0, 1, 2)
        layout.addWidget(self._roll, 1, 0)
        layout.addWidget(self._hold, 1, 1)
        self.hide()
        adviser.changed.connect(self._follow)
        keyboard.changed.connect(self._follow)

    def _follow(self) -> None:
        hint, before, helped = (
            self._adviser.hint,
            self._texts(),
            self._adviser.players_with(Help.HINTS),
        )
        hint = hint if self._keyboard.awaited is None else None
        # Hints that come unasked keep their place, so that the stage does not jump at each roll.
        self.setVisible(hint is not None or bool(helped))
        readers = any(not player.young for player in helped)
        self._reason.setMinimumHeight(2 * self.fontMetrics().lineSpacing() * readers)
        self._reason.setVisible(readers or bool(hint and hint.reason))
        self._reason.setText(hint.reason if hint else "")
        self._roll.say(hint.if_roll if hint else "")
        self._hold.say(hint.if_hold if hint else "")
        if self._texts() != before:
            announce(self, " ".join(filter(None, self._texts())))

    def _texts(self) -> list[str]:
        return [label.text() for label in (self._reason, self._roll, self._hold)]


QWIDGETSIZE_MAX = 2**24 - 1
_FELT_BESIDE = 8
"""Pixels between the winner dialog and the edge of the stage."""


class PlayPage(QWidget):
    def __init__(self, table: Table, settings: Settings, series: Series, people: People) -> None:
        super().__init__()
        scene, seats, adviser, status = table.scene, table.seats, table.adviser, table.status
        self._scene, self._seats, self._adviser = scene, seats, adviser
        self._status, self._settings, self._series = status, settings, series
        self._talk = table.talk
        self._keyboard, self._view = table.keyboard, SceneView(scene)
        self.class_board = ClassBoard(scene, seats, table.keyboard)
        self.buttons = buttons = MoveButtons(scene, seats, table.keyboard, table.computers, adviser)
        self._tools = ClassTools(scene, table.keyboard, settings, people)
        self._moment = MomentBar(table.keyboard.moment)
        self.stage = self._view.stage
        self._prompt = Line(bold=True, name="prompt")
        self._status_line = Line(name="status")
        self._log = TurnLog(self._scene)
        self._note = Card("coachNote")
        self._side = QWidget()
        self._announced: object = None
        self._presenting = self._crowded = False
        self._columns = QHBoxLayout(self)
        self._columns.addLayout(self._main_column(buttons), 3)
        self._columns.addWidget(self._side, 1)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.addWidget(self._log, 1)
        side.addStretch()
        side.addWidget(self._note)
        self.stage.hand_over.clicked.connect(table.keyboard.hand_over)
        self.stage.hand_over.clicked.connect(buttons.take_focus)
        self.stage.dice.clicked.connect(table.keyboard.roll)
        self.stage.pig.tickled.connect(lambda: table.sound.play("oink"))
        buttons.can_roll.connect(self.stage.dice.invite)
        # After a click, Space rolls again, even if the keyboard was among the names before.
        self.class_board.pressed.connect(buttons.take_focus)
        self._scene.changed.connect(self._announce)
        for model in (seats, adviser, status, settings, table.talk):
            model.changed.connect(self._follow)
        self._follow()

    def present(self, dialog: WinnerDialog) -> None:
        """Open the winner dialog as a part of the scene: beside the pig, and under the banner."""
        self._give_way(True)
        dialog.finished.connect(self._on_result_closed)
        stage, screen = self.stage, self.screen().availableGeometry()
        nearest, far_edge = round(stage.width() * LEAST_SHARE), stage.width() - _FELT_BESIDE
        dialog.fit_into(far_edge - round(min(stage.pigs_width, stage.width() / 3)))
        title = self.window().geometry().top() - self.window().frameGeometry().top()
        size = dialog.size() + QSize(0, title)
        if size.height() > self._under_banner.height():
            # The dialog has the scores too.
            self._crowded = True
            self._give_way(True)
        free = self._under_banner
        spare = max(0, round(free.width() - stage.pigs_width - size.width()) // 2)
        x = min(round(stage.pigs_width) + spare, far_edge - size.width())
        x = free.left() + max(nearest, x)
        if self.isRightToLeft():
            x = free.left() + free.right() - x - size.width()
        y = max(free.top(), free.center().y() - size.height() // 2)
        x, y = min(x, screen.right() - size.width()), min(y, screen.bottom() - size.height())
        dialog.move(max(screen.left(), x), max(screen.top(), y))
        stage.keep_clear_of(QRect(dialog.pos(), size))
        # Not `open`, which on macOS would make it a sheet over the scores.
        dialog.setModal(True)
        dialog.show()

    @property
    def _under_banner(self) -> QRect:
        """That part of the stage, on the screen."""
        whole = QRect(self.stage.mapToGlobal(QPoint()), self.stage.size())
        return whole.adjusted(0, self.stage.banner.geometry().bottom() + 4, 0, -4)

    def _on_result_closed(self) -> None:
        self._crowded = False
        self._give_way(False)

    def _give_way(self, to_winner_dialog: bool) -> None:
        self.buttons.give_way(to_winner_dialog)
        self.stage.give_way(to_winner_dialog)
        self._presenting = to_winner_dialog
        self._follow()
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
        column.addWidget(self.class_board)
        column.addWidget(self._moment)
        column.addSpacing(4)
        hint = HintView(self._adviser, self._keyboard)
        for widget in (hint, self._prompt, buttons, self._status_line, self._tools):
            column.addWidget(widget)
        return column

    def _announce(self) -> None:
        record = self._scene.record
        # A rename, or a seat given to the computer, shows the same moment again.
        if (moment := (self._seats.game.position, len(record.moves))) != self._announced:
            self._announced = moment
            announce(self, self._scene.words.announcement)

    def _follow(self) -> None:
        settings, at_once = self._settings, self._scene.all_at_once
        for_a_class = self._scene.for_a_class
        self._view.board.show_chances(self._adviser.chances)
        # The tally has a game's result as soon as the record does. The table waits for the win.
        tally = self._series.tally if self._scene.decided else self._series.before
        self._view.board.show_tally(tally)
        self.buttons.name_rematch(tr("Play Again") if for_a_class else results.rematch_label(tally))
        self._note.say(self._adviser.note)
        self._status_line.say(status := self._status.text)
        celebrating = self._presenting or self._scene.beat in (Beat.WIN, Beat.RESULT)
        celebrating = celebrating and not for_a_class
        # Not hidden, since the row keeps the focus.
        self.buttons.setMaximumHeight(0 if celebrating else QWIDGETSIZE_MAX)
        self._status_line.setHidden(for_a_class or celebrating)
        self._moment.setVisible(self._scene.party and not self._scene.decided)
        self.stage.say(self._talk.remark)
        decided = self._scene.decided
        self.stage.banner.proclaim(results.heading(self._scene.record, tally) if decided else "")
        self._tools.follow(status)
        self.class_board.follow(shown=not self._crowded)
        for row, share in enumerate((100 - self.class_board.share, self.class_board.share)):
            if self._column.stretch(row) != share:
                self._column.setStretch(row, share)
        self._show_prompt()
        self._log.setVisible(settings.turn_log)
        # The coach keeps its place while it is silent, so that a note never moves the buttons.
        wanted = (settings.turn_log or bool(self._adviser.players_with(Help.COACH))) and not at_once
        self._side.setVisible(wanted and not celebrating)

    def _show_prompt(self) -> None:
        players, awaited = self._scene.in_turns.players, self._keyboard.awaited
        self.stage.wait_for(None if awaited is None else players[awaited])
        # The next throw is asked for only once the last turn has left the stage.
        prompt = "" if self._scene.ending else self._seats.prompt
        if awaited is not None:
            text = tr("{name}: click your picture, or press {key}.")
            prompt = text.format(name=name_of(players[awaited]), key=hand_over_key())
        elif faces := self._keyboard.typed_ahead:
            prompt = tr("For the next throw: {faces}").format(faces=listed(map(str, faces)))
        if prompt != self._prompt.text():
            announce(self, prompt)
        self._prompt.say(prompt)
        prompting = self._seats.by_hand or any(player.young for player in players)
        self._prompt.setVisible(prompting and not self._scene.decided)
