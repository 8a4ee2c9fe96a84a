from PySide6.QtGui import QColor
from PySide6.QtWidgets import QPushButton

from pig_qt.storage import challenges
from pig_qt.storage.challenges import Award
from tests.support.classroom import begin, throw
from tests.support.games import names_in
from tests.support.pictures import near, pixels
from tests.support.players import open_player

WIN = "6 " * 9 + "hold"


def offers(seat):
    cards = seat.find("home").findChildren(QPushButton)
    return [card.text() for card in sorted(cards, key=QPushButton.x) if card.isVisible()]


def beat_beginner(launch):
    seat = launch()
    seat.set_up(("Ann", ""), ("human", "beginner"), target=50, variant="pig")
    seat.play(WIN)
    seat.close()
    return launch()


def test_a_first_launch_opens_the_setup_and_cancel_leads_home(launch):
    seat = launch()
    assert seat.dialog.objectName() == "setupDialog"
    seat.press("Escape")
    assert offers(seat) == ["Challenges", "Puzzles", "New Game…"]


def test_a_later_launch_is_at_home_where_enter_plays_again(launch):
    seat = beat_beginner(launch)
    assert (seat.dialog, offers(seat)) == (
        None,
        ["Play Again", "Challenges", "Puzzles", "New Game…"],
    )
    for _ in range(2):
        seat.press("Return")
    record = seat.game.record
    assert (record.rules.target, [p.name for p in record.players], record.moves) == (
        50,
        ["Ann", "Beginner"],
        (),
    )


def test_the_challenges_card_shows_the_character_of_the_chapter_and_opens_the_path(launch):
    seat = beat_beginner(launch)
    challenges.keep(seat.session.database, seat.person("Ann").id, "last-turn", Award(True, 2))
    seat.find("home").refresh()
    card = seat.find("challengesButton")
    helmet, cap = (near(pixels(card), QColor(each), 4).sum() for each in ("#ffc933", "#ff6b7d"))
    assert (helmet > 200, cap) == (True, 0)
    assert card.accessibleDescription() == "Ann has 2 of 72 stars"
    seat.click("challengesButton")
    assert seat.text("challengeTitle") == "7. Unlucky Seven"


def test_play_again_names_the_players_of_the_game_that_was_played_last(seat):
    seat.set_up(("Ann", "Bo"), target=10)
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    seat.set_up(("Cy", "Di"))
    seat.menu("home")
    assert seat.find("againButton").accessibleDescription() == "Ann, Bo"
    seat.click("againButton")
    assert (names_in(seat.game), seat.game.record.rules.target) == (("Ann", "Bo"), 10)


def test_a_game_that_was_closed_is_continued(launch):
    seat = launch()
    seat.set_up()
    seat.play("5 3")
    seat.menu("home")
    assert offers(seat)[0] == "Continue"
    seat.close()
    (seat := launch()).click("againButton")
    assert seat.text("turnTotal") == "8"


def test_a_person_who_was_deleted_is_not_offered(launch):
    seat = beat_beginner(launch)
    open_player(seat, "Ann")
    seat.click("deletePersonButton")
    seat.answer("Delete")
    seat.press("Escape")
    assert offers(seat) == ["Challenges", "Puzzles", "New Game…"]
    assert "Ann" not in seat.find("challengesButton").accessibleDescription()


def test_a_match_that_was_closed_between_two_games_is_continued(seat):
    seat.set_up(target=10, match=2)
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    seat.menu("home")
    assert offers(seat)[0] == "Continue"
    seat.click("againButton")
    assert seat.session.series.tally[:1] == (2,)
    assert sum(seat.session.series.tally.wins) == 1


def test_after_a_class_game_it_offers_the_class_again(seat):
    begin(seat, ("Ann", "Bo"), rounds=1)
    throw(seat, 1)
    seat.menu("home")
    assert seat.find("againButton").accessibleDescription() == "Ann, Bo"
    seat.click("againButton")
    assert seat.cells("register") == [["Ann"], ["Bo"]]


def test_the_first_card_has_the_focus_after_a_game_is_closed(seat):
    seat.set_up()
    seat.play("5")
    seat.menu("home")
    assert seat.front.focusWidget().text() == "Continue"
