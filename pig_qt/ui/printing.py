"""Saves a `Paper` as a PDF or as a picture."""

import math
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPdfWriter

from pig_qt.atomic import replacing
from pig_qt.ui import drawing
from pig_qt.ui.paper import MARGIN, WIDTH, Paper

PICTURES = (".png", ".jpg", ".jpeg")

_LETTER = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
"""The territories that use Letter paper, according to the Unicode CLDR."""
_PIXELS_PER_UNIT = 2


def usual_paper_size() -> QPageSize.PageSizeId:
    """Return A4 or Letter, whichever is usual where the user lives."""
    letter = QLocale.territoryToCode(QLocale().territory()) in _LETTER
    return QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4


def save_document(
    path: Path,
    title: str,
    fill: Callable[[Paper], None],
    size: QPageSize.PageSizeId | None = None,
) -> None:
    """Save a document with the heading `title`, followed by whatever `fill` adds.

    If the path ends in .png, .jpg or .jpeg, save one tall image. Otherwise save a PDF with as many
    pages as it needs. Raises `OSError` if the file cannot be written.
    """
    page_size = QPageSize(usual_paper_size() if size is None else size)
    paper = Paper(page_size)
    paper.title(title)
    fill(paper)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    if path.suffix.lower() in PICTURES:
        QImageWriter(buffer, path.suffix[1:].lower().encode()).write(_picture_of(paper))
    else:
        _write_pdf(paper, title, page_size, buffer)
    with replacing(path) as file:
        file.write(buffer.data().data())


def _picture_of(paper: Paper) -> QImage:
    height = math.ceil(paper.join_pages()) + 2 * MARGIN
    image = QImage(_PIXELS_PER_UNIT * WIDTH, _PIXELS_PER_UNIT * height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with drawing.painting(image) as painter:
        painter.scale(_PIXELS_PER_UNIT, _PIXELS_PER_UNIT)
        paper.draw_page(painter, 0)
    return image


def _write_pdf(paper: Paper, title: str, size: QPageSize, buffer: QBuffer) -> None:
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    with drawing.painting(writer) as painter:
        painter.scale(writer.width() / WIDTH, writer.width() / WIDTH)
        for page in range(paper.paginate()):
            if page:
                writer.newPage()
            paper.draw_page(painter, page)
