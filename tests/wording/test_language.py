import ast
import re
import shutil
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel

from pig_qt.wording import figures, language
from pig_qt.wording.language import tr
from scripts import translations
from tests.support.games import finished

pytestmark = pytest.mark.usefixtures("app")


def test_english_has_its_plurals():
    assert [tr("%n win(s)", "", n) for n in (0, 1, 2)] == ["0 wins", "1 win", "2 wins"]


def test_the_english_catalogue_is_up_to_date(tmp_path):
    translations.write_english(tmp_path / "pig_en.ts")
    fresh = ElementTree.parse(tmp_path / "pig_en.ts")
    for message in fresh.iter("message"):
        one = message.findtext("translation/numerusform").replace("%n", "1")
        assert tr(message.findtext("source"), "", 1) == one, "run scripts/translations.py"


def test_every_text_in_the_source_reaches_the_translators(tmp_path):
    translations.collect(tmp_path / "pig_de.ts")
    collected = {source.text for source in ElementTree.parse(tmp_path / "pig_de.ts").iter("source")}
    written = {
        node.args[0].value
        for path in (translations.ROOT / "pig_qt").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("tr", "QT_TR_NOOP")
        and isinstance(node.args[0], ast.Constant)
    }
    assert written == collected


def test_a_translation_reaches_all_text_on_screen(launch, tmp_path, monkeypatch):
    catalogue = tmp_path / "pig_de.ts"
    translations.collect(catalogue, "-target-language", "de")
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        for form in message.findall(".//numerusform") or [message.find("translation")]:
            source = message.findtext("source")
            form.text = source if len(source) == 1 else f"«{source}"
    tree.write(catalogue, encoding="utf-8")
    translations.qt_tool("lrelease", catalogue)
    shutil.copy(translations.FOLDER / "pig_en.qm", tmp_path)
    monkeypatch.setattr(language, "resource", lambda name: tmp_path)
    with language.translated("de"):
        seat = launch(begin=False)
        seat.start(finished(names=("1", "2"), target=10))
        texts = set()
        for action in ("newGame", "preferences", "history", "statistics", "review", "strategyMap"):
            seat.menu(action)
            for kind in (QLabel, QAbstractButton, QAction):
                texts |= {each.text() for each in seat.window.findChildren(kind)}
            for box in seat.window.findChildren(QComboBox):
                texts |= {box.itemText(n) for n in range(box.count())}
            seat.press("Escape")
    assert len(texts) > 80
    qts_own = {"Abbrechen", "Schließen", "Cancel", "Close"}
    assert {
        t
        for t in texts
        if re.search("[a-z]", t) and "«" not in t and t.replace("&", "") not in qts_own
    } == set()


@pytest.mark.parametrize(
    ("chance", "whole", "fine"),
    [
        (0, "<1%", "<0.1%"),
        (0.004, "<1%", "0.4%"),
        (0.5306, "53%", "53.1%"),
        (0.9996, ">99%", ">99.9%"),
    ],
)
def test_an_undecided_chance_is_never_0_or_100(chance, whole, fine):
    assert (figures.percent(chance, True), figures.percent(chance, True, 1)) == (whole, fine)
