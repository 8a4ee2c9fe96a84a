import re
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.analysis.report import report
from pig_qt.coach.wording import review as review_text
from pig_qt.coach.wording.luck import luck_text
from pig_qt.game import Mark
from pig_qt.storage import history, listing
from pig_qt.strategy import review
from pig_qt.ui import colours
from pig_qt.ui.theme import speaking
from tests.support.games import NAMES, finished, game
from tests.support.pictures import near, pixels
from tests.support.seat import settle, wait_until

KINDS = ("human", "human", "sharp")
TURNS = ("2 hold", "6 6 5 1", "6 6 6 hold")


def wait(seat):
    wait_until(lambda: seat.page.review and "Working out" not in seat.text("reviewStatus"))
    wait_until(lambda: seat.page.review.exact or seat.text("reviewStatus"))


@pytest.fixture
def reviewed(seat):
    seat.set_up(target=20)
    seat.play(*TURNS)
    seat.winner_dialog()
    seat.click("reviewButton")
    wait(seat)
    return seat


def test_the_sentence_and_the_figures_are_this_games(reviewed, solve):
    assert reviewed.text("headline") == "You won, Red!"
    red = review(reviewed.game.record, solve(reviewed.game.state.rules)).players[0]
    assert reviewed.cells("verdicts")[0] == [
        "Red",
        "20",
        f"+{100 * red.luck:.1f}",
        f"{100 * red.lost:.1f}",
    ]


def open_review(seat, record):
    seat.game.start(record, copy=True)
    seat.menu("review")
    wait(seat)


def test_it_opens_on_the_costliest_choice_as_it_was_faced_and_tries_again_there(reviewed):
    assert (reviewed.text("heading"), reviewed.text("turnTotal")) == ("Red’s turn", "2")
    assert reviewed.text("tip").endswith("You held too early in 1 turn.")
    assert reviewed.text("comment").splitlines() == [
        "Red held with a turn total of 2. That was a big mistake. "
        "Rolling is better: it gives a 63.7% chance to win, and holding gives 40.6%.",
        "Roll until your turn total reaches 20, then hold to win.",
    ]
    assert reviewed.cells("moveList")[2] == ["2.  ???  Red held and scored 2 points."]
    assert reviewed.text("theMoment") == (
        "You had 0 and Blue had 0. You held with a turn total of 2. "
        "That choice lowered your chance to win from 64% to 41%."
    )
    reviewed.click("tryAgainButton")
    assert reviewed.game.record.moves == ((2,),)


def test_it_speaks_to_the_person_and_to_another_when_they_are_chosen(seat):
    record = finished(4, ("beginner", "sharp", "sharp"), names=NAMES[:3], kinds=KINDS, target=60)
    open_review(seat, record)
    for number, name in ((1, "Blue"), (0, "Red")):
        seat.choose("reviewPlayer", str(number))
        assert seat.text("headline").rstrip(".!").endswith(name)
        assert seat.text("luckWords").startswith(luck_text(luck_of(seat.page.review, number)))


@pytest.mark.parametrize(
    "record",
    [
        game("6 6 6 6 6 6 6 hold", "2 1", target=20, finish_round=True),
        game(*("6 6 6 6 hold", "2 1"), *("6 6 6 6 hold", "1") * 2, "6 6 6 6 4 hold"),
    ],
)
def test_nobody_is_praised_for_one_forced_or_obvious_choice(seat, record):
    open_review(seat, record)
    seat.choose("reviewPlayer", "1")
    assert seat.text("headline") == "Red won. Here is how you played, Blue."
    assert seat.text("playedLike").endswith("too few difficult choices to show your level.")
    assert not seat.page.findChild(QLabel, "theMoment").isVisible()


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_first_page_shows_all_its_words_in_the_smallest_window(launch, language):
    with speaking(language):
        open_review(seat := launch(begin=False), finished(4, ("beginner", "sharp")))
        seat.choose("reviewPlayer", "0")
        seat.window.resize(600, 420)
        settle()
        shown = [each for each in seat.page.findChildren(QLabel) if each.isVisible()]
        assert seat.window.height() == 420
        for label in map(seat.find, ("luckWords", "playedLike", "tip", "theMoment")):
            assert label.height() >= label.heightForWidth(label.width()) > 0
        again = seat.find("tryAgainButton")
        assert again.visibleRegion().boundingRect() == again.rect()
        words = " ".join(each.text() for each in shown)
        assert len(words.split()) < 120
        seat.close()


def test_each_bar_is_filled_as_far_as_the_players_luck_and_choices(seat, solve):
    open_review(seat, record := finished(4, ("beginner", "sharp")))
    odds = solve(record.rules)
    for player in (0, 1):
        seat.choose("reviewPlayer", str(player))
        skill = report(review(record, odds), player, odds).skill
        luck = luck_of(seat.page.review, player).share
        for name, share in (("luckBar", luck), ("choicesBar", skill)):
            bar = seat.find(name)
            filled = near(pixels(bar), colours.player_colour(player, bar.palette()), 2)
            assert filled.nonzero()[1].max() / bar.width() == pytest.approx(share, abs=0.08)


def test_a_young_player_sees_and_hears_no_percentages_even_from_history(seat, database):
    seat.give("Mia", young=True)
    record = finished(4, ("beginner", "sharp"))
    players = (seat.person("Mia").seated(record.players[0]), record.players[1])
    history.save(database, history.Entry(replace(record, players=players)))
    seat.menu("history")
    seat.click("reviewButton")
    wait(seat)
    tabs, moves = seat.find("reviewPages"), seat.find("moveList").model()
    for player, young in (("0", True), ("1", False)):
        seat.choose("reviewPlayer", player)
        said = [each.text() for each in seat.page.findChildren(QLabel)]
        for row in range(moves.rowCount()):
            said.append(moves.index(row, 0).data(Qt.ItemDataRole.AccessibleTextRole))
        assert ("%" not in "".join(said)) is young
        assert (seat.find("winChart").axes()[1].label(0.5) == "") is young
        assert tabs.isTabVisible(2) is not young
        assert ("percentage" in seat.text("luckWords")) is not young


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
    assert said.startswith("Red held and scored 2 points. That was a big mistake.")
    assert "Win chances: Red 41%, Blue 59%." in said


def test_try_again_starts_a_practice_game_before_the_mistake(reviewed, database):
    played = reviewed.game.record
    reviewed.click("nextSlipButton")
    reviewed.click("tryAgainButton")
    assert (reviewed.page, reviewed.game.record) == (None, played.first(1).marked(Mark.PRACTICE))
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
    for colour in range(2):
        line = near(pixels(picture), colours.player_colour(colour, reviewed.window.palette()))
        assert line.any(axis=0).mean() > 0.5


def test_it_opens_from_history_for_any_set_up_and_marks_an_estimate(seat, database):
    record = finished(names=NAMES, variant="two-dice", finish_round=True, target=40)
    history.save(database, history.Entry(record))
    seat.menu("history")
    seat.click("reviewButton")
    wait(seat)
    assert "estimate" in seat.text("reviewStatus")
    assert all(row[2].startswith("≈") for row in seat.cells("verdicts"))
    seat.press("End")
    seat.click("tryAgainButton")
    assert (seat.page, seat.game.record.moves) == (None, record.moves[:-1])


def test_the_chart_ends_with_the_winner_at_the_top_and_the_loser_at_the_bottom(reviewed):
    chart = reviewed.find("winChart")
    picture, area = pixels(chart), chart.plot().area.toRect()
    end = picture[area.top() : area.bottom(), area.right() - 14 : area.right()]
    red, blue = (
        near(end, colours.player_colour(colour, chart.palette())).nonzero()[0].mean() / len(end)
        for colour in (0, 1)
    )
    assert red < 0.2 < 0.8 < blue


@pytest.mark.parametrize(
    ("typed", "saved"), [("Red vs. Blue", "Red vs. Blue.png"), ("a.pdf", "a.png")]
)
def test_the_chosen_type_decides_what_is_saved(reviewed, tmp_path, typed, saved):
    reviewed.click("saveButton")
    reviewed.dialog.selectNameFilter(reviewed.dialog.nameFilters()[1])
    reviewed.pick_file(tmp_path / typed)
    assert (tmp_path / saved).read_bytes().startswith(b"\x89PNG")


def test_choosing_pdf_for_a_pictures_name_writes_a_pdf(reviewed, tmp_path):
    reviewed.click("saveButton")
    kinds = reviewed.find("fileTypeCombo")
    kinds.setCurrentIndex(1)
    QTest.keyClick(kinds, Qt.Key.Key_Up)
    reviewed.pick_file(tmp_path / "a.png")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    assert not (tmp_path / "a.png").exists()


def test_the_handout_says_whose_score_is_whose(solve):
    record = game("6 5 hold", "2 hold", target=20)
    said = review_text.mistake(review(record, solve(record.rules)), 5, young=False)
    assert "Move 5, by Blue. At that point, Red had 11, Blue had 0." in said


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


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (game("6 5 hold"), "You made 1 mistake. There were too few difficult choices"),
        (game("6 6 2 2 4 hold"), "You made no clear mistakes."),
        (game("6 6 2 2 5 hold"), "You made no mistakes."),
    ],
)
def test_the_mistakes_that_are_counted_are_those_that_are_marked(seat, record, words):
    open_review(seat, record)
    assert seat.text("playedLike").startswith(words)
    assert sum("?" in move for (move,) in seat.cells("moveList")) == ("1 mistake" in words)


def test_a_low_wide_window_has_room_for_the_chart_on_both_tabs(seat):
    seat.window.resize(790, 455)
    open_review(seat, game("6 5 hold", "1"))
    tabs = seat.find("reviewPages")
    assert seat.text("tip")
    for number in (0, 1):
        tabs.setCurrentIndex(number)
        settle()
        assert tabs.currentWidget().chart.isVisible()


def test_no_face_covers_the_numbers_beside_the_chart(reviewed):
    chart = reviewed.find("winChart")
    plot = chart.plot()
    edge = round(plot.area.left() - plot.unit * 0.55)
    beside = pixels(chart)[round(plot.area.top()) : round(plot.area.bottom()), edge - 2]
    assert (beside == beside[0]).all()


def test_the_first_tab_answers_the_question_and_agrees_with_the_exact_figures(seat):
    # Blue loses no points with these 1s, but each of them throws away an almost certain win.
    turns = ("6 hold", "1", "6 hold", "1", "6 2 hold")
    open_review(seat, game(*turns, head_starts=(80, 98)))
    (*_, luck, mistakes), (*_, rivals_luck, _) = seat.cells("verdicts")
    luck, rivals_luck = (float(each.replace("−", "-")) for each in (luck, rivals_luck))
    assert (luck > 43, rivals_luck < -43) == (True, True)
    dice, cost = re.fullmatch(
        r"You were very lucky\. Blue was very unlucky\. "
        r"Everybody’s rolls together raised your chance to win by (.*) percentage points\. "
        r"Your mistakes lowered it by (.*)\.",
        seat.text("luckWords"),
    ).groups()
    assert (float(dice), cost) == (pytest.approx(luck - rivals_luck, abs=0.11), mistakes)


def test_the_key_moment_says_so_if_holding_would_have_won(seat):
    open_review(seat, game("6 6 1", "6 hold", head_starts=(90, 95)))
    seat.choose("reviewPlayer", 0)
    assert seat.text("theMoment").endswith("turn total of 12. Holding would have won the game.")
