"""The rules in pictures, and the moments of special rolls."""

import pytest
from hypothesis import given, settings
from PySide6.QtGui import QColor

from pig_qt.game import ClassGame, ClassRules, Effect, Player, Variant
from pig_qt.game.dice_rules import DiceRule
from pig_qt.game.variants import BANK
from pig_qt.models.pace import Pace
from pig_qt.table.scene import Beat
from pig_qt.table.stage import felt, signs
from pig_qt.table.stage.rule_cards import cards_for
from pig_qt.table.stage.signs import Symbol
from tests.support.games import game
from tests.support.house import any_dice
from tests.support.pictures import near, patches, pixels, round_spots, written_on

FREE_ROLLS_USED = [(1, 2)] * 3


def bank(*moves):
    players = (Player("Ann"), Player("Bo", colour=1))
    return ClassGame.of(ClassRules(3, variant=BANK, party=True), players).with_moves(moves)


@settings(max_examples=100)
@given(dice=any_dice)
def test_each_card_is_true_and_no_bad_roll_is_left_out(dice):
    warned = set()
    for card in cards_for(dice).values():
        free = Symbol.SHIELD in card
        assert card.count(Symbol.SHIELD) == (dice.free_rolls if free else 0)
        shown = [sign for sign in card if isinstance(sign, tuple)]
        result = card[card.index(Symbol.ARROW) + 1 :]
        for throw in shown:
            if signs.ANY_FACE in throw:
                warned |= {each for each in dice.throws if throw[0] in each}
                continue
            effect, points = dice.outcome(throw, 1000, free)
            assert (effect is not Effect.SCORE) == (Symbol.LOST_COINS in result)
            assert (effect is Effect.LOSE_SCORE) == (Symbol.LOST_CROWN in result)
            if effect is not Effect.SCORE:
                warned.add(throw)
            elif Symbol.COINS in result:
                assert points == 1000
            else:
                assert points == sum(map(int, result[0].split("+")[1:]))
        if "=" in card:
            total = int(card[card.index("=") + 1])
            warned |= {each for each in dice.throws if sum(each) == total}
    bad = {throw for throw, outcome in dice.throws.items() if not outcome.points}
    assert bad <= warned <= bad | set(dice.bad_doubles)


def test_the_first_round_paints_a_red_card_with_dice_that_make_seven(seat):
    seat.window.resize(1500, 1000)
    seat.start(bank())
    cards = seat.find("ruleCards")
    box = cards.boxes()[DiceRule.BAD_SUM].toRect()
    card = pixels(cards)[box.top() : box.bottom(), box.left() : box.right()]
    assert near(card, signs.BAD).mean() > 0.3
    assert len(round_spots(near(card[:, : box.width() // 2], felt.BUST, 30))) == 7
    seat.start(bank(*FREE_ROLLS_USED))
    seat.play("3+4")
    assert cards.isHidden()


@pytest.mark.parametrize("pace", [Pace.INSTANT, Pace.NORMAL])
@pytest.mark.parametrize(
    ("before", "roll", "colour"),
    [
        ([], "3+4", signs.SAFE),
        ([], "5+5", None),
        (FREE_ROLLS_USED, "5+5", signs.GOLD),
        (FREE_ROLLS_USED, "3+4", signs.BAD),
    ],
)
def test_a_special_roll_gets_its_badge_once_it_has_landed(launch, pace, before, roll, colour):
    def badges():
        picture = pixels(seat.find("spotlight"))
        return [
            each
            for each in (signs.SAFE, signs.GOLD, signs.BAD)
            if near(picture, each, 2).sum() > 300
        ]

    seat = launch(pace=pace, begin=False)
    seat.start(bank(*before))
    seat.begin_move(roll)
    if pace is Pace.NORMAL:
        assert (seat.table.scene.beat, badges()) == (Beat.THROW, [])
        seat.next_beat()
        seat.table.scene.advance(0.5)
    assert badges() == ([colour] if colour else [])


def test_the_round_stays_in_view_above_the_badge(seat, monkeypatch):
    seat.start(bank(*FREE_ROLLS_USED))
    seat.play("5+5")
    heading = seat.find("heading")
    assert list(written_on(heading, monkeypatch)) == ["Round 1 of 3"]
    assert seat.find("spotlight").y() >= heading.geometry().bottom()


@pytest.mark.parametrize(
    ("dice", "remark"),
    [
        (Variant(bust=(6,), free_rolls=1), "A 6 loses your turn total. Free rolls left: 1"),
        (BANK, "A sum of 7 loses your turn total. Free rolls left: 3"),
        ("big-pig", "A 1 on exactly one die loses your turn total."),
    ],
)
def test_a_game_in_turns_begins_by_naming_the_bad_roll(seat, dice, remark):
    seat.start(game(variant=dice))
    assert seat.text("remark") == remark


def test_a_shield_stands_for_each_free_roll_that_is_left(seat):
    seat.window.resize(1500, 1000)
    seat.start(bank())
    for left in (3, 2, 1, 0):
        blue = near(pixels(seat.find("spotlight")), QColor("#55a4ff"), 4)
        assert sum(len(patch) > 100 for patch in patches(blue)) == left
        assert "+" not in seat.text("remark")
        seat.begin_move("1+2")
