"""Invites phones, and shows them whatever game is in front. It loads them only when asked to."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QBoxLayout, QMainWindow, QWidget

from pig_qt.models.session import Session
from pig_qt.storage.keys import name_in
from pig_qt.widgets.window.menus import Menus

if TYPE_CHECKING:
    from pig_qt.models.phones.adapters import PhoneAdapter
    from pig_qt.models.phones.invitation import Invitation
    from pig_qt.widgets.classroom.class_window import ClassWindow
    from pig_qt.widgets.setup.class_setup import ClassSetupDialog
    from pig_qt.widgets.setup.setup_dialog import SetupDialog


class PhoneFlow(QObject):
    def __init__(self, window: QMainWindow, session: Session, menus: Menus) -> None:
        super().__init__(window)
        self._window, self._session = window, session
        self.invitation: Invitation | None = None
        self._place: tuple[str, int] | None = None
        self._setup: SetupDialog | ClassSetupDialog | None = None
        self._class: ClassWindow | None = None
        self._shown: object = None
        self._resuming = False
        menus.invite.triggered.connect(self._show_dialog)
        session.game.started.connect(self._on_started)
        session.autosave.renamed.connect(self._on_renamed)

    def invite_at(self, place: tuple[str, int]) -> None:
        """For the command line: listen only there, now and later, and print the link."""
        self._place = place
        invitation = self._invite()
        if invitation.trouble:
            print(f"Cannot listen at {place[0]}: {invitation.trouble}", file=sys.stderr)
        elif sys.stdout:
            print(invitation.link, flush=True)
        else:
            # A frozen program without a console can still have been given a pipe.
            with suppress(OSError):
                os.write(1, f"{invitation.link}\n".encode())

    @contextmanager
    def resuming(self) -> Iterator[None]:
        """Only a game that starts within this block keeps the code that it had."""
        self._resuming = True
        yield
        self._resuming = False
        if not (self._class or self._session.game.seated):
            self._forget_old_invitation()

    def _forget_old_invitation(self) -> None:
        if not (self.invitation or self._resuming) and self._session.settings.invitation:
            self._session.settings.invitation = ""

    def follow_setup(self, dialog: SetupDialog | ClassSetupDialog) -> None:
        self._setup = dialog
        dialog.invite.connect(self._show_dialog)
        dialog.finished.connect(self._on_setup_closed)
        self._follow()

    def follow_class(self, window: ClassWindow) -> None:
        self._class = window
        self._forget_old_invitation()
        window.invite.connect(self._show_dialog)
        window.finished.connect(self._on_class_closed)
        if self.invitation:
            self._add_strip(window)
        self._follow()

    def close(self) -> None:
        if self.invitation:
            self.invitation.close()
        self.invitation = None

    def _invite(self) -> Invitation:
        from pig_qt.models.phones.invitation import Invitation

        if self.invitation is None:
            self.invitation, self._shown = Invitation(self._session.settings, self._place, self), ()
            self._follow()
            self.invitation.open()
            for window in filter(None, (self._window.centralWidget(), self._class)):
                self._add_strip(window)
        return self.invitation

    def _show_dialog(self) -> None:
        from pig_qt.widgets.phones.invite import InviteDialog

        dialog = InviteDialog(self._invite(), QApplication.activeModalWidget() or self._window)
        dialog.end.connect(self._end)
        dialog.open()

    def _add_strip(self, window: QWidget) -> None:
        from pig_qt.widgets.phones.strip import PhoneStrip

        assert self.invitation is not None
        strip, layout = PhoneStrip(self.invitation), window.layout()
        strip.show_code.connect(self._show_dialog)
        strip.end.connect(self._end)
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(0, strip)

    def _end(self) -> None:
        if self.invitation:
            self.invitation.end()
        self.invitation = None

    def _on_started(self) -> None:
        self._forget_old_invitation()
        self._follow()

    def _on_renamed(self, key: str, name: str) -> None:
        if self.invitation:
            self.invitation.seating.follow_rename(name_in(key), name)

    def _on_setup_closed(self) -> None:
        self._setup = None
        self._follow()

    def _on_class_closed(self) -> None:
        self._class = None
        self._follow()

    def _follow(self) -> None:
        front = self._class or self._setup or self._session.game.seated
        if self.invitation and front is not self._shown:
            self._shown = front
            self.invitation.seating.show(self._adapter())

    def _adapter(self) -> PhoneAdapter:
        from pig_qt.models.phones.adapters import SetupAdapter
        from pig_qt.models.phones.class_venue import ClassVenue
        from pig_qt.models.phones.table_adapter import TableAdapter
        from pig_qt.widgets.setup.setup_dialog import SetupDialog

        assert self.invitation is not None
        session, seating = self._session, self.invitation.seating
        if self._class:
            return ClassVenue(self._class.play, self._class.timeline)
        if self._setup:
            lobby = SetupAdapter(self._setup)
            self._setup.people_changed.connect(lobby.changed)
            if isinstance(self._setup, SetupDialog):
                self._setup.retyped.connect(seating.keep_seats)
            seating.waiting_list.hand_on(self._setup)
            return lobby
        if session.game.seated:
            table = session.table
            return TableAdapter(
                table.seats, table.timeline, table.computers, session.autosave.rename
            )
        return SetupAdapter(seating.waiting_list)
