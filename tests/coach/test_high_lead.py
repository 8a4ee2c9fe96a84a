"""The hint and the map in a last round with a lead of many thousands."""

from pig_qt.game.variants import BANK
from tests.support.games import game
from tests.support.seat import wait_until


def test_the_map_opens_on_the_position_and_agrees_with_the_hint(seat):
    turns = "3+4 3+4 3+4" + " 2+2" * 7 + " hold", "3+3 3+3 3+3" + " 2+2" * 8
    seat.start(game(*turns, variant=BANK, target=30, last_turn=True))
    seat.menu("hint")
    wait_until(
        lambda: seat.text("hintReason").startswith("Roll until your turn total reaches 26881")
    )
    seat.menu("strategyMap")
    assert (seat.find("mapOther1").value(), seat.find("mapTotal").value()) == (26_880, 4608)
    wait_until(
        lambda: (
            seat.text("mapAnswer")
            == "Roll. Your chance to win is 12.5% if you roll, and 0% if you hold."
        )
    )
