"""Each part of the Classroom prints its lesson's worksheet, with the class's own results."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from pig_qt.classroom.page import Tab
from pig_qt.classroom.worksheets import dialog
from pig_qt.game import ClassGame, ClassRules
from pig_qt.game.class_moves import Totals
from pig_qt.storage import history
from tests.support.classroom import begin, sit, throw
from tests.support.seat import settle, wait_until


@pytest.fixture
def printed(monkeypatch):
    """The worksheets that have been laid out."""
    sheets, lay_out = [], dialog.lay_out

    def record(sheet, *rest):
        sheets.append(sheet)
        lay_out(sheet, *rest)

    monkeypatch.setattr(dialog, "lay_out", record)
    return sheets


def open_part(seat, tab):
    seat.menu("classroom")
    part = seat.page.show_part(tab)
    settle()
    return part


def save(seat, part, path, paper="A4", button="worksheetButton"):
    """Print from a part, and return the width of each page in points."""
    part.findChild(QPushButton, button).click()
    wait_until(lambda: seat.dialog)
    seat.choose("paperSize", paper)
    seat.click("savePdfButton")
    seat.pick_file(path)
    assert path.name in seat.text("pdfSaved")
    seat.press("Return")
    assert seat.dialog is None
    return [int(width) for width in re.findall(rb"/MediaBox \[0 0 (\d+)", path.read_bytes())]


@pytest.mark.parametrize(
    ("tab", "lesson", "paper", "width"),
    [
        (Tab.PLAY, 1, "A4", 595),
        (Tab.RESULTS, 1, "Letter", 612),
        (Tab.SIMULATE, 2, "A4", 595),
        (Tab.STRATEGIES, 3, "Letter", 612),
    ],
)
def test_each_part_prints_its_lesson_without_a_class(
    seat, printed, tmp_path, tab, lesson, paper, width
):
    part = open_part(seat, tab)
    assert part.findChild(QPushButton, "worksheetButton").text() == f"Save Worksheet {lesson}…"
    assert save(seat, part, tmp_path / "a.pdf", paper) == [width, width]
    assert printed[0].title.startswith(f"Lesson {lesson}")


def test_the_worksheets_use_the_class_s_game_and_its_numbers(seat, printed, tmp_path):
    begin(seat, ["Ada", "Ben", "Cara", "Dev"], rounds=1, bust=6)
    for pupil, face in enumerate((2, 3, 4)):
        throw(seat, face)
        sit(seat, pupil)
    throw(seat, 6)
    for tab in Tab:
        part = open_part(seat, tab)
        if tab is Tab.STRATEGIES:
            entries = seat.find("leagueEntries").model()
            for row, number in enumerate(("5", "15")):
                entries.setData(entries.index(row, 1), number, Qt.ItemDataRole.EditRole)
        save(seat, part, tmp_path / f"{tab}.pdf")
    play, results, simulate, strategies = printed
    for sheet in printed:
        assert "A 6 loses" in sheet.items[0].text
    for sheet in (play, results):
        assert ("Game A:", "Your class scored: 0, 2, 5, 9.") in sheet.items
    assert "1 out of 4 rolls were bad" in simulate.questions[2].text
    assert strategies.questions[-1].solved.rows[1][1] == "Hold at 15"


def test_the_worksheet_compares_the_two_games_that_results_shows(seat, printed, tmp_path):
    for group, bust, totals in ((77, 6, (10, 20, 30, 40)), (None, 1, (0, 2, 4, 6))):
        game = ClassGame(ClassRules(1, 1, bust), group=group).roll(bust).play(Totals(totals))
        history.save(seat.session.people.database, history.Entry(game))
    part = open_part(seat, Tab.RESULTS)
    seat.find("compareWith").setCurrentRow(1)
    assert seat.text("resultsTrouble") == "These games were played with different dice rules."
    save(seat, part, tmp_path / "a.pdf")
    question = printed[0].questions[-1]
    assert question.text.startswith("Game B was played by another class.")
    assert "Game B has median 25" in question.answer
    assert "different dice rules" in question.answer


def test_a_mistake_among_the_numbers_is_reported_instead_of_printing_without_them(seat):
    part = open_part(seat, Tab.STRATEGIES)
    entries = seat.find("leagueEntries").model()
    for column, text in enumerate(("Ada", "ten")):
        entries.setData(entries.index(0, column), text)
    part.findChild(QPushButton, "worksheetButton").click()
    assert seat.text("leagueTrouble").startswith("Row 1:")
    assert not seat.find("stopLeague").isVisible()
    settle()
    assert seat.dialog is None


def test_a_game_on_paper_offers_a_score_sheet(seat, tmp_path):
    part = open_part(seat, Tab.PLAY)
    assert seat.find("scoreSheetButton").isVisible()
    assert save(seat, part, tmp_path / "a.pdf", button="scoreSheetButton") == [595]
