"""Help for one person, a young player, Undo, and the head start that makes a game even."""

from statistics import NormalDist

import pytest
from PySide6.QtWidgets import QLabel

from pig_qt.game import HOLD, Kind, Rules, State
from pig_qt.models.pace import Pace
from pig_qt.solo.ranks import stored as ladder
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage import history, statistics
from pig_qt.storage.history import Entry, Source
from pig_qt.strategy import fair_start
from tests.support.classroom import begin, throw
from tests.support.disk import IN_TURNS, stored, totals
from tests.support.games import game
from tests.support.pictures import pixels
from tests.support.seat import wait_until


def words_in_view(seat):
    return " ".join(label.text() for label in seat.window.findChildren(QLabel) if label.isVisible())


def test_hints_show_only_on_their_persons_turn_and_only_that_seat_is_noted(seat, database):
    seat.menu("newGame")
    seat.find("playerName2").setText("Bo")
    seat.click("editPlayer2")
    seat.choose("personHelp", "hints")
    seat.press("Return")
    seat.set_up(("Ann", "Bo", ""), kinds=("human", "human", "beginner"), target=50)
    seat.wait_for_odds()
    seat.play("5")
    assert (seat.text("hintReason"), seat.game.record.helped) == ("", set())
    height = seat.find("stage").height()
    seat.play("hold", "2")
    assert "Roll until" in seat.text("hintReason")
    assert seat.find("stage").height() == height
    seat.script.extend([1, 1])
    seat.click("rollButton")
    wait_until(lambda: seat.let_guard_pass() or seat.find("rollButton").isEnabled())
    seat.play("6 " * 8 + "hold")
    ann, bo = (seat.person(name).id for name in ("Ann", "Bo"))
    assert (stored(database)[0].helped, totals(database)["Bo"].games) == ({1}, 1)
    assert set(trophies_of(database, ann)) == {Kind.BEGINNER}
    assert [len(ladder.ranked_games(database, each)) for each in (ann, bo)] == [1, 0]


def test_the_coach_lectures_nobody_else(seat):
    seat.give("Ann", help="coach")
    seat.set_up(("Ann", "Bo"))
    seat.wait_for_odds()
    seat.play("1", "2 hold")
    assert seat.text("coachNote") == ""
    seat.play("2 hold")
    assert seat.text("coachNote") == ""
    seat.play("1")
    assert "Ann" in seat.text("coachNote")
    assert seat.game.record.helped == {0}


@pytest.mark.parametrize("help_", ["hints", "coach"])
def test_a_young_player_gets_very_few_words_and_no_percentages(seat, help_):
    seat.give("Mia", help=help_, young=True)
    seat.menu("winChances")
    seat.set_up(("Mia", "Bo"))
    seat.wait_for_odds()
    seat.play("6 6 6 6 6 6")
    said = seat.text("hintHold" if help_ == "hints" else "coachNote")
    assert said == ("Hold!" if help_ == "hints" else "Next time, hold sooner!")
    assert "%" not in words_in_view(seat) + str(seat.cells("scoreboard"))


def test_a_child_who_keeps_clicking_roll_plays_only_their_own_turn(seat):
    seat.give("Mia", young=True)
    seat.set_up(("Mia", "Bo", "Cy"))
    seat.play("5 1")
    for _ in range(3):
        for name in ("rollButton", "dice", "holdButton"):
            seat.click(name)
        for key in ("R", "Space", "Return"):
            seat.press(key)
    assert (len(seat.game.record.moves), seat.find("handOver").player.name) == (2, "Bo")
    assert pixels(seat.find("handOver")).std() > 30
    seat.click("handOver")
    seat.play("1", "1")
    assert seat.text("prompt") == "Your turn, Mia! Click your picture or press N."
    seat.press("N")
    seat.script.append(4)
    seat.press("Space")
    assert seat.game.state.turn_total == 4


def test_a_child_who_plays_the_computer_alone_hands_nothing_over(seat):
    seat.give("Mia", young=True)
    seat.start(game("1", "1", names=("Mia", "Steady"), kinds=("human", "steady")))
    assert (seat.find("handOver").isVisible(), seat.find("rollButton").isEnabled()) == (False, True)


def test_undo_never_throws_again_and_each_throw_is_counted_once(seat, database):
    seat.set_up()
    seat.play("5 1")
    seat.script.extend([6, 3])
    for _ in range(2):
        seat.menu("undo")
        seat.click("rollButton")
        seat.let_guard_pass()
        assert seat.game.record.moves == ((5,), (1,))
    seat.menu("undo")
    for button in ("holdButton", "rollButton"):
        seat.click(button)
        seat.let_guard_pass()
    assert seat.game.record.moves == ((5,), HOLD, (6,))
    assert statistics.face_counts(database)[Source.PEOPLE] == [1, 0, 0, 0, 1, 1]


def test_a_class_cannot_undo_a_1_away_even_after_a_restart(launch):
    seat = launch(begin=False)
    begin(seat, ["Ann", "Bo"])
    throw(seat, 5, 1)
    seat.close()
    seat = launch()
    seat.menu("undo")
    throw(seat, 6)
    assert seat.game.record.moves == ((5,), (1,))


def test_no_typed_face_is_lost(launch):
    seat = launch(begin=False, pace=Pace.FAST)
    seat.set_up(kinds=("human", "human", "steady"), real=True)
    for key in "14":
        seat.press(key)
    seat.let_guard_pass()
    for key in "H66663":
        seat.press(key)
    assert seat.text("prompt") == "Entered for the next roll: 3"
    wait_until(lambda: seat.game.state.turn_total == 3)
    assert (seat.game.state.scores, seat.game.state.current) == ((0, 4, 24), 0)


def test_the_first_of_two_dice_shows_as_soon_as_it_is_typed(seat):
    seat.set_up(real=True, variant="two-dice")
    before = pixels(seat.find("dice"))
    seat.press("4")
    changed = (pixels(seat.find("dice")) != before).any(axis=(0, 2))
    left, right = changed[: len(changed) // 2], changed[len(changed) // 2 + 5 :]
    assert (seat.find("dice").faces, left.any(), right.any()) == ((4,), True, False)


def test_taking_back_a_winning_face_takes_the_crown_back(seat, database):
    seat.set_up(real=True, target=10, match=2)
    for key in "66H":
        seat.press(key)
    seat.winner_dialog().close()
    assert seat.cells("scoreboard")[0][4] == "1 of 2 wins"
    for _ in range(2):
        seat.menu("undo")
    assert (seat.cells("scoreboard")[0][4], totals(database)) == ("0 of 2 wins", {})


def test_a_young_player_is_offered_a_head_start_as_a_guess(seat):
    seat.give("Mia", young=True)
    seat.menu("newGame")
    seat.more_options()
    seat.click("evenButton")
    assert seat.text("evenWords") == "So far, nobody needs a head start."
    seat.find("playerName2").setText("Mia")
    seat.click("evenButton")
    assert seat.text("evenWords").startswith("These head starts are a guess")
    seat.press("Return")
    assert seat.game.state.scores == (0, 26)


def test_after_five_games_the_head_start_follows_their_results(seat, database):
    for _ in range(5):
        history.save(database, Entry(game("6 6 hold", names=("Ann", "Bo"), target=10)))
    seat.set_up(("Ann", "Bo"))
    seat.menu("newGame")
    seat.more_options()
    seat.click("evenButton")
    assert (seat.text("headStart2"), seat.text("evenWords")) == ("+27", "")


def test_wins_that_a_head_start_gave_count_for_less():
    level, helped = (
        fair_start.edge(Rules(), [(True, share), (False, share)] * 10, 0) for share in (0, 0.3)
    )
    assert level == 0
    assert -helped * fair_start.spread(Rules()) == pytest.approx(30, abs=10)


def test_the_mouse_is_handed_over_again_after_an_undo_and_a_smaller_game_can_follow(seat):
    seat.give("Mia", young=True)
    seat.set_up(("Ann", "Bo", "Mia"))
    seat.play("1", "5 hold")
    seat.click("handOver")
    seat.menu("undo")
    seat.play("hold")
    assert seat.find("handOver").isVisible()
    seat.click("handOver")
    seat.play("1")
    seat.set_up(("Ann", "Bo"))
    assert seat.find("rollButton").isEnabled()


def test_opening_the_game_from_history_does_not_throw_again_either(seat):
    seat.set_up()
    seat.play("3 1")
    seat.menu("undo")
    seat.menu("history")
    seat.click("openButton")
    seat.play("6")
    assert seat.game.record.moves == ((3,), (1,))


def test_a_loss_with_help_ends_a_streak(database):
    for record in (game("6 6 hold", target=10), game("1", "6 6 hold", target=10).with_help([0])):
        history.save(database, Entry(record))
    assert statistics.streaks(database, IN_TURNS, totals(database)["Red"].key) == (0, 1)


@pytest.mark.parametrize("variant", ["pig", "two-dice", "big-pig"])
def test_a_head_start_is_worth_about_what_the_solver_says(solve, variant):
    odds = solve(rules := Rules(variant=variant))
    first, second = (odds.win_chances(State(rules, s))[n] for n, s in enumerate([(25, 0), (0, 25)]))
    assert NormalDist().cdf(25 / fair_start.spread(rules)) == pytest.approx(
        (first + second) / 2, abs=0.015
    )
