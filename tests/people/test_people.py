"""People: how they come about, where they show, and how they are changed."""

from itertools import combinations

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pig_qt.game import Kind
from pig_qt.game.people import FAMILY
from pig_qt.game.players import PICTURES
from pig_qt.storage import answers, history, write_game
from pig_qt.ui import drawing, portraits
from tests.support.disk import stored, totals, traces
from tests.support.games import game
from tests.support.pictures import near, pixels
from tests.support.players import open_player, standings
from tests.support.seat import settle

FROG = "#8bd25b"


def win(seat, *names):
    """The first of them does."""
    seat.set_up(names, target=10)
    seat.play("6 6 hold")
    seat.winner_dialog().close()


def seated(seat):
    return [seat.text(f"playerName{n + 1}") for n in range(seat.find("playerCount").value())]


def click_picture(seat, name):
    seat.click_row("knownPeople", seat.cells("knownPeople").index([name]))


def test_every_picture_differs_from_every_other_without_colour(app):
    def grey(picture):
        image = QImage(24, 24, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        with drawing.painting(image) as painter:
            portraits.draw(painter, QRectF(0, 0, 24, 24), (picture, 7))
        return pixels(image) @ (0.3, 0.59, 0.11)

    assert len(PICTURES) >= 12
    for one, other in combinations([*PICTURES, *list(Kind)[1:]], 2):
        assert (np.abs(grey(one) - grey(other)) > 40).mean() > 0.07, (one, other)


def test_the_picture_goes_wherever_the_person_does(seat):
    def frogs():
        found = {name: seat.find(name) for name in ("scoreboard", "heading", "turnLog")}
        counts = {name: near(pixels(each), QColor(FROG), 25).sum() for name, each in found.items()}
        for action, name in (
            ("history", "historyList"),
            ("statistics", "playerList"),
            ("newGame", "knownPeople"),
            ("newGame", "playerPicture1"),
        ):
            seat.menu(action)
            counts[name] = near(pixels(seat.find(name)), QColor(FROG), 25).sum()
            seat.press("Escape")
        return counts

    win(seat, "Ann", "Bo")
    assert set(frogs().values()) == {0}
    open_player(seat, "Ann")
    seat.click("editPersonButton")
    seat.click("frog")
    seat.click("savePersonButton")
    seat.window.pages.close_all()
    assert [name for name, count in frogs().items() if count < 10] == []
    seat.set_up(("Ann", "Bo"), target=10)
    seat.play("6 6 hold")
    assert near(pixels(seat.winner_dialog()), QColor(FROG), 25).sum() > 10


def test_a_typed_name_finds_its_person_or_makes_one_and_the_last_table_comes_back(launch):
    seat = launch()
    assert seat.dialog.findChild(QWidget, "knownPeople") is None
    QTest.keyClicks(seat.find("playerName1"), "O'Neil")
    seat.press("Return")
    first = seat.game.record.players[0].person
    seat.set_up(("Bo", "o’neil\u200b", "Cy"))
    players = seat.game.record.players
    assert (players[1].name, players[1].person) == ("O'Neil", first)
    assert len({p.picture for p in players}) == len({p.colour for p in players}) == 3
    seat.close()
    (seat := launch()).menu("newGame")
    assert seated(seat) == ["Bo", "O'Neil", "Cy"]


def test_one_click_seats_somebody_and_one_takes_them_off(seat):
    seat.set_up(("Ann", "Bo", "Cy"))
    seat.menu("newGame")
    click_picture(seat, "Ann")
    assert seated(seat) == ["Bo", "Cy"]
    seat.click("removeSeat1")
    assert seated(seat) == ["", "Cy"]
    for name in ("Ann", "Bo"):
        click_picture(seat, name)
    seat.press("Return")
    assert [player.name for player in seat.game.record.players] == ["Ann", "Cy", "Bo"]


def test_take_the_crown_has_its_name_in_the_title_in_history_and_in_a_search(seat):
    win(seat, "Ann", "Bo")
    seat.set_up(target=50)
    seat.play("5")
    assert seat.window.windowTitle() == "Take the Crown, to 50"
    seat.menu("history")
    for search in ("crown", "Take the Crown, to 50"):
        seat.find("historySearch").setText(search)
        assert [row[3] for row in seat.cells("historyList")] == ["Take the Crown, to 50"]
    seat.find("historySearch").setText("ak")
    assert seat.cells("historyList") == []


def test_two_people_of_one_name_stay_apart(launch):
    seat = launch()
    win(seat, "Sam", "Sam")
    winner, loser = (player.person for player in seat.game.record.players)
    seat.close()
    seat = launch()
    seat.menu("newGame")
    seat.click("moveUp2")
    seat.press("Return")
    assert [player.person for player in seat.game.record.players] == [loser, winner]
    seat.play("1", "6 6 hold")
    seat.winner_dialog().close()
    assert standings(seat) == [("Sam", 2, 2), ("Sam", 2, 0)]


def test_renaming_to_a_name_that_is_taken_joins_nobody(seat):
    win(seat, "Anne", "Bo")
    win(seat, "Ann", "Bo")
    open_player(seat, "Anne")
    seat.click("editPersonButton")
    seat.find("newName").setText("\u3164")
    assert not seat.find("savePersonButton").isEnabled()
    seat.find("newName").setText("Ann")
    assert "kept separate" in seat.text("nameNote")
    seat.press("Return")
    seat.press("Escape")
    assert standings(seat) == [("Ann", 1, 1), ("Ann", 1, 1), ("Bo", 2, 0)]


def test_merging_keeps_the_player_whose_page_is_open_and_asks(seat, database):
    for name in ("Ann", "Ann", "Anne"):
        win(seat, name, "Bo")
    open_player(seat, "Ann")
    seat.click("mergeButton")
    assert seat.text("mergeWords").startswith("Ann will get all of Anne’s games, and Anne will be")
    seat.press("Return")
    assert len(totals(database)) == 3
    seat.click_row("mergeInto", 1)
    assert "cannot be merged" in seat.text("mergeWords")
    seat.click_row("mergeInto", 0)
    seat.answer("Merge")
    assert {name: each.games for name, each in totals(database).items()} == {"Ann": 3, "Bo": 3}
    assert seat.game.record.players[0].name == "Ann"
    assert seat.text("pageTitle") == "Players"


def test_a_deleted_person_leaves_no_trace_and_the_others_keep_their_games(seat, database, tmp_path):
    win(seat, "Bo", "Quentin")
    history.save(
        database,
        history.Entry(
            game("6 6 hold", names=("Quentin", "Sharp"), kinds=("human", "sharp"), target=10)
        ),
    )
    quentin = seat.person("Quentin").id
    answers.note(database, quentin, answers.Answer(answers.Position.of(game("5")), 1, True))
    write_game(game("5", names=("Quentin", "Stranger")), tmp_path / "a.pig")
    seat.window.open_file(tmp_path / "a.pig")
    seat.play("4")
    seat.set_up(("Quentin", "Bo"))
    seat.play("3")
    database.close()
    open_player(seat, "Quentin")
    seat.click("deletePersonButton")
    assert "Games with other people will stay in History" in seat.message()
    seat.answer("Delete")
    seat.press("Escape")
    assert traces(seat, "Quentin") == []
    assert (totals(database)["Bo"].wins, answers.given_by(database, quentin)) == (1, [])
    assert [[p.name for p in each.players] for each in stored(database)] == [
        ["Bo", "?"],
        ["?", "Stranger"],
        ["?", "Bo"],
    ]
    seat.menu("newGame")
    seat.answer("New Game")
    assert seated(seat) == ["Bo", ""]


def test_a_file_makes_nobody_until_its_players_play_a_game_of_their_own(seat, tmp_path):
    write_game(game("6 6", names=("Ann", "Bo"), target=10), tmp_path / "a.pig")
    seat.window.open_file(tmp_path / "a.pig")
    seat.play("hold")
    seat.winner_dialog()
    assert seat.session.people.members(FAMILY) == []
    seat.click("rematchButton")
    settle()
    assert sorted(each.name for each in seat.session.people.members(FAMILY)) == ["Ann", "Bo"]


def test_a_person_keeps_their_picture_whoever_else_has_it(seat):
    seat.give("Ann", picture="frog")
    seat.give("Mia", picture="frog")
    seat.set_up(("Ann", "Mia", ""))
    ann, mia, blank = (player.picture for player in seat.game.record.players)
    assert (ann, mia, blank == "frog") == ("frog", "frog", False)
