"""A seat belongs to a person, and the phones are told: real browsers, against the real window."""

import time
from contextlib import closing

import pytest
from PySide6.QtWidgets import QMessageBox
from selenium.webdriver.common.by import By

from pig_qt.game import ClassGame, ClassRules, Player
from pig_qt.game.people import FAMILY
from tests.support.classroom import add_class, begin, sit, standing, throw
from tests.support.disk import stored, traces
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import wait_until

KINDS = ((320, 568, "en"), (568, 320, "en"), (320, 568, "de"))
"""The width, the height and the language of each kind of phone."""


def poll(condition, what, seconds=20):
    """Each question to a browser is costly, so this pauses between them."""
    wait_until(condition, seconds, every_ms=40)


@pytest.fixture
def phone(party, phones):
    """`phone(0)` opens the link in a phone of the first kind."""

    def phone(number):
        if party.invitation is None:
            party.invite()
        browser = phones(*KINDS[number], poll=poll)
        browser.open(party.invitation.link)
        poll(lambda: browser.text("who"), "the table")
        return browser

    return phone


def spoken(browser):
    """Return what the page last told a screen reader."""
    return browser.find("spoken").get_attribute("textContent")


def allow(seat, words):
    wait_until(lambda: words in seat.text("seatRequest"), 20)
    seat.click("allowButton")


def join_class(seat, browser, name, animal=None):
    browser.type_name(name, animal)
    allow(seat, name)
    browser.sees("who", name)


def manage(seat, name, button, take_out=False):
    seat.click("showCodeButton")
    seat.find("guestList").choose([row[0] for row in seat.cells("guestList")].index(name))
    seat.click(button)
    if seat.dialog.objectName() == "personDialog":
        return
    if isinstance(seat.dialog, QMessageBox):
        seat.find("takeOutPlayers").setChecked(take_out)
        seat.answer("Remove")
    seat.dialog.accept()


def test_namesakes_never_swap_and_a_late_one_takes_no_score(seat, phone):
    begin(seat, ["Sam", "Sam"])
    first, second = phone(0), phone(1)
    first.take("Sam")
    second.take("Sam 2")
    throw(seat, 5)
    second.tap("sit")
    second.sees("who", "Your score: 5")
    late = phone(2)
    late.type_name("Sam")
    late.sees("notice", "Name")
    join_class(seat, late, "Sam K", "owl")
    assert (seat.game.record.scores, seat.game.record.players[2].picture) == ((0, 5, 0), "owl")
    manage(seat, "Sam", "renameGuestButton")
    seat.find("newName").setText("Samuel")
    seat.press("Return")
    first.sees("who", "You are Samuel. Your score: 0")
    second.sees("who", "You are Sam. Your score: 5")


def test_a_phone_remembers_who_it_was_on_the_next_evening(launch, seat, phone, monkeypatch):
    seat.set_up(("Secret", "Ben"))
    ben = phone(0)
    ben.take("Ben")
    seat.close()
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    with closing(Party(again := launch())) as later:
        again.session.loader.close_game()
        later.invite()
        ben.open(later.invitation.link)
        ben.sees("playAs", "Play as Ben")
        assert "Secret" not in ben.driver.page_source
        ben.tap("playAs")
        ben.sees("who", "You are Ben.")
        assert later.invitation.seating.guests.holder(again.session.people.named("Ben", FAMILY).id)


def test_join_stays_in_place_while_others_arrive(party, phone):
    guest = phone(0)
    join = guest.driver.find_element(By.CSS_SELECTOR, "#joining button")
    poll(join.is_displayed, "Join")
    before = join.rect
    for name in ("Ann", "Bo", "Cy"):
        party.guest(name, "join")
    guest.sees("seats", "Cy")
    assert join.rect == before


def test_a_lent_phone_renames_nobody_and_takes_no_points(seat, phone, database):
    begin(seat, ["Ann", "Bo"])
    lent = phone(0)
    join_class(seat, lent, "Cy")
    throw(seat, 5)
    lent.tap("sit")
    lent.sees("who", "Your score: 5")
    lent.tap("leave")
    lent.type_name("Di")
    lent.sees("notice", "Waiting for the host")
    allow(seat, "Cy wants to join as Di.")
    lent.sees("who", "You are Di. Your score: 0")
    (kept,) = stored(database)
    assert (kept.names, kept.scores) == (("Ann", "Bo", "Cy", "Di"), (0, 0, 5, 0))


def test_only_the_first_claim_of_a_free_seat_needs_no_click(seat, phone):
    seat.set_up(("Host", "Ann"))
    old, new = phone(0), phone(1)
    old.take("Ann")
    assert seat.text("phoneStrip") == "Ann is now playing on a phone."
    old.tap("leave")
    old.ask_for("Host")
    wait_until(lambda: seat.text("seatRequest") == "Ann wants to play as Host.", 20)
    seat.click("refuseButton")
    old.sees("notice", "The host has turned down your request.")
    old.take("Ann")
    new.ask_for("Ann")
    allow(seat, "already playing on another phone")
    new.sees("who", "You are Ann.")
    old.sees("notice", "Another phone is now playing in your place.")
    assert (old.in_view("notice"), seat.find("rollButton").isEnabled()) == (True, True)


def test_the_host_moves_for_anybody_by_a_click_and_by_no_key(seat, phone):
    seat.set_up(("Ann", "Bo"))
    ann = phone(0)
    ann.take("Ann")
    for key in ("R", "Space", "Return"):
        seat.press(key)
    assert (seat.game.record.moves, seat.text("moveForButton")) == ((), "Move for Ann")
    seat.click("moveForButton")
    seat.play("5 hold", "1")
    assert (seat.game.record.scores, seat.find("rollButton").isEnabled()) == ((5, 0), False)
    seat.menu("classGame")
    add_class(seat, ["Cy", "Di"])
    seat.answer("Disconnect")
    begin(seat)
    dead = phone(1)
    dead.take("Cy")
    dead.driver.get("about:blank")
    throw(seat, 4)
    sit(seat, 0)
    assert seat.game.record.scores == (4, 0)


def test_the_teachers_undo_takes_back_the_teachers_move(seat, phone):
    begin(seat, ["Ann", "Bo", "Cy"])
    ann, late = phone(0), phone(1)
    ann.take("Ann")
    throw(seat, 5)
    sit(seat, 1)
    ann.tap("sit")
    join_class(seat, late, "Di")
    seat.click("classUndo")
    assert (standing(seat), seat.game.record.scores) == ([1, 2, 3], (5, 0, 0, 0))
    ann.sees("notice", "The host has taken a move back.")
    seat.click("classUndo")
    assert (seat.game.record.names[3], seat.game.record.scores) == ("Di", (0, 0, 0, 0))
    for _ in range(2):
        seat.menu("redo")
    assert seat.game.record.scores == (5, 5, 0, 0)


def test_let_in_again_gives_the_seat_back_and_a_made_up_name_can_go(seat, phone):
    seat.menu("classGame")
    add_class(seat, ["Ann", "Bo"])
    rude = phone(0)
    join_class(seat, rude, "Poopface")
    seat.click("startButton")
    throw(seat, 5)
    sit(seat, 0, 1)
    throw(seat, 6)
    rude.tap("sit")
    rude.sees("who", "Your score: 11")
    manage(seat, "Poopface", "removeGuestButton")
    rude.sees("notice", "The host has removed you")
    assert rude.find("spoken").get_attribute("textContent") == ""
    manage(seat, "Poopface", "removeGuestButton")
    rude.sees("notice", "let you in again")
    assert (rude.text("who"), rude.in_view("notice")) == ("You are Poopface. Your score: 11", True)
    manage(seat, "Poopface", "removeGuestButton", take_out=True)
    rude.sees("notice", "The host has removed you")
    record = seat.game.record
    assert (record.names, record.scores, record.rolling_on) == (("Ann", "Bo"), (5, 5), True)
    assert (traces(seat, "Poopface"), seat.session.people.members(FAMILY)) == ([], [])


def test_a_sit_in_a_cut_of_the_network_arrives_and_shows_that_it_is_being_sent(seat, phone):
    begin(seat, ["Ann", "Bo"])
    ann = phone(0)
    ann.take("Ann")
    throw(seat, 5)
    poll(lambda: ann.can("sit"), "Sit")
    # The first tries are lost on the way there, and then one on the way back.
    ann.driver.execute_script("""
        const real = fetch;
        window.cut = 2;
        window.fetch = async (...parts) => {
          if (cut === 2) throw new Error();
          const answer = await real(...parts);
          if (cut-- === 1) throw new Error();
          return answer;
        };""")
    ann.tap("sit")
    ann.sees("sit", "Sending…")
    ann.driver.execute_script("cut = 1")
    ann.sees("sit", "You are sitting")
    assert (seat.game.record.scores, ann.text("notice")) == ((5, 0), "")


def test_a_game_of_one_round_ends_without_counting_rounds(seat, phone):
    seat.start(ClassGame.of(ClassRules(1, party=True), (Player("Ann"), Player("Bo", colour=1))))
    bo = phone(0)
    bo.take("Bo")
    seat.play("1")
    seat.winner_dialog()
    bo.sees("remark", "A bad roll caught you.")


def test_the_winners_own_animal_wears_the_crown(seat, phone):
    seat.start(game("6 6", names=("Ann", "Bo"), target=10))
    bo = phone(0)
    bo.take("Bo")
    seat.play("hold")
    seat.winner_dialog()
    bo.sees("heading", "wins")
    shown = [
        each.get_attribute("src") for each in bo.driver.find_elements(By.CSS_SELECTOR, "#pig img")
    ]
    assert [each.rpartition("/")[2] for each in shown] == [
        f"{seat.game.players[0].portrait}.svg",
        "crown.svg",
    ]


def test_the_end_has_the_places_the_tie_the_luck_and_again(seat, phone):
    seat.start(game("6 6 hold", "6 6", names=("Ann", "Bo"), target=10, finish_round=True))
    bo = phone(0)
    bo.take("Bo")
    assert bo.text("facts").endswith(", to 10, finishing the round")
    assert bo.find("throws").accessible_name == "Rolls: 6, 6"
    assert bo.text("remark") == "Last round! You need more than 12."
    bo.tap("hold")
    seat.winner_dialog()
    bo.sees("remark", "It’s a tie at 12, but Ann got there first. You ")
    assert "luck" in bo.text("remark")
    assert bo.text("scores").split() == ["1", "Ann", "12", "2", "Bo", "12"]
    bo.tap("again")
    bo.sees("again", "You have asked")
    seat.dialog.close()
    wait_until(lambda: seat.text("phoneStrip") == "Ready to play again: Bo", 20)


def test_a_pupil_is_told_of_a_hidden_score_of_standing_again_and_of_the_result(seat, phone):
    begin(seat, ["Ann", "Bo"], rounds=1)
    ann = phone(0)
    ann.take("Ann")
    seat.find("hideTotal").setChecked(True)
    throw(seat, 5)
    ann.tap("sit")
    ann.sees("who", "0+?")
    seat.table.presenter.stand_up(0)
    ann.sees("notice", "You are standing again.")
    throw(seat, 1)
    ann.sees("heading", "The dice win: nobody scored!")
    assert [ann.text(name) for name in ("who", "scores", "notice")] == ["You are Ann.", "", ""]
    seat.click("revealButton")
    ann.sees("scores", "Bo")
    assert spoken(ann) == f"{ann.text('heading')} {ann.text('remark')}"


def test_only_a_player_is_told_to_play_on_and_a_removed_phone_keeps_no_news(seat, party, phone):
    begin(seat, ["Ann", "Bo"])
    ann, watcher = phone(0), phone(1)
    ann.take("Ann")
    party.invitation.seating.lock(True)
    ann.sees("notice", "You can keep playing.")
    throw(seat, 5)
    watcher.sees("total", "5")
    assert watcher.text("notice") == ""
    poll(lambda: "Rolled 5" in spoken(ann), "the roll")
    manage(seat, "Ann", "removeGuestButton")
    ann.sees("notice", "The host has removed you")
    assert spoken(ann) == ""


@pytest.mark.parametrize("number", [1, 2])
def test_on_a_small_screen_the_score_is_whole_and_leave_is_far_from_sit(seat, phone, number):
    begin(seat, ["Maximiliane Schwarzenberger", "Bo"], dice=2)
    small = phone(number)
    small.take("Maximiliane Schwarzenberger")
    throw(seat, "6+5", "6+4")
    poll(lambda: small.can("sit"), "Sit")
    assert [small.in_view(name) for name in ("who", "sit", "total", "throws")] == [True] * 4
    leave, sit_ = (small.find(name).rect for name in ("leave", "sit"))
    assert sit_["y"] - leave["y"] - leave["height"] > 100


def test_names_that_are_cut_still_differ(seat, phone):
    names = [f"Maximiliane Schwarzenberger {end}" for end in ("Junior", "Senior")]
    seat.start(game(names=(*names, "Bartholomew K", "Di", "Ed")))
    marks = phone(0).driver.execute_script("""
        return [...document.querySelectorAll("#scores .mark")].map((mark) => {
          const row = mark.closest("bdi").getBoundingClientRect();
          return mark.getBoundingClientRect().right <= row.right + 1 && mark.textContent;
        });""")
    assert marks == ["Ju", "Se"]


def test_a_mistyped_link_an_old_browser_and_a_hidden_tab(seat, party, phone):
    seat.set_up(("Ann", "Bo"))
    guest = phone(0)
    guest.open(f"{party.invitation.link[:-3]}/x y.z")
    guest.sees("notice", "That code is not right. Check the code on the host’s screen.")
    assert guest.find("code").is_displayed()
    using = party.phone(guest.driver.get_cookie("pig")["value"])
    for source, check in (
        ("delete Element.prototype.replaceChildren", lambda: "too old" in guest.text("old")),
        ("Object.defineProperty(document, 'hidden', {value: true})", lambda: guest.text("notice")),
    ):
        added = guest.driver.execute_cdp_cmd(
            "Page.addScriptToEvaluateOnNewDocument", {"source": source}
        )
        using.leave()
        using.come()
        guest.open(party.invitation.link)
        poll(check, source)
        guest.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", added)
    guest.driver.execute_script("dispatchEvent(new Event('online'))")
    seat.play("5")
    using.sees(total=5)
    assert using.farewell is None
