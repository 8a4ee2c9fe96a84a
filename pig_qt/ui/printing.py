"""Pages, as a PDF or a picture. They are dark on white, whatever the theme."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageWriter,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
)
from PySide6.QtWidgets import QApplication

from pig_qt.atomic import replacing
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Chart, Plot

A4 = QSizeF(840, 1188)
"""In the units that a page is drawn in. Other paper has the same width in them."""

WIDTH = round(A4.width())
MARGIN = 64
LINE = 24
PICTURES = (".png", ".jpg", ".jpeg")

_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
"""The territories that use Letter paper, by the Unicode CLDR."""


class Paper:
    """Is filled from the top. What has no room is left out."""

    def __init__(self, painter: QPainter, height: float) -> None:
        self.painter = painter
        self.palette = QPalette(QColor("white"))
        self.font = QApplication.font()
        self.font.setPixelSize(15)
        self.font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self.rest = QRectF(0, 0, WIDTH, height).marginsRemoved(QMarginsF() + MARGIN)

    def take(self, height: float) -> QRectF:
        box = QRectF(self.rest.topLeft(), QSizeF(self.rest.width(), height))
        self.rest.setTop(box.bottom())
        return box

    def write(self, text: str, size: float = 1, bold: bool = False) -> None:
        painter, flags = self.painter, int(Qt.TextFlag.TextWordWrap)
        painter.setFont(drawing.sized(self.font, size, bold))
        painter.setPen(colours.ink(self.palette))
        height = painter.boundingRect(self.rest, flags, text).height()
        if text and height <= self.rest.height():
            drawing.write(painter, self.take(height + LINE / 3), flags | int(drawing.TOP), text)

    def row(
        self, cells: Sequence[str], bold: bool = False, indent: float = 0, width: float = 5
    ) -> None:
        """Of a table. The others are `width` lines wide, and the first cell has the rest."""
        row, font = self.take(LINE), drawing.sized(self.font, bold=bold)
        ink = colours.ink(self.palette)
        self.painter.setPen(colours.ink(self.palette, 0.2))
        self.painter.drawLine(row.bottomLeft(), row.bottomRight())
        for cell in reversed(cells[1:]):
            drawing.draw_text(self.painter, row, cell, font, ink, drawing.RIGHT)
            row.adjust(0, 0, -LINE * width, 0)
        drawing.draw_text(self.painter, row.adjusted(indent, 0, 0, 0), cells[0], font, ink)

    def grid(self, rows: Sequence[Sequence[str]], shares: Sequence[float], height: float) -> None:
        """Boxes to write in, under a row of headings. `shares` are the columns' widths."""
        ink = colours.ink(self.palette)
        for number, cells in enumerate(rows):
            row = self.take(height if number else LINE * 1.3)
            left, font = row.left(), drawing.sized(self.font, bold=not number)
            for text, share in zip(cells, shares, strict=True):
                box = QRectF(left, row.top(), row.width() * share / sum(shares), row.height())
                drawing.draw_text(self.painter, box, text, font, ink, drawing.CENTRE)
                self.painter.drawRect(box)
                left = box.right()
        self.take(LINE / 2)

    def rule(self, lines: int) -> None:
        """Lines to write on."""
        self.painter.setPen(colours.ink(self.palette, 0.6))
        for _ in range(lines):
            line = self.take(LINE * 1.35)
            self.painter.drawLine(line.bottomLeft(), line.bottomRight())
        self.take(LINE * 0.7)

    def ranking(self, rows: Sequence[Sequence[str]], height: float, most_columns: int = 4) -> None:
        """Headings and rows, in as many columns and as small as `height` takes."""
        headings, *rows = rows
        columns = min(most_columns, math.ceil(len(rows) * LINE * 0.8 / (height - LINE)))
        each = math.ceil(len(rows) / columns)
        line = min(LINE, height / (each + 1))
        box, ink = self.take(line * (each + 1) + LINE / 2), colours.ink(self.palette)
        gap = line * 1.5
        width, scale = (box.width() + gap) / columns, min(line / LINE * 1.2, 1.7 / columns, 1)
        figure = min(LINE * 5, (width - gap) * 0.5 / (len(headings) - 1))
        for column in range(columns):
            for place, cells in enumerate([headings, *rows[column * each :][:each]]):
                row = QRectF(
                    box.left() + column * width, box.top() + place * line, width - gap, line
                )
                font = drawing.sized(self.font, scale, bold=not place)
                if place % 2:
                    self.painter.fillRect(row, colours.ink(self.palette, 0.05))
                for cell in reversed(cells[1:]):
                    right = row.adjusted(row.width() - figure, 0, 0, 0)
                    drawing.draw_text(self.painter, right, cell, font, ink, drawing.RIGHT)
                    row.adjust(0, 0, -figure, 0)
                drawing.draw_text(self.painter, row, cells[0], font, ink)

    def chart(self, chart: Chart, height: float) -> None:
        plot = Plot(self.take(height), *chart.axes(), self.font, self.palette)
        with drawing.saved(self.painter):
            plot.draw_axes(self.painter)
            chart.draw(self.painter, plot)
        self.take(LINE / 2)


def paper() -> QPageSize.PageSizeId:
    """The usual one where the user lives."""
    letter = QLocale.territoryToCode(QLocale().territory()) in _LETTER
    return QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4


def save_page(
    path: Path,
    title: str,
    fill: Callable[[Paper], None],
    overleaf: Callable[[Paper], None] | None = None,
    size_id: QPageSize.PageSizeId | None = None,
) -> None:
    """A picture if the name says so, or else a PDF, which can have a page `overleaf`.

    Raises `OSError`.
    """
    page_size = QPageSize(paper() if size_id is None else size_id)
    buffer, size = QBuffer(), page_size.size(QPageSize.Unit.Millimeter)
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    height = WIDTH * size.height() / size.width()

    def draw(device: QImage | QPdfWriter) -> float:
        """It gives the share of the page that is used."""
        with drawing.painting(device) as painter:
            painter.scale(device.width() / WIDTH, device.width() / WIDTH)
            drawing.mirror(painter, QRectF(0, 0, WIDTH, height))
            page = Paper(painter, height)
            page.write(title, 2.2, bold=True)
            fill(page)
            if overleaf and isinstance(device, QPdfWriter):
                device.newPage()
                (second := Paper(painter, height)).write(title, 2.2, bold=True)
                overleaf(second)
        return min(1, (page.rest.top() + MARGIN / 2) / height)

    if path.suffix.lower() in PICTURES:
        image = QImage(2 * WIDTH, round(2 * height), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        used = round(draw(image) * image.height())
        writer = QImageWriter(buffer, path.suffix[1:].lower().encode())
        writer.write(image.copy(0, 0, image.width(), used))
    else:
        document = QPdfWriter(buffer)
        document.setTitle(title)
        document.setPageSize(page_size)
        document.setPageMargins(QMarginsF())
        draw(document)
    with replacing(path) as file:
        file.write(buffer.data().data())
