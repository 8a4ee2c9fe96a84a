import pytest

from pig_qt.storage import GameFileError, read_league

CLEAN = "Name,Hold at,Rolls,Catch up,Race from\nZoë,20,,,\nFive rolls,,5,,\nPace,21,,8,71\n"
ENTRIES = [
    ("Zoë", 20, None, None, None),
    ("Five rolls", None, 5, None, None),
    ("Pace", 21, None, 8, 71),
]


@pytest.fixture
def read(tmp_path):
    def read(content):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "league.csv").write_bytes(data)
        return read_league(tmp_path / "league.csv")

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.partition("\n")[2],
        CLEAN.replace("Race from", "Race form"),
        CLEAN.replace("20,,,", "20 points,0,-,n/a").replace(",5,,", ",5 rolls,0,0"),
        CLEAN.replace(
            "Name,Hold at,Rolls,Catch up,Race from", "Nom,Garder à,Lancers,Rattraper,Sprint dès"
        ),
        CLEAN.replace("Hold at", "At what turn total will you hold?")
        .replace("Rolls", "Or after how many rolls will you hold?")
        .replace("Catch up", '"Catch up: if you are behind, what do you divide the gap by?"')
        .replace("Race from", "From which score will you race for the target?"),
        CLEAN.replace(",", ";").replace("20", "20,0"),
        CLEAN.replace(",", "\t").replace("20", "20.0"),
        CLEAN.replace("Catch up", '"Catch\nup"'),
        '"Any comment,\nor, question?",' + CLEAN.replace("\n", "\n,"),
        CLEAN.replace("71", "7.1E+01"),
        CLEAN.replace(",", " , ").replace("\n", "\r"),
        *(CLEAN.replace("\n", "\r\n").encode(code) for code in ("utf-8-sig", "utf-16", "cp1252")),
        f'Class 7: "hold" or rolls?,,,,\n\n{CLEAN}'.replace("Pace", ",,,,\n\nPace"),
        f"sep=,\n{CLEAN}".replace("Pace", CLEAN.splitlines()[0] + "\nPace"),
        "Timestamp,RACE_FROM,Your name,rolls,Catch-up (optional),HOLD AT,Why?\n"
        '1,,Zoë,,,20,"Two\nlines, and a comma"\n2,,Five rolls,5\n3,71,Pace,,8,21,\n',
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, content):
    assert read(content) == ENTRIES


def test_the_last_columns_may_be_left_out(read):
    (entry,) = read("Name,Hold at\n<b>A&B</b>,20")
    assert (entry.name, entry.hold_at, entry.rolls, entry.race_from) == (
        "<b>A&B</b>",
        20,
        None,
        None,
    )


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "no names"),
        ("Name,Score\nAnn,20", "cannot tell which column holds “Hold at” or “Rolls”"),
        (b"PK\3\4...", "damaged"),
        pytest.param("x" * 1_000_001, "1 MB", id="large"),
        ("Title\n\nName,Hold at\n", "no names"),
        ("Name,Hold at,hold at\nA,1,2", "More than one column could be “Hold at”"),
        (f"Title\n{CLEAN},20", "Row 6 needs a name"),
        (f"{CLEAN}Ann", "Row 5, “Ann”, needs a number"),
        (f"{CLEAN}Ann,20,5", "Row 5, “Ann”, has numbers under both"),
        (f"{CLEAN}Ann,,5,,70", "Row 5, “Ann”: “Catch up” and “Race from” can only be used"),
        (f"{CLEAN}Ann,20.5", "Row 5: “Hold at” must be a whole number .* not “20.5”"),
        (f"{CLEAN}Ann,1.000", "Row 5: “Hold at” must be"),
        (f"{CLEAN}Ann,20,,-1", "Row 5: “Catch up” must be"),
        ("Name,Hold at\nAnn,20,5", "Row 2 has a number in a column that has no heading"),
        ("Name,Hold at,,\nAnn,21,8,71", "Row 2 has a number in a column that has no heading"),
        ('Name,Hold at,Why\nAl,20,"hi\nBo,25,x\nCy,22,5"', "Row 2 cannot be read"),
        ('Name,Hold at,Why\nAnn,20,"Oops\nBo,25,', "Row 2 cannot be read"),
        pytest.param("Name,Rolls\n" + "A,1\n" * 201, "row 202 does not fit", id="201"),
    ],
)
def test_anything_else_is_refused_with_the_cause_and_the_row(read, content, words):
    with pytest.raises(GameFileError, match=words):
        read(content)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Jörg Müller", "Chloé Groß", "Sören Öz"]),
        ("gbk", ["张伟", "李小龙"]),
        ("cp1256", ["محمد علي", "فاطمة"]),
    ],
)
def test_names_are_right_in_the_encodings_that_spreadsheets_save(tmp_path, encoding, names):
    text = "Name,Hold at\r\n" + "".join(f"{name},20\r\n" for name in names)
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    assert [entry.name for entry in read_league(tmp_path / "a.csv")] == names


def test_another_latin_code_page_is_given_by_name(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("Name;Hold at\rJörg Groß;20".encode("mac-roman"))
    assert read_league(path, encoding="mac-roman")[0].name == "Jörg Groß"


@pytest.mark.parametrize("line", ["{} {}", "{}: {}", "{} - {} points", "1. {},{}"])
def test_a_league_can_be_typed_without_headings(read, line):
    entries = [("Ann Lee", 20), ("Total", 25), ("Asma", 18)]
    assert [each[:2] for each in read("\n".join(line.format(*e) for e in entries))] == entries


def test_an_entry_can_be_called_anything(read):
    names = ["Average", "Ann & Bo", "Hold at 20", "小明、小红", "20 or bust", "=SUM(1)", "Total"]
    text = "Name,Hold at,Race number\n" + "".join(f"{name},20,1\n" for name in names)
    assert read(text) == [(name, 20, None, None, None) for name in names]


def test_a_column_of_roll_numbers_is_not_taken_for_rolls(read):
    entries = read("Roll,Name,Hold at,Rolls\n1,Al,20\n2,Bo,4 rolls")
    assert [each[:3] for each in entries] == [("Al", 20, None), ("Bo", None, 4)]


def test_equal_names_are_numbered(read):
    entries = read("Name,Hold at\nAda,12\nBo,25\nAda,22")
    assert [entry.name for entry in entries] == ["Ada", "Bo", "Ada 2"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,Hold at\nAl,20\nBo [PP],25\nCy,18", r"Row 3, “Bo \[PP]”, might include a note"),
        ("Name,Hold at\nAl,20\nBo,25\nCy,18\nSumme,63", "Row 5, “Summe”, does not look like"),
        ("Student,Name,Hold at\nAl,Bold,20\nBo,Shy,12", "More than one column could be “Name”"),
    ],
)
def test_a_doubt_is_an_error_that_names_it(read, content, words):
    with pytest.raises(GameFileError, match=words):
        read(content)
