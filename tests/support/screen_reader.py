"""Prints what a screen reader hears of a short game. It runs on the system's Python, in D-Bus.

Each key is pressed only when the last one has had its effect, and Pig is ready for another.
"""

import subprocess
import sys
from functools import partial

import pyatspi
from gi.repository import GLib

game = subprocess.Popen(sys.argv[2:])


def describe(node):
    # Newer versions of AT-SPI call a push button a button.
    print(f"{node.getRoleName()}: {node.name}".removeprefix("push "))
    for child in node:
        describe(child)


def title_has(text):
    title = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True)
    return text.encode() in title.stdout


def is_enabled(name):
    """Return whether Pig has an enabled button whose name starts with `name`."""

    def matches(node):
        # Ask Pig itself, because AT-SPI's copy of a button's state can be out of date.
        node.clearCache()
        is_button = node.getRoleName().endswith("button") and node.name.startswith(name)
        return is_button and node.getState().contains(pyatspi.STATE_SENSITIVE)

    return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), matches) is not None


def press(key):
    subprocess.run(["xdotool", "key", key])


def play(moves):
    """Play the game. Each value that is yielded is a condition to wait for."""
    yield lambda: title_has("Pig") and is_enabled("New Game")
    press("ctrl+n")
    yield lambda: title_has("New Game") and is_enabled("Start Game")
    press("Return")
    for made, key in enumerate(moves):
        # The start of the game is announced, and so is each move.
        yield lambda made=made: len(announcements) > made and title_has("Pig, to")
        yield partial(is_enabled, "Roll" if key == "r" else "Hold")
        press(key)
    yield lambda: title_has(" wins!") and len(announcements) > len(moves)
    describe(pyatspi.Registry.getDesktop(0))


def go_on():
    global condition
    if condition() and (condition := next(steps, None)) is None:
        pyatspi.Registry.stop()
    return condition is not None


def hear(event):
    announcements.append(event.any_data)
    print(f"said: {event.any_data}")


announcements = []
steps = play(sys.argv[1])
condition = next(steps)
pyatspi.Registry.registerEventListener(hear, "object:announcement")
pyatspi.Registry.registerEventListener(
    lambda e: print(f"named: {e.any_data}"), "object:property-change:accessible-name"
)
GLib.timeout_add(100, go_on)
GLib.timeout_add_seconds(60, pyatspi.Registry.stop)
try:
    pyatspi.Registry.start()
finally:
    game.kill()
