"""The bars at the top of the window that list the guests on phones and show their requests."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from pig_qt.game.class_game import MOST_NAMES
from pig_qt.models.pace import one_shot
from pig_qt.models.wording.language import Context, isolated
from pig_qt.models.wording.names import name_of, shortened
from pig_qt.phones.audience import Audience, HiddenLink
from pig_qt.phones.guest_rows import request, who_is_there
from pig_qt.phones.guests import Guest
from pig_qt.phones.invitation import Invitation
from pig_qt.table.seats import Seats
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Card, Line, announce

tr = Context("PhoneStrip")

NEWS = 4000
"""Milliseconds for which the bar shows a message such as "Ann is now playing on a phone." """


def _button(name: str, text: str, slot: Callable[[], object]) -> QPushButton:
    """Return a button that does not take the focus when it is clicked.

    If it took the focus, pressing Space later could trigger it by accident.
    """
    button = fields.button(name, text, slot)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


class RequestBar(Card):
    """Shows one guest's request, which stays in place until it is answered or withdrawn."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__("seatRequest")
        self._seating = invitation.seating
        self._guest: Guest | None = None
        self.row.addWidget(_button("allowButton", tr("Allow"), lambda: self._decide(True)))
        self.row.addWidget(_button("refuseButton", tr("Refuse"), lambda: self._decide(False)))
        invitation.changed.connect(self._show_request)
        invitation.destroyed.connect(self.deleteLater)
        # Wait until the bar has a parent, or it would appear as a window of its own.
        one_shot(self, self._show_request).start(0)

    def _decide(self, allowed: bool) -> None:
        if self._guest:
            self._seating.decide(self._guest, allowed)
        self._show_request()

    def _show_request(self) -> None:
        # While another group's game or list is open, a request cannot be granted, and so it waits.
        asking = [] if isinstance(self._seating.game_link, HiddenLink) else self._seating.asking
        self._guest = self._guest if self._guest in asking else next(iter(asking), None)
        more = tr("%n more request(s) waiting.", "", len(asking) - 1) if len(asking) > 1 else ""
        self.say(f"{request(self._seating, self._guest)} {more}".strip() if self._guest else "")


class ClassBar(Card):
    """A bar that asks, after Pig restarts, whether to continue with the same class."""

    def __init__(self, invitation: Invitation, audience: Audience) -> None:
        super().__init__("classQuestion")
        self._audience, self._people = audience, invitation.seating.people
        self._confirm = _button("confirmClassButton", "", audience.confirm_class)
        self.row.addWidget(self._confirm)
        invitation.changed.connect(self._show_question)
        one_shot(self, self._show_question).start(0)

    def _show_question(self) -> None:
        if group := self._audience.class_to_confirm:
            name = isolated(shortened(self._people.title(group), 12))
            self._confirm.setText(tr("Continue with {name}").format(name=name).replace("&", "&&"))
        self.say(tr("Nobody can join until you choose a class.") if group else "")


class _Status(Line):
    """A line that shows a shorter text whenever its full text does not fit."""

    def __init__(self) -> None:
        super().__init__(bold=True, align=drawing.LEFT, name="phoneStrip")
        self._full = self._short = ""

    def say_either(self, full: str, short: str) -> None:
        self._full, self._short = full, short
        metrics = QFontMetricsF(drawing.sized(self.font(), 1, bold=True))
        self.say(full if metrics.horizontalAdvance(full) <= self.width() else short)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say_either(self._full, self._short)


class PhoneStrip(QWidget):
    show_code = Signal()
    end = Signal()

    def __init__(self, invitation: Invitation, audience: Audience, seats: Seats) -> None:
        super().__init__()
        self._invitation, self._audience, self._seats = invitation, audience, seats
        self._text = _Status()
        self._news, self._news_timer = "", one_shot(self, self._show_status)
        self._move_for = _button("moveForButton", "", seats.lend_turn)
        end = _button("endInvitationButton", tr("End Invitation"), self.end.emit)
        layout, row, line = QVBoxLayout(self), QHBoxLayout(), self.fontMetrics().height()
        layout.setContentsMargins(round(line * 0.8), line // 4, round(line * 0.8), 0)
        layout.addLayout(row)
        layout.addWidget(ClassBar(invitation, audience))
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
        self._news = tr("{name} is now playing on a phone.").format(name=isolated(name))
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
        text = tr("Guests on phones: {who}")
        if invitation.trouble:
            text = tr("Phones cannot connect. Press “Code and Guests” for help.")
        elif any(guest.again for guest in seating.guests.all.values()):
            text = "{who}"
        elif seating.guests.locked:
            text = tr("Guests (no more can join): {who}")
        elif len(seating.game_link.seating.players) == MOST_NAMES:
            text = tr("Guests (the game is full): {who}")
        elif invitation.overdue and not seating.visited:
            text = tr("No phone has joined. Press “Code and Guests” for help.")
        if self._news_timer.isActive():
            full = short = self._news
        else:
            who = who_is_there(seating)
            full, short = text.format(who=who), who if "{who}" in text else text
        name = self._audience.class_name
        prefix = f"{isolated(shortened(name, 12))} · " if name else ""
        self._text.say_either(prefix + full, prefix + short)
        self._offer_move()
