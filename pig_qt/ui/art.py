"""Loads and draws the SVG artwork in resources/ at any size."""

from __future__ import annotations

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QImageReader, QPainter

from pig_qt.assets import resource
from pig_qt.ui import drawing


def icon(name: str) -> QIcon:
    return QIcon(str(resource(f"icons/{name}.svg")))


def draw(painter: QPainter, box: QRectF, *layers: str, sharp_at: float | None = None) -> None:
    """Draw square SVG layers on top of one another in `box`.

    For a drawing that grows or shrinks, pass its largest width as `sharp_at`, so that it is
    rendered only once.
    """
    scale = painter.device().devicePixelRatioF()
    pixels = round((sharp_at or box.width()) * scale)
    top, picture = (_tiny if pixels <= 128 else _small if pixels <= 256 else _large)(
        layers, max(1, pixels)
    )
    if abs(box.width() * scale - pixels) <= 1:
        # Drawing on whole pixels is sharper, and many times faster unless the painter is rotated.
        box = QRectF(round(box.x()), round(box.y()), pixels / scale, pixels / scale)
    row = box.height() / picture.width()
    box = QRectF(box.x(), box.y() + top * row, box.width(), picture.height() * row)
    with drawing.saved(painter):
        # The image's edges are transparent, and antialiasing them would take 50% longer.
        painter.setRenderHint(painter.RenderHint.Antialiasing, False)
        painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, picture, QRectF(picture.rect()))


def _rendered(layers: tuple[str, ...], pixels: int) -> tuple[int, QImage]:
    """Render SVG layers into a square image, and crop its transparent top and bottom.

    Return the number of rows removed from the top, and the image. Usually only the top layer
    changes, so the layers below it are cached as one image.
    """
    picture = (
        _lower_layers(layers[:-1], pixels).copy() if layers[1:] else _transparent_image(pixels)
    )
    return _trimmed(_paint_layers(picture, layers[-1:]))


def _trimmed(picture: QImage) -> tuple[int, QImage]:
    """Crop transparent rows from the top and bottom, leaving one at each end.

    Return the number of rows removed from the top, and the cropped image.
    """
    bits, row = bytes(picture.constBits()), picture.bytesPerLine()
    top = max(0, (len(bits) - len(bits.lstrip(b"\0"))) // row - 1)
    end = min(picture.height(), len(bits.rstrip(b"\0")) // row + 2)
    return top, picture.copy(0, top, picture.width(), max(1, end - top))


# The caches hold every animal at a few tiny sizes, and every mood of the pig at one small size.
_tiny, _small, _large = (lru_cache(room)(_rendered) for room in (80, 16, 4))


@lru_cache(2)
def _lower_layers(layers: tuple[str, ...], pixels: int) -> QImage:
    return _paint_layers(_transparent_image(pixels), layers)


def _transparent_image(pixels: int) -> QImage:
    picture = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    return picture


def _paint_layers(picture: QImage, layers: tuple[str, ...]) -> QImage:
    with drawing.painting(picture) as painter:
        for layer in layers:
            reader = QImageReader(str(resource(f"{layer}.svg")))
            reader.setScaledSize(picture.size())
            painter.drawImage(0, 0, reader.read())
    return picture
