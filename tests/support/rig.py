"""The table's models and their link to the phones, without a window."""

from collections import deque
from contextlib import contextmanager

from pig_qt.classroom.play.presenter import ClassPresenter
from pig_qt.game import ClassGame, ClassRules, Player, Record, Rules
from pig_qt.game.rules import Way
from pig_qt.models.pace import Pace
from pig_qt.models.session import Session
from pig_qt.phones.game_link import TableLink
from pig_qt.table import timeline
from pig_qt.table.remote import PhoneMove
from pig_qt.table.table import Table

ANN, BO, CY = (Player(name, colour=seat) for seat, name in enumerate(("Ann", "Bo", "Cy")))


def in_turns(players=(ANN, BO), target=100):
    return Record(Rules(len(players), target), players)


def party_game(players=(ANN, BO, CY), rounds=2):
    return ClassGame.of(ClassRules(rounds, party=True), players)


def class_game():
    return ClassGame.of(ClassRules(2), (ANN, BO, CY))


class Rig:
    """A table with scripted dice. No time passes unless a test lets it."""

    def __init__(self, folder):
        self.script = deque()
        self.session = session = Session(folder, self.script.popleft, Pace.NORMAL)
        session.settings.sound = False
        self.game = session.game
        self.table = Table(
            self.game,
            session.settings,
            session.autosave,
            session.solvers,
            presenters={Way.CLASS: lambda table: ClassPresenter(table, session)},
        )
        session.closing.connect(self.table.close)
        self.keyboard, self.link = self.table.keyboard, TableLink(self.table, session.series)
        self.link.setParent(self.table)

    @property
    def presenter(self):
        return self.table.presenter

    def throw(self, face):
        """Roll, and leave the die in the air."""
        self.script.append(face)
        self.game.roll()
        assert self.table.timeline.tumbling

    def land(self, *faces):
        for face in faces:
            self.throw(face)
            self.table.timeline.finish()

    def give_phone(self, seat):
        self.link.seating.hand_over(frozenset({self.game.players[seat].person}))

    def tap(self, seat, do, at=None):
        return self.link.play([PhoneMove(seat, do, at or self.link.picture()["at"] or "")])[0]


@contextmanager
def open_rig(folder, monkeypatch):
    monkeypatch.setattr(timeline, "system_wants_stillness", lambda: False)
    rig = Rig(folder)
    yield rig
    rig.session.close()
