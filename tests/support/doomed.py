"""Plays without end, and prints each game as it comes into view, until it is killed."""

import faulthandler
import os
import sys
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pig_qt.game import ClassGame, ClassRules, Kind, Player
from pig_qt.game.people import FAMILY
from pig_qt.game.players import NOBODY
from pig_qt.game.variants import BANK
from pig_qt.phones.server import limits
from pig_qt.storage import migration
from pig_qt.storage.notation import write_turns
from tests.support import classroom
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import Seat, wait_until


def report(name, moves):
    os.write(1, f"{name}|{'|'.join(moves)}\n".encode())


def turn_to(group):
    """Invite this group's phones, as the host does, even if another group's are connected."""
    if seat.dialog:
        seat.dialog.reject()
    seat.session.chosen_class.switch_to(group)
    if seat.dialog:
        seat.answer("Disconnect")


def move_by_phone(phone, move):
    """Take Bo's seat, which the phone of an earlier run may still have, and make this move."""
    invitation = seat.phones.host.invitation
    phone.follow(invitation)
    if phone.id not in invitation.seating.seats:
        assert phone.ask_for("Bo") == ""
        for guest in invitation.seating.asking:
            invitation.seating.decide(guest, allowed=True)
    seat.let_guard_pass()
    open_at = invitation.seating.picture()["at"]
    wait_until(lambda: phone.picture.get("at") == open_at, 10)
    refusal = phone.wish(move, at=open_at)
    assert not refusal, refusal


def race(name, phone):
    if not seat.game.playing:
        turn_to(FAMILY)
        seat.game.start(game(names=(name, "Bo"), target=40))
    holding = seat.game.state.turn_total >= 12
    if phone and seat.game.record.mover.name == "Bo":
        move_by_phone(phone, "hold" if holding else "roll")
    else:
        (seat.game.hold if holding else seat.game.roll)()


def report_scene():
    if record := seat.table.scene.record:
        report(min(player.name for player in record.players), write_turns(record))


def class_game(name, phone):
    if not seat.game.playing:
        turn_to(NOBODY)
        classroom.begin(seat, (name, "Bo", "Cy"), rounds=3)
    seat.let_guard_pass()
    playing, keyboard = seat.game.record, seat.table.keyboard
    bo = [player.name for player in playing.players].index("Bo")
    if playing.round_total < 6 or not playing.offers_hold or bo not in playing.standing:
        keyboard.roll()
    elif phone:
        move_by_phone(phone, "sit")
    else:
        seat.table.presenter.choose_seat(bo, by_mouse=True)


def party(name, phone):
    if not seat.game.playing:
        turn_to(FAMILY)
        players = [Player(name), Player("Bo", colour=1), Player("Steady", Kind.STEADY, 2)]
        seat.game.start(ClassGame.of(ClassRules(3, variant=BANK, party=True), players))
    moment = seat.table.presenter.countdown
    moment.setCurrentTime(moment.duration())
    class_game(name, phone)


def announced(migrate):
    def told(*arguments, **options):
        report("migration", ["begins"])
        migrate(*arguments, **options)

    return told


# The test kills this player within seconds, unless it is stuck. In that case, say where.
faulthandler.dump_traceback_later(30, exit=True)
folder, run, kind = sys.argv[1:]
if kind == "migration":
    migration.migrate = announced(migration.migrate)
app = QApplication(["pig-qt", "-platform", "offscreen"])
seat, phone = Seat(Path(folder), seed=int(run)), None
seat.session.settings.sound = False
# This phone taps much faster than a person can.
limits.MOVES = limits.REQUESTS
# As in a real launch, the unfinished game and the open invitation come back.
seat.phones.place = ("127.0.0.1", 0)
seat.window.begin()
# The host returns to that game. Until then the phones show the setup screen that was open, or
# nothing if they were invited for another group.
if seat.dialog:
    seat.dialog.reject()
seat.window.pages.close_all()
if seat.game.playing:
    turn_to(seat.game.record.player_group or FAMILY)
seat.table.scene.changed.connect(report_scene)
if "phone" in kind:
    seat.phones.invite_at(seat.phones.place)
    phone = Party(seat).guest()
for number in count():
    # The game that came back may be of the other way to play.
    way = kind.removesuffix("-phone")
    if seat.game.playing:
        way = seat.game.record.rules.way.name.lower()
    {"party": party, "class": class_game}.get(way, race)(f"{run}-{number}", phone)
    app.processEvents()
