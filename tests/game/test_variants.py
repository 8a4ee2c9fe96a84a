"""The rules of the dice as data, in both ways to play, in files and in the history."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_qt.game import HOLD, ClassGame, ClassRules, Player, Record, Rules, State, Variant
from pig_qt.game.variants import BANK
from pig_qt.storage import GameFileError, read_game, rules_data, write_game
from tests.support.house import any_dice

TWO = (Player("Ann"), Player("Bo", colour=1))


def totals(dice, *throws):
    state, game, found = State(Rules(2, 500, dice)), ClassGame(ClassRules(variant=dice)), []
    for throw in throws:
        state, game = state.roll(*throw), game.roll(*throw)
        assert state.turn_total == game.round_total
        found.append(state.turn_total)
    return found


def test_banks_dice_score_alike_in_turns_and_all_at_once():
    throws = (3, 4), (2, 2), (1, 5), (5, 5), (1, 2), (6, 1), (6, 1)
    assert totals(BANK, *throws) == [70, 74, 80, 160, 163, 0, 70]


def test_the_first_rule_that_fits_decides():
    dice = Variant(dice=2, bust=(1, 2), bust_total=8, bad_double=9, doubles="double-total")
    assert totals(dice, (3, 3), (2, 2), (3, 3), (4, 4), (1, 2)) == [6, 15, 30, 0, 0]


def test_doubling_adds_no_more_than_a_million():
    assert totals(BANK, *[(2, 2)] * 40)[-1] < 25_000_000


def test_the_old_variants_spelled_out_are_the_old_variants():
    assert Rules(variant=Variant(dice=2, bad_double=25, doubles="twice")).variant == "big-pig"
    assert ClassRules(variant=Variant(bust=[6])) == ClassRules(5, 1, 6)


def test_with_a_last_turn_all_others_play_once_and_a_tie_goes_to_the_first():
    state = State(Rules(3, 10, last_turn=True), (0, 4, 0), 1).roll(6).hold()
    state = state.roll(1).roll(5).roll(5)
    assert (state.current, state.last_round, state.hold_loses) == (0, True, True)
    assert (state.hold().winner, state.hold().standings) == (1, [1, 0, 2])
    assert state.roll(2).hold().winner == 0


@settings(max_examples=40)
@given(dice=any_dice, data=st.data())
def test_any_rules_come_back_from_a_file_and_from_the_history(tmp_path_factory, dice, data):
    path, rules = tmp_path_factory.mktemp("game") / "a.pig", Rules(2, 10, dice, last_turn=True)
    record, party = Record(rules, TWO), ClassGame.of(ClassRules(20, variant=dice, party=True), TWO)
    for throw in data.draw(st.lists(st.sampled_from(list(dice.throws)), max_size=8)):
        record, party = record.play(throw), party.play(throw)
    for game in (record.play(HOLD) if record.state.can_hold else record, party):
        write_game(game, path)
        assert read_game(path) == game
        assert (
            rules_data.rules_in(tuple(rules_data.columns_of(game.rules).values()), 2) == game.rules
        )


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"variant": {"bust": []}}, "no bad rolls"),
        ({"variant": {"bust": [1, 2, 3, 4, 5, 6]}}, "no roll scores"),
        ({"variant": {"bust": [7]}}, "“bust” must be from 1 to 6"),
        ({"variant": {"free_rolls": 6}}, "“free_rolls” must be from 0 to 5"),
        ({"variant": {"dice": 2, "bad_double": 10**30}}, "“bad_double” must be from 1 to 100"),
        ({"variant": {"dice": 2, "doubles": "thrice"}}, "“doubles” must be one of"),
        ({"variant": {"free_roll": 2}}, "free_rolls"),
        ({"last_turn": True, "finish_round": True}, "one ending"),
        ({"variant": {"dice": 2, "bust": [1, 2, 3, 4, 5], "bad_double": "lose-score"}}, "so often"),
        ({"way": "party"}, "“kind” must be one of"),
    ],
)
def test_a_file_with_rules_that_cannot_be_played_gives_the_reason(tmp_path, rules, cause):
    players = [{"name": "Ann"}, {"name": "Bo", "kind": "perfect"}]
    game = {"format": "pig-game", "version": 3, "rules": rules, "players": players, "turns": []}
    (path := tmp_path / "a.pig").write_text(json.dumps(game))
    with pytest.raises(GameFileError, match=cause):
        read_game(path)
