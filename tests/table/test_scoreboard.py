"""Which rows the scoreboard's views are told to repaint."""

import pytest

from pig_qt.table.scene import Scene
from pig_qt.table.turns.rows import ScoreboardModel
from pig_qt.table.turns.staging import describe_turns
from tests.support.games import game


@pytest.mark.parametrize(("moves_before", "rows"), [(4, (1, 1)), (1, (0, 1))])
def test_one_more_roll_changes_one_row_and_a_jump_changes_all(qapp, moves_before, rows):
    record, scene, told = game("5 6 hold", "4 3"), Scene(describe=describe_turns), []
    board = ScoreboardModel(scene)
    scene.show_still(record.first(moves_before))
    board.dataChanged.connect(lambda first, last: told.append((first.row(), last.row())))
    scene.show_still(record)
    assert told == [rows]
