"""The scoreboard of a class game, under the stage: a tile for each pupil, and then the result."""

from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from pig_qt.classroom.results.class_result import ClassResult
from pig_qt.classroom.results.class_sheet import class_sheet
from pig_qt.game import PLAYERS
from pig_qt.game.ways import at_once
from pig_qt.models.people import People
from pig_qt.models.wording import figures
from pig_qt.models.wording.names import rules_name
from pig_qt.table.at_once.rows import PupilsModel
from pig_qt.table.at_once.tiles import Pupils
from pig_qt.table.keyboard import Keyboard
from pig_qt.table.scene import Scene
from pig_qt.table.seats import Seats
from pig_qt.table.wording import class_game as class_text
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet, save_result


class ClassBoard(QStackedWidget):
    pressed = Signal()
    """By the mouse, among the pupils."""

    def __init__(self, scene: Scene, seats: Seats, keyboard: Keyboard) -> None:
        super().__init__()
        self._scene = scene
        self._pupils, self.result = Pupils(PupilsModel(scene, seats, self)), ClassResult()
        self.addWidget(self._pupils)
        self.addWidget(self.result)
        self._pupils.chosen.connect(keyboard.toggle_seat)
        self._pupils.pressed.connect(self.pressed)
        self.result.handed_in.connect(keyboard.amend)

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
            self.result.show_game(game)
        self.setCurrentWidget(self.result if listing else self._pupils)
        self.setVisible(shown and self.share > 0)

    def save_result(self, day: date | None, people: People) -> None:
        game = at_once(self._scene.record)
        title, name = rules_name(game.rules), people.title(game.group) if game.group else ""

        def fill(page: Paper) -> None:
            page.paragraph(" · ".join(filter(None, [name, figures.day(day) if day else ""])))
            self.result.fill(page)

        def sheet() -> Sheet:
            in_words = {n: class_text.throws(each, 9999) for n, each in enumerate(game.past, 1)}
            return class_sheet(game, day, name, in_words)

        save_result(self.window(), title, title, fill, sheet)
