"""Input fields that several dialogs use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from pig_qt.game import MAX_NAME, TARGETS, Rules, Variant
from pig_qt.game.usual_turn import highest_target
from pig_qt.game.variants import PRESETS
from pig_qt.models.wording import figures
from pig_qt.models.wording.dice import variant_name
from pig_qt.storage.rules_data import dice_in, dice_text
from pig_qt.ui.theme import outline_boxes


def number(name: str, allowed: range, value: int) -> QSpinBox:
    box = QSpinBox(minimum=allowed[0], maximum=allowed[-1], value=value)
    box.setObjectName(name)
    # Set the locale only when necessary, because PySide takes 10 ms to build `QLocale`.
    if not box.text().isascii():
        box.setLocale(figures.locale())
    box.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    return box


def check(name: str, text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setChecked(checked)
    outline_boxes(box)
    return box


def choice(name: str, labels: Mapping[str, str], chosen: str) -> QComboBox:
    """Return a combo box with one item for each entry of `labels`.

    Each value is an item's text, and its key is stored as the item's data, as a string. The item
    with the key `chosen` is selected.
    """
    box = QComboBox()
    box.setObjectName(name)
    for value, label in labels.items():
        box.addItem(label, str(value))
    box.setCurrentIndex(box.findData(str(chosen)))
    return box


class DiceChoice(QComboBox):
    """A combo box for choosing dice rules.

    It lists the presets and the user's saved rules. The current rules are added to the list if they
    are not already in it.
    """

    def __init__(self, name: str, chosen: Variant, own: Sequence[Variant]) -> None:
        super().__init__(minimumContentsLength=14)
        self.setObjectName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._own = own
        self.choose(chosen)

    @property
    def dice(self) -> Variant:
        return dice_in(self.currentData())

    def choose(self, dice: Variant, own: Sequence[Variant] | None = None) -> None:
        self._own = self._own if own is None else own
        known = [*PRESETS, *self._own]
        # The selected rules may have gained or lost a name since the list was last filled.
        dice = next(
            (each for each in known[::-1] if each == dice),
            dice if own is None else replace(dice, name=""),
        )
        with QSignalBlocker(self):
            self.clear()
            for text in dict.fromkeys(map(dice_text, [*known, dice])):
                self.addItem(variant_name(dice_in(text)), text)
            self.setCurrentIndex(-1)
        self.setCurrentIndex(self.findData(dice_text(dice)))


class Endings:
    """Two check boxes for what happens once a player reaches the target.

    With the first, play continues to the end of the round. With the second, every other player gets
    one last turn. At most one box is ticked.
    """

    def __init__(self, rules: Rules, finish: tuple[str, str], last: tuple[str, str]) -> None:
        """Create the check boxes. `finish` and `last` are (object name, label) pairs."""
        self.finish, self.last = check(*finish, rules.finish_round), check(*last, rules.last_turn)

    def connect(self, changed: Callable[[], None]) -> None:
        for box, other in ((self.finish, self.last), (self.last, self.finish)):
            box.toggled.connect(
                lambda on, other=other: other.setChecked(other.isChecked() and not on)
            )
            box.toggled.connect(changed)

    @property
    def chosen(self) -> tuple[bool, bool]:
        """The values for `Rules.finish_round` and `Rules.last_turn`."""
        return self.finish.isChecked(), self.last.isChecked() and not self.finish.isChecked()


def limit_target(box: QSpinBox, dice: Variant) -> int:
    """Set the spin box's maximum to the highest target for these dice. Return the box's value."""
    with QSignalBlocker(box):
        box.setMaximum(highest_target(dice, TARGETS))
    return box.value()


def player_name(name: str, text: str) -> QLineEdit:
    edit = QLineEdit(text)
    edit.setObjectName(name)
    edit.setValidator(_NameLimit(edit))
    return edit


def button(name: str, text: str, slot: Callable[[], object] | None = None) -> QPushButton:
    """Return a push button that is never the dialog's default button."""
    made = QPushButton(text, autoDefault=False)
    made.setObjectName(name)
    if slot:
        made.clicked.connect(lambda: slot())
    return made


def label_for(field: QWidget | None, text: str) -> QLabel:
    """Return a label whose `&` shortcut moves the focus to `field`.

    The text is set after `setBuddy`, because otherwise screen readers would read out the `&`.
    """
    label = QLabel()
    if field:
        label.setBuddy(field)
    label.setText(text)
    return label


def name_choice(box: QComboBox, text: str) -> None:
    """Tell screen readers what a combo box without a visible label is for.

    On Linux, Qt ignores a combo box's accessible name, so the box also gets a hidden label.
    """
    box.setAccessibleName(text)
    label = label_for(box, text)
    label.setParent(box)
    label.hide()


def add_row(form: QFormLayout, text: str, field: QWidget) -> None:
    form.addRow(label_for(field, text), field)


def row_of(*parts: QWidget | str | None) -> QHBoxLayout:
    """Lay out `parts` in a row. A string labels the field after it, and None adds a stretch."""
    row = QHBoxLayout()
    for part, following in zip(parts, (*parts[1:], None), strict=True):
        if isinstance(part, str):
            row.addWidget(label_for(following if isinstance(following, QWidget) else None, part))
        elif part is None:
            row.addStretch()
        else:
            row.addWidget(part)
    return row


class _NameLimit(QValidator):
    """Limits the number of characters in a name.

    `setMaxLength` is unsuitable, because it counts an emoji as two characters and can cut one in
    half.
    """

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text[:MAX_NAME], position
