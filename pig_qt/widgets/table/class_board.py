"""The scoreboard of a class game, under the stage: a tile for each pupil, and then the result."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QWidget

from pig_qt.game import PLAYERS
from pig_qt.game.players import NOBODY
from pig_qt.game.ways import at_once
from pig_qt.models.keyboard import Keyboard
from pig_qt.models.people import People
from pig_qt.models.scene import Scene
from pig_qt.models.seats import Seats
from pig_qt.models.settings import Settings
from pig_qt.models.table_rows import PupilsModel
from pig_qt.widgets.common import drawing, fields
from pig_qt.widgets.common.labels import Line, announce
from pig_qt.widgets.common.name_dialog import NameDialog
from pig_qt.widgets.common.saving import save_result
from pig_qt.widgets.common.theme import outline_boxes
from pig_qt.widgets.table.class_result import ClassResult
from pig_qt.widgets.table.pupils import Pupils
from pig_qt.wording.language import Context, isolated, listed
from pig_qt.wording.names import rules_name

tr = Context("ClassBoard")


class ClassBoard(QStackedWidget):
    pressed = Signal()
    """By the mouse, among the pupils."""

    def __init__(self, scene: Scene, seats: Seats, keyboard: Keyboard) -> None:
        super().__init__()
        self._scene = scene
        self._pupils, self._result = Pupils(PupilsModel(scene, seats, self)), ClassResult()
        self.addWidget(self._pupils)
        self.addWidget(self._result)
        self._pupils.chosen.connect(keyboard.toggle_seat)
        self._pupils.pressed.connect(self.pressed)

    @property
    def share(self) -> int:
        """In percent, of the height that it and the stage have."""
        game, scene = at_once(self._scene.record), self._scene
        if not scene.all_at_once:
            return 0
        if scene.party:
            return 24 if len(game.names) <= 3 else 36 if len(game.names) in PLAYERS else 46
        if scene.decided:
            return 76
        return 56 if game.names else 30 if len(game.past) > scene.closing else 0

    def follow(self, shown: bool) -> None:
        """Without names, it lists the rounds so far."""
        game, scene = at_once(self._scene.record), self._scene
        listing = scene.for_a_class and (scene.decided or not game.names)
        if listing and self.share and not scene.closing:
            self._result.show_game(game)
        self.setCurrentWidget(self._result if listing else self._pupils)
        self.setVisible(shown and self.share > 0)

    def save_result(self) -> None:
        title = rules_name(self._scene.record.rules)
        save_result(self.window(), title, title, self._result.fill, self._result.sheet)


class ClassTools(QWidget):
    """What a teacher needs besides Roll and Hold, in one line."""

    def __init__(
        self, scene: Scene, keyboard: Keyboard, settings: Settings, people: People
    ) -> None:
        super().__init__()
        self._people = people
        self._scene, self._keyboard, self._settings = scene, keyboard, settings
        self._hide = fields.check("hideTotal", tr("Hide the total"), settings.class_total_hidden)
        self._line = Line(align=drawing.LEFT, name="classStatus")
        self._undo, self._add = QPushButton(tr("Undo")), QPushButton(tr("Add Pupil…"))
        self._undo.setObjectName("classUndo")
        self._add.setObjectName("addPupil")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self._hide, self._line, self._undo, self._add):
            row.addWidget(widget, 1 if widget is self._line else 0)
        for button in (self._hide, self._undo, self._add):
            # A click must leave Space on Roll.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._hide.toggled.connect(self._hide_total)
        self._undo.clicked.connect(keyboard.undo)
        self._add.clicked.connect(self._ask_for_name)
        keyboard.refused.connect(self._explain_refusal)
        keyboard.stood_again.connect(self._name_phones)

    def follow(self, status: str) -> None:
        scene = self._scene
        self.setVisible(scene.for_a_class)
        can_sit = scene.record.players and scene.total
        self._line.say(status or (tr("Click a name to sit, or to stand again.") if can_sit else ""))
        self._undo.setEnabled(self._keyboard.can_undo)
        self._add.setEnabled(self._keyboard.can_add_pupil)
        for widget in (self._hide, self._add):
            widget.setHidden(scene.decided)

    def _hide_total(self, hidden: bool) -> None:
        self._settings.class_total_hidden = hidden

    def _explain_refusal(self, seat: int) -> None:
        name = isolated(self._scene.record.players[seat].name)
        self._line.say(
            text := tr("{name} has a phone. Click the name to seat them yourself.").format(
                name=name
            )
        )
        announce(self, text)

    def _name_phones(self, seats: list[int]) -> None:
        names = listed(isolated(self._scene.record.players[seat].name) for seat in seats)
        self._line.say(text := tr("Standing again, by phone: {names}").format(names=names))
        announce(self, text)

    def _ask_for_name(self) -> None:
        people, group = self._people, at_once(self._scene.record).group or NOBODY
        seated = {player.person for player in self._scene.record.players}

        def add(name: str) -> None:
            pupil = people.named(name, group, seated) or people.draft(people.newcomer(name, group))
            self._keyboard.add_pupil(pupil.seated())

        dialog = NameDialog(self.window(), "latePupil", tr("Add Pupil"), tr("&Add"), add)
        dialog.suggest([each.name for each in people.members(group) if each.id not in seated])
        dialog.open()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            outline_boxes(self._hide)
