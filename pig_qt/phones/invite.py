"""The invitation: its window with the code and the guests."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSignalBlocker, QSize, Signal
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

from pig_qt.models.wording.language import Context
from pig_qt.phones.guest_rows import GuestRows
from pig_qt.phones.guests import Guest
from pig_qt.phones.invitation import Invitation
from pig_qt.phones.strip import RequestBar
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.ui import drawing, fields
from pig_qt.ui.dialog import ButtonRole, Dialog
from pig_qt.ui.labels import Card, Line, Paragraph, Picture
from pig_qt.ui.rows_view import Rows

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
        self._code = Line(1.2, name="inviteCode")
        self._networks = fields.choice("inviteAddress", {}, "")
        self._listed: object = None
        self._networks.setSizeAdjustPolicy(
            self._networks.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._model = GuestRows(self._seating, self)
        self._rows = Rows(self._model, "guestList", tr("Guests"))
        self._lock = fields.check("lockTable", tr("&Lock the table"), self._seating.guests.locked)
        self._lock.setToolTip(tr("Nobody comes in who has not been here before"))
        self._add_buttons()
        self._lay_out()
        self._networks.currentIndexChanged.connect(self._choose_network)
        self._lock.toggled.connect(self._seating.lock)
        self._rows.selectionModel().selectionChanged.connect(self._update_guest_buttons)
        invitation.changed.connect(self._show_invitation)
        invitation.destroyed.connect(self.close)
        self._show_invitation()

    @property
    def _chosen(self) -> Guest | None:
        rows = self._rows.selectionModel().selectedRows()
        return self._model.guests[rows[0].row()] if rows else None

    def _add_buttons(self) -> None:
        self._actions = QGridLayout()
        self._take = self._guest_button(
            "takeBackButton", tr("&Take Seat Back"), self._seating.take_back
        )
        self._computer = self._guest_button("standInButton", "", self._toggle_computer)
        self._rename = self._guest_button("renameGuestButton", tr("&Edit…"), self._ask_for_name)
        self._remove = self._guest_button("removeGuestButton", "", self._toggle_removed)
        self._off = self._guest_button("takeOffButton", tr("Remove with the N&ame"), self._take_off)
        self._off.setToolTip(tr("For a name that the guest made up: it leaves the game too"))
        self._clear = fields.button(
            "clearUnusedButton", tr("Clear &Unused Places"), self._seating.clear_unused
        )
        self._clear.setToolTip(
            tr("Of guests who made no move, and have gone or fill the table from one device")
        )
        self._actions.addWidget(self._clear, 2, 1)
        self.add_button("endInvitationButton", tr("End the In&vitation"), self._end).setAutoDefault(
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
        fields.add_row(form, tr("&Network:"), self._networks)
        right.addLayout(form)
        right.addWidget(self._rows, 1)
        right.addLayout(self._actions)
        right.addWidget(self._lock)
        middle.addWidget(self._qr, 1)
        middle.addLayout(right, 1)
        for widget in (how, self._link, self._code, self._advice, RequestBar(self._invitation)):
            layout.addWidget(widget)
        layout.addLayout(middle, 1)
        layout.addWidget(self.buttons)
        self.resize_in_lines(48, 32)
        self._rows.setFocus()

    def _show_invitation(self) -> None:
        invitation, chosen = self._invitation, self._chosen
        self._qr.show_link("" if invitation.trouble else invitation.link)
        self._link.say("" if invitation.trouble else invitation.link)
        self._code.say(
            "" if invitation.trouble else tr("The code is {code}").format(code=invitation.code)
        )
        self._advice.say(self._advice_text())
        self._list_networks()
        self._model.follow()
        if chosen in self._model.guests and self._chosen is None:
            self._rows.choose(self._model.guests.index(chosen))
        self._update_guest_buttons()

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
            "networks often keep devices apart: then ask whoever runs the network."
        )

    def _update_guest_buttons(self) -> None:
        guest = self._chosen
        seat = self._seating.seats.get(guest.id) if guest else None
        standing_in = None if seat is None else self._seating.game_link.standing_in(seat)
        for button in (self._take, self._rename):
            button.setEnabled(seat is not None)
        self._computer.setEnabled(standing_in is not None)
        self._computer.setText(tr("&Phone Plays") if standing_in else tr("&Computer Plays"))
        self._remove.setEnabled(guest is not None)
        self._off.setEnabled(guest is not None and self._seating.seat_of(guest.made) is not None)
        self._clear.setEnabled(bool(self._seating.unused))
        self._remove.setText(tr("Let &In Again") if guest and guest.removed else tr("Re&move"))

    def _choose_network(self) -> None:
        self._invitation.choose(self._networks.currentData())

    def _toggle_computer(self, guest: Guest) -> None:
        if (seat := self._seating.seats.get(guest.id)) is not None:
            self._seating.game_link.stand_in(seat, not self._seating.game_link.standing_in(seat))

    def _ask_for_name(self, guest: Guest) -> None:
        if person := self._seating.people.get(guest.person):
            PersonDialog(self, self._seating.people, person).open()

    def _take_off(self, guest: Guest) -> None:
        self._seating.remove(guest)
        self._seating.take_off(guest)

    def _list_networks(self) -> None:
        invitation = self._invitation
        if self._listed != (listed := (invitation.choices, invitation.address)):
            self._listed = listed
            with QSignalBlocker(self._networks):
                self._networks.clear()
                for ip, network in invitation.choices:
                    self._networks.addItem(f"{ip}  ({network})" if network else ip, ip)
                self._networks.setCurrentIndex(self._networks.findData(invitation.address))

    def _toggle_removed(self, guest: Guest) -> None:
        (self._seating.let_in if guest.removed else self._seating.remove)(guest)

    def _end(self) -> None:
        self.end.emit()
