"""How the tiles and the winner dialog fit the players' names."""

import pytest

from tests.support.classroom import begin, sit, throw
from tests.support.games import game
from tests.support.pictures import written_on

LONG = "Maximiliane-Charlotte Wolkenstein"


@pytest.mark.parametrize("hides_total", [False, True])
def test_tiles_share_one_font_size_and_sitting_down_cuts_no_name(seat, monkeypatch, hides_total):
    names = ["Anna Schmidt", "Bo", LONG, *(f"Pupil {letter}" for letter in "ABCDEFGHIJKLMNOPQ")]
    seat.window.resize(1024, 720)
    begin(seat, names)
    seat.find("hideTotal").setChecked(hides_total)
    throw(seat, 6, 6)
    standing = written_on(seat.find("pupils"), monkeypatch)
    sit(seat, *(seat.game.record.names.index(name) for name in names[:3]))
    sitting = written_on(seat.find("pupils"), monkeypatch)
    assert set(names) - set(standing) == set(names) - set(sitting) == {LONG}
    assert len({*standing.values(), *sitting.values()}) == 1


def test_the_winner_dialog_cuts_a_name_at_its_end_as_the_scoreboard_does(seat, monkeypatch):
    seat.window.resize(1024, 720)
    seat.start(game("6 6", names=(LONG, "Bo", "Cy", "Di"), target=10))
    seat.play("hold")
    seat.winner_dialog()
    (name,) = written_on(seat.find("standing1"), monkeypatch)
    assert name.endswith("…")
    assert LONG.startswith(name[:-1])
