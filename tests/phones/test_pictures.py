"""What the phones are sent is true, and is never more than the host's screen shows."""

import re

import pytest

from pig_qt.assets import resource
from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.wording.luck import luck_text
from pig_qt.game import ClassGame, ClassRules, Variant
from pig_qt.game.class_moves import FINISH, Join
from pig_qt.game.tally import Tally
from pig_qt.models.wording.language import translated
from tests.support.classroom import begin, sit, throw
from tests.support.games import finished, game
from tests.support.rig import class_game, open_rig, party_game
from tests.support.seat import wait_until


@pytest.fixture
def rig(app, tmp_path, monkeypatch):
    with open_rig(tmp_path, monkeypatch) as rig:
        yield rig


def said(rig, language="en"):
    return rig.link.picture()["said"][language]


def test_no_score_or_place_is_sent_until_the_teacher_reveals_them(seat, party):
    begin(seat, ("Ann", "Bo", "Cy"), rounds=1)
    party.invite()
    bo = party.guest("Bo")
    for face, pupil in ((4, 2), (5, 1), (6, 0)):
        throw(seat, face)
        sit(seat, pupil)
    bo.sees(news={"say": "rollingOn", "faces": "6", "number": 5, "round": 0, "enough": 20})
    throw(seat, 1)
    bo.sees(unrevealed=True, winners=[0])
    assert bo.picture["said"]["en"]["result"] == seat.banner()
    assert not {"score", "place", "caught"} & set().union(*bo.picture["players"])
    seat.click("revealButton")
    wait_until(lambda: "unrevealed" not in bo.picture, 10)
    assert (bo.me["score"], bo.me["place"]) == (9, 2)
    seat.click("tableRematch")
    throw(seat, 1)
    bo.sees(unrevealed=True, winners=[])


def test_winners_whom_the_banner_only_counts_are_not_sent(rig):
    rig.game.start(ClassGame(ClassRules(1), tuple("ABCDE")).roll(5).sit(0, 1, 2, 3).roll(1))
    assert (rig.link.picture()["winners"], said(rig)["result"]) == ([], "4 pupils share the win!")
    assert said(rig, "de")["result"].startswith("4 ")
    assert "teilen" in said(rig, "de")["result"]


def test_nothing_gives_away_that_the_dice_in_the_air_end_the_game(rig):
    rig.game.start(party_game(rounds=1).roll(5))
    rig.throw(1)
    assert (rig.link.seating.has_room, rig.link.picture()["winners"]) == (True, None)
    assert list(said(rig)) == ["rules", "badRolls"]


def test_the_house_rules_and_the_winner_of_a_match_are_named(rig):
    rules = {"target": 10, "variant": Variant(bust=(1, 2)), "last_turn": True}
    rig.session.series.expect(Tally(2, (1, 0, 0, 0, 0, 0, 0, 0)))
    rig.game.start(game("6 6 hold", names=("Ann", "Bo"), **rules))
    assert said(rig)["rules"] == [
        "One die, bad 1 or 2, to 10, with a last turn each",
        "First to 2 wins",
    ]
    rig.land(2)
    assert (said(rig)["result"], rig.link.picture()["winsMatch"]) == ("Ann wins the match!", True)


def test_the_winners_of_a_shared_win_are_named(rig):
    rig.game.start(party_game(rounds=1).roll(5).sit(0, 2).roll(1))
    assert said(rig)["result"] == "Ann and Cy share the win!"


@pytest.mark.parametrize(("ending", "chasers"), [("finish_round", [2]), ("last_turn", [2, 0])])
def test_only_those_with_a_turn_left_chase_the_leader(rig, ending, chasers):
    rig.game.start(game("1", "6 6 hold", names=("Ann", "Bo", "Cy"), target=10, **{ending: True}))
    assert rig.link.picture()["lastRound"] == {"leader": 1, "chasers": chasers}


def test_only_the_rounds_that_a_player_was_in_are_counted(rig):
    played = party_game(rounds=5).roll(1).play(Join("Di")).roll(1).roll(4).play(FINISH)
    rig.game.start(played)
    players = rig.link.picture()["players"]
    assert [(each["caught"], each["rounds"]) for each in players[2:]] == [(2, 3), (1, 2)]


@pytest.mark.parametrize(
    ("meanwhile", "reason"),
    [
        (lambda rig: rig.land(4), "lateSit"),
        (lambda rig: rig.land(1), "lateSit"),
        (lambda rig: rig.keyboard.hold(), "alreadySat"),
        (lambda rig: rig.keyboard.undo(), "late"),
        (lambda rig: rig.game.start(rig.game.record), "late"),
    ],
    ids=["a roll", "a bust", "everybody sits", "undo", "the game is opened again"],
)
def test_a_refused_sit_gets_the_true_reason(rig, meanwhile, reason):
    rig.game.start(class_game().roll(5).roll(3))
    at = rig.link.picture()["at"]
    meanwhile(rig)
    assert rig.tap(1, "sit", at) == reason


def test_each_guest_is_told_the_reviews_verdict_on_their_luck_in_their_own_language(seat, party):
    seat.start(finished(names=("Ann", "Bo")))
    party.invite()
    phone = party.guest()
    wait_until(lambda: all(phone.picture["said"]["en"]["luck"]))
    seat.menu("review")
    wait_until(lambda: seat.page.review and seat.page.review.exact)
    for language in ("en", "ar"):
        with translated(language):
            assert phone.picture["said"][language]["luck"] == [
                luck_text(luck_of(seat.page.review, n)) for n in (0, 1)
            ]


def test_the_style_sheet_has_nothing_that_safari_14_would_lay_out_wrongly():
    style = resource("phone/page.css").read_text("utf-8")
    with_gaps = [rule for rule in re.findall(r"\{([^{}]*)\}", style) if "gap:" in rule]
    assert with_gaps
    assert [rule for rule in with_gaps if "grid" not in rule or "display: flex" in rule] == []
    assert re.findall(r"overflow-wrap: anywhere|(?:padding|margin)-(?:block|inline):", style) == []
