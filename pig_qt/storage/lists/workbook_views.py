"""Reads which sheet of a spreadsheet was open when it was saved, and which rows were hidden.

This parses the XML directly, because no library reports these for both .xlsx and .ods. That
includes calamine, which Pig uses to read the cells.
"""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zipfile import ZipFile


class NotAWorkbook(Exception):
    """The zip archive is not a spreadsheet, because a required file is missing from it."""


class XlsxView:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._book = _parse(archive, "xl/workbook.xml")
        self._sheets = self._book.findall(".//{*}sheet")

    def active_sheet(self) -> str | None:
        view = self._book.find(".//{*}workbookView")
        number = 0 if view is None else int(view.get("activeTab", 0))
        return self._sheets[number].get("name") if number < len(self._sheets) else None

    def hidden_rows(self, sheet: str) -> list[range]:
        link = next(_attribute(each, "id") for each in self._sheets if each.get("name") == sheet)
        links = _parse(self._archive, "xl/_rels/workbook.xml.rels")
        target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
        part = "xl/" + target.removeprefix("/").removeprefix("xl/")
        hidden, number = [], 0
        for row in _parse(self._archive, part).iterfind("{*}sheetData/{*}row"):
            number = int(row.get("r", number + 1))
            if row.get("hidden") in ("1", "true"):
                hidden.append(range(number, number + 1))
        return hidden


class OdsView:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive

    def active_sheet(self) -> str | None:
        if "settings.xml" not in self._archive.namelist():
            return None
        items = _parse(self._archive, "settings.xml").iterfind(".//{*}config-item")
        return next(
            (each.text for each in items if _attribute(each, "name") == "ActiveTable"), None
        )

    def hidden_rows(self, sheet: str) -> list[range]:
        tables = _parse(self._archive, "content.xml").iterfind(".//{*}table")
        table = next(each for each in tables if _attribute(each, "name") == sheet)
        hidden, number = [], 1
        for row in table.iterfind(".//{*}table-row"):
            run = range(number, number + int(_attribute(row, "number-rows-repeated") or 1))
            if _attribute(row, "visibility") in ("collapse", "filter"):
                hidden.append(run)
            number = run.stop
        return hidden


def view_of(archive: ZipFile) -> XlsxView | OdsView:
    return OdsView(archive) if "content.xml" in archive.namelist() else XlsxView(archive)


def _parse(archive: ZipFile, part: str) -> Element:
    """Parse the XML file `part` in the archive, ignoring the letter case of its name."""
    name = next((each for each in archive.namelist() if each.lower() == part.lower()), None)
    if name is None:
        raise NotAWorkbook(part)
    return ElementTree.fromstring(archive.read(name).lstrip())


def _attribute(element: Element, name: str) -> str | None:
    """Return the value of the XML attribute with this name in any namespace, or None."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), None)
