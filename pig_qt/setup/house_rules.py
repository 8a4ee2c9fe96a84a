"""The setup dialog's house rules, folded away until they are wanted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from pig_qt.game import Rules, Variant
from pig_qt.models.setup import Setup
from pig_qt.models.wording.dice import variant_name, variant_summary
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import shortened
from pig_qt.setup.dice_row import DiceRow
from pig_qt.ui import fields
from pig_qt.ui.labels import Paragraph

tr = Context("HouseRules")


class HouseRules(QWidget):
    """The house rules. While they are folded away, their button names those that are on."""

    changed = Signal()
    unfolded = Signal()

    def __init__(self, last: Setup, dice: DiceRow) -> None:
        super().__init__()
        self._fold = QToolButton(autoRaise=True)
        self._fold.setObjectName("houseRules")
        self._fold.setCheckable(True)
        self._fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        # From right to left, Qt would draw the arrow over the text.
        self._fold.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._dice_row, self._variants, self._in_turns = dice, dice.choice, True
        self._summary = Paragraph()
        finish = tr("&Finish the round: everybody gets the same number of turns")
        turn = tr("&Last turn: once somebody has the target, all others get one more")
        self.endings = fields.Endings(last.rules, ("finishRound", finish), ("lastTurn", turn))
        self.endings.connect(self._update_summary)
        real = tr("&Real dice: we throw our own, and enter the faces")
        self._real = fields.check("realDice", real, last.real_dice)
        some = any(seat_setup.head_start for seat_setup in last.seat_setups)
        self._head_starts = fields.check(
            "headStarts", tr("H&ead starts: some players begin with points"), some
        )
        self.last_field = self._head_starts
        self._lay_out()
        for signal in (
            self._fold.toggled,
            self._real.toggled,
            self._head_starts.toggled,
        ):
            signal.connect(self._update_summary)
        self._fold.toggled.connect(self._on_fold)
        self._variants.currentIndexChanged.connect(self._update_summary)
        self._update_summary()

    @property
    def dice(self) -> Variant:
        return self._variants.dice

    @property
    def real_dice(self) -> bool:
        return self._real.isChecked()

    @real_dice.setter
    def real_dice(self, on: bool) -> None:
        self._real.setChecked(on)

    @property
    def head_starts(self) -> bool:
        return self._head_starts.isChecked() and self._in_turns

    @head_starts.setter
    def head_starts(self, on: bool) -> None:
        self._head_starts.setChecked(on)

    def reset_rules(self, dice: Variant) -> None:
        self._variants.choose(dice)
        for box in self._only_in_turns:
            box.setChecked(False)

    def set_way(self, in_turns: bool) -> None:
        self._in_turns = in_turns
        for box in self._only_in_turns:
            box.setVisible(in_turns)
        self._update_summary()

    @property
    def _only_in_turns(self) -> list[QCheckBox]:
        return [self.endings.finish, self.endings.last, self._head_starts]

    def _lay_out(self) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addLayout(heading := QHBoxLayout())
        heading.addWidget(self._fold)
        heading.addStretch()
        self._body = QWidget()
        layout.addWidget(self._body)
        form = QFormLayout(self._body)
        form.setContentsMargins(self.fontMetrics().height(), 0, 0, 0)
        fields.add_row(form, tr("&Game:"), self._dice_row)
        for widget in (self._summary, *self._only_in_turns[:2], self._real, self._head_starts):
            form.addRow(widget)

    def _on_fold(self, unfolded: bool) -> None:
        if unfolded:
            self.unfolded.emit()

    def _update_summary(self) -> None:
        unfolded, variant = self._fold.isChecked(), self.dice
        special = []
        if variant != Rules().dice:
            special.append(shortened(variant_name(variant), 14).replace("&", "&&"))
        endings = zip(self.endings.chosen, (tr("finish the round"), tr("last turn")), strict=True)
        special += [text for on, text in endings if on and self._in_turns]
        if self.real_dice:
            special.append(tr("real dice"))
        if self.head_starts:
            special.append(tr("head starts"))
        named = tr("&House rules: {rules}").format(rules=listed(special))
        self._fold.setText(named if special and not unfolded else tr("&House rules"))
        onward = Qt.ArrowType.LeftArrow if self.isRightToLeft() else Qt.ArrowType.RightArrow
        self._fold.setArrowType(Qt.ArrowType.DownArrow if unfolded else onward)
        self._summary.setText(variant_summary(variant))
        self._body.setVisible(unfolded)
        self.changed.emit()
