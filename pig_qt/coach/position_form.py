"""The form in which the user enters the rules and the position for the strategy map."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QSlider, QWidget

from pig_qt.game import PLAYERS, TARGETS, Rules, State, Variant
from pig_qt.models.wording.language import Context
from pig_qt.ui import fields
from pig_qt.ui.labels import Paragraph

tr = Context("PositionForm")

HIGHEST_TOTAL = 600
HIGHEST_LEAD = 100
"""How far an opponent's score may exceed the target, under rules that give a final turn."""
_LARGEST = 2**31 - 1
"""The most that a spin box can hold."""


class _Score(QWidget):
    """A slider and a spin box for one opponent's score, which are kept in step."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.title, self.label = title, QLabel()
        self.number = fields.number(name, range(1), 0)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setObjectName(f"{name}Slider")
        self._slider.setAccessibleName(title)
        self._slider.setMinimumWidth(self.fontMetrics().height() * 7)
        self.setToolTip(tr("This opponent’s score. Opponent 1 plays right after you."))
        self.number.setAccessibleName(title)
        self._slider.valueChanged.connect(self.number.setValue)
        self.number.valueChanged.connect(self._slider.setValue)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._slider, 1)
        layout.addWidget(self.number)

    def limit(self, highest: int) -> None:
        self._slider.setMaximum(highest)
        self.number.setMaximum(highest)


class PositionForm(QWidget):
    changed = Signal()

    def __init__(self, state: State, own: Sequence[Variant]) -> None:
        super().__init__()
        rules = state.rules
        # Widen the fields' ranges if necessary to fit the position that the map opens with.
        total = min(state.turn_total, _LARGEST - 1)
        self._first_lead = min(max(state.scores), _LARGEST)
        self._variant = fields.DiceChoice("mapVariant", rules.dice, own)
        self._players = fields.number("mapPlayers", PLAYERS, rules.players)
        self._target = fields.number("mapTarget", TARGETS, rules.target)
        self._target.setKeyboardTracking(False)
        self._endings = fields.Endings(
            rules, ("mapFinish", tr("&Finish the round")), ("mapLastTurn", tr("Last tur&n"))
        )
        self._free_note = Paragraph(
            tr("The map shows what to do after your free rolls are used up.")
        )
        self._seat = fields.number("mapSeat", range(1, PLAYERS[-1] + 1), state.current + 1)
        self._own = fields.number("mapScore", range(rules.target), state.scores[state.current])
        self._total = fields.number("mapTotal", range(max(HIGHEST_TOTAL, total) + 1), total)
        titles = [tr("Opponent {number}:").format(number=n) for n in range(1, PLAYERS[-1])]
        self._others = [_Score(f"mapOther{n}", title) for n, title in enumerate(titles, 1)]
        self._lay_out()
        self._apply_rule_limits()
        for later, other in enumerate(self._others[: rules.players - 1], 1):
            score = state.scores[(state.current + later) % rules.players]
            other.number.setValue(min(score, _LARGEST))
        for box in (self._own, self._total, *(other.number for other in self._others)):
            box.valueChanged.connect(self._emit_changed)
        for box in (self._players, self._target, self._seat):
            box.valueChanged.connect(self._apply_rule_limits)
        self._variant.currentIndexChanged.connect(self._apply_rule_limits)
        self._endings.connect(self._apply_rule_limits)

    @property
    def state(self) -> State:
        rules, seat = self._rules, self._seat.value() - 1
        scores = [self._own.value(), *(o.number.value() for o in self._others)][: rules.players]
        by_seat = tuple(scores[each - seat] for each in range(rules.players))
        return State(rules, by_seat, seat, self._total.value())

    def point_at(self, score: int, total: int) -> None:
        self._own.setValue(score)
        self._total.setValue(total)

    @property
    def _rules(self) -> Rules:
        dice = self._variant.dice
        target = fields.limit_target(self._target, dice)
        return Rules(self._players.value(), target, dice, *self._endings.chosen)

    def take_focus(self) -> None:
        self._own.setFocus()

    def _lay_out(self) -> None:
        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        fields.add_row(form, tr("Your &score:"), self._own)
        fields.add_row(form, tr("T&urn total:"), self._total)
        for other in self._others:
            form.addRow(other.label, other)
        fields.add_row(form, tr("Gam&e:"), self._variant)
        fields.add_row(form, tr("&Players:"), self._players)
        fields.add_row(form, tr("&Target:"), self._target)
        for widget in (self._endings.finish, self._endings.last, self._free_note):
            form.addRow(widget)
        fields.add_row(form, tr("Your s&eat:"), self._seat)

    def _apply_rule_limits(self) -> None:
        """Keep every field within what the rules allow."""
        rules, blocked = self._rules, self.blockSignals(True)
        self._seat.setMaximum(rules.players)
        self._own.setMaximum(rules.target - 1)
        self._form.setRowVisible(self._seat, rules.finish_round)
        self._form.setRowVisible(self._free_note, rules.dice.free_rolls > 0)
        lead = max(rules.target + HIGHEST_LEAD, self._first_lead)
        for later, other in enumerate(self._others, 1):
            has_played = rules.last_turn or (
                rules.finish_round and self._seat.value() + later > rules.players
            )
            other.limit(lead if has_played else rules.target - 1)
            other.label.setText(other.title if rules.players > 2 else tr("Opponent:"))
            self._form.setRowVisible(other, later < rules.players)
        self.blockSignals(blocked)
        self._emit_changed()

    def _emit_changed(self) -> None:
        self.changed.emit()
