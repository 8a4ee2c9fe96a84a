"""Reads and writes game files, class lists, league files and the history database."""

from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand
from pig_qt.storage.errors import GameFileError

if TYPE_CHECKING:
    from pig_qt.storage.game_file import read_game, write_game
    from pig_qt.storage.lists.readers import read_league, read_names
else:
    __getattr__ = on_demand(
        __name__,
        read_game="game_file",
        write_game="game_file",
        read_league="lists.readers",
        read_names="lists.readers",
    )

__all__ = ["GameFileError", "read_game", "read_league", "read_names", "write_game"]
