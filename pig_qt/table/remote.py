"""The types that presenters use to exchange data with phones, without any networking."""

from typing import Any, NamedTuple

from pig_qt.game import Player
from pig_qt.models.wording.names import level_as_name, shown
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
    """Return a dict that describes a player for the phones.

    It has the player's name, animal, colour, id and Young player setting. For a computer player
    with its default name, "level" holds the computer's level. Each phone uses that to show the name
    in its own language.
    """
    usual = not player.seats_person and player.name == level_as_name(player.kind)
    return {
        "name": shown(player) if player.is_deleted else player.name,
        "picture": player.portrait,
        "colour": player.colour,
        "young": player.young,
        "level": player.kind if usual else None,
        "person": player.person if player.seats_person else None,
    }


class PhoneDriver(Driver):
    """Applies the rolls and holds that players send from their phones."""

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
            # The phone only asks to roll. Somebody at this computer then enters the real dice.
            self._rolling_at = self._game.position
            self.changed.emit()
        else:
            self._roll(self._game.position)
