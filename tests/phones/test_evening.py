"""An invitation lasts the whole evening, whatever happens to Pig or to the network."""

import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from wakepy import modecount

from pig_qt.phones.server import addresses
from pig_qt.phones.server.addresses import Address
from tests.support.classroom import begin, sit, throw
from tests.support.disk import killed
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import ring, wait_until


def in_new_game(seat):
    seat.winner_dialog()
    seat.click("newGameButton")


def before_a_rematch(seat):
    seat.winner_dialog()
    seat.click("rematchButton")


def come_back(phone, seat):
    phone.leave()
    phone.port = Party(seat).invitation.port
    assert phone.come() == ""
    wait_until(lambda: phone.me, 10)


@pytest.mark.parametrize("quits", [False, True])
@pytest.mark.parametrize(
    "moment", [in_new_game, lambda seat: seat.winner_dialog(), before_a_rematch]
)
def test_the_code_the_seats_and_the_tally_survive(launch, seat, party, tmp_path, moment, quits):
    seat.set_up(("Ann", "Bo"), target=10)
    party.invite()
    bo = party.guest("Bo")
    seat.play("6 6 hold")
    moment(seat)
    folder = seat.folder if quits else killed(seat, tmp_path / "killed")
    seat.close()
    wait_until(lambda: bo.picture and bo.farewell == "quit")
    again = launch(folder)
    come_back(bo, again)
    assert (bo.me["name"], bool(again.dialog)) == ("Bo", moment is in_new_game and not quits)
    if again.dialog:
        again.press("Escape")
    bo.sees(kind="race")
    assert {each["name"]: each["wins"] for each in bo.picture["players"]} == {"Ann": 1, "Bo": 0}


def test_a_guest_who_has_only_typed_a_name_survives_a_kill(launch, seat, party, tmp_path):
    seat.menu("newGame")
    party.invite()
    cy = party.guest("Cy", "join")
    folder = killed(seat, tmp_path / "killed")
    seat.close()
    come_back(cy, again := launch(folder))
    again.press("Return")
    cy.sees(kind="race")
    assert cy.me["name"] == "Cy"


def test_they_survive_between_two_class_games(launch, seat, party, tmp_path):
    begin(seat, ["Ann", "Bo"], rounds=1)
    party.invite()
    bo = party.guest("Bo")
    throw(seat, 1)
    seat.menu("classGame")
    folder = killed(seat, tmp_path / "killed")
    seat.close()
    again = launch(folder)
    again.find("group").setCurrentIndex(1)
    come_back(bo, again)
    again.click("startButton")
    throw(again, 5)
    assert (bo.move("sit"), again.game.record.scores) == ("", (0, 5))


def test_the_next_day_has_a_new_code_and_no_absent_guest(launch, seat, party, monkeypatch):
    seat.menu("newGame")
    seat.find("playerName1").setText("Ann")
    party.invite()
    guests = [party.guest(name, "join") for name in ("Cy", "Di")]
    seat.press("Return")
    seat.close()
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    with closing(Party(again := launch())) as later:
        assert later.invitation is None
        again.menu("newGame")
        assert [each.name for each in again.dialog.setup.seat_setups] == ["Ann", ""]
        later.invite()
        assert later.invitation.code != guests[0].code


def test_the_link_follows_the_network(seat, party, monkeypatch):
    seat.menu("invite")
    monkeypatch.setattr(addresses, "found", lambda: [Address("localhost", "wlan0")])
    before = seat.find("qrCode").grab().toImage()
    ring(party.invitation)
    assert seat.text("inviteLink").startswith("http://localhost:")
    assert seat.find("inviteAddress").currentData() == "localhost"
    assert seat.find("qrCode").grab().toImage() != before
    assert seat.text("inviteCode") == f"The code is {party.invitation.code}"
    assert party.phone().come() == ""


def test_an_adapter_that_is_down_is_left_out(monkeypatch):
    ips = {"eth0": "192.168.1.5", "wlan0": "10.0.0.7"}
    found = {name: [SimpleNamespace(family=2, address=ip)] for name, ip in ips.items()}
    states = {name: SimpleNamespace(isup=name == "wlan0") for name in ips}
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: states)
    assert addresses.found() == [Address("10.0.0.7", "wlan0")]


def test_the_computer_stays_awake_while_guests_are_playing(seat, party):
    seat.set_up(("Ann", "Bo"))
    party.invite()
    party.guest()
    assert modecount() == 0
    bo = party.guest("Bo")
    assert modecount() == 1
    bo.leave()
    wait_until(lambda: modecount() == 0, 10)


def test_a_request_for_a_seat_ends_with_its_game(seat, party):
    seat.set_up(("Ann", "Bo"))
    party.invite()
    party.guest("Bo")
    second = party.guest()
    second.take("Bo")
    assert party.invitation.seating.asking
    seat.start(game(names=("Cy", "Di")))
    assert party.invitation.seating.asking == []


def test_after_a_restart_undo_still_leaves_a_phones_sit(launch, seat, party):
    begin(seat, ["Ann", "Bo", "Cy"])
    party.invite()
    bo = party.guest("Bo")
    throw(seat, 5)
    sit(seat, 0)
    assert bo.move("sit") == ""
    seat.close()
    (again := launch()).click("classUndo")
    assert again.game.record.scores == (0, 5, 0)


def test_a_second_name_neither_hides_the_first_nor_renames_a_seat_taken_back(seat, party):
    seat.menu("newGame")
    party.invite()
    rude, seating = party.guest("Rude", "join"), party.invitation.seating
    (guest,) = seating.guests.all.values()
    made = guest.made
    seating.take_back(guest)
    rude.take("Other", "join")
    assert (guest.made, seating.people.get(made).name, seating.asking) == (made, "Rude", [guest])


def test_let_in_again_brings_a_guest_into_a_later_new_game(seat, party):
    seat.set_up(("Ann", "Bo"))
    party.invite()
    party.guest("Bo")
    seating = party.invitation.seating
    (guest,) = seating.guests.all.values()
    seating.remove([guest])
    seat.menu("newGame")
    seat.click("removeSeat2")
    seating.let_in(guest)
    assert [each.name for each in seat.dialog.setup.seat_setups] == ["Ann", "Bo"]


def test_it_goes_back_to_the_address_that_the_phones_know(seat, party, monkeypatch):
    party.invite()
    party.guest()
    home, other, seen = Address("127.0.0.1", "lo"), Address("localhost", "other"), []
    for found in ([other], [other, home]):
        monkeypatch.setattr(addresses, "found", lambda found=found: found)
        ring(party.invitation)
        seen.append(party.invitation.address)
    assert seen == ["localhost", "127.0.0.1"]
