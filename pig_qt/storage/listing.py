"""Searches and sorts the stored games, and reads their summaries a page at a time."""

import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum
from itertools import chain, groupby
from typing import NamedTuple

from pig_qt.game import PLAYERS, Kind, Mark, Player
from pig_qt.game.players import COLOURS, NAMELESS, NOBODY, PICTURES, trimmed_name
from pig_qt.game.tally import Tally
from pig_qt.game.ways import AnyRules
from pig_qt.storage import repair, rules_data
from pig_qt.storage.database import Database
from pig_qt.storage.history import marks_of, tally_in
from pig_qt.storage.searching import plain_form
from pig_qt.storage.seats import is_time, search_key

_CLASS_NAME = (
    "(SELECT plain_form(name) FROM groups WHERE groups.id = games.group_id AND name != '')"
)
_PLAYER_NAMES = "(SELECT group_concat(folded, ' ') FROM seats WHERE game = id)"


class Order(Enum):
    DATE = ("played",)
    PLAYERS = (f"ifnull({_CLASS_NAME}, {_PLAYER_NAMES})", "played")
    WINNER = ("(SELECT folded FROM seats WHERE game = id AND won)", "played")
    GAME = ("way", "variant", "target", "rounds", "ending", "played")
    MARKS = ("practice", "(SELECT max(helped) FROM seats WHERE game = id)", "real_dice", "played")


class Seat(NamedTuple):
    name: str
    kind: str
    score: int
    won: bool
    head_start: int = 0
    helped: bool = False
    colour: int = 0
    picture: str | None = None
    shared: bool = False
    person: int | None = None

    @property
    def player(self) -> Player:
        """The player to display, with defaults in place of any damaged values."""
        colour = int(self.colour) if self.colour in range(len(COLOURS)) else 0
        picture = str(self.picture) if self.picture in PICTURES else ""
        name = trimmed_name(self.name) or NAMELESS
        return Player(name, Kind(self.kind), colour, 0, self.shared, picture, self.person)


class GameSummary(NamedTuple):
    """The details of a stored game that a list shows, such as its players and scores."""

    id: int
    played: float
    rules: AnyRules
    finished: bool
    marks: frozenset[Mark]
    seats: list[Seat]
    group: str = ""
    """The name of the game's class, if it has one."""
    tally: Tally = Tally()
    """Each player's wins in the match or series of rematches, before this game."""
    challenge: str = ""
    """The identifier of the challenge that was played in this game, or an empty string."""

    @property
    def winners(self) -> list[Seat]:
        """The winning seats. A class game can have several, or none if nobody scored."""
        return [seat for seat in self.seats if seat.won and seat.score]


class GameKind(NamedTuple):
    """A kind of stored game, defined by its rules and by its challenge, if it has one.

    All games of one kind are listed under the same name.
    """

    rules: AnyRules
    challenge: str
    columns: tuple[object, ...]
    """The values of `_KIND_COLUMNS` in those games."""


_KIND_COLUMNS = f"{rules_data.COLUMNS}, challenge"

# This uses `instr`, because LIKE would treat % and _ in a name as wildcards.
_MATCHES = (
    "(EXISTS (SELECT 1 FROM seats WHERE game = id AND (instr({name}, ?){or_known_as})) "
    "OR group_id IN (SELECT id FROM groups WHERE instr(plain_form(name), ?)) "
    "OR ? IN (variant, CAST(nullif(target, 0) AS TEXT)) "
    "OR (length(?) > 3 AND instr(date(played, 'unixepoch', 'localtime'), ?)){or_game})"
)


def kinds(database: Database) -> list[GameKind]:
    """Return each kind of game in the history, leaving out any with damaged rules."""
    with database.reading() as db:
        rows = db.execute(f"SELECT DISTINCT {_KIND_COLUMNS} FROM games").fetchall()
    found = []
    for row in rows:
        with suppress(ValueError):
            found.append(GameKind(rules_data.rules_in(row[:-1], PLAYERS[0]), str(row[-1]), row))
    return found


def find(
    database: Database,
    search: str = "",
    order: Order = Order.DATE,
    descending: bool = True,
    shown_as: Mapping[str, str] | None = None,
    game_names: Sequence[tuple[GameKind, str]] = (),
) -> list[int]:
    """Return the ids of the games that match every word of `search`, sorted by `order`.

    A word can match a player's name, a class's name, the date, the target or the variant. Two
    arguments add more names to search. `shown_as` maps the computer players' English names to their
    translations. `game_names` pairs each `GameKind` with the name that is shown for it.
    """
    words = plain_form(search.encode(errors="replace").decode()).split()[:20]
    tests, values = [], list[object]()
    for word in words:
        names = [
            search_key(n) for n, other in (shown_as or {}).items() if word in plain_form(other)
        ]
        known_as = " OR (player < 0 AND rtrim(folded, ' 0123456789') = ?)" * len(names)
        # The stored key is much quicker, and gives the same answer for a word in ASCII.
        name = "folded" if word.isascii() else "plain_form(name)"
        games = [kind.columns for kind, title in game_names if _is_in_title(word, title)]
        rows = ", ".join(f"({', '.join('?' * len(columns))})" for columns in games)
        or_game = f" OR ({_KIND_COLUMNS}) IN (VALUES {rows})" if games else ""
        tests.append(_MATCHES.format(name=name, or_known_as=known_as, or_game=or_game))
        values += [word, *names, *[word] * (_MATCHES.count("?") - 1), *chain(*games)]
    where = " AND ".join(tests) or "1"
    by = ", ".join(f"{column} {'DESC' if descending else 'ASC'}" for column in order.value)
    with database.reading() as db:
        db.create_function("plain_form", 1, lambda name: plain_form(str(name)), deterministic=True)
        return [
            row[0]
            for row in db.execute(f"SELECT id FROM games WHERE {where} ORDER BY {by}", values)
        ]


def _is_in_title(word: str, title: str) -> bool:
    """Whether a search word matches `title`, which is the name of a game.

    Most words can match any part of the title. Numbers, and words of one or two Latin letters,
    match only a whole word. Otherwise a search for the player "Al" would find every game with "al"
    in its title.
    """
    if word.isdigit() or (word.isascii() and len(word) < 3):
        return word in re.findall(r"\w+", plain_form(title))
    return word in plain_form(title)


def summaries(database: Database, games: Sequence[int]) -> dict[int, GameSummary]:
    """Return the summaries of these games by id, leaving out deleted or damaged games.

    Pass at most a few hundred ids at a time.
    """
    found = {game.id: game for game in _summaries(database, games)}
    if spoilt := [game.id for game in found.values() if not _adds_up(game)]:
        repair.repair_seats(database, spoilt)
        found |= {game.id: game for game in _summaries(database, spoilt)}
    return {game.id: game for game in found.values() if _adds_up(game)}


def _summaries(database: Database, games: Sequence[int]) -> Iterator[GameSummary]:
    with database.reading() as db:
        cursor = db.cursor()
        cursor.row_factory = sqlite3.Row
        rows = cursor.execute(
            "SELECT games.id, games.played, status, ifnull(groups.name, '') AS class_name, "
            f"practice, real_dice, match_to, match_wins, challenge, {rules_data.COLUMNS}, "
            "seat, seats.name, kind, score, won, head_start, helped, "
            "seats.colour, picture, shared, people.id AS person FROM games "
            "LEFT JOIN groups ON groups.id = games.group_id "
            "LEFT JOIN seats ON game = games.id LEFT JOIN people ON people.id = player "
            f"WHERE games.id IN ({','.join('?' * len(games))}) ORDER BY games.id, seat",
            games,
        ).fetchall()
    for _, its_rows in groupby(rows, key=lambda row: row["id"]):
        with suppress(ValueError):
            yield _summary(list(its_rows))


def _summary(rows: Sequence[sqlite3.Row]) -> GameSummary:
    """Build a summary from a game's rows, one for each seat. Raises `ValueError` if damaged."""
    game = rows[0]
    seats = [Seat(*(row[name] for name in Seat._fields)) for row in rows if row["seat"] is not None]
    if not (is_time(game["played"]) and all(map(_readable, seats))):
        raise ValueError("the date or a seat is damaged")
    rules = tuple(game[name] for name in rules_data.COLUMNS.split(", "))
    marks = marks_of((game["practice"], game["real_dice"]))
    return GameSummary(
        id=game["id"],
        played=game["played"],
        rules=rules_data.rules_in(rules, len(seats)),
        finished=game["status"] == "finished" or any(seat.won == 1 for seat in seats),
        marks=marks | {Mark.HELPED for seat in seats if seat.helped},
        seats=seats,
        group=str(game["class_name"]),
        tally=tally_in(game["match_to"], str(game["match_wins"])),
        challenge=str(game["challenge"]),
    )


def count(database: Database) -> int:
    with database.reading() as db:
        return int(db.execute("SELECT count(*) FROM games").fetchone()[0])


def scored_class_games(database: Database) -> dict[int, int]:
    """Return a mapping from game id to class id for the finished class games that have scores.

    The latest game comes first. If a game belongs to no class, its class id is `NOBODY`.
    """
    if not database.exists:
        return {}
    query = (
        "SELECT id, ifnull(group_id, ?) FROM games JOIN moves ON moves.game = id "
        "WHERE way = ? AND status = 'finished' "
        "AND (instr(turns, 'totals') OR EXISTS (SELECT 1 FROM seats WHERE seats.game = id)) "
        "ORDER BY played DESC, sequence DESC"
    )
    with database.reading() as db:
        return dict(db.execute(query, (NOBODY, rules_data.AT_ONCE)))


def latest_of_group(database: Database, group: int) -> GameSummary | None:
    """Return the summary of the game that this group played most recently."""
    query = "SELECT id FROM games WHERE group_id = ? ORDER BY played DESC LIMIT 1"
    with database.reading() as db:
        row = db.execute(query, (group,)).fetchone()
    return summaries(database, [row[0]]).get(row[0]) if row else None


def _adds_up(game: GameSummary) -> bool:
    """Whether every seat has a valid score and `won` flag. Damage can make them invalid."""
    return all(repair.is_count(seat.score) and seat.won in (0, 1) for seat in game.seats)


def _readable(seat: Seat) -> bool:
    """Whether a seat has a valid name and kind. Damage can make them invalid."""
    return isinstance(seat.name, str) and bool(seat.name) and seat.kind in list(Kind)
