"""Take the pictures in docs/images from the real window.

xvfb-run -a -s "-screen 0 1600x1200x24" python3 scripts/run.py python scripts/screenshots.py
"""

import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QSpinBox, QWidget

from pig_qt.game import Player, Record, Rules
from pig_qt.models.play.dice import fair_dice
from pig_qt.models.preferences.pace import Pace
from pig_qt.models.session import Session
from pig_qt.storage.notation import read_turns
from pig_qt.widgets.window.main_window import MainWindow
from pig_qt.wording.language import translated

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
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


def take_all(window: MainWindow) -> None:
    session, rules = window.session, Rules()
    record = Record(
        rules, (Player("Red"), Player("Blue", colour=1)), read_turns(rules, TURNS.split(","))
    )
    session.game.start(record.first(29))
    wait(window.isVisible)
    window.grab().save(str(FOLDER / "table.png"))

    session.game.start(record, copy=True)
    window.menus.switches["win_chances"].trigger()
    wait(lambda: not session.table.oracle.solving)
    window.menus.review.trigger()
    dialog().grab().save(str(FOLDER / "review.png"))
    dialog().close()

    window.menus.strategy_map.trigger()
    for name, value in (("mapScore", 41), ("mapOther1", 49), ("mapTotal", 27)):
        for box in dialog().findChildren(QSpinBox, name):
            box.setValue(value)
    dialog().grab().save(str(FOLDER / "map.png"))


def main() -> None:
    app = QApplication([])
    with (
        tempfile.TemporaryDirectory() as folder,
        translated(),
        closing(Session(Path(folder), fair_dice(), Pace.INSTANT)) as session,
    ):
        window = MainWindow(session)
        window.show()
        take_all(window)
        app.closeAllWindows()


if __name__ == "__main__":
    main()
