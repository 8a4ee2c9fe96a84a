"""An open invitation in the window. It shows the phones whatever game is in front."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QBoxLayout, QMainWindow

from pig_qt.models.phones.adapters import PhoneAdapter, SetupAdapter
from pig_qt.models.phones.invitation import Invitation
from pig_qt.models.phones.table_adapter import TableAdapter
from pig_qt.models.session import Session
from pig_qt.widgets.phones.invite import InviteDialog, PhoneStrip
from pig_qt.widgets.setup.setup_dialog import SeatingDialog


class PhoneHost(QObject):
    ended = Signal()

    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        place: tuple[str, int] | None,
        setup: SeatingDialog | None,
    ) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self._shown: object = None
        self.invitation = Invitation(session.settings, place, self)
        self.follow(setup)
        self.invitation.open()
        strip = PhoneStrip(self.invitation)
        strip.show_code.connect(self.show_dialog)
        strip.end.connect(self._end)
        if layout := window.findChild(QBoxLayout, "centre"):
            layout.insertWidget(0, strip)
        session.game.renamed.connect(self.invitation.seating.keep_seats)

    def follow(self, setup: SeatingDialog | None) -> None:
        """The setup dialog, if one is open, comes before the table."""
        if (front := setup or self._session.game.seated) is not self._shown:
            self._shown = front
            self.invitation.seating.show(self._adapter(setup))

    def show_dialog(self) -> None:
        dialog = InviteDialog(self.invitation, QApplication.activeModalWidget() or self._window)
        dialog.end.connect(self._end)
        dialog.open()

    def _adapter(self, setup: SeatingDialog | None) -> PhoneAdapter:
        session, seating = self._session, self.invitation.seating
        if setup:
            adapter = SetupAdapter(setup)
            setup.people_changed.connect(adapter.changed)
            setup.retyped.connect(seating.keep_seats)
            seating.waiting_list.hand_on(setup)
            return adapter
        if session.game.seated:
            table = session.table
            return TableAdapter(table.seats, table.timeline, table.computers, session.people)
        return SetupAdapter(seating.waiting_list)

    def _end(self) -> None:
        self.invitation.end()
        self.ended.emit()
        self.deleteLater()
