"""The list of a class, with a tick for each pupil who is present today."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.classroom.group_choice import GroupChoice
from pig_qt.classroom.lists.dialog import add_pupils
from pig_qt.classroom.people_dialog import PeopleDialog
from pig_qt.game import Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import Person
from pig_qt.models.chosen_class import ChosenClass
from pig_qt.models.people import People, assign_people
from pig_qt.models.wording.language import Context
from pig_qt.setup.people_rows import PeopleModel, by_name
from pig_qt.ui.fields import button, row_of
from pig_qt.ui.rows_view import Rows, Ticks
from pig_qt.ui.theme import outline_boxes

tr = Context("Register")


class Register(QWidget):
    changed = Signal()

    def __init__(self, people: People, chosen_class: ChosenClass, suggested: int) -> None:
        """Show the chosen class or, if there is none, the `suggested` one without choosing it."""
        super().__init__()
        self._chosen_class = chosen_class
        self._people, self._model = people, PeopleModel(self, ticks=True)
        self._absent: set[int] = set()
        self._guests: list[int] = []
        """The ids of pupils who joined by phone and are not in any class yet."""
        self._groups = GroupChoice(people, chosen_class.group or suggested, may_be_empty=True)
        self.rows = Rows(self._model, "register", tr("Pupils. Space ticks one, or unticks."))
        self.rows.horizontalHeader().hide()
        outline_boxes(self.rows)
        new = button(
            "newClassButton",
            tr("&New Class…"),
            lambda: add_pupils(self, people, None, self._groups.choose),
        )
        self._edit = button(
            "editClassButton", tr("&Edit…"), lambda: PeopleDialog(people, self.group, self).open()
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._groups)
        layout.addWidget(self.rows, 1)
        layout.addLayout(row_of(new, self._edit))
        self.last_field = self._edit
        self.first_field = self._groups if people.classes else new
        Ticks(self.rows, self._model.toggle)
        self._model.toggled.connect(self._on_toggled)
        self._groups.currentIndexChanged.connect(self._on_class_chosen)
        people.changed.connect(self._update_list)
        self._update_list()

    @property
    def group(self) -> int:
        return self._groups.group

    @property
    def needs_choice(self) -> bool:
        """Whether there are classes, and none of them is selected."""
        return not self.group and bool(self._people.classes)

    @property
    def present(self) -> list[Person]:
        return [person for person in self._model.people if person.id not in self._absent]

    @property
    def players(self) -> Sequence[Player]:
        """The pupils who are present. There are none if the class scores on paper."""
        present = dict(enumerate(self.present if self.rows.isEnabled() else ()))
        return assign_people([person.seated() for person in present.values()], present)

    @property
    def has_room(self) -> bool:
        return self.rows.isEnabled() and len(self.present) < MOST_NAMES

    def add_person(self, person: Person) -> None:
        """Tick a pupil who was absent, or add a new one."""
        self._absent.discard(person.id)
        if not self._people.is_kept(person.id) and person.id not in self._guests:
            self._guests.append(person.id)
        self._update_list()

    def remove_person(self, person: int) -> None:
        self._guests = [each for each in self._guests if each != person]
        self._absent.add(person)
        self._update_list()

    def hand_over(self, people: frozenset[int]) -> None:
        pass

    def _on_class_chosen(self) -> None:
        self._guests.clear()
        self._update_list()
        if self.group:
            self._chosen_class.choose(self.group)

    def _on_toggled(self, person: Person, present: bool) -> None:
        (self._absent.discard if present else self._absent.add)(person.id)
        self._update_list()

    def _update_list(self) -> None:
        guests = (self._people.get(each) for each in self._guests if not self._people.is_kept(each))
        pupils = by_name([*self._people.labelled(self.group).values()])
        self._model.show([*pupils, *filter(None, guests)])
        self._model.tick({person.id for person in self.present})
        self._edit.setEnabled(bool(self.group))
        self._groups.setEnabled(bool(self._people.classes))
        self.changed.emit()
