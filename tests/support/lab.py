"""The strategy lab, used as a teacher would."""

import csv

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.support.seat import settle, wait_until

TURN, GAMES, SITTING, CURVE, LEAGUE = range(5)


def open_lab(seat, page=TURN):
    seat.menu("lab")
    seat.find("labPages").setCurrentIndex(page)
    settle()


def run(seat, button):
    seat.click(button)
    wait_until(seat.find("saveButton").isEnabled)


def saved(seat, path, button="saveButton"):
    seat.click(button)
    seat.pick_file(path)
    if path.suffix == ".pdf":
        return path.read_bytes()
    text = path.read_text("utf-8-sig")
    return list(csv.reader(text.splitlines(), delimiter=";" if '";' in text else ","))


def paste(seat, text, confirm=True):
    QApplication.clipboard().setText(text)
    seat.find("leagueEntries").setFocus()
    seat.press("V", Qt.KeyboardModifier.ControlModifier)
    if confirm and seat.dialog and seat.dialog.objectName() == "listDialog":
        seat.click("addListButton")
