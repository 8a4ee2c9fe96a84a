"""The About dialog, which also shows the licences of Pig and of everything that it bundles."""

from pathlib import Path

from PySide6.QtCore import QRectF, qVersion
from PySide6.QtGui import QFontDatabase, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from pig_qt import __version__
from pig_qt.assets import resource
from pig_qt.models.wording.language import Context
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.ui import drawing, fields
from pig_qt.ui.dialog import Dialog
from pig_qt.ui.labels import Line, Paragraph, Picture
from pig_qt.ui.stack import Stack

tr = Context("About")


class _Portrait(Picture):
    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with drawing.painting(self) as painter:
            drawing.fill_rounded(painter, box, self.fontMetrics().height() * 0.8, felt.cloth(box))
            side = min(box.width(), box.height()) * 0.92
            draw_pig(
                painter, drawing.square(box.center(), side).translated(0, -side * 0.06), Mood.CHEER
            )


class _Licences(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._parts = QComboBox()
        self._parts.setObjectName("licences")
        files = resource("licences").glob("*.txt")
        for path in sorted(files, key=lambda path: (path.stem != "Pig", path.stem.lower())):
            self._parts.addItem(path.stem, str(path))
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self._text.setAccessibleName(tr("Licence"))
        self._text.setFont(
            drawing.sized(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        )
        self._parts.currentIndexChanged.connect(self._show_licence)
        self.setFocusProxy(self._parts)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        fields.add_row(form, tr("Licence &of:"), self._parts)
        form.addRow(self._text)
        self._show_licence()

    def _show_licence(self) -> None:
        path = Path(self._parts.currentData())
        self._text.setPlainText(path.read_text(encoding="utf-8", errors="replace"))


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "aboutDialog", tr("About Pig"))
        self._pages, self._licences = Stack(), _Licences()
        self._pages.addWidget(_front_page())
        self._pages.addWidget(self._licences)
        self._button = self.add_button("licencesButton", tr("&Licences"), self._show_licences)
        self._button.setAutoDefault(False)
        self.add_dismissal()
        layout = QVBoxLayout(self)
        layout.addWidget(self._pages, 1)
        layout.addWidget(self.buttons)
        self.resize_in_lines(25, 24)

    def _show_licences(self) -> None:
        self._pages.setCurrentWidget(self._licences)
        self._licences.setFocus()
        self._button.hide()
        self.resize_in_lines(44, 30)


def _front_page() -> QWidget:
    page, portrait, title = QWidget(), _Portrait(), Line(1.8, bold=True)
    portrait.setAccessibleName(tr("The pig"))
    title.say(tr("Pig {version}").format(version=__version__))
    text = tr(
        "Pig is a dice game: roll as often as you dare. It is free software under the MIT "
        "licence. It uses Qt {qt} and PySide6, under the GNU LGPL version 3."
    )
    made = tr(
        "The translations were made by an AI model, and have not been checked by native speakers."
    )
    words = Paragraph(f"{text.format(qt=qVersion())}\n{made}", name="aboutWords")
    words.setAlignment(drawing.CENTRE)
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(portrait, 1)
    layout.addWidget(title)
    layout.addWidget(words)
    return page
