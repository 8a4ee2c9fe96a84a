import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from pig_qt.game import HOLD
from pig_qt.models.pace import Pace
from pig_qt.models.settings import Theme
from pig_qt.ui.theme import apply_theme
from tests.support.classroom import begin, sit, standing, throw
from tests.support.desktop import ROOT, need
from tests.support.disk import stored
from tests.support.games import game
from tests.support.seat import ring, wait_until

ANN_AND_BO = game(names=("Ann", "Bo"), target=10)


@pytest.fixture
def ann(party):
    party.seat.start(ANN_AND_BO)
    party.invite()
    return party.guest("Ann")


def strip(seat):
    """Once its news is over."""
    ring(seat.find("phoneStrip").parent())
    return seat.text("phoneStrip")


def manage(seat, row, button):
    """In the invitation's window."""
    seat.click("showCodeButton")
    seat.find("guestList").choose(row)
    seat.click(button)
    if isinstance(seat.dialog, QMessageBox):
        seat.answer("Remove")
    if seat.dialog.objectName() == "inviteDialog":
        seat.dialog.accept()


def test_the_qr_code_is_the_link_even_in_dark(party, tmp_path):
    need("zbarimg")
    apply_theme(Theme.DARK)
    party.seat.menu("invite")
    party.seat.dialog.grab().save(str(tmp_path / "code.png"))
    read = subprocess.check_output(["zbarimg", "-q", "--nodbus", "--raw", tmp_path / "code.png"])
    assert read.decode().strip() == party.seat.text("inviteLink") == party.invitation.link


def test_only_the_phone_moves_for_its_seat_and_only_in_its_turn(seat, party, ann):
    watcher = party.guest()
    assert seat.text("phoneStrip") == "Ann is now playing on a phone."
    wait_until(lambda: strip(seat) == "Guests on phones: Ann, 1 spectator")
    assert [player["guest"] for player in watcher.picture["players"]] == [ann.id, None]
    seat.press("R")
    assert (watcher.take("Ann"), watcher.move("roll"), ann.move("hold")) == (
        "asking",
        "noSeat",
        "late",
    )
    seat.script.append(4)
    assert (ann.move("roll"), ann.move("hold")) == ("", "")
    seat.let_guard_pass()
    assert ann.move("roll") == "notYourTurn"
    seat.play("3")
    assert seat.game.record.moves == ((4,), HOLD, (3,))
    watcher.sees(total=3, current=1, dice=[3])


def test_a_repeated_or_late_request_makes_no_second_move(seat, ann):
    seat.script.extend([2, 3, 4])
    at = ann.picture["at"]
    twice = [ann.send("/wish", do="roll", at=at, id=each) for each in ("a", "a", "b")]
    assert sorted(each.answer()[0] for each in twice)[::2] == [200, 409]
    seat.menu("undo")
    assert (ann.wish("roll", at=at), seat.game.record.moves) == ("late", ())


def test_a_throw_shows_on_no_phone_before_it_shows_on_the_table(seat, ann):
    seat.session.settings.choose_pace(Pace.SLOW)
    seat.script.append(1)
    seat.table.timeline.thrown.connect(lambda: QTimer.singleShot(0, seat.stop_the_clock))
    before = ann.picture
    ann.wish("roll", at=before["at"])
    ann.sees(tumbling=True)
    assert ann.picture == before | {"tumbling": True, "at": None}
    seat.next_beat()
    ann.sees(dice=[1], closing="lost", current=0, at=None)


def test_seats_last_through_a_rematch_and_the_game_is_stored_as_any(seat, party, ann, database):
    bo = party.guest("Bo")
    seat.script.extend([6, 6])
    assert [ann.move(move) for move in ("roll", "roll", "hold")] == [""] * 3
    seat.winner_dialog()
    bo.sees(winners=[0])
    seat.click("rematchButton")
    bo.sees(winners=None)
    assert (bo.me["seat"], bo.move("roll")) == (0, "")
    assert stored(database)[0] == game("6 6 hold", names=("Ann", "Bo"), target=10)


def test_a_dialog_on_the_host_stops_neither_guests_nor_their_computer(seat, party):
    seat.start(game(names=("Ann", "Steady"), kinds=("human", "steady")))
    party.invite()
    ann = party.guest("Ann")
    seat.menu("preferences")
    seat.script.extend([1, 1])
    ann.move("roll")
    wait_until(lambda: seat.let_guard_pass() or len(seat.game.record.moves) == 2)
    assert seat.dialog.objectName() == "preferencesDialog"


def test_a_phone_that_drops_out_comes_back_to_its_seat_and_an_old_tab_gives_way(seat, party, ann):
    ann.leave()
    wait_until(lambda: strip(seat).endswith("Ann (away)"))
    assert not seat.find("rollButton").isEnabled()
    ann.come()
    tab = party.phone(ann.token)
    tab.come()
    wait_until(lambda: ann.picture and ann.farewell == "otherTab")
    assert (tab.me["name"], tab.move("roll")) == ("Ann", "")


def test_the_host_takes_a_seat_back_or_gives_it_to_the_computer(seat, ann):
    seat.script.append(1)
    manage(seat, 0, "standInButton")
    wait_until(lambda: seat.game.record.moves and ann.me["computer"])
    manage(seat, 0, "takeBackButton")
    ann.hears("takenBack")
    assert ann.me is None
    seat.let_guard_pass()
    seat.play("1", "2")
    assert seat.game.record.mover.is_person
    assert seat.game.state.turn_total == 2


def test_the_host_renames_removes_and_lets_in_again(seat, ann):
    manage(seat, 0, "renameGuestButton")
    QTest.keyClicks(seat.find("newName"), "<b>A&B</b>")
    seat.press("Return")
    seat.dialog.accept()
    wait_until(lambda: ann.me and ann.me["name"] == "<b>A&B</b>")
    assert seat.cells("scoreboard")[0][0] == "<b>A&B</b>"
    manage(seat, 0, "removeGuestButton")
    wait_until(lambda: ann.picture and ann.farewell == "removed")
    assert (ann.come(), seat.find("rollButton").isEnabled()) == ("removed", True)
    seat.click("showCodeButton")
    assert seat.cells("guestList") == [["<b>A&B</b>", "Removed"]]
    seat.dialog.accept()
    manage(seat, 0, "removeGuestButton")
    wait_until(lambda: ann.come() == "")
    ann.hears("letIn")
    assert (ann.me["seat"], ann.move("roll")) == (0, "")


def test_a_locked_table_keeps_those_who_are_in(seat, party, ann):
    watcher = party.guest()
    # The server answers a phone before it has told the window about it.
    wait_until(lambda: watcher.id in party.invitation.seating.guests.all)
    seat.click("showCodeButton")
    seat.find("lockTable").setChecked(True)
    watcher.sees(locked=True)
    watcher.leave()
    assert (party.phone().come(), watcher.come(), watcher.take("Bo")) == ("locked", "", "")
    assert ann.move("roll") == ""


def test_with_real_dice_the_phone_asks_and_the_table_enters_the_face(seat, party):
    seat.start(game(marks=["real-dice"]))
    party.invite()
    red = party.guest("Red")
    red.move("roll")
    seat.press("4")
    assert (red.move("hold"), seat.game.record.moves) == ("", ((4,), HOLD))


def test_guests_join_by_name_before_and_while_a_game_is_set_up(seat, party):
    party.invite()
    early = party.guest("Ann", "join")
    seat.menu("newGame")
    seat.find("target").setFocus()
    others = [party.guest(name, "joinAnyway") for name in ("ann", "Cy, the\nGreat")]
    seat.press("Return")
    assert [player.name for player in seat.game.record.players] == ["Ann", "ann 2", "Cy, the Great"]
    others[1].sees(kind="race")
    assert [phone.me["seat"] for phone in (early, *others)] == [0, 1, 2]
    assert party.guest().take("Di", "join") == "nextGame"


def test_in_a_class_each_sits_by_phone_and_a_late_sit_is_refused(seat, party):
    begin(seat, ("Ann", "Bo"))
    party.invite()
    ann, late = party.guest("Ann"), party.newcomer("Cy")
    throw(seat, 5)
    seat.find("pupils").setFocus()
    seat.find("pupils").setCurrentIndex(seat.find("pupils").model().index(0, 0))
    seat.press("Space")
    assert (standing(seat), seat.text("classStatus")[:16]) == ([0, 1, 2], "Ann has a phone.")
    late.sees(total=5)
    at = late.picture["at"]
    assert (ann.wish("sit", at=at, id="once"), standing(seat)) == ("", [1, 2])
    seat.table.presenter.stand_up(0)
    assert (ann.wish("sit", at=at, id="once"), standing(seat)) == ("", [0, 1, 2])
    throw(seat, 6)
    assert (late.wish("sit", at=at), standing(seat)) == ("lateSit", [0, 1, 2])
    seat.find("hideTotal").setChecked(True)
    late.sees(total="?")
    late.move("sit")
    wait_until(lambda: not late.me["standing"])
    assert (late.me["score"], seat.game.record.scores) == (0, (0, 0, 11))


def test_once_the_invitation_has_ended_the_teacher_seats_everybody(seat, party):
    begin(seat, ("Ann", "Bo"))
    party.invite()
    party.guest("Ann")
    seat.click("endInvitationButton")
    assert seat.message().startswith("End the invitation? Guests are still playing")
    seat.answer("End")
    throw(seat, 5)
    sit(seat, 0)
    assert standing(seat) == [1]


def test_sixty_who_sit_at_once_all_bank(seat, party):
    begin(seat, [f"Pupil {n}" for n in range(60)])
    party.invite()
    phones = [party.guest(f"Pupil {n}") for n in range(60)]
    throw(seat, 6)
    phones[0].sees(total=6)
    sits = [phone.send("/wish", do="sit", at=phones[0].picture["at"]) for phone in phones]
    assert {each.answer()[0] for each in sits} == {200}
    assert seat.game.record.scores == (6,) * 60


def test_when_nobody_comes_it_says_what_to_check(seat, party):
    seat.menu("invite")
    party.invitation.address = "192.168.1.20"
    ring(party.invitation)
    assert "firewall" in seat.text("inviteAdvice")
    party.guest()
    wait_until(lambda: not seat.text("inviteAdvice"))


def test_an_address_that_cannot_be_used_says_why(seat, monkeypatch):
    def refuse(address, port):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr("pig_qt.phones.server.addresses.listen", refuse)
    seat.menu("invite")
    assert seat.text("inviteAdvice").endswith("127.0.0.1: Cannot assign requested address")
    assert seat.text("inviteLink") == ""


def test_a_game_without_an_invitation_loads_none_of_this_and_opens_no_socket(tmp_path):
    code = """
import sys, pathlib
sys.addaudithook(lambda event, _: event == "socket.__new__" and print("socket"))
from PySide6.QtWidgets import QApplication
from tests.support.seat import Seat
app = QApplication(["pig-qt", "-platform", "offscreen"])
seat = Seat(pathlib.Path(sys.argv[1]))
seat.window.begin()
seat.set_up(target=10)
seat.play("6 6 hold")
seat.winner_dialog()
theirs = ("aiohttp", "asyncio", "qrcode", "psutil", "wakepy", "pig_qt.phones.")
menu_item = "pig_qt.phones.feature"
print(*(name for name in sys.modules if name.startswith(theirs) and name != menu_item))
seat.close()
"""
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True)
    assert loaded.split() == []
