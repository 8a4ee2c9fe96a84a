"""What the phones' page shows, and whether it fits on the screen."""

import time
from contextlib import closing
from dataclasses import replace

import pytest

from pig_qt.game import HOLD, ClassGame, ClassRules, Kind, Player, Record, Rules, Variant
from pig_qt.game.variants import BANK
from pig_qt.phones.server import addresses
from tests.support.classroom import begin
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import wait_until

LONG_NAMES = [f"{letter} Maximiliane-Charlotte Wolkenstein" for letter in "ABCDEFGH"]
SCREENS = ((320, 454), (320, 568), (360, 640), (375, 553), (390, 676), (412, 785), (568, 270))
"""The room that common phones leave for a page, with and without the browser's toolbars."""
BAD_SIX = Variant(bust=(6,), free_rolls=1)

_OUT_OF_PLACE = """
const done = arguments[0], box = (id) => document.getElementById(id).getBoundingClientRect();
const sticksOut = (inner, outer) => inner.height > 0 && (inner.top < outer.top - 1
  || inner.bottom > outer.bottom + 1 || inner.left < outer.left - 1
  || inner.right > outer.right + 1);
const places = {
  moves: () => new DOMRect(0, 0, innerWidth, innerHeight),
  heading: () => box("stage"), remark: () => box("stage"),
  pig: () => box("scene"), dice: () => box("scene"), tally: () => box("scene"),
};
requestAnimationFrame(() => setTimeout(() =>
  done(Object.keys(places).filter((id) => sticksOut(box(id), places[id]())))));
"""


@pytest.fixture
def guest(party, phones):
    """`guest()` invites phones, and opens the link on one."""

    def poll(condition, what):
        wait_until(condition, 20, every_ms=40)

    def guest():
        party.invite()
        browser = phones(320, 568, "en", poll=poll)
        browser.open(party.invitation.link)
        poll(lambda: browser.text("who"), "the table")
        return browser

    return guest


def resize(browser, width, height):
    size = {"width": width, "height": height, "deviceScaleFactor": 2, "mobile": True}
    browser.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)


def test_the_buttons_and_the_stage_are_in_view_on_every_phone(seat, guest):
    seat.set_up(LONG_NAMES[:2])
    phone = guest()
    phone.take(LONG_NAMES[0])
    others = [Player(name, colour=n) for n, name in enumerate(LONG_NAMES[1:], 1)]
    players = (seat.game.record.players[0], *others)

    def in_turns(count, turn, **rules):
        return replace(game(turn, names=LONG_NAMES[:count], **rules), players=players[:count])

    bank = ClassGame.of(ClassRules(10, variant=BANK, party=True), players[:4])
    for record, sign in (
        (in_turns(2, "2 hold", variant=BAD_SIX), ("remark", "scored 2")),
        (in_turns(4, "4 hold", variant=BAD_SIX), ("remark", "scored 4")),
        (in_turns(8, "5 hold", variant=BAD_SIX), ("remark", "scored 5")),
        (bank.with_moves([(6, 5)] * 3 + [(2, 2)] * 7), ("total", "4224")),
        (in_turns(8, "6 6 hold", target=10), ("heading", "You win")),
    ):
        seat.start(record)
        phone.sees(*sign)
        assert phone.find("moves").is_displayed()
        for screen in SCREENS:
            resize(phone, *screen)
            assert phone.driver.execute_async_script(_OUT_OF_PLACE) == [], (sign, screen)


def test_a_phone_reconnects_on_the_same_day_and_later_says_that_the_invitation_has_ended(
    launch, seat, party, guest, monkeypatch
):
    seat.set_up(("Ann", "Bo"))
    phone = guest()
    phone.take("Bo")
    monkeypatch.setattr(addresses, "PORT", party.invitation.port)
    seat.close()
    phone.sees("notice", "If Pig starts again on the same day, this page will reconnect.")
    same_day = launch()
    phone.sees("who", "You are Bo.")
    same_day.close()
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    with closing(Party(launch())) as later:
        later.invite()
        phone.sees("notice", "This invitation has ended. To join again, scan the new code.")
        phone.driver.refresh()
        phone.sees("notice", "This invitation has ended.")


def test_the_form_for_a_new_player_is_out_of_the_way_while_there_are_names_to_tap(seat, guest):
    seat.set_up(("Ann", "Bo"))
    seat.menu("newGame")
    phone = guest()
    phone.sees("seating", "Tap your name")
    assert not phone.find("joining").is_displayed()
    assert phone.find("seats").rect["y"] < phone.find("notListed").rect["y"]
    phone.tap("notListed")
    phone.join("Cy")
    assert phone.text("remark") == "Ann · Bo · Cy"


def test_a_waiting_class_is_counted_and_not_partly_listed(seat, guest):
    begin(seat, [f"Pupil {letter}" for letter in "ABCDEFGHI"])
    seat.menu("classGame")
    guest().sees("remark", "Players: 9")


def test_a_party_phone_says_each_thing_once(seat, guest):
    seat.start(ClassGame(ClassRules(variant=BANK, party=True), ("Mum", "Lily")).roll(2, 3))
    phone = guest()
    phone.take("Mum")
    assert (phone.text("who"), phone.text("remark")) == ("You are Mum.", "Free rolls left: 2")


def test_a_spectator_is_not_consoled_when_the_computer_wins(seat, guest):
    seat.start(game())
    phone = guest()
    players = (Player("Bolt", Kind.STEADY), Player("Ann", colour=1))
    seat.start(Record(Rules(2, 10), players).play((6,)).play((6,)).play(HOLD))
    phone.sees("heading", "wins")
    assert phone.text("remark") == ""


def test_a_phone_names_the_bad_roll_once_the_free_rolls_are_used(seat, guest):
    seat.start(game(variant=BAD_SIX))
    phone = guest()
    phone.sees("remark", "Free rolls left: 1")
    assert phone.text("remark") == "Free rolls left: 1"
    seat.play("6")
    phone.sees("total", "6")
    assert phone.text("remark") == "A 6 loses your turn total."


@pytest.mark.parametrize(("young", "remark"), [(False, "You were very lucky."), (True, "")])
def test_a_game_in_a_match_ends_with_the_next_game_and_luck_unless_young(
    seat, guest, young, remark
):
    seat.give("Ann", young=young)
    seat.set_up(("Ann", "Bo"), target=30, match=2)
    seat.play("6 6 6 6")
    phone = guest()
    phone.take("Ann")
    seat.script.append(6)
    phone.tap("roll")
    phone.sees("total", "30")
    phone.tap("hold")
    phone.sees("again", "Ready for the Next Game")
    wait_until(lambda: seat.phones.host.invitation.seating.picture()["said"]["en"]["luck"][1])
    phone.sees("remark", remark)
    assert phone.text("remark") == remark
