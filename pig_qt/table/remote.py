"""What a presenter needs in order to talk to phones. The phones feature does the sending."""

from typing import Any, NamedTuple

from pig_qt.game import Player
from pig_qt.models.wording.names import level_as_name
from pig_qt.table.seats import Driver, Seats

Picture = dict[str, Any]
"""The data that a phone's page displays, which is sent as JSON.

Each phone has its own language, so a presenter puts in message keys instead of sentences.
"""


class PhoneMove(NamedTuple):
    seat: int
    do: str
    at: str
    """Identifies the position that the phone was showing."""


def player_picture(player: Player) -> Picture:
    """Return a player's name, animal, colour and id, as data for the phones' page.

    For a computer with its default name, "level" lets each phone translate that name.
    """
    usual = not player.seats_person and player.name == level_as_name(player.kind)
    return {
        "name": player.name,
        "picture": player.portrait,
        "colour": player.colour,
        "level": player.kind if usual else None,
        "person": player.person if player.seats_person else None,
    }


class PhoneDriver(Driver):
    """Makes the moves for all the players who are playing on phones."""

    def __init__(self, seats: Seats) -> None:
        super().__init__(seats, [])
        self._rolling_at: int | None = None

    @property
    def wants_throw(self) -> bool:
        return self._rolling_at == self._game.position

    def move(self, hold: bool) -> None:
        if hold:
            self._hold(self._game.position)
        elif self._seats.by_hand:
            # Somebody at the table enters what real dice show, once the phone has asked for it.
            self._rolling_at = self._game.position
            self.changed.emit()
        else:
            self._roll(self._game.position)
