"""Prints what a screen reader hears of a short game. It runs on the system's Python, in D-Bus."""

import subprocess
import sys

import pyatspi
from gi.repository import GLib

keys = ["ctrl+n", "Return", *sys.argv[1]]
game = subprocess.Popen(sys.argv[2:])


def describe(node):
    # Newer versions of AT-SPI call a push button a button.
    print(f"{node.getRoleName()}: {node.name}".removeprefix("push "))
    for child in node:
        describe(child)


def press_next():
    title = subprocess.run(["xdotool", "getactivewindow", "getwindowname"], capture_output=True)
    if b" wins!" in title.stdout:
        describe(pyatspi.Registry.getDesktop(0))
        pyatspi.Registry.stop()
    # The main window stays active for a moment after Ctrl+N, and would lose Return.
    elif keys and title.stdout.startswith(b"New Game" if keys[0] == "Return" else b"Pig"):
        subprocess.run(["xdotool", "key", keys.pop(0)])
    return True


pyatspi.Registry.registerEventListener(
    lambda e: print(f"said: {e.any_data}"), "object:announcement"
)
pyatspi.Registry.registerEventListener(
    lambda e: print(f"named: {e.any_data}"), "object:property-change:accessible-name"
)
GLib.timeout_add(900, press_next)
GLib.timeout_add_seconds(60, pyatspi.Registry.stop)
try:
    pyatspi.Registry.start()
finally:
    game.kill()
