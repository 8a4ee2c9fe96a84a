import re
from functools import partial

import numpy as np
import pytest
from pig_qt.classroom.sheets_dialog import PAPERS, _worksheet
from PySide6.QtGui import QImage

from pig_qt.classroom.worksheets import lessons
from pig_qt.languages import LANGUAGES
from pig_qt.models.wording.language import translated
from pig_qt.ui.printing import save_document
from tests.support.classroom import begin
from tests.support.lab import saved
from tests.support.pictures import pixels


@pytest.mark.parametrize(("paper", "width"), [("A4", b"595"), ("Letter", b"612")])
def test_a_lesson_has_its_answers_on_a_page_apart(seat, tmp_path, paper, width):
    seat.menu("sheets")
    seat.choose("sheetPaper", paper)
    widths = []
    for number in range(seat.find("sheetKind").count()):
        seat.find("sheetKind").setCurrentIndex(number)
        widths.append(
            re.findall(rb"/MediaBox \[0 0 (\d+)", saved(seat, tmp_path / f"{number}.pdf"))
        )
    assert widths == [[width]] * 2 + [[width, width]] * 5


def test_a_score_sheet_is_black_and_white_with_a_row_for_each_round(seat, tmp_path):
    begin(seat, (), rounds=7)
    seat.menu("sheets")
    seat.dialog._write(tmp_path / "sheet.png")
    picture = pixels(QImage(str(tmp_path / "sheet.png")))
    ruled = (picture.max(axis=2) < 160).mean(axis=1) > 0.8
    # The name's box has three lines, and the headings two.
    assert (np.diff(ruled.astype(int)) == 1).sum() == 3 + 2 + 7
    assert (np.ptp(picture[ruled], axis=2) == 0).all()


def test_the_answers_are_right(app):
    play, compare, guess, simulate, compete = (
        [task.answer.strip("\u2066\u2069") for task in make()] for make in lessons().values()
    )
    assert play[1] == "A: 12. B: 0."
    assert compare[0] == "Median 25, mean 28, range 64."
    assert compare[1].endswith("from 15 to 42, with a line at 25.")
    assert compare[2] == "Only the mean. It would be 38."
    assert [each.split()[-1] for each in guess[:4]] == ["3.33", "69.4%", "62.", "20"]
    assert [each.split()[1] for each in simulate[1:]] == ["8.14.", "12.64.", "53."]
    assert compete[1:3] == ["Hold at 20 and 21", "Hold at 25"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_worksheet_fits_on_letter_paper(app, tmp_path, code):
    with translated(code):
        for title, make in lessons().items():
            path = tmp_path / "a.pdf"
            save_document(path, title, partial(_worksheet, title, make()), PAPERS["Letter"])
            assert path.read_bytes().count(b"/MediaBox") == 2
