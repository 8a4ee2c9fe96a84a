"""A link as a QR code. It is black on white in any theme, as scanners want it."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy
from qrcode.main import QRCode  # type: ignore[import-untyped]

from pig_qt.widgets.kit.labels import Picture
from pig_qt.wording.language import Context

tr = Context("QrCode")


class QrCode(Picture):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("qrCode")
        self.setAccessibleName(tr("QR code of the link"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._link, self._image = "", QImage()

    def show_link(self, link: str) -> None:
        if link != self._link:
            self._link, self._image = link, _drawn(link) if link else QImage()
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(8, 8) * self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        if modules := self._image.width():
            # Whole pixels for each module keep its edges sharp.
            side = min(self.width(), self.height()) // modules * modules
            box = QRect((self.width() - side) // 2, (self.height() - side) // 2, side, side)
            with QPainter(self) as painter:
                painter.drawImage(box, self._image)


def _drawn(link: str) -> QImage:
    code = QRCode(border=4)
    code.add_data(link)
    rows = code.get_matrix()
    pixels = bytes(0 if dark else 255 for row in rows for dark in row)
    return QImage(pixels, len(rows), len(rows), len(rows), QImage.Format.Format_Grayscale8).copy()
