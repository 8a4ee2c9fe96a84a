"""The tally of wins over rematches."""

from collections import Counter

from PySide6.QtCore import QObject

from pig_qt.models.play.game_model import GameModel, Origin


class Series(QObject):
    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._earlier: Counter[int] = Counter()
        self.wins: Counter[int] = Counter()
        """By colour: earlier games, and the one on the table, which an undo can still change."""
        game.started.connect(self._on_started)
        game.committed.connect(self._count)
        self._count()

    def _on_started(self) -> None:
        self._earlier = self.wins if self._game.origin is Origin.REMATCH else Counter()
        self._count()

    def _count(self) -> None:
        record = self._game.record
        self.wins = self._earlier.copy()
        if record.state.winner is not None and not self._game.is_copy:
            self.wins[record.mover.colour] += 1
