"""Reads painted widgets as an eye would, with no stored picture and no particular font."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QImage

from pig_qt.ui import drawing


def pixels(source):
    """[y, x, rgb] of a widget or an image."""
    image = source if isinstance(source, QImage) else source.grab().toImage()
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return rows[:, : image.width(), :3].astype(np.int32)


def written_on(widget, monkeypatch):
    """Each text that the widget paints, after any cutting, with the size of its font."""
    written, write = {}, drawing.write

    def note(painter, box, flags, text):
        written[text] = painter.font().pointSizeF()
        write(painter, box, flags, text)

    with monkeypatch.context() as patch:
        patch.setattr(drawing, "write", note)
        widget.grab()
    return written


def near(picture, colour, tolerance=12):
    """[y, x]: whether the picture has this colour there."""
    red, green, blue = (
        np.abs(picture[..., channel] - wanted) <= tolerance
        for channel, wanted in enumerate(colour.getRgb()[:3])
    )
    return red & green & blue


def patches(mask):
    """The connected parts of a mask, each as an array of (y, x)."""
    left, found = set(map(tuple, np.argwhere(mask).tolist())), []
    while left:
        patch = [left.pop()]
        for y, x in patch:
            around = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= around
            patch += around
        found.append(np.array(patch))
    return found


def round_spots(mask, least=4):
    """The patches that are about as high as wide, and filled as a disc is."""
    spots = []
    for patch in patches(mask):
        height, width = np.ptp(patch, axis=0) + 1
        if (
            len(patch) >= least
            and 0.66 < height / width < 1.5
            and len(patch) > 0.6 * height * width
        ):
            spots.append(patch)
    return spots


def cropped(mask):
    ys, xs = np.nonzero(mask)
    return mask[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]


def likeness(one, other):
    """From 0 to 1: how alike two masks are, whatever their size."""
    grid = np.linspace(0, 1, 24, endpoint=False) + 1 / 48
    one, other = (
        mask[(grid * mask.shape[0]).astype(int)][:, (grid * mask.shape[1]).astype(int)]
        for mask in (cropped(one), cropped(other))
    )
    return (one == other).mean()


def read_number(mask, font, candidates):
    """Which of the numbers the mask looks most like, when each is written in this font."""
    font = QFont(font)
    font.setPixelSize(60)

    def written(number):
        image = QImage(300, 100, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with drawing.painting(image) as painter:
            painter.setFont(font)
            painter.drawText(10, 75, str(number))
        return pixels(image)[:, :, 0] < 128

    return max(candidates, key=lambda number: likeness(mask, written(number)))
