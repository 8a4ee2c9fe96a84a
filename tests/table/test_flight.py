"""The die is a real one, and tumbles as one."""

import math
from itertools import pairwise, product

import pytest
from PySide6.QtGui import QQuaternion, QVector3D

from pig_qt.game import FACES
from pig_qt.table.scene import Beat, Scene
from pig_qt.table.stage import cube, flight
from pig_qt.table.turns.staging import describe_turns
from tests.support.games import game


def throw(before, faces, die=0, variant="pig"):
    scene, places = Scene(describe=describe_turns), []
    scene.show(record := game(before, variant=variant))
    start = flight.place(scene, die)
    scene.show(record, Beat.THROW, moving=True, flying=faces)
    for frame in range(101):
        scene.advance(frame / 100)
        places.append(flight.place(scene, die))
    scene.show(record.play(faces), Beat.LOSS if 1 in faces else Beat.GAIN)
    return start, places, flight.place(scene, die)


def degrees(one, other):
    return 2 * math.degrees(math.acos(min(1, abs(QQuaternion.dotProduct(one.pose, other.pose)))))


def front(place):
    faces = cube.visible_faces(place.pose)
    return max(faces, key=faces.get)


def test_opposite_faces_add_up_to_seven_and_1_2_3_go_round_to_the_left():
    for face in FACES:
        assert list(cube.visible_faces(cube.facing(face))) == [face]
        assert list(cube.visible_faces(cube.turned(cube.Y, 180) * cube.facing(face))) == [7 - face]
    one, two, three = (cube.facing(face).conjugated().rotatedVector(cube.Z) for face in (1, 2, 3))
    assert QVector3D.dotProduct(QVector3D.crossProduct(one, two), three) == pytest.approx(1)


@pytest.mark.parametrize(("before", "face"), list(product(["", "2", "6 3"], FACES)))
def test_it_leaves_as_it_lay_never_jumps_and_slows_only_onto_its_result(before, face):
    start, places, end = throw(before, (face,))
    assert max(degrees(start, places[0]), degrees(places[-1], end)) < 0.5
    speeds = [degrees(*pair) for pair in pairwise(places)]
    assert max(speeds) < 20
    assert all(later <= earlier + 0.1 for earlier, later in pairwise(speeds[47:]))
    assert {front(place) for place, speed in zip(places, speeds, strict=False) if speed < 2} == {
        face
    }
    heights = [place.height for place in places]
    assert sum(a < b > c for a, b, c in zip(heights, heights[1:], heights[2:], strict=False)) >= 2


@pytest.mark.parametrize("face", FACES)
def test_at_rest_one_face_stands_out_and_before_a_throw_none_does(face):
    start, _, end = throw("", (face,))
    shares = cube.visible_faces(end.pose)
    assert shares.pop(face) > 0.9 > 0.3 > max(shares.values())
    assert 1 not in shares
    assert list(cube.visible_faces(start.pose).values()) == [pytest.approx(0.577, abs=0.01)] * 3


def test_two_dice_tumble_apart_each_in_its_own_way():
    left, right = (throw("", (4, 4), die, "two-dice")[1][50] for die in (0, 1))
    assert left.aside < 0 < right.aside
    assert degrees(left, right) > 30
