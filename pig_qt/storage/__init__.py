"""Game files and the history database."""

from typing import TYPE_CHECKING

from pig_qt.storage.errors import GameFileError

if TYPE_CHECKING:
    from pig_qt.storage.game_file import read_game, write_game

__all__ = ["GameFileError", "read_game", "write_game"]


def __getattr__(name: str) -> object:
    """Most launches read no game file, so its code loads when it is first asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from pig_qt.storage import game_file

    return getattr(game_file, name)
