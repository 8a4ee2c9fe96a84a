"""What the window shows and does, without widgets."""

from pig_qt.models.play.game_model import GameModel, Origin

__all__ = ["GameModel", "Origin"]
