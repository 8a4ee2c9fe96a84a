"""Draws the pig or a computer player's character in any mood and stance."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from pig_qt.game import Kind
from pig_qt.table.moods import Mood, layers_of
from pig_qt.table.stage import cube
from pig_qt.ui import art, drawing


class Stance(NamedTuple):
    hop: float = 0
    """The height of the jump, as a fraction of the picture's width."""
    lean: float = 0
    """The sideways tilt, in degrees."""
    squash: float = 0
    aside: float = 0


def draw_pig(
    painter: QPainter,
    box: QRectF,
    mood: Mood,
    stance: Stance | None = None,
    sharp_at: float | None = None,
    character: Kind | None = None,
) -> None:
    stance = stance or Stance()
    side, feet = box.width(), QPointF(box.center().x(), box.top() + box.height() * 0.955)
    cube.draw_shadow(painter, feet, side * (0.72 - stance.hop))
    with drawing.saved(painter):
        painter.setTransform(_standing(box, stance), True)
        layers = (f"pig/{layer}" for layer in layers_of(mood, character))
        art.draw(painter, box, *layers, sharp_at=sharp_at)


def _standing(box: QRectF, stance: Stance) -> QTransform:
    feet = QPointF(box.center().x(), box.bottom())
    # Move by whole pixels, which keeps an upright pig sharp.
    shift = (QPointF(stance.aside, -stance.hop) * box.width()).toPoint()
    moved = QTransform.fromTranslate(feet.x() + shift.x(), feet.y() + shift.y()).rotate(stance.lean)
    return moved.scale(1 + stance.squash / 2, 1 - stance.squash).translate(-feet.x(), -feet.y())
