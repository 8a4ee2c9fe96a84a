"""The league's “Wins” is the chance against the other entries, and never against oneself."""

from statistics import fmean

import pytest

from pig_qt.ui.paper import Paper
from tests.support.lab import LEAGUE, open_lab, paste, run, saved


def play_league(seat, entries, target=100):
    open_lab(seat, LEAGUE)
    seat.find("labTarget").setValue(target)
    paste(seat, entries)
    run(seat, "runLeague")
    return seat.cells("leagueRanking")


def test_two_entries_meet_only_each_other(seat, tmp_path, monkeypatch):
    ranking = play_league(seat, "Ann,25\nBo,100\n")
    assert [row[1] for row in ranking[:2]] == ["88.39%", "11.61%"]
    rows = saved(seat, tmp_path / "league.csv")
    assert [float(row[3]) for row in rows[2:]] == pytest.approx([0.8839, 0.1161], abs=5e-5)
    printed = []
    monkeypatch.setattr(Paper, "table", lambda _, rows, *args, **options: printed.extend(rows))
    saved(seat, tmp_path / "league.pdf")
    assert [row[1] for row in printed[1:]] == ["88.39%", "11.61%"]


def test_an_equal_strategy_is_an_opponent_and_perfect_meets_every_entry(seat, tmp_path):
    play_league(seat, "Ann,10\nBo,10\nCy,2\n", target=20)
    rows = saved(seat, tmp_path / "league.csv")[1:]
    perfect, ann, bo, _ = ([*map(float, row[3:])] for row in rows)
    assert ann[0] == bo[0] == pytest.approx((0.5 + ann[-1]) / 2, abs=1e-5)
    assert perfect[0] == pytest.approx(fmean(perfect[2:]), abs=1e-5)


def test_an_entry_alone_has_a_chance_only_against_perfect(seat, tmp_path):
    ranking = play_league(seat, "Ann,20\n")
    assert (ranking[0][1:3], ranking[1][1]) == (["—", "46.01%"], "53.99%")
    assert saved(seat, tmp_path / "league.csv")[2][3] == ""
