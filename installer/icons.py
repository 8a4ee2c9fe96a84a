"""Converts the SVG icon to BMP, PNG, ICO and ICNS. The last two only wrap PNG data."""

import struct

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from installer.common import RESOURCES

SVG = RESOURCES / "icons" / "pig-qt.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return _encoded(image, b"png")


def welcome_bmp() -> bytes:
    """Draw the pig on the felt for the side of the Windows installer, at double size."""
    image = QImage(328, 628, QImage.Format.Format_RGB32)
    image.fill(QColor("#26705a"))
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, QRectF(34, 150, 260, 260))
    return _encoded(image, b"bmp")


def _encoded(image: QImage, kind: bytes) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, kind).write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(SIZES)), b""
    for size in SIZES:
        data, offset = png(size), 6 + 16 * len(SIZES) + len(pictures)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(data), offset)
        pictures += data
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    kinds = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in kinds.items()))
