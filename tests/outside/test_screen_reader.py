import os
import shutil
import subprocess

import pytest

from pig_qt.game import Rules
from pig_qt.models.settings import Settings
from pig_qt.models.setup import Setup
from tests.support.desktop import COMMAND, ROOT

SYSTEM_PYTHON = "/usr/bin/python3"


def test_at_spi_carries_each_roll_lost_turn_hold_turn_change_and_win(qapp, desktop, tmp_path):
    ready = shutil.which("dbus-run-session") and shutil.which(SYSTEM_PYTHON)
    if (
        not ready
        or subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode
    ):
        (pytest.fail if os.environ.get("PIG_TEST_DESKTOP") else pytest.skip)("needs pyatspi")
    settings = Settings(tmp_path)
    settings.setup = Setup(Rules(target=10))
    settings.close()
    listener = ["dbus-run-session", "--", SYSTEM_PYTHON, ROOT / "tests/support/screen_reader.py"]
    game = [*COMMAND, "--data-dir", tmp_path, "--seed", "18", "--pace", "instant"]
    environment = desktop.environment | {
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
    }
    with (tmp_path / "heard").open("wb") as heard:
        subprocess.run(
            [*listener, "rhrrrh", *game], env=environment, cwd=ROOT, stdout=heard, check=True
        )
    lines = (tmp_path / "heard").read_text("utf-8").splitlines()
    assert [line[6:] for line in lines if line.startswith("said: ")] == [
        "Red’s turn",
        "Red rolled 2. Turn total 2.",
        "Red held and scored 2 points. Score 2. Blue’s turn",
        "Blue rolled 1. No points this turn. Red’s turn",
        "Red rolled 6. Turn total 6.",
        "Red rolled 4. Turn total 10.",
        "Red held and scored 10 points. Score 12. Red wins!",
    ]
    assert {"label: Red wins!", "button: Roll", "table: Scoreboard"} <= set(lines)
    assert "label: Scores: Red 12, Blue 0." in lines
    assert "named: Target:" in lines
    assert not [line for line in lines if "&" in line]
