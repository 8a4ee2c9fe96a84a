"""The application's state and behaviour, without any widgets."""

from pig_qt.models.game_model import GameModel, Origin

__all__ = ["GameModel", "Origin"]
