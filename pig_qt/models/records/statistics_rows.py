"""The players' records as item models."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from pig_qt.game import Kind
from pig_qt.models.text_rows import TextRows
from pig_qt.storage.statistics import Meetings, Totals
from pig_qt.wording import figures
from pig_qt.wording.language import Context
from pig_qt.wording.names import kind_title, shown

tr = Context("StatisticsRows")


def title(player: Totals) -> str:
    return shown(player.name) if player.kind is Kind.HUMAN else kind_title(player.kind)


class _Rows(TextRows):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[Sequence[object]] = []

    def length(self) -> int:
        return len(self._rows)

    def cell(self, row: int, column: int) -> str:
        return str(self._rows[row][column])

    def _replace(self, rows: list[Sequence[object]]) -> None:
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
                (title(p), p.games, p.wins, p.best_turn, figures.number(p.points / max(1, p.turns)))
                for p in players
            ]
        )


class MeetingsModel(_Rows):
    def headings(self) -> list[str]:
        return [tr("Against"), tr("Games"), tr("Won"), tr("They won")]

    def show(self, meetings: list[Meetings], players: list[Totals]) -> None:
        titles = {player.key: title(player) for player in players}
        self._replace([(titles.get(m.opponent, ""), *m[1:]) for m in meetings])
