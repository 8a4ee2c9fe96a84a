"""The table beside the Simulate tab's charts, with a row for each of the latest runs."""

import textwrap
from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from pig_qt.classroom.simulate.experiment import KEPT, Run
from pig_qt.classroom.simulate.subjects import Subject
from pig_qt.classroom.strategies.wording import strategy_name
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.text_rows import FixedRows

tr = Context("Simulate")

_HEADING_WIDTH = 10
"""A heading of more characters than this is wrapped, to leave room for the charts."""


class RunRows(FixedRows):
    def show_subject(self, subject: Subject) -> None:
        headings = (tr("Simulated runs"), subject.trials_heading, tr("Mean"), subject.share_heading)
        self.beginResetModel()
        self._headings = [
            textwrap.fill(each, _HEADING_WIDTH, break_long_words=False) for each in headings
        ]
        self.endResetModel()

    def show_runs(self, runs: Sequence[Run]) -> None:
        self.show([*map(_cells, runs)])


class RunsView(Rows):
    """A table that is as wide as its text, and shrinks its rows to show every run that is kept."""

    def __init__(self, runs: RunRows) -> None:
        super().__init__(runs, "simulationRuns", tr("Simulated runs"))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Ignored)
        runs.modelReset.connect(self.updateGeometry)
        runs.dataChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        header = self.horizontalHeader()
        widths = (
            max(header.sectionSizeHint(column), self.sizeHintForColumn(column))
            for column in range(header.count())
        )
        return QSize(sum(widths) + 2 * self.frameWidth(), 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, room = self.fontMetrics().height(), self.viewport().height() // KEPT
        self.verticalHeader().setDefaultSectionSize(max(line, min(room, round(line * 1.45))))
        super().resizeEvent(event)


def _cells(run: Run) -> list[str]:
    count = figures.count(run.trials)
    return [
        f"{run.number}.  {strategy_name(run.strategy)}",
        tr("{count} (stopped)").format(count=count) if run.stopped else count,
        figures.number(run.mean, 2),
        tr("{number}%").format(number=figures.number(100 * run.hits / run.trials)),
    ]
