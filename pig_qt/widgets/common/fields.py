"""Input fields that several dialogs use."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from pig_qt.game import MAX_NAME, VARIANTS
from pig_qt.widgets.common.theme import outline_boxes
from pig_qt.wording import figures
from pig_qt.wording.names import variant_name


def number(name: str, allowed: range, value: int) -> QSpinBox:
    box = QSpinBox(minimum=allowed[0], maximum=allowed[-1], value=value)
    box.setObjectName(name)
    # Only where needed, since PySide takes 10 ms to build `QLocale`.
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
    """Its item data are the keys of `labels`, as plain strings."""
    box = QComboBox()
    box.setObjectName(name)
    for value, label in labels.items():
        box.addItem(label, str(value))
    box.setCurrentIndex(box.findData(str(chosen)))
    return box


def variant(name: str, chosen: str) -> QComboBox:
    return choice(name, {key: variant_name(each) for key, each in VARIANTS.items()}, chosen)


def player_name(name: str, text: str) -> QLineEdit:
    edit = QLineEdit(text)
    edit.setObjectName(name)
    edit.setValidator(_NameLimit(edit))
    return edit


def button(name: str, text: str, slot: Callable[[], object] | None = None) -> QPushButton:
    """One that Enter does not press unless it has the focus."""
    made = QPushButton(text, autoDefault=False)
    made.setObjectName(name)
    if slot:
        made.clicked.connect(lambda: slot())
    return made


def row_of(*parts: QWidget | str | None) -> QHBoxLayout:
    """A text labels the field after it, and None is the spare room."""
    row = QHBoxLayout()
    for part, following in zip(parts, (*parts[1:], None), strict=True):
        if isinstance(part, str):
            row.addWidget(label := QLabel(part))
            if isinstance(following, QWidget):
                label.setBuddy(following)
        elif part is None:
            row.addStretch()
        else:
            row.addWidget(part)
    return row


class _NameLimit(QValidator):
    """Counts characters. `setMaxLength` counts an emoji twice, and can cut one in half."""

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text[:MAX_NAME], position
