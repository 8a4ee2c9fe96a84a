"""What the table paints, read from its pixels."""

import numpy as np
import pytest

from pig_qt.game import FACES
from pig_qt.models.stage.scoreboard import Column
from pig_qt.widgets.kit import colours
from tests.support.games import game
from tests.support.pictures import near, pixels, read_number, round_spots


@pytest.fixture
def large(seat):
    seat.window.resize(1500, 1000)
    return seat


def cell(seat, row, column):
    board = seat.find("scoreboard")
    box = board.visualRect(board.model().index(row, column))
    return pixels(board.viewport())[box.top() : box.bottom(), box.left() : box.right()]


@pytest.mark.parametrize("face", FACES)
def test_the_die_shows_as_many_pips_as_were_rolled(seat, face):
    seat.start(game(str(face)))
    dice = seat.find("dice")
    assert len(round_spots(near(pixels(dice), dice.palette().base().color(), 4), 100)) == face


@pytest.mark.parametrize("face", FACES)
def test_the_logs_die_shows_as_many_pips_as_were_rolled(large, face):
    large.start(game(str(face)))
    log = large.find("turnLog")
    row = log.visualRect(log.model().index(0, 0))
    dice = pixels(log.viewport())[row.center().y() : row.bottom()]
    assert len(round_spots(near(dice, log.palette().base().color(), 90))) == face


def test_each_score_is_written_in_its_row(large):
    large.start(game("6 6 6 6 6 6 5 6 hold", "5 6 2 hold"))
    font = large.find("scoreboard").text_font(bold=True)
    ink = [cell(large, row, Column.SCORE).max(axis=2) < 110 for row in (0, 1)]
    assert [read_number(mask, font, range(100)) for mask in ink] == [47, 13]


def test_the_bar_is_solid_as_far_as_the_score_and_striped_for_the_turn_total(large):
    large.start(game("5 5 5 5 5 5 hold", "6 6 6 6 6 6 6 6 6 6 hold", "5 5 5 5"))
    palette = large.window.palette()
    for row, score, total in ((0, 30, 20), (1, 60, 0)):
        picture = cell(large, row, Column.PROGRESS)
        middle = picture[len(picture) // 2][None]
        filled = near(middle, colours.player_colour(row, palette), 40)[0]
        first = filled.argmax()
        width = np.flatnonzero(near(middle, colours.ink(palette, 0.11), 3)[0]).max() - first
        assert filled[first:].argmin() / width == pytest.approx(score / 100, abs=0.02)
        reach = np.flatnonzero(filled).max() - first
        assert reach / width == pytest.approx((score + total) / 100, abs=0.03)
