"""The widget that shows a hint above the Roll and Hold buttons."""

from PySide6.QtWidgets import QGridLayout, QWidget

from pig_qt.game.players import Help
from pig_qt.table.adviser import Adviser
from pig_qt.table.keyboard import Keyboard
from pig_qt.ui import drawing
from pig_qt.ui.labels import Line, Paragraph, announce


class HintView(QWidget):
    def __init__(self, adviser: Adviser, keyboard: Keyboard) -> None:
        super().__init__()
        self._adviser, self._keyboard = adviser, keyboard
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
        adviser.changed.connect(self._show_hint)
        keyboard.changed.connect(self._show_hint)

    def _show_hint(self) -> None:
        hint, before, helped = (
            self._adviser.hint,
            self._texts(),
            self._adviser.players_with(Help.HINTS),
        )
        hint = hint if self._keyboard.awaited is None else None
        # Keep the space for automatic hints, so that the stage does not resize at each roll.
        self.setVisible(hint is not None or bool(helped))
        readers = any(not player.young for player in helped)
        self._reason.setMinimumHeight(2 * self.fontMetrics().lineSpacing() * readers)
        self._reason.setVisible(readers or bool(hint and hint.reason))
        self._reason.setText(hint.reason if hint else "")
        self._roll.say(hint.if_roll if hint else "")
        self._hold.say(hint.if_hold if hint else "")
        if self._texts() != before:
            announce(self, " ".join(filter(None, self._texts())))

    def _texts(self) -> list[str]:
        return [label.text() for label in (self._reason, self._roll, self._hold)]
