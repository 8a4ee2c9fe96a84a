import time
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication, QMenu

from pig_qt.app import FileOpener
from pig_qt.game import Mark
from pig_qt.storage import listing, read_game, write_game
from tests.support.disk import totals
from tests.support.games import game
from tests.support.seat import ring, wait_until

RECORD = game("6 6", names=("Ann", "Bo"), target=10)


@pytest.fixture
def file(tmp_path):
    write_game(RECORD, tmp_path / "A&B ë.pig")
    return tmp_path / "A&B ë.pig"


def test_save_as_adds_the_suffix_and_fills_the_recent_files(seat, tmp_path):
    seat.set_up()
    seat.play("5 3")
    seat.menu("saveAs")
    seat.pick_file(tmp_path / "A&B")
    assert read_game(tmp_path / "A&B.pig") == seat.game.record
    seat.play("hold")
    recent = seat.window.findChild(QMenu, "recentMenu")
    recent.aboutToShow.emit()
    (action,) = recent.actions()
    assert action.text() == "A&&B.pig"
    action.trigger()
    assert seat.game.state.turn_total == 8


def test_a_failed_save_names_its_cause(seat, tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    seat.set_up()
    monkeypatch.setattr("os.fsync", disk_full)
    seat.menu("saveAs")
    seat.pick_file(tmp_path / "a.pig")
    assert "No space left" in seat.message()


def test_opening_a_file_never_costs_the_game_in_progress(launch, file):
    seat = launch()
    seat.set_up()
    seat.play("5")
    seat.menu("open")
    seat.pick_file(file)
    assert seat.game.record == RECORD
    assert "History" in seat.text("status")
    seat.close()
    assert launch().game.record == game("5")


def test_an_opened_file_never_counts_as_a_result(launch, file, database):
    seat = launch(file=file)
    assert (seat.dialog, seat.game.record, listing.find(database)) == (None, RECORD, [])
    seat.play("hold")
    assert seat.game.record.marks == {Mark.PRACTICE}
    assert totals(database) == {}
    assert read_game(file) == RECORD


def test_a_broken_file_names_its_cause_and_changes_nothing(seat, file):
    file.write_bytes(file.read_bytes().replace(b"6 6", b"6 <b>7"))
    seat.start(game("5"))
    seat.menu("open")
    seat.pick_file(file)
    assert "Turn 1 contains “<b>7”" in seat.message()
    assert seat.dialog.textFormat() == Qt.TextFormat.PlainText
    assert seat.game.record == game("5")


def test_a_dropped_file_opens(seat, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(seat.window, QDragEnterEvent(QPointF(99, 99), *how))
    assert not seat.game.seated
    QApplication.sendEvent(seat.window, QDropEvent(QPointF(99, 99), *how))
    assert seat.game.record == RECORD


def test_a_file_from_the_macos_finder_takes_the_setup_dialogs_place(launch, file):
    seat = launch()
    assert FileOpener(seat.window).eventFilter(seat.window, QFileOpenEvent(str(file)))
    assert (seat.dialog, seat.game.record) == (None, RECORD)


def test_a_computer_does_not_run_off_with_an_opened_file(launch, file):
    write_game(record := game("1", kinds=("human", "steady")), file)
    seat = launch(file=file)
    ring(seat.table.computers)
    assert (seat.game.record, seat.text("pauseButton")) == (record, "Resume")
    seat.click("pauseButton")
    wait_until(lambda: seat.game.record != record)


def test_a_finished_file_offers_a_rematch_with_a_clean_tally(launch, file):
    write_game(game("6 6 hold", target=10), file)
    seat = launch(file=file)
    seat.click("tableRematch")
    assert (seat.game.record.moves, sum(seat.session.series.tally.wins)) == ((), 0)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Red vs. Blue", "Red vs. Blue.pig"),
        ("game 25.12.2026", "game 25.12.2026.pig"),
        ("a.PIG", "a.PIG"),
    ],
)
def test_a_dot_in_a_name_is_no_suffix(seat, tmp_path, typed, saved):
    seat.start(RECORD)
    seat.menu("saveAs")
    seat.pick_file(tmp_path / typed)
    assert read_game(tmp_path / saved) == RECORD


def test_a_file_that_the_added_suffix_would_replace_is_asked_about(seat, tmp_path):
    (old := tmp_path / "Red vs. Blue.pig").write_text("precious")
    seat.start(RECORD)
    for answer in ("Cancel", "Replace"):
        assert old.read_text() == "precious"
        seat.menu("saveAs")
        seat.pick_file(tmp_path / "Red vs. Blue")
        seat.answer(answer)
    assert read_game(old) == RECORD


def test_the_name_and_folder_on_offer_come_from_the_game(seat, file):
    def offered(open_dialog):
        open_dialog()
        path = Path(seat.dialog.selectedFiles()[0])
        seat.dialog.reject()
        return path

    seat.window.open_file(file)
    assert offered(lambda: seat.menu("saveAs")) == file
    seat.menu("review")
    wait_until(lambda: seat.page.review)
    assert offered(lambda: seat.click("saveButton")) == file.with_name("A&B ë review.pdf")
    seat.press("Escape")
    seat.set_up(names=("../A:n*n", "Bo"))
    today = time.strftime("%Y-%m-%d")
    assert offered(lambda: seat.menu("saveAs")) == file.with_name(f"Ann vs Bo {today}.pig")
