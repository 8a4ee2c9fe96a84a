"""The line that says that phones are invited, and who is there."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from pig_qt.models.phones.guest_rows import who_is_there
from pig_qt.models.phones.invitation import Invitation
from pig_qt.widgets.common import drawing
from pig_qt.widgets.common.labels import Line
from pig_qt.wording.language import Context

tr = Context("PhoneStrip")


class PhoneStrip(QWidget):
    show_code = Signal()
    end = Signal()

    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation = invitation
        self._text = Line(bold=True, align=drawing.LEFT, name="phoneStrip")
        row, line = QHBoxLayout(self), self.fontMetrics().height()
        row.setContentsMargins(round(line * 0.8), line // 4, round(line * 0.8), 0)
        row.addWidget(self._text, 1)
        for name, text, signal in (
            ("showCodeButton", tr("Code and Guests…"), self.show_code),
            ("endInvitationButton", tr("End"), self.end),
        ):
            button = QPushButton(text, autoDefault=False)
            button.setObjectName(name)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(signal)
            row.addWidget(button)
        button.setAccessibleName(tr("End the invitation"))
        invitation.changed.connect(self._follow)
        invitation.destroyed.connect(self.deleteLater)
        self._follow()

    def _follow(self) -> None:
        invitation, seating = self._invitation, self._invitation.seating
        text = tr("Phones are invited: {who}")
        if invitation.trouble:
            text = tr("Phones cannot be invited at this address.")
        elif seating.guests.locked:
            text = tr("The table is locked: {who}")
        elif invitation.overdue and not seating.visited:
            text = tr("No phone has come. “Code and Guests” says what to check.")
        self._text.say(text.format(who=who_is_there(seating)))
