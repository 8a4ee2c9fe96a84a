"""An invitation belongs to the family or to one class."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from pig_qt.classroom.page import Tab
from pig_qt.game import ClassRules
from pig_qt.game.people import FAMILY, Group, new_id
from pig_qt.models.setup import ClassSetup
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage import listing
from tests.support.classroom import add_class, begin, choose_class, throw
from tests.support.disk import killed, traces
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import ring, wait_until


def enrol(seat, title, *names):
    seat.session.people.enrol(names, group := Group(new_id(), title))
    return group.id


def play(seat, group, absent=(), rounds=5):
    pupils = [
        each.id for n, each in enumerate(seat.session.people.members(group)) if n not in absent
    ]
    seat.session.loader.new_game(ClassSetup(ClassRules(rounds), group, present=tuple(pupils)))


def names(phone):
    return [each["name"] for each in phone.picture["players"]]


def members(seat, group):
    return [each.name for each in seat.session.people.members(group)]


def reconnect(phone, party):
    phone.leave()
    phone.port = party.invitation.port
    return phone.come()


def test_another_class_gets_a_new_code_and_the_old_phones_see_nothing_more(seat, party):
    enrol(seat, "7B", "Uma", "Vic")
    play(seat, enrol(seat, "<b>7&A</b>", "Ann", "Bo"))
    party.invite()
    ann, asleep = party.guest("Ann"), party.guest("Bo")
    asleep.leave()
    assert ann.picture["className"] == "<b>7&A</b>"
    assert seat.text("phoneStrip").startswith("<b>7&A</b> · ")
    party.invitation.seating.lock(True)
    seat.menu("classGame")
    assert party.invitation.code == ann.code
    seat.find("group").setCurrentText("7B")
    assert seat.message().startswith("Disconnect the phones of <b>7&A</b>?")
    seat.answer("Disconnect")
    wait_until(lambda: ann.picture and ann.farewell == "lessonOver", 10)
    assert (names(ann), asleep.come(), ann.wish("join", name="Ann")) == (
        ["Ann", "Bo"],
        "lessonOver",
        "lessonOver",
    )
    uma = party.guest("Uma")
    assert (uma.picture["className"], uma.port, uma.code != ann.code) == ("7B", ann.port, True)
    seat.click("inviteButton")
    assert (seat.text("inviteClass"), seat.cells("guestList")) == ("7B", [["Uma", "Playing"]])


def look_at(seat, title):
    seat.menu("classroom")
    seat.find("classroomParts").setCurrentIndex(Tab.RESULTS)
    choose_class(seat, title)


@pytest.mark.parametrize("other", ["7B", "No class"])
def test_a_look_at_the_results_of_another_class_keeps_the_invitation(seat, party, other):
    enrol(seat, "7B", "Uma", "Vic")
    play(seat, enrol(seat, "7A", "Ann", "Bo"))
    party.invite()
    ann = party.guest("Ann")
    throw(seat, 5)
    look_at(seat, other)
    ann.sees(players=[], closed="notYet")
    seat.press("Escape")
    wait_until(lambda: ann.me, 10)
    assert (ann.move("sit"), seat.game.record.scores) == ("", (5, 0))
    assert party.invitation.code == ann.code


@pytest.mark.parametrize("button", ["inviteButton", "startButton"])
def test_a_class_that_was_looked_at_gets_a_new_code_when_it_plays(seat, party, button):
    enrol(seat, "7B", "Uma", "Vic")
    play(seat, enrol(seat, "7A", "Ann", "Bo"))
    party.invite()
    ann = party.guest("Ann")
    look_at(seat, "7B")
    seat.menu("classGame")
    ann.sees(players=[], closed="notYet")
    seat.click(button)
    seat.answer("Disconnect")
    wait_until(lambda: ann.picture and ann.farewell == "lessonOver", 10)
    assert (names(ann), names(party.guest("Uma"))) == ([], ["Uma", "Vic"])


def test_a_look_at_new_game_keeps_the_class_and_a_family_game_ends_its_lesson(seat, party):
    play(seat, enrol(seat, "7A", "Ann", "Bo"))
    party.invite()
    ann = party.guest("Ann")
    seat.menu("newGame")
    ann.sees(players=[], closed="notYet")
    seat.press("Escape")
    wait_until(lambda: ann.me, 10)
    seat.set_up(("Mum", "Dad"))
    seat.answer("Disconnect")
    wait_until(lambda: ann.picture and ann.farewell == "lessonOver", 10)
    assert "Mum" not in names(ann)
    mum = party.guest("Mum")
    play(seat, enrol(seat, "7B", "Uma"))
    assert seat.message().startswith("Disconnect the family’s phones?")
    seat.answer("Disconnect")
    wait_until(lambda: mum.picture and mum.farewell == "ended", 10)
    assert names(mum) == ["Mum", "Dad"]


def open_older_game(seat):
    seat.menu("history")
    seat.session.loader.open_stored(listing.find(seat.session.database)[-1])


def pick_in_play(seat):
    seat.menu("classGame")
    choose_class(seat, "7B")


def add_a_class(seat):
    seat.menu("classGame")
    add_class(seat, ["Zoe"], "7C")


@pytest.mark.parametrize("mistake", [open_older_game, pick_in_play, add_a_class])
def test_cancel_keeps_the_class_its_game_and_its_sleeping_phones(seat, party, mistake):
    for title, name in (("7B", "Uma"), ("7A", "Ann")):
        play(seat, group := enrol(seat, title, name))
        throw(seat, 5)
    party.invite()
    ann = party.guest("Ann")
    ann.leave()
    wait_until(lambda: not party.invitation.seating.guests.all[ann.id].here, 10)
    mistake(seat)
    assert seat.message().startswith("Disconnect the phones of 7A?")
    seat.answer("Cancel")
    assert (seat.session.chosen_class.group, seat.game.record.names) == (group, ("Ann",))
    assert mistake is open_older_game or seat.find("group").currentText() == "7A"
    assert (ann.come(), ann.me["name"]) == ("", "Ann")


def start_a_family_game(seat):
    seat.set_up(("Uma", "Dad"))


def start_a_challenge(seat):
    seat.give("Uma")
    seat.menu("challenges")
    seat.click("playChallenge")
    seat.answer("Start Challenge")


def start_after_looking(seat):
    look_at(seat, "7B")
    seat.menu("classGame")
    seat.click("startButton")


@pytest.mark.parametrize(
    "mistake",
    [open_older_game, pick_in_play, start_after_looking, start_a_family_game, start_a_challenge],
)
def test_phones_are_sent_no_other_groups_name_during_the_question_or_after_cancel(
    seat, party, mistake
):
    for title, name in (("7B", "Uma"), ("7A", "Ann")):
        play(seat, enrol(seat, title, name))
        throw(seat, 5)
    party.invite()
    ann, seating, sent = party.guest("Ann"), party.invitation.seating, []
    seating.changed.connect(lambda: sent.append(seating.picture()))
    mistake(seat)
    assert seat.message().startswith("Disconnect the phones of 7A?")
    sent.append(seating.picture())
    seat.answer("Cancel")
    sent.append(seating.picture())
    assert not re.search("Uma|7B", json.dumps(sent, ensure_ascii=False))
    seat.press("Escape")
    wait_until(lambda: ann.me and ann.picture["total"] == 5, 10)


def test_a_move_in_a_game_that_is_only_being_viewed_disconnects_nobody(seat, party):
    play(seat, enrol(seat, "7A", "Ann", "Bo"))
    party.invite()
    ann = party.guest("Ann")
    seat.session.loader.open_file(game(names=("Mum", "Dad")))
    seat.play("5")
    ann.sees(players=[], closed="notYet")
    assert (seat.game.state.turn_total, party.invitation.code) == (5, ann.code)


def test_a_request_waits_while_the_teacher_looks_at_another_class(seat, party):
    enrol(seat, "7B", "Uma")
    play(seat, enrol(seat, "7A", "Ann"))
    party.invite()
    assert party.guest().take("Cy", "join") == "asking"
    look_at(seat, "7B")
    assert not seat.find("allowButton").isVisible()
    seat.press("Escape")
    seat.click("allowButton")
    assert seat.game.record.names == ("Ann", "Cy")


def test_an_invitation_is_not_for_a_class_that_was_only_looked_at_during_a_game(seat, party):
    enrol(seat, "7B", "Uma")
    play(seat, enrol(seat, "7A", "Ann"))
    look_at(seat, "7B")
    seat.press("Escape")
    party.invite()
    assert "7B" not in seat.text("phoneStrip")
    assert seat.text("confirmClassButton") == "Continue with 7A"


def test_a_narrow_bar_drops_its_label_and_keeps_the_names(seat, party):
    play(seat, enrol(seat, "Year 7, set A", "Ann", "Maximiliane-Charlotte"))
    party.invite()
    party.guest("Ann"), party.guest("Maximiliane-Charlotte")
    ring(seat.find("phoneStrip").parent())
    for width, start in ((1200, "Guests on phones: Ann"), (600, "Ann")):
        seat.window.resize(width, 600)
        assert seat.text("phoneStrip").startswith(f"Year 7, set A · {start}")


def test_the_text_of_a_page_keeps_its_size_when_bars_appear(seat, party):
    seat.window.resize(1200, 700)
    seat.menu("classroom")
    before = seat.page.font()
    party.invite()
    assert seat.page.font() == before != seat.window.font()


def test_pupils_who_came_early_tap_their_name_once_the_class_is_chosen(seat, party):
    enrol(seat, "7A", "Ann")
    group = enrol(seat, "7B", "Uma", "Vic")
    party.invite()
    uma = party.guest("Uma", "join")
    seat.menu("classGame")
    uma.sees(players=[], closed="notYet")
    assert not seat.find("startButton").isEnabled()
    seat.find("group").setCurrentText("7B")
    uma.hears("tapYourName")
    assert [uma.take("Uma", do) for do in ("join", "joinAnyway")] == ["nameIsListed"] * 2
    assert uma.take("Uma") == ""
    seat.click("startButton")
    assert (seat.game.record.names, members(seat, group)) == (("Uma", "Vic"), ["Uma", "Vic"])


def test_a_class_without_a_list_is_made_from_the_names_that_pupils_type(seat, party):
    seat.menu("classGame")
    party.invite()
    ann = party.guest("Ann", "join")
    seat.click("startButton")
    throw(seat, 5)
    assert (ann.move("sit"), members(seat, seat.game.record.group)) == ("", ["Ann"])


def test_a_name_that_is_not_on_the_list_needs_allow(seat, party):
    play(seat, group := enrol(seat, "7A", "Ann", "Bo"), absent=[1])
    party.invite()
    party.guest("Bo", "join")
    rude, cy = party.guest(), party.guest()
    assert (rude.take("Rude", "join"), cy.take("Cy", "join")) == ("asking", "asking")
    assert members(seat, group) == ["Ann", "Bo"]
    seat.click("refuseButton")
    seat.click("allowButton")
    wait_until(lambda: cy.me, 10)
    assert (members(seat, group), traces(seat, "Rude")) == (["Ann", "Bo", "Cy"], [])


def test_an_allowed_name_cannot_be_swapped_for_another(seat, party):
    enrol(seat, "7A", "Ann")
    seat.menu("classGame")
    seat.find("group").setCurrentText("7A")
    party.invite()
    cy = party.guest()
    cy.take("Cy", "join")
    seat.click("allowButton")
    cy.wish("join", name="Rude")
    assert seat.cells("register") == [["Ann"], ["Cy"]]


def test_choosing_a_class_with_no_game_lets_its_pupils_tap_their_names(seat, party):
    seat.session.chosen_class.choose(group := enrol(seat, "7A", "Bo", "Ann"))
    party.invite()
    bo = party.guest("Bo")
    assert names(bo) == ["Ann", "Bo"]
    seat.session.people.delete_class(group)
    wait_until(lambda: bo.picture and bo.farewell == "lessonOver", 10)


def test_namesakes_keep_their_labels_whoever_is_absent(seat, party):
    play(seat, enrol(seat, "7A", "Sam", "Sam", "Bo"), absent=[0])
    party.invite()
    assert seat.game.record.names == ("Sam 2", "Bo")
    party.guest("Sam", "join")
    assert seat.game.record.names == ("Sam 2", "Bo", "Sam")


@pytest.mark.parametrize("rolls", [(), (3,)])
def test_after_a_crash_a_pupil_is_back_in_the_same_game(launch, seat, party, tmp_path, rolls):
    play(seat, enrol(seat, "7A", "Ann", "Bo"))
    party.invite()
    bo = party.guest("Bo")
    throw(seat, *rolls)
    folder = killed(seat, tmp_path / "killed")
    seat.close()
    again = launch(folder)
    assert (reconnect(bo, Party(again)), bo.me["name"]) == ("", "Bo")
    throw(again, 5)
    bo.sees(total=5 + sum(rolls))
    assert (bo.move("sit"), again.game.record.scores) == ("", (0, 5 + sum(rolls)))


def test_a_lead_over_guests_who_are_taken_out_earns_no_trophy(seat, party):
    seat.set_up(("Ann", "Bo", "Cy"), target=20)
    party.invite()
    guests, seating = [party.guest("Bo"), party.guest("Cy")], party.invitation.seating
    seat.play("6 6 6 6")
    seating.remove([seating.guests.all[guest.id] for guest in guests], take_out=True)
    assert [each.name for each in seat.game.players] == ["Ann", "?", "? 2"]
    seat.play("hold")
    seat.winner_dialog()
    assert trophies_of(seat.session.database, seat.person("Ann").id) == {}
    seat.click("rematchButton")
    assert sorted(each.kind for each in seat.game.players) == ["human", "steady", "steady"]
    assert not any(each.is_deleted for each in seat.game.players)


@pytest.mark.parametrize("take_out", [False, True])
def test_a_restart_before_the_first_roll_keeps_who_came_and_went(launch, seat, party, take_out):
    play(seat, enrol(seat, "7A", "Ann", "Bo", "Cy"), absent=[2])
    party.invite()
    if take_out:
        seating = party.invitation.seating
        seating.remove([seating.guests.all[party.guest("Bo").id]], take_out=True)
    else:
        party.guest("Cy", "join")
    seat.close()
    assert launch().game.record.names == (("Ann",) if take_out else ("Ann", "Bo", "Cy"))


def test_after_a_restart_between_games_nobody_joins_until_a_class_is_chosen(launch, seat, party):
    play(seat, group := enrol(seat, "7A", "Ann", "Bo"), rounds=1)
    party.invite()
    bo = party.guest("Bo")
    throw(seat, 1)
    seat.close()
    with closing(Party(again := launch())) as later:
        assert reconnect(bo, later) == ""
        stranger = later.guest()
        assert (stranger.take("Uma", "join"), names(stranger)) == ("notYet", [])
        assert again.game.record is None
        assert "7A" not in again.text("phoneStrip")
        assert again.text("confirmClassButton") == "Continue with 7A"
        again.click("confirmClassButton")
        wait_until(lambda: bo.me and again.text("phoneStrip").startswith("7A · "), 10)
        assert members(again, group) == ["Ann", "Bo"]


def test_an_unfinished_game_that_comes_back_does_not_choose_its_class(launch, seat):
    play(seat, enrol(seat, "7A", "Ann", "Bo"))
    throw(seat, 5)
    seat.close()
    with closing(Party(again := launch())) as later:
        later.invite()
        phone = later.guest()
        assert names(phone) == []
        throw(again, 2)
        phone.sees(className="7A", total=7)


def test_an_invitation_of_pig_2_is_resumed(launch, seat, party):
    seat.set_up(("Ann", "Bo"))
    seat.play("5")
    party.invite()
    bo, settings = party.guest("Bo"), seat.session.settings
    row = [bo.id, bo.me["person"], 0, 0, False, True, False]
    seat.phones.close()
    settings.invitation = json.dumps([bo.code, "127.0.0.1", bo.port, False, False, [row], []])
    seat.close()
    assert (reconnect(bo, Party(launch())), bo.me["name"]) == ("", "Bo")


@pytest.mark.parametrize(("pupils", "reason"), [(None, "nextGame"), ((), "onPaper")])
def test_a_table_that_is_not_full_says_why_nobody_can_join(seat, party, pupils, reason):
    seat.start(game()) if pupils is None else begin(seat, pupils)
    party.invite()
    assert party.guest().take("Cy", "join") == reason


def test_a_phone_is_offered_its_player_through_a_rename_a_merge_and_no_deletion(seat, party):
    people = seat.session.people
    people.enrol(["Ben", "Benjamin"], Group(FAMILY))
    ben, benjamin = people.members(FAMILY)
    party.invite()
    token = party.guest("Ben", "join").token
    seat.click("endInvitationButton")
    seat.answer("End")
    party.invite()
    phone, other = party.phone(token), party.guest()
    phone.come()

    def offered(name):
        wait_until(lambda: (phone.picture.get("playAs") or {}).get("name") == name, 10)

    offered("Ben")
    other.sees(playAs=None)
    assert "Ben" not in json.dumps(other.picture)
    assert other.wish("take", choice=str(ben.id)) == "taken"
    people.edit(replace(ben, name="Benny"))
    offered("Benny")
    people.merge(people.get(ben.id), benjamin)
    offered("Benjamin")
    people.delete(people.get(benjamin.id))
    offered(None)
    assert (seat.session.settings.known_phones, traces(seat, "Benjamin")) == ({}, [])


def test_a_phone_is_a_different_player_in_each_group(seat, party):
    group = enrol(seat, "7A", "Benjamin K")
    seat.set_up(("Ann", "Ben"))
    party.invite()
    phone = party.guest("Ben")
    play(seat, group)
    seat.answer("Disconnect")
    (pupil := party.phone(phone.token)).come()
    pupil.sees(playAs=None)
    pupil.take("Benjamin K")
    known = seat.session.known_phones
    assert [known.player(phone.id, each).name for each in (FAMILY, group)] == ["Ben", "Benjamin K"]


@pytest.mark.parametrize("take_out", [False, True])
def test_several_guests_are_removed_at_once_and_the_host_is_asked(seat, party, take_out):
    play(seat, group := enrol(seat, "7A", "Ann", "Bo"))
    party.invite()
    phones = [party.guest("Bo"), party.guest()]
    phones[1].take("Rude", "join")
    seat.click("allowButton")
    seat.click("showCodeButton")
    seat.find("guestList").selectAll()
    ann = party.guest("Ann")
    wait_until(lambda: len(seat.cells("guestList")) == 3, 10)
    seat.click("removeGuestButton")
    assert seat.message().startswith("Remove 2 guests?")
    seat.find("takeOutPlayers").setChecked(take_out)
    seat.answer("Remove")
    wait_until(lambda: all(each.picture and each.farewell == "removed" for each in phones), 10)
    assert seat.game.record.names == (("Ann",) if take_out else ("Ann", "Bo", "Rude"))
    assert members(seat, group) == ["Ann", "Bo", *([] if take_out else ["Rude"])]
    assert ann.me["name"] == "Ann"


@pytest.mark.parametrize("kind", ["in turns", "party", "class"])
def test_the_other_phones_play_on_after_a_guest_is_deleted(seat, party, kind):
    names, group = ("Quentin", "Ann", "Bo"), FAMILY
    if kind == "class":
        play(seat, group := enrol(seat, "7A", "Aaron", *names[1:]))
        names = ("Aaron", *names[1:])
    else:
        seat.set_up(names)
    if kind == "party":
        seat.menu("newGame")
        seat.click("bankPreset")
        seat.press("Return")
    party.invite()
    gone, ann = party.guest(names[0]), party.guest("Ann")
    seat.session.people.delete(seat.session.people.named(names[0], group))
    wait_until(lambda: gone.me is None and names[0] not in json.dumps(ann.picture), 10)
    assert (ann.me["name"], ann.me["seat"]) == ("Ann", int(kind != "class"))
    assert (seat.game.playing, traces(seat, names[0])) == (True, [])


def test_a_phone_is_told_that_its_player_was_deleted(seat, party):
    seat.set_up(("Ann", "Bo"), match=3)
    party.invite()
    bo = party.guest("Bo")
    seat.play("5")
    seat.session.people.delete(seat.person("Bo"))
    bo.hears("playerDeleted")


def test_a_change_of_class_says_that_the_game_is_kept_and_home_names_its_class(seat, party):
    enrol(seat, "8B", "Uma", "Vic")
    play(seat, enrol(seat, "8A", "Al", "Bo"))
    party.invite()
    party.guest("Al")
    throw(seat, 5)
    seat.menu("classGame")
    choose_class(seat, "8B")
    assert "You can continue the unfinished game from History." in seat.message()
    seat.answer("Disconnect")
    seat.press("Escape")
    card = seat.find("againButton")
    assert (card.text(), "8A" in card.accessibleDescription()) == ("Continue", True)
    seat.click("againButton")
    assert seat.game.record.round_total == 5
