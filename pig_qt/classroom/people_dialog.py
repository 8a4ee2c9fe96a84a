"""The People window: the family and the classes."""

import difflib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.classroom.group_choice import GroupChoice
from pig_qt.classroom.lists.dialog import add_pupils
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.people import Entry, People
from pig_qt.models.wording.language import Context, explain, isolated, listed, sentences
from pig_qt.models.wording.names import lists_not_saved
from pig_qt.setup.people_rows import PeopleModel, by_name
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.storage import leftovers
from pig_qt.storage import people as stored
from pig_qt.storage.errors import HistoryError
from pig_qt.ui import messages, portraits
from pig_qt.ui.dialog import ButtonRole, Dialog
from pig_qt.ui.fields import button, check, row_of
from pig_qt.ui.labels import Card, Paragraph
from pig_qt.ui.name_dialog import NameDialog
from pig_qt.ui.rows_view import Rows

tr = Context("People")


class PeopleDialog(Dialog):
    def __init__(self, people: People, group: int, parent: QWidget) -> None:
        super().__init__(parent, "peopleDialog", tr("People"))
        self._people, self._model = people, PeopleModel(self)
        self._groups = GroupChoice(people, group, people.title(FAMILY))
        self._rows = Rows(self._model, "peopleList", tr("People"))
        self._trouble = Card("peopleTrouble")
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
        side.addWidget(button("addPersonButton", tr("&Add…"), self._add))
        side.addWidget(
            button(
                "addPupilsButton",
                tr("Add &from a List…"),
                lambda: self._add_list(self._groups.group),
            )
        )
        for each in self._for_person:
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
        for each in self._for_class:
            each.setVisible(self._groups.group != FAMILY)
        self._trouble.say(lists_not_saved() if self._people.unsaved else "")

    def _add_list(self, group: int | None) -> None:
        add_pupils(self, self._people, group, self._groups.choose)

    def _add(self) -> None:
        def take(person: Person) -> None:
            self._people.keep([person])
            self._rows.choose([each.id for each in self._model.people].index(person.id))

        PersonDialog(self, self._people, self._people.newcomer("", self._groups.group), take).open()

    def _edit(self) -> None:
        PersonDialog(self, self._people, self._chosen).open()

    def _merge(self) -> None:
        others = [each for each in self._model.people if each != self._chosen]
        MergeDialog(self, self._people, self._chosen, others).open()

    def _ask_to_delete(self) -> None:
        person = self._chosen
        with messages.reporting(self):
            games = stored.count_games_to_change(self._people.database, person)
            detail = tr(
                "Their name, picture, records and drill answers go, and so do games that no other "
                "person played in. In the other games, their seat shows “?”."
            )
            count = tr("They are in %n game(s).", "", games)
            delete = partial(self._people.delete, person)
            self._confirm(person.name, sentences(count, detail), [person], delete)

    def _rename_class(self) -> None:
        group, title = self._people.group(self._groups.group), self._groups.currentText()

        def rename(name: str) -> None:
            self._people.keep(groups=[group._replace(name=name)])

        NameDialog(
            self, "renameClassDialog", tr("Rename Class"), tr("&Rename"), rename, title
        ).open()

    def _ask_to_delete_class(self) -> None:
        group = self._groups.group
        with messages.reporting(self):
            pupils = self._people.members(group)
            games = stored.count_class_games(self._people.database, group, pupils)
            detail = sentences(
                tr("Its %n pupil(s) and its league go with it.", "", len(self._model.people)),
                tr("It has played %n game(s), which History loses too.", "", games)
                if games
                else "",
            )
            delete = partial(self._people.delete_class, group)
            self._confirm(self._groups.currentText(), detail, pupils, delete, whole_class=group)

    def _confirm(
        self,
        name: str,
        detail: str,
        people: Sequence[Person],
        delete: Callable[[list[Entry], list[Path]], list[Path]],
        whole_class: int | None = None,
    ) -> None:
        """Ask before deleting, with a check box for each thing that may or may not be theirs."""
        certain = dict.fromkeys(
            self._describe(entry)
            for entry in self._people.league_entries_of(people)
            if entry.group != whole_class
        )
        if certain:
            text = tr("These league entries are deleted too: {entries}.")
            detail = sentences(detail, text.format(entries=listed(certain)))
        entries, copies = {}, {}
        for entry, likely in self._people.similar_entries(people, whole_class).items():
            text = tr("Also delete the league entry {entry}").format(entry=self._describe(entry))
            entries[entry] = check("deleteEntry", text.replace("&", "&&"), likely)
        names = [person.name for person in people]
        for copy, likely in leftovers.damaged_copies(self._people.database.path, names).items():
            text = tr("Also delete the damaged history {file}").format(file=isolated(copy.name))
            copies[copy] = check("deleteCopy", text.replace("&", "&&"), likely)

        def then() -> None:
            with messages.reporting(self):
                stuck = delete(
                    [entry for entry, box in entries.items() if box.isChecked()],
                    [copy for copy, box in copies.items() if box.isChecked()],
                )
                if stuck:
                    messages.warn(
                        self,
                        tr(
                            "Pig could not remove these files, which may still hold a deleted name:"
                        ),
                        "\n".join(isolated(str(path)) for path in stuck),
                    )

        messages.confirm(
            self,
            tr("Delete {name}?").format(name=isolated(name)),
            sentences(detail, tr("This cannot be undone.")),
            tr("Delete"),
            then,
            [*entries.values(), *copies.values()],
        )

    def _describe(self, entry: Entry) -> str:
        """Return the entry's name, with its group if that is not the one on show."""
        if entry.group == self._groups.group:
            return isolated(entry.row.name)
        return f"{isolated(entry.row.name)} ({isolated(self._people.title(entry.group))})"


class MergeDialog(Dialog):
    """For somebody who has become two people, by a slip in typing."""

    def __init__(self, parent: QWidget, people: People, gone: Person, others: list[Person]) -> None:
        super().__init__(parent, "mergeDialog", tr("Merge"))
        self._people, self._gone, self._others = people, gone, others
        self._into = portraits.choice("mergeInto", [each.seated() for each in others])
        self._into.setAccessibleName(tr("Merge into"))
        self._words = Paragraph(name="mergeWords")
        self._words.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self._ok = self.buttons.addButton(tr("&Merge"), ButtonRole.AcceptRole)
        self._ok.setAutoDefault(False)
        self.add_dismissal(tr("Cancel")).setDefault(True)
        form = QFormLayout(self)
        form.addRow(Paragraph(tr("{name} is the same person as:").format(name=isolated(gone.name))))
        for widget in (self._into, self._words, self.buttons):
            form.addRow(widget)
        self.setMinimumWidth(self.fontMetrics().height() * 24)
        names = [each.name for each in others]
        self._into.setCurrentIndex(-1)
        for likeliest in difflib.get_close_matches(gone.name, names, n=1):
            self._into.setCurrentIndex(names.index(likeliest))
        self._into.currentIndexChanged.connect(self._explain_merge)
        self._explain_merge()

    def accept(self) -> None:
        with messages.reporting(self):
            self._people.merge(self._gone, self._others[self._into.currentIndex()])
            super().accept()

    def _explain_merge(self) -> None:
        if self._into.currentIndex() < 0:
            self._ok.setEnabled(False)
            return
        database, gone, kept = (
            self._people.database,
            self._gone,
            self._others[self._into.currentIndex()],
        )
        try:
            self._people.check_merge(gone, kept)
            moving, own = (stored.count_games(database, each.id) for each in (gone, kept))
        except HistoryError as error:
            text, possible = explain(error), False
        else:
            text, possible = (
                tr(
                    "This gives %n game(s) of {gone} to {kept}, who then has {total}. "
                    "It cannot be undone.",
                    "",
                    moving,
                ).format(gone=isolated(gone.name), kept=isolated(kept.name), total=moving + own),
                True,
            )
        self._words.setText(text)
        self._into.setAccessibleDescription(text)
        self._ok.setEnabled(possible)
