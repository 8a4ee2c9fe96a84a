"""Workbooks: the good ones are read, and no bad one can take the app down."""

import subprocess
import sys
from threading import Event

import pytest

from pig_qt.storage import GameFileError, read_league, read_names
from pig_qt.storage.lists import workbooks
from pig_qt.storage.lists.doubts import Topic
from pig_qt.storage.lists.files import read_list
from pig_qt.storage.lists.preview import Preview
from tests.support.desktop import ROOT
from tests.support.spreadsheets import MAIN, ods, ods_row, xlsx

NAMES = ["Ada Kim", "Bo Lind", "Zoë Ruiz"]
CLASS = [["Name"], *([name] for name in NAMES)]
LEAGUE = [["Name", "Hold at"], ["Ada", "20"]]
FAR_CELL = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'

both_formats = pytest.mark.parametrize("make", [xlsx, ods])


@both_formats
def test_a_spreadsheet_is_read_as_its_text_is(tmp_path, make):
    rows = [["7B"], ["Surname", "Forename", "Hold at"], *([*n.split()[::-1], "20"] for n in NAMES)]
    path = make(tmp_path / "list", rows)
    assert read_names(path) == NAMES
    assert [entry[:2] for entry in read_league(path)] == [(name, 20) for name in NAMES]


@both_formats
def test_a_workbook_opens_on_the_sheet_that_it_was_saved_on(tmp_path, make):
    path = make(tmp_path / "list", {"7A": [["Name"], ["Al"]], "7B": CLASS, "New": []}, active=1)
    assert read_names(path) == NAMES
    other = read_list(path, False, sheet="7A")
    assert (other.sheets, other.table[1].cells) == (("7A", "7B", "New"), ["Al"])


def test_a_workbook_that_was_saved_on_an_empty_sheet_opens_on_one_with_cells(tmp_path):
    assert read_names(xlsx(tmp_path / "list", {"7B": CLASS, "New": []}, active=1)) == NAMES


@both_formats
def test_hidden_rows_are_a_question(tmp_path, make):
    file = read_list(make(tmp_path / "list", CLASS, hidden=[3]), False)
    preview = Preview(file.table, False)
    assert [str(each.message) for each in preview.doubts] == [
        "Row 3, “Bo Lind”, is hidden in the spreadsheet."
    ]
    assert len(preview.entries) == 2
    preview.tick(preview.lines_with(Topic.HIDDEN_ROWS), True)
    assert ([entry.name for entry in preview.entries], preview.doubts) == (NAMES, [])


def test_charts_and_comments_do_not_keep_a_workbook_out(tmp_path):
    parts = {
        "xl/drawings/vmlDrawing1.vml": "<xml><div>Two<br>lines</div></xml>",
        "xl/charts/chart1.xml": "<c><row r='9999999'/>" + "<v>1</v>" * 5000 + "</c>",
        "xl/media/image1.png": bytes(20_000_000),
    }
    assert read_names(xlsx(tmp_path / "list", CLASS, parts=parts)) == NAMES


def test_a_phone_number_in_a_duration_cell_gives_a_message(tmp_path):
    styles = f'<styleSheet xmlns="{MAIN}"><cellXfs><xf numFmtId="46"/></cellXfs></styleSheet>'
    row = '<row><c t="inlineStr"><is><t>Al</t></is></c><c s="0"><v>447700900123</v></c></row>'
    with pytest.raises(GameFileError, match="Copy the list"):
        read_names(xlsx(tmp_path / "list", CLASS, row, parts={"xl/styles.xml": styles}))


def test_a_sheet_that_is_listed_thousands_of_times_is_read_once(tmp_path):
    listed = "".join(f'<sheet name="S{n}" sheetId="{n + 2}" r:id="r1"/>' for n in range(2000))
    assert read_names(xlsx(tmp_path / "list", CLASS, listed=listed)) == NAMES


@pytest.mark.parametrize("limit", ["MOST_SECONDS", "MOST_MEMORY"])
def test_a_worker_that_passes_a_limit_is_stopped(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(workbooks, limit, 0)
    with pytest.raises(GameFileError, match="too large"):
        read_names(xlsx(tmp_path / "list", CLASS))


def test_a_reading_that_is_cancelled_stops_its_worker(tmp_path):
    (cancelled := Event()).set()
    assert read_list(xlsx(tmp_path / "list", CLASS), False, cancelled=cancelled).table == []


def test_a_sheet_that_cannot_be_read_leaves_the_others_to_choose_from(tmp_path):
    huge = f"<worksheet><sheetData><row><c><v>1</v></c></row>{FAR_CELL}</sheetData></worksheet>"
    path = xlsx(tmp_path / "list", {"A": [], "B": CLASS}, parts={"xl/worksheets/1.xml": huge})
    file = read_list(path, False)
    assert (file.sheets, "too large" in str(file.problem)) == (("A", "B"), True)


CAPPED = """
import resource, sys
from pig_qt.storage import GameFileError, read_league
resource.setrlimit(resource.RLIMIT_AS, (2**31,) * 2)
for path in sys.argv[1:]:
    try:
        print(len(read_league(path)))
    except GameFileError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_a_small_file_that_would_unfold_to_gigabytes_is_refused(tmp_path):
    (tmp_path / "wide").write_text("Name,Hold at" + ",x" * 50_000 + "\nA,1" * 20_000)
    (tmp_path / "long").write_text("Name,Hold at" + "\nA,1" * 20_000)
    (tmp_path / "spaces").write_text("Name,Hold at\nAda" + " " * 70_000 + ",20" + "," * 70_000)
    shared = "<row>" + '<c t="s"><v>0</v></c>' * 400 + "</row>"
    broken = f"\n<worksheet><sheetData><row><c><v>1</v></c></row>{FAR_CELL}</sheetData></worksheet>"
    files = {
        tmp_path / "wide": "500 columns",
        tmp_path / "long": "2000 rows",
        tmp_path / "spaces": "1",
        xlsx(tmp_path / "far", LEAGUE, FAR_CELL): "large",
        xlsx(tmp_path / "line-break", LEAGUE, parts={"xl/worksheets/1.xml": broken}): "large",
        xlsx(tmp_path / "shared", LEAGUE, shared * 20, f"<si><t>{'x' * 900_000}</t></si>"): "large",
        ods(tmp_path / "repeated", LEAGUE, ods_row(["x"], 9000, 9000)): "large",
        ods(tmp_path / "blanks", LEAGUE, ods_row(['<text:s text:c="2000000000"/>'])): "1",
    }
    said = subprocess.check_output([sys.executable, "-c", CAPPED, *files], cwd=ROOT, text=True)
    for (path, words), line in zip(files.items(), said.splitlines(), strict=True):
        assert words in line, path.name
