"""What is said about the dice is true of them, whatever they are, in every language."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_qt.classroom.play.wording import ClassWording
from pig_qt.game import ClassGame, ClassRules, Effect, Player, Record, Rules, State, Variant
from pig_qt.game.variants import PRESETS
from pig_qt.languages import LANGUAGES
from pig_qt.models.wording import dice as dice_text
from pig_qt.models.wording.language import in_language
from pig_qt.table.turns.staging import describe_turns
from pig_qt.table.wording import basics, moves, rounds
from tests.support.house import any_dice, losing

TWO = (Player("Ann"), Player("Bo", colour=1))


def numbers(text):
    return sorted(map(int, re.findall(r"\d+", text)))


def as_read(summary):
    """The rules that somebody would play who had only these English sentences."""

    def after(pattern):
        found = re.search(pattern, summary)
        return numbers(found[1]) if found else []

    worth = after(r"is worth (\d+)")
    return Variant(
        dice=2 if "two dice" in summary else 1,
        bust=after(r"A ([\d, or]+?)(?: on \w+(?: \w+)? die)? loses your turn"),
        bust_total=max(after(r"sum of (\d+)"), default=None),
        bad_double="lose-score" if "whole score" in summary else max(worth, default=None),
        doubles="twice"
        if "twice" in summary
        else "double-total"
        if "doubles" in summary
        else "plain",
        free_rolls=max(after(r"first (\d) rolls"), default=int("first roll" in summary)),
        free_bust=max(after(r"would normally lose scores (\d+)"), default=None),
    )


@settings(max_examples=200)
@given(dice=any_dice)
def test_the_summary_is_enough_to_play_by(app, dice):
    read = as_read(dice_text.variant_summary(dice))
    assert read.free_rolls == dice.free_rolls
    for case in (
        (throw, total, free) for throw in dice.throws for total in (0, 9) for free in (0, 1)
    ):
        assert read.outcome(*case) == dice.outcome(*case)


@settings(max_examples=100)
@given(dice=any_dice)
def test_a_game_in_rounds_has_the_same_summary_with_a_round_total(app, dice):
    expected = dice_text.variant_summary(dice).replace("your turn total", "the round total")
    assert dice_text.variant_summary(dice, in_rounds=True) == expected


@settings(max_examples=100)
@given(dice=any_dice)
def test_the_example_turn_can_be_played(app, dice):
    (_, throw), (before, total), bad, _ = dice_text.Example.of(dice)
    state = State(Rules(2, 10, dice), (), 0, before).roll(*throw)
    assert (state.turn_total, state.roll(*bad).turn_total) == (total, 0)


@settings(max_examples=100)
@given(dice=any_dice, data=st.data())
def test_a_lost_turn_blames_what_lost_it(app, dice, data):
    bad, good = data.draw(st.sampled_from(losing(dice))), next(iter(dice.throws))
    throws = (*[good] * dice.free_rolls, bad)
    record = Record(Rules(2, 10, dice), TWO, throws)
    named = numbers(moves.ending(record, record.turns[-1]))
    assert named == sorted(bad) or (len(named) == 1 and named[0] in bad)
    assert named == sorted(bad) or named[0] in dice.bust or len(set(bad)) == 1
    game = ClassGame(ClassRules(variant=dice), ("Ann",)).with_moves(throws)
    assert ("whole score" in ClassWording().ending(game)) == (
        dice.throws[bad].effect is Effect.LOSE_SCORE
    )
    assert sum(numbers(rounds.throws(game.undo().now))) == game.past[0].total
    opening = moves.remark(record.first(0)).partition("Free rolls")[0]
    assert {*bad, sum(bad)} & {*numbers(opening)}
    if opening.startswith("Roll for points"):
        with_face = [throw for throw in dice.throws if {*throw} & {*numbers(opening)}]
        assert (losing(dice), dice.free_rolls) == (with_face, 0)


def all_said(dice, throws):
    said = [dice_text.variant_summary(dice), dice_text.variant_name(dice)]
    said += [dice_text.Example.of(dice).text, dice_text.break_even(dice), dice_text.risk(dice)]
    party = ClassGame.of(ClassRules(20, variant=dice, party=True), TWO)
    record = Record(Rules(2, 10, dice), TWO)
    for throw in throws:
        record, party = record.play(throw), party.play(throw)
        said += describe_turns(record, record.turn_ended).words
        said += rounds.RoundWording().narrate(party, party.turn_ended)
    return said


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
@settings(max_examples=30)
@given(dice=any_dice | st.sampled_from(PRESETS), data=st.data())
def test_each_language_gives_the_same_numbers(app, language, dice, data):
    throws = data.draw(st.lists(st.sampled_from(list(dice.throws)), min_size=1, max_size=7))
    english = all_said(dice, throws)
    with in_language(language):
        for ours, theirs in zip(english, all_said(dice, throws), strict=True):
            # Some languages have words of their own for one and two of a thing.
            assert {*numbers(ours)} - {1, 2} <= {*numbers(theirs)} <= {*numbers(ours)}, theirs
            assert "{" not in theirs


@pytest.mark.parametrize("dice", PRESETS)
def test_help_for_a_game_in_rounds_never_speaks_of_a_turn_total(dice):
    words = basics.party(ClassRules(5, variant=dice, party=True))
    assert "round total" in words
    assert "turn total" not in words
