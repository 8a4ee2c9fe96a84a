"""The drop-down list of dice rules, with the button that opens the dice editor."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pig_qt.game import Variant
from pig_qt.game.ways import AnyRules
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.settings import Settings
from pig_qt.models.wording.language import Context
from pig_qt.ui import fields

tr = Context("DiceRow")


class DiceRow(QWidget):
    def __init__(
        self, dice: Variant, rules: Callable[[], AnyRules], settings: Settings, solvers: SolverPool
    ) -> None:
        """Start with `dice` selected. `rules()` returns the current rules, for the dice editor."""
        super().__init__()
        self._rules, self._settings, self._solvers = rules, settings, solvers
        self.choice = fields.DiceChoice("variant", dice, settings.house_rules)
        self.edit_button = fields.button("editDiceButton", tr("Change…"), self._edit)
        self.setLayout(row := fields.row_of(self.choice, self.edit_button))
        row.setContentsMargins(0, 0, 0, 0)
        row.setStretch(0, 1)
        # A label's Alt shortcut does nothing if its field refuses the focus.
        self.setFocusPolicy(self.choice.focusPolicy())
        self.setFocusProxy(self.choice)

    def _edit(self) -> None:
        from pig_qt.setup.dice_editor import DiceEditor

        editor = DiceEditor(self._rules(), self._settings, self._solvers, self.window())
        editor.chosen.connect(self._choose)
        editor.open()

    def _choose(self, dice: Variant) -> None:
        self.choice.choose(dice, self._settings.house_rules)
