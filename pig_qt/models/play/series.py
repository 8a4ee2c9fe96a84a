"""The tally of wins over rematches."""

from collections import Counter

from PySide6.QtCore import QObject

from pig_qt.models.play.game_model import GameModel


class Series(QObject):
    def __init__(self, game: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._earlier: Counter[int] = Counter()
        game.started.connect(self._forget)

    @property
    def wins(self) -> Counter[int]:
        """By colour: earlier games, and the one on the table, which an undo can still change."""
        record = self._game.record
        won = [] if record.state.winner is None or self._game.is_copy else [record.mover.colour]
        return self._earlier + Counter(won)

    def rematch(self) -> None:
        wins = self.wins
        self._game.start(self._game.record.rematch())
        self._earlier = wins

    def _forget(self) -> None:
        self._earlier = Counter()
