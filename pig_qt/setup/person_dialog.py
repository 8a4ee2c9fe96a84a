"""The dialog that edits a player's name, picture and colour, and whether they get hints."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import (
    QButtonGroup,
    QFormLayout,
    QGridLayout,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from pig_qt.game import clean_name
from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import COLOURS, PICTURES, Help
from pig_qt.models.people import People
from pig_qt.models.wording.language import Context, isolated, sentences
from pig_qt.models.wording.names import colour_name, picture_name
from pig_qt.ui import drawing, fields, portraits
from pig_qt.ui.dialog import ButtonRole, Dialog, Fitting
from pig_qt.ui.labels import Card, Paragraph

tr = Context("PersonDialog")


class _Swatch(QToolButton):
    """A button for choosing a picture or a colour.

    The selected button gets a ring, because the dark theme barely shows that a button is checked.
    """

    def __init__(self, name: str, title: str, side: int) -> None:
        super().__init__(autoRaise=True)
        self.setObjectName(name)
        self.setCheckable(True)
        self.setAccessibleName(title)
        self.setToolTip(title)
        self.setIconSize(QSize(side, side))

    def show_look(self, look: portraits.Look) -> None:
        self.setIcon(portraits.icon(self.iconSize().width(), look))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isChecked():
            with drawing.painting(self) as painter:
                painter.setPen(QPen(self.palette().accent().color(), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)


class PersonDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        people: People,
        person: Person,
        take: Callable[[Person], object] | None = None,
    ) -> None:
        """Open the dialog to edit `person`.

        The Save button calls `take` with the edited player. If `take` is None, the button stores
        the player in `people`.
        """
        title = tr("Edit Player") if person.name else tr("New Player")
        super().__init__(parent, "personDialog", title)
        self._people, self._person, self._take = people, person, take or people.edit
        self._name = fields.player_name("newName", person.name)
        self._name.selectAll()
        line = self.fontMetrics().height()
        self._pictures = [_Swatch(each, picture_name(each), round(line * 2.6)) for each in PICTURES]
        self._colours = [
            _Swatch(each, colour_name(n), round(line * 1.5)) for n, each in enumerate(COLOURS)
        ]
        helps = (tr("None"), tr("Hints: before each choice"), tr("Coach: after a mistake"))
        self._help = fields.choice("personHelp", dict(zip(Help, helps, strict=True)), person.help)
        self._young = fields.check("youngPlayer", tr("&Young player"), person.young)
        self._note = Card("nameNote")
        self._ok = self.buttons.addButton(tr("&Save"), ButtonRole.AcceptRole)
        self._ok.setObjectName("savePersonButton")
        self._ok.setDefault(True)
        self.add_dismissal(tr("Cancel"))
        self._pictures[PICTURES.index(person.picture)].setChecked(True)
        self._colours[person.colour].setChecked(True)
        self._lay_out()
        self._name.textChanged.connect(self._update_preview)
        for colour, swatch in enumerate(self._colours):
            swatch.show_look(("", colour))
            swatch.toggled.connect(self._update_preview)
        for swatch in self._pictures:
            swatch.toggled.connect(self._update_preview)
        self._update_preview()
        self._name.setFocus()

    @property
    def person(self) -> Person:
        """The player, with the changes that were made in the dialog.

        A player with a default name, such as "Red", has the `unnamed` flag. Changing their name or
        their colour clears that flag.
        """
        old, name = self._person, clean_name(self._name.text())
        colour = _checked(self._colours)
        return replace(
            old,
            name=name,
            picture=PICTURES[_checked(self._pictures)],
            colour=colour,
            help=Help(self._help.currentData()),
            young=self._young.isChecked(),
            unnamed=old.unnamed and (name, colour) == (old.name, old.colour),
        )

    def accept(self) -> None:
        super().accept()
        self._take(self.person)

    def _lay_out(self) -> None:
        layout, form = QVBoxLayout(self), QFormLayout()
        layout.addWidget(fitting := Fitting(self, self.buttons))
        layout.addWidget(self.buttons)
        fitting.form.addLayout(form)
        fields.add_row(form, tr("&Name:"), self._name)
        form.addRow(tr("Picture:"), self._grid(self._pictures, 6))
        form.addRow(tr("Colour:"), self._grid(self._colours, 8))
        fields.add_row(form, tr("&Help:"), self._help)
        form.addRow(self._young)
        about = tr(
            "For a young player, Pig shows less text, hides percentages, and waits between turns "
            "so that you can pass the mouse."
        )
        form.addRow(Paragraph(about))
        form.addRow(self._note)
        self._young.setAccessibleDescription(about)
        layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        order = (self._name, *self._pictures, *self._colours, self._help, self._young, self.buttons)
        for earlier, later in pairwise(order):
            self.setTabOrder(earlier, later)

    def _grid(self, swatches: Sequence[_Swatch], across: int) -> QGridLayout:
        grid, group = QGridLayout(), QButtonGroup(self)
        grid.setSpacing(0)
        for number, swatch in enumerate(swatches):
            group.addButton(swatch)
            grid.addWidget(swatch, *divmod(number, across))
        return grid

    def _update_preview(self) -> None:
        name, old = clean_name(self._name.text()), self._person
        for picture, swatch in zip(PICTURES, self._pictures, strict=True):
            swatch.show_look((picture, _checked(self._colours)))
        note = (
            tr("That name has no visible characters.")
            if self._name.text().strip() and not name
            else ""
        )
        if name and self._people.named(name, old.group, {old.id}):
            note = tr("Another player has this name too. Their records will be kept separate.")
        others = (each for each in self._people.members(old.group) if each.id != old.id)
        picture = PICTURES[_checked(self._pictures)]
        twins = [isolated(each.name) for each in others if each.picture == picture]
        if twins and old.group == FAMILY and picture != old.picture:
            note = sentences(note, tr("{name} has this picture too.").format(name=twins[0]))
        self._note.say(note)
        self._ok.setEnabled(bool(name))


def _checked(swatches: Sequence[_Swatch]) -> int:
    return next((number for number, swatch in enumerate(swatches) if swatch.isChecked()), 0)
