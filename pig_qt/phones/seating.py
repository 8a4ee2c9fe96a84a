"""Assigns guests to players in the current game or setup, and handles their requests."""

from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from pig_qt.game import name_key
from pig_qt.game.people import Person, find_by_name
from pig_qt.game.players import NOBODY, PICTURES, trimmed_name
from pig_qt.models.chosen_class import is_class
from pig_qt.models.known_phones import KnownPhones
from pig_qt.models.people import People
from pig_qt.phones.game_link import GameLink
from pig_qt.phones.guests import Guest, Guests, GuestState
from pig_qt.phones.server.messages import Message, PhoneRequest, Presence
from pig_qt.phones.waiting_list import WaitingList
from pig_qt.storage import people as stored
from pig_qt.storage.errors import HistoryError
from pig_qt.table.remote import PhoneMove, Picture, player_picture

MOVES = ("roll", "hold", "sit")


class PhoneSeating(QObject):
    """Decides which guest controls which player. A guest who controls a player "has a seat".

    A new guest can pick any player whom no other phone controls. A guest who left can also return
    to their own player. Any other choice needs the host's approval. So does a name that is not on
    the class list.

    Methods that handle a request return "" if it is accepted. Otherwise they return the key of the
    message that says why it was refused.
    """

    changed = Signal()
    seated = Signal(str)
    """Emitted with a player's name when a guest starts to control that player."""

    def __init__(self, people: People, known_phones: KnownPhones, parent: QObject) -> None:
        super().__init__(parent)
        self.people, self._known_phones, self.guests = people, known_phones, Guests()
        self.game_link = GameLink(WaitingList(people))
        self.seats: dict[str, int] = {}
        """For each guest who is in this game, by guest id, the index of their player."""
        self.visited = False
        """Whether any phone has ever connected."""
        self._granted: deque[tuple[str, str]] = deque(maxlen=1000)
        """The latest requests that succeeded, so that a repeat of one is not carried out again."""
        self._busy = False
        people.changed.connect(self._reseat)

    @property
    def class_name(self) -> str:
        """The name of the class that is invited, or "" if the guests are not a class."""
        group = self.guests.group
        return self.people.title(group) if is_class(group) else ""

    def dismiss_all(self) -> None:
        """Forget every guest, as a new invitation begins."""
        self.guests = Guests()
        self._reseat()

    def admit_to(self, group: int) -> None:
        """Restrict the invitation to one group: the family or a class.

        If it is a class, guests who are not playing as one of its pupils must pick a name again.
        """
        self.guests.group = group
        pupils = self.people.labelled(group)
        for guest in self.guests.all.values() if is_class(group) else ():
            is_newcomer = not pupils and not self.people.is_kept(guest.player)
            if guest.player not in pupils and not is_newcomer:
                if guest.person:
                    guest.tell("tapYourName")
                guest.start_afresh()
        self._reseat()

    def show(self, game_link: GameLink, gather: bool) -> None:
        """Switch the phones to another game. If `gather` is true, add the guests' players to it."""
        self.let_go()
        self.game_link.deleteLater()
        self.game_link = game_link
        game_link.setParent(self)
        self._reseat()
        for guest in self.guests.all.values() if gather else ():
            if (person := self.people.get(guest.person)) and not person.unnamed:
                self._bring(person)
        game_link.changed.connect(self._reseat)
        self._reseat()

    def let_go(self) -> None:
        """Return control of all the guests' players to this computer."""
        self.game_link.blockSignals(True)
        with suppress(RuntimeError):
            # The setup dialog may have been destroyed already.
            self.game_link.seating.hand_over(frozenset())

    def begin_game(self, set_up: bool) -> None:
        """Clear the guests' outdated requests as a new game starts.

        `set_up` is true if the host chose the players on a setup screen. In that case, any guest
        whose player was left out gets a message that says so.
        """
        self._reseat()
        for guest in self.guests.all.values():
            guest.again = False
            if guest.wants not in (NOBODY, guest.typed) and self.seat_of(guest.wants) is None:
                guest.wants = NOBODY
                guest.tell("taken")
            if set_up and guest.person and guest.id not in self.seats:
                guest.leave_seat()
                guest.tell("noSeatNow")
        self.changed.emit()

    def picture(self) -> Picture:
        """Return the data that is sent to every phone: the game, and the state of the guests."""
        picture, guests = self.game_link.picture(), self.guests.all.values()
        holders = {guest.person: guest.id for guest in guests if guest.person}
        for seat, player in enumerate(picture["players"]):
            player |= {"seat": seat, "guest": holders.get(player["person"])}
        own = {
            guest.id: {"told": guest.told, "asking": bool(guest.wants), "again": guest.again}
            for guest in guests
            if guest.told[0] or guest.wants or guest.again
        }
        return picture | {
            "guests": own,
            "closed": self._why_closed,
            "locked": self.guests.locked,
            "className": self.class_name,
            "hasList": self._has_list,
        }

    def offers(self) -> dict[str, Picture | None]:
        """Return which player to offer on each phone's "Play as …" button, by guest id.

        Only connected guests who are not playing are included. A guest is offered the player that
        their phone last played as. The value is None if there is nobody to offer. Each offer is
        sent only to its own phone.
        """
        waiting = [g for g in self.guests.all.values() if g.here and g.id not in self.seats]
        pupils = self.people.labelled(self.guests.group) if waiting else {}
        offers: dict[str, Picture | None] = {}
        for guest in waiting:
            person = self._remembered(guest)
            labelled = pupils.get(person.id, person) if person else None
            offers[guest.id] = player_picture(labelled.seated()) if labelled else None
        return offers

    def take(self, messages: Sequence[Message]) -> None:
        """Handle a batch of messages from phones. All the moves in it are played together."""
        moves: dict[tuple[str, str], list[PhoneRequest]] = {}
        for message in messages:
            if isinstance(message, Presence):
                self._note_presence(message)
            elif (message.guest, message.id) in self._granted:
                message.answer("")
            elif message.do not in MOVES:
                self._answer(message, self._request(message))
            elif message.guest not in self.seats:
                message.answer("noSeat")
            else:
                # A repeat can arrive together with the first try.
                moves.setdefault((message.guest, message.id or str(len(moves))), []).append(message)
        firsts = [tries for tries in moves.values() if tries[0].guest in self.seats]
        for request in (r for tries in moves.values() for r in tries if r.guest not in self.seats):
            request.answer("noSeat")
        reasons = self.game_link.play(
            [PhoneMove(self.seats[r.guest], r.do, r.at) for r, *_ in firsts]
        )
        for tries, reason in zip(firsts, reasons, strict=True):
            for request in tries:
                self._answer(request, reason)
        if len(moves) < len(messages):
            self._reseat()

    @property
    def asking(self) -> list[Guest]:
        """The guests who are waiting for the host to allow or refuse their request to play."""
        return [guest for guest in self.guests.all.values() if self.people.get(guest.wants)]

    def seat_of(self, person: int | None) -> int | None:
        players = enumerate(self.game_link.seating.players)
        return next(
            (n for n, p in players if person and p.person == person and p.seats_person), None
        )

    def decide(self, guest: Guest, allowed: bool) -> None:
        """Allow or refuse a guest's request to play, as the host has decided."""
        person, guest.wants = self.people.get(guest.wants), NOBODY
        if reason := self._give(guest, person) if allowed and person else "refused":
            guest.tell(reason)
        self._reseat()

    def take_back(self, guest: Guest) -> None:
        """Return control of the guest's player from their phone to this computer."""
        if guest.id in self.seats:
            self.game_link.stand_in(self.seats[guest.id], computer=False)
        guest.lose_seat("takenBack")
        self._reseat()

    def can_take_out(self, guest: Guest) -> bool:
        """Return whether the host can remove this guest's player from the game, with the guest.

        The player must be in the game, and no other guest may be controlling them. If the game is
        over, the player must also be one that this guest created by typing a name.
        """
        is_theirs = self.guests.holder(guest.player) in (None, guest)
        may_change = not self.game_link.is_over or guest.player == guest.made
        return self.seat_of(guest.player) is not None and is_theirs and may_change

    def remove(self, guests: Iterable[Guest], take_out: bool = False) -> None:
        """Disconnect and block these guests.

        If `take_out` is true, also remove their players from the game where that is allowed.
        """
        for guest in guests:
            guest.state, guest.wants = GuestState.REMOVED, NOBODY
            self._known_phones.forget(guest.id)
            if take_out and self.can_take_out(guest):
                self._take_out(guest)
        self._reseat()

    def let_in(self, guest: Guest) -> None:
        """Unblock a removed guest, and give them their player back unless another phone has it."""
        person = self.people.get(guest.player)
        if person and not self.guests.holder(person.id):
            guest.play_as(person.id)
            self._bring(person)
        else:
            guest.state = GuestState.UNSEATED if person else GuestState.NEW
        guest.tell("letIn")
        self._reseat()

    def lock(self, locked: bool) -> None:
        self.guests.locked = locked
        self.changed.emit()

    @property
    def _has_list(self) -> bool:
        """Whether the current game or setup is for a class that already has a list of pupils."""
        group = self.game_link.seating.group
        return is_class(group) and bool(self.people.members(group))

    @property
    def _why_closed(self) -> str:
        return "" if self.game_link.seating.has_room else self.game_link.why_closed

    def _remembered(self, guest: Guest) -> Person | None:
        """Return the player that this phone last played as in the current family or class.

        Return None if there is no such player. Also return None if the game is full and that player
        is not in it.
        """
        seating = self.game_link.seating
        person = self._known_phones.player(guest.id, seating.group)
        fits = person and (seating.has_room or self.seat_of(person.id) is not None)
        return person if fits else None

    def _take_out(self, guest: Guest) -> None:
        """Remove the guest's player from the game.

        If the guest created that player, and they have no other games, delete the player too.
        """
        made_up = self.people.get(guest.made) if guest.player == guest.made else None
        self.game_link.seating.remove_person(guest.player)
        if made_up:
            guest.start_afresh()
            with suppress(HistoryError):
                is_kept = self.people.is_kept(made_up.id)
                if is_kept and not stored.count_games(self.people.database, made_up.id):
                    self.people.delete(made_up)

    def _note_presence(self, presence: Presence) -> None:
        # Ignore the disconnections of phones from the previous invitation.
        if not presence.here and presence.guest not in self.guests.all:
            return
        guest, self.visited = self.guests.get(presence.guest), True
        guest.here = presence.here
        if not guest.here and guest.state is GuestState.NEW:
            guest.wants = NOBODY

    def _answer(self, request: PhoneRequest, reason: str) -> None:
        if request.id and not reason:
            self._granted.append((request.guest, request.id))
        request.answer(reason)

    def _request(self, request: PhoneRequest) -> str:
        """Handle any request that is not a move."""
        guest = self.guests.all.get(request.guest)
        if request.do not in ("take", "join", "joinAnyway", "leave", "again"):
            return "malformed"
        if guest is None or guest.removed:
            return "noSeat"
        match request.do:
            case "again":
                guest.again = bool(guest.person)
            case "leave":
                guest.leave_seat()
                guest.wants = NOBODY
            case "take":
                return self._take_seat(guest, request.choice)
            case _:
                return self._join(guest, trimmed_name(request.name), request)
        return ""

    def _take_seat(self, guest: Guest, choice: str) -> str:
        """Handle a guest's tap on a name. Return "", or the key of a refusal message.

        `choice` is the id of the chosen player. That must be a player in the game, or the player
        that this phone last played as.
        """
        offered = [p.person for p in self.game_link.seating.players if p.seats_person]
        if remembered := self._remembered(guest):
            offered.append(remembered.id)
        person = self.people.get(next((each for each in offered if str(each) == choice), None))
        return self._claim(guest, person) if person else "taken"

    def _join(self, guest: Guest, name: str, request: PhoneRequest) -> str:
        """Handle a guest who typed a name to join. Return "", or the key of a refusal message.

        Typing a name never gives the guest control of somebody else who is already in the game. It
        also never renames a saved player.
        """
        if not name:
            return "noName"
        people, seating = self.people, self.game_link.seating
        own = self._own_draft(guest)
        others = [player for player in seating.players if not own or player.person != own.id]
        namesakes = [p for p in others if p.seats_person and name_key(p.name) == name_key(name)]
        if namesakes and self._has_list:
            return "nameIsListed"
        if namesakes and request.do == "join":
            return "nameIsHere"
        if not seating.has_room and self.seat_of(own.id if own else None) is None:
            return self._why_closed
        taken = {*(p.person for p in others), *(each.person for each in self.guests.all.values())}
        known = find_by_name(name, self._members(), taken)
        if known and (self._has_list or not own):
            return self._claim(guest, known[0])
        near = {*(p.person for p in others), *(g.wants for g in self.guests.all.values())}
        person = own or people.newcomer(name, seating.group, filter(None, map(people.get, near)))
        # Players with the same name must have different pictures.
        is_free = request.choice in PICTURES and all(p.picture != request.choice for p in namesakes)
        person = replace(person, name=name, picture=request.choice if is_free else person.picture)
        people.edit(person)
        guest.typed = person.id
        return self._claim(guest, person)

    def _members(self) -> Iterable[Person]:
        """Return the family's or class's players. Pupils who share a name get a number after it."""
        group = self.game_link.seating.group
        return (
            self.people.labelled(group).values() if is_class(group) else self.people.members(group)
        )

    def _own_draft(self, guest: Guest) -> Person | None:
        """Return the unsaved player that this guest created by typing a name.

        Return None if there is no such player, or if the guest may no longer rename them.
        """
        draft = guest.typed or guest.made
        if self.people.is_kept(draft) or self.guests.holder(draft) not in (None, guest):
            return None
        # A name that the teacher has allowed cannot be swapped for another.
        may_correct = guest.may_return_to(draft) and not self._has_list
        return self.people.get(draft) if may_correct or self.seat_of(draft) is None else None

    def _claim(self, guest: Guest, person: Person) -> str:
        """Let the guest control this player, or ask the host first if that needs approval."""
        is_free = self.guests.holder(person.id) in (None, guest)
        is_entitled = guest.state is GuestState.NEW or guest.may_return_to(person.id)
        is_stranger = not self.people.is_kept(person.id) and self.seat_of(person.id) is None
        if is_free and is_entitled and not (is_stranger and self._has_list):
            return self._give(guest, person)
        guest.wants = person.id
        return ""

    def _give(self, guest: Guest, person: Person) -> str:
        if (seat := self._bring(person)) is None:
            return self._why_closed or "taken"
        if (holder := self.guests.holder(person.id)) and holder is not guest:
            holder.lose_seat("otherPhone")
        guest.play_as(person.id)
        if person.id == guest.typed:
            guest.made = person.id
        self._reseat()
        self.seated.emit(self.game_link.seating.players[seat].name)
        return ""

    def _bring(self, person: Person) -> int | None:
        """Add the player to the game if there is room, unless they belong to another group.

        Return their index in the game, or None if they are not in it.
        """
        seating = self.game_link.seating
        belongs = person.group == seating.group or not self.people.is_kept(person.id)
        if self.seat_of(person.id) is None and seating.has_room and belongs:
            seating.add_person(person)
        return self.seat_of(person.id)

    def _reseat(self) -> None:
        """Work out again which player each guest controls, after the game or its players change."""
        if self._busy:
            return
        self._busy, seating = True, self.game_link.seating
        seats = {p.person: seat for seat, p in enumerate(seating.players) if p.seats_person}
        for guest in (each for each in self.guests.all.values() if each.player):
            self._follow_player(guest)
        held = {g.id: g.person for g in self.guests.all.values() if g.person and g.person in seats}
        self.seats = {guest: seats[person] for guest, person in held.items()}
        try:
            seating.hand_over(frozenset(held.values()))
        finally:
            self._busy = False
        self.changed.emit()

    def _follow_player(self, guest: Guest) -> None:
        """Update the guest in case their player has been merged with another player or deleted.

        Also remember which player the guest's phone plays as, so that it can be offered next time.
        """
        person = self.people.get(guest.player)
        if person is None:
            if guest.person:
                guest.tell("playerDeleted")
            guest.start_afresh()
            return
        guest.player = person.id
        if guest.person:
            self._known_phones.remember(guest.id, person)
