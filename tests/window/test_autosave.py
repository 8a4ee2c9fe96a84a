"""Resume, undo, and trouble with the disk."""

import shutil
import sqlite3
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt

from pig_qt.game import ClassGame, Rules, Variant
from pig_qt.game.tally import Tally
from pig_qt.models.game_model import fair_dice
from pig_qt.models.pace import Pace
from pig_qt.models.settings import UnplayedGame
from pig_qt.models.write_queue import MOST_MISTAKES
from pig_qt.storage import answers, history, read_game, statistics, write_game
from pig_qt.storage.history import Source
from tests.support.classroom import add_class
from tests.support.disk import locked, stored, totals
from tests.support.games import game, names_in
from tests.support.seat import ring, wait_until

FIXTURES = Path(__file__).parents[1] / "fixtures"
CTRL = Qt.KeyboardModifier.ControlModifier


def test_quitting_during_the_tumble_does_not_take_back_a_one(launch):
    first = launch(pace=Pace.SLOW)
    first.set_up()
    first.play("6")
    first.begin_move("1")
    first.close()
    assert launch().game.state.current == 1


def test_a_game_left_for_a_new_one_stays_in_the_history_and_does_not_come_back(launch):
    first = launch()
    first.set_up()
    first.play("5")
    first.set_up()
    first.menu("home")
    first.close()
    second = launch()
    assert second.find("home").isVisible()
    assert stored(second.session.database) == [game("5")]


def test_a_game_without_a_move_comes_back_instead_of_the_one_before(launch, database):
    first = launch()
    first.set_up()
    first.play("5")
    first.set_up(("Ann", ""), ("human", "sharp"), target=30, match=2, head_starts=(4, 0))
    record = first.game.record
    first.close()
    second = launch()
    assert (second.dialog, second.game.record) == (None, record)
    assert (second.session.series.tally.to_win, stored(database)) == (2, [game("5")])


def test_a_rematch_without_a_move_comes_back_with_its_tally_at_every_launch(launch):
    first = launch()
    first.set_up(("Ann", "Bo"), target=10)
    first.play("6 6 hold")
    first.winner_dialog()
    first.click("rematchButton")
    record, tally = first.game.record, first.session.series.tally
    assert names_in(first.game) == ("Bo", "Ann")
    assert tally != Tally()
    first.close()
    for _ in range(2):
        again = launch()
        assert (again.game.record, again.session.series.tally) == (record, tally)
        again.close()


def test_a_rematch_of_a_game_that_is_gone_does_not_come_back(launch):
    first = launch()
    first.set_up()
    first.session.settings.unplayed_game = UnplayedGame(1.0, rematch_of=99)
    first.close()
    assert launch(begin=False).game.record is None


def test_a_class_game_without_a_move_comes_back_without_its_absent_pupils(launch):
    first = launch(begin=False)
    first.menu("classGame")
    add_class(first, ("Ann", "Bo", "Cy"))
    first.click_row("register", 1)
    first.click("startButton")
    first.close()
    assert launch().game.record.names == ("Ann", "Cy")


def test_a_first_move_that_was_stored_counts_for_more_than_the_settings(launch):
    first = launch()
    first.set_up()
    unplayed = first.session.settings.unplayed_game
    first.play("5")
    first.session.settings.unplayed_game = unplayed
    first.close()
    assert launch().game.state.turn_total == 5


def test_undo_is_noted_on_the_seat_and_the_game_counts(seat, database):
    seat.set_up(target=10)
    seat.play("6 6 1")
    seat.press("Z", CTRL)
    assert (seat.text("turnTotal"), seat.game.record.helped) == ("12", {0})
    seat.menu("redo")
    assert seat.text("heading") == "Blue’s turn"
    seat.menu("undo")
    seat.play("hold")
    assert not seat.action("redo").isEnabled()
    assert {name: each.wins for name, each in totals(database).items()} == {"Red": 1, "Blue": 0}
    assert statistics.face_counts(database)[Source.PEOPLE] == [1, 0, 0, 0, 0, 2]
    seat.winner_dialog()
    assert seat.session.series.tally.wins[:2] == (1, 0)


def test_undo_against_the_computer_goes_back_to_the_persons_choice(seat):
    seat.set_up(kinds=("human", "steady"))
    seat.play("5")
    seat.script.extend([6, 6, 1])
    seat.click("holdButton")
    wait_until(lambda: len(seat.game.record.moves) == 5)
    seat.menu("undo")
    assert (seat.game.state.current, seat.game.state.turn_total) == (0, 5)


def test_without_room_play_goes_on_and_saving_resumes_when_it_can(launch, tmp_path, spoken):
    (tmp_path / "blocked").touch()
    seat = launch(tmp_path / "blocked" / "data")
    seat.set_up(target=10)
    seat.play("6 6 hold")
    won = seat.game.record
    seat.winner_dialog()
    seat.click("rematchButton")
    seat.answer("Rematch")
    assert "not being saved" in seat.text("notice")
    seat.click("dismissButton")
    seat.play("4")
    assert (seat.find("notice").isVisible(), seat.text("status")) == (False, "Not saved yet.")
    assert sum("not being saved" in text for text in spoken) == 1
    (tmp_path / "blocked").unlink()
    ring(seat.session.autosave.write_queue)
    assert stored(seat.session.database) == [won, seat.game.record]
    assert statistics.face_counts(seat.session.database)[Source.PEOPLE] == [0, 0, 0, 1, 0, 2]
    assert seat.text("status") == ""


def test_a_locked_database_is_tried_again_at_the_next_move(seat, database):
    seat.set_up()
    seat.play("2")
    with locked(database):
        seat.play("3")
    assert seat.find("notice").isVisible()
    seat.play("4")
    assert stored(database) == [game("2 3 4")]


def test_a_damaged_history_is_set_aside_and_the_player_is_told_where(launch, tmp_path):
    (tmp_path / "history.sqlite").write_bytes(b"rubbish" * 999)
    seat = launch(tmp_path)
    seat.set_up()
    seat.play("4")
    (aside,) = tmp_path.glob("history-damaged-*.sqlite")
    assert aside.read_bytes() == b"rubbish" * 999
    assert str(aside) in seat.text("notice")
    assert stored(seat.session.database) == [game("4")]


def test_what_version_4_stored_still_opens(launch, tmp_path):
    seat = launch(shutil.copytree(FIXTURES / "format-4", tmp_path / "old"), pace=None)
    ours, (party, unfinished) = Variant(bust=[6], free_rolls=1), stored(seat.session.database)
    assert (party.scores, party.rules.party) == ((80, 0), True)
    assert (unfinished.rules, unfinished.scores) == (Rules(2, 100, ours, last_turn=True), (7, 0))
    assert read_game(FIXTURES / "format-4" / "game.pig") == seat.game.record == unfinished
    assert [each.name for each in seat.session.settings.house_rules] == ["Ours"]


def test_what_version_3_stored_still_opens(launch, tmp_path):
    seat = launch(shutil.copytree(FIXTURES / "format-3", tmp_path / "old"), pace=None)
    database = seat.session.database
    assert seat.game.record == game("4 5 hold", "6", names=("Zoë", "Bo"))
    assert answers.given_by(database, seat.person("zoë").id) == [
        answers.Answer(answers.Position.of(game("6 6 6 6")), 1_790_000_000, False)
    ]
    (class_game,) = (each for each in stored(database) if isinstance(each, ClassGame))
    assert (class_game.names, class_game.scores) == (("Ada", "Bo", "Cy"), (10, 0, 13))
    assert (class_game.round, class_game.real_dice) == (2, True)


def test_what_version_2_stored_still_opens(launch, tmp_path):
    release = FIXTURES / "format-2"
    seat = launch(shutil.copytree(release, tmp_path / "old"), pace=None)
    record, setup = seat.game.record, seat.session.settings.setup
    assert record == read_game(release / "game.pig")
    assert [(p.name, p.kind, p.colour, p.head_start, p.shared) for p in record.players] == [
        ("Bo", "human", 1, 0, False),
        ("Cy", "steady", 2, 0, True),
        ("Di", "human", 3, 0, False),
        ("Ed", "human", 4, 0, False),
        ("Zoë", "human", 0, 8, False),
    ]
    assert (record.state.turn_total, seat.session.series.tally.to_win) == (5, 3)
    assert seat.session.series.tally.wins[:2] == (1, 0)
    assert (setup.seat_setups[4].name, setup.seat_setups[0].head_start, setup.match) == ("Ed", 8, 3)


def test_what_version_1_stored_still_opens(launch, tmp_path):
    release = FIXTURES / "format-1"
    seat = launch(shutil.copytree(release, tmp_path / "old"), pace=None)
    unfinished = game(
        "3+4 hold",
        "1+2",
        "5+5",
        names=("Zoë", "Steady"),
        kinds=("human", "steady"),
        target=60,
        variant="big-pig",
        finish_round=True,
        marks=["real-dice", "helped"],
    )
    assert seat.game.record == read_game(release / "game.pig") == unfinished
    assert stored(seat.session.database) == [game("2 hold", "6 6 hold", target=10), unfinished]
    found = totals(seat.session.database)
    assert {name: (t.wins, t.best_turn) for name, t in found.items()} == {
        "Blue": (1, 12),
        "Red": (0, 2),
    }
    assert statistics.face_counts(seat.session.database)[Source.REAL] == [1, 1, 1, 1, 2, 0]
    settings = seat.session.settings
    assert (settings.pace, settings.theme, settings.sound) == ("fast", "dark", False)
    assert (settings.setup.seat_setups[0].name, settings.recent_files) == (
        "Zoë",
        (Path("game.pig"),),
    )


def test_the_game_on_the_table_survives_damage_that_another_window_meets(launch, tmp_path):
    seat = launch(tmp_path)
    seat.set_up()
    seat.play("5")
    seat.session.database.close()
    (tmp_path / "history.sqlite").write_bytes(b"rubbish" * 999)
    seat.menu("history")
    seat.close()
    assert launch(tmp_path).game.record == game("5")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot move a file that is open")
def test_a_history_that_was_moved_away_is_begun_anew(seat, database):
    seat.set_up()
    seat.play("5")
    for part in list(database.path.parent.glob("history.sqlite*")):
        part.rename(part.with_name(f"aside-{part.name}"))
    seat.play("4")
    assert stored(database) == [game("5 4")]


def test_reopening_a_game_that_could_not_be_saved_does_not_take_back_a_one(seat, database):
    seat.set_up()
    seat.play("5")
    with locked(database):
        seat.play("1")
        seat.menu("history")
        seat.click("openButton")
    ring(seat.session.autosave.write_queue)
    assert stored(database) == [seat.game.record] == [game("5 1")]


def test_undo_in_a_copy_takes_no_face_out_of_the_count(seat, database):
    seat.game.start(game("6 6", marks=["real-dice"]), copy=True)
    seat.menu("undo")
    seat.press("6")
    assert statistics.face_counts(database)[Source.REAL] == [0, 0, 0, 0, 0, 1]


def test_a_lock_that_stays_is_waited_for_only_once(seat, database, monkeypatch):
    seat.set_up()
    seat.play("2")
    waits, connect = [], sqlite3.connect
    with locked(database):
        seat.play("3")
        monkeypatch.setattr(
            sqlite3, "connect", lambda *a, **k: waits.append(k["timeout"]) or connect(*a, **k)
        )
        seat.play("4 5")
    assert waits == [0, 0]


def test_seeded_dice_go_on_after_a_restart_as_if_there_had_been_none(launch):
    first = launch(seed=5)
    first.set_up()
    for _ in range(4):
        first.click("rollButton")
        first.let_guard_pass()
    first.close()
    second, dice = launch(seed=5), fair_dice(5)
    for _ in range(4):
        second.click("rollButton")
        second.let_guard_pass()
    assert second.game.record.moves == tuple((dice(),) for _ in range(8))


def test_a_mistyped_face_leaves_the_count_in_a_practice_game_too(seat, database):
    seat.set_up(real=True)
    seat.press("5")
    seat.press("H")
    seat.menu("undo")
    seat.let_guard_pass()
    seat.press("3")
    assert statistics.face_counts(database)[Source.REAL] == [0, 0, 1, 0, 1, 0]
    seat.menu("undo")
    assert statistics.face_counts(database)[Source.REAL] == [0, 0, 0, 0, 1, 0]


def test_a_mistake_in_saving_sets_nothing_aside_and_play_goes_on(seat, database, monkeypatch):
    seat.set_up()
    seat.play("2")
    monkeypatch.setattr(history, "write", lambda db, entry: db.execute("SELECT scroe FROM seats"))
    seat.play("3 4")
    assert "no such column: scroe" in seat.text("notice")
    monkeypatch.undo()
    ring(seat.session.autosave.write_queue)
    assert stored(database) == [game("2 3 4")]
    assert not list(database.path.parent.glob("*damaged*"))


@pytest.mark.parametrize("between", ["a new game", "the file"])
def test_a_game_pushed_aside_by_a_file_waits_in_history_once_another_is_played(
    launch, tmp_path, between
):
    write_game(game("2", target=10), tmp_path / "a.pig")
    seat = launch()
    seat.set_up()
    seat.play("5")
    seat.window.open_file(tmp_path / "a.pig")
    if between == "a new game":
        seat.set_up(target=10)
    seat.play("6 6 hold")
    seat.close()
    again = launch()
    assert again.find("home").isVisible()
    assert stored(again.session.database)[0] == game("5")


def test_a_name_that_is_no_text_is_reported_and_the_start_goes_on(launch, database):
    history.save(database, history.Entry(game("5")))
    with database.writing() as db:
        db.execute("UPDATE seats SET name = CAST(name AS BLOB)")
    seat = launch()
    seat.set_up()
    assert seat.text("notice").startswith("A game in the history is damaged")
    seat.menu("history")
    assert seat.cells("historyList")[0][1] == "(damaged or deleted)"


def test_trouble_at_the_start_ends_by_itself_with_nothing_to_save(launch, monkeypatch, database):
    history.save(database, history.Entry(game("5"), left=True))
    with monkeypatch.context() as failing:
        failing.setattr(sqlite3, "connect", Mock(side_effect=OSError(28, "No space left")))
        seat = launch()
        seat.set_up()
        ring(seat.session.autosave.write_queue)
        assert seat.text("status") == "Not saved yet."
    ring(seat.session.autosave.write_queue)
    assert (seat.text("status"), seat.text("notice")) == ("", "")


def test_a_write_that_can_never_work_holds_up_no_other_and_is_not_tried_for_ever(seat, database):
    def mistake():
        with seat.session.database.writing() as db:
            db.execute("SELECT scroe FROM seats")

    write_queue, write = seat.session.autosave.write_queue, Mock(side_effect=mistake)
    write_queue.add(write)
    for _ in range(10):
        ring(write_queue)
    assert write.call_count == MOST_MISTAKES
    seat.set_up()
    seat.play("5")
    assert stored(database) == [game("5")]


def test_a_game_pushed_aside_survives_a_damaged_history_too(seat, database, tmp_path):
    write_game(game("2"), tmp_path / "a.pig")
    seat.set_up()
    seat.play("5")
    seat.window.open_file(tmp_path / "a.pig")
    seat.session.database.close()
    database.path.write_bytes(b"rubbish" * 999)
    seat.menu("history")
    ring(seat.session.autosave.write_queue)
    assert stored(database) == [game("5")]
