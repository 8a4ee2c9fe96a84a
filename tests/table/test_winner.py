import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QWidget

from pig_qt.languages import LANGUAGES
from pig_qt.models.pace import Pace
from pig_qt.ui import colours
from pig_qt.ui.theme import speaking
from tests.support.games import NAMES, game
from tests.support.pictures import near, pixels
from tests.support.seat import wait_until


@pytest.fixture
def won(seat):
    seat.set_up(names=NAMES[:3], target=10)
    seat.play("2 hold", "6 6")
    seat.begin_move("hold")
    seat.next_beat()
    wait_until(lambda: seat.dialog)
    return seat


def test_it_shows_the_winner_and_the_standings(won):
    assert won.banner() == "Blue wins!"
    assert [won.text(f"standing{n}") for n in (1, 2, 3)] == ["Blue", "Red", "Green"]
    assert won.dialog.windowTitle() == "Blue wins!"


def test_the_last_click_or_key_of_a_game_does_not_dismiss_it(won):
    won.click("rematchButton")
    won.press("Space")
    won.press("Return")
    won.winner_dialog()
    won.repeat("Return")
    won.repeat("Space")
    assert (won.dialog.objectName(), won.game.state.winner) == ("winnerDialog", 1)


def test_a_rematch_moves_the_first_turn_on_and_keeps_colours_and_tally(won):
    won.winner_dialog()
    won.press("Return")
    assert [(p.name, p.colour) for p in won.game.record.players] == [
        ("Blue", 1),
        ("Green", 2),
        ("Red", 0),
    ]
    won.play("6 6 hold")
    won.winner_dialog()
    assert [won.text("tally1"), won.text("tally2")] == ["2 wins", "0 wins"]
    won.click("newGameButton")
    won.press("Return")
    won.play("6 6 hold")
    won.winner_dialog()
    assert [won.text(f"tally{n}") for n in (1, 2, 3)] == ["", "", ""]
    assert sum(won.session.series.tally.wins) == 1


def test_keys_rest_after_the_win_and_work_in_the_next_game(won):
    won.winner_dialog()
    won.press("Escape")
    over = won.game.record
    for key in ("R", "H", "Space"):
        won.press(key)
    assert won.game.record == over
    won.menu("rematch")
    won.script.extend([3, 4])
    for key in ("R", "Space", "H"):
        won.press(key)
    assert won.game.state.scores == (7, 0, 0)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("size", [(400, 300), (780, 620)])
def test_it_leaves_the_scores_and_the_crowned_pig_in_view_and_repeats_no_button(
    seat, players, size
):
    def on_screen(name, share=1):
        widget = seat.window.findChild(QWidget, name)
        box = QRect(widget.mapToGlobal(QPoint()), widget.size())
        margin = round(box.width() * (1 - share) / 2)
        return box.adjusted(margin, 0, -margin, 0)

    seat.window.setGeometry(0, 30, *size)
    seat.start(game("6 6", names=NAMES[:players], target=10))
    seat.play("hold")
    dialog = seat.winner_dialog()
    assert not dialog.geometry().intersects(on_screen("pig", 0.8))
    if size[1] > 600 or seat.window.findChild(QWidget, "scoreboard").isVisible():
        assert not dialog.geometry().intersects(on_screen("scoreboard"))
    buttons = [seat.window.findChild(QWidget, name) for name in ("tableRematch", "tableReview")]
    assert not any(button.isVisible() for button in buttons)
    dialog.close()
    assert all(button.isVisible() for button in buttons)


def test_with_room_the_banner_stays_and_the_pig_grows_with_the_window(seat):
    seat.window.setGeometry(0, 30, 780, 560)
    seat.start(game("6 6", target=10))
    seat.play("hold")
    seat.winner_dialog()
    pig, banner = (seat.window.findChild(QWidget, name) for name in ("pig", "heading"))
    assert banner.isVisible()
    before = pig.width()
    seat.window.resize(1560, 1120)
    wait_until(lambda: pig.width() > before * 1.8)


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_the_smallest_window_it_stands_under_the_banner_and_escape_closes_it(launch, language):
    with speaking(language):
        seat = launch(begin=False)
        seat.window.setGeometry(QRect(QPoint(100, 30), seat.window.minimumSize()))
        seat.start(game("6 " * 9, kinds=("human", "steady"), target=50))
        seat.play("hold")
        dialog, stage = seat.winner_dialog(), seat.window.findChild(QWidget, "stage")
        felt = QRect(stage.mapToGlobal(QPoint(0, stage.banner.geometry().bottom())), QSize())
        felt.setBottomRight(stage.mapToGlobal(stage.rect().bottomRight()))
        assert felt.contains(dialog.geometry())
        assert seat.window.geometry().bottom() - felt.bottom() < seat.window.fontMetrics().height()
        assert seat.banner() not in [each.text() for each in dialog.findChildren(QLabel)]
        seat.press("Escape")
        assert seat.dialog is None
        assert seat.find("scoreboard").isVisible()
        seat.close()


@pytest.mark.parametrize("key", ["Space", "Return"])
def test_a_key_that_is_tapped_through_the_win_starts_no_rematch(launch, key):
    seat = launch(begin=False, pace=Pace.NORMAL)
    seat.start(game("6 6", target=10))
    seat.begin_move("hold")
    while not seat.table.timeline.settled:
        seat.press(key)
        seat.next_beat()
    for _ in range(5):
        seat.press(key)
    assert (seat.find("rematchButton").isEnabled(), seat.game.playing) == (True, False)
    seat.pause_typing()
    seat.press(key)
    assert seat.game.playing


def test_with_a_large_font_the_buttons_wrap_and_the_pig_keeps_a_quarter(launch, system_font):
    system_font(13)
    with speaking("fr"):
        seat = launch(begin=False)
        seat.window.setMinimumSize(0, 0)
        seat.window.setGeometry(0, 30, 560, 480)
        seat.start(game("6 6", target=10))
        seat.play("hold")
        dialog, stage = seat.winner_dialog(), seat.window.findChild(QWidget, "stage")
        assert stage.mapFromGlobal(dialog.pos()).x() >= stage.width() // 4
        assert seat.find("newGameButton").parent().y() > seat.find("rematchButton").parent().y()
        seat.answer("Fermer")
        assert seat.dialog is None
        seat.close()


def test_the_winners_own_animal_wears_the_crown_on_the_stage_and_in_the_dialog(won):
    won.winner_dialog()
    blue, gold = QColor(colours.ON_LIGHT[1]), QColor("#f7c53b")
    cards = [won.find(f"standing{n}").parent() for n in (1, 2)]
    for widget in (won.window.findChild(QWidget, "pig"), cards[0]):
        picture = pixels(widget)
        rim, crown = (near(picture, colour, 2).nonzero()[0] for colour in (blue, gold))
        assert min(len(rim), len(crown)) > 50
        assert crown.min() < rim.min() < crown.max()
    assert not near(pixels(cards[1]), gold, 2).any()


def test_the_dialog_and_its_pictures_grow_with_the_window(seat):
    sizes = []
    for size in ((600, 420), (1600, 1000)):
        seat.window.setGeometry(0, 30, *size)
        seat.start(game("6 6", target=10))
        seat.play("hold")
        dialog = seat.winner_dialog()
        sizes.append((dialog.width(), seat.find("place1").width()))
        dialog.close()
    assert all(large > 1.7 * small for small, large in zip(*sizes, strict=True))


def is_whole(label):
    return label.width() >= label.sizeHint().width() > 0


@pytest.mark.parametrize("players", [2, 8])
def test_with_room_it_grows_to_show_long_names_whole(seat, players):
    seat.window.setGeometry(0, 30, 1040, 660)
    names = [f"Grandpa Bart {n}" for n in range(players)]
    seat.start(game("6 6", names=names, target=10))
    seat.play("hold")
    seat.winner_dialog()
    for name in (f"standing{n + 1}" for n in range(players)):
        assert is_whole(seat.find(name)), name
    assert names[1] in seat.text("whatNext")


@pytest.mark.parametrize("language", ["en", "fr", "ar"])
def test_in_the_smallest_window_names_are_cut_and_never_the_numbers(launch, language):
    with speaking(language):
        seat = launch(begin=False)
        seat.window.setGeometry(QRect(QPoint(100, 30), seat.window.minimumSize()))
        names = [f"{'W' * (30 if n < 4 else 28)}{n}" for n in range(8)]
        seat.start(game("6 6", names=names, target=10))
        seat.play("hold")
        # The tally of wins is shown only after a rematch.
        seat.winner_dialog().close()
        seat.menu("rematch")
        seat.play("6 6 hold")
        dialog, stage = seat.winner_dialog(), seat.window.findChild(QWidget, "stage")
        assert dialog.width() <= stage.width() * 3 / 4
        for n in range(1, 9):
            assert not is_whole(seat.find(f"standing{n}"))
            assert is_whole(seat.find(f"score{n}"))
            assert is_whole(seat.find(f"tally{n}"))
            score, tally = (seat.find(f"{name}{n}").geometry() for name in ("score", "tally"))
            assert not score.intersects(tally)
        left, right = (seat.find(name).width() for name in ("standing1", "standing5"))
        assert right > left * 0.7
        seat.close()


def test_one_long_name_takes_no_room_from_short_ones_in_the_other_column(seat):
    seat.window.setGeometry(QRect(QPoint(100, 30), seat.window.minimumSize()))
    names = ["Wilhelmina Montgomery-Fitzwilliam Jr", "Al", "Bo", "Cy", "Emma"]
    seat.start(game("6 6", names=names, target=10))
    seat.play("hold")
    seat.winner_dialog()
    assert [is_whole(seat.find(f"standing{n}")) for n in range(1, 6)] == [False, *[True] * 4]


@pytest.mark.parametrize(
    ("key", "follows"),
    [
        ("R", lambda seat: seat.dialog is None and seat.game.playing),
        ("N", lambda seat: seat.dialog and seat.dialog.objectName() == "setupDialog"),
        ("L", lambda seat: seat.page and seat.page.objectName() == "reviewPage"),
        ("S", lambda seat: isinstance(seat.dialog, QFileDialog)),
        ("I", lambda seat: seat.page and seat.page.objectName() == "playersPage"),
        ("Shift+H", lambda seat: seat.page and seat.page.objectName() == "historyPage"),
        ("Q", lambda seat: not seat.window.isVisible()),
    ],
)
@pytest.mark.parametrize("awake", [False, True])
def test_the_menus_keys_for_what_comes_next_work_in_it(won, key, follows, awake):
    if awake:
        won.winner_dialog()
    assert won.find("rematchButton").isEnabled() is awake
    assert not follows(won)
    QTest.keySequence(won.front, QKeySequence(f"Ctrl+{key}"))
    assert follows(won)


def test_with_room_it_has_a_close_button(seat):
    seat.window.setGeometry(0, 30, 780, 560)
    seat.start(game("6 6", target=10))
    seat.play("hold")
    seat.winner_dialog()
    seat.answer("Close")
    assert seat.dialog is None


@pytest.mark.parametrize("language", ["en", "fr", "ar"])
def test_at_the_screens_edge_it_covers_neither_the_pig_nor_the_banner(launch, language):
    with speaking(language):
        seat = launch(begin=False)
        edge = 0 if language == "ar" else seat.window.screen().availableGeometry().right() - 560
        seat.window.setGeometry(edge, 30, 560, 440)
        seat.start(game("6 6", names=["Maximiliana Rosalind", "Bo"], target=10))
        seat.play("hold")
        dialog = seat.winner_dialog()
        pig, banner = (seat.window.findChild(QWidget, name) for name in ("pig", "heading"))
        # Its widget has room around it, to sway in.
        box, margin = QRect(pig.mapToGlobal(QPoint()), pig.size()), pig.width() // 10
        assert not dialog.geometry().intersects(box.adjusted(margin, 0, -margin, 0))
        assert dialog.y() > banner.mapToGlobal(banner.rect().bottomLeft()).y()
        seat.close()


@pytest.mark.parametrize(
    ("kinds", "confetti", "words"),
    [
        (("human", "steady"), True, "Red wins a trophy for beating Bolt for the first time!"),
        (("steady", "human"), False, "Good game! The next one could be yours."),
        (("steady", "sharp"), True, ""),
    ],
)
def test_losing_to_the_computer_gets_no_confetti_but_a_kind_word(seat, kinds, confetti, words):
    seat.start(game("6 6", kinds=kinds, target=10))
    seat.game.hold()
    seat.winner_dialog()
    assert seat.window.findChild(QWidget, "confetti").isVisible() is confetti
    assert seat.text("closingWords") == words


@pytest.mark.parametrize("language", LANGUAGES)
def test_in_the_smallest_window_the_stage_has_room_to_explain_a_tie(launch, language):
    with speaking(language):
        seat = launch(begin=False)
        seat.window.setGeometry(QRect(QPoint(100, 30), seat.window.minimumSize()))
        seat.start(game("6 6 hold", "6 6", target=10, finish_round=True))
        seat.play("hold")
        seat.winner_dialog()
        seat.press("Escape")
        remark = seat.window.findChild(QWidget, "stage").findChild(QLabel, "remark")
        assert remark.isVisible()
        assert "12" in remark.text()
        assert remark.fontMetrics().horizontalAdvance(remark.text()) <= remark.width()
        assert remark.geometry().bottom() < remark.parent().height() / 2  # Clear of the confetti.
        seat.close()


def test_a_tie_is_explained_and_other_equal_scores_share_a_place(seat):
    seat.start(game("6 6 hold", "1", "1", "6 6", names=NAMES, target=10, finish_round=True))
    assert seat.text("holdButton") == "Hold and lose"
    assert not seat.find("holdButton").hasFocus()
    seat.play("hold")
    seat.winner_dialog()
    assert seat.text("closingWords") == "It’s a tie at 12, but Red got there first."
    places = [[seat.text(f"place{row}"), seat.text(f"standing{row}")] for row in range(1, 5)]
    assert places == [["1", "Red"], ["2", "Gold"], ["3", "Blue"], ["3", "Green"]]


def test_a_dialog_opened_during_the_win_only_puts_the_winner_dialog_off(seat):
    seat.start(game("6 6", target=10))
    seat.begin_move("hold")
    seat.menu("about")
    seat.let_guard_pass()
    seat.press("Escape")
    assert seat.winner_dialog().findChild(QWidget, "rematchButton").isEnabled()


@pytest.mark.parametrize("key", ["Tab", "Right"])
def test_enter_on_close_closes_it_and_only_close_is_outlined(won, key):
    buttons = won.winner_dialog().buttons.buttons()
    for _ in buttons:
        if won.front.focusWidget().text() != "Close":
            won.press(key)
    assert [button.text() for button in buttons if button.isDefault()] == ["Close"]
    won.press("Return")
    assert (won.dialog, won.game.state.winner) == (None, 1)


@pytest.mark.parametrize("height", range(560, 760, 40))
def test_the_medal_never_hides_the_picture_of_one_of_five_players(seat, height):
    seat.window.setGeometry(0, 30, 900, height)
    seat.start(game("6 6", names=["Red", "Blue", "Al", "Bo", "Cy"], target=10))
    seat.play("hold")
    seat.winner_dialog()
    medal = seat.find("place2")
    assert medal.parent()._portrait.width() >= 1.7 * medal.width()
