"""Plays without end, and prints each game as it comes into view, until it is killed."""

import os
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pig_qt.storage.notation import write_turns
from tests.support.games import game
from tests.support.seat import Seat


def report():
    record = seat.session.table.scene.record
    os.write(1, f"{record.players[0].name}|{'|'.join(write_turns(record))}\n".encode())


app = QApplication(["pig-qt", "-platform", "offscreen"])
seat = Seat(Path(sys.argv[1]), seed=int(sys.argv[2]))
seat.session.settings.sound = False
seat.session.arrivals.resume()
seat.session.table.scene.changed.connect(report)
for number in range(10**9):
    if not seat.game.playing:
        seat.game.start(game(names=(f"{sys.argv[2]}-{number}", "Bo"), target=40))
    (seat.game.hold if seat.game.state.turn_total >= 12 else seat.game.roll)()
    app.processEvents()
