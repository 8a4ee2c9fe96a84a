"""The list of a class, with a tick for each pupil who is present today."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from pig_qt.classroom.part import ClassroomModel
from pig_qt.game import Player
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.people import Person
from pig_qt.models.people import assign_people
from pig_qt.models.wording.language import Context
from pig_qt.setup.people_rows import PeopleModel
from pig_qt.ui.rows_view import Rows, Ticks
from pig_qt.ui.theme import outline_boxes

tr = Context("Register")


class Register(Rows):
    """The list of pupils, in which the teacher ticks those who will play.

    The list is disabled while the class keeps its scores on paper. It implements the `Seating`
    interface, so that pupils can pick their names from it on their phones.
    """

    changed = Signal()

    def __init__(self, classroom: ClassroomModel) -> None:
        self._model = PeopleModel(classroom, ticks=True)
        super().__init__(
            self._model,
            "register",
            tr("Pupils. Press Space to mark the selected pupil present or absent."),
        )
        self._classroom, self._people = classroom, classroom.people
        self._absent: set[int] = set()
        self._guests: dict[int, int] = {}
        """Maps a pupil's id to their class's id, for unsaved pupils who joined by phone."""
        self.horizontalHeader().hide()
        outline_boxes(self)
        Ticks(self, self._model.toggle)
        self._model.toggled.connect(self._on_toggled)
        classroom.changed.connect(self._update_list)
        self._people.changed.connect(self._update_list)
        self._update_list()

    @property
    def group(self) -> int:
        return self._classroom.group

    @property
    def present(self) -> list[Person]:
        return [pupil for pupil in self._pupils if pupil.id not in self._absent]

    @property
    def players(self) -> Sequence[Player]:
        """The pupils who are present. There are none if the class scores on paper."""
        present = dict(enumerate(self.present if self.isEnabled() else ()))
        return assign_people([pupil.seated() for pupil in present.values()], present)

    @property
    def has_room(self) -> bool:
        return self.isEnabled() and len(self.present) < MOST_NAMES

    def add_person(self, person: Person) -> None:
        """Tick a pupil who was absent, or add a new one."""
        self._absent.discard(person.id)
        if not self._people.is_kept(person.id):
            self._guests[person.id] = self.group
        self._update_list()

    def remove_person(self, person: int) -> None:
        self._guests.pop(person, None)
        self._absent.add(person)
        self._update_list()

    def hand_over(self, people: frozenset[int]) -> None:
        """Do nothing, because this list does not show which pupils have phones.

        The `Seating` interface requires this method.
        """

    @property
    def _pupils(self) -> list[Person]:
        # Do not read the rows: when the class changes, phones may ask before the rows are updated.
        guests = (
            self._people.get(guest)
            for guest, group in self._guests.items()
            if group == self.group and not self._people.is_kept(guest)
        )
        return [*self._classroom.pupils, *filter(None, guests)]

    def _on_toggled(self, pupil: Person, present: bool) -> None:
        (self._absent.discard if present else self._absent.add)(pupil.id)
        self._update_list()

    def _update_list(self) -> None:
        self._guests = {id_: group for id_, group in self._guests.items() if group == self.group}
        self._model.show(self._pupils)
        self._model.tick({pupil.id for pupil in self.present})
        self.changed.emit()
