"""The order and the length of what the stage shows."""

from itertools import groupby

import pytest

from pig_qt.models.pace import GUARD, Pace
from pig_qt.table import timeline
from pig_qt.table.scene import Beat
from pig_qt.table.sound import sound_for
from pig_qt.table.timeline import FRAME
from tests.support.games import game


@pytest.fixture
def normal(launch):
    return launch(pace=Pace.NORMAL, begin=False)


def lengths(seat, turns, move, **setup):
    """Each beat of the move, and about how many milliseconds it lasts."""
    seat.start(game(*turns, **setup))
    seat.begin_move(move)
    beats = groupby(scene.beat.name for scene in seat.frames())
    return {name: FRAME * len(list(frames)) for name, frames in beats}


@pytest.mark.parametrize(
    ("move", "target", "beats"),
    [
        ("4", 100, ["THROW", "GAIN"]),
        ("1", 100, ["THROW", "LOSS", "PASS"]),
        ("hold", 100, ["BANK", "PASS"]),
        ("hold", 10, ["BANK", "WIN", "RESULT"]),
    ],
)
def test_each_move_has_its_beats(normal, move, target, beats):
    assert list(lengths(normal, ["6 6"], move, target=target)) == beats


@pytest.mark.parametrize(("move", "beat"), [("1", "LOSS"), ("hold", "BANK")])
def test_more_points_take_longer_and_still_the_turn_passes_within_a_second(normal, move, beat):
    small, huge = (lengths(normal, [turn], move) for turn in ("6", "6 " * 15))
    assert GUARD < small[beat] < huge[beat]
    assert huge[beat] + huge["PASS"] <= 1000


def test_the_score_counts_up_while_the_name_and_the_guard_stay(normal):
    normal.start(game("6 6 6 6"))
    normal.begin_move("hold")
    scores, board = [], normal.find("scoreboard").model()
    for scene in normal.frames():
        banking = scene.beat is Beat.BANK
        assert normal.text("heading") == ("Red holds 24" if banking else "Blue’s turn")
        assert normal.find("rollButton").isEnabled() is not banking
        assert board.counted_score(0) + board.counted_risk(0) == pytest.approx(24)
        scores.append(round(board.counted_score(0)))
    assert scores == sorted(scores)
    assert (scores[0], scores[-1], len(set(scores)) > 10) == (0, 24, True)


@pytest.mark.parametrize("pace", Pace)
def test_a_burst_of_moves_is_shown_and_spoken_whole_and_in_order(launch, spoken, pace):
    seat, shown = launch(pace=pace, begin=False), []
    seat.start(game())
    table = seat.table
    table.timeline.shown.connect(lambda: shown.append(table.scene.record.last_step))
    spoken.clear()
    seat.script.extend([5, 4, 1, 6, 1, 2])
    for move in "RRRRHRR":
        (seat.game.roll if move == "R" else seat.game.hold)()
    frames = len(list(seat.frames()))
    assert shown == seat.game.record.steps
    assert len(spoken) == len(shown) == 7
    # One after another at their own speed, they would take twice as long.
    assert frames * FRAME <= 2800 * pace.stretch


@pytest.mark.parametrize("why", ["instant", "reduced motion"])
def test_without_motion_a_turns_end_is_one_still_picture(launch, monkeypatch, why):
    monkeypatch.setattr(timeline, "system_wants_stillness", lambda: why == "reduced motion")
    seat = launch(pace=Pace.INSTANT if why == "instant" else Pace.NORMAL, begin=False)
    seat.start(game("6 6"))
    seat.begin_move("1")
    seen = [(scene.beat, scene.progress) for scene in seat.frames()]
    assert set(seen) == {(Beat.LOSS, 1)}
    assert len(seen) * FRAME >= GUARD


def test_qt_can_be_asked_about_reduced_motion_again_and_again(app):
    assert [timeline.system_wants_stillness() for _ in range(3)] == [False] * 3


def test_the_computer_waits_until_all_is_still(normal):
    normal.start(game("6", kinds=("human", "steady")))
    normal.begin_move("hold")
    thinking = normal.table.computers._timer
    assert not any(thinking.isActive() for _ in normal.frames())
    assert thinking.isActive()


@pytest.mark.parametrize(
    ("turn", "move", "kinds", "sounds"),
    [
        ("6", "4", (), ["throw", "roll"]),
        ("6", "1", (), ["throw", "lost"]),
        ("6 6 6 6 6", "1", (), ["throw", "big-lost"]),
        ("6", "hold", (), ["hold"]),
        ("6 " * 7, "hold", (), ["big-hold", "win"]),
        ("6 " * 7, "hold", ("steady", "human"), ["big-hold", "kind"]),
    ],
)
def test_the_sounds_follow_the_picture(normal, turn, move, kinds, sounds):
    normal.start(game(turn, kinds=kinds, target=40))
    table, heard = normal.table, []
    table.timeline.began.connect(lambda: heard.append(sound_for(table.scene)))
    normal.script.extend([] if move == "hold" else [int(move)])
    (normal.game.hold if move == "hold" else normal.game.roll)()
    normal.let_guard_pass()
    assert list(filter(None, heard)) == sounds
