"""The class game's window, made for a projector."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game import FACES
from pig_qt.models.classroom.class_play import ClassPlay
from pig_qt.models.classroom.class_rows import PupilsModel
from pig_qt.models.classroom.class_scene import ClassTimeline
from pig_qt.models.classroom.teacher import Teacher
from pig_qt.models.settings import Settings
from pig_qt.models.sound import Sound
from pig_qt.widgets.classroom.class_stage import ClassStage
from pig_qt.widgets.common import drawing, fields
from pig_qt.widgets.common.buttons import BigButton, ButtonRow, FaceButton
from pig_qt.widgets.common.dialog import Dialog
from pig_qt.widgets.common.full_screen import toggle_full_screen
from pig_qt.widgets.common.labels import Line, announce
from pig_qt.widgets.common.name_dialog import NameDialog
from pig_qt.widgets.common.saving import save_result
from pig_qt.widgets.common.zoom import Zoom
from pig_qt.widgets.table.class_result import ClassResult
from pig_qt.widgets.table.pupils import Pupils
from pig_qt.wording import class_game as class_text
from pig_qt.wording.language import Context, isolated
from pig_qt.wording.names import hold_key, roll_key

tr = Context("ClassWindow")


class ClassWindow(Dialog):
    play_again = Signal()
    invite = Signal()

    def __init__(self, play: ClassPlay, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent, "classWindow", class_text.game_name(play.game.rules))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.play = play
        play.setParent(self)
        self.timeline = timeline = ClassTimeline(play, lambda: settings.pace_now, self)
        self._scene, self.teacher = timeline.scene, Teacher(play, timeline)
        self._stage, self._result = ClassStage(self._scene), ClassResult()
        self._pupils = Pupils(PupilsModel(self._scene, self))
        self._status = Line(align=drawing.LEFT, name="classStatus")
        self._announced: object = None
        self._add_big_buttons()
        self._add_buttons()
        self._lay_out()
        self._add_keys()

        sound = Sound(settings, self)
        timeline.began.connect(lambda: sound.accompany(self._scene))
        self._stage.pig.tickled.connect(lambda: sound.play("oink"))
        self.finished.connect(sound.close)
        self._stage.dice.clicked.connect(self.teacher.roll)
        self._pupils.chosen.connect(self.teacher.seat)
        # After a click, Space rolls again, even if the keyboard was among the names before.
        self._pupils.pressed.connect(lambda: self._row.setFocus())
        self._hide.toggled.connect(partial(setattr, settings, "class_total_hidden"))
        self._hide.setChecked(settings.class_total_hidden)
        self.teacher.refused.connect(self._explain_refusal)
        self.teacher.changed.connect(self._follow)
        play.write_queue.changed.connect(self._follow)
        self._follow()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self._toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def _add_big_buttons(self) -> None:
        self._row = ButtonRow()
        self._row.setAccessibleName(tr("Moves"))
        self._row.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._faces = [FaceButton(face) for face in FACES]
        self._roll = BigButton(tr("Roll"), "classRoll", "roll")
        self._end = BigButton("", "classEnd", "hold")
        self._again = BigButton(tr("Play Again"), "classAgain", "roll")
        self._roll.clicked.connect(self.teacher.roll)
        self._end.clicked.connect(self.teacher.end_round)
        self._end.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._again.clicked.connect(self.play_again)
        row = QHBoxLayout(self._row)
        row.setContentsMargins(0, 0, 0, 0)
        for face in self._faces:
            face.chosen.connect(self.teacher.enter)
        for button in (*self._faces, self._roll, self._end, self._again):
            button.setAutoDefault(False)
            row.addWidget(button, 1 if button in self._faces else 4)

    def _add_buttons(self) -> None:
        self._hide = fields.check("hideTotal", tr("Hide the &total"), False)
        self._hide.toggled.connect(self._scene.hide_total)
        self._undo = self.add_button("classUndo", tr("&Undo"), self.teacher.undo)
        self._add = self.add_button("addPupil", tr("&Add Pupil…"), self._ask_for_name)
        self._save = self.add_button("saveButton", tr("&Save As…"), self._save_as)
        self.add_button("inviteButton", tr("&Phones…"), self.invite.emit)
        self.add_button("classFullScreen", tr("&Full Screen"), self._toggle_full_screen)
        self.add_dismissal()
        self._hide.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for button in self.buttons.findChildren(QPushButton):
            button.setAutoDefault(False)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def _lay_out(self) -> None:
        self._column = column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self._stage, self._pupils, self._result, self._row):
            column.addWidget(widget)
        zoom = Zoom(columns=40, rows=28)
        zoom.addWidget(page)
        layout, bottom = QVBoxLayout(self), QHBoxLayout()
        layout.addWidget(zoom, 1)
        layout.addLayout(bottom)
        bottom.addWidget(self._hide)
        bottom.addWidget(self._status, 1)
        bottom.addWidget(self.buttons)
        self.setTabOrder(self._roll, self._pupils)
        self.setTabOrder(self._pupils, self._end)
        self.setMinimumHeight(self.fontMetrics().height() * 22)
        self.resize_in_lines(80, 60)

    def _add_keys(self) -> None:
        self.add_key(roll_key(), self.teacher.roll)
        self.add_key(hold_key(), self.teacher.end_round)
        self.add_key(QKeySequence.StandardKey.Undo, self.teacher.undo)
        self.add_key("F11", self._toggle_full_screen)
        for face in FACES:
            self.add_key(str(face), partial(self.teacher.enter, face))

    def _follow(self) -> None:
        scene, game = self._scene, self._scene.game
        named = bool(game.names)
        self._pupils.setVisible(named and not scene.decided)
        self._result.setVisible(scene.decided or (not named and scene.round_number > 1))
        if not scene.closing and not self._result.isHidden():
            self._result.show_game(game)
        self._column.setStretch(0, 24 if scene.decided else 44 if named else 70)
        self._column.setStretch(1, 56)
        self._column.setStretch(2, 76 if scene.decided else 30)
        self._follow_buttons()
        self._status.say(self._status_text())
        if game is not self._announced:
            self._announced = game
            announce(self, class_text.announcement(game, scene.total_hidden))

    def _follow_buttons(self) -> None:
        scene, teacher, by_hand = self._scene, self.teacher, self.play.real_dice
        playing = not scene.decided
        self._end.setText(tr("Everybody Sits") if scene.game.names else tr("End the Round"))
        for face in self._faces:
            face.takes_double_click = bool(teacher.faces)
        buttons: dict[QWidget, tuple[bool, bool]] = {
            **dict.fromkeys(self._faces, (playing and by_hand, teacher.can_throw)),
            self._roll: (playing and not by_hand, teacher.can_throw),
            self._end: (playing, teacher.can_end_round),
            self._again: (not playing, self.timeline.settled),
            self._undo: (True, teacher.can_undo),
            self._add: (playing, teacher.can_add),
            self._save: (not playing, True),
            self._hide: (playing, True),
        }
        self._row.arrange(buttons)
        self._stage.dice.invite(self._roll.isEnabled())
        # Never Play Again, which the key that ended the game may still be pressing.
        if self.focusWidget() in (self._row, None):
            (self._roll if self._roll.isEnabled() else self._row).setFocus()

    def _status_text(self) -> str:
        if self.play.write_queue.failing:
            return tr("Not saved yet.")
        if self.teacher.faces:
            return tr("One die shows {face}. And the other?").format(face=self.teacher.faces[0])
        can_sit = self._scene.game.names and self._scene.total
        return tr("Click a name to sit, or to stand again.") if can_sit else ""

    def _explain_refusal(self, name: str) -> None:
        text = tr("{name} sits down by phone.").format(name=isolated(name))
        self._status.say(text)
        announce(self, text)

    def _ask_for_name(self) -> None:
        NameDialog(self, "latePupil", tr("Add Pupil"), tr("&Add"), self.teacher.add).open()

    def _save_as(self) -> None:
        title = self.windowTitle()
        save_result(self, title, title, self._result.fill, self._result.sheet)

    def _toggle_full_screen(self) -> None:
        toggle_full_screen(self)
