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

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QLabel,
    QListWidget,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from pig_qt.features import FEATURES
from pig_qt.game import FACES, ClassGame, ClassRules, Player, Record, Rules
from pig_qt.game.variants import BANK
from pig_qt.models.garbage import collecting_in_this_thread
from pig_qt.models.pace import Pace
from pig_qt.models.session import Session
from pig_qt.models.wording.language import translated
from pig_qt.phones.feature import Phones
from pig_qt.phones.server.messages import PhoneRequest, Presence
from pig_qt.setup.dice_editor import DiceEditor
from pig_qt.storage.notation import read_turns
from pig_qt.window.main_window import MainWindow

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
FRAMES = 25
"""Frames per second."""
FILMED = (5, 6, 4, 6)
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


def take_page(window: MainWindow, name: str) -> None:
    for _ in range(3):
        wait(window.isVisible)
    window.grab().save(str(FOLDER / f"{name}.png"))
    window.pages.close_all()


def film_a_turn(window: MainWindow) -> None:
    """Record a turn, stepping the timeline so that slow screenshots do not skip frames."""
    timeline, game = window.table.timeline, window.game
    with tempfile.TemporaryDirectory() as folder:
        numbers = itertools.count()

        def take() -> None:
            window.grab().save(f"{folder}/{next(numbers):04}.png", quality=90)

        for move in (*(game.roll for _ in FILMED), game.hold):
            for _ in range(FRAMES // 3):
                take()
            move()
            while not timeline.settled:
                take()
                timeline.advance(1000 / FRAMES)
        for _ in range(FRAMES):
            take()
        shrink = (
            "scale=660:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
        )
        source = ["-framerate", str(FRAMES), "-i", f"{folder}/%04d.png"]
        command = ["ffmpeg", "-v", "error", "-y", *source, "-vf", shrink, str(FOLDER / "turn.gif")]
        subprocess.run(command, check=True)


def take_all(window: MainWindow) -> None:
    session, rules = window.session, Rules()
    record = Record(
        rules, (Player("Red"), Player("Blue", colour=1)), read_turns(rules, TURNS.split(","))
    )
    session.game.start(record.first(26))
    wait(window.isVisible)
    film_a_turn(window)

    session.game.start(record, copy=True)
    window.menus.switches["win_chances"].trigger()
    wait(lambda: not window.table.provider.solving)
    choose(window, "reviewAction")
    take_page(window, "review")

    choose(window, "strategyMapAction")
    for name, value in (("mapScore", 41), ("mapOther1", 49), ("mapTotal", 27)):
        for box in window.findChildren(QSpinBox, name):
            box.setValue(value)
    take_page(window, "map")
    take_a_class(window)
    take_a_party(window)
    session.game.start(record, copy=True)
    take_an_invitation(window)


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
    dialog().grab().save(str(FOLDER / "invite.png"))
    dialog().close()


def take_a_class(window: MainWindow) -> None:
    names = tuple(f"Pupil {number}" for number in range(1, 25))
    game = ClassGame(names=names).roll(5).roll(4).sit(*range(0, 24, 3)).roll(6).sit(1, 10).roll(1)
    game = game.roll(3).roll(6).sit(4, 13).roll(5).sit(7, 8, 18, 22).roll(4)
    window.game.start(game)
    wait(window.isVisible)
    window.grab().save(str(FOLDER / "class.png"))
    for seed in (1, 2):
        chance, game = random.Random(seed), ClassGame(names=names)
        while not game.over:
            game = game.roll(chance.choice(FACES))
            if game.round_total and (
                sitting := [n for n in game.standing if chance.random() < 0.3]
            ):
                game = game.sit(*sitting)
        # A game is stored only after a move is made on the table.
        window.game.start(game.with_moves(game.moves[:-1]))
        window.game.hold()
        assert window.game.current.over
    choose(window, "classroomAction")
    for tabs in window.findChildren(QTabWidget, "classroomParts"):
        tabs.setCurrentIndex(1)
    for games in window.findChildren(QListWidget, "compareWith"):
        games.setCurrentRow(1)
    for box in window.findChildren(QCheckBox, "showMedian"):
        box.setChecked(True)
    take_page(window, "results")


def take_a_party(window: MainWindow) -> None:
    session, rules = window.session, ClassRules(10, variant=BANK, party=True)
    players = [Player(name, colour=n) for n, name in enumerate(("Red", "Blue", "Green", "Gold"))]
    game = ClassGame.of(rules, players).roll(3, 4).roll(2, 2).roll(1, 5).sit(0).roll(5, 5).sit(1)
    window.game.start(game.roll(6, 1).roll(4, 3).roll(6, 5).roll(2, 6).sit(3).roll(5, 4))
    wait(window.isVisible)
    window.grab().save(str(FOLDER / "party.png"))
    DiceEditor(Rules(2, 250, BANK), session.settings, session.solvers, window).open()
    figures = dialog().findChildren(QLabel, "diceFigures")[0]
    wait(lambda: "wins" in figures.text() and "≈" not in figures.text())
    dialog().grab().save(str(FOLDER / "rules.png"))
    dialog().close()


def main() -> None:
    app = QApplication([])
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
