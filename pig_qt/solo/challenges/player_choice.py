"""Asks which player wants to play the challenges, showing a large picture of each."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QScrollArea, QToolButton, QVBoxLayout

from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of
from pig_qt.table.stage.felt import Felt
from pig_qt.table.stage.lettering import Lettering
from pig_qt.ui import fields, portraits

tr = Context("Challenges")

COLUMNS = 4


class PlayerChoice(QScrollArea):
    chosen = Signal(object)
    """Emitted with the `Person`."""
    newcomer_wanted = Signal()

    def __init__(self, family: Sequence[Person]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        question = Lettering("whoIsPlaying", bold=True)
        question.setText(tr("Who is playing?"))
        question.setFixedHeight(self.fontMetrics().height() * 2)
        self.setAccessibleName(question.text())
        side = self.fontMetrics().height() * (6 if len(family) < COLUMNS else 4)
        self._buttons = [self._button(number, each, side) for number, each in enumerate(family, 1)]
        content, grid = Felt(), QGridLayout()
        grid.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        for number, button in enumerate(self._buttons):
            grid.addWidget(button, *divmod(number, COLUMNS))
        column = QVBoxLayout(content)
        column.addStretch()
        column.addWidget(question)
        column.addLayout(grid)
        add = fields.button("addChallenger", tr("&Add a Player…"), self.newcomer_wanted.emit)
        column.addWidget(add, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()
        self.setWidget(content)

    def focus_first(self) -> None:
        self._buttons[0].setFocus()

    def _button(self, number: int, person: Person, side: int) -> QToolButton:
        player, button = person.seated(), QToolButton()
        button.setObjectName(f"challenger{number}")
        button.setText(name_of(player, 5).replace("&", "&&"))
        button.setAccessibleName(person.name)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setIcon(portraits.icon(side, portraits.look_of(player)))
        button.setIconSize(QSize(side, side))
        button.setMinimumWidth(side * 3 // 2)
        button.clicked.connect(lambda: self.chosen.emit(person))
        return button
