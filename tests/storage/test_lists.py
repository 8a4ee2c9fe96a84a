"""Class lists as schools' systems, spreadsheets and teachers give them."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig_qt.storage import GameFileError, read_names
from pig_qt.storage.lists.doubts import Topic
from pig_qt.storage.lists.headings import Role
from pig_qt.storage.lists.preview import Preview
from pig_qt.storage.lists.text_tables import table_in

NAMES = ["Ada Kim", "Bo Lind", "Zoë Ruiz"]
WORDS = (
    *("Asma", "Medici", "Page", "Total", "Mean", "Sum", "Grade", "Male", "Class", "Kind", "Child"),
    *("Last", "Player", "Banks", "Holden", "Race", "Rolls", "Llamas", "Miss", "Date", "Stand"),
)
"""Names that are also words for notes, totals, titles or headings."""


def each(pattern, heading="", ending="", joint="\n"):
    rows = [
        pattern.format(name=name, first=name.split()[0], last=name.split()[1], n=n, note=note)
        for n, (name, note) in enumerate(zip(NAMES, ("", "ADHD", ""), strict=True), 1)
    ]
    return "\n".join(filter(None, [heading, joint.join(rows), ending]))


def preview_of(text, known=()):
    return Preview(table_in(text), False, known)


def names_of(preview):
    return [entry.name for entry in preview.entries]


def topics(preview):
    return [doubt.topic for doubt in preview.doubts]


@pytest.fixture
def read(tmp_path):
    def read(text, saved_as="utf-8", **options):
        (tmp_path / "list.txt").write_bytes(text.encode(saved_as))
        return read_names(tmp_path / "list.txt", **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        each("  {name} ", joint="\r\n\r\n"),
        each("{name}", joint=", "),
        each("{name}", joint=",\n"),
        each("{name}", joint="\t"),
        each('"{name}" <{first}@school.example>', joint="; "),
        each('"{name}" <{first}@school.example>'),
        each("{name} ({first}@school.example)"),
        each("{n}. {name}"),
        each("{n}) {name}"),
        each("• {name}"),
        each("[09:0{n}] {name}"),
        each("- {name}"),
        each("1043{n} {name}"),
        each("{n}\t{name}\tF\t{note}"),
        each("{name}    M    {note}"),
        each("{name},{first}@school.example,{note}"),
        each("{name}\t{note}", "Name\tMedical"),
        each("{n},{name}", "No.,Name", "4,\n5,"),
        each("| {name} | {n} |", "| Name | Seat |\n|---|---|"),
        each("{name}", "```text", "```"),
        each("{name}|7A", "sep=|\nName|Class"),
        "Ada Kim, Bo Lind and Zoë Ruiz",
        each("{name}", "Oakfield School\nRegister, autumn term\nName"),
        each("{last},{first},{note}", "Last Name,First Name,Notes"),
        each("{last},,{first},", "Class 7B,,,\nSurname,,Forename,Preferred name"),
        each("{last};{first};7b", "Klassenliste\nName;Vorname;Klasse"),
        each("{last};{first}", "Nom;Prénom"),
        each("{first}\t{last}", "Nombre\tApellidos"),
        each("{name},{first},{last}", "Full name,First name,Surname"),
        each("{name},{first}", "Name,Preferred first name"),
        each("Pat {last},{name},{first}1", "Parent name,Student name,Username"),
        each("9:0{n},{name},Blue", "Timestamp,What is your full name?,Which colour is best?"),
        each("{name};{first}@school.example;{n}", "Uczeń;Poczta;Nr"),
        each("{name}", "Name of pupil"),
        *(
            each("{name}", word)
            for word in ("Vorname", "Nombre", "Élève", "Förnamn", "Фамилия Имя", "الاسم", "姓名")
        ),
        each("{name}").replace("Bo", "B\ufdd0o").replace("Ada", "Ada" + " " * 2),
    ],
)
def test_a_clean_list_gives_its_names_without_a_question(read, text):
    assert read(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Kim, Ada", "Lind, Bo, Jr.", "de la Cruz, Zoë"],
        ["KIM Ada", "VAN DER BERG Bo", "RUIZ Zoë Inés"],
        ["Al", "María José García de la Fuente y Peña", "Seán O’Brien", "Jean-Luc St. John"],
        ["王小明", "阿依古丽·买买提", "عبد الرحمن بن علي", "प्रिया शर्मा", "Nguyễn Thị Ánh"],
        ["Sam", "Sam 2", "Ann B", "Ann M"],
        ["Pupil 1", "Pupil 2", "Pupil 3"],
    ],
)
def test_names_come_in_as_they_are_written(read, names):
    assert read("\n".join(names)) == read("; ".join(names)) == names


@pytest.mark.parametrize("word", WORDS)
def test_the_words_in_a_name_never_remove_or_shorten_it(read, word):
    names = ["Ada Kim", f"{word} Lind", f"Zoë {word}"]
    assert read("\n".join(names)) == names
    assert read(f"Ada\n{word}\nBo\n{word}") == ["Ada", word, "Bo", word]
    table = f"Surname,Forename,Mark\n{word},Al,3\nKim,{word},9"
    assert read(table) == [f"Al {word}", f"{word} Kim"]


@pytest.mark.parametrize("word", WORDS)
@pytest.mark.parametrize("rest", ["\nAda\nBo", " Lee\nAda Kim", ",Al\nKim,Ada\nLind,Bo"])
def test_a_first_row_is_never_silently_taken_for_headings(word, rest):
    preview = preview_of(word + rest)
    assert word in names_of(preview)[0] or Topic.ODD_ROWS in topics(preview)


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (each("{name}", "Class 7B Maths"), "Row 1, “Class 7B Maths”"),
        (each("{name}", "Child"), "Row 1, “Child”"),
        (each("{name}", "Name", "Total: 3"), "Row 5, “Total: 3”"),
        (each("{name}", ending="3 students"), "Row 4, “3 students”"),
        (each("{name},1{n}", "Name,Mark", "Anything,36"), "Row 5, “Anything”"),
        ("Name,Mark\nAda Kim,9\nBo Lind,10\nZoë Ruiz,14\nAnything,11", "Row 5, “Anything”"),
        (each("{name},{n}.5", "Name,Mark", "Anything,2.5"), "Row 5, “Anything”"),
        (each("{name},1000{n},9", "Student,ID,Quiz\nPoints Possible,,10"), "Row 2, “Points Po"),
        (each("{n}\t{name}", "No.\tName", "Printed by Ms Orr"), "Row 5, “Printed by Ms Orr”"),
        (each("{name},{first}@x.example", "Name,Mail", ",al@x.example"), "Row 5, “al@x.example”"),
        (each("{last};{first};7b", "Name;Vorname;Klasse", "Summe;3"), "Row 5, “3 Summe”"),
    ],
)
def test_a_row_that_would_be_left_out_is_a_question(read, text, left_out):
    with pytest.raises(GameFileError, match=left_out):
        read(text)
    preview = preview_of(text)
    preview.tick(preview.lines_with(Topic.ODD_ROWS), False)
    assert (names_of(preview), preview.doubts) == (NAMES, [])


def test_one_word_above_many_full_names_may_be_a_heading_in_another_language(read):
    with pytest.raises(GameFileError, match="Row 1, “Oppilas”"):
        read("\n".join(["Oppilas", *NAMES, "Di Fox", "Ed Lee"]))


def test_pupils_above_the_headings_of_a_second_list_are_not_titles():
    preview = preview_of("Al\nBo\nCy\nDi\nName\nEd")
    preview.tick(preview.lines_with(Topic.ODD_ROWS), True)
    assert names_of(preview) == ["Al", "Bo", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    "noted",
    [
        *("Bo Lind [PP]", "Bo Lind *EAL", "Bo Lind (nut allergy)", "Bo Lind ADHD", "*Bo Lind"),
        *("Bo Lind - front row", "Bo Lind – left", "Bo Lind, epilepsy", "Bo (Bob) Lind"),
        *("Bo Lind 12/03/2015", "Bo Lind†", "Bo Lind（近视）"),  # noqa: RUF001
    ],
)
def test_a_name_that_may_carry_a_note_is_a_question(read, noted):
    text = f"Ada Kim\n{noted}\nZoë Ruiz"
    with pytest.raises(GameFileError, match=r"Row 2.*might include a note"):
        read(text)
    removing, keeping = preview_of(text), preview_of(text)
    removing.remove_notes()
    keeping.approve_names()
    assert (names_of(removing), removing.doubts) == (NAMES, [])
    assert (names_of(keeping)[1], keeping.doubts) == (noted, [])


def test_a_second_line_in_a_cell_may_be_a_note():
    preview = preview_of('Name,Class\nAda Kim,7\n"Bo Lind\nAsthma",7\nZoë Ruiz,7')
    preview.remove_notes()
    assert names_of(preview) == NAMES


def test_notes_are_found_when_everybody_has_one_and_among_surnames_in_capitals():
    preview = preview_of("Ada Kim (asthma)\nBo Lind (left)\nZoë Ruiz (EAL)")
    assert len(preview.lines_with(Topic.NOTES)) == 3
    preview = preview_of("KIM Ada\nLIND Bo SEN\nRUIZ Zoë")
    preview.remove_notes()
    assert names_of(preview) == ["KIM Ada", "LIND Bo", "RUIZ Zoë"]


@pytest.mark.parametrize(
    ("text", "columns", "separate"),
    [
        (each("{first}\t{last}"), [0, 1], False),
        (each("Pat {last}\t{name}"), [1], False),
        (each("{name}, Subject{last}"), [0], False),
        (each("{last},Old{last},{first}", "Surname,Legal Forename,Known forename"), [2, 0], False),
        (each("{last}x\t{last}\t{first}", "name\tlongName\tforeName"), [2, 1], False),
        ("Name,Name\nAda Kim,Zoë Ruiz\nBo Lind,", [0, 1], True),
        ("Ada Kim\tZoë Ruiz\nBo Lind", [0, 1], True),
        (each("{last},{first}", "Surname,"), [1, 0], False),
    ],
)
def test_two_possible_name_columns_are_a_question(read, text, columns, separate):
    with pytest.raises(GameFileError, match="More than one column could be “Name”"):
        read(text)
    preview = preview_of(text)
    preview.choose_names(columns, separate)
    assert (names_of(preview), preview.doubts) == (NAMES, [])


def test_a_name_that_a_comma_has_split_is_not_cut_short_silently(read):
    with pytest.raises(GameFileError, match="More than one column"):
        read("Name,Mark\nAda Kim,12\nLind, Bo,14\nZoë Ruiz,9")


@pytest.mark.parametrize(
    "text",
    [
        "Nguyen,An\nNguyen,Binh\nTran,Chi\nNguyen,Dao\nNguyen,Em",
        "García López, Ana\nPérez Ruiz, Ana\nRuiz Gil, María\nSanz Gil, Ana",
        "Ann,Lee\nBob,Ray\nSok,Nom\nCy,Dee\nEd,Fox",
    ],
)
def test_no_half_of_a_name_and_no_row_is_dropped_from_a_list_without_headings(text):
    preview = preview_of(text)
    assert topics(preview) == [Topic.COLUMNS]
    preview.choose_names([0, 1], False)
    assert len(preview.entries) == len(text.splitlines())


def test_the_first_of_two_joined_lists_is_not_taken_for_titles():
    preview = preview_of("Name\nAnn Lee\nBob Ray\nFirst name,Surname\nFay,Go")
    assert [line.name for line in preview.lines_with(Topic.ODD_ROWS)] == ["Ann Lee", "Bob Ray"]


@pytest.mark.parametrize("names", [["Seán", "Zoë", "Ann"], ["José", "Ann", "Bob", "Chloé"]])
def test_a_very_short_western_list_is_not_garbled(read, names):
    assert read("\n".join(names), "cp1252") == names


def test_a_title_and_a_footer_that_empty_lines_set_apart_are_questions():
    preview = preview_of("Maple Class\n\nAda Kim\nBo Lind\nZoë Ruiz\n\nMrs Hall")
    odd = [line.name for line in preview.lines_with(Topic.ODD_ROWS)]
    assert odd == ["Maple Class", "Mrs Hall"]


@pytest.mark.parametrize(
    "text",
    [
        "Kim, Ada\nLind, Bo\nFox, Cy\nOrr, Di\n\nNovak, Zara",
        "Novak, Zara\n\nKim, Ada\nLind, Bo\nFox, Cy\nOrr, Di",
    ],
)
def test_a_stray_blank_line_raises_no_question_about_an_ordinary_row(text):
    preview = preview_of(text)
    assert (preview.doubts, len(preview.entries)) == ([], 5)


@pytest.mark.parametrize(
    "text",
    [
        "Ada Kim\nBo Lind\n\nBlue Table\n\nCy Fox\nDi Orr",
        "Name,Mail\nAda Kim,a@x.example\nBo Lind,b@x.example\n\n"
        "Blue Table\nCy Fox,c@x.example\nDi Orr,d@x.example",
    ],
)
def test_a_title_in_the_middle_of_a_list_is_a_question(text):
    preview = preview_of(text)
    assert [line.name for line in preview.lines_with(Topic.ODD_ROWS)] == ["Blue Table"]
    assert names_of(preview) == ["Ada Kim", "Bo Lind", "Cy Fox", "Di Orr"]


def test_blank_lines_between_groups_of_pupils_raise_no_question(read):
    names = ["Ada Kim", "Bo Lind", "Cy Fox", "Di Orr", "Ed Wu", "Flo Day"]
    assert read("{}\n{}\n\n{}\n{}\n\n{}\n{}".format(*names)) == names
    assert read("\n\n".join(names)) == names


@pytest.mark.parametrize("place", [0, 4])
def test_a_teacher_listed_before_or_after_the_pupils_is_a_question(place):
    pupils = ["Ada Kim", "Bo Lind", "Cy Fox", "Di Orr"]
    rows = [f"{name},Student" for name in pupils]
    rows.insert(place, "Pat Hall,Teacher")
    preview = preview_of("\n".join(["Name,Role", *rows]))
    assert [line.name for line in preview.lines_with(Topic.ODD_ROWS)] == ["Pat Hall"]
    assert names_of(preview) == pupils


@pytest.mark.parametrize(
    "cells", ["F M M M M", "9 7 7 7 7", "English English Polish English English"]
)
def test_a_code_a_mark_or_a_rare_word_in_the_middle_does_not_single_out_a_pupil(read, cells):
    names = ["Ada Kim", "Bo Lind", "Cy Fox", "Di Orr", "Ed Wu"]
    rows = map(",".join, zip(names, cells.split(), strict=True))
    assert read("\n".join(["Name,Other", *rows])) == names


def test_accents_that_are_stored_apart_from_their_letters_are_joined():
    preview = preview_of(unicodedata.normalize("NFD", "Surname,Forename\nÖz,Zoë\nOtt,Zoë"))
    assert names_of(preview) == ["Zoë Öz", "Zoë Ott"]
    preview.choose_options(first_names_only=True, later_answers_only=False)
    assert names_of(preview) == ["Zoë Ö.", "Zoë O."]


def test_a_japanese_name_keeps_its_own_form_of_a_character(read):
    assert read("\ufa19田花子\n山田太郎") == ["\ufa19田花子", "山田太郎"]


def test_removing_notes_never_cuts_a_name_that_is_in_the_wrong_encoding():
    names = ["£ukasz Wójcik", "Ma³gorzata D¹bek", "Ada Kim"]
    preview = preview_of("\n".join(names))
    preview.remove_notes()
    assert (names_of(preview), topics(preview)) == (names, [Topic.NOTES])


def test_a_table_of_numbers_has_no_names(read):
    with pytest.raises(GameFileError, match="cannot tell which column holds the names"):
        read("1,2\n3,4")


@pytest.mark.parametrize(
    ("row", "words"), [("x" * 41, "Row 3 needs a name, of 1 to 40"), ('"Oops', "Row 3, “.Oops")]
)
def test_a_bad_row_has_to_be_corrected_or_left_out(read, row, words):
    text = f"Name\nAda Kim\n{row}\nZoë Ruiz"
    with pytest.raises(GameFileError, match=words):
        read(text)
    preview = preview_of(text)
    preview.edit(preview.lines[2], Role.NAME, " Bo  Lind ")
    assert (names_of(preview), preview.doubts) == (NAMES, [])


def test_first_names_get_an_initial_only_where_it_is_needed():
    rows = ["Kim,Ada", "Lee,Ada", "van der Meulen,Mary Jo", "Ray,Sam", "Ross,Sam"]
    preview = preview_of("\n".join(["Surname,Forename", *rows]))
    preview.choose_options(first_names_only=True, later_answers_only=False)
    assert names_of(preview) == ["Ada K.", "Ada L.", "Mary Jo", "Sam Ray", "Sam Ross"]


@pytest.mark.parametrize("text", ["Name\nvan der Meulen Sanne\nعبد الله علي", "Al\tKim\nBo\tLee"])
def test_without_a_column_of_first_names_no_name_is_split(text):
    preview = preview_of(text)
    whole = names_of(preview)
    preview.choose_options(first_names_only=True, later_answers_only=False)
    assert (preview.has_first_names, names_of(preview)) == (False, whole)


def test_an_edit_comes_back_with_its_columns():
    preview = preview_of(each("{first},{last}", "First name,Last name"))
    preview.edit(preview.lines[1], Role.NAME, "Addy")
    preview.choose_names([1], False)
    assert names_of(preview) == ["Kim", "Lind", "Ruiz"]
    preview.choose_names([0, 1], False)
    assert names_of(preview) == ["Addy", *NAMES[1:]]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Tom Smith", "Jack Klein", "Noah Jones", "Seán O’Brien"]),
        ("cp1251", ["Анна Иванова", "Пётр Смирнов", "Мария Козлова", "Иван Орлов"]),
        ("cp1253", ["Μαρία Παπαδοπούλου", "Γιώργος Νικολάου", "Ελένη Δημητρίου"]),
        ("cp932", ["佐藤 さくら", "鈴木 ひろし", "高橋 ゆうこ"]),
        ("gbk", ["张伟", "李小龙", "王小明"]),
        ("utf-16", ["Łucja Wójcik", "Ayşe Ağa"]),
    ],
)
def test_the_encoding_is_detected(read, encoding, names):
    assert read("\r\n".join(["Name", *names]), encoding) == names


def test_the_caller_can_name_the_encoding(read):
    assert read("Łucja Wójcik", "cp1250", encoding="cp1250") == ["Łucja Wójcik"]
    with pytest.raises(GameFileError, match="with the text encoding “utf-8”"):
        read("Łucja Wójcik", "cp1250", encoding="utf-8")
    for unknown in ("klingon", "hex"):
        with pytest.raises(ValueError, match=unknown):
            read("Ada", encoding=unknown)


@given(st.text('Ab 1,;\t\n"@<>(.-'), st.booleans())
def test_any_text_gives_a_preview_whose_doubts_can_be_settled(text, for_league):
    preview = Preview(table_in(f"{text}\n{text[::-1]}", for_league), for_league)
    preview.choose_names([0], False)
    preview.remove_notes()
    preview.tick([line for line in preview.lines if line.doubt], False)
    assert all(0 < len(name) <= 40 for name in names_of(preview))
    assert not any(line.problem for line in preview.lines)
