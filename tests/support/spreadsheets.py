"""The smallest .xlsx files."""

import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def xlsx(path, rows, extra="", strings=""):
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    data = "".join(f"<row>{''.join(cell.format(escape(c)) for c in row)}</row>" for row in rows)
    link = '<Relationships><Relationship Id="r1" Type="{}/{}" Target="{}"/></Relationships>'
    return zipped(
        path,
        {
            "_rels/.rels": link.format(RELATION, "officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATION}"><sheets>'
            '<sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link.format(RELATION, "worksheet", "worksheets/a.xml"),
            "xl/sharedStrings.xml": f"<sst>{strings}</sst>",
            "xl/worksheets/a.xml": f"<worksheet><sheetData>{data}{extra}</sheetData></worksheet>",
        },
    )
