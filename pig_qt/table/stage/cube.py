"""A solid die: how it can lie, and how it is painted. x is right, y is up, and z faces the eye."""

import math
from collections.abc import Collection
from functools import cache
from itertools import product

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QQuaternion, QTransform, QVector3D

from pig_qt.table.stage.felt import BUST, IVORY
from pig_qt.ui import colours, drawing

X, Y, Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)

_SIDES = {1: (Z, X), 2: (X, Y), 3: (Y, Z), 4: (-Y, Z), 5: (-X, Y), 6: (-Z, X)}
"""Each face's way out, and its way across. Opposite faces add up to 7, as on a real die."""
_ROUNDING = 0.2
_LIGHT = QVector3D(-0.1, 0.22, 1).normalized()
_SHADE = QColor("#b5a68d")


def turned(axis: QVector3D, degrees: float) -> QQuaternion:
    return QQuaternion.fromAxisAndAngle(axis, degrees)


def facing(face: int) -> QQuaternion:
    """The pose in which `face` is square to the eye."""
    out, across = _SIDES[face]
    return QQuaternion.fromAxes(across, QVector3D.crossProduct(out, across), out).conjugated()


@cache
def on_its_corner() -> QQuaternion:
    """Waiting to be thrown: three faces show alike, and none counts."""
    return turned(X, 35.264) * turned(Y, 45) * facing(6)


def visible_faces(pose: QQuaternion) -> dict[int, float]:
    """Each face that the eye sees, and how much of it: 1 when it is square on."""
    shares = {face: pose.rotatedVector(out).z() for face, (out, _) in _SIDES.items()}
    return {face: share for face, share in shares.items() if share > 0.02}


def draw_cube(
    painter: QPainter,
    centre: QPointF,
    side: float,
    pose: QQuaternion,
    pip: QColor,
    bust: Collection[int] = (),
) -> None:
    with drawing.saved(painter):
        painter.translate(centre)
        # Sizes stay in pixels: Qt cuts a curve that is under 1 long into hundreds of pieces.
        painter.scale(1, -1)
        _draw_body(painter, pose, side / 2)
        for face in visible_faces(pose):
            _draw_face(painter, pose, side / 2, face, BUST if face in bust else pip)


def draw_shadow(painter: QPainter, centre: QPointF, width: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 20, 10, 62))
    painter.drawEllipse(centre, width * 0.46, width * 0.095)


def _draw_body(painter: QPainter, pose: QQuaternion, half: float) -> None:
    """The outline of a rounded cube is that of a smaller one, with a ball rolled round it."""
    inner = (_ROUNDING - 1, 1 - _ROUNDING)
    corners = [pose.rotatedVector(QVector3D(*corner)) for corner in product(inner, repeat=3)]
    hull = _hull([(corner.x(), corner.y()) for corner in corners])
    edges = zip(hull, [*hull[1:], hull[0]], strict=True)
    # The way out from each edge, in the degrees of Qt's arcs, which turn against our y.
    outward = [90 - math.degrees(math.atan2(y2 - y1, x2 - x1)) for (x1, y1), (x2, y2) in edges]
    outline = QPainterPath()
    for number, corner in enumerate(hull):
        ball = drawing.square(QPointF(*corner) * half, 2 * _ROUNDING * half)
        start = outward[number - 1]
        if not number:
            outline.arcMoveTo(ball, start)
        outline.arcTo(ball, start, -((start - outward[number]) % 360))
    painter.fillPath(outline, _lit(0.62))


def _draw_face(painter: QPainter, pose: QQuaternion, half: float, face: int, pip: QColor) -> None:
    out, across = (pose.rotatedVector(way) for way in _SIDES[face])
    up, middle = QVector3D.crossProduct(out, across), out * 0.95 * half
    with drawing.saved(painter):
        place = QTransform(across.x(), across.y(), up.x(), up.y(), middle.x(), middle.y())
        painter.setTransform(place, True)
        ground = _lit(QVector3D.dotProduct(out, _LIGHT))
        drawing.fill_rounded(painter, drawing.square(QPointF(), 1.78 * half), 0.3 * half, ground)
        # The pips of a face that is turned away fade, so that the one that counts stands alone.
        painter.setOpacity(painter.opacity() * min(1, 0.15 + out.z() * 1.5))
        painter.setBrush(pip)
        radius = half * (0.3 if face == 1 else 0.185)
        for x, y in drawing.PIPS[face]:
            painter.drawEllipse(QPointF(x * half / 2, y * half / 2), radius, radius)


def _lit(light: float) -> QColor:
    share = min(1, max(0, 0.18 + 0.88 * light))
    return colours.blend(_SHADE, IVORY, share)


def _hull(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """The points that a rubber band round them all would touch, in order."""
    hull: list[tuple[float, float]] = []
    for half in (sorted(points), sorted(points, reverse=True)):
        chain: list[tuple[float, float]] = []
        for x, y in half:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-4:
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return hull
