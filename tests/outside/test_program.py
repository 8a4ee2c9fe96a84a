"""The whole program in a real window, by mouse and keys. It has no test mode."""

from pig_qt.game import HOLD
from pig_qt.models.game_model import fair_dice
from pig_qt.storage import write_game
from tests.support.desktop import poll
from tests.support.games import NAMES, game


def test_a_whole_game_from_the_setup_to_the_winner_and_every_window(desktop, start):
    program = start("--seed", "3")
    desktop.wait_for("New Game")
    window = desktop.run("xdotool", "getactivewindow")
    poll(
        lambda: "=" in desktop.run("xprop", "-id", window, "32c", "=$0", "_NET_WM_ICON"), "an icon"
    )
    desktop.press("Z", "o", "e")
    desktop.click(0.75, 0.15)
    desktop.press("Return")
    desktop.wait_for("Take the Crown")
    table = desktop.run("xdotool", "getactivewindow")
    record, dice = program.play_to_the_end(), fair_dice(3)
    assert record.players[0].name == "Zoe"
    assert all(move is HOLD or move == (dice(),) for move in record.moves)
    desktop.wait_for("Game Over")
    poll(lambda: desktop.title().startswith("Review") or desktop.press("alt+l"), "the review")
    windows = {
        "ctrl+shift+h": "History",
        "ctrl+i": "Statistics",
        "ctrl+b": "Strategy Map",
        "ctrl+comma": "Preferences",
        "F1": "How to Play",
        "alt+h a": "About Pig",
        "ctrl+s": "Save Game",
    }
    for keys, title in windows.items():
        desktop.press("Escape")
        desktop.wait_for("Take the Crown")
        desktop.press(*keys.split())
        desktop.wait_for(title)
    desktop.press("Escape")
    # Wine gives no window the keyboard after its file dialog.
    poll(
        lambda: (
            desktop.title().startswith("Take the Crown")
            or desktop.run("xdotool", "windowactivate", table)
        ),
        "the table",
    )
    program.quit()


def test_quit_ends_the_solver_and_left_alone_it_fills_the_cache(desktop, start, tmp_path):
    kinds = ("human", "perfect", "human", "human")
    write_game(game(names=NAMES, kinds=kinds, target=50), tmp_path / "four.pig")
    program = start("four.pig")
    desktop.wait_for("Pig, to 50")
    poll(program.helpers, "the solver")
    program.quit()
    assert program.helpers() == []
    assert not list(program.data.glob("cache/*"))
    program = start("four.pig")
    poll(lambda: list(program.data.glob("cache/*.npz")), "the solved game", 120)
    desktop.wait_for("Pig, to 50")
    program.quit()
