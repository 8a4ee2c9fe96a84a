"""A guest keeps their seat from New Game to History: real browsers, against the real window."""

import pytest
from PySide6.QtTest import QTest

from pig_qt.game.people import FAMILY
from tests.outside.test_seats_in_browsers import poll
from tests.phones.test_evening import killed
from tests.support.disk import stored
from tests.support.games import names_in


@pytest.fixture
def guest(party, phones):
    """`guest("Ann")` opens the link in another phone, and joins by that name."""

    def guest(name, how="join"):
        if party.invitation is None:
            party.invite()
        browser = phones(poll=poll)
        browser.open(party.invitation.link)
        getattr(browser, how)(name)
        return browser

    return guest


def type_over(seat, number, name):
    field = seat.find(f"playerName{number}")
    field.setFocus()
    field.selectAll()
    seat.press("Backspace")
    QTest.keyClicks(field, name)


def family(seat):
    return sorted(person.name for person in seat.session.people.members(FAMILY))


def win(seat):
    seat.play("6 6 hold")
    seat.winner_dialog().close()


def test_correcting_a_new_guest_to_a_known_name_makes_them_that_player(seat, guest):
    seat.set_up(("Ann", "Ben"))
    seat.menu("newGame")
    phone = guest("Bem")
    type_over(seat, 3, "Benny")
    phone.sees("who", "You are Benny.")
    type_over(seat, 3, "Ben")
    seat.click("startButton")
    assert [player.person for player in seat.game.players][1:] == [seat.person("Ben").id]
    assert (family(seat), seat.table.seats.remote) == (["Ann", "Ben"], {1})
    phone.sees("who", "You are Ben.")


@pytest.mark.parametrize(
    ("answer", "earlier", "everybody"),
    [("Rename", "Anne", ["Anne", "Bo"]), ("Different Player", "Anna", ["Anna", "Anne", "Bo"])],
)
def test_typing_over_a_known_guest_asks_once(seat, guest, database, answer, earlier, everybody):
    seat.set_up(("Anna", "Bo"), target=10)
    win(seat)
    seat.menu("newGame")
    phone = guest("Anna", "take")
    type_over(seat, 1, "Anne")
    seat.press("Return")
    assert seat.message().startswith("Rename Anna to Anne, or is Anne a different player?")
    seat.answer(answer)
    assert (seat.dialog, seat.table.seats.remote, family(seat)) == (None, {0}, everybody)
    assert names_in(stored(database)[0]) == (earlier, "Bo")
    phone.sees("who", "You are Anne.")


def test_two_guests_take_the_blank_seats_and_a_kill_brings_their_game_back(
    launch, seat, guest, tmp_path
):
    seat.menu("newGame")
    seat.find("playerName1").setFocus()
    phones = [guest("Cy"), guest("Di")]
    seat.press("Return")
    folder = killed(seat, tmp_path / "killed")
    seat.close()
    again = launch(folder)
    assert (again.dialog, names_in(again.game)) == (None, ("Cy", "Di"))
    again.script.append(5)
    phones[0].tap("roll")
    poll(lambda: again.game.state.turn_total == 5, "Cy’s roll")


def test_play_again_names_who_played_and_seats_who_has_joined(seat, guest):
    seat.menu("newGame")
    seat.find("playerName1").setText("Ann")
    seat.find("target").setValue(10)
    guest("Bo")
    seat.press("Return")
    win(seat)
    seat.menu("home")
    assert seat.find("againButton").accessibleDescription() == "Ann, Bo"
    guest("Cy")
    assert seat.find("againButton").accessibleDescription() == "Ann, Bo, Cy"
    seat.click("againButton")
    assert (names_in(seat.game), seat.table.seats.remote) == (("Ann", "Bo", "Cy"), {1, 2})
