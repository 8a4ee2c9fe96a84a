"""The dialog in which the teacher corrects when a pupil sat down in an earlier round."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from pig_qt.game import ClassGame
from pig_qt.game.class_moves import Correct
from pig_qt.models.wording.language import Context
from pig_qt.table.wording import rounds
from pig_qt.ui import fields, portraits
from pig_qt.ui.dialog import ButtonRole, Dialog
from pig_qt.ui.labels import Paragraph

tr = Context("Correction")


class CorrectionDialog(Dialog):
    chosen = Signal(Correct)

    def __init__(self, game: ClassGame, parent: QWidget) -> None:
        """`game` must have at least one finished round."""
        super().__init__(parent, "correctionDialog", tr("Correct a Round"))
        self._game, self._pupil = game, portraits.choice("correctPupil", game.players)
        self._round = fields.number("correctRound", range(1, len(game.past) + 1), len(game.past))
        self._rolls, self._sat = (
            Paragraph(name="correctThrows"),
            fields.choice("correctSat", {}, ""),
        )
        self._ok = self.buttons.addButton(tr("&Correct"), ButtonRole.AcceptRole)
        self.add_dismissal(tr("Cancel"))
        form = QFormLayout(self)
        fields.add_row(form, tr("&Pupil:"), self._pupil)
        fields.add_row(form, tr("&Round:"), self._round)
        form.addRow(self._rolls)
        fields.add_row(form, tr("&Sat down:"), self._sat)
        form.addRow(self.buttons)
        self.setMinimumWidth(self.fontMetrics().height() * 24)
        self._pupil.currentIndexChanged.connect(self._list_choices)
        self._round.valueChanged.connect(self._list_choices)
        self._list_choices()
        self._pupil.setFocus()

    def accept(self) -> None:
        seat, sat_after = self._pupil.currentIndex(), self._sat.currentData() or None
        super().accept()
        self.chosen.emit(Correct(self._round.value() - 1, seat, sat_after))

    def _list_choices(self) -> None:
        played, seat = self._game.past[self._round.value() - 1], self._pupil.currentIndex()
        came = seat < len(played.banked)
        rolls = rounds.round_text(self._round.value(), played)
        self._rolls.setText(rolls if came else tr("This pupil joined after that round."))
        self._sat.clear()
        for number, total in enumerate(played.reached, 1):
            text = tr("After roll {number} (round total {total})")
            self._sat.addItem(text.format(number=number, total=total), number)
        if played.lost:
            self._sat.addItem(tr("Too late: no points"), 0)
        self._sat.setCurrentIndex(self._sat.findData(played.sat_after(seat) or 0) if came else -1)
        for widget in (self._sat, self._ok):
            widget.setEnabled(came)
