"""Dice with which even the lowest target takes over 10,000 turns."""

from dataclasses import replace

from pig_qt.game import Variant
from pig_qt.storage import read_game, write_game
from tests.support.games import game
from tests.support.seat import wait_until

ENDLESS = Variant(dice=2, bust=range(2, 7), bad_double="lose-score")


def test_the_editor_refuses_them_and_says_why(seat):
    seat.menu("newGame")
    seat.click("moreOptions")
    seat.click("editDiceButton")
    seat.find("diceCount").setValue(2)
    seat.choose("badDouble", "lose-score")
    for face in range(1, 7):
        seat.click(f"badFace{face}")
    assert "over 10,000 turns" in seat.text("diceSummary")
    assert not seat.find("useRulesButton").isEnabled()
    seat.press("Return")
    assert seat.dialog.objectName() == "diceEditor"
    seat.click("badFace2")
    assert seat.find("useRulesButton").isEnabled()


def test_a_game_file_with_them_still_opens(tmp_path):
    record = game("1+1 hold", "2+2", variant=ENDLESS, target=10)
    write_game(record, tmp_path / "old.pig")
    assert read_game(tmp_path / "old.pig").state == record.state


def test_a_stored_game_setup_and_preset_with_them_still_work(launch, seat):
    named = replace(ENDLESS, name="Ours")
    seat.session.settings.house_rules = (named,)
    seat.menu("newGame")
    seat.more_options()
    seat.find("variant").choose(named)
    seat.press("Return")
    seat.play("1+1")
    seat.close()
    again = launch()
    assert (again.game.state.rules.dice, again.game.state.turn_total) == (ENDLESS, 2)
    again.menu("hint")
    wait_until(lambda: again.text("hintReason"))
    again.menu("newGame")
    again.answer("New Game")
    assert again.find("own1Preset").isChecked()
    assert again.dialog.setup.rules == again.game.state.rules
