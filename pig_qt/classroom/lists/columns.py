"""The controls that choose which columns of a list are imported."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QGridLayout, QMenu, QSizePolicy, QWidget

from pig_qt.classroom.lists.preview_table import PreviewTable
from pig_qt.models.wording.language import Context, from_storage, isolated
from pig_qt.storage.lists import league
from pig_qt.storage.lists.headings import NUMBERS, Role
from pig_qt.ui import fields
from pig_qt.ui.theme import outline_boxes

tr = Context("ListColumns")


class ColumnChoices(QWidget):
    def __init__(self, model: PreviewTable) -> None:
        super().__init__()
        self._model = model
        self._names = fields.button("nameColumns", "")
        self._names.setMenu(menu := QMenu(self._names))
        self._names.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._menu = menu
        ways = {
            "joined": tr("Join them into one name"),
            "separate": tr("Each column is a list of pupils"),
        }
        self._way = fields.choice("columnsWay", ways, "joined")
        fields.name_choice(self._way, tr("How to use the columns"))
        self._numbers: dict[Role, QComboBox] = {}
        self._extras: list[QWidget] = []
        """The fields for Rolls, Catch up and Race from, with their labels."""
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(fields.label_for(self._names, tr("&Names from:")), 0, 0)
        grid.addWidget(self._names, 0, 1, 1, 3)
        grid.addWidget(self._way, 0, 4)
        grid.setColumnStretch(1, 1)
        if model.preview.for_league:
            self._add_numbers(grid)
        outline_boxes(menu)
        menu.aboutToShow.connect(self._fill_menu)
        menu.triggered.connect(lambda action: self.toggle(action.data()))
        self._way.currentIndexChanged.connect(self._change_way)
        model.modelReset.connect(self._show_choices)
        self._show_choices()

    def toggle(self, column: int) -> None:
        """Select or deselect a column of the imported file as a source of pupils' names."""
        with self._model.changing_columns() as preview:
            before = preview.layout.names
            chosen = [n for n in before if n != column] if column in before else [*before, column]
            preview.choose_names(chosen, preview.layout.separate)

    def show_extras(self) -> None:
        """Show the fields for the optional strategy settings "Rolls", "Catch up" and "Race from".

        These fields start hidden, because they are needed only if the list seems to use them.
        """
        for widget in self._extras:
            widget.show()

    def _add_numbers(self, grid: QGridLayout) -> None:
        for number, role in enumerate(NUMBERS):
            title = from_storage(league.COLUMNS[number + 1])
            self._numbers[role] = box = fields.choice(f"{role.name.lower()}Column", {}, "")
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(4)
            # `activated` is also emitted when the teacher confirms the column that Pig proposed.
            box.activated.connect(partial(self._change_number, role))
            row, half = divmod(number, 2)
            label = fields.label_for(box, tr("{number}:").format(number=title))
            grid.addWidget(label, 1 + row, 2 * half)
            grid.addWidget(box, 1 + row, 2 * half + 1)
            if role is not Role.HOLD:
                self._extras += [label, box]
        for widget in self._extras:
            widget.hide()
        grid.setColumnStretch(3, 1)

    def _change_way(self) -> None:
        with self._model.changing_columns() as preview:
            preview.choose_names(preview.layout.names, self._way.currentData() == "separate")

    def _change_number(self, role: Role, index: int) -> None:
        with self._model.changing_columns() as preview:
            preview.choose_number(role, self._numbers[role].itemData(index))

    def _fill_menu(self) -> None:
        self._menu.clear()
        for column, title in enumerate(self._model.column_titles()):
            action = self._menu.addAction(isolated(title).replace("&", "&&"))
            action.setMenuRole(QAction.MenuRole.NoRole)
            action.setCheckable(True)
            action.setChecked(column in self._model.preview.layout.names)
            action.setData(column)

    def _show_choices(self) -> None:
        preview, titles = self._model.preview, self._model.column_titles()
        layout = preview.layout
        self.setVisible(len(titles) > 1 or (bool(titles) and not layout.names))
        chosen = " + ".join(isolated(titles[column]) for column in layout.names)
        self._names.setText(chosen.replace("&", "&&") or tr("Choose a Column"))
        with QSignalBlocker(self._way):
            self._way.setCurrentIndex(int(layout.separate))
        self._way.setVisible(len(layout.names) > 1 and not preview.for_league)
        if {*layout.numbers, *layout.rivals} - {Role.NAME, Role.HOLD}:
            self.show_extras()
        for role, box in self._numbers.items():
            box.clear()
            box.addItem(tr("(none)"))
            for column, title in enumerate(titles):
                box.addItem(isolated(title), column)
            box.setCurrentIndex(max(0, box.findData(layout.numbers.get(role))))
