"""The geometry and painting of a three-dimensional die.

The x axis points right, y points up, and z points at the viewer.
"""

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
"""For each face, its outward normal and a direction along its surface.

Opposite faces add up to 7, as on a real die.
"""
_ROUNDING = 0.2
_LIGHT = QVector3D(-0.1, 0.22, 1).normalized()
_SHADE = QColor("#b5a68d")


def turned(axis: QVector3D, degrees: float) -> QQuaternion:
    return QQuaternion.fromAxisAndAngle(axis, degrees)


def facing(face: int) -> QQuaternion:
    """Return the rotation that points `face` straight at the viewer."""
    out, across = _SIDES[face]
    return QQuaternion.fromAxes(across, QVector3D.crossProduct(out, across), out).conjugated()


@cache
def on_its_corner() -> QQuaternion:
    """Return the rotation of a die that is waiting to be rolled.

    Three faces are equally visible, so that none of them looks like a result.
    """
    return turned(X, 35.264) * turned(Y, 45) * facing(6)


def visible_faces(pose: QQuaternion) -> dict[int, float]:
    """Map each visible face to how much of it shows, where 1 means that it faces the viewer."""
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
        # Keep sizes in pixels, because Qt splits a curve shorter than 1 unit into hundreds of
        # pieces.
        painter.scale(1, -1)
        _draw_body(painter, pose, side / 2)
        for face in visible_faces(pose):
            _draw_face(painter, pose, side / 2, face, BUST if face in bust else pip)


def draw_shadow(painter: QPainter, centre: QPointF, width: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 20, 10, 62))
    painter.drawEllipse(centre, width * 0.46, width * 0.095)


def _draw_body(painter: QPainter, pose: QQuaternion, half: float) -> None:
    """Fill the silhouette of a rounded cube.

    The silhouette is the outline of a smaller cube, widened all round by the corner radius.
    """
    inner = (_ROUNDING - 1, 1 - _ROUNDING)
    corners = [pose.rotatedVector(QVector3D(*corner)) for corner in product(inner, repeat=3)]
    hull = _hull([(corner.x(), corner.y()) for corner in corners])
    edges = zip(hull, [*hull[1:], hull[0]], strict=True)
    # Each edge's outward direction, in the degrees of Qt's arcs, which run opposite to our y axis.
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
        # Fade the pips of faces that are turned away, so that the rolled face stands out.
        painter.setOpacity(painter.opacity() * min(1, 0.15 + out.z() * 1.5))
        painter.setBrush(pip)
        radius = half * (0.3 if face == 1 else 0.185)
        for x, y in drawing.PIPS[face]:
            painter.drawEllipse(QPointF(x * half / 2, y * half / 2), radius, radius)


def _lit(light: float) -> QColor:
    share = min(1, max(0, 0.18 + 0.88 * light))
    return colours.blend(_SHADE, IVORY, share)


def _hull(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Return the corners of the convex hull of `points`, in order."""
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
