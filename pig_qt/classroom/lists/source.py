"""The controls for choosing a list to import: a file, or text that is pasted or typed."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QPlainTextEdit, QWidget

from pig_qt.classroom.lists.reading import ListReading
from pig_qt.models.wording.language import Context
from pig_qt.storage.lists import files, tables
from pig_qt.storage.lists.files import ListFile
from pig_qt.ui import fields, file_dialogs
from pig_qt.ui.labels import Paragraph

tr = Context("ListSource")

_LONGEST_SHOWN = 20_000
"""The most characters of pasted text to show in the text box.

Qt would take too long to lay out more, so a longer text is read like a file.
"""


def choose_list(parent: QWidget, then: Callable[[Path], None]) -> None:
    kinds = {"csv tsv txt xlsx ods": tr("Lists and spreadsheets")}
    file_dialogs.choose_file(parent, tr("Open a List"), None, kinds, then)


def _encodings() -> dict[str, str]:
    """Return the text encodings that the teacher can choose, as {Python codec name: label}."""
    return {
        "cp1252": tr("Western European (Windows)"),
        "mac-roman": tr("Western European (Mac)"),
        "cp850": tr("Western European (DOS)"),
        "cp1250": tr("Central European"),
        "cp1257": tr("Baltic"),
        "cp1254": tr("Turkish"),
        "cp1258": tr("Vietnamese"),
        "cp1251": tr("Cyrillic"),
        "cp1253": tr("Greek"),
        "cp1255": tr("Hebrew"),
        "cp1256": tr("Arabic"),
        "cp874": tr("Thai"),
        "cp932": tr("Japanese"),
        "cp949": tr("Korean"),
        "gb18030": tr("Simplified Chinese"),
        "big5": tr("Traditional Chinese"),
    }


class _PasteBox(QPlainTextEdit):
    pasted = Signal(str)

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap)
        self.setObjectName("listText")
        self.setAccessibleName(tr("The list"))
        self.setPlaceholderText(tr("Paste or type the list here, or open a file."))

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.pasted.emit(source.text())


class ListSource(QObject):
    """The controls for opening, pasting or typing a list, and choosing its sheet or encoding.

    The list is read again whenever a control changes. The import dialog lays the controls out.
    """

    reading_started = Signal()
    file_opened = Signal(Path)

    def __init__(self, reading: ListReading, for_league: bool, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._reading, self._for_league = reading, for_league
        self._path: Path | None = None
        self.text_box = _PasteBox()
        self.open_button = fields.button(
            "openListButton", tr("&Open a File…"), lambda: choose_list(dialog, self.open_file)
        )
        self.text_button = fields.button("typeListButton", tr("&Type or Paste"), self._use_text)
        self._sheets = fields.choice("listSheet", {}, "")
        self._sheets.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._encodings = fields.choice("listEncoding", _encodings(), "")
        fields.name_choice(self._encodings, tr("Encoding"))
        self.sheet_row = _hidden_row(fields.label_for(self._sheets, tr("&Sheet:")), self._sheets)
        assumed = tr("If some letters look wrong, choose another encoding. Pig is using:")
        self.encoding_row = _hidden_row(Paragraph(assumed), self._encodings)
        self.text_button.hide()
        self.text_box.pasted.connect(self.paste)
        self.text_box.textChanged.connect(self._read_text)
        self._sheets.currentIndexChanged.connect(self._read_sheet)
        self._encodings.currentIndexChanged.connect(self._read_with_encoding)
        reading.finished.connect(self._show_choices)

    def paste(self, text: str) -> None:
        if len(text) <= tables.LIMIT:
            # Qt would treat some special characters as line breaks.
            text = re.sub(" {4,}", "   ", re.sub(tables.NOT_TEXT, "", text))
        if len(text) <= _LONGEST_SHOWN:
            self.text_box.insertPlainText(text)
            return
        for_league = self._for_league
        self._reading.start(lambda _: files.read_pasted(text, for_league))
        self._hide_text()

    def open_file(self, path: Path) -> None:
        self._path = path
        self._read_file()

    def _read_file(self, encoding: str | None = None, sheet: str | None = None) -> None:
        path, for_league = self._path, self._for_league
        assert path is not None
        self._reading.start(lambda stop: files.read_list(path, for_league, encoding, sheet, stop))
        self._hide_text()

    def _read_sheet(self) -> None:
        self._read_file(sheet=self._sheets.currentData())

    def _read_with_encoding(self) -> None:
        self._read_file(encoding=self._encodings.currentData())

    def _read_text(self) -> None:
        self._reading.take(files.read_pasted(self.text_box.toPlainText(), self._for_league))

    def _hide_text(self) -> None:
        """Hide the text box, but keep its text in case the teacher goes back to it."""
        self.text_box.hide()
        self.text_button.show()
        self.reading_started.emit()

    def _use_text(self) -> None:
        self._path = None
        self.text_box.show()
        self.text_box.setFocus()
        self.text_button.hide()
        self._read_text()

    def _show_choices(self, file: ListFile) -> None:
        with QSignalBlocker(self._sheets), QSignalBlocker(self._encodings):
            self._sheets.clear()
            for name in file.sheets:
                self._sheets.addItem(name[:40], name)
            self._sheets.setCurrentIndex(self._sheets.findData(file.sheet))
            self._encodings.setCurrentIndex(self._encodings.findData(file.code_page))
        self.sheet_row.setVisible(len(file.sheets) > 1)
        self.encoding_row.setVisible(bool(file.code_page))
        if self._path and file.table:
            self.file_opened.emit(self._path)


def _hidden_row(label: QWidget, field: QWidget) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(label, 1)
    layout.addWidget(field)
    row.hide()
    return row
