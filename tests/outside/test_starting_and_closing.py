"""Two launches on one data folder, a kill, and the window's cross."""

import pytest

from pig_qt.game import ClassGame
from pig_qt.storage import write_game
from tests.support.desktop import poll
from tests.support.games import game

GAMES = {"Pig, to 100": game("5"), "Greedy Pig": ClassGame(names=("Ann",)).roll(5)}


@pytest.mark.parametrize("title", GAMES)
def test_a_second_launch_brings_the_first_to_the_front_with_its_file(
    desktop, start, tmp_path, title
):
    write_game(GAMES[title], tmp_path / "däta 1.pig")
    first = start()
    desktop.wait_for("New Game")
    desktop.press("Escape")
    poll(lambda: desktop.title() == "Pig", "the window")
    desktop.run("xdotool", "getactivewindow", "windowminimize", "--sync")
    assert start("däta 1.pig").process.wait(30) == 0
    desktop.wait_for(title)
    first.quit()


def test_a_killed_copy_does_not_block_the_next(desktop, start):
    first = start()
    desktop.wait_for("New Game")
    first.close()
    assert (first.data / "pig.lock").exists()
    poll(lambda: not desktop.title(), "an empty desktop")
    second = start()
    desktop.wait_for("New Game")
    assert second.process.poll() is None


@pytest.mark.parametrize("title", GAMES)
def test_the_windows_cross_asks_about_a_game_that_could_not_be_saved(
    desktop, start, tmp_path, title
):
    write_game(GAMES[title], tmp_path / "a.pig")
    (tmp_path / "data" / "history.sqlite").mkdir(parents=True)
    program = start("a.pig")
    desktop.wait_for(title)
    desktop.press("r")
    poll(lambda: "Not counted" in desktop.title(), "the move")
    desktop.press("alt+F4")
    poll(lambda: desktop.title() == "Pig", "the question")
    assert program.process.poll() is None
