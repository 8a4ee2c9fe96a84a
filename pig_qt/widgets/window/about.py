"""About, with the licences of the game and of all that it bundles."""

from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from pig_qt import __version__
from pig_qt.assets import resource
from pig_qt.widgets.kit import drawing
from pig_qt.widgets.kit.dialog import Dialog
from pig_qt.widgets.kit.labels import Line, Paragraph
from pig_qt.wording.language import Context

tr = Context("About")


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "aboutDialog", tr("About Pig"))
        self._licences = QComboBox()
        self._licences.setObjectName("licences")
        files = resource("licences").glob("*.txt")
        for path in sorted(files, key=lambda path: (path.stem != "Pig", path.stem.lower())):
            self._licences.addItem(path.stem, str(path))
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._text.setAccessibleName(tr("Licence"))
        self._text.setFont(
            drawing.sized(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        )
        self._licences.currentIndexChanged.connect(self._show_licence)
        self.add_dismissal()
        form = QFormLayout()
        form.addRow(tr("&Licence of:"), self._licences)
        layout = QVBoxLayout(self)
        layout.addLayout(self._heading())
        layout.addLayout(form)
        layout.addWidget(self._text, 1)
        layout.addWidget(self.buttons)
        self.resize_in_lines(44, 32)
        self._show_licence()

    def _heading(self) -> QHBoxLayout:
        icon, title = QLabel(), Line(1.8, bold=True, align=drawing.LEFT)
        icon.setPixmap(QApplication.windowIcon().pixmap(self.fontMetrics().height() * 5))
        title.say(tr("Pig {version}").format(version=__version__))
        text = tr(
            "The dice game: roll as often as you dare. Free software under the MIT licence. "
            "It uses Qt {qt} and PySide6, under the GNU LGPL version 3."
        )
        words, heading = QVBoxLayout(), QHBoxLayout()
        words.addWidget(title)
        words.addWidget(Paragraph(text.format(qt=qVersion())))
        heading.addWidget(icon)
        heading.addLayout(words, 1)
        return heading

    def _show_licence(self) -> None:
        path = Path(self._licences.currentData())
        self._text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))
