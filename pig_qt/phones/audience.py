"""Restricts the invited phones to the games of one group: the family, or one class."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player
from pig_qt.game.people import FAMILY, Person
from pig_qt.game.players import NOBODY
from pig_qt.models.chosen_class import is_class
from pig_qt.models.session import Session
from pig_qt.phones.game_link import GameLink, TableLink
from pig_qt.phones.invitation import Invitation


class Audience(QObject):
    """Tracks which group is invited: the family or one class. Phones see only that group's games.

    A new invitation has no group. It gets one when the teacher chooses a class, or when a guest
    joins a family game.

    If another group is chosen later, the invitation switches to it and gets a new code. This
    happens automatically only if there are no guests. If there are guests, `PhoneHost` first asks
    the user whether to disconnect them.
    """

    changed = Signal()

    def __init__(self, invitation: Invitation, session: Session) -> None:
        super().__init__(invitation)
        self._invitation, self._seating, self._session = invitation, invitation.seating, session
        self._chosen = session.chosen_class
        self._class_is_here = False
        """Whether the teacher has chosen the invitation's class since Pig started."""
        # If Pig quit during a class's game, and no new game was being set up, keep that class.
        playing = self._group_at_table if session.game.playing else NOBODY
        if is_class(self.group) and self.group == playing and not session.settings.evening.setup:
            self._chosen.choose(self.group)
        # The teacher may have only looked at one class in the middle of another class's game.
        if self._chosen.group and not (is_class(playing) and playing != self._chosen.group):
            self._on_chosen(self._chosen.group, only_looking=False)
        self._chosen.chosen.connect(self._on_chosen)
        session.people.deleted.connect(self._on_deleted)
        invitation.changed.connect(self._notice_family)

    @property
    def group(self) -> int:
        return self._seating.guests.group

    @property
    def class_name(self) -> str:
        """The name of the invited class, or "" if there is none or it has yet to be confirmed."""
        return self._seating.class_name if self._class_is_here else ""

    def would_lose_guests(self, group: int) -> bool:
        """Return whether inviting `group` would disconnect anybody, even a phone that is asleep."""
        guests = self._seating.guests.all.values()
        has_guests = any(guest.person or (guest.here and not guest.removed) for guest in guests)
        return has_guests and self.group not in (NOBODY, group)

    @property
    def class_to_confirm(self) -> int:
        """The id of the class that was invited or playing before Pig restarted.

        The teacher must confirm that this class is still here. The id is `NOBODY` if there is
        nothing to confirm.
        """
        if self._class_is_here or self.group == FAMILY:
            return NOBODY
        return next(filter(is_class, (self.group, self._group_at_table)), NOBODY)

    def confirm_class(self) -> None:
        if group := self.class_to_confirm:
            self._chosen.choose(group)

    def may_see(self, group: int) -> bool:
        """Return whether the phones may see this group's games and the names of its players.

        `group` is `NOBODY` for a class game that is set up without a saved class.
        """
        if is_class(group):
            return group == self.group and self._class_is_here
        if group == FAMILY:
            return not is_class(self.group)
        return not self.group and not self._session.people.classes

    @property
    def _group_at_table(self) -> int:
        record = self._session.game.record
        return (record.player_group if record else None) or NOBODY

    def _on_chosen(self, group: int, only_looking: bool) -> None:
        if (only_looking and self._class_is_here) or self.would_lose_guests(group):
            self.changed.emit()
        else:
            self._switch_to(group)

    def _switch_to(self, group: int) -> None:
        self._class_is_here = is_class(group)
        if self.group not in (NOBODY, group):
            self._invitation.renew()
        if is_class(group) and self.group != group:
            self._seating.admit_to(group)
        self.changed.emit()

    def _notice_family(self) -> None:
        link = self._seating.game_link
        playing = isinstance(link, TableLink) and self._seating.seats
        if not self.group and playing and link.seating.group == FAMILY:
            self._seating.admit_to(FAMILY)

    def _on_deleted(self, gone: tuple[list[Person], set[int]]) -> None:
        if self.group in gone[1]:
            self._switch_to(NOBODY)


class _NoSeats:
    group, has_room = NOBODY, False
    players: Sequence[Player] = ()

    def add_person(self, person: Person) -> None:
        pass

    def remove_person(self, person: int) -> None:
        pass

    def hand_over(self, people: frozenset[int]) -> None:
        pass


class HiddenLink(GameLink):
    """A `GameLink` that shows the phones nothing.

    It is used when the open game belongs to a class or family that the phones were not invited for.
    """

    def __init__(self) -> None:
        super().__init__(_NoSeats())

    @property
    def why_closed(self) -> str:
        return "notYet"
