"""A review on one page, as a PDF or a picture. It is dark on white, whatever the theme."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QImageWriter,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPalette,
    QPdfWriter,
)
from PySide6.QtWidgets import QApplication

from pig_qt.models.study.review_rows import VerdictsModel
from pig_qt.storage.atomic import replacing
from pig_qt.strategy import Review
from pig_qt.widgets.kit import colours, drawing
from pig_qt.widgets.kit.plot import Plot
from pig_qt.widgets.study import win_chart
from pig_qt.wording import review as review_text
from pig_qt.wording.language import Context
from pig_qt.wording.names import mark_names, rules_name

tr = Context("Handout")

PAGE = QSizeF(840, 1188)
"""A4, at four units a millimetre."""
MARGIN = 64
LINE = 24
MOST_SLIPS = 7


def save_handout(review: Review, path: Path) -> None:
    """A picture if the name says so, or else a PDF. Raises `OSError`."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if path.suffix.lower() in (".png", ".jpg", ".jpeg"):
        image = QImage((PAGE * 2).toSize(), QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        _draw(image, review)
        QImageWriter(buffer, path.suffix[1:].lower().encode()).write(image)
    else:
        document = QPdfWriter(buffer)
        document.setTitle(tr("Was it luck?"))
        document.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        document.setPageMargins(QMarginsF())
        _draw(document, review)
    with replacing(path) as file:
        file.write(buffer.data().data())


def _draw(device: QPaintDevice, review: Review) -> None:
    with drawing.painting(device) as painter:
        scale = device.width() / PAGE.width()
        painter.scale(scale, scale)
        _Page(painter, review).draw()


class _Page:
    def __init__(self, painter: QPainter, review: Review) -> None:
        self._painter, self._review = painter, review
        self._palette = QPalette(QColor("white"))
        self._font = QApplication.font()
        self._font.setPixelSize(15)
        self._font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        self._rest = QRectF(0, 0, PAGE.width(), PAGE.height()).marginsRemoved(QMarginsF() + MARGIN)

    def draw(self) -> None:
        review, record = self._review, self._review.record
        self._write(tr("Was it luck?"), 2.2, bold=True)
        notes = [rules_name(record.rules), *mark_names(record.marks)]
        if not review.exact:
            notes.append(tr("All chances are estimates (≈)"))
        self._write(" · ".join(notes))
        self._write(review_text.headline(review), 1.35, bold=True)
        self._draw_verdicts()
        self._write(review_text.definitions(), 0.9)
        plot = Plot(self._take(380), *win_chart.axes(review), self._font, self._palette)
        plot.draw_axes(self._painter)
        win_chart.draw_review(self._painter, plot, review)
        self._take(LINE / 2)
        self._draw_slips()

    def _take(self, height: float) -> QRectF:
        box = QRectF(self._rest.topLeft(), QSizeF(self._rest.width(), height))
        self._rest.setTop(box.bottom())
        return box

    def _write(self, text: str, size: float = 1, bold: bool = False) -> None:
        """A paragraph, if the page has room for it."""
        painter, flags = self._painter, int(Qt.TextFlag.TextWordWrap)
        painter.setFont(drawing.sized(self._font, size, bold))
        painter.setPen(colours.ink(self._palette))
        height = painter.boundingRect(self._rest, flags, text).height()
        if height <= self._rest.height():
            painter.drawText(self._take(height + LINE / 3), flags, text)

    def _draw_verdicts(self) -> None:
        model, painter = VerdictsModel(), self._painter
        model.show(self._review)
        self._draw_row(model.headings(), bold=True)
        for row, player in enumerate(self._review.record.players):
            token = QRectF(self._rest.left(), self._rest.top() + LINE / 4, LINE / 2, LINE / 2)
            drawing.draw_token(painter, token, player.colour, self._palette)
            self._draw_row([model.cell(row, column) for column in range(model.columnCount())])
        self._take(LINE / 2)

    def _draw_row(self, cells: list[str], bold: bool = False) -> None:
        row, font = self._take(LINE), drawing.sized(self._font, bold=bold)
        ink, width = colours.ink(self._palette), LINE * 5
        self._painter.setPen(colours.ink(self._palette, 0.2))
        self._painter.drawLine(row.bottomLeft(), row.bottomRight())
        for cell in reversed(cells[1:]):
            drawing.draw_text(self._painter, row, cell, font, ink, drawing.RIGHT)
            row.adjust(0, 0, -width, 0)
        drawing.draw_text(self._painter, row.adjusted(LINE * 0.8, 0, 0, 0), cells[0], font, ink)

    def _draw_slips(self) -> None:
        review = self._review
        slips = sorted(review.mistakes, key=lambda number: -review.moves[number - 1].lost)
        if slips:
            self._write(tr("The choices that gave away most"), 1.15, bold=True)
        for number in slips[:MOST_SLIPS]:
            self._write(review_text.slip(review, number), 0.9)
