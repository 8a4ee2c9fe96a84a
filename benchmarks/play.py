"""Measures click-to-repaint time, idle processor use, and memory over 1,000 games."""

import time

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.harness import application, clicks, memory, seated, spread


def rest(seconds):
    loop = QEventLoop()
    QTimer.singleShot(seconds * 1000, loop.quit)
    loop.exec()


def main():
    with application() as folder, seated(folder) as seat:
        print(f"click to repaint: {spread(clicks(seat, 10))}")
        rest(1)
        before = time.process_time()
        rest(5)
        running = sum(
            t.isActive() for o in (seat.window, seat.session) for t in o.findChildren(QTimer)
        )
        print(
            f"idle for 5 s: {1000 * (time.process_time() - before):.1f} ms of CPU, {running} timers"
        )
        for games in range(100, 1001, 100):
            clicks(seat, 100, target=20)
            print(f"after {games} games: {memory():.1f} MiB", flush=True)


if __name__ == "__main__":
    main()
