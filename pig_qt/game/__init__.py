"""The rules of Pig. Everything here is immutable, and nothing here needs Qt."""

from pig_qt.game.characters import Kind
from pig_qt.game.class_game import ClassGame
from pig_qt.game.class_rules import ClassRules
from pig_qt.game.players import MAX_NAME, Player, clean_name, distinct_names, name_key
from pig_qt.game.record import Mark, Record, Step, Turn
from pig_qt.game.rules import PLAYERS, TARGETS, Rules
from pig_qt.game.state import HOLD, Hold, IllegalMove, Move, State
from pig_qt.game.variants import FACES, VARIANTS, Effect, Outcome, Throw, Variant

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
