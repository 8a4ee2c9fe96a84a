"""The cells of an .xlsx or .ods file."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError

UNPACKED = 10_000_000
"""Bytes."""
MOST_CELLS = 1_000_000
"""From the first to the last that is filled, in all sheets together."""
_MOST_TEXT = 100_000_000

OLD_FORMAT = QT_TR_NOOP("Pig cannot read this kind of spreadsheet. Save it as .xlsx, .ods or CSV.")

_DAMAGE = (
    *(CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(EOFError, ValueError, LookupError, OSError, RuntimeError),
)


def sheets_in(data: bytes) -> Iterator[list[list[str]]]:
    """The rows of each sheet that is not hidden. Raises `GameFileError`."""
    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in book.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                yield [[*map(_text, row)] for row in rows]
    except _DAMAGE:
        raise GameFileError(QT_TR_NOOP("This file is damaged, or is no spreadsheet.")) from None


def _text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _check_size(data: bytes) -> None:
    """calamine builds every cell up to the last, and ends the process if memory runs out."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > UNPACKED:
            raise GameFileError(QT_TR_NOOP("Unpacked, the spreadsheet is over the limit of 10 MB."))
        if any(part.filename.endswith("workbook.bin") for part in archive.infolist()):
            raise GameFileError(OLD_FORMAT)
        extent = _Extent()
        for part in archive.infolist():
            with archive.open(part) as file:
                # Reading it through shows whether it is as small as it says.
                content = file.read(UNPACKED)
            if content.lstrip(b"\xef\xbb\xbf").startswith((b"<", b"\xff\xfe<")):
                extent.measure(content)


class _Extent:
    """Adds up how far the filled cells reach. Either format can put one anywhere, or repeat it."""

    def __init__(self) -> None:
        self._cells = self._filled = self._text = self._longest = 0
        self._begin_sheet()

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.CharacterDataHandler = self._element, self._characters
        parser.Parse(xml, True)

    def _begin_sheet(self) -> None:
        self._row = self._column = self._height = self._width = 0
        self._down = self._across = 1

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        given = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self._cells += self._height * self._width
                self._begin_sheet()
            case "row" | "table-row":
                self._down, self._column = max(1, int(given.get("number-rows-repeated", 1))), 0
                self._row = int(given.get("r") or self._row + self._down)
            case "c" | "table-cell" | "covered-table-cell":
                self._cell(given)
            case "v" | "is":
                self._fill()
            case "si":
                self._text = 0
            case "s":
                self._grow(int(given.get("c", 1)))

    def _cell(self, given: dict[str, str]) -> None:
        self._across, self._text = max(1, int(given.get("number-columns-repeated", 1))), 0
        self._column += self._across
        if place := re.fullmatch(r"([A-Z]+)(\d+)", given.get("r", "").upper()):
            letters = enumerate(reversed(place[1][:9]))
            self._column = sum((ord(letter) - 64) * 26**power for power, letter in letters)
            self._row = int(place[2])
        if any("value" in name for name in given):
            self._grow(len(given.get("string-value", "")))
            self._fill()

    def _characters(self, text: str) -> None:
        self._grow(len(text))

    def _grow(self, characters: int) -> None:
        self._text += abs(characters)
        self._longest = max(self._longest, self._text)
        self._check()

    def _fill(self) -> None:
        self._filled += self._down * self._across
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._check()

    def _check(self) -> None:
        cells = self._cells + self._height * self._width
        if cells > MOST_CELLS or self._longest * max(1, self._filled) > _MOST_TEXT:
            raise GameFileError(
                QT_TR_NOOP("The spreadsheet is too large. Copy the list, and paste it instead.")
            )
