"""What programs outside the project may rely on."""

import ast
import importlib
import inspect
import re
from itertools import pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

import pig_qt
from tests.support.desktop import ROOT

PAGE = (ROOT / "docs/api.md").read_text("utf-8")
PUBLIC = {
    module: re.findall(r"`(\w+)`", names)
    for module, names in re.findall(r"(?m)^\| `(pig_qt[.\w]+)` \| (.*)", PAGE)
}


@pytest.mark.parametrize("module", ["game", "strategy", "storage", "models"])
def test_the_page_lists_just_what_is_exported(module):
    exported = importlib.import_module(f"pig_qt.{module}").__all__
    assert sorted(exported) == PUBLIC[f"pig_qt.{module}"]


def listed_members():
    section = PAGE.partition("## Members of the classes")[2].partition("\n## ")[0]
    rows = re.findall(r"(?m)^\| `(\w+)` \| (.*)", section)
    return {name: set(re.findall(r"`(\w+)`", members)) for name, members in rows}


def members_of(kind):
    """Return the names in Pig's own classes, including fields that have no default value."""
    own = [base for base in kind.__mro__ if base.__module__.startswith("pig_qt")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    return {name for name in names if not name.startswith("_")}


def test_every_class_has_the_members_that_the_page_lists():
    exported = {
        name: getattr(importlib.import_module(module), name)
        for module, names in PUBLIC.items()
        for name in names
    }
    real = {name: members_of(each) for name, each in exported.items() if inspect.isclass(each)}
    listed = listed_members()
    assert listed.keys() == {name for name, members in real.items() if members}
    assert [(name, each) for name in listed for each in listed[name] - real[name]] == []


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


def test_every_object_name_on_the_page_is_there(seat):
    rows = re.findall(r"(?m)^\| (`.*?) \|", PAGE.partition("## Widgets")[2])
    listed, found = set(re.findall(r"`(\w+)`", " ".join(rows))), set()
    for step in (
        lambda: seat.menu("newGame"),
        lambda: seat.set_up(target=10),
        lambda: (seat.play("6 6 hold"), seat.winner_dialog()),
    ):
        step()
        found |= {each.objectName() for each in seat.window.findChildren(QObject)}
    assert {"setupDialog", "dice", "historyAction"} <= listed <= found
