"""The preview of a list, used as a teacher would."""

from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pig_qt.storage.lists import files
from pig_qt.ui import colours
from tests.support.classroom import paste_list, throw, wait_for_list
from tests.support.disk import traces
from tests.support.pictures import near, pixels
from tests.support.seat import settle
from tests.support.spreadsheets import xlsx
from tests.support.strategies import open_strategies, paste

REGISTER = "Surname\tForename\tSEN\nKim\tAda\t\nLee\tAda\tEHCP\nLind\tBo\tADHD"


def new_class(seat, text=None, file=None):
    seat.menu("classGame")
    seat.click("newClassButton")
    if file:
        seat.click("openListButton")
        seat.pick_file(file)
        wait_for_list(seat)
    elif text:
        paste_list(seat, text)


def go_to(seat, row, column=0):
    view = seat.find("listPreview")
    view.setFocus()
    view.setCurrentIndex(view.model().index(row, column))


def retype(seat, row, text, column=0):
    go_to(seat, row, column)
    seat.press("F2")
    QTest.keyClicks(seat.front.focusWidget(), text)


def click_heading(seat, column):
    header = seat.find("listPreview").horizontalHeader()
    spot = header.rect().center()
    spot.setX(header.sectionViewportPosition(column) + header.sectionSize(column) // 2)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    settle()


def added(seat):
    seat.click("addListButton")
    return [row[0] for row in seat.cells("register")]


def can_add(seat):
    return seat.find("addListButton").isEnabled()


def test_the_file_is_shown_as_a_table_and_only_the_chosen_text_is_stored(seat):
    new_class(seat, REGISTER)
    assert seat.cells("listPreview")[3] == ["Bo Lind", "Lind", "Bo", "ADHD"]
    seat.find("firstNames").click()
    assert added(seat) == ["Ada K.", "Ada L.", "Bo"]
    seat.click("startButton")
    throw(seat, 5)
    assert [traces(seat, word) for word in ("ADHD", "EHCP", "Lind")] == [[], [], []]
    assert traces(seat, "Ada K.")


def test_first_names_are_not_offered_for_whole_names(seat):
    new_class(seat, "Name\nvan der Meulen Sanne")
    assert not seat.find("firstNames").isVisible()


def test_rows_are_unticked_and_names_are_edited_in_place(seat):
    new_class(seat, "Ada\nBo\nCy")
    go_to(seat, 0, column=1)
    seat.press("Space")
    retype(seat, 1, "<b>A&B</b>")
    seat.press("Return")
    # Add takes what is still being typed, too.
    retype(seat, 2, "Cyril")
    assert added(seat) == ["<b>A&B</b>", "Cyril"]


def test_each_doubt_is_listed_and_has_to_be_settled(seat):
    new_class(seat, "Name,Id\nAda Kim,1001\nBo Lind [PP],1002\nCy Fox,1003\nMs Orr")
    assert "Row 5, “Ms Orr”" in seat.text("oddDoubt")
    assert "Row 3, “Bo Lind [PP]”" in seat.text("notesDoubt")
    seat.click("leaveOutOdd")
    seat.press("Return")
    assert not can_add(seat)
    seat.click("removeNotes")
    assert added(seat) == ["Ada Kim", "Bo Lind", "Cy Fox"]
    assert traces(seat, "[PP]") == []


def test_a_doubtful_name_is_highlighted_until_it_is_corrected(seat):
    def highlighted():
        view = seat.find("listPreview")
        view.clearSelection()
        tint = colours.tint(colours.CROWN, 0.35, view.palette())
        found = near(pixels(view.viewport()), tint)
        boxes = (view.visualRect(view.model().index(row, 0)) for row in range(3))
        return [bool(found[box.center().y(), box.right() - 4]) for box in boxes]

    new_class(seat, "Ada Kim\nBo Lind *EAL\nCy Fox")
    assert highlighted() == [False, True, False]
    retype(seat, 1, "Bo Lind")
    seat.press("Return")
    assert (highlighted(), can_add(seat)) == ([False] * 3, True)


def test_a_click_on_a_columns_letter_chooses_it(seat):
    new_class(seat, "Pat\tAda\nAl\tBo")
    assert "More than one column" in seat.text("columnsDoubt")
    assert not can_add(seat)
    click_heading(seat, 1)
    assert added(seat) == ["Ada", "Bo"]


def test_two_columns_can_be_two_lists(seat):
    new_class(seat, "Ada\tCy\nBo\tDi")
    seat.choose("columnsWay", "separate")
    go_to(seat, 0, column=1)
    seat.press("Space")
    assert added(seat) == ["Ada", "Bo", "Di"]


def test_the_menu_chooses_columns_by_keyboard(seat):
    new_class(seat, REGISTER)
    menu = seat.find("nameColumns").menu()
    menu.aboutToShow.emit()
    ticks = [(action.text(), action.isChecked()) for action in menu.actions()]
    assert ticks == [("A: Surname", True), ("B: Forename", True), ("C: SEN", False)]
    menu.actions()[1].trigger()
    assert added(seat) == ["Kim", "Lee", "Lind"]


def test_another_sheet_can_be_chosen_and_the_class_is_named_after_the_file(seat, tmp_path):
    sheets = {"7A": [["Name"], ["Ada"], ["Al"]], "7B": [["Name"], ["Bo"]]}
    new_class(seat, file=xlsx(tmp_path / "Year 7.xlsx", sheets, active=1, hidden=[3]))
    assert (seat.find("listSheet").currentText(), can_add(seat)) == ("7B", True)
    seat.choose("listSheet", "7A")
    wait_for_list(seat)
    seat.click("leaveOutHidden")
    assert (added(seat), seat.find("group").currentText()) == (["Ada"], "Year 7")


def test_the_assumed_encoding_is_shown_and_another_can_be_chosen(seat, tmp_path):
    (tmp_path / "a.csv").write_bytes("Name\nTomáš Dvořák\nTom Smith".encode("cp1250"))
    new_class(seat, file=tmp_path / "a.csv")
    encodings = seat.find("listEncoding")
    assert (encodings.isVisible(), encodings.currentData()) == (True, "cp1252")
    seat.choose("listEncoding", "cp1250")
    wait_for_list(seat)
    assert added(seat) == ["Tom Smith", "Tomáš Dvořák"]


def test_a_unicode_file_has_no_choice_of_encoding(seat, tmp_path):
    (tmp_path / "a.csv").write_text("Łucja", "utf-8")
    new_class(seat, file=tmp_path / "a.csv")
    assert not seat.find("listEncoding").isVisible()


def test_a_file_that_cannot_be_read_says_why_and_what_was_typed_comes_back(seat, tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"PK\3\4 and nothing else")
    new_class(seat, "Ada")
    seat.click("openListButton")
    seat.pick_file(tmp_path / "a.xlsx")
    wait_for_list(seat)
    assert ("damaged" in seat.text("listMessage"), can_add(seat)) == (True, False)
    seat.click("typeListButton")
    assert added(seat) == ["Ada"]


def test_the_window_answers_while_a_file_is_read_and_cancel_stops_the_reading(
    seat, tmp_path, monkeypatch
):
    stopped = Event()

    def read_for_ever(path, for_league, encoding, sheet, cancelled):
        cancelled.wait()
        stopped.set()
        return files.ListFile([])

    monkeypatch.setattr(files, "read_list", read_for_ever)
    new_class(seat, "Ada")
    seat.dialog.open_file(tmp_path / "slow.xlsx")
    assert (seat.text("listRemark"), can_add(seat)) == ("Reading the list…", False)
    seat.press("Escape")
    assert stopped.wait(30)


def test_an_answer_that_was_sent_twice_is_pointed_out_and_the_later_one_offered(seat):
    open_strategies(seat)
    paste(seat, "Time,Name,Hold at,Why\n9:00,Ada,12,secret\n9:01,Bo,25\n9:02,Ada,22", confirm=False)
    assert seat.text("listRemark").startswith("Listed more than once: Ada.")
    seat.find("laterAnswers").click()
    seat.click("addListButton")
    entries = [row[:2] for row in seat.cells("leagueEntries")]
    assert entries == [["Bo", "25"], ["Ada", "22"], ["", ""]]
    assert traces(seat, "secret") == []


def test_a_number_that_cannot_be_read_is_corrected_in_place(seat):
    open_strategies(seat)
    paste(seat, "Name,Hold at\nAda,twenty\nBo,25", confirm=False)
    assert ("not “twenty”" in seat.text("badDoubt"), can_add(seat)) == (True, False)
    retype(seat, 1, "20", column=1)
    seat.press("Return")
    seat.click("addListButton")
    assert [row[:2] for row in seat.cells("leagueEntries")[:2]] == [["Ada", "20"], ["Bo", "25"]]
