"""Finds the games that a class has played, so that a worksheet can use their real scores."""

from itertools import islice

from pig_qt.classroom.part import ClassroomModel
from pig_qt.classroom.results.past_games import past_games
from pig_qt.game import ClassGame
from pig_qt.storage.errors import HistoryError

_MOST = 10


def own_games(classroom: ClassroomModel) -> list[ClassGame]:
    """Return the class's latest games, or none if the history cannot be read."""
    games = past_games(classroom.people.database, classroom.group)
    try:
        return [past.game for past in islice(games, _MOST)]
    except HistoryError:
        return []
