import numpy as np
import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from pig_qt.game import Kind, Rules
from tests.support.pictures import near, pixels


def names(seat):
    return [player.name for player in seat.game.record.players]


def test_enter_starts_classic_pig_at_once(launch):
    seat = launch()
    assert seat.dialog.objectName() == "setupDialog"
    assert not seat.find("variant").isVisible()
    seat.press("Return")
    assert (seat.dialog, seat.game.state.rules, names(seat)) == (None, Rules(), ["Red", "Blue"])
    assert seat.find("rollButton").hasFocus()


def test_the_presets(launch):
    seat = launch()
    seat.click("crownPreset")
    seat.find("playerCount").setValue(4)
    assert seat.find("crownPreset").isChecked()
    assert seat.dialog.setup.rules == Rules(4, 50)
    assert seat.find("playerName4").isVisible()
    seat.click("classicPreset")
    assert seat.dialog.setup.rules == Rules(2, 100)
    assert not seat.find("playerName3").isVisible()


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
    assert "Big Pig, finish the round, real dice" in second.text("houseRules")
    second.press("Return")
    assert second.game.record == record


def test_each_level_is_described_in_a_line(launch):
    seat, lines = launch(), {}
    for kind in Kind:
        seat.choose("playerKind2", kind.value)
        lines[kind] = seat.text("playerManner2")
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


def test_one_preset_is_a_game_against_the_computer(launch):
    seat = launch()
    for preset, kind in (("computerPreset", Kind.BEGINNER), ("classicPreset", Kind.HUMAN)):
        seat.click(preset)
        assert [each.kind for each in seat.dialog.setup.seat_setups] == [Kind.HUMAN, kind]
    seat.choose("playerKind2", "sharp")
    assert [seat.find(f"{name}Preset").isChecked() for name in ("classic", "computer")] == [
        False,
        True,
    ]
    seat.click("computerPreset")
    seat.press("Return")
    assert names(seat) == ["Red", "Beginner"]


def test_each_preset_has_a_picture(launch):
    seat = launch()
    for name in ("classic", "computer", "crown"):
        top = pixels(seat.find(f"{name}Preset"))[5:45, 5:-5]
        assert (np.ptp(top, axis=2) > 60).sum() > 15


@pytest.mark.parametrize("size", [(600, 420), (790, 620)])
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
