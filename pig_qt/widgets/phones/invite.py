"""The invitation: its window with the code and the guests, and its line over the table."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFormLayout,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)
from qrcode.main import QRCode  # type: ignore[import-untyped]

from pig_qt.models.phones.guest_rows import GuestRows, who_is_there
from pig_qt.models.phones.guests import Guest
from pig_qt.models.phones.invitation import Invitation
from pig_qt.widgets.common import drawing, fields
from pig_qt.widgets.common.dialog import ButtonRole, Dialog
from pig_qt.widgets.common.labels import Card, Line, Paragraph, Picture
from pig_qt.widgets.common.name_dialog import NameDialog
from pig_qt.widgets.common.rows_view import Rows
from pig_qt.wording.language import Context

tr = Context("QrCode")


class QrCode(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("qrCode")
        self.setAccessibleName(tr("QR code of the link"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._link, self._image = "", QImage()

    def show_link(self, link: str) -> None:
        if link != self._link:
            self._link, self._image = link, _drawn(link) if link else QImage()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(8, 8) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        if modules := self._image.width():
            # Whole pixels for each module keep its edges sharp.
            side = min(self.width(), self.height()) // modules * modules
            box = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
            with QPainter(self) as painter:
                painter.drawImage(box, self._image)


def _drawn(link: str) -> QImage:
    code = QRCode(border=4)
    code.add_data(link)
    rows = code.get_matrix()
    pixels = bytes(0 if dark else 255 for row in rows for dark in row)
    return QImage(pixels, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()


class InviteDialog(Dialog):
    """Closing it leaves the invitation open."""

    end = Signal()

    def __init__(self, invitation: Invitation, parent: QWidget) -> None:
        super().__init__(parent, "inviteDialog", tr("Invite Phones"))
        self._invitation, self._seating = invitation, invitation.seating
        self._qr, self._advice = QrCode(), Card("inviteAdvice")
        self._link = Line(2, bold=True, name="inviteLink")
        networks = {
            c.ip: f"{c.ip}  ({c.network})" if c.network else c.ip for c in invitation.choices
        }
        self._networks = fields.choice("inviteAddress", networks, invitation.address)
        self._networks.setSizeAdjustPolicy(
            self._networks.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._model = GuestRows(self._seating, self)
        self._rows = Rows(self._model, "guestList", tr("Guests"))
        self._lock = fields.check("lockTable", tr("&Lock the table"), self._seating.guests.locked)
        self._lock.setToolTip(tr("Nobody new comes in, and nobody changes seats"))
        self._add_buttons()
        self._lay_out()
        self._networks.currentIndexChanged.connect(self._choose_network)
        self._lock.toggled.connect(self._seating.guests.lock)
        self._rows.selectionModel().selectionChanged.connect(self._follow_choice)
        invitation.changed.connect(self._follow)
        self._follow()

    @property
    def _chosen(self) -> Guest | None:
        rows = self._rows.selectionModel().selectedRows()
        return self._model.guests[rows[0].row()] if rows else None

    def _add_buttons(self) -> None:
        self._actions = QGridLayout()
        self._take = self._guest_button("takeBackButton", tr("&Take Seat Back"), self._take_back)
        self._computer = self._guest_button("standInButton", "", self._toggle_computer)
        self._rename = self._guest_button("renameGuestButton", tr("&Rename…"), self._ask_for_name)
        self._remove = self._guest_button("removeGuestButton", "", self._toggle_removed)
        self.add_button("endInvitationButton", tr("&End the Invitation"), self._end).setAutoDefault(
            False
        )
        self.buttons.addButton(tr("&Done"), ButtonRole.AcceptRole).setDefault(True)

    def _guest_button(self, name: str, text: str, act: Callable[[Guest], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.setObjectName(name)
        button.clicked.connect(lambda: act(self._chosen) if self._chosen else None)
        self._actions.addWidget(button, *divmod(self._actions.count(), 2))
        return button

    def _lay_out(self) -> None:
        how = Paragraph(tr("Scan this with a phone on the same Wi-Fi, or type in its browser:"))
        how.setAlignment(drawing.CENTRE)
        layout, middle, right, form = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout(), QFormLayout()
        form.addRow(tr("&Network:"), self._networks)
        right.addLayout(form)
        right.addWidget(self._rows, 1)
        right.addLayout(self._actions)
        right.addWidget(self._lock)
        middle.addWidget(self._qr, 1)
        middle.addLayout(right, 1)
        for widget in (how, self._link, self._advice):
            layout.addWidget(widget)
        layout.addLayout(middle, 1)
        layout.addWidget(self.buttons)
        self.resize_in_lines(48, 32)
        self._rows.setFocus()

    def _follow(self) -> None:
        invitation, chosen = self._invitation, self._chosen
        self._qr.show_link("" if invitation.trouble else invitation.link)
        self._link.say("" if invitation.trouble else invitation.link)
        self._advice.say(self._advice_text())
        self._model.follow()
        if chosen in self._model.guests and self._chosen is None:
            self._rows.choose(self._model.guests.index(chosen))
        self._follow_choice()

    def _advice_text(self) -> str:
        invitation = self._invitation
        if invitation.trouble:
            text = tr("Pig cannot listen at {address}: {reason}")
            return text.format(address=invitation.address, reason=invitation.trouble)
        if self._seating.visited:
            return ""
        if invitation.address.startswith("127."):
            return tr(
                "Only this computer can reach this address. Phones need it to be on a network."
            )
        if not invitation.overdue:
            return ""
        return tr(
            "Nobody has come yet. Check that the phones are on the same Wi-Fi, and that this "
            "computer’s firewall lets Pig in. Try another entry under Network. Guest and school "
            "networks often keep devices apart: then let all join one phone’s hotspot."
        )

    def _follow_choice(self) -> None:
        guest = self._chosen
        seat = self._seating.seats.get(guest.id) if guest else None
        standing_in = None if seat is None else self._seating.adapter.standing_in(seat)
        for button in (self._take, self._rename):
            button.setEnabled(seat is not None)
        self._computer.setEnabled(standing_in is not None)
        self._computer.setText(tr("&Phone Plays") if standing_in else tr("&Computer Plays"))
        self._remove.setEnabled(guest is not None)
        self._remove.setText(tr("Let &In Again") if guest and guest.removed else tr("Re&move"))

    def _choose_network(self) -> None:
        self._invitation.listen(self._networks.currentData())

    def _take_back(self, guest: Guest) -> None:
        self._seating.take_back(guest)

    def _toggle_computer(self, guest: Guest) -> None:
        if (seat := self._seating.seats.get(guest.id)) is not None:
            self._seating.adapter.stand_in(seat, not self._seating.adapter.standing_in(seat))

    def _ask_for_name(self, guest: Guest) -> None:
        def rename(new: str) -> None:
            self._seating.rename(guest, new)

        title, old = tr("Rename Guest"), guest.name
        NameDialog(self, "renameGuestDialog", title, tr("&Rename"), rename, old).open()

    def _toggle_removed(self, guest: Guest) -> None:
        self._seating.guests.remove(guest, not guest.removed)

    def _end(self) -> None:
        self.close()
        self.end.emit()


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
