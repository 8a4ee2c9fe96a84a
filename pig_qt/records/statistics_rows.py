"""The table models of the players' statistics and head-to-head results."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from pig_qt.game import Player
from pig_qt.models.people import People
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import computer, titled
from pig_qt.storage.seats import kind_in
from pig_qt.storage.statistics import Meetings, Totals
from pig_qt.ui.text_rows import TextRows

tr = Context("StatisticsRows")


def player_of(key: int, people: People) -> Player:
    """Return the person or computer player that a statistics key stands for, for display."""
    return person.seated() if (person := people.get(key)) else computer(kind_in(key))


class _Rows(TextRows):
    """A table model whose first column shows a player."""

    def __init__(self, people: People, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._people = people
        self._rows: Sequence[tuple[int, Sequence[object]]] = []

    def length(self) -> int:
        return len(self._rows)

    def cell(self, row: int, column: int) -> str:
        key, cells = self._rows[row]
        return str(cells[column - 1]) if column else titled(player_of(key, self._people))

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        return () if column else [player_of(self._rows[row][0], self._people)]

    def _replace(self, rows: Sequence[tuple[int, Sequence[object]]]) -> None:
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()


class PlayersModel(_Rows):
    WINS = 2
    players: Sequence[Totals] = ()

    def headings(self) -> list[str]:
        return [tr("Player"), tr("Games"), tr("Wins"), tr("Best turn"), tr("Points per turn")]

    def spoken(self, row: int, column: int) -> str:
        if column != self.WINS:
            return self.cell(row, column)
        text = tr("%n win(s), {rate} of the games", "", self.players[row].wins)
        return text.format(rate=figures.percent(self.win_rate(row), exact=True, decided=True))

    def win_rate(self, row: int) -> float:
        return self.players[row].wins / self.players[row].games

    def show(self, players: list[Totals]) -> None:
        self.players = players
        self._replace(
            [
                (p.key, (p.games, p.wins, p.best_turn, figures.number(p.points / max(1, p.turns))))
                for p in players
            ]
        )


class MeetingsModel(_Rows):
    def headings(self) -> list[str]:
        return [tr("Against"), tr("Games"), tr("Won"), tr("They won")]

    def opponent(self, row: int) -> int | None:
        return self._rows[row][0] if row in range(len(self._rows)) else None

    def show(self, meetings: list[Meetings]) -> None:
        self._replace([(each.opponent, each[1:]) for each in meetings])
