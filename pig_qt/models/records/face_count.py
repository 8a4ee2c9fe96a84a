"""Which faces count for the fairness chart."""

from collections import Counter

from pig_qt.game import Mark, Record
from pig_qt.storage.history import Faces, faces_of


class FaceCount:
    """Counts the faces thrown, until they are saved.

    A roll of the app's dice counts even if it is undone. An undone real face was mistyped.
    """

    def __init__(self) -> None:
        self.unsaved: Faces = Counter()
        self._borrowed = 0
        """How many of the game's first moves may have come from a file, and were never counted."""

    def start(self, record: Record, copy: bool) -> None:
        self._borrowed = len(record.moves) if copy or Mark.PRACTICE in record.marks else 0

    def follow(self, before: Record, record: Record, played: bool) -> None:
        old, new = len(before.moves), len(record.moves)
        if played:
            self._borrowed = min(self._borrowed, old)
        if new > old and (played or record.real_dice):
            self.unsaved.update(faces_of(record, max(old, self._borrowed)))
        elif new < old and record.real_dice:
            self.unsaved.subtract(faces_of(before, max(new, self._borrowed)))
