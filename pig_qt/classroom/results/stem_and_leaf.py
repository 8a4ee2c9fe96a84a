"""Draws a stem and leaf diagram, with a ring around the scores that give the median."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPalette, QPen

from pig_qt.classroom.results.score_set import SET_COLOURS, ScoreSet
from pig_qt.classroom.results.summary import middle_places, stems_and_leaves
from pig_qt.models.wording.language import Context, figure, sentences
from pig_qt.ui import colours, drawing

tr = Context("ScoreChart")


def draw_stem_and_leaf(
    painter: QPainter, box: QRectF, sets: Sequence[ScoreSet], font: QFont, palette: QPalette
) -> None:
    """Draw a stem and leaf diagram. Two sets of scores share the stems, the first on the left."""
    if not sets:
        return
    line = QFontMetricsF(font).height()
    unit, stems = stems_and_leaves([each.scores for each in sets])
    digits = len(str(unit)) - 1
    with drawing.saved(painter):
        painter.fillRect(box, palette.base())
        if painter.transform().determinant() < 0:
            # A stem and its leaf are the digits of a number, so they are never mirrored.
            drawing.mirror(painter, box)
        grid = _Grid(
            box.adjusted(line / 2, line * 1.5, -line / 2, -line * 1.5), stems, digits, line
        )
        numerals = QFont(font)
        numerals.setPixelSize(max(1, int(grid.row * 0.62)))
        ink = colours.ink(palette)
        for row, stem in enumerate(stems):
            _write(painter, grid.stem_cell(row), str(stem), numerals, ink)
        for side, (title, scores) in enumerate(sets):
            on_left = side == 0 and len(sets) > 1
            colour = colours.player_ink(SET_COLOURS[side], palette)
            painter.setPen(ink)
            painter.drawLine(grid.rule(on_left))
            heading = grid.beside(on_left, box.top() + line / 4, line)
            align = drawing.RIGHT if on_left else drawing.LEFT
            drawing.draw_text(
                painter, heading, title, drawing.sized(font, bold=True), colour, align
            )
            leaves = (
                (grid.leaf_cell(row, column, on_left), leaf)
                for row, both in enumerate(stems.values())
                for column, leaf in enumerate(both[side])
            )
            for place, (cell, leaf) in enumerate(leaves):
                _write(painter, cell, f"{leaf:0{digits}}", numerals, colour)
                if place in middle_places(len(scores)):
                    _draw_ring(painter, cell, ink)
        foot = QRectF(box.left(), grid.bottom + line / 4, box.width(), line)
        key = _key(max(sets[0].scores), unit, digits)
        drawing.draw_text(painter, foot, key, font, colours.quiet(palette), drawing.CENTRE)


class _Grid:
    """Works out the cells of a stem and leaf diagram, centred in `box` and scaled to fit it."""

    def __init__(
        self, box: QRectF, stems: dict[int, list[list[int]]], digits: int, line: float
    ) -> None:
        longest = [max(map(len, side)) for side in zip(*stems.values(), strict=True)]
        # These widths are in row heights.
        leaf, stem = 0.4 * digits + 0.4, 0.4 * len(str(max(stems))) + 0.7
        sides = [max(4, leaf * count + 0.2) for count in longest]
        width = stem + sum(sides)
        self.row = max(1, min(line * 2.4, box.height() / len(stems), box.width() / width))
        before = sides[0] if len(sides) > 1 else 0
        left = box.center().x() + (before - width / 2) * self.row
        self._box, self._leaf = box, leaf * self.row
        self._stems = QRectF(left, box.top(), stem * self.row, len(stems) * self.row)
        self.bottom = self._stems.bottom()

    def stem_cell(self, row: int) -> QRectF:
        stems = self._stems
        return QRectF(stems.left(), stems.top() + row * self.row, stems.width(), self.row)

    def leaf_cell(self, row: int, column: int, on_left: bool) -> QRectF:
        stem, away = self.stem_cell(row), self.row * 0.2 + column * self._leaf
        left = stem.left() - away - self._leaf if on_left else stem.right() + away
        return QRectF(left, stem.top(), self._leaf, self.row)

    def rule(self, on_left: bool) -> QLineF:
        x = self._stems.left() if on_left else self._stems.right()
        return QLineF(x, self._stems.top(), x, self.bottom)

    def beside(self, on_left: bool, top: float, height: float) -> QRectF:
        """Return the rectangle between the column of stems and the diagram's left or right edge."""
        if on_left:
            return QRectF(self._box.left(), top, self._stems.left() - self._box.left(), height)
        return QRectF(self._stems.right(), top, self._box.right() - self._stems.right(), height)


def _write(painter: QPainter, cell: QRectF, text: str, font: QFont, colour: QColor) -> None:
    drawing.draw_text(painter, cell, text, font, colour, drawing.CENTRE, Qt.TextElideMode.ElideNone)


def _draw_ring(painter: QPainter, cell: QRectF, colour: QColor) -> None:
    size = cell.height()
    painter.setPen(QPen(colour, max(1, size / 20)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(cell.adjusted(0, size / 10, 0, -size / 10), size * 0.4, size * 0.4)


def _key(score: int, unit: int, digits: int) -> str:
    example = figure(f"{score // unit} | {score % unit:0{digits}}")
    return sentences(
        tr("{example} means {score}.").format(example=example, score=score),
        tr("The circled scores give the median."),
    )
