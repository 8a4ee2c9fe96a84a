"""The rules of Pig: immutable, and free of Qt."""

from typing import TYPE_CHECKING

from pig_qt.game.players import MAX_NAME, Kind, Player, clean_name, distinct_names, name_key
from pig_qt.game.record import Mark, Record, Step, Turn
from pig_qt.game.rules import PLAYERS, TARGETS, Rules
from pig_qt.game.state import HOLD, Hold, IllegalMove, Move, State
from pig_qt.game.variants import FACES, VARIANTS, Effect, Outcome, Throw, Variant
from pig_qt.lazy import on_demand

if TYPE_CHECKING:
    from pig_qt.game.class_game import ClassGame, ClassRules
else:
    __getattr__ = on_demand(__name__, ClassGame="class_game", ClassRules="class_game")

__all__ = [
    "FACES",
    "HOLD",
    "MAX_NAME",
    "PLAYERS",
    "TARGETS",
    "VARIANTS",
    "ClassGame",
    "ClassRules",
    "Effect",
    "Hold",
    "IllegalMove",
    "Kind",
    "Mark",
    "Move",
    "Outcome",
    "Player",
    "Record",
    "Rules",
    "State",
    "Step",
    "Throw",
    "Turn",
    "Variant",
    "clean_name",
    "distinct_names",
    "name_key",
]
