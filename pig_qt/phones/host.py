"""Connects the phone server to the main window, so that phones show its game or setup screen."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QBoxLayout, QDialog, QWidget

from pig_qt.game.people import FAMILY
from pig_qt.models.game_model import Origin
from pig_qt.models.wording.language import Context, isolated, sentences
from pig_qt.models.wording.names import shortened
from pig_qt.phones.audience import Audience, HiddenLink
from pig_qt.phones.game_link import GameLink, TableLink
from pig_qt.phones.invitation import Invitation
from pig_qt.phones.invite import InviteDialog
from pig_qt.phones.seating import PhoneSeating
from pig_qt.phones.setup_link import SetupLink
from pig_qt.phones.strip import PhoneStrip, RequestBar
from pig_qt.phones.waiting_list import WaitingList
from pig_qt.setup.seating import SetupScreen
from pig_qt.ui import messages
from pig_qt.window.main_window import MainWindow

tr = Context("PhoneHost")


class PhoneHost(QObject):
    ended = Signal()

    def __init__(
        self,
        window: MainWindow,
        place: tuple[str, int] | None,
        setup: SetupScreen | None,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._session = session = window.session
        self._shown: object = None
        self._setup: SetupScreen | None = None
        seating = PhoneSeating(session.people, session.known_phones, self)
        self.invitation = Invitation(session.settings, seating, place, self)
        self._audience = Audience(self.invitation, session)
        self._audience.changed.connect(self._show_front)
        self._setup_link = SetupLink(self.invitation.seating, window.hooks, self)
        self.follow(setup)
        self.invitation.open()
        strip = PhoneStrip(self.invitation, self._audience, window.table.seats)
        strip.show_code.connect(self.show_dialog)
        strip.end.connect(self._ask_to_end)
        window.add_banner(strip)
        session.game.started.connect(self._on_started)

    def follow(self, setup: SetupScreen | None) -> None:
        """Show the phones this setup screen's players, or the current game if `setup` is None."""
        self._setup = setup
        if setup:
            self._setup_link.watch(setup)
            # A dialog blocks the window's own bar of requests.
            if isinstance(setup, QDialog) and isinstance(layout := setup.layout(), QBoxLayout):
                layout.insertWidget(0, RequestBar(self.invitation))
        self._show_front()
        self._note_where()

    def show_dialog(self) -> None:
        dialog = InviteDialog(self.invitation, self._audience, self._front)
        dialog.end.connect(self._ask_to_end)
        dialog.open()

    def ask_about_guests(self, group: int, then: Callable[[], None]) -> None:
        """Make sure that all the guests belong to `group`, and call `then`.

        If they belong to another group, ask the user whether to disconnect them. If the user
        cancels, `then` is not called.
        """

        def disconnect() -> None:
            self.invitation.renew()
            then()

        if not self._audience.would_lose_guests(group):
            then()
            return
        text = tr("Disconnect the family’s phones?")
        if name := self.invitation.seating.class_name:
            text = tr("Disconnect the phones of {name}?").format(name=isolated(shortened(name, 20)))
        detail = tr(
            "Phones can be invited for only one class, or for the family, at a time. Pig will make "
            "a new QR code, and the old one will stop working."
        )
        game = self._session.game
        if game.playing and game.current.moves and not game.is_copy:
            detail = sentences(detail, tr("You can continue the unfinished game from History."))
        messages.confirm(self._front, text, detail, tr("Disconnect"), disconnect)

    @property
    def _front(self) -> QWidget:
        return QApplication.activeModalWidget() or self._window

    @property
    def _group_in_front(self) -> int:
        if self._setup:
            return self._setup.seating.group
        if record := self._session.game.record:
            return record.player_group or FAMILY
        return self._audience.group or FAMILY

    def _show_front(self) -> None:
        """Show the phones what is in front in the window, unless they already show it.

        That is the setup screen if one is open, and otherwise the game. If there is neither, the
        phones show a waiting list.
        """
        setup, seated, group = self._setup, self._session.game.seated, self._group_in_front
        visible = self._audience.may_see(group)
        if (front := (setup or seated, group, visible, self.invitation.code)) != self._shown:
            self._shown = front
            game_link = self._make_link(setup) if visible else HiddenLink()
            self.invitation.seating.show(game_link, gather=bool(setup) or not seated)

    def _make_link(self, setup: SetupScreen | None) -> GameLink:
        session, table = self._session, self._window.table
        if setup:
            game_link = GameLink(setup.seating)
            setup.people_changed.connect(game_link.changed)
            return game_link
        if session.game.seated:
            table_link = TableLink(table, session.series, self._window.hooks.describe_luck)
            self._window.hooks.luck_measured.connect(table_link.update_words)
            return table_link
        return GameLink(WaitingList(session.people, self._group_in_front))

    def _on_started(self) -> None:
        self._show_front()
        self._note_where()
        game = self._session.game
        self.invitation.seating.begin_game(set_up=game.seated and game.origin is Origin.SETUP)

    def _note_where(self) -> None:
        """Save which setup screen is open, so that Pig can reopen it after a restart."""
        settings = self._session.settings
        name = self._setup.stored_name if self._setup else ""
        if settings.evening.day and name != settings.evening.setup:
            settings.evening = settings.evening._replace(setup=name)
            settings.store_now()

    def _ask_to_end(self) -> None:
        seating = self.invitation.seating
        if any(seating.guests.all[guest].here for guest in seating.seats):
            text, detail = (
                tr("End the invitation?"),
                tr(
                    "Guests are still playing on their phones. They will have to take their turns "
                    "on this computer instead."
                ),
            )
            messages.confirm(self._front, text, detail, tr("End"), self._end)
        else:
            self._end()

    def _end(self) -> None:
        self._setup_link.close()
        self.invitation.end()
        self.ended.emit()
        self.deleteLater()
