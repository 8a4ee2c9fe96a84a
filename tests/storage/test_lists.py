"""Class lists as schools' systems, spreadsheets and teachers give them."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_qt.storage import GameFileError, read_league, read_names
from pig_qt.storage.lists import columns, preview, tables
from tests.support.desktop import ROOT
from tests.support.spreadsheets import xlsx, zipped

NAMES = ["Ada Kim", "Bo Lind", "Zoë Ruiz"]
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def each(pattern, heading="", ending="", joint="\n"):
    rows = [
        pattern.format(name=name, first=name.split()[0], last=name.split()[1], n=n, note=note)
        for n, (name, note) in enumerate(zip(NAMES, ("", "ADHD", ""), strict=True), 1)
    ]
    return "\n".join(filter(None, [heading, joint.join(rows), ending]))


def ods_row(cells, down=1, across=1):
    cell = (
        f'<table:table-cell table:number-columns-repeated="{across}" office:value-type="string">'
        "<text:p>{}</text:p></table:table-cell>"
    )
    filled = "".join(map(cell.format, cells))
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    return f'<table:table-row table:number-rows-repeated="{down}">{filled}{empty}</table:table-row>'


def ods(path, rows, extra=""):
    spaces = " ".join(f'xmlns:{n}="{ODF}:{n}:1.0"' for n in ("office", "table", "text"))
    data = "".join(map(ods_row, rows)) + extra + ods_row([], down=900_000)
    return zipped(
        path,
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{data}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        },
    )


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "list.txt").write_bytes(text.encode())
        return read_names(tmp_path / "list.txt")

    return read


@pytest.mark.parametrize(
    "text",
    [
        each("  {name} ", joint="\r\n\r\n"),
        each("{name}", joint=", "),
        each("{name}", joint=",\n"),
        each("{name}", joint="\t"),
        each('"{name}" <{first}@school.example>', joint="; "),
        each("{n}. {name}"),
        each("{n}) {name} (nut allergy)"),
        each("• {name} - needs a front seat"),
        each("1043{n} {name}"),
        each("{n}\t{name}\tF\t{note}"),
        each("{name}    M    {note}"),
        each("{name},{first}@school.example,{note}"),
        each("{first}\t{last}"),
        each("{name} M {note}"),
        each("{name}").replace("Lind", "Lind, epilepsy").replace("Ruiz", "Ruiz, Front row"),
        each("{n} {name} 4B 12/03/2015"),
        each("{name}", "Class 4B\nMrs Patel\nTable 1", "Table 2\nStand: 12.09.2026"),
        each("{name}\t{note}", "Name\tMedical", "EpiPen in office"),
        each("| {name} | {n} |", "| Name | Seat |\n|---|---|"),
        "Ada Kim, Bo Lind and Zoë Ruiz",
        each("{last},{first},x", "Legal Surname,Legal Forename,Preferred Forename"),
        each("{name}", "Class 7B Maths"),
        each("{name}", "Register, autumn term\nName", "Total: 3"),
        each("{name}", ending="3 students"),
        each("{last},{first},{note}", "Last Name,First Name,Notes"),
        each("{last};{first};7b", "Klassenliste\nName;Vorname;Klasse", "Summe;3"),
        each("{last};{first}", "Nom;Prénom"),
        each("{first}\t{last}", "Nombre\tApellidos"),
        each("{name},{first},{last}", "Full name,First name,Surname"),
        each("{name},{first}", "Name,Preferred first name"),
        each("Pat {last},{name},{first}1", "Parent name,Student name,Username"),
        each("{name},{n},9", "Student,ID,Quiz 1\n    Points Possible,,10", '"Student, Test",4,'),
        each("9:0{n},{name},Blue", "Timestamp,What is your full name?,Which colour is best?"),
        *(each("{name}", word) for word in ("Vorname", "Nombre", "Élève", "الاسم", "姓名")),
        each("{name}").replace("Bo", "B\ufdd0o").replace("Ada", "Ada" + " " * 2),
    ],
)
def test_a_list_gives_its_names_and_nothing_else(read, text):
    assert read(text) == NAMES


def test_a_comma_within_each_name_parts_no_columns(read):
    names = ["Kim, Ada", "Lind, Bo, Jr.", "de la Cruz, Zoë"]
    assert read("\n".join(names)) == read("; ".join(names)) == names


def test_pupils_whose_names_are_words_come_in(read):
    names = ["Grace Banks", "Max", "Summer Race", "Holden Rolls", "Julia 2", "Sam (K)", "Max"]
    assert read("\n".join(names)) == names


@pytest.mark.parametrize(
    "text",
    [
        each("{name}\tPat {last}"),
        "Ada Kim, Reading\nBo Lind, Maths",
        "1,2\n3,4",
        "Name,Name\nAl,Bo",
    ],
)
def test_where_no_column_is_clearly_the_name_it_asks(read, text):
    with pytest.raises(GameFileError, match="No column is clearly the name"):
        read(text)


def test_a_bad_row_keeps_no_other_out(read):
    assert read(f'Name\nAda Kim\n{"x" * 41}\n"Oops\nBo Lind\nZoë Ruiz') == NAMES


def test_first_names_get_an_initial_only_where_it_is_needed():
    table = tables.table_in("Ada Kim\nAda Lee\nBo Lind\nSam Ray\nSam Ross\nDURAND Zoë\n王小明")
    lines = preview.lines_of(table, columns.propose(table, False), False, short=True)
    wanted = ["Ada K.", "Ada L.", "Bo", "Sam Ray", "Sam Ross", "Zoë", "王小明"]
    assert [line.entry.name for line in lines] == wanted


@pytest.mark.parametrize("make", [xlsx, ods])
def test_a_spreadsheet_is_read_as_its_text_is(tmp_path, make):
    rows = [["7B"], ["Surname", "Forename", "Hold at"], *([*n.split()[::-1], "20"] for n in NAMES)]
    path = make(tmp_path / "list", rows)
    assert read_names(path) == NAMES
    assert [entry[:2] for entry in read_league(path)] == [(name, 20) for name in NAMES]


def test_equal_names_in_a_league_are_numbered(tmp_path):
    (tmp_path / "a.csv").write_text("Name,Hold at\nAda,12\nBo,25\nAda,22")
    assert [entry.name for entry in read_league(tmp_path / "a.csv")] == ["Ada", "Bo", "Ada 2"]


@given(st.text('Ab 1,;\t\n"@<>(.-'), st.booleans())
def test_any_text_gives_a_preview(text, for_league):
    table = tables.table_in(f"{text}\n{text[::-1]}")
    lines = preview.lines_of(table, columns.propose(table, for_league), for_league, True, True)
    assert all(0 < len(line.entry.name) <= 40 for line in lines if line.proposed)


CAPPED = """
import resource, sys
from pig_qt.storage import GameFileError, read_league
resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
for path in sys.argv[1:]:
    try:
        print(len(read_league(path)))
    except GameFileError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_a_small_file_that_would_unfold_to_gigabytes_is_refused(tmp_path):
    league = [["Name", "Hold at"], ["Ada", "20"]]
    (tmp_path / "wide").write_text("Name,Hold at" + ",x" * 50_000 + "\nA,1" * 20_000)
    (tmp_path / "long").write_text("Name,Hold at" + "\nA,1" * 20_000)
    (tmp_path / "spaces").write_text("Name,Hold at\nAda" + " " * 70_000 + ",20" + "," * 70_000)
    shared = "<row>" + '<c t="s"><v>0</v></c>' * 400 + "</row>"
    files = {
        tmp_path / "wide": "500 columns",
        tmp_path / "long": "2000 rows",
        tmp_path / "spaces": "1",
        xlsx(tmp_path / "far", league, '<row r="90000"><c r="ZZ90000"><v>1</v></c></row>'): "large",
        xlsx(tmp_path / "shared", league, shared * 20, f"<si><t>{'x' * 900_000}</t></si>"): "large",
        xlsx(tmp_path / "packed", league, " " * 11_000_000): "10 MB",
        ods(tmp_path / "repeated", league, ods_row(["x"], 9000, 9000)): "large",
        ods(tmp_path / "blanks", league, ods_row(['<text:s text:c="2000000000"/>'])): "large",
    }
    said = subprocess.check_output([sys.executable, "-c", CAPPED, *files], cwd=ROOT, text=True)
    assert [
        words in line for words, line in zip(files.values(), said.splitlines(), strict=True)
    ] == [True] * len(files)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann,Asthma\nBo,Diabetic\nCy,ADHD", ["Ann", "Bo", "Cy"]),
        ("Ann Lee\tF\tnut allergy", ["Ann Lee"]),
        ("Ann\tLee\nBob\tKind\nCy\tFox", ["Ann Lee", "Bob Kind", "Cy Fox"]),
        ("Ann (tall)\nAnn (short)\nBo (left)", ["Ann (tall)", "Ann (short)", "Bo"]),
        ("小明、小红", ["小明", "小红"]),
    ],
)
def test_notes_are_told_from_names(read, text, names):
    assert read(text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Name,Hold at,Race number\nAverage,20,1\n小明、小红,4 rolls,2",
        "1,Student,Name,Hold at,Rolls\n2,Al,Average,20\n3,Bo,小明、小红,,4\n4,,Total,20",
        "Roll,Name,Hold at,Rolls\n1,Average,20\n2,小明、小红,,4",
    ],
)
def test_pigs_own_headings_win_and_an_entry_can_be_called_anything(tmp_path, text):
    (tmp_path / "a.csv").write_text(text, "utf-8")
    wanted = [("Average", 20, None, None, None), ("小明、小红", None, 4, None, None)]
    assert read_league(tmp_path / "a.csv") == wanted


def test_markdowns_fences_are_no_names(tmp_path):
    (path := tmp_path / "class.txt").write_text("```text\nAnn Lee\nBo Chan\n```\n")
    assert read_names(path) == ["Ann Lee", "Bo Chan"]
