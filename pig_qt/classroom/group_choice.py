"""A choice among the classes."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

from pig_qt.game.people import FAMILY
from pig_qt.game.players import NOBODY
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context
from pig_qt.storage.searching import plain_form

tr = Context("GroupChoice")


class GroupChoice(QComboBox):
    def __init__(
        self, people: People, chosen: int, family: str = "", may_be_empty: bool = False
    ) -> None:
        """List the classes, after the family if `family` gives it a title.

        A group that is not listed selects the first one, or with `may_be_empty` selects nothing.
        """
        super().__init__()
        self.setObjectName("group")
        self.setAccessibleName(tr("Class"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(9)
        self.setPlaceholderText(tr("No class yet"))
        self._people, self._family = people, family
        self._fallback = -1 if may_be_empty else 0
        self._groups: list[tuple[int, str]] = []
        people.changed.connect(self._list_groups)
        self._list_groups()
        self.choose(chosen)

    @property
    def group(self) -> int:
        return int(self.currentData() or NOBODY)

    def choose(self, group: int) -> None:
        self.setCurrentIndex(max(self._fallback, self.findData(str(group))))

    def _list_groups(self) -> None:
        people, before = self._people, self.group
        groups = sorted(
            ((each.id, people.title(each.id)) for each in people.classes),
            key=lambda group: plain_form(group[1]),
        )
        groups = [(FAMILY, self._family), *groups] if self._family else groups
        if groups != self._groups:
            self._groups = groups
            with QSignalBlocker(self):
                self.clear()
                self.setPlaceholderText(tr("Choose a class") if groups else tr("No class yet"))
                for group, title in groups:
                    self.addItem(title, str(group))
                self.choose(before)
            if self.group != before:
                self.currentIndexChanged.emit(self.currentIndex())
