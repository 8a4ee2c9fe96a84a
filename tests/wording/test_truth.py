"""Each sentence of a review or a hint is read back, and checked against the game itself."""

import re
from dataclasses import replace
from functools import lru_cache
from statistics import fmean, pvariance

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_qt import strategy
from pig_qt.coach.analysis.report import report
from pig_qt.coach.wording import report as report_text
from pig_qt.coach.wording import review as review_text
from pig_qt.coach.wording.luck import luck_text
from pig_qt.coach.wording.turn_rule import rule_text
from pig_qt.game import HOLD, Effect, Rules
from pig_qt.strategy import holds
from tests.support.any_game import any_rules, records
from tests.support.games import EIGHT

pytestmark = pytest.mark.usefixtures("app")


@lru_cache(None)
def odds_of(rules):
    return (strategy.solve if rules.players == 2 else strategy.estimate)(rules)


def plainly_named(record):
    players = [
        replace(p, name=n, kind="human") for p, n in zip(record.players, EIGHT, strict=False)
    ]
    return replace(record, players=players)


GAMES = records(st.just(Rules()) | any_rules(110)).map(plainly_named)


GRADES = [
    *((level, []) for level in ("Beginner", "Steady", "Sharp", "Perfect")),
    *(("Beginner", ["Steady"]), ("Steady", ["Sharp"])),
]


def check(text, claims):
    """Each sentence must fit a pattern, whose check is given the numbers and names in it."""
    for sentence in re.split(r"(?<=\.)\s+", text):
        for pattern, claim in claims.items():
            if found := re.fullmatch(rf"{pattern}\.", sentence):
                assert claim(*(int(x) if x.isdigit() else x for x in found.groups())), sentence
                break
        else:
            pytest.fail(f"nothing checks “{sentence}”")


def rule_claims(state, odds, text):
    score, total = state.scores[state.current], state.turn_total
    rival = max(s for seat, s in enumerate(state.scores) if seat != state.current)
    usual, told = strategy.steady_threshold(state.rules.dice), []
    reach = max(outcome.points for outcome in state.rules.dice.throws.values())

    def best_holds(at):
        there = replace(state, turn_total=at)
        if not there.can_hold or there.hold_loses or there.hold_wins:
            return {holds("perfect", there, odds)}
        margin = odds.if_hold(there) - odds.if_roll(there)
        return {margin > -1e-6, margin > 1e-6}

    def roll_until(enough, last=None):
        told.append(enough)
        rolls = all(False in best_holds(at) for at in range(total, enough))
        stops = all(
            True in best_holds(at) for at in range(enough, (last or enough + reach - 1) + 1)
        )
        return total < enough and rolls and stops and (not last or False in best_holds(last + 1))

    def hold_from(enough):
        told.append(enough)
        return enough <= total and all(True in best_holds(at) for at in range(enough, total + 1))

    def until(enough):
        # The next sentence may limit it.
        told.append(enough)
        return roll_until(enough) or "If you jump past" in text

    more, less = rf"That is more than the usual {usual}", rf"That is less than the usual {usual}"
    near = state.goal - max(state.scores) <= 2 * usual
    return {
        "Hold: that wins the game": lambda: state.hold_wins,
        rf"Hold: you have {total}, and this turn (\d+) is enough": hold_from,
        r"Roll until you have (\d+)": until,
        r"If you jump past (\d+), it can pay to roll on": lambda last: roll_until(told[0], last),
        r"Roll until you have (\d+), which wins": lambda n: (
            roll_until(n) and replace(state, turn_total=n).hold_wins
        ),
        r"This is your last turn, and you must pass (\w+)’s (\d+)": lambda name, lead: (
            state.last_round and state.scores[EIGHT.index(name)] == lead == max(state.scores)
        ),
        "That is past the target, .*": lambda: score + told[0] > state.rules.target,
        "That reaches the target, .*": lambda: score + told[0] == state.rules.target,
        rf"That is the usual {usual}": lambda: told[0] == usual,
        rf"That is about the usual {usual}": lambda: abs(told[0] - usual) <= 2,
        rf"{more}, because (\w+) needs only (\d+)": lambda name, need: (
            told[0] > usual and state.scores[EIGHT.index(name)] + need == state.rules.target
        ),
        f"{more}, because you are (?:a little )?behind": lambda: told[0] > usual and score < rival,
        f"{more}, because the end is near": lambda: told[0] > usual and near,
        f"{more}, because you have several .*": lambda: told[0] > usual and len(state.scores) > 2,
        f"{more}, because a win is within reach": lambda: usual < told[0] == state.goal - score,
        f"{more}, because the game is short": lambda: told[0] > usual > state.rules.target / 5,
        f"{more}: getting nearer .*": lambda: told[0] > usual,
        rf"{less}, because two 1s would take your {score} too": lambda: (
            told[0] < usual and state.rules.variant == "two-dice"
        ),
        f"{less}, because you are (?:a little )?ahead": lambda: told[0] < usual and score > rival,
        f"{less}, because the end is near": lambda: told[0] < usual and near,
        f"{less}: more points .*": lambda: told[0] < usual,
    }


@settings(max_examples=120)
@given(GAMES, st.integers(0, 1000))
def test_a_rule_for_a_turn_is_best_play_and_its_reason_is_so(record, moment):
    record = record.first(moment % max(1, len(record.moves)))
    odds = odds_of(record.rules)
    text = rule_text(record, odds)
    check(text, rule_claims(record.state, odds, text))


@given(GAMES)
def test_what_is_said_of_the_dice_can_be_counted(record):
    for seat, name in enumerate(EIGHT[: record.rules.players]):
        check(luck_text(record, seat), luck_claims(record, seat, name))


def luck_claims(record, seat, name):
    rolls = [step for step in record.steps if step.seat == seat and step.move is not HOLD]
    marks = "".join("." if step.effect is Effect.SCORE else " " for step in rolls)
    losses = [s.before.scores[seat] + s.before.turn_total - s.after.scores[seat] for s in rolls]
    losses = [lost for lost, mark in zip(losses, marks, strict=True) if mark == " "]
    share = {"pig": 1 / 6, "two-dice": 11 / 36, "big-pig": 10 / 36}[record.rules.variant]

    def gain(step, throw):
        after = step.before.roll(*throw)
        return (
            after.scores[seat]
            + after.turn_total
            - step.before.scores[seat]
            - step.before.turn_total
        )

    could = [[gain(step, throw) for throw in record.rules.dice.throws] for step in rolls]
    surplus = sum(gain(step, step.move) for step in rolls) - sum(map(fmean, could))
    distance = surplus / (sum(map(pvariance, could)) ** 0.5 or 1)

    def is_rare(word, way, games):
        low, high = {"four": (0.7, 1.7), "ten": (1.1, 2.6), "fifty": (1.4, 999)}[games]
        good = word in ("good", "great", "amazing")
        return (way == "luckiest") == good == (surplus > 0) and low < abs(distance) < high

    def counted(busts, due):
        return busts == marks.count(" ") and abs(due - len(rolls) * share) < 0.51

    count, due = len(rolls), r"where about (\d+) (?:is usual|usually would)"
    return {
        f"{name} had no roll": lambda: not rolls,
        rf"{name} had only {count} rolls?: too few .*": lambda: count < 8,
        f"{name} had ordinary dice": lambda: count >= 8 and abs(distance) < 0.8,
        rf"{name} had (\w+) dice: the (\w+) game in (\w+)": is_rare,
        "In points, that was nothing unusual": lambda: abs(distance) < 0.8,
        r"The rolls brought (\d+) points (more|less) than usual": lambda n, way: (
            (n if way == "more" else -n) == pytest.approx(surplus, abs=0.51)
        ),
        r"There were (\d+) scoring rolls in a row": lambda n: n == max(map(len, marks.split())),
        r"One roll lost (\d+) points?": lambda n: n == max(losses),
        rf"Not one of {count} rolls lost the turn, {due}": lambda n: counted(0, n),
        rf"In {count} rolls, a 1 came once, {due}": lambda n: counted(1, n),
        rf"In {count} rolls, a 1 came (\d+) times, {due}": counted,
        rf"Of {count} rolls, (\d+) lost the turn, {due}": counted,
    }


@given(GAMES, st.integers(0, 7))
def test_what_is_said_of_a_persons_choices_is_so(record, seat):
    odds, seat = odds_of(record.rules), seat % record.rules.players
    review = strategy.review(record, odds)
    told, name = report(review, seat, odds), EIGHT[seat]
    own = [move for move in review.moves if move.step.seat == seat]
    real = [review.moves[number - 1] for number in told.grade.choices]
    slips, wrong = [m for m in own if m.grade], [m for m in own if m.lost > 1e-7]
    habit = []

    def has_habit(what, when=""):
        for slip in slips:
            scores, mine = slip.step.before.scores, slip.step.before.scores[seat]
            rival = max(score for other, score in enumerate(scores) if other != seat)
            fits = {
                "": True,
                " when behind": mine < rival,
                " when ahead": mine > rival,
                " near the end": max(scores)
                >= max(record.rules.target - 54, record.rules.target / 2),
            }[when]
            if (slip.step.move is HOLD) == (what == "holding too early") and fits:
                habit.append(slip)
        return len(habit) >= 2

    winner = record.state.winner
    claims = {
        "Nobody has rolled yet": lambda: not record.moves,
        "The game is not over yet": lambda: winner is None,
        f"You won, {name}": lambda: winner == seat,
        f"This is your game, {name}": lambda: winner != seat,
        r"(\w+) won": lambda who: EIGHT[winner] == who != name,
        r"You played like (\w+)(|, and nearly like \w+)": lambda level, more: (
            len(real) >= 8
            and (level == "Perfect") == (not wrong)
            and (level, more.split()[-1:]) in GRADES
        ),
        "You had no hard choice .*": lambda: not real and not wrong,
        rf"Leaving .* you had only {len(real)} choices?: too few .*": lambda: len(real) < 8,
        rf"Leaving .* you had {len(real)} choices, and chose best every time": lambda: not wrong,
        rf"Leaving .* you had {len(real)} choices, and chose best in (\d+)": lambda best: (
            best == len(real) - len(wrong)
        ),
        r"One thing to work on: (\w+ too \w+)(| when \w+| near the end)": has_habit,
        rf"(\d+) of your {len(slips)} slips .*": lambda n: len(slips) / 2 < n <= len(habit),
        rf"(?:Both|All {len(slips)}) of your slips .*": lambda: habit == slips,
    }
    said = report_text.headline(record, seat), report_text.played_like(told)
    check(" ".join([*said, report_text.habit(told)]).strip(), claims)
    shares = review_text.shares(review, seat)
    others = sum(m.after[seat] - m.before[seat] for m in review.moves if m.step.seat != seat)
    assert shares[3] == pytest.approx(others, abs=0.0021)
    assert sum(shares[:4]) == pytest.approx(shares[4])
    if told.lesson:
        check_lesson(review, told.lesson, odds, max(move.lost for move in own))


def check_lesson(review, number, odds, costliest):
    move = review.moves[number - 1]
    state, held = move.step.before, move.step.move is HOLD
    assert move.lost == costliest or costliest < 0.001
    roll, hold = odds.if_roll(state), odds.if_hold(state)

    def weighs(choice, better, worse):
        shown = [float(re.sub(r"[^\d.]", "", str(figure))) for figure in (better, worse)]
        true = [max(hold, roll), min(hold, roll)]
        right = (choice == "Holding") == (hold > roll) or abs(hold - roll) < 1e-6
        return right and shown == pytest.approx([100 * each for each in true], abs=0.11)

    did = "held" if held else "rolled on"
    claims = {
        f"Here {EIGHT[state.current]} {did}, with a turn total of {state.turn_total}": lambda: True,
        "That was right": lambda: held == (hold > roll) or abs(hold - roll) < 1e-6,
        "That was very close": lambda: abs(hold - roll) < 0.005 and not state.hold_wins,
        "That passed up a certain win": lambda: state.hold_wins and not held,
        "That gave up the game": lambda: state.hold_loses and held,
        "A small slip|Worth a second look|A big one to learn from": lambda: move.lost >= 0.005,
        r"(\w+) is better: (.*)% to win, against (.*)%": weighs,
    }
    grouped = {f"(?:{pattern})": claim for pattern, claim in claims.items()}
    check(report_text.lesson(review, number, odds).splitlines()[0], grouped)
