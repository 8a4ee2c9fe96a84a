"""Only the window's thread collects garbage."""

import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from pig_qt.app import main
from pig_qt.models import garbage
from tests.support.seat import settle


class Cycle:
    def __init__(self):
        self.itself = self


def watched_garbage(freed):
    """Return an object in a cycle. When it is freed, the thread that did so is added to `freed`."""
    cycle = Cycle()
    cycle.qt_object = QObject()
    weakref.finalize(cycle, lambda: freed.append(threading.current_thread()))
    return cycle


def make_garbage():
    for _ in range(5 * garbage.NEW_OBJECTS):
        Cycle()


def threads_that_free_garbage():
    freed = []
    watched_garbage(freed)
    worker = threading.Thread(target=make_garbage)
    worker.start()
    worker.join()
    settle()
    return freed


@pytest.fixture
def host_collects(app):
    """Automatic collection is on, as in a program that is about to call `main`."""
    gc.enable()
    yield
    gc.disable()


@pytest.fixture
def run(launch, tmp_path):
    """Run `main`, call `visit` while its window is open, and return what `visit` returned."""

    def run(visit):
        results = []
        QTimer.singleShot(0, lambda: (results.append(visit()), QApplication.closeAllWindows()))
        assert main(["--data-dir", str(tmp_path / "data")]) == 0
        return results[0]

    return run


def test_a_busy_thread_never_destroys_the_qt_objects_of_a_test_window(seat):
    assert threads_that_free_garbage() == [threading.main_thread()]


def test_main_collects_in_its_own_thread_and_gives_the_collector_back(run, host_collects):
    assert run(threads_that_free_garbage) == [threading.main_thread()]
    assert gc.isenabled()


def test_main_leaves_the_collector_off_if_it_was_off(run):
    run(lambda: None)
    assert not gc.isenabled()


def test_no_garbage_is_left_for_the_threads_of_the_host_program(host_collects):
    freed = []
    with garbage.collecting_in_this_thread():
        watched_garbage(freed)
    assert freed == [threading.main_thread()]


def test_garbage_that_has_survived_a_collection_is_freed_in_the_end(app):
    freed = []
    old = watched_garbage(freed)
    gc.collect()
    del old
    for _ in range(garbage.FULL_EVERY):
        make_garbage()
        settle()
    assert freed


def test_garbage_from_the_server_is_collected_without_any_event_in_the_window(seat, party):
    """Refused requests never reach the window, so the invitation keeps a timer of its own."""
    seat.set_up()
    party.invite()
    invitation, freed = party.invitation, []
    (timer,) = [each for each in invitation.findChildren(QTimer) if not each.isSingleShot()]
    assert timer.isActive()
    watched_garbage(freed)
    make_garbage()
    timer.timeout.emit()
    assert freed == [threading.main_thread()]
    invitation.close()
    assert not timer.isActive()
