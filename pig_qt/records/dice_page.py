"""The page that shows whether the dice are fair."""

from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QVBoxLayout

from pig_qt.game import FACES
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.records.fairness import fair_range
from pig_qt.records.fairness_wording import source_name, verdict
from pig_qt.storage.history import Source
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Paragraph
from pig_qt.ui.page import Page
from pig_qt.ui.plot import Axis, Chart, Plot, Swatch

tr = Context("DicePage")


class DicePage(Page):
    def __init__(self, counts: dict[Source, list[int]]) -> None:
        super().__init__("dicePage", tr("Are the Dice Fair?"))
        chart = FacesChart()
        chart.show_counts(counts)
        verdicts = [
            tr("{source}: {verdict}").format(source=source_name(source), verdict=verdict(faces))
            for source, faces in counts.items()
            if sum(faces)
        ]
        text = Paragraph("\n".join(verdicts) or tr("Nobody has rolled yet."), name="diceVerdict")
        layout = QVBoxLayout(self)
        layout.addWidget(chart, 1)
        layout.addWidget(text)
        # The chart takes the focus, so that a screen reader reads the verdicts.
        chart.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chart.setAccessibleDescription(f"{text.text()} {chart.accessibleDescription()}")
        chart.setFocus()


_COLOURS = {Source.PEOPLE: 0, Source.COMPUTERS: 1, Source.REAL: 2}

_SHAPES: dict[Source, drawing.Shape] = {
    Source.PEOPLE: ((0.5, -0.08), (1.08, 0.5), (0.5, 1.08), (-0.08, 0.5)),
    Source.COMPUTERS: ((0.07, 0.07), (0.93, 0.07), (0.93, 0.93), (0.07, 0.93)),
    Source.REAL: ((0.5, -0.03), (1.05, 0.93), (-0.05, 0.93)),
}


class FacesChart(Chart):
    def __init__(self) -> None:
        super().__init__("facesChart", tr("Chart of the faces rolled"))
        self._shares: dict[Source, list[float]] = {}
        self._ranges: dict[Source, list[float]] = {}

    def show_counts(self, counts: dict[Source, list[int]]) -> None:
        counts = {source: faces for source, faces in counts.items() if sum(faces)}
        self._shares = {s: [n / sum(faces) for n in faces] for s, faces in counts.items()}
        self._ranges = {s: [n / sum(f) for n in fair_range(sum(f))] for s, f in counts.items()}
        spoken = (f"{source_name(s)}: {', '.join(map(str, f))}." for s, f in counts.items())
        self.setAccessibleDescription(" ".join(spoken))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        highest = max([0.2, *map(max, self._shares.values()), *map(max, self._ranges.values())])
        share = partial(figures.percent, exact=True, decided=True)
        return (
            Axis(tr("Face"), 0.5, 6.5),
            Axis(tr("Share of rolls"), 0, min(1, highest * 1.15), share, 0.01),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        palette, width = self.palette(), 0.8 / max(1, len(self._shares))
        key: list[tuple[Swatch, str]] = []
        for place, (source, shares) in enumerate(self._shares.items()):
            colour = colours.player_colour(_COLOURS[source], palette)
            token = partial(drawing.draw_shape, shape=_SHAPES[source], fill=colour)
            low, high = self._ranges[source]
            for face, share in zip(FACES, shares, strict=True):
                x = face - 0.4 + width * (place + 0.5)
                self._draw_range(
                    painter, QRectF(plot.at(x - width * 0.45, high), plot.at(x + width * 0.45, low))
                )
                painter.setPen(plot.line_pen(colour))
                painter.drawLine(QLineF(plot.at(x, 0), plot.at(x, share)))
                token(painter, drawing.square(plot.at(x, share), plot.unit * 0.7))
            key.append((token, source_name(source)))
        even = QRectF(plot.at(0.5, 1 / 6), plot.at(6.5, 1 / 6))
        self._draw_even(painter, even)
        key.append((self._draw_range, tr("Normal range for fair dice")))
        plot.draw_key(painter, [*key, (self._draw_even, tr("1 in 6"))])

    def _draw_even(self, painter: QPainter, box: QRectF) -> None:
        width, middle = self.fontMetrics().height() / 8, box.center().y()
        painter.setPen(QPen(colours.ink(self.palette(), 0.55), width, Qt.PenStyle.DotLine))
        painter.drawLine(QLineF(box.left(), middle, box.right(), middle))

    def _draw_range(self, painter: QPainter, box: QRectF) -> None:
        """Shade the range in which a face's share of the rolls would normally fall with fair dice.

        The shading is faint and has a line at each end, so that it is not mistaken for a bar.
        """
        shade = colours.ink(self.palette())
        shade.setAlphaF(0.1)
        painter.fillRect(box, shade)
        painter.setPen(QPen(colours.quiet(self.palette()), self.fontMetrics().height() / 12))
        painter.drawLine(box.topLeft(), box.topRight())
        painter.drawLine(box.bottomLeft(), box.bottomRight())
