import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QAction, QColor, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLayout, QMenu, QTextBrowser

from pig_qt.models.pace import Pace
from pig_qt.models.setup import Setup
from pig_qt.table.stage import felt
from pig_qt.ui import colours
from pig_qt.window.main_window import SMALLEST, USUAL
from tests.support.games import ODD_NAMES, finished
from tests.support.pictures import near, pixels, round_spots
from tests.support.seat import settle, wait_until


def assert_text_stays_text(window, name):
    for label in window.findChildren(QLabel):
        assert name not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    for item in (*window.findChildren(QAbstractButton), *window.findChildren(QAction)):
        assert name not in item.text()


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
def test_odd_names_show_as_typed_and_leave_the_layout_alone(seat, name):
    seat.window.resize(SMALLEST)
    seat.set_up(names=("a", "b", "c", "d"), target=10)
    usual = seat.find("rollButton").geometry()
    seat.set_up(names=(name, name + "x", "c", "d"), target=10)
    seat.play("2 1", "1", "1", "1", "6 6")
    assert (seat.window.size(), seat.find("rollButton").geometry()) == (SMALLEST, usual)
    assert name in seat.text("heading")
    assert seat.cells("scoreboard")[0][0] == name
    for view in ("scoreboard", "turnLog"):
        tip = seat.find(view).model().index(0, 0).data(Qt.ItemDataRole.ToolTipRole)
        assert name in QTextDocumentFragment.fromHtml(tip).toPlainText()
    seat.play("hold")
    assert seat.winner_dialog().width() < 640
    assert name in seat.banner()
    seat.click("reviewButton")
    wait_until(lambda: seat.page.review)
    assert name[:8] in seat.text("headline")
    assert_text_stays_text(seat.window, name)


@pytest.mark.parametrize("action", ["newGame", "preferences", "help", "about"])
def test_each_dialog_fits_a_small_screen_and_closes_with_escape(seat, action):
    seat.start(finished(names=ODD_NAMES, target=20, finish_round=True))
    seat.menu(action)
    seat.dialog.resize(1, 1)
    settle()
    assert QRect(0, 0, 630, 450).contains(seat.dialog.rect())
    seat.press("Escape")
    assert seat.dialog is None


def test_the_table_grows_with_the_window_and_shrinks_again(seat):
    seat.set_up()
    heights = []
    for size in (SMALLEST, SMALLEST * 3, SMALLEST):
        seat.window.resize(size)
        settle()
        heights.append(seat.find("rollButton").height())
    assert heights[1] > 2 * heights[0] == 2 * heights[2]


def test_theme_and_pace_change_at_once_and_are_remembered(launch):
    seat = launch(pace=None)
    seat.set_up()
    seat.menu("preferences")
    seat.choose("pace", "fast")
    for theme, dark in (("dark", True), ("light", False), ("dark", True)):
        seat.choose("theme", theme)
        assert (seat.window.grab().toImage().pixelColor(2, 200).lightness() < 128) is dark
    seat.close()
    again = launch(pace=None)
    assert colours.is_dark(again.window.palette())
    assert again.session.settings.pace_now is Pace.FAST


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_players_colours_can_be_read_as_text(seat, theme):
    def luminance(colour):
        linear = [((part + 0.055) / 1.055) ** 2.4 for part in colour.getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    seat.menu("preferences")
    seat.choose("theme", theme)
    palette = seat.window.palette()
    for colour in (colours.quiet(palette), *(colours.player_ink(n, palette) for n in range(8))):
        low, high = sorted(map(luminance, (colour, palette.window().color())))
        assert high / low >= 4.5


@pytest.mark.parametrize(
    "text",
    [
        b"\x00\xff[[[\n=\n\x80",
        b"[General]\npace=warp\ntheme=3\ngeometry=zz\nsetup=[1]\nsound=7\nrecent_files=[5]\n",
        b'[General]\ngeometry=00ff\nsetup="{\\"rules\\": {\\"target\\": 9}}"\npace=a,b\n',
        b"[General]\ngeometry=@ByteArray(x)\nsetup=@Invalid()\npace=@Size(1 2)\n",
        rb"pace=@ByteArray(\xff)",
        rb"theme=@ByteArray(\xff), b\xd800",
    ],
)
def test_damaged_settings_do_not_stop_the_start(launch, tmp_path, text):
    (tmp_path / "settings.ini").write_bytes(text)
    seat = launch(tmp_path, pace=None)
    assert (seat.session.settings.setup, seat.session.settings.pace_now) == (Setup(), Pace.NORMAL)
    seat.set_up(target=33)
    seat.close()
    assert launch(tmp_path).session.settings.setup.rules.target == 33


def test_settings_that_cannot_be_written_hold_until_the_end(launch, tmp_path):
    (tmp_path / "settings.ini").mkdir()
    seat = launch(tmp_path)
    seat.set_up(target=33)
    seat.menu("newGame")
    assert seat.find("target").value() == 33


def test_the_window_never_reopens_on_a_screen_that_is_gone(launch):
    first = launch()
    first.window.resize(700, 500)
    first.window.move(QPoint(9000, 7000))
    first.close()
    window = launch().window
    assert QApplication.primaryScreen().geometry().contains(window.geometry().center())


def test_no_two_actions_share_a_key_and_none_is_left_to_macos_to_place(seat):
    menus = seat.window.findChildren(QMenu)
    # In PySide6 6.9 and 6.10, calling `QAction.menu` can destroy the menu.
    titles = {menu.menuAction() for menu in menus}
    actions = [a for menu in menus for a in menu.actions() if not (a.isSeparator() or a in titles)]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 20
    assert QAction.MenuRole.TextHeuristicRole not in {action.menuRole() for action in actions}
    for menu in menus:
        letters = [a.text().partition("&")[2][0].lower() for a in menu.actions() if "&" in a.text()]
        assert len(letters) == len(set(letters)), menu.title()


def test_the_help_covers_the_variants_and_the_computers_honesty(seat):
    seat.menu("help")
    text = seat.dialog.findChild(QTextBrowser).toPlainText()
    assert all(words in text for words in ("Big Pig", "Two-Dice Pig", "cannot cheat", "Real dice"))


def test_the_tallest_setup_keeps_its_buttons_on_a_low_screen(seat, monkeypatch):
    seat.menu("newGame")
    monkeypatch.setattr(seat.dialog.screen(), "availableSize", lambda: QSize(640, 480))
    seat.find("playerCount").setValue(4)
    for number in range(1, 5):
        seat.choose(f"playerKind{number}", "sharp")
    seat.click("moreOptions")
    seat.choose("variant", "big-pig")
    settle()
    assert 400 < seat.dialog.height() <= 450
    assert seat.dialog.rect().contains(seat.dialog.buttons.geometry())


def test_a_dialog_over_a_large_window_has_large_text(seat):
    seat.start(finished(target=20))
    heights = []
    for size in (USUAL, QSize(1920, 1080)):
        seat.window.resize(size)
        seat.menu("newGame")
        heights.append(seat.dialog.buttons.fontMetrics().height())
        seat.press("Escape")
    assert heights[1] > 1.3 * heights[0] == 1.3 * seat.window.fontMetrics().height()


def test_a_small_review_still_says_what_its_figures_are(seat):
    seat.start(finished(names=ODD_NAMES[:4], target=20, finish_round=True))
    seat.menu("review")
    wait_until(lambda: seat.page.review)
    seat.window.resize(SMALLEST)
    seat.find("reviewPages").setCurrentIndex(2)
    settle()
    verdicts = seat.find("verdicts")
    assert verdicts.horizontalHeader().length() <= verdicts.viewport().width()
    assert seat.find("definitions").isVisible()
    assert "percentage points" in seat.text("definitions")


def test_about_leads_with_the_pig_and_the_licences_are_a_click_away(seat):
    seat.menu("about")
    assert near(pixels(seat.dialog), QColor("#fcaac0"), 20).mean() > 0.02
    assert not seat.find("licences").isVisible()
    seat.click("licencesButton")
    assert seat.find("licences").isVisible()


def test_how_to_play_shows_a_turn_in_pictures(seat):
    seat.menu("help")
    picture = pixels(seat.find("exampleTurn"))
    pink = near(picture, QColor("#fcaac0"), 25)
    assert all(third.sum() > 200 for third in np.array_split(pink, 3, axis=1))
    assert len(round_spots(near(picture, felt.BUST, 20), 20)) == 1


def test_wrapped_text_never_makes_a_dialog_too_tall_for_a_low_screen(seat):
    """Windows enlarges a dialog to this size, where X11 does not."""
    seat.menu("classGame")
    seat.click("newClassButton")
    assert QLayout.closestAcceptableSize(seat.dialog, QSize(590, 440)).height() == 440


def test_the_rules_are_a_key_away_from_the_first_screen(launch):
    seat = launch(begin=False)
    seat.window.begin()
    settle()
    seat.press("F1")
    assert "Big Pig" in seat.dialog.findChild(QTextBrowser).toPlainText()
    seat.press("Escape")
    assert seat.dialog.objectName() == "setupDialog"
