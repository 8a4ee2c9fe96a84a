"""The dialog in which players make up their own rules for the dice."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QSpinBox, QVBoxLayout, QWidget

from pig_qt.game import TARGETS, Rules, State, Variant, name_key
from pig_qt.game.players import trimmed_name
from pig_qt.game.usual_turn import highest_target, require_an_end
from pig_qt.game.variants import (
    DOUBLES,
    FREE_ROLLS,
    LOSE_SCORE,
    POINTS,
    PRESETS,
    Unplayable,
    totals,
)
from pig_qt.game.ways import AnyRules
from pig_qt.models.odds_provider import OddsProvider, SolverPool
from pig_qt.models.settings import Settings
from pig_qt.models.wording import dice as dice_text
from pig_qt.models.wording.language import Context, from_game
from pig_qt.setup.throw_grid import ThrowGrid
from pig_qt.ui import drawing, fields
from pig_qt.ui.dialog import ButtonRole, Dialog
from pig_qt.ui.labels import Paragraph

tr = Context("DiceEditor")

_SCORES = "points"
_USUAL_POINTS = 25


class DiceEditor(Dialog):
    chosen = Signal(object)
    """Emitted with the `Variant`. If it has a name, it has been saved in the settings."""

    def __init__(
        self, rules: AnyRules, settings: Settings, solvers: SolverPool, parent: QWidget
    ) -> None:
        """Open the editor with the dice rules from `rules`.

        The other rules, such as the target, are used only for estimates, such as how long a game
        takes.
        """
        super().__init__(parent, "diceEditor", tr("Rules of the Dice"))
        self._rules, self._settings, self._first = rules, settings, rules.scoring
        self._provider = OddsProvider(solvers, self)
        self._dice: Variant | None = None
        self._make_fields(self._first)
        self._grid = ThrowGrid(self._first.bust)
        self._summary, self._figures = Paragraph(name="diceSummary"), Paragraph(name="diceFigures")
        self._lay_out()
        for box in (self._count, self._points, self._free, self._free_bust):
            box.valueChanged.connect(self._read_fields)
        for choice in (self._total, self._bad_double, self._doubles):
            choice.currentIndexChanged.connect(self._read_fields)
        self._grid.bad_faces_changed.connect(self._read_fields)
        self._provider.changed.connect(self._show_figures)
        self.finished.connect(self._provider.release)
        self._read_fields()

    def accept(self) -> None:
        for box in self.findChildren(QSpinBox):
            box.interpretText()
        if self._dice:
            name = "" if self._dice in PRESETS else trimmed_name(self._name.text())
            dice = replace(self._dice, name=name)
            others = [
                each
                for each in self._settings.house_rules
                if each != dice and name_key(each.name) != name_key(name)
            ]
            self._settings.house_rules = (*others, dice) if name else tuple(others)
            super().accept()
            self.chosen.emit(dice)

    def _make_fields(self, dice: Variant) -> None:
        self._count = fields.number("diceCount", range(1, 3), dice.dice)
        sums = {"": tr("None", "no bad sum")} | {str(each): str(each) for each in totals(2)}
        self._total = fields.choice("badTotal", sums, str(dice.bust_total or ""))
        points = dice.bad_double if isinstance(dice.bad_double, int) else 0
        does = {
            "": tr("Nothing special"),
            LOSE_SCORE: tr("Loses your whole score"),
            _SCORES: tr("Scores points"),
        }
        self._bad_double = fields.choice(
            "badDouble", does, _SCORES if points else str(dice.bad_double or "")
        )
        self._points = fields.number("badDoublePoints", POINTS, points or _USUAL_POINTS)
        self._points.setAccessibleName(tr("Points"))
        does_too = (tr("Nothing special"), tr("Count twice"), tr("Double the turn total"))
        self._doubles = fields.choice(
            "doubles", dict(zip(DOUBLES, does_too, strict=True)), dice.doubles
        )
        self._free = fields.number("freeRolls", FREE_ROLLS, dice.free_rolls)
        self._free_bust = fields.number("freeBust", range(POINTS.stop), dice.free_bust or 0)
        self._free_bust.setSpecialValueText(tr("Scores the number rolled"))
        before, _, after = tr("Scores {points}").partition("{points}")
        self._free_bust.setPrefix(before)
        self._free_bust.setSuffix(after)
        self._name = fields.player_name("rulesName", "" if dice in PRESETS else dice.name)
        self._name.setPlaceholderText(tr("Name these rules to save them"))

    def _lay_out(self) -> None:
        form, top, layout = QFormLayout(), QHBoxLayout(), QVBoxLayout(self)
        double = fields.row_of(self._bad_double, self._points)
        fields.add_row(form, tr("&Dice:"), self._count)
        fields.add_row(form, tr("Bad &sum:"), self._total)
        form.addRow(tr("Bad double:"), double)
        self._bad_double.setAccessibleName(tr("Bad double:"))
        fields.add_row(form, tr("&Other doubles:"), self._doubles)
        fields.add_row(form, tr("&Free rolls:"), self._free)
        fields.add_row(form, tr("&Bad number on a free roll:"), self._free_bust)
        fields.add_row(form, tr("&Name:"), self._name)
        top.addLayout(form)
        top.addLayout(rolls := QVBoxLayout(), 1)
        rolls.addWidget(
            Paragraph(
                tr("Click a die to make that number a bad roll. Click it again to make it safe.")
            )
        )
        rolls.addWidget(self._grid, 1)
        layout.addLayout(top, 1)
        for words in (self._summary, self._figures):
            words.setAlignment(drawing.TOP)
            words.setMinimumHeight(
                self.fontMetrics().lineSpacing() * (3 if words is self._summary else 4)
            )
            layout.addWidget(words)
        self._summary.setFont(drawing.sized(self.font(), 1, bold=True))
        layout.addWidget(self.buttons)
        self._use = self.buttons.addButton(tr("&Use These Rules"), ButtonRole.AcceptRole)
        self._use.setObjectName("useRulesButton")
        self._use.setDefault(True)
        self.add_dismissal(tr("Cancel"))
        self.resize_in_lines(42, 28)

    def _read_fields(self) -> None:
        two, double = self._count.value() == 2, self._bad_double.currentData()
        for field in (self._total, self._bad_double, self._doubles):
            field.setEnabled(two)
        self._points.setEnabled(two and double == _SCORES)
        self._free_bust.setEnabled(self._free.value() > 0)
        try:
            self._dice = self._entered_dice()
            self._summary.setText(dice_text.variant_summary(self._dice))
        except Unplayable as reason:
            self._dice = None
            self._summary.setText(from_game(str(reason)))
        self._use.setEnabled(self._dice is not None)
        self._name.setEnabled(self._dice not in PRESETS)
        self._grid.show_dice(self._dice, self._count.value())
        rules = self._dice and self._rules_with(self._dice)
        self._provider.ask(rules if isinstance(rules, Rules) else None)
        self._show_figures()

    def _entered_dice(self) -> Variant:
        """Return the dice rules that are entered. Raises `Unplayable` if they cannot be played."""
        two, double = self._count.value() == 2, self._bad_double.currentData()
        dice = Variant(
            dice=self._count.value(),
            bust=self._grid.bad_faces,
            bust_total=int(self._total.currentData() or 0) * two or None,
            bad_double=self._points.value() if double == _SCORES else double or None,
            doubles=self._doubles.currentData(),
            free_rolls=self._free.value(),
            free_bust=self._free_bust.value() or None,
        )
        require_an_end(dice, TARGETS)
        return dice

    def _rules_with(self, dice: Variant) -> AnyRules:
        if isinstance(self._rules, Rules):
            target = min(self._rules.target, highest_target(dice, TARGETS))
            return replace(self._rules, variant=dice, target=target)
        return replace(self._rules, variant=dice)

    def _show_figures(self) -> None:
        dice, odds, parts = self._dice, self._provider.odds, list[str]()
        if dice:
            rules = self._rules_with(dice)
            parts = [dice_text.risk(dice), dice_text.break_even(dice), dice_text.length(rules)]
            if odds and odds.rules == rules:
                chance = odds.win_chances(State(odds.rules))[0]
                parts.append(dice_text.first_seat(chance, odds.exact, odds.rules.players))
            if (
                isinstance(rules, Rules)
                and isinstance(self._rules, Rules)
                and rules.target < self._rules.target
            ):
                text = tr(
                    "The target will be lowered to {target}, because the game would take too long "
                    "with these dice."
                )
                parts.append(text.format(target=rules.target))
        self._figures.setText("\n".join(parts))
