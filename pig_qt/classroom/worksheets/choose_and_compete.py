"""Lesson 3: each pupil chooses a number to hold at, and the numbers compete."""

import math
from functools import partial

from pig_qt.classroom.strategies.contest import Contest, Measure
from pig_qt.classroom.strategies.wording import measure_names, numbers, strategy_name
from pig_qt.classroom.worksheets import wording
from pig_qt.classroom.worksheets.charts import draw_lines
from pig_qt.classroom.worksheets.examples import GoodRolls, bad_rolls, written
from pig_qt.classroom.worksheets.sheet import Drawing, Note, Question, Table, Worksheet
from pig_qt.game import Variant
from pig_qt.game.usual_turn import usual_total
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed, sentences

tr = Context("WorksheetChooseAndCompete")

_TURNS = 14
"""The number of turns on the score table for a game in pairs. Most games to 100 need fewer."""
_MOST_NAMED = 3
"""The most strategies that an answer names when several share first place."""


def choose_and_compete(contest: Contest) -> Worksheet:
    """Return lesson 3's worksheet. `contest.standings` is empty if no pupil has chosen yet."""
    dice = contest.rules.scoring
    rules = sentences(
        wording.turn_rules(dice),
        tr("Take turns with a partner. The first to reach {target} wins.").format(
            target=contest.target
        ),
    )
    return Worksheet(
        tr("Lesson 3: Choose and compete"),
        [
            Note(wording.rules_label(), rules),
            _example(dice, contest.target),
            Note(tr("Play:"), tr("Play one game. Write down both scores after each turn.")),
            _record(),
            _follow_two_strategies(dice, contest.target),
            _read_the_curve(contest),
            _choose(contest),
            _three_ways_to_be_best(contest),
        ],
        _aim_for_the_target(dice, contest.target),
    )


def _example(dice: Variant, target: int) -> Note:
    start = GoodRolls.of(dice, seed=3, below=target)
    text = tr(
        "A strategy is a rule that decides for you. Ada’s is “hold at {number}”. She rolls "
        "{rolls}, so her turn total goes {totals}. Now she has {number} or more, so she holds and "
        "scores {total}."
    ).format(
        number=start.number_that_holds_at(-1),
        rolls=written(start.rolls),
        totals=listed(map(str, start.totals)),
        total=start.totals[-1],
    )
    return Note(wording.example_label(), text)


def _record() -> Table:
    headings, blanks = [tr("Turn"), *map(str, range(1, _TURNS + 1))], [""] * _TURNS
    return Table([headings, [tr("My score"), *blanks], [tr("Partner’s score"), *blanks]])


def _follow_two_strategies(dice: Variant, target: int) -> Question:
    start = GoodRolls.of(dice, seed=8, below=target)
    text = tr(
        "The rolls are {rolls}. What do you score with “hold at {low}”? What do you score with "
        "“hold at {high}”?"
    )
    answer = tr("“Hold at {low}” scores {total}. “Hold at {high}” scores 0.")
    values = {
        "rolls": written([*start.rolls, bad_rolls(dice)[0]]),
        "low": start.number_that_holds_at(-2),
        "high": 5 * (start.totals[-1] // 5 + 1),
        "total": start.totals[-2],
    }
    return Question(text.format_map(values), answer.format_map(values))


def _read_the_curve(contest: Contest) -> Question:
    curve, dice, peaks = contest.curve, contest.rules.scoring, contest.peaks
    chosen = [(n, curve[n]) for each in contest.standings if (n := each.number or 0) in curve]
    if math.isfinite(dice.break_even()):
        text = tr(
            "Which “hold at” number gives the highest mean? Why does the line fall after that?"
        )
        answer = tr(
            "The highest mean is {mean}, for holding at {numbers}. Accept answers close to that. A "
            "higher number scores more when you reach it, but you reach it too rarely."
        ).format(mean=figures.number(curve[peaks[0]], 2), numbers=numbers(peaks))
    else:
        text = tr("This line never falls. Why could it still be unwise to hold at a huge total?")
        answer = tr(
            "If you wait for a huge total, you nearly always score 0. The high mean comes from a "
            "few very lucky turns, and a game is too short to wait for one."
        )
    dots = tr("The dots show the numbers that your class chose.") if chosen else ""
    lines = {tr("Mean points of a turn"): curve}
    chart = Drawing(partial(draw_lines, tr("Hold at"), lines, chosen), height=14)
    text = sentences(wording.if_nothing_to_lose(dice), dots, text)
    return Question(text, answer, lines=2, given=chart, solved=chart)


def _choose(contest: Contest) -> Question:
    text = tr("Choose your own number to hold at. Give a reason.")
    if contest.standings:
        text = tr("Would you keep the number that you chose, or change it? Give a reason.")
    return Question(
        text,
        tr("Any number will do. A good reason weighs the possible gain against the risk."),
    )


def _three_ways_to_be_best(contest: Contest) -> Question:
    text = tr(
        "From the ranking on the screen, copy the best “hold at” number for each column. Why might "
        "the number with the best mean not come top of the class most often?"
    )
    names = measure_names()
    headings, row = ["", *names.values()], tr("Best in our class")
    answer = tr(
        "To come top, you must beat everybody in one game. A risky number often scores little, "
        "but it wins when the dice are kind. It also depends on what the others chose."
    )
    best = [_best(contest, measure) for measure in names]
    return Question(
        text,
        answer,
        lines=2,
        given=Table([headings, [row, *[""] * len(names)]]),
        solved=Table([headings, [row, *best]]) if len(contest.standings) > 1 else None,
    )


def _best(contest: Contest, measure: Measure) -> str:
    names = [strategy_name(each.strategy) for each in contest.best(measure)]
    return listed([*names[:_MOST_NAMED], "…"] if len(names) > _MOST_NAMED else names)


def _aim_for_the_target(dice: Variant, target: int) -> Question:
    # At most half of the target, so that there is always a turn to save.
    points = max(1, min(math.ceil(usual_total(dice)), target // 2))
    turns = math.ceil(target / points)
    text = tr(
        "Suppose that each good turn scores exactly {points}. How many do you need to reach "
        "{target}? What must each one score if you want to need one turn fewer?"
    )
    answer = tr(
        "You need {turns} good turns. To save a turn, each one must score at least {more}, because "
        "{sum}. So the number with the best mean does not always reach the target first."
    ).format(
        turns=turns,
        more=(more := math.ceil(target / (turns - 1))),
        sum=wording.equation(f"{turns - 1} × {more} = {(turns - 1) * more}"),
    )
    return Question(text.format(points=points, target=target), answer)
