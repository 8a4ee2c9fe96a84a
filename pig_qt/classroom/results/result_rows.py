"""The table model for a class game's result."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from pig_qt.game import ClassGame, Player
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import full_name
from pig_qt.table.wording import rounds
from pig_qt.ui.text_rows import TextRows

tr = Context("ScoreboardRows")


class ClassResultModel(TextRows):
    """Lists the standings, or the rolls of each round."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._headings, self._rows = ["", ""], list[tuple[str, int]]()
        self._players: list[Player] = []

    def show(self, game: ClassGame, rolls: bool = False) -> None:
        """List the pupils' places and scores.

        If `rolls` is true, or the game was scored on paper, list each round's rolls instead.
        """
        self.beginResetModel()
        self._players = [] if rolls else [game.players[seat] for seat in game.places]
        if self._players:
            self._headings = [tr("Pupil"), tr("Score")]
            self._rows = [
                (f"{place}.  {full_name(game.players[seat])}", game.scores[seat])
                for seat, place in game.places.items()
            ]
        else:
            self._headings = [tr("Round"), tr("Round total")]
            self._rows = [
                (rounds.round_text(number, played), played.total)
                for number, played in enumerate(game.past, 1)
            ]
        self.endResetModel()

    def headings(self) -> list[str]:
        return self._headings

    def length(self) -> int:
        return len(self._rows)

    def cell(self, row: int, column: int) -> str:
        return str(self._rows[row][column])

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        return () if column else self._players[row : row + 1]
