"""Calls as a program made them against a release, by the old modules' names."""

import inspect
import logging
import sys
from collections import Counter
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from pig_qt import old_calls
from pig_qt.game import Kind, Mark, Rules, State
from pig_qt.models.preferences.pace import Pace
from pig_qt.models.stage.sound import Sound
from pig_qt.storage import history, listing
from tests.support.games import finished, game
from tests.support.pictures import near, pixels
from tests.support.seat import ring, settle, wait_until

RELEASED = (Path(__file__).parent / "fixtures/released-arguments.txt").read_text().splitlines()


def old(path):
    module, name = path.split(":")
    return attrgetter(name)(import_module(f"pig_qt.{module}"))


def takes(function, released):
    """By place and by name, and with no more required. `name=` had a default."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "now"]
    if any(p.kind is p.VAR_POSITIONAL for p in parameters):
        return any(p.kind is p.VAR_KEYWORD for p in parameters)
    names = [name.rstrip("=") for name in released]
    required = {p.name for p in parameters if p.default is p.empty}
    # Nobody passes the object by name.
    skip = names[:1] == ["self"]
    same = [p.name for p in parameters][skip : len(names)] == names[skip:]
    return same and required - {p.name for p in parameters[:skip]} <= set(released)


def test_every_released_function_still_takes_its_arguments():
    broken = []
    for module, name, *released in map(str.split, RELEASED):
        function = attrgetter(name)(import_module(module))
        function, _ = old_calls.WRAPPERS[module].get(name, (function, ""))
        # Else it is a member of another object now, or Qt's own.
        ours = not (isinstance(function, property) or inspect.ismethoddescriptor(function))
        if ours and not takes(function, released):
            broken.append(f"{module}:{name}")
    assert broken == []


@pytest.fixture
def parts(app, database, tmp_path):
    """The models, wired by hand as the released `Session` wired them."""
    p = QObject()
    p.faces = []
    p.settings = settings = old("models.settings:Settings")(tmp_path, p)
    workshop = old("models.oracle:Workshop")(tmp_path / "cache")
    p.game = old("models.game_model:GameModel")(lambda: p.faces.pop(0) if p.faces else 6, p)
    p.keeper = old("models.keeper:Keeper")(p.game, database, p)
    p.presenter = old("models.presenter:Presenter")(p.game, lambda: Pace.INSTANT, p)
    p.controls = old("models.controls:Controls")(p.game, p.presenter, p)
    p.series = old("models.series:Series")(p.game, p)
    oracle = old("models.oracle:Oracle")(workshop, p)
    p.computers = old("models.computers:Computers")(p.game, p.presenter, oracle, p)
    p.entry = old("models.face_entry:FaceEntry")(p.game, p.controls, p.computers, p)
    p.coach = old("models.coach:Coach")(
        p.game, presenter=p.presenter, oracle=oracle, settings=settings, parent=p
    )
    yield p
    p.computers.pause(True)
    workshop.close()
    settings.close()
    p.deleteLater()
    settle()


def test_models_that_are_wired_by_hand_play_and_keep_a_game(parts, database):
    parts.game.start(game(kinds=(Kind.HUMAN, Kind.STEADY), target=10))
    parts.faces += [4, 1]
    parts.controls.roll()
    parts.controls.hold()
    parts.presenter.finish()
    ring(parts.computers)
    parts.presenter.finish()
    assert (parts.game.state.scores, len(parts.game.record.moves)) == ((4, 0), 3)
    parts.coach.ask_for_hint()
    wait_until(lambda: parts.coach.hint)
    kept = parts.game.record
    (stored,) = listing.find(database)
    assert history.load(database, stored).record == kept
    assert Mark.HELPED in kept.marks
    assert parts.keeper.resume()
    parts.keeper.leave()
    parts.controls.roll()
    kept = parts.game.record
    assert not parts.keeper.resume()
    parts.game.start(game())
    parts.keeper.open(stored)
    assert parts.game.record == kept
    parts.controls.hold()
    parts.series.rematch()
    assert (parts.game.record.moves, parts.series.wins) == ((), {0: 1})


def test_faces_of_real_dice_are_taken_by_an_entry_that_is_wired_by_hand(parts):
    parts.game.start(game())
    assert not parts.entry.open
    parts.game.start(game(marks=[Mark.REAL_DICE]))
    parts.entry.enter(5)
    assert parts.game.state.turn_total == 5


def test_a_sessions_faces_can_be_kept_from_before_the_game(seat):
    faces = seat.session.faces
    seat.start(game(kinds=(Kind.STEADY, Kind.HUMAN)))
    assert not faces.open
    assert not seat.session.computers.wants_throw
    seat.start(game(marks=[Mark.REAL_DICE]))
    faces.enter(5)
    assert seat.game.state.turn_total == 5


def test_a_sessions_controls_tell_of_changes(seat, qtbot):
    seat.start(game())
    with qtbot.waitSignal(seat.session.controls.changed, timeout=0):
        seat.play("4")


def test_two_sets_of_controls_both_play_and_tell_of_changes(parts):
    second, told = old("models.controls:Controls")(parts.game, parts.presenter, parts), []
    parts.game.start(game())
    second.changed.connect(lambda: told.append(second.can_hold))
    parts.controls.roll()
    assert told[-1]
    second.roll()
    assert parts.game.state.turn_total == 12


def test_win_chances_from_a_coach_that_is_wired_by_hand_are_help(parts):
    parts.game.start(game("4", target=10))
    assert Mark.HELPED not in parts.game.record.marks
    parts.settings.win_chances = True
    wait_until(lambda: Mark.HELPED in parts.game.record.marks)


def test_arguments_go_by_their_old_names(app, solve, tmp_path):
    odds = solve(Rules(target=10))
    picture = old("models.strategy_map:picture")(State(odds.rules), odds)
    in_words = old("models.strategy_map:column_in_words")
    assert in_words(picture=picture) == in_words(picture)
    old("strategy.cache:store")(tmp_path, table=old("strategy.solver:solve_table")(odds.rules))
    assert old("strategy.cache:load")(tmp_path, odds.rules).rules == odds.rules
    chart = old("widgets.charts.progress:ProgressChart")()
    chart.show_values(chances=[1.0])
    assert chart.values == [1.0]


def test_a_throw_says_how_long_it_takes(launch):
    seat, lengths = launch(pace=Pace.SLOW), []
    seat.set_up()
    seat.session.presenter.thrown.connect(lengths.append)
    seat.begin_move("3")
    assert lengths == [Pace.SLOW.tumble]


def test_a_play_page_and_its_buttons_are_made_from_a_session(seat):
    seat.start(game("5"))
    for path, total in (
        ("widgets.play_page:PlayPage", 9),
        ("widgets.move_buttons:MoveButtons", 13),
    ):
        widget = old(path)(seat.session)
        widget.setParent(seat.window)
        seat.script.append(4)
        widget.findChild(QWidget, "rollButton").click()
        assert seat.game.state.turn_total == total
    seat.start(finished(target=10))
    widget.findChild(QWidget, "tableRematch").click()
    assert seat.game.record.moves == ()


def test_a_review_of_another_game_is_no_help_and_can_be_tried_again(seat):
    seat.start(game("4", target=10))
    review = old("widgets.dialogs.review:ReviewDialog")
    review(seat.session, finished(target=10), seat.window).open()
    assert Mark.HELPED not in seat.game.record.marks
    seat.dialog.try_again.emit(game("5", target=10))
    assert (seat.dialog, seat.game.state.turn_total) == (None, 5)


def test_dialogs_are_made_from_a_session(seat):
    seat.set_up(names=("Ann", "Bo"), target=10)
    seat.play("6")

    def show(path, *arguments):
        old(f"widgets.dialogs.{path}")(seat.session, *arguments, seat.window).open()

    show("preferences:PreferencesDialog")
    seat.choose("pace", "slow")
    assert seat.session.settings.pace is Pace.SLOW
    seat.press("Escape")
    show("history:HistoryDialog")
    assert "Ann" in str(seat.cells("historyList"))
    seat.click("reviewButton")
    assert seat.dialog.objectName() == "reviewDialog"
    assert Mark.HELPED in seat.game.record.marks
    seat.press("Escape")
    seat.press("Escape")
    seat.start(game("4", target=10))
    for path, *arguments in (
        ("review:ReviewDialog", seat.game.record),
        ("strategy_map:StrategyMapDialog",),
        ("statistics:StatisticsDialog",),
    ):
        show(path, *arguments)
        assert type(seat.dialog).__name__ == path.split(":")[1]
        seat.press("Escape")
        assert Mark.HELPED in seat.game.record.marks
    page = old("widgets.dialogs.players_page:PlayersPage")(seat.session)
    assert page.findChild(QWidget, "renameButton")
    page.progress.stop()


def test_the_winner_dialog_takes_a_count_of_wins_and_wakes_by_itself(seat):
    record = finished(target=10)
    wins = Counter({record.mover.colour: 3})
    old("widgets.dialogs.winner:WinnerDialog")(record, wins, seat.window).open()
    assert seat.text("tally1") == "3 wins"
    assert not seat.find("rematchButton").isEnabled()
    ring(seat.dialog)
    assert seat.find("rematchButton").isEnabled()


def test_menus_and_their_flow_are_made_as_they_were(seat):
    menus = old("widgets.menus:Menus")(seat.window)
    old("widgets.study_flow:StudyFlow")(seat.window, seat.session, menus)
    assert menus.win_chances.objectName() == "winChancesAction"
    menus.open.trigger()
    assert seat.dialog is None
    menus.history.trigger()
    assert seat.dialog.objectName() == "historyDialog"


def test_a_sound_is_chosen_from_a_step(seat, monkeypatch):
    played = []
    monkeypatch.setattr(Sound, "play", lambda _, name: played.append(name))
    old("models.sound:Sound")(seat.session.settings, seat.session).accompany(game("1").last_step)
    assert played == ["lost"]


def test_a_crash_reporter_is_given_a_folder(seat, tmp_path):
    with old("widgets.crash:CrashReporter")(tmp_path) as reporter:
        sys.excepthook(ValueError, ValueError("no such pig"), None)
    assert "no such pig" in (tmp_path / "pig-errors.log").read_text()
    assert str(tmp_path) in seat.message()
    seat.press("Escape")
    logging.getLogger("pig_qt").error("later")
    assert "later" not in (tmp_path / "pig-errors.log").read_text()
    reporter.deleteLater()


def test_small_widgets_take_what_they_took(seat):
    row = old("widgets.dialogs.seat_row:SeatRow")(1, "Bo", Kind.HUMAN)
    assert (row.name.text(), row.kind, row.sitter.colour) == ("Bo", Kind.HUMAN, 1)
    fitting = old("widgets.dialogs.fitting:Fitting")(seat.window)
    fitting.form.addWidget(QLabel(minimumHeight=5000))
    assert 0 < fitting.sizeHint().height() < fitting.screen().availableSize().height()
    line, pictures = old("widgets.labels:Line")(), []
    line.resize(80, 30)
    for more in ({}, {"struck": True}, {}):
        line.say("25", **more)
        pictures.append(line.grab().toImage())
    assert pictures[0] == pictures[2] != pictures[1]


def test_throws_can_be_drawn_centred(app):
    picture, red = QImage(400, 30, QImage.Format.Format_RGB32), QColor("red")
    picture.fill(QColor("white"))
    with QPainter(picture) as painter:
        turn, box = game("2 3 4").turns[-1], QRectF(picture.rect())
        old("widgets.drawing:draw_throws")(painter, box, turn, red, QPalette(), centred=True)
    (columns,) = near(pixels(picture), red).any(axis=0).nonzero()
    assert columns[0] + columns[-1] == pytest.approx(400, abs=3)
    assert columns[-1] - columns[0] == pytest.approx(101, abs=3)
