"""Plays without end, and prints each game as it comes into view, until it is killed."""

import os
import sys
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pig_qt.game import ClassGame, ClassRules, Kind, Player
from pig_qt.game.variants import BANK
from pig_qt.storage import migration
from pig_qt.storage.notation import write_turns
from tests.support import classroom
from tests.support.games import game
from tests.support.phones import Party
from tests.support.seat import Seat


def report(name, moves):
    os.write(1, f"{name}|{'|'.join(moves)}\n".encode())


def race(name, phone):
    if not seat.game.playing:
        seat.game.start(game(names=(name, "Bo"), target=40))
    holding = seat.game.state.turn_total >= 12
    if phone and seat.game.state.current == 1:
        seat.let_guard_pass()
        phone.follow(seat.phones.host.invitation)
        phone.ask_for("Bo")
        phone.wish("hold" if holding else "roll", at=phone.picture["at"] or "")
    else:
        (seat.game.hold if holding else seat.game.roll)()


def report_scene():
    record = seat.table.scene.record
    report(record.players[0].name, write_turns(record))


def class_game(name, phone):
    if not seat.game.playing:
        classroom.begin(seat, (name, "Bo", "Cy"), rounds=3)
    seat.let_guard_pass()
    playing, keyboard = seat.game.record, seat.table.keyboard
    if playing.round_total < 6 or not playing.offers_hold or 1 not in playing.standing:
        keyboard.roll()
    elif phone:
        phone.follow(seat.phones.host.invitation)
        phone.ask_for("Bo")
        phone.wish("sit", at=phone.picture["at"] or "")
    else:
        seat.table.presenter.choose_seat(1)


def party(name, phone):
    if not seat.game.playing:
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


folder, run, kind = sys.argv[1:]
if kind == "migration":
    migration.migrate = announced(migration.migrate)
app = QApplication(["pig-qt", "-platform", "offscreen"])
seat, phone = Seat(Path(folder), seed=int(run)), None
seat.session.settings.sound = False
if unfinished := seat.session.autosave.to_resume():
    seat.session.loader.resume(unfinished)
seat.table.scene.changed.connect(report_scene)
if "phone" in kind:
    seat.phones.invite_at(("127.0.0.1", 0))
    phone = Party(seat).guest()
# The host makes the first moves. They also end an invitation that a class of an earlier run left.
for _ in range(2):
    if seat.game.playing:
        seat.game.roll()
        seat.let_guard_pass()
for number in count():
    # The game that came back may be of the other way to play.
    way = kind.removesuffix("-phone")
    if seat.game.playing:
        way = seat.game.record.rules.way.name.lower()
    {"party": party, "class": class_game}.get(way, race)(f"{run}-{number}", phone)
    app.processEvents()
    # The phone of the run before may still have the seat.
    for guest in seat.phones.host.invitation.seating.asking if phone else ():
        seat.phones.host.invitation.seating.decide(guest, allowed=True)
