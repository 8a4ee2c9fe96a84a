"""The choices made in the setup dialogs, and the games that they create."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import ClassVar, NamedTuple

from pig_qt.game import (
    PLAYERS,
    TARGETS,
    ClassGame,
    ClassRules,
    Kind,
    Mark,
    Player,
    Record,
    Rules,
)
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_rules import ROUNDS
from pig_qt.game.people import FAMILY, Person, apart, new_id
from pig_qt.game.players import COLOURS, NOBODY, trimmed_name
from pig_qt.game.tally import MATCHES
from pig_qt.game.variants import whole
from pig_qt.game.ways import AnyRules, Game
from pig_qt.models.people import People, assign_people
from pig_qt.models.wording.names import level_as_name


class SeatSetup(NamedTuple):
    """One player's choices in the setup dialog, such as their name and colour."""

    name: str = ""
    """The name as typed. If it is empty, `person` says who plays.

    If `person` is unset too, the player has no name.
    """
    kind: Kind = Kind.HUMAN
    colour: int = 0
    """The colour for a nameless player, a new player or a computer.

    A stored person keeps their own colour.
    """
    head_start: int = 0
    person: int = NOBODY
    """The id of the person in this seat.

    If the person is not stored yet, typing a name renames them. If they are stored, typing another
    name puts somebody else in the seat. Typing never replaces a player who is connected by phone
    (see `held`).
    """
    typed: bool = False
    """Whether the name was typed just now, rather than recalled from the last game."""
    guest: bool = False
    """Whether the player joined by phone. New Game leaves them out until they join again."""
    held: bool = False
    """Whether this player is connected by phone. If so, typing a name cannot replace them."""

    @property
    def blank(self) -> bool:
        return self.kind is Kind.HUMAN and not trimmed_name(self.name)

    @property
    def is_free(self) -> bool:
        return self.blank and not self.held

    @classmethod
    def of(cls, person: Person, guest: bool = False) -> SeatSetup:
        name = "" if person.unnamed else person.name
        return cls(name, colour=person.colour, person=person.id, guest=guest)


@dataclass(frozen=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    seat_setups: tuple[SeatSetup, ...] = (SeatSetup(), SeatSetup(colour=1))
    real_dice: bool = False
    match: int = 0
    """The number of wins that ends the match, or 0 for a single game."""
    rounds: int = 0
    """The number of rounds of a party game, or 0 for a game in which players take turns.

    A party game uses only the dice of `rules`.
    """

    @property
    def played(self) -> AnyRules:
        party = self.rounds and ClassRules(self.rounds, variant=self.rules.dice, party=True)
        return party or self.rules

    def record(self, people: People) -> Game:
        players = players_for(self.seat_setups, people)
        marks = frozenset({Mark.REAL_DICE} if self.real_dice else ())
        if isinstance(self.played, ClassRules):
            return ClassGame.of(self.played, players, marks)
        limited = (replace(p, head_start=min(p.head_start, self.rules.target - 1)) for p in players)
        return Record(self.rules, tuple(limited), marks=marks)

    def to_keep(self, record: Game, people: People) -> Setup:
        """Return the setup to remember for next time, with people's ids in place of their names."""
        seat_setups = []
        for seat_setup, player in zip(self.seat_setups, record.players, strict=True):
            person = (
                player.person if not seat_setup.blank and people.is_kept(player.person) else None
            )
            name = "" if person else seat_setup.name
            seat_setups.append(seat_setup._replace(name=name, person=person or NOBODY, held=False))
        return replace(self, seat_setups=tuple(seat_setups))

    def recalled(self, people: People) -> list[SeatSetup]:
        """Return the remembered players under their current names, leaving out deleted people."""
        seat_setups: list[SeatSetup] = []
        for seat_setup in self.seat_setups:
            person = people.get(seat_setup.person)
            if not seat_setup.person:
                seat_setups.append(seat_setup)
            # Two people who have been merged need only one seat.
            elif person and all(each.person != person.id for each in seat_setups):
                seat_setups.append(seat_setup._replace(name=person.name, person=person.id))
        return seat_setups

    def again(self, people: People, guests: Sequence[Person] = ()) -> Setup:
        """Return a copy of this setup for another game, with `guests` added while there is room.

        Guests are people who joined by phone. They first take the seats of players who gave no
        name. If the game would have too few players, nameless players are added.
        """
        seats, most = self.recalled(people), MOST_NAMES if self.rounds else PLAYERS[-1]
        for guest in guests:
            free = next((n for n, seat in enumerate(seats) if seat.blank), len(seats))
            if free < most and all(seat.person != guest.id for seat in seats):
                seats[free : free + 1] = [SeatSetup.of(guest, guest=True)._replace(held=True)]
        seats += [SeatSetup(colour=seat) for seat in range(len(seats), PLAYERS[0])]
        rules = replace(self.rules, players=min(len(seats), PLAYERS[-1]))
        return replace(self, rules=rules, seat_setups=tuple(seats))

    def matching(self, game: Game, match: int, people: People) -> Setup:
        """Return a setup with the rules and players of `game`.

        If this setup already has those rules and players, it is returned unchanged. `match` is the
        number of wins that ends the match, or 0 for a single game.
        """
        own = self.again(people).record(people)
        if own.rules == game.rules and _company(own) == _company(game):
            return self
        seats = []
        for player in game.players:
            seat = SeatSetup(colour=player.colour, head_start=player.head_start)
            person = people.get(player.person)
            if not player.seats_person:
                name = "" if player.name.startswith(level_as_name(player.kind)) else player.name
                seats.append(seat._replace(name=name, kind=player.kind))
            elif person:
                seats.append(seat if person.unnamed else seat._replace(person=person.id))
        if isinstance(game.rules, Rules):
            return Setup(game.rules, tuple(seats), game.real_dice, match)
        rules = Rules(target=TARGETS[0], variant=game.rules.scoring)
        return Setup(rules, tuple(seats), game.real_dice, rounds=game.rules.rounds)

    def pointing_at(self, person: Person) -> Setup:
        """Return the setup with `person` stored by id instead of by name.

        Pig 1.1 remembered only names, which stop matching after a rename.
        """
        seat_setups = list(self.seat_setups)
        for seat, seat_setup in enumerate(seat_setups):
            if seat_setup.kind is Kind.HUMAN and person.is_called(seat_setup.name):
                seat_setups[seat] = seat_setup._replace(name="", person=person.id)
                break
        return replace(self, seat_setups=tuple(seat_setups))

    def without_strangers(self, people: People) -> Setup:
        """Return a copy of the setup without the names of humans who are not in the family.

        Their seats stay in the setup, with empty names.
        """
        seat_setups = (
            s if s.kind is not Kind.HUMAN or people.named(s.name, FAMILY) else s._replace(name="")
            for s in self.seat_setups
        )
        return replace(self, seat_setups=tuple(seat_setups))

    def __str__(self) -> str:
        saved = asdict(self)
        saved["sitters"] = saved.pop("seat_setups")
        return json.dumps(saved)

    @classmethod
    def parse(cls, text: str) -> Setup:
        """Read a setup from the text that `str(setup)` returns.

        Raises `ValueError`, `TypeError` or `LookupError` if the text is damaged.
        """
        saved = dict(json.loads(text))
        seat_setups = tuple(
            SeatSetup(
                trimmed_name(name),
                Kind(kind),
                whole(colour, "colour", 0, len(COLOURS) - 1),
                whole(head_start, "head start", 0, TARGETS[-1]),
                whole(person, "person", 0),
                guest=flags[1:2] == [True],
            )
            for name, kind, colour, head_start, person, *flags in saved["sitters"]
        )
        rounds = whole(saved.get("rounds", 0), "rounds", 0, ROUNDS[-1])
        seats = whole(len(seat_setups), "seats", PLAYERS[0], MOST_NAMES if rounds else PLAYERS[-1])
        return cls(
            replace(Rules(**saved["rules"]), players=min(seats, PLAYERS[-1])),
            seat_setups,
            saved["real_dice"] is True,
            int(saved["match"]) if saved.get("match") in MATCHES else 0,
            rounds,
        )


def _company(game: Game) -> set[object]:
    """Return a value that is equal for games between the same players, in any order."""
    return {player.person if player.seats_person else player.name for player in game.players}


def players_for(seat_setups: Sequence[SeatSetup], people: People) -> list[Player]:
    """Return a `Player` for each `SeatSetup`.

    The players get different colours, unless the colours run out. A seat that was joined by phone
    keeps its person. Other seats are matched to people by name. An unknown name creates a new
    person, who is not stored yet.
    """
    seated = _chosen_people(seat_setups, people)
    order = [*seated, *(seat for seat in range(len(seat_setups)) if seat not in seated)]
    wishes = [seated[seat].colour if seat in seated else seat_setups[seat].colour for seat in order]
    colours = dict(zip(order, apart(wishes, range(len(COLOURS))), strict=True))
    for seat in (seat for seat, seat_setup in enumerate(seat_setups) if seat_setup.blank):
        if seat not in seated:
            seated[seat] = people.unnamed(colours[seat], {each.id for each in seated.values()})
    players = [
        Player(trimmed_name(s.name) or level_as_name(s.kind), s.kind, colours[seat], s.head_start)
        for seat, s in enumerate(seat_setups)
    ]
    return list(assign_people(players, seated))


def _chosen_people(seat_setups: Sequence[SeatSetup], people: People) -> dict[int, Person]:
    """Return the people by seat number, for human players who have a name or joined by phone."""
    names = {
        n: trimmed_name(s.name)
        for n, s in enumerate(seat_setups)
        if s.kind is Kind.HUMAN and not s.blank
    }
    found: dict[int, Person] = {}
    for seat, seat_setup in enumerate(seat_setups):
        if seat_setup.held and (guest := people.get(seat_setup.person)):
            corrected = seat in names and not (guest.unnamed or people.is_kept(guest.id))
            found[seat] = people.draft(replace(guest, name=names[seat])) if corrected else guest
    for seat, name in names.items():
        own = people.get(seat_setups[seat].person)
        if own and people.is_kept(own.id) and own.is_called(name) and own not in found.values():
            found.setdefault(seat, own)
    for seat, name in names.items():
        if seat not in found:
            taken = {each.id for each in found.values()}
            found[seat] = people.named(name, FAMILY, taken) or _draft(
                seat_setups[seat], name, people, found
            )
    return found


def _draft(seat_setup: SeatSetup, name: str, people: People, found: dict[int, Person]) -> Person:
    """Return an unsaved person for a new name that was typed in the setup dialog.

    The person reuses the id in `seat_setup.person` if possible. They get a new id if that one
    belongs to a stored person, or to a nameless player such as "Red". `found` has the people in the
    other seats, so that the new person can be given a different picture and colour.
    """
    own = people.get(seat_setup.person)
    if own is None or people.is_kept(own.id) or own.unnamed:
        beside = [each for each in found.values() if not people.is_kept(each.id)]
        fresh = people.newcomer(name, FAMILY, beside, seat_setup.colour)
        own = replace(fresh, id=seat_setup.person) if seat_setup.person and own is None else fresh
    return people.draft(replace(own, name=name))


@dataclass(frozen=True)
class ClassSetup:
    rules: ClassRules = field(default_factory=ClassRules)
    group: int = NOBODY
    real_dice: bool = False
    on_paper: bool = False
    present: tuple[int, ...] = ()
    """The ids of the pupils who play. They are not saved in the settings."""
    match: ClassVar[int] = 0

    def record(self, people: People) -> ClassGame:
        """Create the class game. If no class is chosen, the pupils are put in a new class.

        Raises `ValueError` if there are too many pupils.
        """
        pupils = [] if self.on_paper else [p.seated() for p in map(people.get, self.present) if p]
        group = self.group or (new_id() if pupils else None)
        marks = frozenset({Mark.REAL_DICE} if self.real_dice else ())
        return ClassGame.of(self.rules, pupils, marks, group)

    def __str__(self) -> str:
        return json.dumps(asdict(replace(self, present=())))

    @classmethod
    def parse(cls, text: str) -> ClassSetup:
        """Read a setup from the text that `str(setup)` returns.

        Raises `ValueError`, `TypeError` or `LookupError` if the text is damaged.
        """
        saved = dict(json.loads(text))
        real, paper = (saved.get(key) is True for key in ("real_dice", "on_paper"))
        return cls(
            ClassRules(**saved["rules"]), whole(saved.get("group", 0), "group", 0), real, paper
        )
