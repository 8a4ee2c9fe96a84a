"""What people type, paste and save while the window speaks another language."""

import errno
from contextlib import ExitStack

import pytest
from PySide6.QtTest import QTest

from pig_qt.game import Kind
from pig_qt.models.wording.language import explain
from pig_qt.models.wording.names import kind_name
from pig_qt.storage.errors import GameFileError, reason_for
from pig_qt.storage.seats import search_key
from pig_qt.ui.theme import speaking
from tests.support.classroom import begin, throw
from tests.support.disk import totals
from tests.support.games import game
from tests.support.lab import saved
from tests.support.strategies import compare, open_strategies, paste


@pytest.fixture
def speak(launch):
    """Starts the app in a language, and closes the one before it."""
    with ExitStack() as stack:

        def speak(code):
            stack.close()
            stack.enter_context(speaking(code))
            stack.callback((seat := launch(begin=False)).close)
            return seat

        yield speak


def play(seat, *names):
    seat.menu("newGame")
    for number, name in enumerate(names, 1):
        seat.find(f"playerName{number}").setText(name)
    seat.find("target").setValue(10)
    seat.press("Return")
    seat.play("6 6 hold")
    seat.winner_dialog().close()
    return [player.name for player in seat.game.record.players]


def test_typing_or_keeping_the_name_of_a_blank_seat_splits_nobody(speak, database):
    seat = speak("de")
    assert play(seat, "", "") == play(seat, "rot", "Blau") == ["Rot", "Blau"]
    seat.menu("statistics")
    seat.click_row("playerList", 0)
    seat.click("editPersonButton")
    assert seat.find("newName").text() in ("Rot", "Blau")
    seat.press("Return")
    assert {name: each.games for name, each in totals(database).items()} == {"Rot": 2, "Blau": 2}


def test_a_name_is_never_translated(speak):
    seat = speak("es")
    assert play(seat, "Grey", "Rosa") == ["Grey", "Rosa"]
    seat.start(game(names=("Grey", "Sharp", "Steady"), kinds=("human", "human", "steady")))
    grey, sharp, steady = (row[0] for row in seat.cells("scoreboard"))
    assert (grey, sharp, steady == "Steady") == ("Grey", "Sharp", False)


@pytest.mark.parametrize(("typed", "found"), [(None, 1), ("bo", 2), ("fred", 1)])
def test_history_finds_the_names_that_it_shows(speak, typed, found):
    seat = speak("de")
    for names, kind in (
        (("Bo", "Beginner"), "beginner"),
        (("Ann", "Bo"), "human"),
        (("Fred", "Beginner"), "human"),
    ):
        seat.start(game("2", names=names, kinds=("human", kind)))
        seat.play("3")
    seat.menu("history")
    QTest.keyClicks(seat.find("historySearch"), typed or search_key(kind_name(Kind.BEGINNER)))
    assert len(seat.cells("historyList")) == found


def test_a_league_takes_headings_in_any_language_and_names_the_one_on_the_screen(speak):
    seat = speak("de")
    open_strategies(seat)
    model = seat.find("leagueEntries").model()
    paste(seat, "\t".join(model.headings()) + "\nAnn\t20")
    assert seat.cells("leagueEntries")[0] == ["Ann", "20", "", "", ""]
    seat = speak("fr")
    open_strategies(seat)
    model = seat.find("leagueEntries").model()
    paste(seat, "Name;Würfe\nBo;4")
    assert seat.cells("leagueEntries")[-2] == ["Bo", "", "4", "", ""]
    model.setData(model.index(0, 1), "x")
    seat.click("runLeague")
    assert model.headings()[1] in seat.text("leagueTrouble")


def test_the_classrooms_spreadsheets_are_the_same_in_every_language(speak, tmp_path):
    sheets = []
    for code in ("en", "ar"):
        seat = speak(code)
        begin(seat, [], rounds=1)
        throw(seat, 4, 6, 1)
        game = saved(seat, tmp_path / f"class-{code}.csv", "saveResultButton")
        open_strategies(seat)
        paste(seat, "Name;Hold at;Rolls;Catch up\nAnn;20;;8\nBo;;4")
        compare(seat)
        league = saved(seat, tmp_path / f"league-{code}.csv", "saveLeague")
        sheets.append((game, league))
    assert sheets[0] == sheets[1]
    assert {row[2] for row in league[1:]} == {"Hold at 20, catch up 8", "Roll 4 times"}


def test_a_common_cause_is_translated_and_a_users_text_is_not(app):
    reason = reason_for(OSError(errno.EACCES, "Permission denied"))
    error = GameFileError("{name}: {reason}", name="Permission denied", reason=reason)
    with speaking("de"):
        assert explain(error) == "Permission denied: Zugriff verweigert"
