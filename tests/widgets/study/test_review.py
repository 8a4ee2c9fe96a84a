from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from pig_qt.game import Mark
from pig_qt.storage import history, listing
from pig_qt.strategy import review
from pig_qt.widgets.kit import colours
from pig_qt.wording import review as review_text
from tests.support.games import NAMES, finished, game
from tests.support.pictures import near, pixels
from tests.support.seat import wait_until

TURNS = ("2 hold", "6 6 5 1", "6 6 6 hold")


def wait(seat):
    wait_until(lambda: seat.dialog.review and "Solving" not in seat.text("reviewStatus"))
    wait_until(lambda: seat.dialog.review.exact or seat.text("reviewStatus"))


@pytest.fixture
def reviewed(seat):
    seat.set_up(target=20)
    seat.play(*TURNS)
    seat.winner_dialog()
    seat.click("reviewButton")
    wait(seat)
    return seat


def test_the_sentence_and_the_figures_are_this_games(reviewed, solve):
    assert reviewed.text("headline") == "Red won: Blue chose best, but the dice favoured Red."
    red = review(reviewed.game.record, solve(reviewed.game.state.rules)).players[0]
    assert reviewed.cells("verdicts")[0] == [
        "Red",
        "20",
        f"+{100 * red.luck:.1f}",
        f"{100 * red.lost:.1f}",
    ]


@pytest.mark.parametrize(
    ("turns", "sentence"),
    [
        ((), "Nobody has rolled yet."),
        (("1", "1"), "So far, nobody was clearly ahead, in choices or in luck."),
        (("1", "6 6"), "So far, only Blue had a choice to make, and the dice favoured Blue."),
        (("2 1", "6 6 6"), "So far, nobody chose clearly best, and the dice favoured Blue."),
        (("2 hold", "6 6 6 6 hold"), "Blue won: Blue chose best, and had the most luck too."),
        (("3 hold", "2 2"), "So far, Blue chose best, and nobody was clearly luckiest."),
    ],
)
def test_each_kind_of_game_gets_its_sentence(app, solve, turns, sentence):
    record = game(*turns, target=20)
    assert review_text.headline(review(record, solve(record.rules))) == sentence


@pytest.mark.parametrize("players", [2, 3])
def test_the_sentence_never_contradicts_the_luck_in_the_table(app, solve, players):
    told = Counter()
    for seed in range(120):
        levels = ("beginner", "steady", "sharp")[seed % 2 :] * 2
        record = finished(seed, levels, names=NAMES[:players], target=30)
        result = review(record.first(5 + seed), solve(record.rules))
        lucks, sentence = [v.luck for v in result.players], review_text.headline(result)
        for name, luck in zip(NAMES, lucks, strict=False):
            if f"favoured {name}" in sentence or f"{name} chose best, and had the most" in sentence:
                told["good"] += 1
                assert luck == max(lucks) > 0
            if f"hardest on {name}" in sentence or f"{name} chose best, but had the" in sentence:
                told["bad"] += 1
                assert luck == min(lucks) < 0
    assert min(told["good"], told["bad"]) > 5


def test_keys_and_mouse_step_through_the_moves(reviewed):
    reviewed.press("Home")
    for _ in range(4):
        reviewed.press("Right")
    assert (reviewed.text("heading"), reviewed.text("turnTotal")) == ("Blue’s turn", "12")
    chart = reviewed.find("winChart")
    QTest.mouseClick(chart, Qt.MouseButton.LeftButton, pos=chart.plot().at(6, 0.5).toPoint())
    assert reviewed.text("remark") == "Blue rolled 1 and lost 17 points."
    assert "turning point" in reviewed.text("comment")
    assert reviewed.game.state.winner == 0


def test_a_screen_reader_gets_the_chart_as_a_list(reviewed):
    said = reviewed.find("moveList").model().index(2, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert said.startswith("Red held and banked 2 points. A big one to learn from.")
    assert "Win chances: Red 41%, Blue 59%." in said


def test_try_again_starts_a_practice_game_before_the_slip(reviewed, database):
    played = reviewed.game.record
    reviewed.click("nextSlipButton")
    reviewed.click("tryAgainButton")
    assert (reviewed.dialog, reviewed.game.record) == (None, played.first(1).marked(Mark.PRACTICE))
    reviewed.play("6")
    assert [history.load(database, n).record for n in listing.find(database)] == [
        reviewed.game.record,
        played,
    ]


def test_it_saves_as_a_pdf_or_a_picture(reviewed, tmp_path):
    for name in ("class", "class.png"):
        reviewed.click("saveButton")
        reviewed.pick_file(tmp_path / name)
    assert (tmp_path / "class.pdf").read_bytes().startswith(b"%PDF")
    picture = QImage(tmp_path / "class.png")
    assert picture.pixelColor(5, 5) == Qt.GlobalColor.white
    assert len({picture.pixel(x, picture.height() // 3) for x in range(picture.width())}) > 5


def test_it_opens_from_history_for_any_set_up_and_marks_an_estimate(seat, database):
    record = finished(names=NAMES, variant="two-dice", finish_round=True, target=40)
    history.save(database, history.Entry(record))
    seat.menu("history")
    seat.click("reviewButton")
    wait(seat)
    assert "estimate" in seat.text("reviewStatus")
    assert all(row[2].startswith("≈") for row in seat.cells("verdicts"))
    seat.click("tryAgainButton")
    assert (seat.dialog, seat.game.record.moves) == (None, record.moves[:-1])


def test_the_chart_ends_with_the_winner_at_the_top_and_the_loser_at_the_bottom(reviewed):
    chart = reviewed.find("winChart")
    picture, area = pixels(chart), chart.plot().area.toRect()
    end = picture[area.top() : area.bottom(), area.right() - 3 : area.right()]
    red, blue = (
        near(end, colours.player_colour(colour, chart.palette())).nonzero()[0].mean() / len(end)
        for colour in (0, 1)
    )
    assert red < 0.1 < 0.9 < blue


@pytest.mark.parametrize(
    ("typed", "saved"), [("Red vs. Blue", "Red vs. Blue.png"), ("a.pdf", "a.png")]
)
def test_the_chosen_type_decides_what_is_saved(reviewed, tmp_path, typed, saved):
    reviewed.click("saveButton")
    reviewed.dialog.selectNameFilter(reviewed.dialog.nameFilters()[1])
    reviewed.pick_file(tmp_path / typed)
    assert (tmp_path / saved).read_bytes().startswith(b"\x89PNG")


def test_the_handout_says_whose_score_is_whose(solve):
    record = game("6 5 hold", "2 hold", target=20)
    said = review_text.slip(review(record, solve(record.rules)), 5)
    assert "Move 5, by Blue, when Red had 11, Blue had 0." in said


@pytest.mark.parametrize("place", ["ar_EG", "fa_IR"])
def test_each_window_has_one_kind_of_digit(seat, live_in, place):
    live_in(place)
    seat.set_up(target=20)
    seat.play(*TURNS)
    seat.winner_dialog()
    seat.click("reviewButton")
    wait(seat)
    shown = [*seat.cells("verdicts")[0], *seat.cells("scoreboard")[0]]
    for action, look in (
        ("history", lambda: seat.cells("historyList")[0]),
        ("strategyMap", lambda: [seat.text("mapTarget")]),
        ("newGame", lambda: [seat.text("target")]),
    ):
        seat.press("Escape")
        seat.menu(action)
        shown += look()
    digits = {character for character in "".join(shown) if character.isdigit()}
    assert digits <= set("0123456789")
    assert len(digits) > 4


def test_a_dotted_name_survives_choosing_the_type_afterwards(reviewed, tmp_path):
    reviewed.click("saveButton")
    reviewed.dialog.setDirectory(str(tmp_path))
    reviewed.find("fileNameEdit").selectAll()
    QTest.keyClicks(reviewed.find("fileNameEdit"), "Red vs. Blue")
    QTest.keyClick(reviewed.find("fileTypeCombo"), Qt.Key.Key_Down)
    reviewed.dialog.accept()
    assert (tmp_path / "Red vs. Blue.png").exists()
