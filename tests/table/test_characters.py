import re

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from pig_qt.game import Rules
from pig_qt.models.game_model import fair_dice
from pig_qt.models.pace import Pace
from pig_qt.strategy.levels import LEVELS
from pig_qt.table import timeline
from pig_qt.table.scene import Beat
from pig_qt.table.stage import felt
from pig_qt.table.wording.characters import Occasion, lines
from tests.support.games import game, play_out
from tests.support.pictures import near, pixels
from tests.support.seat import settle

HATS = dict(zip(LEVELS, ("#ff6b7d", "#ffc933", "#e23d4f", "#6a45c2"), strict=True))


def against(seat, level, *turns, **setup):
    """It has the first turn, and moves only when the test says."""
    seat.game.start(game(*turns, names=(level.title(), "Ann"), kinds=(level, "human"), **setup))
    seat.table.computers.pause(True)
    settle()


def bust(seat):
    seat.script.append(1)
    seat.game.roll()


def speech(seat):
    bubble = seat.window.findChild(QWidget, "speech")
    return bubble.text() if bubble.isVisible() else ""


@pytest.mark.parametrize("level", LEVELS)
def test_each_stands_in_the_pigs_place_for_its_turn_and_reacts_to_a_bust(seat, level):
    def wears():
        picture = pixels(seat.find("pig"))
        return [each for each, hat in HATS.items() if near(picture, QColor(hat), 2).sum() > 30]

    against(seat, level, "6 6")
    assert wears() == [level]
    assert seat.cells("scoreboard")[0][0].endswith(f" ({level.title()})")
    bust(seat)
    assert seat.find("pig").mood == "wince"
    seat.let_guard_pass()
    assert (wears(), speech(seat) in lines(level, Occasion.BUST)) == ([], True)
    bubble = pixels(seat.find("speech"))
    assert near(bubble, felt.IVORY).sum() > near(bubble, felt.BUST, 30).sum() > 50
    seat.play("3")
    assert speech(seat) == ""


def test_a_line_comes_once_a_game_and_not_again_before_the_others(seat):
    said = []
    for _ in range(4):
        against(seat, "sharp", "6 6 6 6")
        seat.game.hold()
        said.append(speech(seat))
        seat.let_guard_pass()
        seat.play("1")
        seat.script.extend([6] * 4)
        for move in (*[seat.game.roll] * 4, seat.game.hold):
            move()
        assert speech(seat) == ""
    assert sorted(said) == sorted(lines(LEVELS[2], Occasion.BIG_HOLD))


@pytest.mark.parametrize(
    ("turns", "occasion"), [(["6 6"], Occasion.WIN), (["1", "6 6"], Occasion.LOSS)]
)
def test_it_has_a_word_at_the_end_unless_remarks_are_off(seat, spoken, turns, occasion):
    against(seat, "steady", *turns, target=10)
    seat.game.hold()
    seat.winner_dialog().close()
    assert speech(seat) in lines(LEVELS[1], occasion)
    assert f"Bolt: “{speech(seat)}”" in spoken
    seat.menu("talk")
    assert speech(seat) == ""


def test_the_lines_are_short_and_speak_of_no_choice(app):
    every = [line for level in LEVELS for each in Occasion for line in lines(level, each)]
    assert len(set(every)) == len(every)
    assert max(map(len, every)) <= 30
    assert not re.search(r"(?i)\d|roll|hold|should", " ".join(every))


@pytest.mark.parametrize(("turn", "daring"), [("6 6", False), ("6 6 6", True)])
def test_a_daring_roll_tumbles_longer_while_it_peeks(launch, turn, daring):
    against(seat := launch(begin=False, pace=Pace.NORMAL), "steady", turn)
    seat.game.roll()
    moods = [seat.find("pig").mood for scene in seat.frames() if scene.beat is Beat.THROW]
    assert (len(moods) > 45, set(moods) == {"peeking"}) == (daring, daring)


@pytest.mark.parametrize("level", LEVELS)
def test_the_suspense_slows_a_game_of_computers_by_under_a_tenth(launch, solve, monkeypatch, level):
    seat = launch(begin=False, pace=Pace.NORMAL)
    seat.game.start(game())
    clock, odds = seat.table.timeline, solve(Rules())
    games = [play_out(game(kinds=[level] * 2), fair_dice(seed), odds) for seed in range(20)]

    def length():
        moments = [each.first(n + 1) for each in games for n in range(len(each.moves))]
        cues = (timeline.Cue(beat, each) for each in moments for beat in timeline._beats(each))
        return sum(map(clock._length_of, cues)) + len(moments) * Pace.NORMAL.pause

    with_suspense = length()
    monkeypatch.setattr(timeline, "SUSPENSE", 1)
    print(level, with_suspense / length())
    assert 1 < with_suspense / length() < 1.1
