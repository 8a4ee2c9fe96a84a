"""The players that Pig knows, and the groups that they belong to: the family and the classes."""

import math
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Player, distinct_names, name_key
from pig_qt.game.people import (
    FAMILY,
    Group,
    League,
    LeagueRow,
    Person,
    find_by_name,
    new_id,
    rarest,
)
from pig_qt.game.players import COLOURS, NOBODY, PICTURES
from pig_qt.game.ways import Game
from pig_qt.models.wording.names import class_name, colour_name
from pig_qt.models.write_queue import WriteQueue
from pig_qt.storage import leagues, leftovers
from pig_qt.storage import people as stored
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError, HistorySetAside


class Entry(NamedTuple):
    """One row of a league table, with the id of the group whose league it is."""

    group: int
    row: LeagueRow


class People(QObject):
    """Holds all known players and their groups. Every change to them goes through this class.

    The data is read from the database once. A change takes effect at once. If the change cannot be
    saved, saving is retried later.

    A "draft" is a person who exists only in memory, because their name was just typed or was read
    from a file. A draft is stored when that person starts playing a game. Viewing or practising a
    game does not store them.
    """

    changed = Signal()
    deleted = Signal(object)
    """Emitted with a pair: the list of deleted people, and the set of deleted groups' ids."""
    renamed = Signal(object, object)
    """Emitted after a rename or a merge, with the person before and after it."""
    trouble_changed = Signal()
    """Emitted when `unsaved` changes."""

    def __init__(self, database: Database, write_queue: WriteQueue, parent: QObject) -> None:
        super().__init__(parent)
        self.database, self._write_queue = database, write_queue
        self.unsaved = False
        """Whether a change that the user made could not be saved."""
        self._people: dict[int, Person] = {}
        self._groups = {FAMILY: Group(FAMILY)}
        self._drafts: dict[int, Person] = {}
        self._merged: dict[int, int] = {}
        self._waiting: set[int] = set()
        self._waiting_groups: set[int] = set()
        self._tried = self._loaded = False
        write_queue.begun_anew.connect(self._save_again)
        write_queue.trouble_over.connect(self.load)

    def load(self) -> bool:
        """Read the people from the database, if necessary. Return whether they are loaded."""
        self._tried = True
        if not self._loaded:
            try:
                self._read()
            except HistorySetAside:
                # The player has been told, and the new history is empty.
                self._loaded = True
            except HistoryError:
                return False
        return self._loaded

    def get(self, person: int | None) -> Person | None:
        self._load_once()
        person = self._merged.get(person or NOBODY, person or NOBODY)
        found = self._people.get(person) or self._drafts.get(person)
        return replace(found, name=colour_name(found.colour)) if found and found.unnamed else found

    def is_kept(self, person: int | None) -> bool:
        return person in self._all

    def members(self, group: int, unnamed: bool = False) -> list[Person]:
        own = [person for person in self._all.values() if person.group == group]
        others = (self.get(person.id) for person in own if person.unnamed and unnamed)
        return [*(person for person in own if not person.unnamed), *filter(None, others)]

    def labelled(self, group: int) -> dict[int, Person]:
        """Return a group's members by id, with repeated names numbered, as in "Sam" and "Sam 2"."""
        members = sorted(self.members(group), key=lambda each: each.id)
        labels = distinct_names(each.name for each in members)
        return {
            each.id: each if each.name == label else replace(each, name=label)
            for each, label in zip(members, labels, strict=True)
        }

    def named(
        self, name: str, group: int | None, apart_from: Collection[int | None] = ()
    ) -> Person | None:
        """Return the member of `group` who has this name, or None.

        People whose ids are in `apart_from` are skipped. If several members have the name, real
        names are preferred to placeholders such as "Red". After that, the most recent player is
        preferred.
        """
        found = find_by_name(name, self.members(group or NOBODY, unnamed=True), apart_from)
        return found[0] if found else None

    @property
    def last_to_play(self) -> Person:
        """The family member who played most recently."""
        family = self.members(FAMILY, unnamed=True)
        return max(family, key=lambda each: each.played) if family else self.unnamed(0, ())

    def unnamed(self, colour: int, apart_from: Collection[int | None]) -> Person:
        """Return the person who represents a player of this colour who gave no name.

        Such a person is named after the colour, as in "Red". People whose ids are in `apart_from`
        are skipped. If nobody suitable exists, a new person is created, but is not stored yet.
        """
        name = colour_name(colour)
        drafts = (each for each in self._drafts.values() if each.unnamed and each.colour == colour)
        return (
            self.named(name, FAMILY, apart_from)
            or next((each for each in drafts if each.id not in apart_from), None)
            or self.draft(Person(new_id(), name, PICTURES[colour], colour, unnamed=True))
        )

    def newcomer(
        self, name: str, group: int, beside: Iterable[Person] = (), colour: int = 0
    ) -> Person:
        """Return a new, unsaved person, with a picture and a colour that are rare in the group.

        The people in `beside` are counted as members of the group. `colour` is the preferred
        colour.
        """
        others = [*self.members(group, unnamed=True), *beside]
        picture = rarest(PICTURES, (each.picture for each in others), PICTURES[colour])
        # It matters most to avoid the colours of people who have the same picture.
        twins = [each.colour for each in others if each.picture == picture] * len(others)
        colour = rarest(range(len(COLOURS)), [*twins, *(each.colour for each in others)], colour)
        return Person(new_id(), name, picture, colour, group)

    def draft(self, person: Person) -> Person:
        self._drafts[person.id] = person
        return person

    def edit(self, person: Person) -> None:
        """Apply changes to a person. One who is not stored yet is changed only in memory."""
        if self.is_kept(person.id):
            self.keep([person])
        else:
            self.draft(person)
            self.changed.emit()

    def keep(self, people: Iterable[Person] = (), groups: Iterable[Group] = ()) -> None:
        """Store the user's changes to people and groups. If that fails, `unsaved` becomes true."""
        people, groups = list(people), list(groups)
        if people or groups:
            before = {each.id: self.get(each.id) for each in people if self.is_kept(each.id)}
            self._keep(people, groups)
            self._set_unsaved(self._write in self._write_queue.waiting)
            for new in people:
                if (old := before.get(new.id)) and old.name != new.name:
                    self.renamed.emit(old, new)
            self.changed.emit()

    def enrol(self, names: Iterable[str], group: Group) -> None:
        """Add a new person to the group for each name."""
        new: list[Person] = []
        for name in names:
            new.append(self.newcomer(name, group.id, new))
        self.keep(new, [group])

    @property
    def classes(self) -> list[Group]:
        self._load_once()
        return [group for group in self._groups.values() if group.id != FAMILY]

    def group(self, group: int) -> Group:
        self._load_once()
        return self._groups.get(group, Group(group))

    def title(self, group: int) -> str:
        """Return a group's name for display. A class without a name gets a number."""
        nameless = [each.id for each in self.classes if not each.name]
        number = 1 + (nameless.index(group) if group in nameless else len(nameless))
        return self.group(group).name or class_name(None if group == FAMILY else number)

    def identify(self, game: Game, counts: bool) -> Game:
        """Return the game with each human player linked to a `Person`.

        A new person is created for each player who is not known yet. The new people are stored only
        if `counts` is true, which means that the game is not just being viewed or practised.
        """
        group, seated = game.player_group, dict[int, Person]()
        players = self._with_namesakes_found(game.players, group)
        for seat, player in enumerate(players):
            taken = {each.person for each in players if each is not player}
            taken.update(each.id for each in seated.values())
            if player.is_deleted:
                players[seat] = replace(player, person=NOBODY)
            elif player.seats_person:
                seated[seat] = self._person_in(seat, player, group, taken, seated.values())
        if counts and group and self._loaded:
            arriving = [p for p in seated.values() if not (game.moves and self.is_kept(p.id))]
            now = time.time()
            self._keep([replace(p, group=group, played=now) for p in arriving], [])
        if group and group != FAMILY:
            # Namesakes are numbered within the whole class, so an absence changes nobody's label.
            pupils = self.labelled(group)
            seated = {seat: pupils.get(person.id, person) for seat, person in seated.items()}
        return game.with_players(assign_people(players, seated))

    def check_merge(self, one: Person, other: Person) -> None:
        """Raise `HistoryError` if the two have played each other, and so cannot be merged."""
        if stored.have_met(self.database, one.id, other.id):
            raise HistoryError(stored.TWO_PEOPLE, one=one.name, other=other.name)

    def merge(self, gone: Person, kept: Person) -> None:
        """Merge two people: give `kept` the games and awards of `gone`, and remove `gone`.

        Raises `HistoryError`.
        """
        self._flush()
        self.check_merge(gone, kept)
        kept = replace(kept, played=max(gone.played, kept.played))
        group = self.group(gone.group)
        group = group._replace(league=leagues.merged(group.league, gone, kept))
        stored.merge(self.database, gone, kept, [group])
        self._groups[group.id], self._people[kept.id] = group, kept
        earlier = [old for old, new in self._merged.items() if new == gone.id]
        self._merged |= dict.fromkeys([*earlier, gone.id], kept.id)
        del self._people[gone.id]
        self.renamed.emit(gone, kept)
        self.changed.emit()

    def league_entries_of(self, people: Sequence[Person]) -> list[Entry]:
        """Return the league entries that certainly belong to these people.

        Deleting a person always deletes these entries too.
        """
        return [
            Entry(group.id, row)
            for group, others in self._groups_without(people)
            for row in group.league
            if any(leagues.belongs_to(row, person, others) for person in people)
        ]

    def similar_entries(
        self, people: Sequence[Person], apart_from: int | None = None
    ) -> dict[Entry, bool]:
        """Return the league entries whose names resemble the names of `people`.

        Pig offers to delete these entries when the people are deleted. Entries that certainly
        belong to them are left out, and so is the league of the group whose id is `apart_from`.

        The result maps each entry to a bool that says whether it is a likely match. A match is
        likely if one of `people` fits the entry's name better than the group's other members do.
        """
        certain, similar = self.league_entries_of(people), {}
        for group, others in self._groups_without(people):
            for row in () if group.id == apart_from else group.league:
                entry = Entry(group.id, row)
                meant = [each for each in people if leagues.resembles(row, each, group.id)]
                if meant and entry not in certain:
                    similar[entry] = any(leagues.fits_best(row, each, others) for each in meant)
        return similar

    def delete(
        self, person: Person, entries: Collection[Entry] = (), copies: Collection[Path] = ()
    ) -> list[Path]:
        """Delete a person, and remove any leftover files that may contain their name.

        `entries` are further league entries that the user chose to delete. `copies` are damaged
        history files that the user chose to delete.

        Return the files that could not be removed. Raises `HistoryError` if nothing was deleted.
        """
        self._flush()
        groups = self._without_entries([*self.league_entries_of([person]), *entries])
        stored.delete(self.database, person, groups.values())
        self._groups |= groups
        self._forget([person], set())
        return leftovers.remove(self.database.path, [person.name], copies)

    def delete_class(
        self, group: int, entries: Collection[Entry] = (), copies: Collection[Path] = ()
    ) -> list[Path]:
        """Delete a class and its pupils, in the same way as `delete`."""
        self._flush()
        pupils = self.members(group)
        groups = self._without_entries([*self.league_entries_of(pupils), *entries])
        stored.delete_class(self.database, group, pupils, groups.values())
        self._groups |= groups
        self._forget(pupils, {group})
        return leftovers.remove(self.database.path, [each.name for each in pupils], copies)

    @property
    def _all(self) -> dict[int, Person]:
        self._load_once()
        return self._people

    def _load_once(self) -> None:
        if not self._tried:
            self.load()

    def _read(self) -> None:
        people, groups = stored.read_all(self.database)
        self._merged = stored.read_merges(self.database)
        changed = {group: self._groups[group] for group in self._waiting_groups}
        self._people = {person.id: person for person in people} | self._people
        self._groups |= {group.id: group for group in groups} | changed
        self._loaded = True
        self._link_leagues(list(self._groups))

    def _link_leagues(self, groups: Iterable[int]) -> None:
        for group in map(self.group, groups):
            self._set_league(group, leagues.linked(group.league, self.members(group.id)))

    def _set_league(self, group: Group, league: League) -> None:
        """Replace a group's league. If it has changed, it is stored with the next write."""
        if league != group.league:
            self._groups[group.id] = group._replace(league=league)
            self._waiting_groups.add(group.id)

    def _groups_without(self, people: Sequence[Person]) -> list[tuple[Group, list[Person]]]:
        """Return a (group, members) pair for each group, leaving `people` out of the members."""
        ids = {person.id for person in people}
        return [
            (group, [each for each in self.members(group.id) if each.id not in ids])
            for group in (self.group(FAMILY), *self.classes)
        ]

    def _without_entries(self, entries: Iterable[Entry]) -> dict[int, Group]:
        """Remove these league entries from copies of their groups, and return the copies by id."""
        groups: dict[int, Group] = {}
        for id_, gone in entries:
            group = groups.get(id_, self.group(id_))
            groups[id_] = group._replace(league=tuple(row for row in group.league if row != gone))
        return groups

    def _with_namesakes_found(self, players: Sequence[Player], group: int | None) -> list[Player]:
        """Return the players, with numbered names linked to group members who share a name.

        A game file stores only names, and writes two players called Sam as "Sam" and "Sam 2". This
        method links those players to the group's two Sams. If a member is really called "Sam 2",
        the player "Sam 2" is left unchanged.
        """
        result = list(players)
        unknown = {
            name_key(player.name): seat
            for seat, player in enumerate(players)
            if player.seats_person and not self.is_kept(player.person)
        }
        seated = {player.person for player in players}
        free = [each for each in self.members(group or NOBODY) if each.id not in seated]
        for first in unknown.values():
            namesakes = find_by_name(players[first].name, free)
            if len(namesakes) < 2:
                continue
            numbered = distinct_names([players[first].name] * len(players))[1:]
            later = [
                unknown[name_key(name)]
                for name in numbered
                if name_key(name) in unknown and not self.named(name, group)
            ]
            seats = [first, *later][: len(namesakes)]
            latest = namesakes[: len(seats)]
            for seat, person in zip(seats, sorted(each.id for each in latest), strict=True):
                result[seat] = replace(players[seat], person=person)
        return result

    def _person_in(
        self,
        seat: int,
        player: Player,
        group: int | None,
        taken: set[int | None],
        beside: Iterable[Person],
    ) -> Person:
        own = self.get(player.person)
        if own and self.is_kept(own.id):
            return own
        name = own.name if own else player.name
        found = self.named(name, group, taken) or own
        if found is None and group in (FAMILY, None):
            picture = PICTURES[(player.colour if group else seat) % len(PICTURES)]
            found = self.draft(Person(new_id(), name, picture, player.colour))
        return found or self.draft(
            self.newcomer(
                name, group or FAMILY, beside=(p for p in beside if not self.is_kept(p.id))
            )
        )

    def _keep(self, people: Sequence[Person], groups: Sequence[Group]) -> None:
        self._load_once()
        for group in groups:
            self._groups[group.id] = group
            self._waiting_groups.add(group.id)
        for person in people:
            self._groups.setdefault(person.group, Group(person.group))
            self._people[person.id] = person
            self._drafts.pop(person.id, None)
            self._waiting.add(person.id)
        self._link_leagues({each.group for each in people} | {each.id for each in groups})
        if self._waiting or self._waiting_groups:
            self._write_queue.add(self._write)

    def _write(self) -> None:
        people = filter(None, map(self.get, self._waiting))
        stored.keep(self.database, people, [self._groups[each] for each in self._waiting_groups])
        self._waiting, self._waiting_groups = set(), set()
        self._set_unsaved(False)

    def _flush(self) -> None:
        """Finish all queued writes, or raise `HistoryError`.

        Otherwise a game that is saved later could store a deleted person again.
        """
        self._write_queue.flush()
        if self._write_queue.waiting:
            raise HistoryError(stored.NOT_YET)

    def _forget(self, people: Sequence[Person], groups: set[int]) -> None:
        for person in people:
            self._people.pop(person.id, None)
        # An open invitation would store a draft of the same name again.
        keys = {name_key(person.name) for person in people}
        self._drafts = {id_: p for id_, p in self._drafts.items() if name_key(p.name) not in keys}
        self._waiting_groups -= groups
        self._groups = {id_: each for id_, each in self._groups.items() if id_ not in groups}
        self.deleted.emit((people, groups))
        self.changed.emit()

    def _save_again(self) -> None:
        self._waiting |= self._people.keys()
        self._waiting_groups |= self._groups.keys()
        self._write_queue.add_for_later(self._write)

    def _set_unsaved(self, unsaved: bool) -> None:
        if unsaved != self.unsaved:
            self.unsaved = unsaved
            self.trouble_changed.emit()


def assign_people(players: Sequence[Player], seated: Mapping[int, Person]) -> tuple[Player, ...]:
    """Return the players, each with the name and picture of the person in their seat.

    `seated` maps seat numbers to people. If two people share a name, the newer person gets a
    number, as in "Sam 2". A player who gave no name gets another picture if theirs is in use.
    """
    order = sorted(range(len(players)), key=lambda n: seated[n].id if n in seated else math.inf)
    names = distinct_names(seated[n].name if n in seated else players[n].name for n in order)
    used = {person.picture for person in seated.values() if not person.unnamed}
    result = list(players)
    for seat, name in zip(order, names, strict=True):
        if person := seated.get(seat):
            picture = rarest(PICTURES, used, person.picture) if person.unnamed else person.picture
            used.add(picture)
            result[seat] = replace(person, picture=picture).seated(players[seat])
        result[seat] = replace(result[seat], name=name)
    return tuple(result)
