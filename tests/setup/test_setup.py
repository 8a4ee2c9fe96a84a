import numpy as np
import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from pig_qt.game import ClassRules, Kind, Rules, State, Variant
from pig_qt.game.variants import BANK
from pig_qt.languages import LANGUAGES
from pig_qt.ui.theme import speaking
from tests.support.games import EIGHT
from tests.support.pictures import near, pixels
from tests.wording.test_translations import clashes


def names(seat):
    return [player.name for player in seat.game.record.players]


def test_enter_starts_classic_pig_at_once(launch):
    seat = launch()
    assert seat.dialog.objectName() == "setupDialog"
    seat.press("Return")
    assert (seat.dialog, seat.game.state.rules, names(seat)) == (None, Rules(), ["Red", "Blue"])
    assert seat.find("rollButton").hasFocus()


def chosen_cards(seat):
    return [name for name in ("classic", "crown", "bank") if seat.find(f"{name}Preset").isChecked()]


def test_a_card_chooses_the_game_and_is_marked_only_while_it_is_true(launch):
    seat = launch()
    seat.find("playerCount").setValue(6)
    for card, rules in (
        ("crown", Rules(6, 50)),
        ("bank", ClassRules(10, variant=BANK, party=True)),
        ("classic", Rules(6, 100)),
        ("classic", Rules(6, 100)),
    ):
        seat.click(f"{card}Preset")
        assert (seat.dialog.setup.played, chosen_cards(seat)) == (rules, [card])
    seat.more_options()
    seat.choose("variant", "two-dice")
    assert chosen_cards(seat) == []


def test_the_first_new_game_has_at_most_eighteen_controls(launch):
    seat = launch()
    kinds = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit)
    controls = [
        each
        for each in seat.dialog.findChildren(QWidget)
        if isinstance(each, kinds) and each.isVisible() and not isinstance(each.parent(), kinds)
    ]
    assert {seat.find("inviteButton"), seat.find("playerKind2")} <= set(controls)
    assert len(controls) <= 18


@pytest.mark.parametrize("code", ["en", "de", "ar"])
def test_eight_players_fit_a_small_laptop_without_scrolling(launch, monkeypatch, code):
    with speaking(code):
        seat = launch(begin=False)
        seat.window.resize(1366, 700)
        seat.session.settings.house_rules = (Variant(bust=[6], name="Ours"),)
        seat.set_up(EIGHT, ["human"] * 6 + ["steady", "sharp"], head_starts=(5,))
        seat.menu("newGame")
        # A task bar takes 40 pixels.
        monkeypatch.setattr(seat.dialog.screen(), "availableSize", lambda: QSize(1366, 728))
        seat.dialog.findChild(QScrollArea).updateGeometry()
        assert seat.find("inviteButton").isVisible()
        assert seat.dialog.findChild(QScrollArea).verticalScrollBar().maximum() == 0
        assert seat.dialog.width() <= 1366
        assert seat.dialog.height() <= 700
        seat.close()


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_alt_key_repeats_with_more_options_open(launch, code):
    with speaking(code):
        seat = launch()
        seat.more_options()
        for card in ("classicPreset", "bankPreset"):
            seat.click(card)
            assert clashes(seat) == set()
        seat.close()


@pytest.mark.parametrize("way_back", ["card", "way"])
def test_banks_dice_do_not_follow_into_a_game_in_turns(seat, way_back):
    seat.menu("newGame")
    seat.click("bankPreset")
    seat.press("Return")
    seat.menu("newGame")
    if way_back == "card":
        seat.click("classicPreset")
    else:
        seat.more_options()
        seat.choose("way", "in-turns")
    seat.press("Return")
    assert seat.game.record.rules == Rules()


def test_a_card_clears_the_rules_of_the_last_game(seat):
    seat.set_up(variant="big-pig", finish=True, match=2, head_starts=(5, 0))
    seat.menu("newGame")
    assert seat.text("optionsInUse") == "Big Pig, finish the round, First to 2 wins, head starts"
    seat.click("classicPreset")
    assert seat.text("optionsInUse") == ""
    seat.press("Return")
    assert (seat.game.state, seat.session.series.tally.to_win) == (State(Rules()), 0)


@pytest.mark.parametrize(("typed", "target"), [("75", 75), ("5", 10), ("500", 500)])
def test_a_target_counts_as_soon_as_it_is_typed(launch, typed, target):
    seat = launch()
    seat.find("target").setFocus()
    seat.find("target").selectAll()
    QTest.keyClicks(seat.find("target"), typed)
    seat.press("Return")
    assert seat.game.state.rules.target == target


def test_blank_names_get_defaults_and_equal_names_a_number(seat):
    seat.set_up(names=("  ", "Al", "al", ""), kinds=("human", "human", "human", "steady"))
    assert names(seat) == ["Red", "Al", "al 2", "Steady"]


def test_a_name_stops_at_forty_characters(seat):
    seat.set_up(names=("🐷" * 50, "a\tb\nc"))
    assert names(seat) == ["🐷" * 40, "a b c"]


def test_the_next_launch_remembers_the_set_up(launch):
    first = launch()
    first.set_up(("Zoë, Jr", "@x", "c"), ("human", "sharp"), 77, "big-pig", finish=True, real=True)
    record = first.game.record
    first.close()
    (second := launch()).menu("newGame")
    assert "Big Pig, finish the round, real dice" in second.text("optionsInUse")
    second.press("Return")
    assert second.game.record == record


def test_each_level_is_described_in_a_line(launch):
    seat, lines = launch(), {}
    for kind in Kind:
        seat.choose("playerKind2", kind.value)
        lines[kind] = seat.find("playerKind2").toolTip()
    assert len(set(lines.values())) == len(Kind)
    assert "20" in lines[Kind.STEADY]


def test_cancel_leaves_a_window_that_invites_a_new_game(launch):
    seat = launch()
    seat.press("Escape")
    seat.press("R")
    assert seat.game.record is None
    seat.click("homeNewGame")
    assert seat.dialog.objectName() == "setupDialog"


def test_enter_held_down_does_not_answer_the_setup_dialog(launch):
    seat = launch()
    seat.repeat("Return")
    assert not seat.game.seated


def test_new_game_asks_before_it_abandons_a_game(seat):
    seat.set_up()
    seat.play("5")
    seat.menu("newGame")
    assert "unfinished" in seat.message()
    seat.press("Return")
    assert (seat.dialog, seat.game.state.turn_total) == (None, 5)
    seat.menu("newGame")
    seat.answer("New Game")
    seat.press("Escape")
    assert seat.game.state.turn_total == 5
    seat.set_up()
    assert seat.game.record.moves == ()


def test_a_computer_does_not_inherit_the_name_of_the_last_games_person(seat):
    seat.set_up(names=("Kid", "Dad"))
    seat.menu("newGame")
    for kind, name in (("perfect", ""), ("human", "Dad"), ("steady", "")):
        seat.choose("playerKind2", kind)
        assert seat.text("playerName2") == name


def test_a_click_on_a_character_seats_it_and_another_takes_it_off(launch):
    seat = launch()
    for kind, kinds in (
        ("beginner", ["human", "beginner"]),
        ("sharp", ["human", "beginner", "sharp"]),
        ("beginner", ["human", "sharp"]),
    ):
        seat.click(f"{kind}Character")
        assert [each.kind for each in seat.dialog.setup.seat_setups] == kinds
    QTest.keyClicks(seat.front.focusWidget(), "Ann")
    seat.press("Return")
    assert names(seat) == ["Ann", "Sharp"]


def test_the_chosen_card_and_a_seated_character_are_ringed(launch):
    seat = launch()

    def ringed(name):
        accent = seat.dialog.palette().accent().color()
        return near(pixels(seat.find(name))[:4], accent, 30).sum() > 20

    parts = ("classicPreset", "crownPreset", "steadyCharacter")
    assert [*map(ringed, parts)] == [True, False, False]
    seat.click("crownPreset")
    seat.click("steadyCharacter")
    assert [*map(ringed, parts)] == [False, True, True]


def test_each_preset_has_a_picture(launch):
    seat = launch()
    for name in ("classic", "crown", "bank"):
        top = pixels(seat.find(f"{name}Preset"))[5:45, 5:-5]
        assert (np.ptp(top, axis=2) > 60).sum() > 15


@pytest.mark.parametrize("size", [(640, 420), (790, 620)])
def test_the_dialog_covers_none_of_the_pig(launch, size):
    seat = launch(begin=False)
    seat.window.resize(*size)
    seat.menu("newGame")
    corner = seat.window.mapFromGlobal(seat.dialog.frameGeometry().topLeft())
    _, across = near(pixels(seat.window), QColor("#fcaac0"), 20).nonzero()
    assert len(across) > 500
    assert across.max() < corner.x()


def test_over_a_large_window_the_presets_grow_with_their_text(launch):
    seat = launch(begin=False)
    seat.window.resize(1920, 1080)
    seat.menu("newGame")
    button = seat.find("crownPreset")
    assert button.height() >= 5.5 * button.fontMetrics().height()


@pytest.mark.parametrize(("target", "card"), [(30, "classic"), (50, "crown")])
def test_a_card_stays_lit_when_the_target_changes(launch, target, card):
    seat = launch()
    seat.find("target").setValue(target)
    assert chosen_cards(seat) == [card]
    assert str(target) in seat.find(f"{card}Preset").accessibleDescription()


def test_saved_house_rules_are_lit_with_any_target(seat):
    seat.session.settings.house_rules = (Variant(bust=[6], name="Ours"),)
    seat.menu("newGame")
    seat.click("own1Preset")
    seat.find("target").setValue(20)
    assert seat.find("own1Preset").isChecked()


def test_escape_keeps_the_typed_names_for_next_time_and_cancel_does_not(launch):
    seat = launch()
    QTest.keyClicks(seat.find("playerName1"), "Mum")
    seat.press("Escape")
    assert seat.dialog is None
    seat.menu("newGame")
    assert (seat.text("playerName1"), seat.text("editPlayer1")) == ("Mum", "Edit…")
    seat.answer("Cancel")
    seat.menu("newGame")
    assert seat.text("playerName1") == ""


def test_alt_d_goes_to_the_dice(launch):
    seat = launch()
    seat.more_options()
    seat.press("D", Qt.KeyboardModifier.AltModifier)
    assert seat.find("variant").hasFocus()
