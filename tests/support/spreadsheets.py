"""Makes the smallest .xlsx and .ods files."""

import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
ODF = "urn:oasis:names:tc:opendocument:xmlns"
SPACES = " ".join(f'xmlns:{n}="{ODF}:{n}:1.0"' for n in ("office", "table", "text", "config"))


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def _sheets(rows):
    return rows if isinstance(rows, dict) else {"A": rows}


def xlsx(path, rows, extra="", strings="", *, active=0, hidden=(), parts=None, listed=""):
    """`rows` are one sheet's, or a dict of several. `extra` is XML that ends each sheet."""
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    link = '<Relationship Id="r{}" Type="' + RELATION + '/{}" Target="{}"/>'
    files, links, names = {}, "", ""
    for number, (name, own) in enumerate(_sheets(rows).items(), 1):
        data = "".join(
            f'<row hidden="{int(n in hidden)}">{"".join(cell.format(escape(c)) for c in row)}</row>'
            for n, row in enumerate(own, 1)
        )
        sheet = f"<worksheet><sheetData>{data}{extra}</sheetData></worksheet>"
        files[f"xl/worksheets/{number}.xml"] = sheet
        links += link.format(number, "worksheet", f"worksheets/{number}.xml")
        names += f'<sheet name="{escape(name)}" sheetId="{number}" r:id="r{number}"/>'
    book = link.format(1, "officeDocument", "xl/workbook.xml")
    files |= {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATION}">'
        f'<bookViews><workbookView activeTab="{active}"/></bookViews>'
        f"<sheets>{names}{listed}</sheets></workbook>",
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
    }
    return zipped(path, files | (parts or {}))


def ods_row(cells, down=1, across=1, hidden=False):
    cell = (
        f'<table:table-cell table:number-columns-repeated="{across}" office:value-type="string">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    visibility = "filter" if hidden else "visible"
    return (
        f'<table:table-row table:number-rows-repeated="{down}" table:visibility="{visibility}">'
        f"{''.join(map(cell.format, cells))}"
        '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    )


def ods(path, rows, extra="", *, active=0, hidden=()):
    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(ods_row(row, hidden=n in hidden) for n, row in enumerate(own, 1))
        + f"{extra}{ods_row([], down=900_000)}</table:table>"
        for name, own in _sheets(rows).items()
    )
    return zipped(
        path,
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {SPACES}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
            "settings.xml": f"<office:document-settings {SPACES}>"
            f'<config:config-item config:name="ActiveTable">{[*_sheets(rows)][active]}'
            "</config:config-item></office:document-settings>",
        },
    )
