"""The drawings in resources/, at any size."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QImageReader, QPainter

from pig_qt.assets import resource
from pig_qt.ui import drawing


def icon(name: str) -> QIcon:
    return QIcon(str(resource(f"icons/{name}.svg")))


def draw(painter: QPainter, box: QRectF, *layers: str, sharp_at: float | None = None) -> None:
    """Draw square drawings over one another.

    One that grows or shrinks gives its largest width as `sharp_at`, and is rendered only once.
    """
    scale = painter.device().devicePixelRatioF()
    pixels = round((sharp_at or box.width()) * scale)
    top, picture = (_tiny if pixels <= 128 else _small if pixels <= 256 else _large)(
        layers, max(1, pixels)
    )
    if abs(box.width() * scale - pixels) <= 1:
        # On whole pixels it is sharper, and many times quicker unless the painter turns it.
        box = QRectF(round(box.x()), round(box.y()), pixels / scale, pixels / scale)
    row = box.height() / picture.width()
    box = QRectF(box.x(), box.y() + top * row, box.width(), picture.height() * row)
    with drawing.saved(painter):
        # Its edges are clear, and smoothing them too would take half as long again.
        painter.setRenderHint(painter.RenderHint.Antialiasing, False)
        painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, picture, QRectF(picture.rect()))


def _rendered(layers: tuple[str, ...], pixels: int) -> tuple[int, QImage]:
    """The top layer is the one that changes, so all those under it are kept as one."""
    picture = _ground(layers[:-1], pixels).copy() if layers[1:] else _clear(pixels)
    return _trimmed(_with(picture, layers[-1:]))


def _trimmed(picture: QImage) -> tuple[int, QImage]:
    """Without the clear rows above and below, but for one each, and how many went from above."""
    bits, row = bytes(picture.constBits()), picture.bytesPerLine()
    top = max(0, (len(bits) - len(bits.lstrip(b"\0"))) // row - 1)
    end = min(picture.height(), len(bits.rstrip(b"\0")) // row + 2)
    return top, picture.copy(0, top, picture.width(), max(1, end - top))


# There is room for each animal in a few tiny sizes, and for each of the pig's moods in a small one.
_tiny, _small, _large = (lru_cache(room)(_rendered) for room in (80, 16, 4))


@lru_cache(2)
def _ground(layers: tuple[str, ...], pixels: int) -> QImage:
    return _with(_clear(pixels), layers)


def _clear(pixels: int) -> QImage:
    picture = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def _with(picture: QImage, layers: tuple[str, ...]) -> QImage:
    with drawing.painting(picture) as painter:
        for layer in layers:
            reader = QImageReader(str(resource(f"{layer}.svg")))
            reader.setScaledSize(picture.size())
            painter.drawImage(0, 0, reader.read())
    return picture
