"""The Players page: the standings, and each player's own page."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox

from pig_qt.game import Variant
from pig_qt.storage import challenges, history
from pig_qt.storage.history import Entry
from pig_qt.ui import colours
from tests.support.games import game
from tests.support.pictures import near, pixels
from tests.support.players import open_player, standings


@pytest.fixture
def family(seat, database):
    bad_six = Variant(bust=[6])
    for record in (
        game("2 hold", "1", "6 6 hold", names=("Ann", "Bo"), target=10),
        game("1", "6 5 hold", names=("Ann", "Rex"), kinds=("human", "sharp"), target=10),
        game("5 5 5 hold", names=("Ann", "Cy"), target=15, variant=bad_six),
        game("6 6 hold", names=("Bo", "Cy"), target=10),
        game("6 6 hold", names=("Di", "Cy"), target=10),
        game("6 6 hold", names=("Cy", "Bo"), target=10, marks=["practice"]),
    ):
        history.save(database, Entry(record))
    seat.give("Al")
    return seat


def test_the_standings_count_every_kind_of_game_and_list_the_whole_family(family):
    assert standings(family) == [
        ("Ann", 3, 2),
        ("Di", 1, 1),
        ("Bo", 2, 1),
        ("Cy", 3, 0),
        ("Al", 0, 0),
    ]
    model = family.find("playerList").model()
    assert [row.place for row in model.rows] == [1, 2, 2, None, None]
    spoken = model.index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
    assert spoken.startswith("Ann (")
    assert spoken.endswith("2 wins in 3 games. Place 1.")


def test_only_the_leader_wears_a_crown(family):
    family.menu("statistics")
    family.find("addPersonButton").setFocus()
    cards = family.find("playerList")
    gold = near(pixels(cards.viewport()), colours.CROWN, 2)
    crowned = []
    for row in range(5):
        box = cards.visualRect(cards.model().index(row, 0))
        above_picture = gold[box.top() : box.top() + box.height() // 7, box.left() : box.right()]
        crowned.append(above_picture.any())
    assert crowned == [True, False, False, False, False]


def test_records_under_different_dice_stay_apart(family):
    open_player(family, "Ann")
    assert family.text("playerBanner") == "2 wins in 3 games"
    assert family.find("playerBanner").accessibleDescription().startswith("No rank yet, No troph")
    assert family.find("category").currentText().endswith("1 win in 2 games")
    assert family.text("personalRecords") == (
        "Best turn: 12, Points per turn: 4.7, Wins in a row now: 0, Most wins in a row: 1"
    )
    assert family.cells("headToHead") == [["Bo", "1", "1", "0"], ["Dash (Sharp)", "1", "0", "1"]]
    family.find("category").setCurrentIndex(1)
    assert family.text("personalRecords").startswith("Best turn: 15,")
    assert family.cells("headToHead") == [["Cy", "1", "1", "0"]]


def test_the_keyboard_opens_a_player_and_returns_to_their_card(family):
    family.menu("statistics")
    family.press("Right")
    family.press("Return")
    assert family.text("pageTitle") == "Di"
    reached = []
    for _ in range(8):
        reached.append(family.front.focusWidget().objectName())
        family.press("Tab")
    assert reached[:4] == ["playerBanner", "category", "personalRecords", "headToHead"]
    assert {"editPersonButton", "mergeButton", "deletePersonButton"} <= set(reached)
    family.press("Escape")
    assert family.front.focusWidget().currentIndex().data() == "Di"


def test_the_first_player_can_be_added_and_deleted_again(seat):
    seat.menu("statistics")
    assert seat.find("noPlayers").isVisible()
    seat.click("addPersonButton")
    seat.find("newName").setText("Mia")
    seat.press("Return")
    assert not seat.find("noPlayers").isVisible()
    seat.press("Return")
    assert (seat.text("pageTitle"), seat.find("mergeButton").isEnabled()) == ("Mia", False)
    seat.click("deletePersonButton")
    seat.answer("Delete")
    assert seat.find("noPlayers").isVisible()


@pytest.mark.parametrize(("count", "scrolls"), [(2, False), (5, False), (40, True)])
def test_the_cards_fit_a_small_window_unless_there_are_many(seat, count, scrolls):
    for number in range(count):
        seat.give(f"Player {number}")
    seat.window.resize(640, 480)
    seat.menu("statistics")
    cards = seat.find("playerList")
    last = cards.visualRect(cards.model().index(count - 1, 0))
    assert cards.viewport().rect().contains(last) != scrolls
    assert cards.verticalScrollBar().isVisible() == scrolls


def test_the_card_with_the_focus_has_a_gold_edge(family):
    family.menu("statistics")
    cards = family.find("playerList")

    def edged():
        gold = near(pixels(cards.viewport()), colours.CROWN, 2)
        boxes = (cards.visualRect(cards.model().index(row, 0)) for row in range(5))
        return [
            row
            for row, box in enumerate(boxes)
            if gold[box.center().y(), box.left() : box.left() + box.width() // 12].any()
        ]

    assert edged() == [0]
    family.press("Right")
    assert edged() == [1]


def test_a_players_page_counts_their_crowns_and_stars(family, database):
    for name, challenge, award in (
        ("Ann", "one", challenges.Award(crown=True, stars=3)),
        ("Ann", "two", challenges.Award(stars=2)),
        ("Bo", "two", challenges.Award(crown=True)),
    ):
        challenges.keep(database, family.person(name).id, challenge, award)
    open_player(family, "Ann")
    assert family.text("playerBanner").endswith("Challenges: 1 crown, 5 stars.")


def test_a_player_who_has_only_played_challenges_is_not_said_to_have_no_games(family, database):
    challenges.keep(database, family.person("Al").id, "one", challenges.Award(stars=2))
    open_player(family, "Al")
    assert family.text("playerBanner").startswith("Has played only challenges.")
    assert family.page.findChild(QComboBox) is None
    assert "Has played only challenges." in family.find("playerList").model().spoken(4, 0)


def test_the_banner_shows_no_crown_before_any_challenge(family):
    open_player(family, "Ann")
    family.find("category").setFocus()
    gold = near(pixels(family.find("playerBanner")), colours.CROWN, 2)
    assert not gold[:, gold.shape[1] // 2 :].any()


def test_a_rename_changes_the_title_of_the_window(family):
    open_player(family, "Ann")
    family.give("Ann", name="Annie")
    assert family.window.windowTitle() == "Annie"


def test_the_smallest_window_has_room_for_three_opponents(family):
    family.window.resize(640, 480)
    open_player(family, "Ann")
    opponents = family.find("headToHead")
    assert opponents.height() >= opponents.height_for(3)
