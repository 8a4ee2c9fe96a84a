import pytest

from pig_qt.game import HOLD
from pig_qt.models import GameModel, Origin
from tests.support.games import game


@pytest.fixture
def model():
    model = GameModel(lambda: 5)
    model.start(game())
    return model


def test_a_move_for_a_position_that_has_passed_is_refused(model):
    meant = model.position
    for _ in range(2):
        model.roll(at=meant)
    model.hold(at=meant)
    assert model.record.moves == ((5,),)
    model.hold(at=model.position)
    assert model.record.moves == ((5,), HOLD)


def test_the_same_position_after_an_undo_or_in_a_new_game_is_another(model):
    meant = model.position
    model.roll()
    model.undo()
    model.roll(at=meant)
    assert model.record.moves == ()
    meant = model.position
    model.start(game(marks=["real-dice"]))
    model.enter((4,), at=meant)
    assert model.record.moves == ()


def test_a_mark_does_not_make_a_move_stale(model):
    meant = model.position
    model.mark("helped")
    model.roll(at=meant)
    assert model.record.moves == ((5,),)


def test_a_change_from_inside_a_signal_waits_until_everybody_has_seen_this_one(model):
    seen = []
    model.committed.connect(lambda: model.hold())
    model.committed.connect(lambda: seen.append(("stored", model.record.moves[-1])))
    model.moved.connect(lambda: seen.append(("shown", model.record.moves[-1])))
    model.roll()
    assert seen == [("stored", (5,)), ("shown", (5,)), ("stored", HOLD), ("shown", HOLD)]


def test_it_knows_where_the_game_came_from(model):
    origins = [model.origin]
    model.start(game(), copy=True)
    origins.append(model.origin)
    model.start(game(), origin=Origin.REMATCH)
    assert [*origins, model.origin] == [Origin.SETUP, Origin.FILE, Origin.REMATCH]
