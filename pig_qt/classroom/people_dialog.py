"""The Classes dialog, which lists each class's pupils."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.classroom.group_choice import GroupChoice
from pig_qt.classroom.lists.dialog import add_pupils
from pig_qt.game.people import Person
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import lists_not_saved
from pig_qt.setup.people_rows import PeopleModel, by_name
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.setup.player_actions import PlayerActions
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.fields import button, row_of
from pig_qt.ui.labels import Card
from pig_qt.ui.name_dialog import NameDialog
from pig_qt.ui.rows_view import Rows

tr = Context("People")


class PeopleDialog(Dialog):
    def __init__(self, people: People, group: int, parent: QWidget) -> None:
        super().__init__(parent, "peopleDialog", tr("Classes"))
        self._people, self._model = people, PeopleModel(self)
        self._groups = GroupChoice(people, group)
        self._actions = PlayerActions(people, self)
        self._rows = Rows(self._model, "peopleList", tr("Pupils"))
        self._trouble = Card("peopleTrouble")
        self._for_list = (
            button("addPersonButton", tr("&Add…"), self._add),
            button(
                "addPupilsButton",
                tr("Add &from a List…"),
                lambda: self._add_list(self._groups.group),
            ),
        )
        self._for_class = (
            button("renameClassButton", tr("&Rename Class…"), self._rename_class),
            button("deleteClassButton", tr("Delete C&lass…"), self._ask_to_delete_class),
        )
        self._for_person = (
            button("editPersonButton", tr("&Edit…"), self._edit),
            button("mergeButton", tr("&Merge…"), self._merge),
            button("deletePersonButton", tr("&Delete…"), self._ask_to_delete),
        )
        self._lay_out()
        self._rows.doubleClicked.connect(self._edit)
        for signal in (people.changed, people.trouble_changed, self._groups.currentIndexChanged):
            signal.connect(self._list_members)
        self._list_members()

    @property
    def _chosen(self) -> Person:
        return self._model.people[max(0, self._rows.currentIndex().row())]

    def _lay_out(self) -> None:
        self.add_dismissal()
        self._rows.horizontalHeader().hide()
        layout, middle, side = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        new_class = button("newClassButton", tr("&New Class…"), lambda: self._add_list(None))
        layout.addWidget(self._trouble)
        layout.addLayout(top := row_of(self._groups, new_class))
        top.setStretch(0, 1)
        layout.addLayout(middle, 1)
        middle.addWidget(self._rows, 1)
        middle.addLayout(side)
        for each in (*self._for_list, *self._for_person):
            side.addWidget(each)
        side.addStretch()
        for each in self._for_class:
            side.addWidget(each)
        layout.addWidget(self.buttons)
        self._for_person[0].setDefault(True)
        self.resize_in_lines(30, 26)
        self._rows.setFocus()

    def _list_members(self) -> None:
        before = self._chosen.id if self._model.people else None
        self._model.show(members := by_name(self._people.members(self._groups.group, unnamed=True)))
        self._rows.choose(next((n for n, each in enumerate(members) if each.id == before), 0))
        for each, fewest in zip(self._for_person, (1, 2, 1), strict=True):
            each.setEnabled(len(members) >= fewest)
        for each in (*self._for_list, *self._for_class):
            each.setEnabled(bool(self._people.classes))
        self._trouble.say(lists_not_saved() if self._people.unsaved else "")

    def _add_list(self, group: int | None) -> None:
        add_pupils(self, self._people, group, self._groups.choose)

    def _add(self) -> None:
        def take(person: Person) -> None:
            self._people.keep([person])
            self._rows.choose([each.id for each in self._model.people].index(person.id))

        PersonDialog(self, self._people, self._people.newcomer("", self._groups.group), take).open()

    def _edit(self) -> None:
        self._actions.edit(self._chosen)

    def _merge(self) -> None:
        self._actions.merge(self._chosen)

    def _ask_to_delete(self) -> None:
        self._actions.delete(self._chosen)

    def _rename_class(self) -> None:
        group, title = self._people.group(self._groups.group), self._groups.currentText()

        def rename(name: str) -> None:
            self._people.keep(groups=[group._replace(name=name)])

        NameDialog(
            self, "renameClassDialog", tr("Rename Class"), tr("&Rename"), rename, title
        ).open()

    def _ask_to_delete_class(self) -> None:
        self._actions.delete_class(self._groups.group)
