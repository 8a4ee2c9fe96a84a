"""In a dialog, Enter presses the button that the keyboard has moved to."""

import pytest
from PySide6.QtWidgets import QPushButton


def tab_to(seat, button):
    for _ in range(100):
        seat.press("Tab")
        if button.hasFocus():
            return
    raise AssertionError(f"Tab never reaches {button.text()}")


def buttons_of(dialog):
    buttons = dialog.findChildren(QPushButton)
    return [b for b in buttons if b.isVisible() and b.isEnabled() and not b.isCheckable()]


@pytest.mark.parametrize(
    "action", ["newGame", "classGame", "history", "statistics", "lab", "preferences", "about"]
)
def test_enter_presses_the_button_that_tab_reached_and_no_other(launch, action):
    seat = launch(begin=False)
    seat.menu(action)
    buttons, pressed = buttons_of(seat.dialog), []
    assert buttons
    for button in buttons:
        button.clicked.disconnect()
        button.clicked.connect(lambda _, button=button: pressed.append(button))
    for button in buttons:
        tab_to(seat, button)
        seat.press("Return")
    assert [b.text() for b in pressed] == [b.text() for b in buttons]


def test_after_a_click_on_another_button_enter_still_starts_the_game(launch):
    seat = launch(begin=False)
    seat.menu("newGame")
    invite = seat.find("inviteButton")
    invite.clicked.disconnect()
    seat.click("inviteButton")
    assert invite.hasFocus()
    seat.press("Return")
    assert seat.dialog is None
    assert seat.game.playing


def test_on_a_preset_enter_starts_the_game(launch):
    seat = launch(begin=False)
    seat.menu("newGame")
    tab_to(seat, next(b for b in seat.dialog.findChildren(QPushButton) if b.isChecked()))
    seat.press("Return")
    assert seat.game.playing
