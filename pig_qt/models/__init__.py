"""What the window shows and does, without widgets."""

from pig_qt.models.game_model import GameModel, Origin

__all__ = ["GameModel", "Origin"]
