"""The History page, and how the Players page follows the history."""

from collections import Counter
from contextlib import closing

import pytest
from PySide6.QtCore import QDateTime, QLocale, QPoint, Qt
from PySide6.QtGui import QColor, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.history import Entry, Source
from tests.support.disk import locked, stored
from tests.support.games import game
from tests.support.pictures import near, pixels
from tests.support.players import open_player

GAMES = [
    game("2 hold", "1", "6 6 hold", names=("Ann", "Bo"), target=10),
    game("1", "6 5 hold", names=("ann", "Rex"), kinds=("human", "sharp"), target=10),
    game("4 hold", "3", names=("Cy", "=1+1"), target=50),
]


@pytest.fixture
def family(seat, database):
    for day, record in enumerate(GAMES):
        history.save(database, Entry(record, played=1.7e9 + day * 86_400))
    return seat


def winners(seat):
    return [row[2] for row in seat.cells("historyList")]


def test_history_lists_sorts_and_searches(family):
    family.menu("history")
    assert winners(family) == ["(unfinished)", "Rex", "Ann"]
    header = family.find("historyList").horizontalHeader()
    spot = QPoint(header.sectionViewportPosition(2) + 20, 5)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    assert winners(family) == ["(unfinished)", "Ann", "Rex"]
    QTest.keyClicks(family.find("historySearch"), "BO")
    assert [row[1] for row in family.cells("historyList")] == ["Ann: 14, Bo: 0"]


@pytest.mark.parametrize("place", ["en_US", "de_DE", "C"])
def test_a_date_is_found_as_the_list_shows_it(family, live_in, place):
    live_in(place)
    family.menu("history")
    day = QDateTime.fromSecsSinceEpoch(1_700_000_000).date()
    typed = QLocale().toString(day, QLocale.FormatType.ShortFormat)
    assert typed in family.cells("historyList")[-1][0]
    QTest.keyClicks(family.find("historySearch"), typed)
    assert winners(family) == ["Ann"]


def test_an_unfinished_game_goes_on_from_history_and_still_counts(family, database):
    family.menu("history")
    family.press("Return")
    assert (family.page, family.game.record) == (None, GAMES[2])
    family.play("hold")
    assert history.load(database, 3).record == family.game.record
    assert not family.game.record.marks


def test_undo_in_an_old_game_leaves_its_result_alone(family, database):
    family.menu("history")
    family.press("Down")
    family.press("Down")
    family.click("openButton")
    family.menu("undo")
    assert family.game.state.turn_total == 12
    assert history.load(database, 1).record == GAMES[0]


def test_deleting_asks_first(family):
    family.menu("history")
    for answer, left in (("Cancel", 3), ("Delete", 2)):
        played, players = family.cells("historyList")[0][:2]
        family.click("deleteButton")
        assert f"Delete 1 game from the history? {played}\n{players}" in family.message()
        family.answer(answer)
        assert len(winners(family)) == left


def test_export_writes_the_listed_games(family, tmp_path):
    family.menu("history")
    QTest.keyClicks(family.find("historySearch"), "cy")
    family.click("exportButton")
    family.pick_file(tmp_path / "games")
    _, row = (tmp_path / "games.csv").read_text("utf-8-sig").splitlines()
    assert '"\'=1+1"' in row


def test_the_count_follows_a_delete_under_a_search(family):
    family.menu("history")
    games = len(winners(family))
    QTest.keyClicks(family.find("historySearch"), "cy")
    assert family.text("historyCount") == f"1 of {games} games"
    family.click("deleteButton")
    family.answer("Delete")
    assert family.text("historyCount") == f"0 of {games - 1} games"


def test_an_empty_history_shows_empty_windows(seat):
    seat.menu("history")
    assert not seat.find("openButton").isEnabled()
    seat.press("Escape")
    seat.menu("statistics")
    assert seat.cells("playerList") == []
    seat.click("fairDiceButton")
    assert "Nobody has rolled yet" in seat.text("diceVerdict")


def test_a_rename_reaches_the_history_the_table_and_the_next_set_up(family, database):
    family.set_up(names=("Ann", "Di"))
    family.play("5")
    open_player(family, "Ann")
    family.click("editPersonButton")
    QTest.keyClicks(family.find("newName"), "Annie")
    family.press("Return")
    assert family.text("pageTitle") == "Annie"
    family.press("Escape")
    assert family.cells("playerList")[0] == ["Annie"]
    family.press("Escape")
    family.play("4")
    assert family.text("heading") == "Annie’s turn"
    assert history.to_resume(database).record == family.game.record
    family.menu("newGame")
    family.answer("New Game")
    assert [family.text(f"playerName{n}") for n in (1, 2)] == ["Annie", "Di"]


def test_a_loaded_die_is_caught_apart_from_the_fair_ones(seat, database):
    faces = Counter({(source, face): 200 for source in Source for face in range(1, 7)})
    history.save(database, Entry(game("2")), faces + Counter({(Source.REAL, 6): 150}))
    seat.menu("statistics")
    seat.click("fairDiceButton")
    people, computers, real = seat.text("diceVerdict").splitlines()
    assert "look fair" in people
    assert "look fair" in computers
    assert real.startswith("Real dice: 1350 rolls. The dice do not look fair")
    assert (
        "Real dice: 200, 200, 200, 200, 200, 350" in seat.find("facesChart").accessibleDescription()
    )


def test_a_deleted_game_stays_deleted(seat, database):
    seat.set_up()
    seat.play("5")
    history.delete(database, [1])
    seat.set_up()
    seat.menu("history")
    assert winners(seat) == []


def test_a_game_taken_up_from_history_is_the_one_that_resumes(seat, database):
    history.save(database, Entry(game("5"), left=True))
    seat.menu("history")
    seat.click("openButton")
    assert history.to_resume(database).record == game("5")


def test_reviewing_an_unfinished_game_that_is_not_on_the_table_is_not_noted_as_help(
    family, database
):
    family.menu("history")
    family.click("reviewButton")
    assert family.page.objectName() == "reviewPage"
    assert history.load(database, 3).record.marks == set()


@pytest.mark.parametrize(
    "damage",
    [
        "seats SET player = 'x', kind = 'x'",
        "seats SET name = CAST(x'ff' AS TEXT)",
        "seats SET name = x'00', score = 'x', best_turn = 'x'",
        "games SET played = 1e300",
        "games SET variant = 7",
    ],
)
def test_damage_within_one_game_leaves_the_others_readable(family, database, tmp_path, damage):
    with database.writing() as db:
        db.execute(f"UPDATE {damage} WHERE {'id' if 'games' in damage else 'game'} = 1")
    family.menu("history")
    assert "Rex" in winners(family)
    family.click("exportButton")
    family.pick_file(tmp_path / "games")
    assert "Rex" in (tmp_path / "games.csv").read_text("utf-8")
    family.press("Escape")
    open_player(family, "Ann")
    assert "Dash (Sharp)" in [row[0] for row in family.cells("headToHead")]


def test_one_long_name_hides_no_score_and_its_tooltip_has_it_whole(seat, database):
    history.save(database, Entry(game("5 hold", names=("W" * 40, "Bo"))))
    seat.menu("history")
    rows = seat.find("historyList")
    cell = rows.model().index(0, 1)
    assert rows.fontMetrics().horizontalAdvance(cell.data()) < rows.columnWidth(1)
    assert "W" * 40 in cell.data(Qt.ItemDataRole.ToolTipRole)


def test_the_columns_fit_the_smallest_window(family):
    family.menu("history")
    family.window.resize(family.window.minimumSize())
    assert not family.find("historyList").horizontalScrollBar().isVisible()


def test_delete_has_its_key_and_its_underlined_letter(family):
    family.menu("history")
    assert family.find("deleteButton").shortcut() == QKeySequence.mnemonic("&D")
    family.press("Delete")
    assert "Delete 1 game" in family.message()


def test_back_up_writes_one_sound_file_while_a_game_is_played(family, database, tmp_path):
    family.set_up()
    family.play("5")
    family.menu("history")
    family.click("backUpButton")
    (elsewhere := tmp_path / "stick").mkdir()
    family.pick_file(elsewhere / "games 25.12")
    (backup,) = elsewhere.iterdir()
    assert backup.name == "games 25.12.sqlite"
    with closing(Database(backup.rename(elsewhere / "history.sqlite"))) as restored:
        assert stored(restored) == [*GAMES, game("5")]


def test_back_up_never_replaces_the_history_itself(family, database):
    family.menu("history")
    family.click("backUpButton")
    family.pick_file(database.path.with_suffix(""))
    family.answer("Replace")
    assert "game history in that file" in family.message()


@pytest.mark.parametrize(("place", "mark"), [("en_US", ","), ("de_DE", ";"), ("de_CH", ";")])
def test_the_export_has_the_separator_that_the_places_spreadsheets_want(
    family, tmp_path, live_in, place, mark
):
    live_in(place)
    family.menu("history")
    family.click("exportButton")
    family.pick_file(tmp_path / "games")
    assert (tmp_path / "games.csv").read_text("utf-8-sig").startswith(f'"date"{mark}')


def test_history_and_its_backup_say_when_moves_are_missing(family, database, tmp_path):
    family.set_up()
    with locked(database):
        family.play("5")
        family.menu("history")
        assert "not saved yet" in family.text("historyTrouble")
        family.click("backUpButton")
        family.pick_file(tmp_path / "backup")
    assert family.text("historyTrouble").startswith(
        "Pig saved a backup of your history as “backup.sqlite”. Your latest moves"
    )


def test_history_says_how_many_games_a_search_hides(family, database):
    for marks in (["helped"], ["helped"], ["practice"]):
        history.save(database, Entry(game("6 6 hold", target=10, marks=marks)))
    family.menu("history")
    QTest.keyClicks(family.find("historySearch"), "ann")
    assert "2 of 6 games" in [label.text() for label in family.page.findChildren(QLabel)]


def test_the_chosen_row_keeps_its_colour_while_a_button_has_the_focus(family):
    family.menu("history")
    rows, palette = family.find("historyList"), QPalette()
    palette.setColor(QPalette.ColorRole.Highlight, QColor("red"))
    palette.setColor(QPalette.ColorGroup.Inactive, QPalette.ColorRole.Highlight, QColor("grey"))
    rows.setPalette(palette)
    family.find("deleteButton").setFocus()
    assert near(pixels(rows), QColor("red"), 40).mean() > 0.01


def test_deleting_the_game_on_the_table_clears_the_table(seat, database):
    seat.set_up()
    seat.play("5")
    seat.menu("history")
    seat.click("deleteButton")
    seat.answer("Delete")
    assert winners(seat) == []
    seat.press("Escape")
    assert (seat.game.record, history.latest(database)) == (None, None)
    assert seat.find("home").isVisible()


def test_the_list_notes_the_help_of_a_review_on_the_way_back(seat):
    seat.set_up(("Ann", "Bob"))
    seat.play("5")
    seat.menu("history")
    assert seat.cells("historyList")[0][4] == ""
    seat.click("reviewButton")
    seat.press("Escape")
    assert "With help" in seat.cells("historyList")[0][4]


def test_four_scores_fit_at_the_usual_size_by_taking_two_lines(seat, database):
    names = ("Maximiliane", "Grandmother", "Bartholomew", "Christopher")
    history.save(database, Entry(game("5 hold", names=names)))
    seat.window.resize(900, 620)
    seat.menu("history")
    rows = seat.find("historyList")
    assert rows.wordWrap()
    assert rows.rowHeight(0) >= 2 * rows.fontMetrics().height()
    room = rows.columnWidth(1) - 6 * rows.fontMetrics().height()
    assert rows.fontMetrics().horizontalAdvance(seat.cells("historyList")[0][1]) < 2 * room
