"""Lesson 2: the class simulates turns, and works out when another roll is not worth the risk."""

import math
from collections.abc import Sequence
from functools import partial

from pig_qt.classroom.worksheets import wording
from pig_qt.classroom.worksheets.charts import draw_lines
from pig_qt.classroom.worksheets.one_more_roll import losses, sum_of_wins, ways_to_lose, wins
from pig_qt.classroom.worksheets.sheet import Drawing, Note, Question, Table, Worksheet
from pig_qt.game import ClassGame, Effect, Rules, Variant
from pig_qt.game.usual_turn import opening, usual_total
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.strategy.lab.strategies import HoldAt
from pig_qt.strategy.lab.trials import exact_turn

tr = Context("Worksheets")

_TURNS_BY_HAND = 10
_RUNS = (10, 1000, 1_000_000)
_SCORE_AT_RISK = 50


def when_to_stop(rules: Rules, hold_at: int, games: Sequence[ClassGame]) -> Worksheet:
    """Return the worksheet for simulating turns that hold at `hold_at`.

    `games` are the class's finished games, with the latest first.
    """
    dice, hold_at = rules.dice, min(hold_at, rules.target)
    # For one die the totals are 6 to 30, so that the table brackets 20 without giving it away.
    step = max(2, round(0.3 * usual_total(dice)))
    totals = [step * n for n in range(1, 6)]
    return Worksheet(
        tr("Lesson 2: When should you stop?"),
        [
            Note(wording.rules_label(), wording.turn_rules(dice)),
            _by_hand(hold_at),
            _simulate(rules, hold_at),
            _expected_bad_rolls(dice, games),
            _example(dice, totals[1]),
            _wins_and_losses(dice, totals),
            _balance(dice, totals[-1]),
        ],
        _score_at_risk(dice) or _another_bad_face(dice),
    )


def _by_hand(hold_at: int) -> Question:
    text = tr(
        "Play ten turns with a partner. Hold as soon as your turn total is {number} or more. "
        "Write down the points of each turn, with 0 for a lost turn, and find the mean."
    )
    headings = [tr("Turn"), *map(str, range(1, _TURNS_BY_HAND + 1)), tr("Mean")]
    table = Table([headings, [tr("Points"), *[""] * (_TURNS_BY_HAND + 1)]])
    answer = tr("Add up all ten turns, including the zeros, and divide by 10. The means will vary.")
    return Question(text.format(number=hold_at), answer, lines=0, given=table)


def _simulate(rules: Rules, hold_at: int) -> Question:
    text = tr(
        "Now the computer plays the same way. Write down the mean of each run. Which mean do you "
        "trust most, and why?"
    )
    headings = [tr("Turns"), *(figures.count(turns) for turns in _RUNS for _ in range(2))]
    table = Table([headings, [tr("Mean"), *[""] * 2 * len(_RUNS)]])
    answer = tr(
        "Trust the longest runs, because good and bad luck cancel out over many turns. Their "
        "means settle near {mean}."
    ).format(mean=figures.number(exact_turn(HoldAt(hold_at), rules).mean, 2))
    return Question(text, answer, given=table)


def _expected_bad_rolls(dice: Variant, games: Sequence[ClassGame]) -> Question:
    rounds = next((game.past for game in games if game.rules.scoring == dice), ())
    rolls = sum(len(played.throws[dice.free_rolls :]) for played in rounds)
    bad, ways = ways_to_lose(dice), len(dice.throws)
    verdict = ""
    if rolls:
        lost = sum(played.lost for played in rounds)
        verdict = _luck_verdict(lost - rolls * bad / ways)
        text = tr(
            "In your class’s latest game, {bad} out of {rolls} rolls were bad. How many "
            "would you expect out of {rolls}? Was your class lucky?"
        ).format(bad=lost, rolls=rolls)
    else:
        rolls = 10 * len(dice.throws)
        text = tr(
            "How many bad rolls would you expect in {rolls} rolls? Will you always get exactly "
            "that many?"
        ).format(rolls=rolls)
    answer = tr(
        "You would expect {sum}. Fewer bad rolls is good luck, and more is bad luck."
    ).format(sum=_result(f"{rolls} × {bad}/{ways}", rolls * bad / ways))
    free = tr("Free rolls do not count.") if dice.free_rolls else ""
    return Question(sentences(text, free), sentences(answer, verdict))


def _luck_verdict(extra_bad_rolls: float) -> str:
    if abs(extra_bad_rolls) < 1:
        return tr("Your class had about average luck.")
    return tr("Your class was unlucky.") if extra_bad_rolls > 0 else tr("Your class was lucky.")


def _example(dice: Variant, total: int) -> Note:
    text = tr(
        "Your turn total is {total}. Is one more roll worth the risk? Think of all {ways} possible "
        "rolls. Added up, the good rolls gain {wins} points, and the bad rolls lose {losses}. Roll "
        "again if the gains are bigger than the losses."
    ).format(
        total=total,
        ways=len(dice.throws),
        wins=wording.equation(sum_of_wins(dice, total)),
        losses=wording.equation(f"{ways_to_lose(dice)} × {total} = {losses(dice, total)}"),
    )
    free = tr("The free rolls are over.") if dice.free_rolls else ""
    return Note(wording.example_label(), sentences(wording.if_nothing_to_lose(dice), free, text))


def _wins_and_losses(dice: Variant, totals: Sequence[int]) -> Question:
    def table(filled: Sequence[int]) -> Table:
        rows = [[tr("Turn total"), *map(str, totals)]]
        for name, points in ((tr("Total gains"), wins), (tr("Total losses"), losses)):
            rows.append([name, *(str(points(dice, n)) if n in filled else "" for n in totals)])
        return Table(rows)

    text = tr("Complete the table in the same way.")
    return Question(text, "", lines=0, given=table(totals[1:2]), solved=table(totals))


def _balance(dice: Variant, highest: int) -> Question:
    balance, marked = dice.break_even(), []
    if math.isfinite(balance):
        text = tr(
            "At which turn total are the gains and the losses equal? Use this to write a rule for "
            "when to hold."
        )
        answer = _where_to_hold(dice, score=0)
        marked.append((balance, ways_to_lose(dice) * balance))
    else:
        text = tr("Do the losses ever catch up with the gains? Why must you still hold in the end?")
        answer = tr(
            "No. A double multiplies your total, so a bigger total also means a bigger gain. You "
            "must still hold in the end, because otherwise a bad roll will take everything."
        )
    lines = {
        tr("Total gains"): {total: wins(dice, total) for total in (0, highest)},
        tr("Total losses"): {total: losses(dice, total) for total in (0, highest)},
    }
    chart = Drawing(partial(draw_lines, tr("Turn total"), lines, marked), height=14)
    return Question(text, answer, solved=chart)


def _score_at_risk(dice: Variant) -> Question | None:
    """Return a question about when to hold if a bad double would also wipe out your score.

    Return None if no roll of these dice wipes out a score. Also return None if rolling again gains
    points on average however high the turn total is.
    """
    if not dice.chance(Effect.LOSE_SCORE) or math.isinf(dice.break_even()):
        return None
    text = tr(
        "Now suppose that your score is {score}, and that a bad double would wipe it out. At which "
        "turn total should you hold?"
    )
    return Question(text.format(score=_SCORE_AT_RISK), _where_to_hold(dice, _SCORE_AT_RISK))


def _another_bad_face(dice: Variant) -> Question:
    face = 1 if dice.bust == (6,) else 6
    text = tr(
        "A new game has one die, and only a {face} is bad. Every other roll scores what it "
        "shows. At which turn total should you hold?"
    )
    return Question(text.format(face=face), _where_to_hold(Variant(bust=(face,)), score=0))


def _where_to_hold(dice: Variant, score: int) -> str:
    balance = dice.break_even(score)
    if balance < min(opening(dice)):
        return tr("At every total, the losses are bigger than the gains. Hold as soon as you can.")
    wiped = score * sum(does.effect is Effect.LOSE_SCORE for does in dice.throws.values())
    gain = f"({wins(dice, 0)} − {wiped})" if wiped else str(wins(dice, 0))
    bad = ways_to_lose(dice)
    risk = f"({bad} − {len(dice.doubling)})" if dice.doubling else str(bad)
    return tr(
        "Gains and losses are equal at a turn total of {sum}. Above that, another roll loses more "
        "than it gains. So hold at {number} or more."
    ).format(sum=_result(f"{gain} ÷ {risk}", balance), number=math.ceil(balance))


def _result(sum_: str, value: float) -> str:
    """Return a calculation and its result to one decimal, such as "20 ÷ 3 ≈ 6.7"."""
    rounded = round(value, 1)
    return wording.equation(f"{sum_} {'=' if rounded == value else '≈'} {figures.short(rounded)}")
