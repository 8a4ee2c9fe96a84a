import json
import re
import shutil
from collections import Counter
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QColor, QFont, QImage, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QGroupBox,
    QLabel,
    QMenu,
    QMenuBar,
    QTabBar,
    QWidget,
)

from pig_qt.languages import LANGUAGES
from pig_qt.models.wording import language
from pig_qt.models.wording.language import Context, placeholders
from pig_qt.records.export import export_csv
from pig_qt.ui import colours, drawing
from pig_qt.ui.theme import speaking
from scripts import translations
from tests.support.disk import totals
from tests.support.games import CLASS, game
from tests.support.phones import Connection, request
from tests.support.pictures import near, pixels, read_number
from tests.support.tour import tour

pytestmark = pytest.mark.usefixtures("app")

PLURAL_FORMS = {"de": 2, "es": 2, "fr": 2, "ar": 6, "zh_CN": 1}
TEXTS, ROOT = translations.all_texts(), translations.ROOT


def messages(path):
    for context in ElementTree.parse(path).iter("context"):
        for message in context.iter("message"):
            forms = message.findall(".//numerusform") or [message.find("translation")]
            key = (
                context.findtext("name"),
                message.findtext("source"),
                message.findtext("comment", ""),
            )
            yield key, [form.text or "" for form in forms], message.find("translation").get("type")


@pytest.mark.parametrize("code", list(LANGUAGES)[1:])
def test_each_text_is_translated_with_its_placeholders_and_plurals(code, tmp_path):
    catalogue = translations.FOLDER / f"pig_{code}.ts"
    assert translations.NOTICE in catalogue.read_text("utf-8")
    found = {key: forms for key, forms, unfinished in messages(catalogue) if not unfinished}
    assert found.keys() == {text[:3] for text in TEXTS}
    with language.translated(code):
        for context, source, comment, plural in TEXTS:
            forms = found[context, source, comment]
            assert len(forms) == (PLURAL_FORMS[code] if plural else 1), source
            assert ("%n" in forms[-1]) == ("%n" in source), source
            for form in forms:
                assert form, source
                assert placeholders(form) == placeholders(source), source
                assert re.findall(r"</?\w+>", form) == re.findall(r"</?\w+>", source), source
                assert form.count("&") == source.count("&"), source
            # The compiled catalogue is up to date.
            said = re.sub(
                "[\u2066\u2069]", "", Context(context)(source, comment, 100 if plural else -1)
            )
            assert said == forms[-1].replace("%n", "100"), source


def labels(window):
    """Each text that may have a key, by the widget that it clashes within."""
    for widget in window.findChildren(QWidget):
        if isinstance(widget, QMenuBar):
            # A page is part of the window, so it shares its Alt keys with the menu bar.
            yield from ((window, action.text()) for action in widget.actions())
        elif isinstance(widget, QMenu):
            yield from ((widget, action.text()) for action in widget.actions())
        elif widget.isVisible() and widget.window() is window:
            if isinstance(widget, QTabBar):
                yield from ((window, widget.tabText(n)) for n in range(widget.count()))
            elif isinstance(widget, QGroupBox):
                yield window, widget.title()
            elif isinstance(widget, QAbstractButton) or (
                isinstance(widget, QLabel) and widget.buddy()
            ):
                yield window, widget.text()


def clashes(seat):
    keys = [
        (within, QKeySequence.mnemonic(text).toString(), text)
        for within, text in labels(seat.front)
    ]
    for action in seat.window.findChildren(QAction):
        keys += [(None, key.toString(), action.text()) for key in action.shortcuts()]
    counts = Counter(key[:2] for key in keys if key[1])
    return {(key, text) for within, key, text in keys if counts[within, key] > 1}


def kinds_in_view(seat):
    widgets = (seat.front, *seat.front.findChildren(QWidget))
    return {type(widget).__name__ for widget in widgets if widget.isVisible()}


def every_page_and_dialog():
    """Return the names of their classes, so that the tour cannot leave a new one out."""
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "pig_qt").rglob("*.py"))
    return set(re.findall(r"(?m)^class (\w+)\((?:Page|Part|Dialog)\)", source))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_window_is_in_the_language_with_no_clash_of_keys(launch, code):
    english = {text.source for text in TEXTS if len(text.source) > 12}
    with speaking(code):
        seat, clashing, texts = launch(begin=False), set(), set()
        unvisited = every_page_and_dialog() | {"MoreOptions", "PlayerChoice"}
        for _ in tour(seat):
            # Some texts are only ever painted.
            seat.front.grab()
            unvisited -= kinds_in_view(seat)
            clashing |= clashes(seat)
            texts |= {text for _, text in labels(seat.front)}
            texts |= {label.text() for label in seat.front.findChildren(QLabel)}
            for box in seat.front.findChildren(QComboBox):
                texts |= {box.itemText(n) for n in range(box.count())}
        seat.close()
    assert (clashing, unvisited) == (set(), set())
    assert bool(texts & english) == (code == "en")
    if code in ("ar", "zh_CN"):
        links = {text for text in texts if text.startswith("http")}
        shown = " ".join(t for t in texts if not any(link[-6:] in t for link in links))
        given = " ".join(
            [*CLASS, *LANGUAGES.values(), "Ann", "Kim", "Name", "Notes", "Red", "Blue"]
        )
        words, ours = (set(re.findall("[A-Za-z]{3,}", text)) for text in (shown, given))
        assert words - ours <= {
            "Pig",
            "MIT",
            "PySide",
            "GNU",
            "LGPL",
            "SKUNK",
            "Letter",
            "PDF",
            "QUARTILE",
            "Windows",
            "DOS",
            "Mac",
        }


@pytest.mark.parametrize(
    "bad", ["{nome} gewinnt!", "{name gewinnt!", "{name.x} gewinnt", "Sieg!", "{name:d}"]
)
def test_a_bad_translation_falls_back_to_english(tmp_path, monkeypatch, bad):
    catalogue = shutil.copy(translations.FOLDER / "pig_de.ts", tmp_path)
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        if message.findtext("source") == "{name} wins!":
            message.find("translation").text = bad
    tree.write(catalogue, encoding="utf-8")
    translations.qt_tool("lrelease", catalogue)
    monkeypatch.setattr(language, "resource", lambda name: tmp_path)
    with language.translated("de"):
        assert Context("Moves")("{name} wins!").format(name="Ann") == "Ann wins!"
        assert Context("Moves")("Hold") != "Hold"


@pytest.mark.parametrize(
    ("place", "code"),
    [("de_AT", "de"), ("es_MX", "es"), ("zh_SG", "zh_CN"), ("zh_TW", "en"), ("fi_FI", "en")],
)
@pytest.mark.parametrize("platform", ["linux", "win32"])
def test_the_systems_language_is_the_default(live_in, monkeypatch, place, code, platform):
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setenv("LANG", f"{place}.UTF-8")
    live_in(place)
    assert language.system_language() == code


def test_a_change_of_language_splits_nobodys_records(launch, database, tmp_path):
    exported = []
    for code in ("de", "zh_CN", "en"):
        with speaking(code):
            seat = launch(begin=False)
            seat.set_up(target=10, kinds=("human", "steady"))
            assert (seat.cells("scoreboard")[0][0] == "Red") == (code == "en")
            seat.play("6 6 hold")
            export_csv(database, [seat.session.autosave.game_id], tmp_path / "games.csv")
            text = (tmp_path / "games.csv").read_text("utf-8")
            exported.append(
                re.sub(r"\d\d:\d\d:\d\d", "", text.replace(seat.game.record.players[0].name, ""))
            )
            seat.close()
    assert {name: each.games for name, each in totals(database).items()} == {"Red": 3, "steady": 3}
    assert len(set(exported)) == 1


@pytest.mark.parametrize(
    ("accepted", "code"), [("fi, fr-CA;q=0.8, de;q=0.5", "fr"), ("zh-TW", "en"), ("ar", "ar")]
)
def test_a_phone_gets_its_browsers_language_and_the_window_keeps_its_own(party, accepted, code):
    party.invite()
    asked = request("GET", "/words.json", Accept_Language=accepted)
    words = json.loads(Connection(party.invitation.port, asked).answer()[2])
    assert (words["language"], words["direction"] == "rtl") == (code, code == "ar")
    assert (words["roll"] == "Roll") == (code == "en")
    assert (words["level:steady"] == "Bolt") == (code != "ar")
    assert party.seat.text("phoneStrip") == "Guests on phones: nobody has joined yet"


def test_in_arabic_the_table_runs_from_right_to_left_and_a_sign_comes_first(launch):
    with speaking("ar"):
        seat = launch(begin=False)
        seat.start(game("6 6 6 6 hold", "4 5"))
        board, log = seat.find("scoreboard"), seat.find("turnLog")
        red, blue = (near(pixels(board), colours.player_colour(n, board.palette())) for n in (0, 1))
        cell = board.visualRect(board.model().index(0, 1))
        banked = red[cell.center().y(), cell.left() : cell.right()].nonzero()[0] / cell.width()
        assert 0.7 < banked.min() < 0.95 < banked.max()
        cell = board.visualRect(board.model().index(1, 2))
        plus_nine = blue[cell.top() : cell.bottom(), cell.left() : cell.right()]
        assert read_number(plus_nine, board.itemDelegate().bold, ["+9", "9+"]) == "+9"
        dice = near(pixels(log), colours.player_colour(1, log.palette())).nonzero()[1]
        assert dice.min() > log.width() / 2
        assert seat.find("pig").x() > seat.find("dice").x()
        seat.close()


def test_in_arabic_the_first_letter_of_more_options_is_clear_of_the_edge(launch):
    with speaking("ar"):
        seat = launch(begin=False)
        seat.menu("newGame")
        picture = pixels(seat.find("moreOptions"))
        seat.close()
    inked = near(picture, QColor("black"), tolerance=160).nonzero()[1]
    assert inked.max() < picture.shape[1] - 5


def test_in_arabic_a_latin_name_keeps_its_full_stop_at_its_end(launch):
    with speaking("ar"):
        seat = launch(begin=False)
        seat.start(game("6", names=("Ada K.", "ليلى")))
        assert [row[0] for row in seat.cells("scoreboard")] == ["\u2066Ada K.\u2069", "ليلى"]
        image = QImage(200, 60, QImage.Format.Format_RGB32)
        image.fill("white")
        with drawing.painting(image) as painter:
            font = QFont(seat.window.font().family(), 30)
            drawing.draw_text(painter, QRectF(image.rect()), "H...", font, QColor("black"))
        seat.close()
    inked = [
        (x, y) for x in range(200) for y in range(60) if image.pixelColor(x, y).lightness() < 99
    ]
    left, right = min(inked), max(inked)
    assert left[1] < right[1] - 15


def test_the_desktop_and_the_windows_installer_speak_every_language():
    entry = (ROOT / "resources/desktop/pig-qt.desktop").read_text("utf-8")
    assert re.findall(r"^Comment\[(\w+)]", entry, re.M) == list(LANGUAGES)[1:]
    for name in ("metainfo", "mime"):
        text = (ROOT / f"resources/desktop/pig-qt.{name}.xml").read_text("utf-8")
        found = {code.replace("-", "_") for code in re.findall(r'xml:lang="(.*?)"', text)}
        assert found == set(LANGUAGES) - {"en"}
    script = (ROOT / "installer/languages.nsh").read_text("utf-8")
    assert len(set(re.findall(r"!insertmacro Speak (\w+)", script))) == len(LANGUAGES)
