"""Text and pictures that have little room, or that must be mirrored in Arabic."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from pig_qt.game import Mark
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.talk import Remark
from pig_qt.ui import drawing
from pig_qt.ui.theme import speaking
from tests.support.games import game
from tests.support.pictures import near, pixels
from tests.support.seat import settle


def test_a_long_remark_beside_the_winner_dialog_is_not_cut_off(seat):
    seat.window.resize(600, 420)
    seat.set_up(kinds=("human", "perfect"), target=10)
    seat.play("6 6 hold")
    seat.winner_dialog()
    stage, speech = (seat.window.findChild(QWidget, name) for name in ("stage", "speech"))
    words = "Das kommt ganz bestimmt in mein großes, dickes Buch!"
    stage.say(Remark(seat.game.players[1], Mood.KIND, words))
    bubble = near(pixels(stage), felt.IVORY, 2)[:, speech.geometry().center().x() + 20]
    assert bubble[speech.y() : speech.geometry().bottom()].any()
    assert not bubble[speech.y()]
    assert not bubble[speech.geometry().bottom()]


def test_on_a_low_stage_the_pig_stands_clear_of_the_caption(seat):
    seat.start(game())
    stage = seat.find("stage")
    stage.setFixedSize(440, 165)
    settle()
    caption = stage.findChild(QWidget, "remark")
    assert caption.isVisible()
    assert stage.pig.geometry().bottom() <= caption.y() + 2


def test_a_long_title_on_a_narrow_home_card_is_whole(seat, monkeypatch):
    seat.start(game("4"))
    seat.session.loader.close_game()
    settle()
    card = seat.find("challengesButton")
    card.setText("Herausforderungen")
    card.resize(113, 170)
    written = []
    monkeypatch.setattr(drawing, "write", lambda painter, box, flags, text: written.append(text))
    card.grab()
    assert "Herausforderungen" in written


def test_in_arabic_help_has_no_dots_after_its_numbers(launch):
    with speaking("ar"):
        seat = launch()
        seat.menu("help")
        item = seat.dialog.findChild(QTextBrowser).document().findBlockByNumber(1)
        assert item.textList().itemText(item) == "1"
        seat.close()


def test_in_arabic_the_arrow_of_more_options_is_on_the_right(launch):
    with speaking("ar"):
        seat = launch()
        seat.menu("newGame")
        button = seat.find("moreOptions")
        button.setText("")
        picture = pixels(button)
        (columns,) = (~near(picture, button.palette().window().color(), 40)).any(axis=0).nonzero()
        assert button.isRightToLeft()
        assert columns.min() > button.width() / 2
        seat.close()


def test_the_table_says_why_a_game_is_not_counted(seat):
    seat.start(game("4").marked(Mark.PRACTICE))
    assert seat.text("status") == "Practice game: not counted in the statistics."
