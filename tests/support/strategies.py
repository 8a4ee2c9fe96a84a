"""The Strategies part of the Classroom, used as a teacher would."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from pig_qt.classroom.page import Tab
from tests.support.seat import settle, wait_until


def open_strategies(seat):
    seat.menu("classroom")
    seat.find("classroomParts").setCurrentIndex(Tab.STRATEGIES)
    settle()


def paste(seat, text, confirm=True):
    QApplication.clipboard().setText(text)
    seat.find("leagueEntries").setFocus()
    seat.press("V", Qt.KeyboardModifier.ControlModifier)
    if confirm and seat.dialog and seat.dialog.objectName() == "listDialog":
        seat.click("addListButton")


def compare(seat):
    seat.click("runLeague")
    wait_until(seat.find("saveLeague").isVisible)
