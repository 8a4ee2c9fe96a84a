"""The invitation's lines over the table: who is there, and who asks for a seat."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game.class_game import MOST_NAMES
from pig_qt.models.pace import one_shot
from pig_qt.models.wording.language import Context, isolated
from pig_qt.models.wording.names import name_of
from pig_qt.phones.guest_rows import request, who_is_there
from pig_qt.phones.guests import Guest
from pig_qt.phones.invitation import Invitation
from pig_qt.table.seats import Seats
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Card, Line, announce

tr = Context("PhoneStrip")

NEWS = 4000
"""Milliseconds for which the line names whoever has just taken a seat."""


def _button(name: str, text: str, slot: Callable[[], object]) -> QPushButton:
    """A click leaves the focus where it was, so no stray key can press it."""
    button = fields.button(name, text, slot)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


class RequestBar(Card):
    """One request at a time. It stays the same one until it is answered or withdrawn."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__("seatRequest")
        self._seating = invitation.seating
        self._guest: Guest | None = None
        self.row.addWidget(_button("allowButton", tr("Allow"), lambda: self._decide(True)))
        self.row.addWidget(_button("refuseButton", tr("Refuse"), lambda: self._decide(False)))
        invitation.changed.connect(self._show_request)
        invitation.destroyed.connect(self.deleteLater)
        # Not at once, since it would show as a window of its own.
        one_shot(self, self._show_request).start(0)

    def _decide(self, allowed: bool) -> None:
        if self._guest:
            self._seating.decide(self._guest, allowed)
        self._show_request()

    def _show_request(self) -> None:
        asking = self._seating.asking
        self._guest = self._guest if self._guest in asking else next(iter(asking), None)
        more = tr("%n more waiting.", "", len(asking) - 1) if len(asking) > 1 else ""
        self.say(f"{request(self._seating, self._guest)} {more}".strip() if self._guest else "")


class PhoneStrip(QWidget):
    show_code = Signal()
    end = Signal()

    def __init__(self, invitation: Invitation, seats: Seats) -> None:
        super().__init__()
        self._invitation, self._seats = invitation, seats
        self._text = Line(bold=True, align=drawing.LEFT, name="phoneStrip")
        self._news, self._news_timer = "", one_shot(self, self._show_status)
        self._move_for = _button("moveForButton", "", seats.lend_turn)
        end = _button("endInvitationButton", tr("End"), self.end.emit)
        end.setAccessibleName(tr("End the invitation"))
        layout, row, line = QVBoxLayout(self), QHBoxLayout(), self.fontMetrics().height()
        layout.setContentsMargins(round(line * 0.8), line // 4, round(line * 0.8), 0)
        layout.addLayout(row)
        layout.addWidget(RequestBar(invitation))
        row.addWidget(self._text, 1)
        for button in (
            self._move_for,
            _button("showCodeButton", tr("Code and Guests…"), self.show_code.emit),
            end,
        ):
            row.addWidget(button)
        invitation.seating.seated.connect(self._on_seated)
        invitation.changed.connect(self._show_status)
        seats.changed.connect(self._offer_move)
        invitation.destroyed.connect(self.deleteLater)
        self._show_status()

    def _on_seated(self, name: str) -> None:
        self._news = tr("{name} plays by phone now.").format(name=isolated(name))
        self._news_timer.start(NEWS)
        announce(self, self._news)

    def _offer_move(self) -> None:
        game = self._seats.game
        seat = self._seats.presenter.waiting_for_phone if game.seated else None
        self._move_for.setVisible(seat is not None)
        if seat is not None:
            text = tr("Move for {name}").format(name=name_of(game.players[seat], 5))
            self._move_for.setText(text.replace("&", "&&"))

    def _show_status(self) -> None:
        invitation, seating = self._invitation, self._invitation.seating
        text = tr("Phones are invited: {who}")
        if invitation.trouble:
            text = tr("Phones cannot be invited at this address.")
        elif any(guest.again for guest in seating.guests.all.values()):
            text = "{who}"
        elif seating.guests.locked:
            text = tr("The table is locked: {who}")
        elif len(seating.game_link.seating.players) == MOST_NAMES:
            text = tr("The table is full: {who}")
        elif invitation.overdue and not seating.visited:
            text = tr("No phone has come. “Code and Guests” says what to check.")
        self._text.say(
            self._news if self._news_timer.isActive() else text.format(who=who_is_there(seating))
        )
        self._offer_move()
