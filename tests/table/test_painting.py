"""What the table paints, read from its pixels."""

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QImageReader
from PySide6.QtWidgets import QWidget

from pig_qt.assets import resource
from pig_qt.game import FACES
from pig_qt.models.pace import Pace
from pig_qt.table.scene import Beat
from pig_qt.table.stage import felt
from pig_qt.table.stage.effects import FlyingDice
from pig_qt.table.stage.lettering import fitted
from pig_qt.table.turns.rows import Column
from pig_qt.ui import art, colours, drawing
from pig_qt.ui.theme import speaking
from tests.support.games import game
from tests.support.pictures import near, pixels, read_number, round_spots
from tests.support.seat import settle


@pytest.fixture
def large(seat):
    seat.window.resize(1500, 1000)
    return seat


def cell(seat, row, column):
    board = seat.find("scoreboard")
    box = board.visualRect(board.model().index(row, column))
    return pixels(board.viewport())[box.top() : box.bottom(), box.left() : box.right()]


def pips(picture, face, least):
    """Those at full strength. The faces that are turned away have faint ones."""
    return len(round_spots(near(picture, felt.BUST if face == 1 else felt.on_ivory(0), 20), least))


@pytest.mark.parametrize("face", FACES)
def test_the_die_shows_as_many_pips_as_were_rolled(seat, face):
    seat.start(game())
    seat.begin_move(str(face))
    assert pips(pixels(seat.find("dice")), face, 100) == face


@pytest.mark.parametrize("face", FACES[1:])
def test_the_turns_small_dice_show_their_faces(large, face):
    large.start(game(f"{face} {face}"))
    assert pips(pixels(large.find("stage").total.heap), face, 10) == 2 * face


def test_the_turn_total_is_written_large(seat):
    seat.start(game("6 6 6 6 6 6 6 5"))
    number = seat.find("turnTotal")
    white = pixels(
        seat.find("stage").grab(number.geometry().translated(number.parent().pos())).toImage()
    )
    font = drawing.sized(number.font(), bold=True)
    assert read_number(white.min(axis=2) > 200, font, range(100)) == 47


@pytest.mark.parametrize("face", FACES)
def test_the_logs_die_shows_as_many_pips_as_were_rolled(large, face):
    large.start(game(str(face)))
    log = large.find("turnLog")
    row = log.visualRect(log.model().index(0, 0))
    dice = pixels(log.viewport())[row.center().y() : row.bottom()]
    assert len(round_spots(near(dice, log.palette().base().color(), 90))) == face


def test_each_score_is_written_in_its_row(large):
    large.start(game("6 6 6 6 6 6 5 6 hold", "5 6 2 hold"))
    font = large.find("scoreboard").itemDelegate().bold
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


def test_in_a_last_round_the_bars_have_room_past_a_line_at_the_score_to_beat(large):
    large.start(game("6 " * 9 + "hold", "5 5 5 5 5 2", target=50, finish_round=True))
    palette, own = large.window.palette(), cell(large, 1, Column.PROGRESS)
    middle = own[len(own) // 2][None]
    blue = np.flatnonzero(near(middle, colours.player_colour(1, palette), 40)[0])
    line = near(own, colours.ink(palette), 30).sum(axis=0).argmax()
    red = near(cell(large, 0, Column.PROGRESS), colours.player_colour(0, palette), 40).any(axis=0)
    assert blue.max() / line == pytest.approx(27 / 54, abs=0.03)
    assert np.flatnonzero(red).max() == pytest.approx(line, abs=4)
    assert line < 0.9 * own.shape[1]


def test_the_empty_log_is_no_blank_slab(seat):
    seat.start(game())
    assert np.ptp(pixels(seat.find("turnLog").viewport())) > 100


def test_the_empty_log_shows_that_it_has_the_focus(seat):
    seat.start(game())
    log = seat.find("turnLog")
    for focused in (False, True):
        assert log.hasFocus() is focused
        assert near(pixels(log.viewport()), log.palette().accent().color())[1].all() == focused
        seat.press("Tab")


def test_each_mood_of_the_pig_is_another_picture_and_follows_the_turn_total(seat):
    moods, pictures = [], set()
    for turn, move in [(f"{'2 ' * n}", None) for n in (0, 2, 6, 10, 20)] + [
        ("6", "1"),
        ("6 " * 9, "1"),
        ("6", "hold"),
    ]:
        seat.start(game(turn))
        if move:
            seat.begin_move(move)
        picture = pixels(seat.find("pig"))
        assert near(picture, QColor("#fcaac0"), 25).mean() > 0.1
        moods.append(seat.find("pig").mood)
        pictures.add(picture.tobytes())
    assert moods == ["calm", "eager", "worried", "scared", "peeking", "wince", "wail", "cheer"]
    assert len(pictures) == len(moods)


@pytest.mark.parametrize("name", ["pig/head", "pig/calm", "icons/crown", "icons/pig-qt"])
def test_a_drawing_is_painted_whole_and_in_its_place(qapp, name):
    box, painted = QRectF(10, 20, 120, 120), QImage(150, 150, QImage.Format.Format_RGB32)
    painted.fill(QColor("green"))
    expected = painted.copy()
    reader = QImageReader(str(resource(f"{name}.svg")))
    reader.setScaledSize(box.size().toSize())
    with drawing.painting(expected) as painter:
        painter.drawImage(box.topLeft(), reader.read())
    with drawing.painting(painted) as painter:
        art.draw(painter, box, name)
    assert not near(pixels(expected), QColor("green")).all()
    assert np.abs(pixels(painted) - pixels(expected)).max() <= 2


def test_the_pig_is_no_hint(seat):
    moods = set()
    for before in (("1", "6 " * 16 + "hold"), ("6 " * 13 + "hold", "1"), ()):
        seat.start(game(*before, "6 6 6"))
        moods.add(seat.find("pig").mood)
    assert len(moods) == 1


def flying_dice(seat):
    """Where the small dice are, in each frame that has some in the air."""
    flying = seat.window.findChild(FlyingDice)
    for scene in seat.frames():
        image = QImage(flying.size(), QImage.Format.Format_RGB32)
        image.fill(0)
        flying.render(image, renderFlags=QWidget.RenderFlag(0))
        if scene.ending and (ivory := near(pixels(image), felt.IVORY)).any():
            yield ivory


@pytest.mark.parametrize(("move", "way"), [("hold", -1), ("1", 1)])
def test_a_hold_carries_the_dice_up_to_the_bar_and_a_one_drops_them(launch, move, way):
    seat = launch(pace=Pace.NORMAL, begin=False)
    seat.start(game("6"))
    seat.begin_move(move)
    heights = [ivory.nonzero()[0].mean() for ivory in flying_dice(seat)]
    assert way * (heights[-1] - heights[0]) > 100
    if move == "hold":
        assert heights[-1] == pytest.approx(seat.find("scoreboard").rowHeight(0) / 2, abs=15)


@pytest.mark.parametrize(("language", "way"), [("en", -1), ("ar", 1)])
def test_lost_dice_are_blown_across_the_stage_and_not_off_its_edge(launch, language, way):
    with speaking(language):
        seat = launch(pace=Pace.NORMAL, begin=False)
        seat.start(game("6 " * 8))
        seat.begin_move("1")
        places = [ivory.nonzero()[1].mean() for ivory in flying_dice(seat)]
        seat.close()
    assert way * (places[len(places) // 2] - places[0]) > 30


@pytest.mark.parametrize("variant", ["pig", "two-dice"])
@pytest.mark.parametrize("move", ["4", "1", "hold", "win"])
def test_repainting_only_what_moves_leaves_no_trail(launch, variant, move):
    seat = launch(pace=Pace.FAST, begin=False, repaints=True)
    second = "+3" if variant == "two-dice" else ""
    seat.start(game(f"6{second} " * 8, variant=variant, target=20 if move == "win" else 200))
    seat.begin_move(move + second if move.isdigit() else "hold")
    for scene in seat.frames():
        settle()
        if scene.beat is not Beat.RESULT:
            on_screen = seat.window.screen().grabWindow(seat.window.winId()).toImage()
            assert (np.abs(pixels(on_screen) - pixels(seat.window)) > 70).sum() < 30, scene.beat


def test_the_first_frame_after_a_click_shows_the_die_in_the_air(launch):
    seat = launch(pace=Pace.NORMAL, begin=False)
    seat.start(game("4"))
    lying = seat.find("dice").grab().toImage()
    seat.find("rollButton").click()
    assert (np.abs(pixels(seat.find("dice").grab().toImage()) - pixels(lying)) > 70).sum() > 100


@pytest.mark.parametrize("text", ["10", "149", "28 standing", "Rundensumme"])
def test_lettering_that_grows_with_its_box_is_never_cut(app, text):
    for width in range(150, 400, 7):
        font = fitted(app.font(), text, QRectF(0, 0, width, 400), bold=True)
        assert 0.75 * width < QFontMetricsF(font).horizontalAdvance(text) <= width


@pytest.mark.parametrize(("strength", "grey"), [(-2, 0), (0, 100), (0.5, 150), (1, 200), (2, 255)])
def test_a_blend_stops_at_black_and_white(strength, grey):
    blended = colours.blend(QColor(100, 100, 100), QColor(200, 200, 200), strength)
    assert blended == QColor(grey, grey, grey)
