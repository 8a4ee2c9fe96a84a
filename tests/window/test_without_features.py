"""The plain game needs none of the features."""

import pytest
from PySide6.QtWidgets import QPushButton, QWidget


@pytest.mark.parametrize(
    ("preset", "title", "target"),
    [("classicPreset", "Pig, to 100", 100), ("crownPreset", "Take the Crown", 50)],
)
def test_a_game_is_played_to_the_winner_dialog_and_a_rematch(launch, preset, title, target):
    seat = launch(features=())
    assert [seat.action(name) for name in ("hint", "history", "invite", "lab", "drill")] == [
        None
    ] * 5
    seat.click(preset)
    seat.press("Return")
    assert seat.window.windowTitle().startswith(title)
    seat.play("5 " * (target // 5) + "hold")
    dialog = seat.winner_dialog()
    assert (seat.banner(), seat.text("score1")) == ("Red wins!", str(target))
    assert dialog.findChild(QWidget, "reviewButton") is None
    seat.click("rematchButton")
    assert seat.game.playing
    seat.menu("home")
    cards = seat.find("home").findChildren(QPushButton)
    assert [card.text() for card in cards] == ["Play Again", "New Game…"]
