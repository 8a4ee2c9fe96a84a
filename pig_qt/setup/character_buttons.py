"""New Game's buttons for the computer opponents.

Clicking a button adds that opponent to the game. Clicking it again removes the opponent.
"""

from collections.abc import Collection

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QSizePolicy, QWidget

from pig_qt.game import Kind, Variant
from pig_qt.game.characters import CHARACTERS
from pig_qt.models.wording.names import character_name, computer, kind_title, manner
from pig_qt.setup.tiles import Tile, draw_tile, tile_size
from pig_qt.ui import drawing


class _CharacterButton(QAbstractButton):
    def __init__(self, kind: Kind) -> None:
        super().__init__()
        self._kind = kind
        self.setObjectName(f"{kind}Character")
        self.setText(character_name(kind))
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        # After a click, typing still goes into the name, and Enter starts the game.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return tile_size(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self.isChecked(), self.underMouse(), self.hasFocus()
        with drawing.painting(self) as painter:
            draw_tile(painter, self, self.rect(), Tile(computer(self._kind), self.text(), *state))


class CharacterButtons(QWidget):
    """A row with a button for each computer opponent.

    It uses plain buttons because a list view would slow down the first launch.
    """

    clicked = Signal(object)
    """Emitted with the character's `Kind`."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {kind: _CharacterButton(kind) for kind in CHARACTERS}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for kind, button in self.buttons.items():
            row.addWidget(button)
            button.clicked.connect(lambda _, kind=kind: self.clicked.emit(kind))

    def mark_seated(self, seated: Collection[Kind]) -> None:
        for kind, button in self.buttons.items():
            button.setChecked(kind in seated)

    def show_rules(self, dice: Variant, in_turns: bool) -> None:
        self.buttons[Kind.PERFECT].setVisible(in_turns)
        for kind, button in self.buttons.items():
            button.setToolTip(description := f"{kind_title(kind)}\n{manner(kind, dice)}")
            button.setAccessibleDescription(description)
