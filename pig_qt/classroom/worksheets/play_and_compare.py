"""Lesson 1: the class plays two games, and compares them by median and spread."""

from collections.abc import Sequence
from functools import partial

from pig_qt.classroom.results.summary import ScoreSummary
from pig_qt.classroom.worksheets import wording
from pig_qt.classroom.worksheets.charts import draw_box_plots
from pig_qt.classroom.worksheets.examples import GoodRolls, bad_rolls, example_scores, written
from pig_qt.classroom.worksheets.sheet import Drawing, Note, Question, Table, Worksheet
from pig_qt.game import ClassGame, ClassRules, Variant
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed, sentences

tr = Context("Worksheets")

_FEWEST_SCORES = 4
"""A game with fewer scores has no quartiles worth finding."""


def play_and_compare(
    rules: ClassRules, games: Sequence[ClassGame], compared: ClassGame | None = None
) -> Worksheet:
    """Return lesson 1's worksheet, which compares two games called A and B.

    `games` are the class's finished games, latest first. Game A is the latest one that was played
    with `rules`. Game B is `compared`. If `compared` is None, game B is the second latest game with
    `rules`. If there is no suitable game for A or B, the worksheet uses made-up scores.
    """
    usable = [g for g in games if g.rules == rules and len(g.results) >= _FEWEST_SCORES]
    first, second, *_ = *(game for game in usable if game is not compared), None, None
    second = compared or second
    scores = sorted(first.results) if first else example_scores(rules, seed=1)
    a = ScoreSummary.of(scores)
    b = ScoreSummary.of(second.results if second else example_scores(rules, seed=2))
    source = (
        tr("Your class scored: {scores}.") if first else tr("An example class scored: {scores}.")
    )
    dice = rules.scoring
    return Worksheet(
        tr("Lesson 1: Play and compare"),
        [
            Note(wording.rules_label(), wording.class_game_rules(rules)),
            _example(dice),
            _record(rules),
            _score_a_round(dice),
            _chance_of_a_bad_roll(dice),
            Note(tr("Game A:"), source.format(scores=listed(map(str, scores)))),
            _median_and_range(a),
            _box_plot(a, b),
            _compare(a, b, _about_game_b(second, games), _unfairness(rules, first, second)),
        ],
        _higher_top_score(a, len(scores)),
    )


def _example(dice: Variant) -> Note:
    start = GoodRolls.of(dice, seed=1)
    text = tr(
        "The rolls are {rolls}, so the round total goes {totals}. Ada sits down and scores "
        "{total}. Ben stays standing. The next roll is {bad}, so he scores 0 in this round."
    ).format(
        rolls=written(start.rolls),
        totals=listed(map(str, start.totals)),
        total=start.totals[-1],
        bad=written(bad_rolls(dice)[:1]),
    )
    return Note(wording.example_label(), text)


def _record(rules: ClassRules) -> Table:
    headings = [tr("Round"), *map(str, range(1, rules.rounds + 1)), tr("Score")]
    blanks = [""] * (rules.rounds + 1)
    return Table([headings, [tr("First game"), *blanks], [tr("Second game"), *blanks]])


def _score_a_round(dice: Variant) -> Question:
    start = GoodRolls.of(dice, seed=5)
    text = tr(
        "The rolls are {rolls}. Cara sits down after roll number {number}, and Dev never sits "
        "down. What does each of them score in this round?"
    ).format(rolls=written([*start.rolls, bad_rolls(dice)[0]]), number=len(start.rolls) - 1)
    return Question(text, tr("Cara scores {total}. Dev scores 0.").format(total=start.totals[-2]))


def _chance_of_a_bad_roll(dice: Variant) -> Question:
    bad, ways = len(bad_rolls(dice)), len(dice.throws)
    text = sentences(
        tr("A round has had six good rolls in a row. What is the chance that the next one is bad?"),
        tr("Hint: two dice can land in 36 ways.") if dice.dice == 2 else "",
    )
    answer = tr("{chance}. Earlier rolls make no difference, because dice have no memory.")
    return Question(text, answer.format(chance=wording.equation(f"{bad}/{ways}")))


def _median_and_range(game: ScoreSummary) -> Question:
    answer = tr("The median is {median}. The range is {range}.").format(
        median=figures.short(game.median), range=_difference(game.highest, game.lowest)
    )
    return Question(tr("Find the median and the range of game A."), answer)


def _box_plot(a: ScoreSummary, b: ScoreSummary) -> Question:
    text = tr(
        "The quartiles are the medians of the lower half and the upper half. If one score is "
        "exactly in the middle, leave it out. Find the quartiles of game A, and draw its box plot."
    )
    answer = tr("The quartiles are {lower} and {upper}.").format(
        lower=figures.short(a.lower_quartile), upper=figures.short(a.upper_quartile)
    )
    highest = max(a.highest, b.highest)
    return Question(
        text,
        answer,
        lines=0,
        given=Drawing(partial(draw_box_plots, {"B": b}, highest), height=9),
        solved=Drawing(partial(draw_box_plots, {"A": a, "B": b}, highest), height=12),
    )


def _about_game_b(game: ClassGame | None, own_games: Sequence[ClassGame]) -> str:
    if game is None:
        return tr("Game B is an example.")
    if game in own_games:
        return tr("Game B is the game that your class played before game A.")
    return tr("Game B was played by another class.")


def _unfairness(rules: ClassRules, a: ClassGame | None, b: ClassGame | None) -> str:
    """Return why games `a` and `b` cannot be compared fairly, or "" if they can.

    Pass None for a game whose scores are made up. Such a game is assumed to follow `rules`.
    """
    if b and b.rules.scoring != rules.scoring:
        return tr("The games had different dice rules, so this is not a fair comparison.")
    if len({len(game.past) if game else rules.rounds for game in (a, b)}) > 1:
        return tr("One game had fewer rounds, so this is not a fair comparison.")
    return ""


def _compare(a: ScoreSummary, b: ScoreSummary, about_b: str, unfairness: str) -> Question:
    text = sentences(
        about_b,
        tr(
            "Which game has the higher median? Which has the wider box (the interquartile "
            "range)? What does that tell you?"
        ),
    )
    facts = tr("Game {game} has median {median} and interquartile range {range}.")
    answer = sentences(
        *(
            facts.format(
                game=name,
                median=figures.short(game.median),
                range=_difference(game.upper_quartile, game.lower_quartile),
            )
            for name, game in (("A", a), ("B", b))
        ),
        tr(
            "A higher median means that a typical pupil scored more. A wider box means that the "
            "scores were more spread out. The cause may be luck, and not better play."
        ),
        unfairness,
    )
    return Question(text, answer)


def _higher_top_score(game: ScoreSummary, pupils: int) -> Question:
    text = tr(
        "Add {extra} to one top score in game A. What happens to the mean? What happens to the "
        "median? Which of them describes a typical pupil better?"
    )
    answer = tr(
        "The mean rises by {rise}. The median stays at {median}. The median is better, because "
        "one unusual score cannot pull it away."
    ).format(
        rise=wording.equation(f"{10 * pupils} ÷ {pupils} = 10"), median=figures.short(game.median)
    )
    return Question(text.format(extra=10 * pupils), answer)


def _difference(high: float, low: float) -> str:
    return wording.equation(
        f"{figures.short(high)} − {figures.short(low)} = {figures.short(high - low)}"
    )
