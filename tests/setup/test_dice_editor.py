"""A family makes its own rules, and names them."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from pig_qt.game import Variant
from pig_qt.game.variants import BANK
from pig_qt.setup.throw_grid import Ground
from pig_qt.ui import colours
from tests.support.games import game
from tests.support.players import open_player
from tests.support.seat import wait_until


def edit(seat):
    seat.menu("newGame")
    seat.click("moreOptions")
    seat.click("editDiceButton")


def ground(seat, throw):
    grid = seat.find("throwGrid")
    box = grid.cell(throw)
    seen = grid.grab().toImage().pixelColor(round(box.left() + 2), round(box.center().y()))

    def distance(each):
        strength = 0.16 if each is Ground.SCORES else 0.5
        wanted = colours.tint(colours.player_colour(each, grid.palette()), strength, grid.palette())
        return sum(abs(a - b) for a, b in zip(seen.getRgb(), wanted.getRgb(), strict=True))

    return min(Ground, key=distance)


def test_the_grid_and_the_figures_follow_each_choice(seat):
    edit(seat)
    wait_until(lambda: "whoever goes first wins 53.1%" in seat.text("diceFigures"), 30)
    assert (
        "1 in 6, or 17%.\nOnce your turn total reaches 20, another roll is not worth the risk."
        in seat.text("diceFigures")
    )
    assert (ground(seat, (1,)), ground(seat, (6,))) == (Ground.LOSES, Ground.SCORES)
    seat.click("badFace1")
    assert "no bad rolls" in seat.text("diceSummary")
    assert not seat.find("useRulesButton").isEnabled()
    seat.find("diceCount").setValue(2)
    for name, value in (
        ("badTotal", "7"),
        ("badDouble", "lose-score"),
        ("doubles", "double-total"),
    ):
        seat.find(name).setCurrentIndex(seat.find(name).findData(value))
    seen = [ground(seat, throw) for throw in ((1, 1), (1, 2), (2, 2), (3, 4))]
    assert seen == [Ground.WIPES, Ground.SCORES, Ground.SPECIAL, Ground.LOSES]
    assert "7 in 36" in seat.text("diceFigures")


def test_a_click_on_any_die_makes_its_face_bad(seat):
    edit(seat)
    grid = seat.find("throwGrid")
    assert grid.childAt(grid.cell((6,)).center().toPoint()) is seat.find("badFace6")
    seat.click("badFace6")
    assert ground(seat, (6,)) is Ground.LOSES
    seat.find("diceCount").setValue(2)
    box = grid.cell((2, 4))
    second_die = box.center() + QPointF(box.width() / 5, 0)
    QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=second_die.toPoint())
    assert "A 1, 4 or 6 loses" in seat.text("diceSummary")
    assert (ground(seat, (4,)), ground(seat, (2,))) == (Ground.LOSES, Ground.SCORES)


def test_named_rules_are_played_and_are_a_card_another_day(launch, seat):
    edit(seat)
    seat.click("badFace1")
    seat.click("badFace6")
    seat.find("rulesName").setText("<b>A&B</b>")
    seat.click("useRulesButton")
    seat.choose("ending", "last-turn")
    seat.press("Return")
    seat.play("1 1 6")
    assert (seat.game.record.rules.last_turn, seat.text("remark")) == (
        True,
        "Red rolled 6 and lost 2 points.",
    )
    seat.close()
    (again := launch()).menu("newGame")
    again.answer("New Game")
    again.click("classicPreset")
    assert "<b>A&&B</b>" in again.text("own1Preset")
    again.click("own1Preset")
    assert again.dialog.setup.rules.dice == Variant(bust=[6])


def test_dice_that_take_scores_all_the_time_lower_the_target(seat):
    seat.menu("newGame")
    seat.more_options()
    seat.find("variant").choose(Variant(dice=2, bust=range(1, 6), bad_double="lose-score"))
    seat.press("Return")
    assert seat.game.record.rules.target < 100


def test_how_to_play_is_about_the_rules_on_the_table(seat):
    seat.menu("newGame")
    seat.more_options()
    seat.find("variant").choose(Variant(bust=[2, 3]))
    seat.press("Return")
    seat.menu("help")
    assert seat.find("exampleTurn").accessibleName().endswith("But if you roll 2, you lose all 12!")


@pytest.mark.parametrize("dice", [BANK, Variant(bust=range(1, 6), free_rolls=2)])
def test_the_hint_the_map_and_the_lab_take_house_rules(seat, dice):
    seat.start(game(variant=dice, target=30, last_turn=True))
    seat.menu("hint")
    wait_until(
        lambda: seat.text("hintReason") == "Roll! This roll is free, so you can’t lose any points.",
        30,
    )
    seat.menu("strategyMap")
    wait_until(lambda: "%" in seat.text("mapAnswer"), 30)
    seat.press("Escape")
    seat.menu("lab")
    seat.find("simulationDice").choose(dice)
    seat.click("runSimulation")
    wait_until(seat.find("saveSimulation").isEnabled, 30)


def test_statistics_knows_the_rules_by_their_name(seat):
    ours = Variant(bust=[6], name="Sunday Rules")
    seat.start(game("5 5", target=10, variant=ours))
    seat.play("hold")
    seat.winner_dialog().close()
    open_player(seat, "Red")
    assert seat.find("category").currentText() == "Sunday Rules: 1 win in 1 game"
