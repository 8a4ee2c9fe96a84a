import pytest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea, QTextBrowser, QWidget

from pig_qt.game import HOLD, Kind, Mark, Player, Record
from pig_qt.models.odds_provider import SolverPool
from pig_qt.records.history_rows import HistoryModel
from pig_qt.solo import challenge_totals
from pig_qt.solo.challenges.catalogue import BY_KEY, CHALLENGES, open_challenges
from pig_qt.solo.challenges.pictures import BAD
from pig_qt.solo.challenges.scoring import NoStars, outcome_of
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage import challenges as stored
from pig_qt.storage.challenges import Award
from pig_qt.ui import colours
from tests.support.pictures import near, patches, pixels
from tests.support.seat import wait_until

WIN = "6 6 6 6 6 hold"
NO_STARS = "No stars this time, because you saw advice or used Undo."
FREE_36 = "6 6 6 6 6 6 hold"


def attempt(words, key="sprint", **fields):
    players = (Player("Ann"), Player("Beginner", Kind.BEGINNER, 1))
    moves = tuple(HOLD if word == "hold" else (int(word),) for word in words.split())
    return Record(BY_KEY[key].rules, players, moves, challenge=key, **fields)


def awards(seat, name="Ann"):
    return stored.awards_of(seat.session.database, seat.person(name).id)


def earn(seat, name, key, award):
    seat.give(name)
    stored.keep(seat.session.database, seat.person(name).id, key, award)


def begin(seat):
    seat.give("Ann")
    seat.menu("challenges")
    seat.click("playChallenge")


def win(seat):
    seat.play(WIN)
    seat.winner_dialog()
    wait_until(lambda: "Counting" not in seat.text("challengeVerdict"))


@pytest.mark.parametrize(
    ("game", "award", "no_stars"),
    [
        (attempt(WIN), (True, 3), None),
        (attempt(f"6 6 6 6 1 {WIN}"), (False, 3), None),
        (attempt(f"4 4 3 3 3 hold 6 6 {WIN}", "two-bad-faces"), (False, 2), None),
        (attempt(f"5 5 5 5 hold {WIN}"), (False, 1), None),
        (attempt(f"6 6 6 6 5 hold {WIN}"), (False, 0), None),
        (attempt(f"6 1 {WIN}"), (False, 0), NoStars.TOO_SHORT),
        # Two turns have only two choices, because the free rolls are not choices.
        (
            attempt(f"6 6 6 1 {FREE_36} 6 6 6 1 {FREE_36}", "free-ride"),
            (False, 0),
            NoStars.TOO_SHORT,
        ),
        (attempt(WIN, helped={0}), (True, 0), NoStars.HELPED),
        (attempt(WIN, marks={Mark.PRACTICE}), (False, 0), NoStars.NOT_COUNTED),
    ],
)
def test_a_win_earns_the_crown_and_the_choices_earn_the_stars(solve, game, award, no_stars):
    assert outcome_of(game, solve(game.rules)) == (award, no_stars)


@pytest.mark.parametrize(
    ("award", "opened"), [(Award(), 1), (Award(stars=1), 1), (Award(stars=2), 2), (Award(True), 2)]
)
def test_a_crown_or_two_stars_opens_the_next_challenge(award, opened):
    assert open_challenges({"sprint": award}) == CHALLENGES[:opened]


def test_a_won_challenge_is_explained_and_leads_to_the_next_but_counts_nowhere_else(seat):
    begin(seat)
    win(seat)
    assert seat.text("challengeVerdict") == "Three stars for excellent choices!"
    assert seat.text("challengeExplanation").endswith("until your turn total reaches 30.")
    assert "goes first" not in seat.dialog.findChild(QWidget, "whatNext").text()
    assert awards(seat) == {"sprint": (True, 3)}
    assert trophies_of(seat.session.database, seat.person("Ann").id) == {}
    with seat.session.database.reading() as db:
        assert db.execute("SELECT category FROM seats").fetchall() == [(None,), (None,)]
    seat.click("nextChallengeButton")
    assert seat.text("challengeTitle") == "2. Two Bad Faces"
    seat.press("Return")
    assert (seat.page, seat.game.record.challenge) == (None, "two-bad-faces")


def test_stars_that_are_counted_late_still_open_the_next_challenge(seat, monkeypatch):
    seat.give("Ann")
    with monkeypatch.context() as slow:
        slow.setattr(SolverPool, "has_room", lambda *_: False)
        seat.start(attempt("6 6 6 6 1 6 6 6 6 6"))
        seat.game.hold()
        seat.winner_dialog()
        assert seat.text("challengeVerdict") == "Counting your stars…"
        assert seat.text("nextChallengeButton") == "C&hallenges"
    wait_until(lambda: seat.text("nextChallengeButton") == "&Next Challenge")
    assert awards(seat) == {"sprint": (False, 3)}


def test_a_rematch_is_the_same_challenge_and_a_worse_attempt_takes_nothing_away(seat):
    begin(seat)
    win(seat)
    seat.click("rematchButton")
    assert (seat.game.record.challenge, seat.game.record.mover.name) == ("sprint", "Ann")
    seat.play("6")
    seat.menu("undo")
    win(seat)
    assert seat.text("challengeVerdict") == NO_STARS
    assert awards(seat) == {"sprint": (True, 3)}


def test_a_challenge_is_no_part_of_the_match_before_it(seat):
    seat.set_up(("Ann", ""), ("human", "beginner"), target=30, match=2)
    seat.play(WIN)
    seat.winner_dialog().close()
    begin(seat)
    win(seat)
    assert seat.text("rematchButton").replace("&", "") == "Rematch"
    assert "match" not in seat.dialog.windowTitle()


@pytest.mark.parametrize("moves", ["", "6 6"])
def test_an_unfinished_challenge_comes_back_after_a_quit(launch, moves):
    seat = launch(begin=False)
    begin(seat)
    seat.play(moves)
    seat.close()
    seat = launch()
    seat.play(WIN.removeprefix(moves))
    wait_until(lambda: awards(seat) == {"sprint": (True, 3)})


def test_the_window_and_the_history_name_a_challenge_and_note_no_head_start(seat):
    earn(seat, "Ann", "two-bad-faces", Award(True, 0))
    seat.menu("challenges")
    seat.click("playChallenge")
    seat.play("6")
    assert seat.window.windowTitle() == "Challenge 3: A Big Lead"
    history = HistoryModel(seat.session.database)
    history.reload()
    assert [history.cell(0, column) for column in (3, 4)] == ["Challenge 3: A Big Lead", ""]


@pytest.mark.parametrize(
    ("moves", "button"), [(WIN, "nextChallengeButton"), ("6 1 6 6 6 6 6", "rematchButton")]
)
def test_enter_goes_on_after_a_pass_and_tries_again_otherwise(seat, moves, button):
    seat.give("Ann")
    seat.start(attempt(moves.removesuffix(" hold")))
    seat.game.hold()
    dialog = seat.winner_dialog()
    assert dialog.focusWidget().objectName() == button
    assert seat.find("nextChallengeButton").icon().isNull() == (button == "rematchButton")


def test_a_new_player_is_added_on_the_page_and_starts_their_own_path(seat):
    earn(seat, "Ann", "sprint", Award(True, 1))
    seat.menu("challenges")
    seat.click("changePlayer")
    seat.click("addChallenger")
    seat.dialog.findChild(QLineEdit).setText("Bo")
    seat.answer("Save")
    assert (seat.text("changePlayer"), seat.text("challengeTitle")) == ("Bo", "1. The Sprint")
    seat.click("changePlayer")
    assert {seat.text(f"challenger{number}") for number in (1, 2)} == {"Ann", "Bo"}


def test_a_nameless_player_is_asked_for_a_name_and_keeps_their_crowns(seat):
    seat.menu("challenges")
    assert QApplication.focusWidget() is seat.find("challengerName")
    seat.press("Return")
    assert seat.game.record.mover.name == "Red"
    win(seat)
    seat.dialog.close()
    seat.menu("challenges")
    seat.find("challengerName").setText("Marta")
    seat.press("Return")
    assert (seat.game.record.mover.name, seat.person("Red")) == ("Marta", None)
    assert awards(seat, "Marta") == {"sprint": (True, 3)}
    seat.menu("challenges")
    assert seat.page.findChild(QLineEdit).isHidden()


def test_a_new_player_does_not_look_like_the_default_player_who_has_played(seat):
    seat.menu("challenges")
    seat.click("playChallenge")
    seat.menu("newGame")
    seat.find("playerName1").setText("Marta")
    red, marta = seat.game.record.mover, seat.dialog.seating.players[0]
    assert marta.portrait != red.portrait
    assert marta.colour != red.colour


def test_the_players_to_choose_from_stand_on_the_green_table(seat):
    seat.give("Ann")
    seat.give("Bo")
    seat.menu("challenges")
    picture = seat.page.grab().toImage()
    ground = picture.pixelColor(20, picture.height() // 2)
    assert ground.green() > 2 * ground.red()


def test_play_returns_to_the_challenge_that_is_under_way(seat):
    begin(seat)
    seat.play("6 5")
    seat.menu("challenges")
    seat.click("playChallenge")
    assert (seat.page, seat.dialog, seat.game.record.at_risk) == (None, None, 11)


def test_play_again_on_the_home_screen_repeats_the_challenge(seat):
    begin(seat)
    win(seat)
    seat.dialog.close()
    seat.menu("home")
    assert "has 3 of 72 stars" in seat.find("challengesButton").accessibleDescription()
    seat.click("againButton")
    assert (seat.game.record.challenge, seat.game.record.moves) == ("sprint", ())


def test_a_family_is_asked_who_is_playing_and_each_has_their_own_path(seat):
    earn(seat, "Ann", "sprint", Award(True, 1))
    seat.give("Bo", played=5)
    seat.menu("challenges")
    seat.click("challenger2")
    assert seat.text("challengeTitle") == "2. Two Bad Faces"
    seat.click("changePlayer")
    seat.click("challenger1")
    seat.click("challenge1")
    assert (seat.game.record.mover.name, seat.game.record.challenge) == ("Bo", "sprint")


def test_the_arrow_keys_walk_the_path_and_a_locked_challenge_does_not_start(seat):
    seat.give("Ann")
    seat.menu("challenges")
    for key in ("Right", "Down", "Return"):
        seat.press(key)
    stone = QApplication.focusWidget()
    assert stone.accessibleName() == seat.text("challengeTitle") == "11. Rich Doubles"
    assert stone.accessibleDescription().startswith("To open this challenge")
    assert (seat.game.record, seat.find("playChallenge").isEnabled()) == (None, False)


def test_the_path_shows_crowns_stars_and_bad_faces_as_pictures(seat):
    earn(seat, "Ann", "sprint", Award(True, 0))
    earn(seat, "Ann", "two-bad-faces", Award(False, 2))
    seat.menu("challenges")

    def shapes(picture, colour):
        return sum(len(patch) > 30 for patch in patches(near(picture, colour)))

    for name, crowns, stars in (("challenge1", 1, 0), ("challenge2", 0, 2)):
        picture = pixels(seat.find(name))
        top, bottom = picture[: len(picture) // 4], picture[len(picture) * 3 // 4 :]
        assert (shapes(top, colours.CROWN), shapes(bottom, colours.CROWN)) == (crowns, stars)
    seat.click("challenge2")
    assert shapes(pixels(seat.find("playChallenge").parentWidget()), BAD) == 2


def test_a_merge_keeps_the_best_of_both_players_and_a_delete_removes_it(seat):
    earn(seat, "Ann", "sprint", Award(True, 1))
    earn(seat, "Annie", "sprint", Award(False, 3))
    earn(seat, "Annie", "two-bad-faces", Award(True, 0))
    ann, people, database = seat.person("Ann"), seat.session.people, seat.session.database
    people.merge(seat.person("Annie"), ann)
    assert challenge_totals(database, ann.id) == (2, 3)
    people.delete(ann)
    with database.reading() as db:
        assert db.execute("SELECT * FROM challenges").fetchall() == []


@pytest.mark.parametrize("help_setting", ["hints", "coach", "none"])
def test_help_that_was_left_on_stays_away_and_costs_no_stars(seat, help_setting):
    seat.give("Ann", help=help_setting)
    if help_setting == "none":
        seat.menu("winChances")
    begin(seat)
    wait_until(lambda: seat.table.provider.odds or not seat.table.adviser.needs_odds)
    seat.play("6 6")
    assert not seat.game.record.helped
    assert not seat.action("winChances").isEnabled()
    assert (seat.cells("scoreboard")[0][3], seat.find("hintReason").isVisible()) == ("", False)
    seat.play("6 6 6 hold")
    wait_until(lambda: awards(seat) == {"sprint": (True, 3)})


@pytest.mark.parametrize("action", ["hint", "strategyMap", "review", "undo"])
def test_the_table_says_at_once_when_the_stars_are_lost(seat, spoken, action):
    begin(seat)
    seat.play("6 6")
    assert seat.text("status") == ""
    seat.menu(action)
    wait_until(lambda: seat.game.record.helped)
    seat.press("Escape")
    assert (seat.text("status"), seat.find("status").isVisible()) == (NO_STARS, True)
    seat.play("6")
    assert spoken.count(NO_STARS) == 1


def test_the_page_and_the_help_say_beforehand_how_stars_are_earned(seat):
    seat.menu("challenges")
    assert "without advice or Undo" in seat.text("howToEarn")
    seat.press("F1")
    text = seat.dialog.findChild(QTextBrowser).toPlainText()
    assert "You earn no stars if you use Undo, a hint, the strategy map or the review" in text
    assert "earns a trophy. Challenges do not count" in text


def test_the_table_and_the_menu_both_lead_on_from_a_won_challenge(seat):
    begin(seat)
    win(seat)
    seat.dialog.close()
    assert seat.find("tableChallenges").isVisible()
    seat.click("tableChallenges")
    assert seat.text("challengeTitle") == "2. Two Bad Faces"
    seat.press("Escape")
    seat.menu("challenges")
    assert seat.text("challengeTitle") == "2. Two Bad Faces"
    seat.set_up(target=30)
    seat.play(WIN)
    seat.winner_dialog().close()
    assert not seat.find("tableChallenges").isVisible()


def test_the_question_about_leaving_a_game_names_the_challenge(seat):
    seat.set_up(("Ann", ""), ("human", "beginner"))
    seat.play("6")
    begin(seat)
    seat.answer("Start Challenge")
    assert seat.game.record.challenge == "sprint"


@pytest.mark.parametrize("stars", [0, 2])
def test_the_home_card_has_a_gold_star_only_once_a_star_is_earned(seat, stars):
    earn(seat, "Ann", "sprint", Award(True, stars))
    begin(seat)
    seat.menu("home")
    picture = pixels(seat.find("challengesButton"))
    height, width, _ = picture.shape
    under_pip = picture[height // 3 : height * 2 // 3, width // 8 : -width // 8]
    gold = sum(len(patch) > 60 for patch in patches(near(under_pip, colours.CROWN)))
    assert gold == bool(stars)


def test_eight_players_fit_on_a_laptop_with_a_large_font(system_font, seat):
    system_font(15)
    for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Maximiliane-Charlotte"):
        seat.give(name)
    seat.window.resize(910, 620)
    seat.menu("challenges")
    choice = seat.page.findChild(QScrollArea)
    assert seat.find("addChallenger").isVisible()
    assert (choice.horizontalScrollBar().maximum(), choice.verticalScrollBar().maximum()) == (0, 0)
