"""A class game, run as a teacher would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.support.seat import settle


def begin(seat, names, rounds=5, dice=1, bust=1, real=False):
    seat.menu("classGame")
    seat.find("classNames").setPlainText("\n".join(names))
    for name, value in (("classRounds", rounds), ("classDice", dice), ("classBust", bust)):
        seat.find(name).setValue(value)
    seat.find("classRealDice").setChecked(real)
    seat.click("startButton")


def throw(seat, *faces):
    for face in faces:
        seat.script.append(face)
        seat.click("classRoll")
        seat.dialog.timeline.finish()


def sit(seat, *pupils):
    view, window = seat.find("pupils"), seat.dialog
    for pupil in pupils:
        spot = view.visualRect(view.model().index(pupil, 0)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    if window.timeline.scene.banking:
        window.timeline.finish()
    settle()


def standing(seat):
    return [n for n, pupil in enumerate(seat.find("pupils").model().pupils) if pupil.standing]
