"""The hint: a reason, and each choice's chance above its button."""

from PySide6.QtWidgets import QGridLayout, QWidget

from pig_qt.models.study.coach import Coach
from pig_qt.widgets.kit import drawing
from pig_qt.widgets.kit.labels import Line, Paragraph
from pig_qt.widgets.kit.speech import announce
from pig_qt.wording.language import Context

tr = Context("Hint")


class HintView(QWidget):
    def __init__(self, coach: Coach) -> None:
        super().__init__()
        self._coach = coach
        self._reason = Paragraph(name="hintReason")
        self._reason.setAlignment(drawing.CENTRE)
        self._roll = Line(1.05, bold=True, name="hintRoll")
        self._hold = Line(1.05, bold=True, name="hintHold")
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(0)
        layout.addWidget(self._reason, 0, 0, 1, 2)
        layout.addWidget(self._roll, 1, 0)
        layout.addWidget(self._hold, 1, 1)
        self.hide()
        coach.changed.connect(self._follow)

    def _follow(self) -> None:
        hint, before = self._coach.hint, self._texts()
        self.setVisible(hint is not None)
        if hint is None:
            self._reason.clear()
            return
        self._reason.setText(hint.reason)
        self._roll.say(tr("Roll: {chance} to win").format(chance=hint.if_roll))
        self._hold.say(hint.if_hold and tr("Hold: {chance} to win").format(chance=hint.if_hold))
        if self._texts() != before:
            announce(self, " ".join(self._texts()))

    def _texts(self) -> list[str]:
        return [label.text() for label in (self._reason, self._roll, self._hold)]
