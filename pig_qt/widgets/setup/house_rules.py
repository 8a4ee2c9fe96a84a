"""The setup dialog's house rules, folded away until they are wanted."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from pig_qt.game import VARIANTS, Rules
from pig_qt.models.setup import Setup
from pig_qt.widgets.common import fields
from pig_qt.widgets.common.labels import Paragraph
from pig_qt.wording.language import Context, listed
from pig_qt.wording.names import variant_name, variant_summary

tr = Context("HouseRules")


class HouseRules(QWidget):
    """The house rules. While they are folded away, their button names those that are on."""

    changed = Signal()
    unfolded = Signal()

    def __init__(self, last: Setup) -> None:
        super().__init__()
        self._fold = QToolButton(autoRaise=True)
        self._fold.setObjectName("houseRules")
        self._fold.setCheckable(True)
        self._fold.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        # From right to left, Qt would draw the arrow over the text.
        self._fold.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._variants = fields.variant("variant", last.rules.variant)
        self._summary = Paragraph()
        finish = tr("&Finish the round: everybody gets the same number of turns")
        self._finish = fields.check("finishRound", finish, last.rules.finish_round)
        real = tr("&Real dice: we throw our own, and enter the faces")
        self._real = fields.check("realDice", real, last.real_dice)
        some = any(sitter.head_start for sitter in last.sitters)
        self._head_starts = fields.check(
            "headStarts", tr("H&ead starts: some players begin with points"), some
        )
        self.last_field = self._head_starts
        self._lay_out()
        for signal in (
            self._fold.toggled,
            self._finish.toggled,
            self._real.toggled,
            self._head_starts.toggled,
        ):
            signal.connect(self._follow)
        self._fold.toggled.connect(self._on_fold)
        self._variants.currentIndexChanged.connect(self._follow)
        self._follow()

    @property
    def variant(self) -> str:
        return str(self._variants.currentData())

    @property
    def finish_round(self) -> bool:
        return self._finish.isChecked()

    @property
    def real_dice(self) -> bool:
        return self._real.isChecked()

    @property
    def head_starts(self) -> bool:
        return self._head_starts.isChecked()

    @head_starts.setter
    def head_starts(self, on: bool) -> None:
        self._head_starts.setChecked(on)

    def reset_rules(self) -> None:
        self._variants.setCurrentIndex(self._variants.findData(Rules().variant))
        self._finish.setChecked(Rules().finish_round)
        self._head_starts.setChecked(False)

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
        form.addRow(tr("&Game:"), self._variants)
        for widget in (self._summary, self._finish, self._real, self._head_starts):
            form.addRow(widget)

    def _on_fold(self, unfolded: bool) -> None:
        if unfolded:
            self.unfolded.emit()

    def _follow(self) -> None:
        unfolded, variant = self._fold.isChecked(), VARIANTS[self.variant]
        special = []
        if self.variant != Rules().variant:
            special.append(variant_name(variant))
        if self.finish_round:
            special.append(tr("finish the round"))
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
