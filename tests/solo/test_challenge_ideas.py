"""Checks every challenge's idea and explanation against the solver and the dice."""

import re
from dataclasses import replace

import pytest

from pig_qt.game import Effect, State, Variant
from pig_qt.solo.challenges import wording
from pig_qt.solo.challenges.catalogue import BY_KEY, CHALLENGES, CHAPTERS
from pig_qt.solo.challenges.lesson import best_hold, lesson_of
from pig_qt.solo.challenges.scoring import NoStars, outcome_of
from tests.support.challenges import Remembering, attempts, hold_at_20, perfect


class Facts:
    """What the solver and the dice say about one challenge."""

    def __init__(self, challenge, solve):
        self._solve, self.rules = solve, challenge.rules
        self.scores = challenge.example or challenge.scores
        self.to_go = self.rules.target - self.scores[0]
        self.risk = 1 - self.rules.dice.chance(Effect.SCORE)
        self.hold = self.hold_with()

    def hold_with(self, scores=None, **rules):
        """Where to hold with other scores or rules."""
        changed = replace(self.rules, **rules)
        return best_hold(State(changed, scores or self.scores), self._solve(changed))

    def has_risk(self, chance):
        return self.risk == pytest.approx(chance)


SEVEN = Variant(dice=2, bust=(), bust_total=7)
IDEAS = {
    "sprint": lambda f: f.hold == f.to_go,
    "two-bad-faces": lambda f: f.has_risk(2 / 6) and f.hold <= 10,
    "big-lead": lambda f: f.hold <= 15 < f.hold_with((0, 0)),
    "comeback": lambda f: f.hold == f.to_go,
    "bad-six": lambda f: f.has_risk(1 / 6) and 15 <= f.hold < 20,
    "last-turn": lambda f: f.hold > f.to_go == f.hold_with(last_turn=False),
    "unlucky-seven": lambda f: f.has_risk(1 / 6) and f.hold > 30,
    "coin-toss": lambda f: f.has_risk(1 / 2) and f.hold <= 6,
    "rare-trouble": lambda f: f.has_risk(1 / 12) and f.hold > 80,
    "small-change": lambda f: f.hold < f.hold_with(variant=Variant(bust=(1, 2))),
    "rich-doubles": lambda f: f.hold > f.hold_with(variant=SEVEN),
    # A good roll scores 9 on average.
    "double-danger": lambda f: f.hold <= 9,
    "thin-ice": lambda f: f.hold < f.hold_with((0, 0)),
    "long-chase": lambda f: f.hold > f.hold_with((0, 0)),
    "three": lambda f: f.hold > f.hold_with((0, 0), players=2),
    "all-at-stake": lambda f: f.hold < 15 < f.hold_with((10, 10)),
    "keep-running": lambda f: f.scores[0] > f.scores[1] and f.hold > 30,
    "set-the-bar": lambda f: f.hold > f.to_go == f.hold_with(finish_round=False),
    # Three rolls score less than 6 in only 10 of 216 cases.
    "free-ride": lambda f: f.hold <= 6,
    "flying-start": lambda f: abs(f.hold - f.hold_with(variant=SEVEN)) <= 2,
    "patience": lambda f: f.scores[0] < f.scores[1] and f.hold <= 7,
    "jackpot": lambda f: f.has_risk(10 / 36) and f.hold > 30,
    "double-or-nothing": lambda f: f.has_risk(len(f.rules.dice.doubling) / 36) and f.hold > 200,
    "break-the-bank": lambda f: f.hold > 200,
}


def test_there_are_four_chapters_of_six_and_each_challenge_is_different():
    assert [len(chapter) for chapter in CHAPTERS.values()] == [6] * 4
    assert [each for chapter in CHAPTERS.values() for each in chapter] == list(CHALLENGES)
    assert len({each.opening for each in CHALLENGES}) == len(BY_KEY) == 24


@pytest.mark.parametrize("challenge", CHALLENGES, ids=lambda each: each.key)
def test_the_idea_and_the_numbers_of_the_explanation_are_true(challenge, solve):
    odds, facts = solve(challenge.rules), Facts(challenge, solve)
    assert odds.exact
    assert IDEAS[challenge.key](facts), facts.hold

    text = wording.explanation(challenge, lesson_of(challenge, odds))
    example, best = re.search(r"Imagine (.*?)\. \D*(\d+)\.$", text).groups()
    scores = tuple(map(int, re.findall(r"\d+", example))) or (0,) * challenge.rules.players
    start = State(challenge.rules, scores)
    below, at = (replace(start, turn_total=int(best) - short) for short in (1, 0))
    assert odds.if_roll(below) > odds.if_hold(below)
    assert odds.if_hold(at) >= odds.if_roll(at)


def test_perfect_play_earns_three_stars_even_in_a_loss_and_the_habit_does_not(solve):
    challenge = BY_KEY["coin-toss"]
    odds = Remembering(solve(challenge.rules))
    best, habit = (
        [outcome_of(game, odds) for game in attempts(challenge, odds, way, 20)]
        for way in (perfect, hold_at_20)
    )
    judged = {each.award for each in best if each.no_stars is not NoStars.TOO_SHORT}
    assert judged == {(True, 3), (False, 3)}
    assert sum(each.award.stars == 3 for each in habit) <= 4
