import os
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from pig_qt.models import single_instance
from pig_qt.models.single_instance import NoAnswer, SingleInstance
from tests.support.desktop import ROOT
from tests.support.disk import stored
from tests.support.seat import ring


@pytest.fixture
def copies(app, tmp_path):
    folder = tmp_path / "data"
    with closing(SingleInstance(folder)) as first, closing(SingleInstance(folder)) as second:
        yield first, second


def grown_old(path):
    os.utime(path, (time.time() - 3600,) * 2)


def test_a_copy_that_lives_keeps_the_folder_however_long_it_has_had_it(
    copies, tmp_path, monkeypatch
):
    monkeypatch.setattr(single_instance, "PATIENCE", 0)
    assert copies[0].claim()
    grown_old(tmp_path / "data" / "pig.lock")
    with pytest.raises(NoAnswer):
        copies[1].claim_or_call(tmp_path / "a.pig")
    assert list((tmp_path / "data" / "inbox").iterdir()) == []


@pytest.mark.parametrize("kind", ["its process id is in use again", "empty", "of another machine"])
def test_a_lock_that_nobody_holds_is_taken_over(copies, tmp_path, kind):
    lock = tmp_path / "data" / "pig.lock"
    copies[0].claim()
    texts = {"empty": b"", "of another machine": b"7\npig-qt\nelsewhere\n"}
    text = texts.get(kind) if kind in texts else lock.read_bytes()
    copies[0].close()
    lock.write_bytes(text)
    grown_old(lock)
    assert copies[1].claim_or_call(None)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of files")
def test_a_killed_copy_does_not_block_a_start_on_a_full_disk(tmp_path):
    begin = "import os, sys, pathlib, pig_qt.models.single_instance as s; "
    copy = "s.SingleInstance(pathlib.Path(sys.argv[1]))"
    full = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (0, 0)); "
    for code in (f"(c := {copy}).claim(); os._exit(0)", f"{full}assert {copy}.claim_or_call(None)"):
        subprocess.run([sys.executable, "-Bc", begin + code, tmp_path], cwd=ROOT, check=True)
        assert (tmp_path / "pig.lock").exists()


def test_a_copy_that_began_without_a_lock_writes_nothing_while_another_has_it(
    copies, launch, tmp_path, database
):
    (tmp_path / "data").touch()
    assert [copy.claim_or_call(None) for copy in copies] == [True, True]
    seat = launch(may_write=copies[1].claim)
    (tmp_path / "data").unlink()
    assert copies[0].claim()
    seat.set_up()
    seat.play("5")
    ring(seat.session.settings)
    assert "Another copy of Pig" in seat.text("notice")
    assert {path.name for path in seat.folder.iterdir()} == {"pig.lock", "inbox"}
    copies[0].close()
    ring(seat.session.autosave.write_queue)
    assert stored(database) == [seat.game.record]


def call(copies, monkeypatch, file=None, before_answer=lambda: None):
    """Launch the second copy, and let the first one answer while the second waits."""

    def answer(_seconds):
        before_answer()
        copies[0].read_notes()

    clock = SimpleNamespace(time_ns=time.time_ns, monotonic=time.monotonic, sleep=answer)
    monkeypatch.setattr(single_instance, "time", clock)
    assert copies[0].claim()
    assert not copies[1].claim_or_call(file)


def test_on_windows_a_launch_lets_the_first_copy_come_to_the_front_before_it_calls(
    copies, monkeypatch, tmp_path
):
    events = []

    def allow(process):
        events.append(("allowed", process, list(tmp_path.rglob("*.note"))))

    windll = SimpleNamespace(user32=SimpleNamespace(AllowSetForegroundWindow=allow))
    monkeypatch.setattr(single_instance, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    copies[0].called.connect(lambda file: events.append("called"))
    call(copies, monkeypatch)
    assert events == [("allowed", -1, []), "called"]


@pytest.mark.parametrize("token", ["gnome-shell/Pig/1-2-host_TIME3", None])
def test_on_wayland_the_first_copy_has_the_launchs_token_only_while_it_answers(
    copies, monkeypatch, tmp_path, token
):
    name, answers = "XDG_ACTIVATION_TOKEN", []
    monkeypatch.delenv(name, raising=False)
    if token:
        monkeypatch.setenv(name, token)
    copies[0].called.connect(lambda file: answers.append((file, os.environ.get(name))))
    # Two real copies would not share an environment.
    call(copies, monkeypatch, tmp_path / "a.pig", lambda: os.environ.pop(name, None))
    assert answers == [(tmp_path / "a.pig", token)]
    assert name not in os.environ
    assert list((tmp_path / "data" / "inbox").iterdir()) == []
