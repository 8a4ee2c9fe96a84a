"""The page on which the teacher changes a class and its pupils."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from pig_qt.classroom.class_name import check_class_name
from pig_qt.classroom.lists.dialog import add_pupils
from pig_qt.game.people import Person
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context
from pig_qt.setup.people_rows import PeopleModel, by_name
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.setup.player_actions import PlayerActions
from pig_qt.ui.fields import button
from pig_qt.ui.name_dialog import NameDialog
from pig_qt.ui.page import Page
from pig_qt.ui.rows_view import Rows

tr = Context("People")


class ClassEditor(Page):
    class_deleted = Signal()

    roomy_size = (46.0, 32.0)

    def __init__(self, people: People, group: int) -> None:
        super().__init__("classEditor", people.title(group))
        self._people, self._group, self._model = people, group, PeopleModel(self)
        self._actions = actions = PlayerActions(people, self)
        self._rows = Rows(self._model, "peopleList", tr("Pupils"))
        self._rows.horizontalHeader().hide()
        add = button("addPersonButton", tr("&Add…"), self._add)
        add_list = button("addPupilsButton", tr("Add &from a List…"), self._add_list)
        self._edit = button("editPersonButton", tr("&Edit…"), lambda: actions.edit(self._pupil))
        self._merge = button("mergeButton", tr("Merge…"), lambda: actions.merge(self._pupil))
        self._delete = button(
            "deletePersonButton", tr("&Delete…"), lambda: actions.delete(self._pupil)
        )
        self.add_button("renameClassButton", tr("&Rename Class…"), self._rename_class)
        self.add_button(
            "deleteClassButton", tr("Delete &Class…"), lambda: actions.delete_class(group)
        )
        layout, middle, side = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        layout.addLayout(middle, 1)
        layout.addWidget(self.buttons)
        middle.addWidget(self._rows, 1)
        middle.addLayout(side)
        for each in (add, add_list, self._edit, self._merge, self._delete):
            side.addWidget(each)
        side.addStretch()
        self.default_button = self._edit
        self._rows.setFocus()
        self._rows.doubleClicked.connect(self._edit.click)
        people.changed.connect(self._show_class)
        self._show_class()

    @property
    def _pupil(self) -> Person:
        return self._model.people[max(0, self._rows.currentIndex().row())]

    def _show_class(self) -> None:
        if all(each.id != self._group for each in self._people.classes):
            self._people.changed.disconnect(self._show_class)
            self.class_deleted.emit()
            return
        self.setWindowTitle(self._people.title(self._group))
        selected = self._pupil.id if self._model.people else None
        self._model.show(pupils := by_name(self._people.members(self._group, unnamed=True)))
        self._select(selected)
        self._edit.setEnabled(bool(pupils))
        self._delete.setEnabled(bool(pupils))
        self._merge.setEnabled(len(pupils) > 1)

    def _select(self, pupil: int | None) -> None:
        rows = (row for row, each in enumerate(self._model.people) if each.id == pupil)
        self._rows.choose(next(rows, 0))

    def _add_list(self) -> None:
        add_pupils(self.window(), self._people, self._group, lambda _: self._rows.setFocus())

    def _add(self) -> None:
        def keep(pupil: Person) -> None:
            self._people.keep([pupil])
            self._select(pupil.id)

        pupil = self._people.newcomer("", self._group)
        PersonDialog(self.window(), self._people, pupil, keep).open()

    def _rename_class(self) -> None:
        def rename(name: str) -> None:
            check_class_name(self._people, name, self._group)
            self._people.keep(groups=[self._people.group(self._group)._replace(name=name)])

        title, verb, name = tr("Rename Class"), tr("&Rename"), self.windowTitle()
        NameDialog(self.window(), "renameClassDialog", title, verb, rename, name).open()
