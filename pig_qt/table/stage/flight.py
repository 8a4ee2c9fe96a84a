"""Calculates the position and rotation of each large die in every frame of the animation."""

import math
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QQuaternion, QVector3D

from pig_qt.table.scene import Beat, Scene, eased, part
from pig_qt.table.stage.cube import X, Y, Z, facing, on_its_corner, turned, visible_faces

_TILTS = (-6, 5, -3, 7, -7, 3)
"""The angles, in degrees, at which successive rolls land.

A die never lands at the same angle twice running, so a repeated face looks like a new roll even
without animation.
"""
_SPIN = 500
_BOUNCES = ((0.46, 0.5), (0.76, 0.15), (0.92, 0.035))
"""For each bounce, its end as a fraction of the throw, and its height in die sides."""
_WAITING_SIZE = 0.78


class Place(NamedTuple):
    pose: QQuaternion
    size: float = 1
    height: float = 0
    """The height above the cloth, as a multiple of the die's side. `aside` uses the same unit."""
    aside: float = 0


def place(scene: Scene, die: int) -> Place:
    if scene.beat is Beat.THROW:
        count = scene.next_number
        landing = _lying(scene.flying[die], count, die, scene.bust)
        outward = 1 if die or (len(scene.flying) == 1 and count % 2) else -1
        return _thrown(_at_rest(scene, die), landing, scene.progress, outward)
    if scene.entered and not scene.closing:
        known = die < len(scene.entered)
        return (
            _lying(scene.entered[die], scene.next_number, die, scene.bust) if known else _waiting()
        )
    if scene.closing:
        return _last_thrown(scene, die)
    if scene.beat is Beat.PASS:
        return _picked_up(_last_thrown(scene, die), eased(scene.progress))
    return _at_rest(scene, die)


def _at_rest(scene: Scene, die: int) -> Place:
    if scene.total:
        return _last_thrown(scene, die)
    return _waiting()


def _waiting() -> Place:
    return Place(on_its_corner(), _WAITING_SIZE, 0.12)


def _last_thrown(scene: Scene, die: int) -> Place:
    throw, count = scene.last_throw
    return _lying(throw[die], count, die, scene.bust)


def _lying(face: int, count: int, die: int, bust: tuple[int, ...]) -> Place:
    return _tilted(face, _TILTS[(count + 3 * die) % len(_TILTS)], bust)


@cache
def _tilted(face: int, tilt: int, bust: tuple[int, ...]) -> Place:
    lean = turned(Z, tilt) * turned(X, 13) * turned(Y, math.copysign(12, tilt))
    # Turn the die so that bust faces are hidden unless they were rolled, to avoid a false alarm.
    poses = (lean * turned(Z, quarter) * facing(face) for quarter in (0, 90, 180, 270))
    return Place(min(poses, key=lambda pose: len({*bust} & {*visible_faces(pose)} - {face})))


def _thrown(start: Place, landing: Place, progress: float, outward: int) -> Place:
    """Return the position and rotation of a die at this point in its rolling animation.

    The spin is calculated backwards from the final rotation, so the die always ends on the rolled
    face. During the first bounce, the die turns smoothly from its starting rotation into that spin.
    """
    axis = QVector3D(0.75, 0.55 * outward, -0.35 * outward).normalized()
    unspun = turned(axis, _SPIN) * start.pose
    early = 1 - (1 - part(progress, 0, _BOUNCES[0][0])) ** 2
    pose = turned(axis, -_SPIN * (1 - progress) ** 2) * QQuaternion.slerp(
        unspun, landing.pose, early
    )
    height = start.height * (1 - early) + _bounce(progress)
    size = start.size + (1 - start.size) * early - 0.16 * math.sin(math.pi * progress**0.6)
    return Place(pose, size, height, outward * 0.16 * math.sin(math.pi * progress**0.7))


def _bounce(progress: float) -> float:
    start = 0.0
    for end, height in _BOUNCES:
        if progress < end:
            share = part(progress, start, end)
            return 4 * height * share * (1 - share)
        start = end
    return 0


def _picked_up(start: Place, share: float) -> Place:
    pose = QQuaternion.slerp(start.pose, on_its_corner(), share)
    return Place(
        pose, 1 + (_WAITING_SIZE - 1) * share, 0.12 * share + 0.12 * math.sin(math.pi * share)
    )
