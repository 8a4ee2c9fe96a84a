"""The dialog that shows the invitation's code and its guests."""

from collections.abc import Callable

from PySide6.QtCore import QItemSelectionModel, QRect, QSignalBlocker, QSize, Signal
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

from pig_qt.models.wording.language import Context, isolated
from pig_qt.phones.audience import Audience
from pig_qt.phones.guest_rows import GuestRows, title
from pig_qt.phones.guests import Guest
from pig_qt.phones.invitation import Invitation
from pig_qt.phones.strip import ClassBar, RequestBar
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.ui import drawing, fields, messages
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
    """Shows the invitation's code and its guests. Closing it leaves the invitation open."""

    end = Signal()

    def __init__(self, invitation: Invitation, audience: Audience, parent: QWidget) -> None:
        super().__init__(parent, "inviteDialog", tr("Invite Phones"))
        self._invitation, self._seating, self._audience = invitation, invitation.seating, audience
        self._qr, self._advice = QrCode(), Card("inviteAdvice")
        self._class = Line(2, bold=True, name="inviteClass")
        self._class_bar = ClassBar(invitation, audience)
        self._link = Line(2, bold=True, name="inviteLink")
        self._code = Line(1.2, name="inviteCode")
        self._networks = fields.choice("inviteAddress", {}, "")
        self._listed: object = None
        self._networks.setSizeAdjustPolicy(
            self._networks.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._model = GuestRows(self._seating, self)
        self._rows = Rows(self._model, "guestList", tr("Guests"))
        self._rows.setSelectionMode(Rows.SelectionMode.ExtendedSelection)
        self._lock = fields.check(
            "lockTable", tr("&Lock out new guests"), self._seating.guests.locked
        )
        self._lock.setToolTip(
            tr("Stop new guests from joining. Guests who have already joined can still come back.")
        )
        self._add_buttons()
        self._lay_out()
        self._networks.currentIndexChanged.connect(self._choose_network)
        self._lock.toggled.connect(self._seating.lock)
        self._rows.selectionModel().selectionChanged.connect(self._update_guest_buttons)
        invitation.changed.connect(self._show_invitation)
        invitation.destroyed.connect(self.close)
        self._show_invitation()

    @property
    def _selected(self) -> list[Guest]:
        return [self._model.guests[row.row()] for row in self._rows.selectionModel().selectedRows()]

    @property
    def _chosen(self) -> Guest | None:
        """The selected guest, if exactly one is selected."""
        selected = self._selected
        return selected[0] if len(selected) == 1 else None

    @property
    def _only_removed_selected(self) -> bool:
        return bool(self._selected) and all(guest.removed for guest in self._selected)

    def _add_buttons(self) -> None:
        self._actions = QGridLayout()
        self._take = self._guest_button("takeBackButton", tr("&Take Over"), self._seating.take_back)
        self._computer = self._guest_button("standInButton", "", self._toggle_computer)
        self._rename = self._guest_button("renameGuestButton", tr("&Edit…"), self._ask_for_name)
        self._remove = fields.button("removeGuestButton", "", self._remove_or_let_in)
        self._remove.setAutoDefault(False)
        self._actions.addWidget(self._remove, 1, 1)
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
        how = Paragraph(
            tr(
                "Scan this with a phone on the same Wi-Fi, or type the address into the phone’s "
                "browser:"
            )
        )
        how.setAlignment(drawing.CENTRE)
        layout, middle, right, form = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout(), QFormLayout()
        fields.add_row(form, tr("&Network:"), self._networks)
        right.addLayout(form)
        right.addWidget(self._rows, 1)
        right.addLayout(self._actions)
        right.addWidget(self._lock)
        middle.addWidget(self._qr, 1)
        middle.addLayout(right, 1)
        bars = self._advice, self._class_bar, RequestBar(self._invitation)
        for widget in (self._class, how, self._link, self._code, *bars):
            layout.addWidget(widget)
        layout.addLayout(middle, 1)
        layout.addWidget(self.buttons)
        self.resize_in_lines(48, 32)
        self._rows.setFocus()

    def _show_invitation(self) -> None:
        invitation = self._invitation
        self._class.say(self._audience.class_name)
        self._class.setVisible(bool(self._audience.class_name))
        self._lock.setChecked(self._seating.guests.locked)
        self._qr.show_link("" if invitation.trouble else invitation.link)
        self._link.say("" if invitation.trouble else invitation.link)
        self._code.say(
            "" if invitation.trouble else tr("The code is {code}").format(code=invitation.code)
        )
        self._advice.say(self._advice_text())
        self._list_networks()
        self._list_guests()
        self._update_guest_buttons()

    def _list_guests(self) -> None:
        """Update the list, keeping the same guests selected."""
        selected = {guest.id for guest in self._selected}
        self._model.update_rows()
        flag = QItemSelectionModel.SelectionFlag
        for row, guest in enumerate(() if self._selected else self._model.guests):
            if guest.id in selected:
                index = self._model.index(row, 0)
                self._rows.selectionModel().setCurrentIndex(index, flag.Select | flag.Rows)

    def _advice_text(self) -> str:
        invitation = self._invitation
        if invitation.trouble:
            text = tr("Phones cannot connect at {address}: {reason}")
            return text.format(address=invitation.address, reason=invitation.trouble)
        if self._seating.visited:
            return ""
        if invitation.address.startswith("127."):
            return tr(
                "Phones cannot reach this address. Connect this computer to the same network as "
                "the phones."
            )
        if not invitation.overdue:
            return ""
        return tr(
            "Nobody has joined yet. Check that the phones are on the same Wi-Fi as this computer, "
            "and that its firewall allows Pig. You can also try another choice under Network. "
            "Guest and school networks often block these connections, so you may need to ask "
            "whoever runs yours."
        )

    def _update_guest_buttons(self) -> None:
        guest = self._chosen
        seat = self._seating.seats.get(guest.id) if guest else None
        standing_in = None if seat is None else self._seating.game_link.standing_in(seat)
        for button in (self._take, self._rename):
            button.setEnabled(seat is not None)
        self._computer.setEnabled(standing_in is not None)
        self._computer.setText(tr("&Phone Plays") if standing_in else tr("&Computer Plays"))
        self._remove.setEnabled(bool(self._selected))
        self._remove.setText(tr("Let &In Again") if self._only_removed_selected else tr("Re&move…"))

    def _choose_network(self) -> None:
        self._invitation.choose(self._networks.currentData())

    def _toggle_computer(self, guest: Guest) -> None:
        if (seat := self._seating.seats.get(guest.id)) is not None:
            self._seating.game_link.stand_in(seat, not self._seating.game_link.standing_in(seat))

    def _ask_for_name(self, guest: Guest) -> None:
        if person := self._seating.people.get(guest.person):
            PersonDialog(self, self._seating.people, person).open()

    def _list_networks(self) -> None:
        invitation = self._invitation
        if self._listed != (listed := (invitation.choices, invitation.address)):
            self._listed = listed
            with QSignalBlocker(self._networks):
                self._networks.clear()
                for ip, network in invitation.choices:
                    self._networks.addItem(f"{ip}  ({network})" if network else ip, ip)
                self._networks.setCurrentIndex(self._networks.findData(invitation.address))

    def _remove_or_let_in(self) -> None:
        if self._only_removed_selected:
            for guest in self._selected:
                self._seating.let_in(guest)
        else:
            self._ask_to_remove(self._selected)

    def _ask_to_remove(self, guests: list[Guest]) -> None:
        seating = self._seating
        if len(guests) == 1:
            text = tr("Remove {name}?").format(name=isolated(title(seating, guests[0])))
        else:
            text = tr("Remove %n guest(s)?", "", len(guests))
        detail = tr("A removed guest cannot rejoin until you let them in again.")
        options = []
        if players := sum(map(seating.can_take_out, guests)):
            label = tr("&Take the player out of the game too")
            if players > 1:
                label = tr("&Take these guests’ players out of the game too")
            options.append(fields.check("takeOutPlayers", label, False))
            outcome = tr(
                "You can play their turns on this computer, or take them out of the game. If they "
                "joined as a new player, taking them out also deletes that player."
            )
            detail = f"{detail}\n\n{outcome}"

        def remove() -> None:
            seating.remove(guests, take_out=any(option.isChecked() for option in options))

        messages.confirm(self, text, detail, tr("Remove"), remove, options)

    def _end(self) -> None:
        self.end.emit()
