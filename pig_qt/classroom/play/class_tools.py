"""The teacher's row of buttons under Roll and Hold."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QVBoxLayout, QWidget

from pig_qt.classroom.play.correction import CorrectionDialog
from pig_qt.game import ClassGame
from pig_qt.game.players import NOBODY
from pig_qt.models.people import People
from pig_qt.models.settings import Settings
from pig_qt.models.wording.language import Context, isolated, list_names
from pig_qt.table.table import Table
from pig_qt.ui import drawing, fields, messages
from pig_qt.ui.labels import Line, MeasuredLine, announce
from pig_qt.ui.name_dialog import NameDialog
from pig_qt.ui.theme import outline_boxes

if TYPE_CHECKING:
    from pig_qt.classroom.play.presenter import ClassPresenter

tr = Context("ClassTools")


class ClassTools(QWidget):
    def __init__(
        self, presenter: ClassPresenter, table: Table, settings: Settings, people: People
    ) -> None:
        super().__init__()
        self._presenter, self._people = presenter, people
        self._scene, self._keyboard, self._settings = table.scene, table.keyboard, settings
        self._hide = fields.check("hideTotal", tr("Hide the total"), settings.class_total_hidden)
        self._line = Line(name="classStatus")
        self._class = MeasuredLine(bold=True, align=drawing.LEFT, name="playingClass")
        # In a narrow window, the buttons need the room more than the class's name does.
        self._class.setMinimumWidth(1)
        self._undo = fields.button("classUndo", tr("Undo"), table.keyboard.undo)
        self._stand, self._stand_menu = QPushButton(tr("Stand Up")), QMenu(self)
        self._stand.setObjectName("standUpButton")
        self._stand.setMenu(self._stand_menu)
        self._stand_menu.aboutToShow.connect(self._list_sitting_pupils)
        self._correct = fields.button("correctButton", tr("Correct…"), self._ask_what_to_correct)
        self._correct.setToolTip(tr("Change when a pupil sat down in a round that has ended"))
        self._add = fields.button("addPupil", tr("Add Pupil…"), self._ask_for_name)
        self._finish = fields.button("finishButton", tr("Finish Now…"), self._ask_to_finish)
        buttons = (self._undo, self._stand, self._correct, self._add, self._finish)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self._line)
        layout.addLayout(row := fields.row_of(self._class, None, self._hide, *buttons))
        row.setSpacing(6)
        for button in (self._hide, *buttons):
            # A click must not take the focus, so that Space still rolls.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._hide.toggled.connect(self._hide_total)
        presenter.refused.connect(self._tell)
        presenter.stood_again.connect(self._name_phones)

    def refresh(self, status: str) -> None:
        scene, game = self._scene, self._presenter.shown
        self._line.say(status or _advice(game))
        self._line.setHidden(scene.decided and not status)
        self._class.say(self._people.title(game.group) if game.group else "")
        self._class.setVisible(bool(game.group))
        self._undo.setEnabled(self._keyboard.can_undo)
        self._stand.setEnabled(bool(self._sitting))
        self._add.setEnabled(self._presenter.can_add_pupil)
        self._correct.setEnabled(bool(game.past))
        self._finish.setEnabled(game.latest_turn is not None and not game.over)
        self._correct.setVisible(bool(game.names))
        for button in (self._stand, self._add):
            button.setVisible(bool(game.names) and not scene.decided)
        for widget in (self._hide, self._finish):
            widget.setHidden(scene.decided)

    @property
    def _sitting(self) -> list[int]:
        banked = self._presenter.shown.banked
        return [seat for seat, points in enumerate(banked) if points is not None]

    def _list_sitting_pupils(self) -> None:
        self._stand_menu.clear()
        for seat in self._sitting:
            name = self._presenter.shown.players[seat].name
            action = self._stand_menu.addAction(name.replace("&", "&&"))
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.triggered.connect(partial(self._stand_up, seat))

    def _stand_up(self, seat: int, checked: bool = False) -> None:
        self._presenter.stand_up(seat)

    def _ask_what_to_correct(self) -> None:
        dialog = CorrectionDialog(self._presenter.shown, self.window())
        dialog.chosen.connect(self._presenter.amend)
        dialog.open()

    def _ask_to_finish(self) -> None:
        detail = tr("Pupils who are standing keep the round total, and the game ends.")
        text, finish = tr("Finish the game now?"), self._presenter.finish
        messages.confirm(self.window(), text, detail, tr("Finish"), finish)

    def _hide_total(self, hidden: bool) -> None:
        self._settings.class_total_hidden = hidden

    def _tell(self, text: str) -> None:
        self._line.say(text)
        announce(self, text)

    def _name_phones(self, seats: list[int]) -> None:
        names = list_names(isolated(self._presenter.shown.players[seat].name) for seat in seats)
        self._tell(tr("These pupils with phones are standing again: {names}").format(names=names))

    def _ask_for_name(self) -> None:
        people, group = self._people, self._presenter.shown.group or NOBODY
        seated = {player.person for player in self._presenter.shown.players}

        def add(name: str) -> None:
            pupil = people.named(name, group, seated) or people.draft(people.newcomer(name, group))
            self._presenter.add_pupil(pupil.seated())

        dialog = NameDialog(self.window(), "latePupil", tr("Add Pupil"), tr("&Add"), add)
        dialog.suggest([each.name for each in people.members(group) if each.id not in seated])
        dialog.open()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            outline_boxes(self._hide)


def _advice(game: ClassGame) -> str:
    if game.rolling_on:
        text = tr(
            "Keep rolling to see what waiting for {enough} would score. No pupil’s score changes."
        )
        return text.format(enough=game.roll_on_to)
    if game.players and game.offers_hold:
        return tr("When a pupil sits down, click their name.")
    return ""
