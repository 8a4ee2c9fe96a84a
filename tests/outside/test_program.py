"""The whole program in a real window, by mouse and keys. It has no test mode."""

from pathlib import PureWindowsPath

from pig_qt.game import HOLD
from pig_qt.models.game_model import fair_dice
from pig_qt.storage import write_game
from tests.support.desktop import COMMAND, poll
from tests.support.games import NAMES, game
from tests.support.spreadsheets import xlsx


def test_a_whole_game_from_the_setup_to_the_winner_and_every_window(desktop, start):
    # With these dice the game is short.
    program = start("--seed", "196")
    desktop.wait_for("New Game")
    window = desktop.run("xdotool", "getactivewindow")
    poll(
        lambda: "=" in desktop.run("xprop", "-id", window, "32c", "=$0", "_NET_WM_ICON"), "an icon"
    )
    desktop.press("Z", "o", "e")
    desktop.click(0.5, 0.23)
    desktop.press("Return")
    desktop.wait_for("Take the Crown")
    record, dice = program.play_to_the_end(), fair_dice(196)
    assert record.players[0].name == "Zoe"
    assert all(move is HOLD or move == (dice(),) for move in record.moves)
    desktop.wait_for_winner()
    # Alt+L must not be repeated until it works: on the review page it opens the Learn menu.
    desktop.press("ctrl+l")
    desktop.wait_for("Review")
    windows = {
        "ctrl+shift+h": "History",
        "ctrl+i": "Players",
        "ctrl+b": "Strategy Map",
        "ctrl+comma": "Preferences",
        "F1": "How to Play",
        "alt+h a": "About Pig",
        "ctrl+d": "Puzzles",
        "ctrl+g": "Challenges",
        "alt+l o": "Classroom",
        "ctrl+s": "Save Game",
    }
    for keys, title in windows.items():
        desktop.escape()
        desktop.wait_for("Take the Crown")
        desktop.press(*keys.split())
        desktop.wait_for(title)
    desktop.press("Escape")
    desktop.activate("Take the Crown")
    program.quit()


def test_quit_ends_the_solver_and_left_alone_it_fills_the_cache(desktop, start, tmp_path):
    kinds = ("human", "perfect", "human", "human")
    write_game(game(names=NAMES, kinds=kinds, target=50), tmp_path / "four.pig")
    program = start("four.pig")
    desktop.wait_for("Take the Crown, to 50")
    poll(program.helpers, "the solver")
    program.quit()
    assert program.helpers() == []
    assert not list(program.data.glob("cache/*"))
    program = start("four.pig")
    poll(lambda: list(program.data.glob("cache/*.npz")), "the solved game", 120)
    desktop.wait_for("Take the Crown, to 50")
    program.quit()


def test_a_teacher_opens_a_spreadsheet_and_starts_a_class_game(desktop, start, tmp_path):
    xlsx(tmp_path / "list.xlsx", [["Name"], ["Zoë Ruiz"], ["Bo Lind"]])
    program = start()
    steps = {
        "New Game": "Escape",
        "Pig": "alt+l o",
        "Classroom": "shift+Tab space",
        "New Class": "alt+o",
    }
    for title, keys in steps.items():
        desktop.wait_for(title)
        desktop.press(*keys.split())
    poll(lambda: desktop.title().startswith("Open"), "the file dialog")
    path = tmp_path / "list.xlsx"
    desktop.run("xdotool", "type", PureWindowsPath("Z:", path) if "wine" in COMMAND else path)
    desktop.press("Return")
    desktop.activate("New Class")
    # Add does nothing until the file has been read.
    poll(lambda: not desktop.title().startswith("New Class") or desktop.press("alt+a"), "Add")
    desktop.activate("Classroom")
    desktop.press("alt+s")
    # The title begins with the class's name, if an early Alt+A has typed a letter into that field.
    poll(lambda: "Greedy Pig" in desktop.title(), "the class game")
    desktop.press("r")
    assert poll(program.record, "the first throw").names == ("Bo Lind", "Zoë Ruiz")
    program.quit()
