"""The base class of the Classroom page's tabs ("parts"), and the model that they share."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialogButtonBox, QPushButton, QWidget

from pig_qt.game import ClassGame
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.people import Person
from pig_qt.game.players import NOBODY
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.setup.people_rows import by_name
from pig_qt.storage import listing
from pig_qt.storage.errors import HistoryError
from pig_qt.ui import fields

tr = Context("Classroom")


class ClassroomModel(QObject):
    """The school class that is chosen on the Classroom page, with its pupils and rules.

    Every tab must also work when no class is chosen.
    """

    changed = Signal()
    """Another class has been chosen, or the class's name, pupils or rules have changed."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session, self.people, self.solvers = session, session.people, session.solvers
        self._last = self._snapshot()
        session.chosen_class.changed.connect(self._report_change)
        session.people.changed.connect(self._report_change)
        session.game.started.connect(self._report_change)

    @property
    def group(self) -> int:
        """The id of the chosen class, or `NOBODY`."""
        return self.session.chosen_class.group

    @property
    def title(self) -> str:
        """The name of the chosen class, or "" if there is none."""
        return self.people.title(self.group) if self.group else ""

    @property
    def pupils(self) -> list[Person]:
        """The class's pupils, sorted by name. Pupils who share a name get a number after it."""
        return by_name([*self.people.labelled(self.group).values()]) if self.group else []

    @property
    def game_on_table(self) -> ClassGame | None:
        """The game that is open in the window, if it is the chosen class's game, or else None."""
        game = self.session.game.record
        if not isinstance(game, ClassGame) or game.rules.party:
            return None
        return game if (game.group or NOBODY) == self.group else None

    @property
    def rules(self) -> ClassRules:
        """The rules of the chosen class's open game, or else the rules that it last used.

        If the class has no rules of its own yet, these are the rules last set up for any class.
        """
        if game := self.game_on_table:
            return game.rules
        last_setup = self.session.settings.class_setup
        if self.group not in (NOBODY, last_setup.group):
            with suppress(HistoryError):
                latest = listing.latest_of_group(self.session.database, self.group)
                if latest and isinstance(latest.rules, ClassRules):
                    return latest.rules
        return last_setup.rules

    def _snapshot(self) -> object:
        return self.group, self.title, self.pupils, self.rules

    def _report_change(self) -> None:
        if (now := self._snapshot()) != self._last:
            self._last = now
            self.changed.emit()


class Part(QWidget):
    """The base class of a tab on the Classroom page.

    A subclass's constructor takes only the `ClassroomModel`, and must add `buttons` to its layout.
    """

    def __init__(self, classroom: ClassroomModel, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.classroom = classroom
        # The box has no parent until it is laid out, which puts it last in the tab order.
        self.buttons = QDialogButtonBox()
        """The tab's own buttons, such as Save As. They belong at the end of its last row."""
        self.default_button: QPushButton | None = None
        """The button that Enter presses, unless another button has the focus."""

    def add_button(self, name: str, text: str, slot: Callable[[], object]) -> QPushButton:
        button = fields.button(name, text, slot)
        self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        return button

    def add_worksheet_button(self, lesson: int, slot: Callable[[], object]) -> QPushButton:
        text = tr("Save Worksheet {lesson}…").format(lesson=lesson)
        return self.add_button("worksheetButton", text, slot)

    def stop(self) -> None:
        """Cancel any calculation that is running. The Classroom page calls this when it closes."""
