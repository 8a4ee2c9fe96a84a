"""Guests in the seats of New Game. tests/outside has the main cases in real browsers."""

from contextlib import closing

from PySide6.QtTest import QTest

from tests.support.games import names_in
from tests.support.phones import Party


def typed_names(seat):
    return [each.name for each in seat.dialog.setup.seat_setups]


def test_a_guest_takes_the_first_blank_seat_and_the_host_types_in_the_next(seat, party):
    seat.menu("newGame")
    party.invite()
    seat.find("playerName1").setFocus()
    party.guest("Cy", "join")
    QTest.keyClicks(seat.front.focusWidget(), "Di")
    assert typed_names(seat) == ["Cy", "Di"]


def test_a_seat_says_that_it_is_on_a_phone_for_as_long_as_the_guest_has_it(seat, party):
    def kinds():
        return [seat.find(f"playerKind{number}").currentText() for number in (1, 2)]

    seat.menu("newGame")
    party.invite()
    party.guest("Cy", "join")
    assert kinds() == ["On a phone", "Person"]
    seat.click("moveUp2")
    assert kinds() == ["Person", "On a phone"]
    seat.click("removeSeat2")
    assert kinds() == ["Person", "Person"]


def test_naming_or_emptying_a_guests_seat_leaves_it_with_the_phone(seat, party):
    seat.menu("newGame")
    party.invite()
    party.guest("Red")
    party.guest("Cy", "join")
    seat.find("playerName1").setText("Ann")
    seat.find("playerName2").clear()
    seat.press("Return")
    assert (names_in(seat.game), seat.table.seats.remote) == (("Ann", "Cy"), {0, 1})


def test_cancelling_the_question_changes_nothing(seat, party):
    seat.set_up(("Anna", "Bo"))
    seat.menu("newGame")
    party.invite()
    party.guest("Anna")
    seat.find("playerName1").setText("Anne")
    party.guest("Cy", "join")
    seat.press("Return")
    seat.answer("Cancel")
    assert (typed_names(seat), seat.person("Anne")) == (["Anna", "Bo", "Cy"], None)


def test_a_guest_keeps_their_place_in_the_order_after_a_restart(launch, seat, party):
    seat.menu("newGame")
    party.invite()
    phone = party.guest("Cy", "join")
    seat.find("playerName2").setText("Ann")
    seat.click("beginnerCharacter")
    seat.press("Return")
    seat.close()
    with closing(Party(again := launch())) as later:
        assert later.phone(phone.token).come() == ""
        again.menu("newGame")
        assert typed_names(again) == ["Cy", "Ann", ""]
