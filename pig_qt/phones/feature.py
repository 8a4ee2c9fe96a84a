"""Adds Invite Phones to the window, and opens, resumes and closes the invitation."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from pig_qt.models.wording.language import Context
from pig_qt.setup.seating import SetupScreen
from pig_qt.window.main_window import MainWindow
from pig_qt.window.menus import Section

if TYPE_CHECKING:
    from pig_qt.phones.host import PhoneHost

tr = Context("Phones")


class Phones(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self.host: PhoneHost | None = None
        self.place: tuple[str, int] | None = None
        """The address and the port that the command line gave."""
        self._setups: list[SetupScreen] = []
        """The open setup screens, with the front one last.

        New Game can open over the Classroom page.
        """
        invite = window.menus.add(Section.GUESTS, "invite", tr("&Invite Phones…"))
        invite.triggered.connect(self._show_dialog)
        window.hooks.launched.connect(self._resume)
        window.hooks.setup_opened.connect(self._on_setup_opened)
        window.hooks.closing.connect(self.close)
        window.session.loader.ask_about_guests = self._ask_about_guests

    def invite_at(self, place: tuple[str, int]) -> None:
        """Handle the `--invite` option: open an invitation that listens only on `place`.

        `place` is (address, port). The invitation's link is printed now, and again whenever its
        code changes.
        """
        self.place = place
        # Queued, so that the server has a new code before anybody reads it.
        renewed = self._invite().invitation.renewed
        renewed.connect(self._print_link, Qt.ConnectionType.QueuedConnection)
        self._print_link()

    def _print_link(self) -> None:
        if self.host is None:
            return
        invitation = self.host.invitation
        # Whoever read the first link may have closed the pipe since.
        with suppress(OSError):
            if invitation.trouble:
                text = f"Cannot listen at {invitation.address}: {invitation.trouble}"
                print(text, file=sys.stderr)
            elif sys.stdout:
                print(invitation.link, flush=True)
            else:
                # A frozen program without a console can still have been given a pipe.
                os.write(1, f"{invitation.link}\n".encode())

    def _resume(self) -> None:
        """Resume today's invitation, if Pig was quit or killed while it was open."""
        settings = self._session.settings
        if settings.evening.day:
            self._invite()
        elif settings.invitation:
            settings.invitation = ""

    @property
    def _setup(self) -> SetupScreen | None:
        return self._setups[-1] if self._setups else None

    def _on_setup_opened(self, setup: SetupScreen) -> None:
        self._setups.append(setup)
        invite = setup.add_button("inviteButton", tr("&Invite Phones…"), self._invite_to_setup)
        invite.setAutoDefault(False)
        setup.finished.connect(self._on_setup_closed)
        self._update_host()

    def close(self) -> None:
        if self.host:
            self.host.invitation.close()
        self.host = None

    def _invite(self) -> "PhoneHost":
        from pig_qt.phones.host import PhoneHost

        if self.host is None:
            self.host = PhoneHost(self._window, self.place, self._setup)
            self.host.ended.connect(self._on_ended)
        return self.host

    def _show_dialog(self) -> None:
        self._invite().show_dialog()

    def _invite_to_setup(self) -> None:
        """Open the invitation dialog for the group (family or class) on the setup screen."""
        if self._setup:
            self._session.chosen_class.switch_to(self._setup.seating.group, self._show_dialog)
        else:
            self._show_dialog()

    def _ask_about_guests(self, group: int, then: Callable[[], None]) -> None:
        if self.host:
            self.host.ask_about_guests(group, then)
        else:
            then()

    def _on_ended(self) -> None:
        self.host = None

    def _on_setup_closed(self) -> None:
        closed: object = self.sender()
        if closed in self._setups:
            self._setups = [each for each in self._setups if each is not closed]
            self._update_host()

    def _update_host(self) -> None:
        if self.host:
            self.host.follow(self._setup)
