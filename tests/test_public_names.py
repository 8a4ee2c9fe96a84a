"""What programs outside the project may rely on."""

import ast
import importlib
import inspect
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

import pig_qt
from pig_qt import old_names
from pig_qt.game import Mark
from pig_qt.models.preferences.pace import Pace
from tests.support.desktop import ROOT
from tests.support.games import finished
from tests.support.seat import wait_until

PAGE = (ROOT / "docs/api.md").read_text("utf-8")
PUBLIC = {
    module: re.findall(r"`(\w+)`", names)
    for module, names in re.findall(r"(?m)^\| `(pig_qt[.\w]+)` \| (.*)", PAGE)
}
FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("module", ["game", "strategy", "storage", "models"])
def test_the_page_lists_just_what_is_exported(module):
    exported = importlib.import_module(f"pig_qt.{module}").__all__
    assert sorted(exported) == PUBLIC[f"pig_qt.{module}"]


def documented_constants():
    for path in (ROOT / "pig_qt").rglob("*.py"):
        body = ast.parse(path.read_bytes()).body
        for statement, following in pairwise(body):
            if isinstance(statement, ast.Assign | ast.AnnAssign) and isinstance(
                following, ast.Expr
            ):
                yield ast.unparse(statement).split()[0].rstrip(":")


def test_each_public_name_says_what_it_promises():
    constants, bare = set(documented_constants()), []
    for module, names in PUBLIC.items():
        for name in set(names) - constants:
            tree = ast.parse(inspect.getsource(getattr(importlib.import_module(module), name)))
            for node in (tree.body[0], *tree.body[0].body):
                named = isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_"
                if named and not ast.get_docstring(node):
                    bare.append(f"{name}: {node.name}")
    assert bare == []
    assert (Path(pig_qt.__file__).parent / "py.typed").exists()


def test_every_released_module_and_name_still_imports():
    code = """
import importlib, sys
for line in open(sys.argv[1]):
    module, *names = line.split()
    found = importlib.import_module(module)
    print(*(f"{module}.{name} " for name in names if not hasattr(found, name)), end="")
"""
    command = [sys.executable, "-c", code, FIXTURES / "released-names.txt"]
    assert subprocess.check_output(command, cwd=ROOT, text=True) == ""


def test_an_old_path_gives_the_very_module_that_moved():
    import pig_qt.widgets.dialogs.setup
    from pig_qt.models.game_model import GameModel

    from pig_qt.widgets.setup import setup_dialog

    assert GameModel is pig_qt.models.GameModel
    assert pig_qt.widgets.dialogs.setup is setup_dialog
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("pig_qt.models.never_there")


def test_a_member_that_moved_still_works_by_its_old_name(launch):
    seat = launch(pace=Pace.SLOW)
    seat.set_up(target=10)
    session = seat.session
    seat.script.append(4)
    session.controls.roll()
    assert session.scene.record.state.turn_total == 0
    session.presenter.land()
    assert session.scene.record.state.turn_total == 4
    session.keeper.flush()
    assert session.controls.open
    assert not session.keeper.at_risk
    assert not session.keeper.failing
    session.coach.note_help()
    assert Mark.HELPED in seat.game.record.marks
    stored = session.keeper.game_id
    assert session.keeper.resume()
    session.series.rematch()
    assert seat.game.record.moves == ()
    session.keeper.open(stored)
    assert seat.game.state.turn_total == 4
    session.coach.ask_for_hint()
    wait_until(lambda: session.coach.hint)
    session.keeper.leave()
    assert not session.keeper.resume()


def test_every_old_member_is_found_on_a_live_object(seat):
    seat.set_up(target=10)
    members = [
        (getattr(importlib.import_module(f"pig_qt.{module}"), owner), member)
        for module, names in old_names.RENAMED.items()
        for owner, _, member in (name.partition(".") for name in names if "." in name)
    ]
    for action in ("strategyMap", "newGame"):
        seat.menu(action)
        roots = (seat.session, seat.window)
        alive = [each for root in roots for each in (root, *root.findChildren(QObject))]
        members = [
            (kind, member)
            for kind, member in members
            if not any(isinstance(each, kind) and hasattr(each, member) for each in alive)
        ]
        seat.press("Escape")
    assert members == []


def test_every_released_object_name_is_still_there(seat):
    seat.set_up(target=10)
    seat.play("6 6 hold")
    seat.winner_dialog()
    found = {each.objectName() for each in seat.window.findChildren(QObject)}
    seat.press("Escape")
    seat.start(finished(target=10))
    for action in (
        "newGame",
        "preferences",
        "help",
        "about",
        "history",
        "review",
        "strategyMap",
        "statistics",
    ):
        seat.menu(action)
        found |= {each.objectName() for each in seat.window.findChildren(QObject)}
        seat.press("Escape")
    released = (FIXTURES / "released-object-names.txt").read_text().split()
    assert set(released) - found == set()
