"""Hold is not offered while the next roll cannot lose, unless holding wins."""

from itertools import product

import pytest

from pig_qt import strategy
from pig_qt.coach.wording import advice
from pig_qt.game import HOLD, ClassGame, ClassRules, Player, Record, Rules, State, Variant
from pig_qt.game.variants import BANK
from pig_qt.storage import read_game, write_game
from pig_qt.strategy.judging import judge
from pig_qt.strategy.levels import LEVELS

TWO = (Player("Ann"), Player("Bo", colour=1))


def at_once(party, rounds=2):
    return ClassGame.of(ClassRules(rounds, variant=BANK, party=party), TWO)


@pytest.mark.parametrize(
    "game",
    [Record(Rules(2, 250, BANK), TWO), at_once(party=True), at_once(party=False)],
    ids=["turns", "party", "class"],
)
def test_nothing_holds_until_the_free_rolls_are_used_up(seat, game):
    seat.start(game)
    for _ in range(2):
        seat.play("1+2")
        assert not seat.find("holdButton").isEnabled()
        seat.press("H")
        seat.press("Q")
        seat.table.presenter.choose_seat(1, by_mouse=True)
    seat.play("1+2")
    assert seat.game.record.moves == ((1, 2),) * 3
    seat.press("H")
    assert seat.game.record.scores[0] == 9


def test_a_hold_that_wins_is_offered_before_a_free_roll(seat):
    seat.start(Record(Rules(2, 50, BANK), TWO))
    seat.play("3+4 hold")
    assert seat.game.record.winners == (0,)


def test_at_once_only_the_last_player_in_the_last_round_can_be_sure_to_win():
    last, earlier = (at_once(True, rounds).roll(3, 4) for rounds in (1, 2))
    games = (last, last.sit(0), last.sit(0).roll(1, 2), earlier.sit(0).roll(1, 2))
    assert [game.offers_hold for game in games] == [False, False, True, False]


def test_a_phone_cannot_hold_before_a_free_roll(seat, party):
    seat.start(at_once(party=True))
    party.invite()
    bo = party.guest("Bo")
    seat.play("3+4")
    bo.sees(atRisk=70, at=None)
    seat.play("1+2 1+2")
    bo.sees(atRisk=76)
    assert (bo.move("sit"), seat.game.record.scores) == ("", (0, 76))


def test_stored_games_that_held_before_a_free_roll_still_open(tmp_path):
    in_turns = Record(Rules(2, 250, BANK), TWO, ((3, 4), HOLD))
    for game in (in_turns, at_once(party=True).roll(3, 4).sit(0)):
        write_game(game, tmp_path / "early.pig")
        assert read_game(tmp_path / "early.pig").scores == (70, 0)


def test_computers_hints_and_the_review_never_ask_for_a_hold_that_is_not_offered(app):
    rules = Rules(2, 15, Variant(bust=(1, 2, 3), free_rolls=2), last_turn=True)
    odds = strategy.solve(rules)
    tempting = 0
    for own, other, face in product(range(15), range(15), range(1, 7)):
        state = State(rules, (own, other)).roll(face)
        assert not any(strategy.holds(kind, state, odds) for kind in LEVELS)
        if odds.if_hold(state) > odds.if_roll(state) + 1e-6:
            tempting += 1
            players = (Player("Ann", head_start=own), Player("Bo", colour=1, head_start=other))
            record = Record(rules, players, ((face,),))
            hint = advice.hint(record, odds)
            assert (hint.hold, hint.if_hold) == (False, "")
            assert judge(record.play((2,)).last_step, odds).lost == 0
    assert tempting
