"""Each sentence of a review or a hint is read back, and checked against the game itself."""

import re
from dataclasses import replace
from functools import lru_cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_qt import strategy
from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.analysis.report import report
from pig_qt.coach.wording import report as report_text
from pig_qt.coach.wording.luck import luck_text, rivals_luck
from pig_qt.coach.wording.turn_rule import rule_text
from pig_qt.game import HOLD, Rules
from pig_qt.strategy import holds, review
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
    for sentence in re.split(r"(?<=[.!])\s+", text):
        for pattern, claim in claims.items():
            if found := re.fullmatch(rf"{pattern}[.!]", sentence):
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
        return roll_until(enough) or "If a roll takes it above" in text

    but = f"The usual advice is to hold at {usual}, but"
    near = state.goal - max(state.scores) <= 2 * usual
    return {
        "Hold now": lambda: True in best_holds(total),
        "Hold to win the game": lambda: state.hold_wins,
        rf"Your turn total is {total}, and it’s best to hold at (\d+) or more": hold_from,
        r"Roll until your turn total reaches (\d+)": until,
        r"If a roll takes it above (\d+), it may be better to roll again": lambda last: roll_until(
            told[0], last
        ),
        r"Roll until your turn total reaches (\d+), then hold to win": lambda n: (
            roll_until(n) and replace(state, turn_total=n).hold_wins
        ),
        r"This is your last turn, and you must beat (\w+)’s score of (\d+)": lambda name, lead: (
            state.last_round and state.scores[EIGHT.index(name)] == lead == max(state.scores)
        ),
        "Go past the target, .*": lambda: score + told[0] > state.rules.target,
        "Holding at that total reaches the target, .*": lambda: (
            score + told[0] == state.rules.target
        ),
        rf"Holding at {usual} is the usual advice": lambda: told[0] == usual,
        rf"The usual advice is much the same: hold at {usual}.*": lambda: abs(told[0] - usual) <= 2,
        rf"{but} (\w+) needs only (\d+) more .*": lambda name, need: (
            told[0] > usual and state.scores[EIGHT.index(name)] + need == state.rules.target
        ),
        f"{but} you are (?:a little )?behind, so more risk .*": lambda: (
            told[0] > usual and score < rival
        ),
        f"{but} the game is nearly over, so more risk .*": lambda: told[0] > usual and near,
        f"{but} against several .*": lambda: told[0] > usual and len(state.scores) > 2,
        f"{but} you could win in this turn": lambda: usual < told[0] == state.goal - score,
        f"{but} in a short game, .*": lambda: told[0] > usual > state.rules.target / 5,
        f"{but} getting closer .*": lambda: told[0] > usual,
        rf"{but} one bad roll could wipe out your score of {score}": lambda: (
            told[0] < usual and state.rules.variant == "two-dice"
        ),
        f"{but} you are (?:a little )?ahead, so play safe": lambda: (
            told[0] < usual and score > rival
        ),
        f"{but} the game is nearly over, so play safe": lambda: told[0] < usual and near,
        f"{but} here more points .*": lambda: told[0] < usual,
    }


@settings(max_examples=120)
@given(GAMES, st.integers(0, 1000))
def test_a_rule_for_a_turn_is_best_play_and_its_reason_is_so(record, moment):
    record = record.first(moment % max(1, len(record.moves)))
    odds = odds_of(record.rules)
    text = rule_text(record, odds)
    check(text, rule_claims(record.state, odds, text))


@given(GAMES)
def test_what_is_said_of_luck_agrees_with_the_changes_in_the_chance_to_win(record):
    for seat, name in enumerate(EIGHT[: record.rules.players]):
        claims = luck_claims(record, seat, name)
        check(luck_text(luck := luck_of(review(record, odds_of(record.rules)), seat)), claims)
        if about_a_rival := rivals_luck(record.players[seat], luck):
            check(about_a_rival, claims)


def luck_claims(record, seat, name):
    rolls = [step for step in record.steps if step.seat == seat and step.move is not HOLD]

    odds = odds_of(record.rules)

    def gain(step):
        before = step.before
        expected = odds.if_roll(before) if before.offers_hold else odds.win_chances(before)[seat]
        return odds.win_chances(step.after)[seat] - expected

    points = 100 * sum(map(gain, rolls))

    def is_lucky(how, un):
        low, high = {"a bit": (12.5, 43), "very": (42.5, 999)}[how]
        return low < (-points if un else points) < high

    return {
        "You didn’t get to roll": lambda: not rolls,
        f"(?:You|{name}) had average luck": lambda: rolls and abs(points) < 13,
        f"(?:You were|{name} was) (a bit|very) (un|)lucky": is_lucky,
    }


@given(GAMES, st.integers(0, 7))
def test_what_is_said_of_a_players_choices_is_so(record, seat):
    odds, seat = odds_of(record.rules), seat % record.rules.players
    review = strategy.review(record, odds)
    told, name = report(review, seat, odds), EIGHT[seat]
    own = [move for move in review.moves if move.step.seat == seat]
    real = [review.moves[number - 1] for number in told.grade.choices]
    mistakes, wrong = [m for m in own if m.grade], [m for m in own if m.lost > 1e-7]
    early = [m for m in mistakes if m.step.move is HOLD]
    late = [m for m in mistakes if m.step.move is not HOLD]

    def is_the_remedy(what, when):
        these, others = (late, early) if what == "Hold" else (early, late)
        for mistake in these:
            scores = list(mistake.step.before.scores)
            lead = scores.pop(seat) - max(scores)
            if ("behind" in when and lead >= 0) or ("ahead" in when and lead <= 0):
                return False
        return max(m.lost for m in these) >= max((m.lost for m in others), default=0)

    winner = record.state.winner
    claims = {
        "Nobody has rolled yet": lambda: not record.moves,
        "The game is not over yet": lambda: winner is None,
        f"You won, {name}": lambda: winner == seat,
        f"Here is how you played, {name}": lambda: winner != seat,
        r"(\w+) won": lambda who: EIGHT[winner] == who != name,
        r"You played at the (\w+) level(|, and nearly at the \w+ level)": lambda level, more: (
            len(real) >= 8
            and (level == "Perfect") == (not wrong)
            and (level, more.split()[-2:-1]) in GRADES
        ),
        "There were too few difficult choices to show your level": lambda: len(real) < 3,
        "You made no mistakes": lambda: not wrong,
        "You made no clear mistakes": lambda: wrong and not mistakes,
        f"You made {len(mistakes)} mistakes?": lambda: mistakes,
        "(Roll|Hold|Be braver, and roll) a little (.*)": is_the_remedy,
        f"You held too early in {len(early)} turns?": lambda: early,
        f"You made {len(late)} rolls? when holding was better": lambda: late,
    }
    said = report_text.headline(record, seat), report_text.played_like(told)
    check(" ".join([*said, report_text.tip(told)]).strip(), claims)
    if told.moment:
        check_lesson(review, told.moment, odds, max(move.lost for move in own))


def check_lesson(review, number, odds, costliest):
    move = review.moves[number - 1]
    state, held = move.step.before, move.step.move is HOLD
    assert move.lost == costliest >= 0.02
    roll, hold = odds.if_roll(state), odds.if_hold(state)

    def weighs(choice, better, worse):
        shown = [float(re.sub(r"[^\d.]", "", str(figure))) for figure in (better, worse)]
        true = [max(hold, roll), min(hold, roll)]
        right = (choice == "Holding") == (hold > roll) or abs(hold - roll) < 1e-6
        return right and shown == pytest.approx([100 * each for each in true], abs=0.11)

    did = "held" if held else "rolled again"
    claims = {
        f"{EIGHT[state.current]} {did} with a turn total of {state.turn_total}": lambda: True,
        "Holding would have won the game": lambda: state.hold_wins and not held,
        "Holding lost the game": lambda: state.hold_loses and held,
        "That was a (?:small |big )?mistake": lambda: move.lost >= 0.005,
        r"(\w+) is better: it gives a (.*)% chance to win, and \w+ gives (.*)%": weighs,
    }
    grouped = {f"(?:{pattern})": claim for pattern, claim in claims.items()}
    check(report_text.lesson(review, number, odds, False).splitlines()[0], grouped)
