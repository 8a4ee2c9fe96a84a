"""Real dice, sound, and a variant that the app has never heard of."""

import os
import sys
import wave

import pytest
from PySide6.QtCore import QProcess

from pig_qt.assets import resource
from pig_qt.storage import statistics
from pig_qt.storage.history import Source
from pig_qt.table import sound
from tests.support.disk import totals
from tests.support.seat import ring, wait_until

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows plays without a program")


def enter(seat, keys):
    for key in keys:
        seat.press(key)
        seat.let_guard_pass()


def test_real_dice_are_entered_by_key_or_click(seat):
    seat.set_up(real=True)
    assert not seat.find("rollButton").isVisible()
    enter(seat, "5R")
    seat.click("faceButton3")
    enter(seat, "H1")
    assert (seat.game.state.scores, len(seat.game.record.moves)) == ((8, 0), 4)
    assert "Real dice" in seat.window.windowTitle()


def test_faces_cannot_be_entered_in_an_ordinary_game(seat):
    seat.set_up()
    enter(seat, "66")
    assert seat.game.record.moves == ()


def test_people_throw_for_the_computer_and_it_holds_by_itself(seat):
    seat.set_up(kinds=("steady", "human"), real=True)
    assert (
        seat.text("prompt") == "Bolt wants to roll. Roll for the computer, and enter what you get."
    )
    enter(seat, "6H662")
    wait_until(lambda: seat.game.state.current == 1)
    assert seat.game.state.scores == (20, 0)
    seat.menu("undo")
    assert (seat.game.state.turn_total, seat.game.record.helped) == (18, {1})


def test_a_mistyped_face_is_undone_and_the_game_still_counts(seat, database):
    seat.set_up(real=True, variant="two-dice", target=10)
    enter(seat, "2")
    assert "One die shows 2" in seat.text("prompt")
    seat.menu("undo")
    enter(seat, "61")
    seat.menu("undo")
    enter(seat, "65H")
    assert (seat.game.state.scores, seat.game.record.helped) == ((11, 0), {0})
    assert totals(database)["Red"].games == 1
    counts = statistics.face_counts(database)
    assert (counts[Source.REAL], sum(counts[Source.PEOPLE])) == ([0, 0, 0, 0, 1, 1], 0)


@pytest.fixture
def heard(launch, tmp_path, monkeypatch):
    """Two sound players: one without an audio device, and one that notes what it is given."""
    log = tmp_path / "heard"
    log.touch()
    scripts = {"deaf": "echo no device >&2; exit 1", "keen": f'basename "$1" >> "{log}"'}
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setattr(sound, "PROGRAMS", ("missing", "deaf", "keen"))
    return lambda: log.read_text().split()


@posix_only
def test_each_event_has_its_sound_and_a_failing_player_prints_nothing(launch, heard, capfd):
    seat = launch()
    seat.set_up(target=10)
    seat.play("2")
    wait_until(lambda: seat.table.sound._programs[-1] == "deaf")
    for count, move in enumerate(("1", "2", "hold"), 1):
        seat.begin_move(move)
        wait_until(lambda n=count: len(heard()) == n and not seat.session.findChildren(QProcess))
        seat.let_guard_pass()
    assert heard() == ["lost.wav", "roll.wav", "hold.wav"]
    assert capfd.readouterr() == ("", "")


@posix_only
def test_a_playback_that_failed_does_not_silence_the_next(launch, heard, tmp_path, monkeypatch):
    monkeypatch.setattr(sound, "PROGRAMS", ("keen",))
    keen = (tmp_path / "keen").read_text()
    (tmp_path / "keen").write_text("#!/bin/sh\nexit 1")
    seat = launch()
    seat.set_up()
    seat.begin_move("2")
    ring(seat.table.sound)
    wait_until(lambda: not seat.session.findChildren(QProcess))
    (tmp_path / "keen").write_text(keen)
    seat.begin_move("hold")
    wait_until(lambda: heard() == ["hold.wav"], 10)


def test_the_mute_is_remembered(launch):
    first = launch()
    first.set_up()
    first.press("M")
    first.play("5")
    assert not first.table.sound._timer.isActive()
    first.close()
    assert not launch().action("sound").isChecked()


@pytest.mark.parametrize(
    "name", ["throw", "roll", "lost", "big-lost", "hold", "big-hold", "win", "kind", "oink"]
)
def test_the_sounds_are_short(name):
    with wave.open(str(resource(f"sounds/{name}.wav"))) as file:
        assert 0.1 < file.getnframes() / file.getframerate() < 1.3
