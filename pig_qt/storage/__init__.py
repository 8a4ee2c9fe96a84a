"""Game files, league files and the history database."""

from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand
from pig_qt.storage.errors import GameFileError

if TYPE_CHECKING:
    from pig_qt.storage.game_file import read_game, write_game
    from pig_qt.storage.league import read_league
else:
    __getattr__ = on_demand(
        __name__, read_game="game_file", write_game="game_file", read_league="league"
    )

__all__ = ["GameFileError", "read_game", "read_league", "write_game"]
