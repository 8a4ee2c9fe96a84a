"""Game files and the history database."""

from pig_qt.storage.errors import GameFileError
from pig_qt.storage.game_file import read_game, write_game

__all__ = ["GameFileError", "read_game", "write_game"]
