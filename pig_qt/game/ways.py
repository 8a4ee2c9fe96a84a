"""The two ways to play: in turns, and all at once.

`Record` and `ClassGame` have the same members for all that the table, the history and the phones
need: `rules`, `players`, `moves`, `marks`, `scores`, `at_risk`, `latest_turn`, `over`, `play`,
`undo` and so on. What only one way has is reached through `in_turns` or `at_once`.
"""

from pig_qt.game.class_game import ClassGame
from pig_qt.game.class_moves import ClassMove
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.people import FAMILY
from pig_qt.game.players import Player
from pig_qt.game.record import Record
from pig_qt.game.rules import Rules
from pig_qt.game.state import Move
from pig_qt.game.variants import Variant

Game = Record | ClassGame
AnyRules = Rules | ClassRules
AnyMove = Move | ClassMove

EMPTY_TABLE = Record(Rules(), (Player("1"), Player("2", colour=1)))
"""Stands in until somebody sits down."""

_EMPTY_CLASS = ClassGame()


def in_turns(game: Game) -> Record:
    """For what follows only a game in turns. To that, a class game is an empty table."""
    return game if isinstance(game, Record) else EMPTY_TABLE


def at_once(game: Game) -> ClassGame:
    """For what follows only a class game. To that, any other is a class with nobody in it."""
    return game if isinstance(game, ClassGame) else _EMPTY_CLASS


def dice_of(rules: AnyRules) -> Variant:
    return rules.dice if isinstance(rules, Rules) else rules.scoring


def is_party(game: Game) -> bool:
    return at_once(game).rules.party


def is_lesson(game: Game) -> bool:
    """A class's game counts in nobody's records, so its teacher may mend it at any time."""
    return isinstance(game, ClassGame) and not game.rules.party


def group_of(game: Game) -> int | None:
    """Whose people play it. A class game that came from a file is nobody's."""
    return FAMILY if isinstance(game, Record) or game.rules.party else game.group
