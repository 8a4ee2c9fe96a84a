"""The review's first tab: luck and choices as two bars, and what to do better next time."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.coach.gauge import Gauge
from pig_qt.coach.summary import ReviewSummary, titles
from pig_qt.coach.win_chart import WinChart
from pig_qt.ui import drawing
from pig_qt.ui.labels import FocusableParagraph, LargeParagraph

CHART_LINES = 7
"""The least height of the chart, in line heights."""


class _Section(QWidget):
    """A title, an optional bar, and a few sentences. The section is hidden while it has no text."""

    def __init__(self, title: str, name: str, gauge: Gauge | None = None) -> None:
        super().__init__()
        heading, self._words = LargeParagraph(1.15, bold=True), FocusableParagraph(name)
        heading.setText(title)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        for widget in filter(None, (heading, gauge, self._words)):
            column.addWidget(widget)
        column.addStretch()
        self.hide()

    def say(self, text: str) -> None:
        self._words.setText(text)
        self.setVisible(bool(text))


class SummaryTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        title = titles()
        self.chart = WinChart()
        self.chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._luck_bar = Gauge("luckBar", title.luck)
        self._choices_bar = Gauge("choicesBar", title.choices)
        self._luck = _Section(title.luck, "luckWords", self._luck_bar)
        self._choices = _Section(title.choices, "playedLike", self._choices_bar)
        self._tip, self._moment = _Section(title.tip, "tip"), _Section(title.moment, "theMoment")
        self._advice = QWidget()
        self._content = QWidget()
        self._lay_out()

    def show_summary(self, summary: ReviewSummary) -> None:
        self._luck_bar.show_reading(summary.luck, summary.player)
        self._choices_bar.show_reading(summary.choices, summary.player)
        self._luck.say(summary.luck.words)
        self._choices.say(summary.choices.words)
        self._tip.say(summary.tip)
        self._moment.say(summary.moment)
        self._advice.setVisible(bool(summary.tip))
        self._fit_chart()
        self._scroller.verticalScrollBar().setValue(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scale the text with the size of the tab."""
        line = self.fontMetrics().height()
        scale = min(1.4, self.width() / line / 40, self.height() / line / 23)
        self._content.setFont(drawing.zoomed(self.font(), scale))
        self._fit_chart()

    def _fit_chart(self) -> None:
        """Hide the chart if the advice needs the space. The chart is also on the next tab."""
        self.chart.setMinimumHeight(CHART_LINES * self.fontMetrics().height())
        self.chart.show()
        # Qt would otherwise measure the new text only after this method has returned.
        for part in (self._luck, self._choices, self._tip, self._moment, self._advice):
            if layout := part.layout():
                layout.activate()
        room = self._scroller.maximumViewportSize()
        fits = self._content.heightForWidth(room.width()) <= room.height()
        self.chart.setVisible(fits or self._advice.isHidden())

    def _lay_out(self) -> None:
        advice, bars, below = QVBoxLayout(self._advice), QHBoxLayout(), QHBoxLayout()
        advice.setContentsMargins(0, 0, 0, 0)
        advice.setSpacing(self.fontMetrics().height() // 2)
        advice.addWidget(self._tip)
        advice.addWidget(self._moment)
        advice.addStretch(1)
        for row, widgets in (
            (bars, (self._luck, self._choices)),
            (below, (self._advice, self.chart)),
        ):
            row.setSpacing(self.fontMetrics().height() * 3 // 2)
            for widget in widgets:
                row.addWidget(widget, 1)
        content = QVBoxLayout(self._content)
        content.setContentsMargins(0, 0, 0, 0)
        content.setSpacing(self.fontMetrics().height() // 2)
        content.addLayout(bars)
        content.addLayout(below, 1)
        # With a large font in a small window, the text scrolls instead of being cut off.
        self._scroller = scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(self._content)
        for widget in (self._content, scroller.viewport()):
            widget.setAutoFillBackground(False)
        QVBoxLayout(self).addWidget(scroller)
