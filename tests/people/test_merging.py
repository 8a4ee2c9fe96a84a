"""Two entries for one player become one, and two players of one name stay two."""

from datetime import date

import pytest
from PySide6.QtTest import QTest

from pig_qt.game.people import FAMILY
from pig_qt.storage import answers, write_game
from tests.support.games import game
from tests.support.players import open_player
from tests.support.released import released_folder


def merge(seat, gone, kept):
    seat.session.people.merge(seat.person(gone), seat.person(kept))


def last_table(seat):
    seat.menu("newGame")
    return [seat.text(f"playerName{n + 1}") for n in range(seat.find("playerCount").value())]


def family(seat):
    return sorted(each.name for each in seat.session.people.members(FAMILY))


def test_the_last_table_keeps_a_merged_player_after_a_restart(launch):
    seat = launch(begin=False)
    seat.give("Ann")
    seat.give("Annie")
    seat.set_up(("Anne", "Bo"))
    merge(seat, "Anne", "Annie")
    merge(seat, "Annie", "Ann")
    assert last_table(seat) == ["Ann", "Bo"]
    seat.close()
    assert last_table(launch(begin=False)) == ["Ann", "Bo"]


def test_the_last_table_of_1_1_follows_a_merge_and_a_rename(launch, tmp_path):
    released_folder(3, tmp_path / "data")
    seat = launch(begin=False)
    seat.give("Zoey")
    merge(seat, "Zoë", "Zoey")
    seat.give("Bo", name="Bob")
    seat.close()
    assert last_table(launch(begin=False)) == ["Zoey", "Bob"]


@pytest.mark.parametrize(
    ("gone", "kept", "today"),
    [
        ([True, True], [True, False, True], [True, False, True]),
        ([True, False, True], [True, True], [True, False, True]),
        ([True] * 5, [False] * 5, [False] * 5),
        ([True], [], [True]),
    ],
)
def test_todays_five_are_those_of_whoever_got_further(seat, database, gone, kept, today):
    position, day = answers.Position.of(game("5")), date(2027, 1, 2)
    for name, results in (("Anne", gone), ("Ann", kept)):
        seat.give(name)
        for right in results:
            answer = answers.Answer(position, 1, right, day=str(day))
            answers.note(database, seat.person(name).id, answer)
    answers.note(
        database, seat.person("Anne").id, answers.Answer(position, 1, True, day="2027-01-01")
    )
    merge(seat, "Anne", "Ann")
    assert answers.of_the_day(database, day) == {seat.person("Ann").id: today}
    assert len(answers.given_by(database, seat.person("Ann").id)) == len(gone) + len(kept) + 1


@pytest.mark.parametrize("closed", [True, False])
def test_two_who_only_sat_down_together_can_be_merged(seat, closed):
    seat.set_up(("Ann", "Anne", "Bo"))
    if closed:
        seat.session.loader.close_game()
    open_player(seat, "Ann")
    seat.click("mergeButton")
    seat.answer("Merge")
    assert seat.cells("playerList") == [["Ann"], ["Bo"]]
    seat.press("Escape")
    assert not seat.game.seated
    assert last_table(seat) == ["Ann", "Bo"]


def test_two_who_have_made_a_move_together_cannot_be_merged(seat):
    seat.set_up(("Ann", "Anne"))
    seat.play("5")
    open_player(seat, "Ann")
    seat.click("mergeButton")
    assert "cannot be merged" in seat.text("mergeWords")


def players(seat):
    return [player.person for player in seat.game.record.players]


@pytest.mark.parametrize(
    "names", [("Sam", "Sam"), ("Sam", "Sam", "Sam"), ("W" * 40,) * 2, ("Sam", "Sam 2", "Sam")]
)
@pytest.mark.parametrize("rematches", [0, 1])
def test_a_file_finds_each_player_of_one_name_again(launch, tmp_path, names, rematches):
    seat = launch(begin=False)
    seat.set_up(names, target=10)
    for _ in range(rematches):
        seat.session.loader.rematch()
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    before = players(seat)
    write_game(seat.game.record, tmp_path / "a.pig")
    seat.close()
    seat = launch(file=tmp_path / "a.pig")
    assert players(seat) == before
    seat.session.loader.rematch()
    seat.play("5")
    assert (players(seat), family(seat)) == ([*before[1:], before[0]], sorted(names))


def test_typing_finds_the_player_to_merge_with(seat):
    for name in ("Mum", "Chloé", "Zoë", "Zoey", "Bo"):
        seat.give(name)
    open_player(seat, "Mum")
    seat.click("mergeButton")
    assert seat.text("mergeWords") == ""
    QTest.keyClicks(seat.front.focusWidget(), "zoex")
    assert seat.text("mergeWords") == "Nobody else has that name."
    seat.press("Backspace")
    assert seat.cells("mergeInto") == [["Zoë"], ["Zoey"]]
    seat.press("Down")
    seat.press("Return")
    seat.repeat("Return")
    assert "Zoey" in family(seat)
    seat.press("Return")
    assert family(seat) == ["Bo", "Chloé", "Mum", "Zoë"]
    assert seat.find("playerList").currentIndex().data() == "Mum"


def test_a_merge_never_swaps_a_real_name_for_a_default_name(seat):
    seat.set_up(("", "Bo"))
    seat.give("Ann")
    open_player(seat, "Red")
    seat.click("mergeButton")
    seat.click_row("mergeInto", 0)
    seat.answer("Merge")
    assert seat.game.record.players[0].name == "Ann"
