"""Saves an invitation in the settings, so that phones can reconnect after Pig restarts."""

import json
from typing import Any, NamedTuple

from pig_qt.game import Player
from pig_qt.game.people import Person
from pig_qt.game.players import NOBODY, PICTURES
from pig_qt.game.variants import whole
from pig_qt.models.people import People
from pig_qt.phones.guests import Guests, GuestState
from pig_qt.phones.server import access


class SavedInvitation(NamedTuple):
    code: str
    address: str
    port: int
    pinned: bool
    """Whether the address came from the command line."""
    guests: Guests

    def text(self, people: People) -> str:
        """Return the invitation as JSON to store in the settings.

        Players are stored by id. If a player is not in the history yet, the JSON also has their
        name, picture and colour.
        """
        guests = self.guests.all.values()
        rows = [[guest.id, guest.state, guest.player, guest.made] for guest in guests]
        ids = sorted({id_ for guest in guests for id_ in (guest.player, guest.made)})
        drafts = filter(None, (people.get(id_) for id_ in ids if not people.is_kept(id_)))
        names = [[each.id, each.name, each.picture, each.colour] for each in drafts]
        place = self.code, self.address, self.port, self.pinned
        return json.dumps([*place, self.guests.locked, rows, names, self.guests.group])

    @classmethod
    def parse(cls, text: str, people: People) -> "SavedInvitation | None":
        """Rebuild an invitation from the JSON that `text()` made. Return None if it is damaged.

        Players in it who are not in the history yet are added to `people` as unsaved players.
        """
        try:
            code, address, port, pinned, locked, rows, names, *group = json.loads(text)
            # Pig 2.0 stored no group.
            guests = Guests(whole(group[0], "group", 0) if group else NOBODY)
            guests.locked = locked is True
            for row in rows:
                _read_guest(guests, row)
            for id_, name, picture, colour in names:
                player = Player(name, colour=colour, picture=PICTURES[PICTURES.index(picture)])
                people.draft(Person(whole(id_, "id", 1), player.name, picture, player.colour))
            saved = cls(code, str(address), whole(port, "port", 1, 65535), pinned is True, guests)
        except (ValueError, TypeError, RecursionError):
            return None
        return saved if access.is_code(code) else None


def _read_guest(guests: Guests, row: Any) -> None:
    id_, state, player, made = row if len(row) == 4 else _from_version_2(row)
    guest = guests.get(str(id_))
    guest.state = GuestState(state)
    guest.player, guest.made = whole(player, "player", 0), whole(made, "player", 0)


def _from_version_2(row: Any) -> tuple[object, GuestState, object, object]:
    id_, person, was, made, may_return, _, removed = row
    if removed:
        state = GuestState.REMOVED
    elif person:
        state = GuestState.PLAYING
    elif was:
        state = GuestState.LEFT if may_return else GuestState.UNSEATED
    else:
        state = GuestState.NEW
    return id_, state, person or was, made
