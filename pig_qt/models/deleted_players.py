"""What becomes of a deleted player's seat in a game."""

from collections.abc import Container
from dataclasses import replace

from pig_qt.game import Player, distinct_names
from pig_qt.game.players import NAMELESS, NOBODY
from pig_qt.game.ways import Game
from pig_qt.models.wording.names import level_as_name
from pig_qt.strategy.levels import STAND_IN


def with_names_erased(game: Game, people: Container[int | None]) -> Game:
    """Return the game as the history stores it once the players with these ids are deleted."""
    players = [
        replace(each, name=NAMELESS, picture="", person=NOBODY) if each.person in people else each
        for each in game.players
    ]
    return _with_distinct_names(game, players)


def without_deleted(game: Game) -> Game:
    """Return the game with its deleted players removed or replaced, so that play can go on.

    A finished game is returned unchanged. In a class game, a deleted pupil just leaves. In other
    games, a computer character takes the seat if there have been no moves yet.

    If there have been moves, the computer finishes the game on the deleted player's behalf. No
    character takes the seat then, because the others could earn a trophy for beating it.
    """
    seats = [seat for seat, player in enumerate(game.players) if player.is_deleted]
    if game.over or not seats:
        return game
    if game.moves and game.keeps_records:
        players = (
            replace(each, kind=STAND_IN, shared=True) if each.is_deleted else each
            for each in game.players
        )
        return game.with_players(tuple(players))
    for seat in reversed(seats):
        game = game.expel(seat, replacement_in(game))
    return _with_distinct_names(game, list(game.players))


def replacement_in(game: Game) -> Player:
    """Return the computer player who takes the seat of somebody who is taken out of this game.

    Before the first move, that is a character. After it, the player is nameless, so that beating
    them earns no character's trophy.
    """
    if game.moves:
        return Player(NAMELESS, STAND_IN, shared=True, person=NOBODY)
    return Player(level_as_name(STAND_IN), STAND_IN)


def _with_distinct_names(game: Game, players: list[Player]) -> Game:
    names = distinct_names(each.name for each in players)
    return game.with_players(
        tuple(replace(each, name=name) for each, name in zip(players, names, strict=True))
    )
