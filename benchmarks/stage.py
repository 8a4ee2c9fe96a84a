"""Measures animation frames at 1920 by 1080, the delay after a click, and memory in play."""

import tempfile
import time
from collections import defaultdict
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from benchmarks.harness import application, memory, seated, spread
from pig_qt.models.pace import Pace
from pig_qt.storage import write_game
from tests.support.desktop import Desktop, Program
from tests.support.games import NAMES, game
from tests.support.seat import settle, wait_until


class Frames(QObject):
    """Times each repaint of the window, including sending it to the X server."""

    def __init__(self, seat):
        super().__init__()
        self._scene = seat.table.scene
        self.costs, self.moments = defaultdict(list), defaultdict(list)
        self.ends = []
        seat.window.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        began = time.perf_counter()
        watched.event(event)
        self.ends.append(time.perf_counter())
        if self._scene.moving:
            self.costs[self._scene.beat.name].append(1000 * (time.perf_counter() - began))
            self.moments[self._scene.beat.name].append(began)
        return True


def play_at_normal_pace(seat, record, frames):
    """Play a game, and return the time from each click to its first frame."""
    timeline, times = seat.table.timeline, []
    seat.start(record)
    settle()
    while seat.game.playing:
        holding = seat.game.state.turn_total >= 25 or seat.game.state.hold_wins
        button = seat.find("holdButton" if holding else "rollButton")
        frames.ends.clear()
        began = time.perf_counter()
        button.click()
        settle()
        wait_until(lambda: timeline.settled)
        times.append(1000 * (frames.ends[0] - began))
        settle()
    seat.winner_dialog().close()
    return times


def watch_memory():
    """Watch the real program's memory while computers play at the fast pace."""
    with closing(Desktop("1920x1080")) as desktop, tempfile.TemporaryDirectory() as folder:
        write_game(game(kinds=("steady", "sharp"), target=500), Path(folder, "a.pig"))
        with closing(Program(desktop, Path(folder), "a.pig")) as program:
            desktop.wait_for("Pig, to 500")
            for key, size in (("p", "usual window"), ("F11", "full screen")):
                desktop.press(key)
                samples = [time.sleep(10) or memory(process=program.process.pid) for _ in range(3)]
                print(f"memory, {size}, every 10 s: {', '.join(f'{m:.1f}' for m in samples)} MiB")


def main():
    watch_memory()
    with application("1920x1080") as folder, seated(folder) as seat:
        seat.session.settings.choose_pace(Pace.NORMAL)
        seat.session.settings.sound = False
        seat.start(game())
        seat.menu("fullScreen")
        wait_until(lambda: seat.window.size() == QApplication.primaryScreen().size())
        frames, clicks = Frames(seat), []
        for record in (game(target=60), game(names=NAMES, target=50, variant="two-dice")):
            clicks += play_at_normal_pace(seat, record, frames)
        for beat, costs in frames.costs.items():
            gaps = [b - a for a, b in pairwise(frames.moments[beat]) if b - a < 0.1]
            print(f"{beat.lower()}: {spread(costs)}; {len(gaps) / sum(gaps):.0f} frames a second")
        print(f"all frames: {spread([cost for each in frames.costs.values() for cost in each])}")
        print(f"click to first frame: {spread(clicks)}")


if __name__ == "__main__":
    main()
