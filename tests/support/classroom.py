"""A class game, run as a teacher would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from pig_qt.game import ClassRules
from tests.support.seat import settle, wait_until


def paste_list(seat, text):
    """Into the preview that is open."""
    QApplication.clipboard().setText(text)
    seat.find("listText").paste()
    wait_for_list(seat)


def wait_for_list(seat):
    wait_until(lambda: not seat.dialog.busy)


def add_class(seat, names, title=""):
    """Add a class in the open Classroom, which also chooses it."""
    seat.click("newClassButton")
    seat.find("className").insert(title)
    paste_list(seat, "\n".join(["Name", *names]))
    for answer in ("importOdd", "keepNames"):
        if seat.find(answer).isVisible():
            seat.click(answer)
    seat.click("addListButton")


def begin(seat, names=None, rounds=5, dice=1, bust=1, real=False):
    """With a new class of these names, on paper if there are none, or else with the last class."""
    seat.menu("classGame")
    if names:
        add_class(seat, names)
    seat.find("classOnPaper").setChecked(names is not None and not names)
    seat.find("classRounds").setValue(rounds)
    seat.find("variant").choose(ClassRules(rounds, dice, bust).scoring)
    seat.find("classRealDice").setChecked(real)
    seat.click("startButton")
    if isinstance(seat.dialog, QMessageBox):
        seat.answer("New Game")


def choose_class(seat, title):
    seat.find("group").setCurrentText(title)
    settle()


def edit_class(seat, title=None):
    """Open the list of the class with this title, or else of the chosen class."""
    seat.menu("classGame")
    if title:
        choose_class(seat, title)
    seat.click("editClassButton")


def simulate(seat, count):
    seat.find("simulationCount").setValue(count)
    seat.click("runSimulation")
    wait_until(seat.find("saveSimulation").isEnabled)


def throw(seat, *faces):
    seat.play(*map(str, faces))


def sit(seat, *pupils):
    view = seat.find("pupils")
    for pupil in pupils:
        spot = view.visualRect(view.model().index(pupil, 0)).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    if seat.table.scene.banking:
        seat.let_guard_pass()
    settle()


def standing(seat):
    return [n for n, pupil in enumerate(seat.find("pupils").model().tiles) if pupil.standing]


def reveal(seat):
    """The whole result."""
    while seat.find("revealButton").isVisible():
        seat.click("revealButton")
