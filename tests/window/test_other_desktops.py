"""Other keyboards, fonts, styles and systems."""

import sys
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPalette
from PySide6.QtWidgets import (
    QApplication,
    QMessageBox,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from pig_qt import flags
from pig_qt.models.settings import Theme
from pig_qt.ui import drawing, theme
from pig_qt.window.main_window import SMALLEST
from tests.support.classroom import begin
from tests.support.games import NAMES, finished, game
from tests.support.pictures import pixels
from tests.support.seat import settle, wait_until

NONE, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
PLACES = {"R": (19, 15), "H": (35, 4), "Z": (44, 6), "2": (3, 19), "5": (6, 23)}
"""The scan code and Apple's key code of a US keyboard's keys."""


def strike(seat, place, letter, modifiers=NONE):
    scan, apple = PLACES[place]
    scan += 0 if sys.platform == "win32" else 8
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, scan, apple, 0, letter)
    QApplication.sendEvent(seat.front.focusWidget(), event)
    seat.let_guard_pass()


@pytest.mark.parametrize("focus", ["rollButton", "turnLog"])
@pytest.mark.parametrize(
    "letters", ["\u043a\u0440\u044f", "\u03c1\u03b7\u03b6"], ids=["Russian", "Greek"]
)
def test_without_latin_letters_the_keys_work_by_their_place(seat, letters, focus):
    seat.set_up()
    seat.script.append(5)
    seat.find(focus).setFocus()
    strike(seat, "R", letters[0])
    strike(seat, "H", letters[1])
    assert seat.game.state.scores == (5, 0)
    strike(seat, "Z", letters[2], CTRL)
    assert seat.game.state.turn_total == 5


def test_keys_work_by_their_place_in_the_class_game_and_the_drill_too(seat):
    begin(seat, ["Ann"])
    seat.script.append(5)
    strike(seat, "R", "ق")
    assert seat.game.record.round_total == 5
    begin(seat, ["Ann"], real=True)
    strike(seat, "2", "é")
    assert seat.game.record.round_total == 2
    seat.menu("drill")
    wait_until(lambda: seat.page.quiz.questions)
    strike(seat, "R", "ق")
    assert seat.find("drillNext").isVisible()


def test_on_azerty_a_face_needs_no_shift_and_letters_go_by_name(seat):
    seat.set_up(real=True)
    strike(seat, "2", "é")
    strike(seat, "5", "(")
    assert seat.game.state.turn_total == 7
    strike(seat, "Z", "w", CTRL)
    assert not seat.game.seated


@pytest.mark.parametrize("action", ["review", "statistics", "about", "newGame"])
def test_no_text_is_smaller_than_the_systems(launch, system_font, monkeypatch, action):
    system_font(18)
    sizes, draw = set(), drawing.draw_text
    monkeypatch.setattr(
        drawing, "draw_text", lambda *a, **k: sizes.add(a[3].pointSizeF()) or draw(*a, **k)
    )
    seat = launch(begin=False)
    seat.window.resize(SMALLEST)
    seat.start(finished(names=("W" * 40, *NAMES[1:]), target=20))
    seat.window.grab()
    seat.menu(action)
    wait_until(lambda: getattr(seat.page, "review", True))
    seat.front.grab()
    sizes |= {
        widget.font().pointSizeF()
        for widget in seat.window.findChildren(QWidget)
        if widget.isVisible()
    }
    assert min(sizes) == 18


def shows_the_fourth_row(view):
    last = view.visualRect(view.model().index(3, 0))
    return view.viewport().visibleRegion().boundingRect().bottom() >= last.bottom() - 1


def test_with_a_large_font_every_player_is_in_view(launch, system_font):
    system_font(18)
    seat = launch(begin=False)
    seat.window.resize(SMALLEST)
    seat.start(finished(names=NAMES, target=20))
    assert shows_the_fourth_row(seat.find("scoreboard"))
    seat.menu("review")
    wait_until(lambda: seat.page.review)
    # The review leaves its own scoreboard out if that would not be whole.
    seat.find("reviewPages").setCurrentIndex(1)
    board = seat.find("scoreboard")
    assert not board.isVisible() or shows_the_fourth_row(board)
    seat.find("reviewPages").setCurrentIndex(2)
    settle()
    assert shows_the_fourth_row(seat.find("verdicts"))


@pytest.mark.parametrize("look", ["dark", "high contrast"])
def test_an_unticked_box_shows_on_a_dark_ground(seat, look):
    theme.apply_theme(Theme.DARK)
    if look == "high contrast":
        QApplication.setPalette(QPalette(QColor("black"), QColor("black")))
    seat.menu("newGame")
    seat.click("moreOptions")
    box, option = seat.find("realDice"), QStyleOptionButton()
    box.initStyleOption(option)
    square = box.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, box)
    assert np.ptp(pixels(box.grab(square).toImage())) > 100
    seat.press("Escape")
    (menu,) = seat.action("winChances").associatedObjects()
    menu.popup(QPoint())
    row = menu.actionGeometry(seat.action("winChances")).adjusted(2, 0, 0, 0)
    row.setWidth(row.height() // 2)
    assert np.ptp(pixels(menu.grab(row).toImage())) > 100
    menu.close()


def test_a_style_with_only_white_controls_gives_way_while_the_theme_is_dark(
    seat, monkeypatch, request
):
    request.addfinalizer(partial(QApplication.setStyle, QApplication.style().name()))
    monkeypatch.setattr(theme, "_ONLY_LIGHT", "windows")
    QApplication.setStyle("windows")
    seat.menu("preferences")
    for chosen, style in (("dark", "fusion"), ("dark", "fusion"), ("light", "windows")):
        seat.choose("theme", chosen)
        assert QApplication.style().name() == style


def test_on_macos_a_question_is_not_the_alert_that_would_lose_escape(seat, monkeypatch):
    seat.start(game("5"))
    monkeypatch.setattr("pig_qt.ui.messages.sys", SimpleNamespace(platform="darwin"))
    seat.menu("newGame")
    assert seat.dialog.testOption(QMessageBox.Option.DontUseNativeDialog)
    seat.press("Escape")
    settle()
    assert (seat.dialog, seat.game.record) == (None, game("5"))


def test_qt_is_told_each_path_that_macos_would_send_as_a_file_to_open(monkeypatch):
    real = ["python", "/env/bin/pig-qt", "--data-dir", "data", "a.pig", "-style", "fusion"]
    monkeypatch.setattr(sys, "orig_argv", real)
    told = flags.qt_arguments(flags.parse(real[2:]))
    assert {"/env/bin/pig-qt", "data", "a.pig"} <= set(told)
    assert [word for word in told if word.startswith("-")] == ["-style"]


def test_a_desktop_without_an_accent_colour_gets_pigs_own(launch):
    palette = QApplication.palette()
    palette.setColor(QPalette.ColorRole.Accent, QColor())
    QApplication.setPalette(palette)
    card = launch().find("classicPreset")
    assert card.isChecked()
    assert np.median(pixels(card)) > 150
