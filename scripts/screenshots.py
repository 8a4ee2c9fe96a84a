"""Take the pictures in docs/images from the real window. It needs ffmpeg.

xvfb-run -a -s "-screen 0 1600x1200x24" python3 scripts/run.py python scripts/screenshots.py
"""

import itertools
import random
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QLocale, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QLabel,
    QListWidget,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from pig_qt.features import FEATURES
from pig_qt.game import FACES, HOLD, ClassGame, ClassRules, Kind, Record, Rules
from pig_qt.game.people import FAMILY, Group, Person, new_id
from pig_qt.game.variants import BANK
from pig_qt.models.garbage import collecting_in_this_thread
from pig_qt.models.pace import Pace
from pig_qt.models.session import Session
from pig_qt.models.setup import SeatSetup, Setup
from pig_qt.models.wording.language import translated
from pig_qt.phones.feature import Phones
from pig_qt.phones.server.messages import PhoneRequest, Presence
from pig_qt.setup.dice_editor import DiceEditor
from pig_qt.solo.challenges.catalogue import CHALLENGES
from pig_qt.storage import challenges
from pig_qt.storage.notation import read_turns
from pig_qt.strategy import holds
from pig_qt.window.main_window import MainWindow

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
FRAMES = 25
"""Frames per second."""
FILMED = (5, 6, 4, 6)
FAMILY_NAMES = ("Mia", "Ben", "Mum", "Gran")
CLASS_LIST = (
    "Ada, Amir, Bea, Callum, Chloe, Dev, Eli, Fatima, Gus, Hana, Ivo, Jun, "
    "Kofi, Lena, Mo, Noor, Olga, Priya, Rosa, Sam, Theo, Uma, Will, Zara"
)
TURNS = (
    "4 6 2 5 3 hold, 6 6 5 hold, 3 1, 5 4 6 6 hold, 6 5 4 6 hold, 2 3 6 hold, 5 4 5 6 4 hold, "
    "5 hold, 3 5 4 6 2 1, 4 4 6 5 6 hold, 2 6 1, 6 3 1, 5 6 6 4 3 4 3 4 hold"
)


def wait(done: Callable[[], object]) -> None:
    while True:
        loop = QEventLoop()
        QTimer.singleShot(300, loop.quit)
        loop.exec()
        if done():
            return


def dialog() -> QWidget:
    wait(QApplication.activeModalWidget)
    found = QApplication.activeModalWidget()
    assert found is not None
    return found


def choose(window: MainWindow, name: str) -> None:
    (action,) = window.findChildren(QAction, name)
    action.trigger()


def take(widget: QWidget, name: str) -> None:
    """Save a picture, after leaving time for animations and background work."""
    for _ in range(5):
        wait(widget.isVisible)
    widget.grab().save(str(FOLDER / f"{name}.png"))


def take_dialog(name: str) -> None:
    take(dialog(), name)
    dialog().close()


def take_page(window: MainWindow, name: str) -> None:
    take(window, name)
    window.pages.close_all()


def finish_on_the_table(window: MainWindow, all_but_the_last_hold: Record | ClassGame) -> None:
    """Make a game's last move, because a game is stored only after a move on the table."""
    window.game.start(all_but_the_last_hold)
    window.game.hold()
    assert window.game.current.over


def film_a_turn(window: MainWindow) -> None:
    """Record a turn, stepping the timeline so that slow screenshots do not skip frames."""
    timeline, game = window.table.timeline, window.game
    with tempfile.TemporaryDirectory() as folder:
        numbers = itertools.count()

        def take_frame() -> None:
            window.grab().save(f"{folder}/{next(numbers):04}.png", quality=90)

        for move in (*(game.roll for _ in FILMED), game.hold):
            for _ in range(FRAMES // 3):
                take_frame()
            move()
            while not timeline.settled:
                take_frame()
                timeline.advance(1000 / FRAMES)
        for _ in range(FRAMES):
            take_frame()
        shrink = (
            "scale=660:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
        )
        source = ["-framerate", str(FRAMES), "-i", f"{folder}/%04d.png"]
        command = ["ffmpeg", "-v", "error", "-y", *source, "-vf", shrink, str(FOLDER / "turn.gif")]
        subprocess.run(command, check=True)


def take_all(window: MainWindow) -> None:
    people, rules = window.session.people, Rules()
    people.enrol(FAMILY_NAMES, people.group(FAMILY))
    members = {person.name: person for person in people.members(FAMILY)}
    family = [members[name] for name in FAMILY_NAMES]
    pair = tuple(person.seated() for person in family[:2])
    record = Record(rules, pair, read_turns(rules, TURNS.split(",")))

    take_the_standings(window, family)
    take_new_game(window, family)
    window.game.start(record.first(26))
    wait(window.isVisible)
    film_a_turn(window)
    take_the_winner(window, record)
    take_the_review_and_the_map(window)
    take_the_challenges(window, family[0])
    take_a_party(window, family)
    take_a_class(window)
    window.game.start(record.first(26))
    take_an_invitation(window)


def take_the_standings(window: MainWindow, family: list[Person]) -> None:
    chance = random.Random(3)
    for _ in range(14):
        record = Record(Rules(3, 50), tuple(each.seated() for each in chance.sample(family, 3)))
        while not record.over:
            roll = (chance.choice(FACES),)
            record = record.play(HOLD if holds(Kind.STEADY, record.state) else roll)
        finish_on_the_table(window, record.first(len(record.moves) - 1))
    window.game.start(None)
    choose(window, "statisticsAction")
    take_page(window, "players")


def take_new_game(window: MainWindow, family: list[Person]) -> None:
    seats = (*map(SeatSetup.of, family[:2]), SeatSetup(kind=Kind.STEADY, colour=2))
    window.session.settings.setup = Setup(Rules(len(seats)), seats)
    choose(window, "newGameAction")
    take_dialog("new-game")


def take_the_winner(window: MainWindow, record: Record) -> None:
    finish_on_the_table(window, record.first(len(record.moves) - 1))
    take_dialog("winner")


def take_the_review_and_the_map(window: MainWindow) -> None:
    choose(window, "reviewAction")
    wait(lambda: getattr(window.pages.current, "review", None))
    take_page(window, "review")

    choose(window, "strategyMapAction")
    for name, value in (("mapScore", 41), ("mapOther1", 49), ("mapTotal", 27)):
        for box in window.findChildren(QSpinBox, name):
            box.setValue(value)
    take_page(window, "map")


def take_the_challenges(window: MainWindow, player: Person) -> None:
    earned = ((True, 3), (True, 2), (False, 3), (True, 1))
    for challenge, (crown, stars) in zip(CHALLENGES, earned, strict=False):
        award = challenges.Award(crown, stars)
        challenges.keep(window.session.database, player.id, challenge.key, award)
    choose(window, "challengesAction")
    buttons = window.findChildren(QAbstractButton)
    next(b for b in buttons if b.isVisible() and b.text() == player.name).click()
    take_page(window, "challenges")


def take_an_invitation(window: MainWindow) -> None:
    (phones,) = window.findChildren(Phones)
    phones.invite_at(("127.0.0.1", 0))
    assert phones.host is not None
    invitation = phones.host.invitation
    for player in window.game.current.players:
        take = PhoneRequest(
            player.name, "", "take", "", "", str(player.person), lambda reason: None
        )
        invitation.seating.take([Presence(player.name, True), take])
    choose(window, "inviteAction")
    take_dialog("invite")


def take_a_class(window: MainWindow) -> None:
    people, group = window.session.people, Group(new_id(), "Class 7B")
    people.enrol(CLASS_LIST.split(", "), group)
    pupils = [pupil.seated() for pupil in people.members(group.id)]
    opening = ClassGame.of(ClassRules(), pupils, group=group.id)
    game = opening.roll(5).roll(4).sit(*range(0, 24, 3)).roll(6).sit(1, 10).roll(1)
    window.game.start(game.roll(3).roll(6).sit(4, 13).roll(5).sit(7, 8, 18, 22).roll(4))
    take(window, "class")
    for seed in (1, 2):
        chance, game = random.Random(seed), opening
        while not game.over:
            game = game.roll(chance.choice(FACES))
            if game.round_total and (
                sitting := [n for n in game.standing if chance.random() < 0.3]
            ):
                game = game.sit(*sitting)
        finish_on_the_table(window, game.with_moves(game.moves[:-1]))
    choose(window, "classGameAction")
    take(window, "classroom")
    for tabs in window.findChildren(QTabWidget, "classroomParts"):
        tabs.setCurrentIndex(1)
    for games in window.findChildren(QListWidget, "compareWith"):
        games.setCurrentRow(1)
    for box in window.findChildren(QCheckBox, "showMedian"):
        box.setChecked(True)
    take_page(window, "results")


def take_a_party(window: MainWindow, family: list[Person]) -> None:
    session, rules = window.session, ClassRules(10, variant=BANK, party=True)
    players = [person.seated() for person in family]
    game = ClassGame.of(rules, players).roll(3, 4).roll(2, 2).roll(1, 5).sit(0)
    window.game.start(game.roll(5, 4).sit(3).roll(5, 5))
    take(window, "party")
    DiceEditor(Rules(2, 250, BANK), session.settings, session.solvers, window).open()
    figures = dialog().findChildren(QLabel, "diceFigures")[0]
    wait(lambda: "wins" in figures.text() and "≈" not in figures.text())
    take_dialog("rules")


def main() -> None:
    app = QApplication([])
    QLocale.setDefault(QLocale("en_GB"))
    with (
        tempfile.TemporaryDirectory() as folder,
        translated(),
        collecting_in_this_thread(),
        closing(Session(Path(folder), iter(FILMED).__next__, Pace.NORMAL)) as session,
    ):
        window = MainWindow(session, FEATURES)
        session.settings.sound = False
        window.show()
        take_all(window)
        app.closeAllWindows()


if __name__ == "__main__":
    main()
