"""Works out which stored games belong to the same match, such as "first to three wins".

The database has no match ids. Each game stores only its tally, which is each player's wins before
that game. A game belongs to an earlier match if the players and rules are the same, and its tally
equals the wins so far in that match.

Each function raises `HistoryError` if the database fails.
"""

import sqlite3
from collections.abc import Iterator
from itertools import groupby
from operator import ge
from typing import NamedTuple

from pig_qt.game import Player
from pig_qt.game.characters import CHARACTERS
from pig_qt.game.players import NAMELESS, NOBODY
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Game
from pig_qt.storage import rules_data
from pig_qt.storage.database import Database
from pig_qt.storage.history import Entry, tally_in
from pig_qt.storage.seats import player_key

_DELETED_AND_COMPUTER = [{NOBODY, kind.key} for kind in CHARACTERS]


class _StoredGame(NamedTuple):
    id: int
    practice: bool
    finished: bool
    before: Tally
    after: Tally


class _Match(NamedTuple):
    latest: _StoredGame
    """The match's latest game, finished or not, leaving out practice games."""
    games: list[int]
    """The ids of all its games, including practice games that were played during it."""


def latest_game(database: Database, entry: Entry) -> int | None:
    """Return the id of the latest game in this game's match, or None if it is in no match."""
    with database.reading() as db:
        found = (match for match in _matches(db, entry.record) if entry.id in match.games)
        return next((match.latest.id for match in found), None)


def latest_game_at(database: Database, record: Game, tally: Tally) -> int | None:
    """Return the id of the latest game in the match that stands at `tally`, such as 2 wins to 1.

    Only matches with the players and rules of `record` are searched. Return None if none fits.
    """
    with database.reading() as db:
        match = _match_at(db, record, tally)
    return match.latest.id if match else None


def _match_at(db: sqlite3.Connection, record: Game, tally: Tally) -> _Match | None:
    found = [match for match in _matches(db, record) if match.latest.after == tally]
    return found[-1] if found else None


def _matches(db: sqlite3.Connection, record: Game) -> list[_Match]:
    """Return the matches that have the players and rules of `record`, except abandoned ones."""
    decided: list[_Match] = []
    undecided: list[_Match] = []
    previous: _Match | None = None
    for game in _games_like(db, record):
        if not game.before.to_win:
            if previous and previous in undecided and _was_given_up_at(previous, game):
                undecided.remove(previous)
            previous = None
            continue
        match = _continued_by(game, undecided)
        if match and game.practice:
            match.games.append(game.id)
        elif not game.practice:
            if match:
                undecided.remove(match)
            match = _Match(game, [*match.games, game.id] if match else [game.id])
            (decided if game.after.decided else undecided).append(match)
        previous = match
    return decided + undecided


def _continued_by(game: _StoredGame, matches: list[_Match]) -> _Match | None:
    """Return the match that `game` continues. If several fit, return the one played last."""
    tally = game.before
    earlier = [
        match
        for match in reversed(matches)
        if match.latest.after.to_win == tally.to_win
        and (match.latest.id < game.id or game.practice)
    ]
    level = [match for match in earlier if match.latest.after == tally]
    fitting = [match for match in level if match.latest.finished]
    if any(tally.wins) or game.practice:
        # An unfinished game may have been left behind, or a game in between may have been deleted.
        fitting += level
        fitting += [each for each in earlier if all(map(ge, tally.wins, each.latest.after.wins))]
    return fitting[0] if fitting else None


def _was_given_up_at(match: _Match, game: _StoredGame) -> bool:
    """Whether the players abandoned `match` at `game`.

    This recognises data from Pig 2.0 and earlier. Those versions took the last game out of an
    abandoned match, but left the match's count of wins in that game. Without this check, the
    earlier games would look like a match that is still going on.
    """
    wins = game.before.wins
    return match.latest.id < game.id and any(wins) and wins == match.latest.after.wins


def _games_like(db: sqlite3.Connection, record: Game) -> Iterator[_StoredGame]:
    """Yield the games with `record`'s players and rules, in the order that they were played."""
    players = {player.colour: player_key(player) for player in record.players}
    rows = db.execute(
        "SELECT id, practice, status = 'finished', match_to, match_wins, "
        "colour, player, won, shared FROM games JOIN seats ON game = id "
        f"WHERE ({rules_data.COLUMNS}) = (?, ?, ?, ?, ?) ORDER BY sequence, id",
        list(rules_data.columns_of(record.rules).values()),
    )
    for (game, practice, finished, to_win, wins), its_rows in groupby(rows, lambda row: row[:5]):
        seats = [row[5:] for row in its_rows]
        if _same_players({colour: player for colour, player, _, _ in seats}, players):
            before = after = tally_in(to_win, str(wins))
            for colour, _, won, shared in seats:
                if won:
                    after = before.won_by(Player(NAMELESS, colour=colour, shared=shared))
            yield _StoredGame(game, bool(practice), bool(finished), before, after)


def _same_players(one: dict[int, int], other: dict[int, int]) -> bool:
    """Whether two games have the same players.

    Each argument maps the colours in one game to the players' numbers from `player_key`. A deleted
    player matches any computer player, because a computer takes over a deleted player's seat.
    """
    return one.keys() == other.keys() and all(
        key == other[colour] or {key, other[colour]} in _DELETED_AND_COMPUTER
        for colour, key in one.items()
    )
