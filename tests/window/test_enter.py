"""In a dialog or on a page, Enter presses the button that the keyboard has moved to."""

import pytest
from PySide6.QtWidgets import QDialog, QPushButton, QToolButton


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
    buttons, pressed = buttons_of(seat.dialog or seat.page.parent()), []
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


@pytest.mark.parametrize("key", ["Tab", "Right"])
def test_on_a_preset_enter_chooses_it_and_then_starts_the_game(launch, key):
    seat = launch(begin=False)
    seat.menu("newGame")
    tab_to(seat, next(b for b in seat.dialog.findChildren(QPushButton) if b.isChecked()))
    seat.press(key)
    assert seat.find("crownPreset").hasFocus()
    seat.press("Return")
    assert not seat.game.seated
    seat.press("Return")
    assert seat.game.record.rules.target == 50


def test_enter_unfolds_more_options(launch):
    seat = launch(begin=False)
    seat.menu("newGame")
    tab_to(seat, next(b for b in seat.dialog.findChildren(QToolButton) if b.isCheckable()))
    for shown in (True, False):
        seat.press("Return")
        assert seat.find("variant").isVisible() is shown


def test_enter_still_cancels_after_a_look_at_another_window(launch):
    seat = launch(begin=False)
    seat.menu("newGame")
    tab_to(seat, next(b for b in buttons_of(seat.dialog) if b.text() == "Cancel"))
    other = QDialog(seat.dialog, modal=True)
    other.show()
    assert seat.front is other
    other.close()
    seat.press("Return")
    assert (seat.dialog, seat.game.seated) == (None, False)


@pytest.mark.parametrize("vanish", [QToolButton.hide, lambda button: button.setEnabled(False)])
def test_enter_does_not_press_a_button_that_the_focus_fell_on(launch, vanish):
    seat = launch(begin=False)
    seat.menu("newGame")
    seat.find("playerName2").setText("Bo")
    fold = next(b for b in seat.dialog.findChildren(QToolButton) if b.isCheckable())
    tab_to(seat, seat.find("removeSeat2"))
    vanish(seat.find("removeSeat2"))
    assert fold.hasFocus()
    seat.press("Return")
    assert seat.game.playing


@pytest.mark.parametrize("action", ["newGame", "about"])
def test_a_second_enter_after_a_dialog_does_not_roll(seat, action):
    seat.set_up()
    seat.pause_typing()
    seat.menu(action)
    seat.press("Return" if action == "newGame" else "Escape")
    for _ in range(3):
        seat.press("Return")
    assert (seat.dialog, seat.game.record.moves) == (None, ())
    seat.pause_typing()
    seat.press("Return")
    assert seat.game.record.moves
