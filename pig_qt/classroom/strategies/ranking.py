"""The ranking of a class's strategies, which is revealed from last to first."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QHeaderView

from pig_qt.classroom.strategies import wording
from pig_qt.classroom.strategies.contest import Measure, Standing
from pig_qt.models.wording.language import Context
from pig_qt.ui import drawing
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.text_rows import FixedRows

tr = Context("Ranking")

_NAMES = 1
"""The column of the names."""


def ranking_headings() -> list[str]:
    return [tr("Strategy"), tr("Chosen by"), *wording.measure_headings()]


def ranking_row(place: int, standing: Standing) -> list[str]:
    strategy = "\n".join(wording.strategy_parts(standing.strategy))
    return [f"{place}.  {strategy}", wording.names(standing), *wording.results(standing)]


class Ranking(FixedRows):
    """The table model of the ranking, which the teacher reveals from last place to first.

    All the hidden places are shown as a single row at the top, so that the place that was just
    revealed is visible without scrolling.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(ranking_headings(), parent)
        self._places: list[tuple[int, Standing]] = []
        self.hidden = 0
        """How many of the best strategies have not been revealed yet."""

    def start(self, places: list[tuple[int, Standing]], revealed: bool = False) -> None:
        self._places = places
        self._hide(0 if revealed else len(places))

    def reveal_next(self) -> None:
        """Reveal the lowest place that is hidden, with every strategy that shares it."""
        if self.hidden:
            place, _ = self._places[self.hidden - 1]
            self._hide(place - 1)

    def reveal_all(self) -> None:
        self._hide(0)

    def _hide(self, count: int) -> None:
        self.hidden = count
        rows = [ranking_row(*each) for each in self._places[count:]]
        if count:
            left = tr("Places still to reveal: {count}").format(count=count)
            rows.insert(0, ["?", left, *[""] * len(Measure)])
        self.show(rows)


class RankingView(Rows):
    """The view of the ranking. Its headings stay small, to leave room for names and results."""

    def __init__(self, ranking: Ranking) -> None:
        super().__init__(ranking, "leagueRanking", tr("Ranking"))
        self.wrap(_NAMES)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.horizontalHeader().setFont(drawing.sized(self.font(), 0.62))
