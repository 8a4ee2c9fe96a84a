import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPageSize

from pig_qt.ui import drawing
from pig_qt.ui.paper import LINE, MARGIN, WIDTH, Paper
from pig_qt.ui.printing import save_document
from tests.support.pictures import pixels

A4 = QPageSize.PageSizeId.A4


@pytest.fixture
def paper(app):
    return Paper(QPageSize(A4))


def ink_on(paper, page):
    """Return which pixels of the page are dark."""
    paper.paginate()
    image = QImage(WIDTH, 1188, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with drawing.painting(image) as painter:
        paper.draw_page(painter, page)
    return pixels(image).max(axis=2) < 128


def black(painter, box):
    painter.fillRect(box, Qt.GlobalColor.black)


@pytest.mark.parametrize(
    "fill",
    [
        lambda paper: paper.paragraph("A line\n" * 80),
        lambda paper: paper.table([("Name", "Score"), *[("Ann", "12")] * 60]),
        lambda paper: paper.grid([("Turn", "Score"), *[("1", "")] * 30], (1, 1), 2 * LINE),
    ],
)
def test_long_content_continues_on_a_second_page(paper, tmp_path, fill):
    fill(paper)
    assert ink_on(paper, 1)[MARGIN + 4 * LINE :].any()
    save_document(tmp_path / "long.pdf", "Long", fill, A4)
    assert (tmp_path / "long.pdf").read_bytes().count(b"/MediaBox") == 2


def test_a_picture_that_does_not_fit_moves_whole_and_takes_its_heading_along(paper):
    paper.picture(900, lambda painter, box: None)
    paper.heading("Chart")
    paper.picture(300, black)
    assert not ink_on(paper, 0).any()
    inked = ink_on(paper, 1).sum(axis=1)
    picture = np.flatnonzero(inked >= WIDTH - 2 * MARGIN - 1)
    assert len(picture) == pytest.approx(300, abs=1)
    assert inked[: picture[0] - 1].any()


def test_markup_in_a_name_is_printed_as_text(paper):
    paper.paragraph("<b></b>")
    paper.new_page()
    paper.table([("<b></b>", "")])
    assert [ink_on(paper, page).any() for page in (0, 1)] == [True, True]


def test_text_and_a_tables_first_column_start_on_the_right_in_arabic(app, paper):
    app.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    try:
        paper.paragraph("Ann")
        paper.table([("Name", ""), ("Ann", "")], icons=[black])
        columns = np.flatnonzero(ink_on(paper, 0).any(axis=0))
    finally:
        app.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    assert columns.min() > 0.8 * WIDTH
