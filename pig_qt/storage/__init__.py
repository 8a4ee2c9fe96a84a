"""Game files, league files and the history database."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from pig_qt.lazy import on_demand
from pig_qt.storage.errors import GameFileError

if TYPE_CHECKING:
    from pig_qt.storage.game_file import read_game, write_game
    from pig_qt.storage.league import LeagueEntry
else:
    __getattr__ = on_demand(__name__, read_game="game_file", write_game="game_file")

__all__ = ["GameFileError", "read_game", "read_league", "write_game"]


def read_league(path: str | os.PathLike[str]) -> list[LeagueEntry]:
    """The entries of a league file. Raises `GameFileError`, naming the cause and the row.

    Each has `name`, `hold_at`, `rolls`, `catch_up` and `race_from`, with None for an empty cell.
    """
    # Only now, since a plain game loads nothing of the classroom.
    from pig_qt.storage import league

    return league.read_league(path)
