"""Keeps the phones in step with the setup screens and the home screen.

It tells the home screen which guests are waiting for a game. If the host replaces a guest's player
in New Game, it gives the guest control of the new player.
"""

from PySide6.QtCore import QObject

from pig_qt.game.people import FAMILY
from pig_qt.phones.seating import PhoneSeating
from pig_qt.phones.waiting_list import WaitingList
from pig_qt.setup.seating import SetupScreen
from pig_qt.window.hooks import Hooks


class SetupLink(QObject):
    def __init__(self, seating: PhoneSeating, hooks: Hooks, parent: QObject) -> None:
        super().__init__(parent)
        self._seating, self._hooks = seating, hooks
        seating.changed.connect(self._report_waiting_guests)

    def watch(self, setup: SetupScreen) -> None:
        setup.guest_replaced.connect(self._replace_player)

    def close(self) -> None:
        self._seating.changed.disconnect(self._report_waiting_guests)
        self._hooks.set_waiting_guests([])

    def _replace_player(self, old: int, new: int) -> None:
        if guest := self._seating.guests.holder(old):
            guest.play_as(new)

    def _report_waiting_guests(self) -> None:
        table = self._seating.game_link.seating
        is_family = isinstance(table, WaitingList) and table.group == FAMILY
        seats = sorted(self._seating.seats.values()) if is_family else []
        self._hooks.set_waiting_guests([table.players[seat].person or 0 for seat in seats])
