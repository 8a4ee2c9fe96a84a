"""The "More options" section of New Game. It is built when the user first opens it."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from pig_qt.game.tally import MATCHES
from pig_qt.game.variants import VARIANTS
from pig_qt.game.ways import AnyRules
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.settings import Settings
from pig_qt.models.wording.dice import variant_name, variant_summary
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import match_name
from pig_qt.setup.dice_row import DiceRow
from pig_qt.setup.game_choice import CLASSIC_PIG, GREEDY_PIG_PARTY, SKUNK_PARTY, GameChoice
from pig_qt.ui import fields
from pig_qt.ui.labels import Paragraph

tr = Context("MoreOptions")

_OTHER_GAMES = {
    "two-dice": GameChoice(VARIANTS["two-dice"]),
    "big-pig": GameChoice(VARIANTS["big-pig"]),
    "greedy": GREEDY_PIG_PARTY,
    "skunk": SKUNK_PARTY,
}
_PLAIN_GAMES = {"in-turns": CLASSIC_PIG, "all-at-once": GREEDY_PIG_PARTY}
"""The game that is selected when the way to play changes, which resets the dice rules."""


class MoreOptions(QWidget):
    """The fields that edit a `GameChoice`. Each edit emits `edited` with the new choice."""

    edited = Signal(GameChoice)
    even_up = Signal()

    def __init__(
        self, rules: Callable[[], AnyRules], settings: Settings, solvers: SolverPool
    ) -> None:
        """`rules()` returns the currently chosen rules, which the dice editor needs."""
        super().__init__()
        self._choice = CLASSIC_PIG
        titles = {key: variant_name(game.dice) for key, game in _OTHER_GAMES.items()}
        titles |= {"greedy": tr("Greedy Pig"), "skunk": tr("SKUNK")}
        self._games = fields.choice("otherGames", titles, "")
        self._games.setPlaceholderText(tr("Choose…"))
        ways = {"in-turns": tr("In turns"), "all-at-once": tr("All at once")}
        self._way = fields.choice("way", ways, "")
        self._dice = DiceRow(self._choice.dice, rules, settings, solvers)
        self._dice_summary = Paragraph(name="diceRules")
        endings = {
            "target": tr("The first to reach the target wins"),
            "finish-round": tr("Finish the round: equal turns for all"),
            "last-turn": tr("Everybody else gets a last turn"),
        }
        self._ending = fields.choice("ending", endings, "")
        matches = {"0": tr("One game")} | {str(wins): match_name(wins) for wins in MATCHES}
        self._match = fields.choice("match", matches, "")
        self._real = fields.check("realDice", tr("&Real dice: roll your own"), False)
        self._head_starts = fields.check("headStarts", tr("H&ead starts"), False)
        self._even = fields.button("evenButton", tr("E&ven It Up"), self.even_up.emit)
        self._even.setToolTip(tr("Give weaker players a head start, based on earlier games"))
        self._even_note = Paragraph(name="evenWords")
        self._lay_out()
        self._games.currentIndexChanged.connect(self._on_game)
        self._way.currentIndexChanged.connect(self._on_way)
        for box in (self._dice.choice, self._ending, self._match):
            box.currentIndexChanged.connect(self._read_fields)
        for switch in (self._real, self._head_starts):
            switch.toggled.connect(self._read_fields)

    @property
    def tab_order(self) -> list[QWidget]:
        dice = self._dice.choice, self._dice.edit_button
        rest = self._ending, self._match, self._real, self._head_starts, self._even
        return [self._games, self._way, *dice, *rest]

    def show_choice(self, choice: GameChoice, turns_allowed: bool) -> None:
        self._choice = choice
        game = next((key for key, each in _OTHER_GAMES.items() if choice.is_game(each)), "")
        _select(self._games, game)
        _select(self._way, "in-turns" if choice.in_turns else "all-at-once")
        ending = "last-turn" if choice.last_turn else "target"
        _select(self._ending, "finish-round" if choice.finish_round else ending)
        _select(self._match, str(choice.match))
        with QSignalBlocker(self._dice.choice):
            if self._dice.choice.dice != choice.dice:
                self._dice.choice.choose(choice.dice)
        with QSignalBlocker(self._real), QSignalBlocker(self._head_starts):
            self._real.setChecked(choice.real_dice)
            self._head_starts.setChecked(choice.head_starts)
        self._dice_summary.setText(variant_summary(choice.dice, in_rounds=not choice.in_turns))
        self._way.setEnabled(turns_allowed)
        for row in (self._ending, self._match):
            self._form.setRowVisible(row, choice.in_turns)
        self._form.setRowVisible(self._head_start_row, choice.in_turns)
        self.explain_head_starts("")

    def explain_head_starts(self, text: str) -> None:
        """Show a note under the Even It Up button, until the game or its players change."""
        self._even_note.setText(text)
        self._form.setRowVisible(self._even_note, bool(text))

    def _lay_out(self) -> None:
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, self.fontMetrics().height() // 2)
        self._head_start_row = fields.row_of(self._head_starts, None, self._even)
        fields.add_row(form, tr("Other &games:"), self._games)
        fields.add_row(form, tr("W&ay to play:"), self._way)
        fields.add_row(form, tr("&Dice:"), self._dice)
        form.addRow(self._dice_summary)
        fields.add_row(form, tr("E&nding:"), self._ending)
        fields.add_row(form, tr("Matc&h:"), self._match)
        form.addRow("", self._real)
        form.addRow("", self._head_start_row)
        form.addRow(self._even_note)

    def _on_game(self) -> None:
        self.edited.emit(self._choice.switched_to(_OTHER_GAMES[self._games.currentData()]))

    def _on_way(self) -> None:
        self.edited.emit(self._choice.switched_to(_PLAIN_GAMES[self._way.currentData()]))

    def _read_fields(self) -> None:
        choice = replace(
            self._choice,
            dice=self._dice.choice.dice,
            finish_round=self._ending.currentData() == "finish-round",
            last_turn=self._ending.currentData() == "last-turn",
            match=int(self._match.currentData()),
            real_dice=self._real.isChecked(),
            head_starts=self._head_starts.isChecked(),
        )
        self.edited.emit(choice)


def _select(box: QComboBox, key: str) -> None:
    with QSignalBlocker(box):
        box.setCurrentIndex(box.findData(key))
