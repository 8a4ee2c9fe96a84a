"""An invitation belongs to the family or to one class."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from pig_qt.classroom.page import Tab
from pig_qt.game import ClassRules
from pig_qt.game.people import FAMILY, Group, new_id
from pig_qt.models.setup import ClassSetup
from tests.support.classroom import begin, choose_class, throw
from tests.support.disk import killed, traces
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import wait_until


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
    seat.start(game(names=("Mum", "Dad")))
    wait_until(lambda: ann.picture and ann.farewell == "lessonOver", 10)
    assert "Mum" not in names(ann)
    mum = party.guest("Mum")
    play(seat, enrol(seat, "7B", "Uma"))
    wait_until(lambda: mum.picture and mum.farewell == "ended", 10)
    assert names(mum) == ["Mum", "Dad"]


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
        assert again.text("confirmClassButton") == "Continue with 7A"
        again.click("confirmClassButton")
        wait_until(lambda: bo.me, 10)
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
