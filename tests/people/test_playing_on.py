"""After a player is deleted, the others can finish their games and matches."""

import pytest

from pig_qt.game import ClassGame, ClassRules
from pig_qt.game.class_moves import Join
from pig_qt.game.people import Group
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage import listing, read_game, write_game
from tests.support.classroom import choose_class, sit, throw
from tests.support.disk import traces
from tests.support.players import open_player


def delete(seat, name):
    """Delete a player from their page, and leave Players. Return the question that was asked."""
    open_player(seat, name)
    seat.click("deletePersonButton")
    question = seat.message()
    seat.answer("Delete")
    seat.press("Escape")
    assert seat.page is None
    return question


def names(seat):
    return [player.name for player in seat.game.players]


def al_wins_the_first_game(seat):
    seat.set_up(("Al", "Cy", "Quentin"), target=10, match=3)
    seat.play("6 6 hold")
    seat.winner_dialog().close()


def match_score(seat):
    tally = seat.session.series.tally
    return tally.to_win, {p.name: tally.wins[p.colour] for p in seat.game.players}


def test_a_computer_takes_over_in_the_current_game_as_the_question_says(seat):
    seat.set_up(("Al", "Quentin", "Cy"))
    seat.play("5 hold", "4 hold", "3")
    question = delete(seat, "Quentin")
    assert "Quentin is in the current game. A computer player will take their place" in question
    assert (names(seat), seat.game.record.scores) == (["Al", "?", "Cy"], (5, 4, 0))
    assert seat.text("status") == "The computer has taken over for Deleted player."
    seat.play("2")
    assert (seat.text("turnTotal"), traces(seat, "Quentin")) == ("5", [])


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("kind", ["in turns", "party"])
def test_a_lead_over_a_deleted_player_earns_no_trophy_and_bolt_plays_the_rematch(
    launch, tmp_path, kind, restart
):
    seat = launch()
    if kind == "party":
        seat.press("Escape")
        game = ClassGame(ClassRules(2, party=True), ("Al", "Cy")).play(Join("Quentin"))
        seat.start(game.roll(5).sit(0).roll(1))
    else:
        seat.set_up(("Al", "Quentin"), target=20)
        seat.play("6 6 6 hold", "1", "6")
    delete(seat, "Quentin")
    if restart:
        seat.close()
        seat = launch()
    write_game(seat.game.record, tmp_path / "saved.pig")
    saved = read_game(tmp_path / "saved.pig")
    assert (saved.scores, saved.players[-1].is_deleted) == (seat.game.record.scores, True)
    assert not seat.game.players[-1].is_person
    if kind == "party":
        throw(seat, 1)
    else:
        seat.play("hold")
    seat.winner_dialog().close()
    assert seat.game.record.winners == (0,)
    assert trophies_of(seat.session.database, seat.person("Al").id) == {}
    seat.menu("rematch")
    assert {*names(seat)} - {"Al", "Cy"} == {"Steady"}


def test_a_game_is_removed_with_the_last_of_its_players(seat, database):
    al_wins_the_first_game(seat)
    for name in ("Quentin", "Cy", "Al"):
        assert len(listing.find(database)) == 1
        delete(seat, name)
    assert listing.find(database) == []


@pytest.mark.parametrize("when", ["between games", "before a move", "in a game", "at home"])
def test_a_match_keeps_its_score(launch, when):
    al_wins_the_first_game(seat := launch())
    if when in ("before a move", "in a game"):
        seat.menu("rematch")
    if when == "in a game":
        seat.play("2")
    if when == "at home":
        seat.menu("home")
    assert "A computer player will take their place" in delete(seat, "Quentin")
    if when == "between games":
        seat.menu("rematch")
    if when == "at home":
        assert seat.find("againButton").accessibleDescription() == "Cy, Bolt, Al"
        seat.find("againButton").click()
    score = (3, {"Cy": 0, "?" if when == "in a game" else "Steady": 0, "Al": 1})
    assert (match_score(seat), traces(seat, "Quentin")) == (score, [])
    seat.close()
    assert match_score(launch()) == score


def test_an_earlier_game_of_the_match_does_not_bring_back_its_old_score(seat, database):
    al_wins_the_first_game(seat)
    delete(seat, "Quentin")
    seat.menu("rematch")
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    seat.session.loader.open_stored(listing.find(database)[-1])
    assert seat.game.record.over
    seat.menu("rematch")
    assert match_score(seat) == (3, {"Steady": 0, "Al": 1, "Cy": 1})


def test_a_finished_game_says_deleted_player_but_not_of_somebody_named_with_a_question_mark(seat):
    seat.set_up(("Quentin", "?"), target=10)
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    seat.menu("home")
    delete(seat, "Quentin")
    seat.menu("history")
    assert seat.cells("historyList")[0][2] == "Deleted player"
    assert seat.cells("historyList")[0][1].endswith(", ?: 0")


@pytest.mark.parametrize("closed", [False, True])
def test_a_class_game_goes_on_without_a_deleted_pupil(seat, database, closed):
    people = seat.session.people
    people.enrol(["Al", "Quentin", "Cy"], Group(7, "7A"))
    seat.menu("classGame")
    choose_class(seat, "7A")
    seat.click("startButton")
    throw(seat, 5)
    sit(seat, 0)
    if closed:
        seat.session.loader.close_game()
    people.delete(people.named("Quentin", 7))
    if closed:
        seat.session.loader.open_stored(listing.find(database)[0])
    assert (names(seat), seat.game.record.scores) == (["Al", "Cy"], (5, 0))
    assert traces(seat, "Quentin") == []


@pytest.mark.parametrize("others", [(), ("Al",)])
def test_a_game_against_the_computer_closes_and_escape_still_leaves_the_page(seat, party, others):
    for name in others:
        seat.give(name)
    seat.set_up(("Quentin", ""), kinds=("human", "sharp"))
    seat.play("5")
    party.invite()
    assert "their games against the computer will be deleted" in delete(seat, "Quentin")
    assert seat.find("homeNewGame").isVisible()


def test_the_question_is_short_for_somebody_with_no_games(seat):
    seat.give("Oma")
    assert delete(seat, "Oma") == "Delete Oma? This cannot be undone."
