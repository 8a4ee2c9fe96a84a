"""While the server's thread runs, Python's garbage is collected in the window's thread alone.

Python collects in whichever thread happens to allocate. A Qt object that is destroyed outside its
own thread can corrupt memory.
"""

import gc
from itertools import count

from PySide6.QtCore import QObject, QTimer

EVERY = 500
"""Milliseconds."""
FULL = 60
"""One collection in so many looks at the old objects too."""


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=EVERY)
        self._rounds = count(1)
        self.timeout.connect(self._collect)

    def take_over(self) -> None:
        gc.disable()
        self.start()

    def hand_back(self) -> None:
        if self.isActive():
            self.stop()
            gc.enable()

    def _collect(self) -> None:
        gc.collect(1 if next(self._rounds) % FULL else 2)
