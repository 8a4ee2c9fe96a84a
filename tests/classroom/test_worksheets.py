"""The worksheets' answers, checked by playing the game, and how their pages are filled."""

import re
from fractions import Fraction
from functools import cache, partial
from itertools import product
from random import Random
from statistics import median

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageSize

from pig_qt.classroom.strategies.contest import Entry, compare
from pig_qt.classroom.worksheets.choose_and_compete import choose_and_compete
from pig_qt.classroom.worksheets.dialog import PAPERS
from pig_qt.classroom.worksheets.layout import fill_page, lay_out
from pig_qt.classroom.worksheets.play_and_compare import play_and_compare
from pig_qt.classroom.worksheets.score_sheet import add_score_sheet
from pig_qt.classroom.worksheets.sheet import Note
from pig_qt.classroom.worksheets.when_to_stop import when_to_stop
from pig_qt.classroom.worksheets.wording import class_game_rules, turn_rules
from pig_qt.game import ClassGame, ClassRules, Player, Rules, Variant
from pig_qt.game.class_moves import FINISH, Totals
from pig_qt.game.variants import BANK
from pig_qt.languages import LANGUAGES
from pig_qt.models.wording.language import translated
from pig_qt.strategy import HoldAt
from pig_qt.strategy.lab.work import finish
from pig_qt.ui import drawing
from pig_qt.ui.paper import Paper
from pig_qt.ui.printing import save_document
from tests.support.pictures import pixels

PIG, SKUNK = ClassRules(), ClassRules(5, 2)
WORDY = Variant(
    dice=2, bust=(1, 2), bust_total=7, bad_double=25, doubles="twice", free_rolls=5, free_bust=9
)
RULES = {
    "pig": PIG,
    "skunk": SKUNK,
    "big pig": ClassRules(variant="big-pig"),
    "bad 6": ClassRules(3, 1, 6),
    "only a 6 scores": ClassRules(1, variant=Variant(bust=(1, 2, 3, 4, 5))),
    "doubling": ClassRules(variant=Variant(dice=2, doubles="double-total")),
    "bank": ClassRules(20, variant=BANK),
    "wordy": ClassRules(20, variant=WORDY),
}
every_game = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
pytestmark = pytest.mark.usefixtures("app")


def numbers(text):
    return [
        float(each) for each in re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d)", "", text))
    ]


def rolls_in(text):
    listed = re.search(r"(?:are|give|rolls) (\d[\d+, ]*\d)", text)[1]
    return [tuple(map(int, roll.split("+"))) for roll in listed.split(", ")]


def notes(sheet):
    return {item.label: item.text for item in sheet.items if isinstance(item, Note)}


def on_paper(rules, scores):
    """Return a finished game with these totals. Each round had one good roll and one bad."""
    game = ClassGame(rules)
    while not game.over:
        game = game.roll(*[4] * rules.dice).roll(*[1] * rules.dice)
    return game.play(Totals(tuple(scores)))


def played(rules, rolls, hold_at=None):
    """Return a game after these rolls, in which the only pupil sits down at `hold_at`."""
    game = ClassGame(rules, ("Ada",))
    for roll in rolls:
        game = game.play(roll)
        if hold_at and game.offers_hold and game.round_total >= hold_at:
            return game.sit(0)
    return game


def every_roll(dice):
    return list(product(range(1, 7), repeat=dice.dice))


def changes(dice, total, score=0):
    """Return what each roll does to a player's points, when the free rolls are over."""
    outcomes = (dice.outcome(roll, total) for roll in every_roll(dice))
    lost = {"LOSE_TURN": -total, "LOSE_SCORE": -total - score}
    return [lost.get(each.effect.name, each.points) for each in outcomes]


def exact_mean(dice, hold_at):
    @cache
    def mean(total, free):
        if total >= hold_at and not free:
            return total
        points = [dice.outcome(roll, total, free > 0).points for roll in every_roll(dice)]
        return sum(mean(total + n, max(0, free - 1)) for n in points if n) / len(points)

    return mean(0, dice.free_rolls)


def contest(rules, *chosen):
    return finish(compare([Entry(Player("Ada"), HoldAt(n)) for n in chosen], rules))


@every_game
def test_lesson_1_scores_its_rounds_as_the_game_does(rules):
    sheet = play_and_compare(rules, [])
    example, (a_round, chance, *_) = notes(sheet)["Example:"], sheet.questions
    game = played(rules, rolls_in(example))
    assert game.offers_hold
    assert f"sits down and scores {game.round_total}." in example
    bad = re.search(r"next roll is ([\d+]+)", example)[1]
    assert game.roll(*map(int, bad.split("+"))).past[0].lost
    rolls = rolls_in(a_round.text)
    cara = played(rules, rolls[: int(numbers(a_round.text)[-1])])
    assert cara.offers_hold
    assert numbers(a_round.answer) == [cara.round_total, *played(rules, rolls).scores]
    assert played(rules, rolls).past[0].lost
    ends = [bool(game.play(roll).past) for roll in every_roll(rules.scoring)]
    assert numbers(chance.answer) == [sum(ends), len(ends)]


@pytest.mark.parametrize("pupils", [4, 9, 28, 31])
def test_lesson_1_uses_the_latest_two_games_with_the_same_rules(pupils):
    a, b = (sorted(Random(seed).choices(range(90), k=pupils)) for seed in (1, 2))
    games = [on_paper(SKUNK, [7] * 9), on_paper(PIG, a[::-1]), on_paper(PIG, b)]
    sheet = play_and_compare(PIG, games)
    *_, middle, box, both = sheet.questions

    def quartiles(scores):
        return median(scores[: pupils // 2]), median(scores[-(pupils // 2) :])

    def spread(scores):
        lower, upper = quartiles(scores)
        return [median(scores), upper, lower, upper - lower]

    assert notes(sheet)["Game A:"].startswith("Your class")
    assert numbers(notes(sheet)["Game A:"]) == a
    assert numbers(middle.answer) == [median(a), a[-1], a[0], a[-1] - a[0]]
    assert numbers(box.answer) == [*quartiles(a)]
    assert numbers(both.answer) == spread(a) + spread(b)
    raised = [*a[:-1], a[-1] + numbers(sheet.extension.text)[0]]
    assert numbers(sheet.extension.answer)[-2:] == [(sum(raised) - sum(a)) / pupils, median(raised)]


def test_example_scores_are_called_examples_and_are_possible():
    sheet = play_and_compare(RULES["only a 6 scores"], [on_paper(PIG, range(9))])
    text = notes(sheet)["Game A:"]
    assert text.startswith("An example class")
    assert sheet.questions[-1].text.startswith("Game B is an example")
    assert {score % 6 for score in numbers(text)} == {0}
    assert len(set(numbers(text))) > 1


@every_game
def test_lesson_2_agrees_with_trying_every_roll(rules):
    dice = rules.scoring
    sheet = when_to_stop(Rules(2, 100, dice), 20, [])
    by_hand, simulate, expected, table, balance = sheet.questions
    mean = exact_mean(dice, numbers(by_hand.text)[0])
    assert numbers(simulate.answer) == [pytest.approx(mean, abs=0.005)]
    bad = Fraction(sum(n < 0 for n in changes(dice, 1)), len(every_roll(dice)))
    assert numbers(expected.answer)[-1] == int(numbers(expected.text)[0]) * bad
    for total, wins, losses in [*zip(*table.solved.rows, strict=True)][1:]:
        assert int(wins) == sum(n for n in changes(dice, int(total)) if n > 0)
        assert int(losses) == -sum(n for n in changes(dice, int(total)) if n < 0)
    stop = next((total for total in range(1, 500) if sum(changes(dice, total)) <= 0), None)
    if stop is None:
        assert balance.text.startswith("Do the losses ever catch up")
    elif "as soon as you can" in balance.answer:
        assert exact_mean(dice, 1) == pytest.approx(exact_mean(dice, stop))
    else:
        assert numbers(balance.answer)[-1] == stop


@pytest.mark.parametrize(
    ("name", "dice", "score"),
    [("pig", Variant(bust=(6,)), 0), ("bad 6", Variant(), 0), ("skunk", SKUNK.scoring, 50)],
)
def test_lesson_2_extends_to_other_dice_or_to_a_score_at_risk(name, dice, score):
    extension = when_to_stop(Rules(2, 100, RULES[name].scoring), 20, []).extension
    assert numbers(extension.text) == [score or dice.bust[0]]
    stop = next(total for total in range(1, 99) if sum(changes(dice, total, score)) <= 0)
    assert numbers(extension.answer)[-1] == stop


def test_lesson_2_counts_the_bad_rolls_of_the_latest_game_with_its_dice():
    games = [on_paper(ClassRules(2, 2), []), on_paper(PIG, [])]
    question = when_to_stop(Rules(), 20, games).questions[2]
    assert "5 out of 10 rolls were bad" in question.text
    assert numbers(question.answer) == [10, 1, 6, 1.7]


@every_game
def test_lesson_3_follows_its_strategies_as_the_game_does(rules):
    sheet, dice = choose_and_compete(contest(rules)), rules.scoring
    example, (follow, curve, *_) = notes(sheet)["Example:"], sheet.questions
    ada = played(rules, rolls_in(example), numbers(example)[0])
    assert (ada.scores[0], ada.past[0].throws) == (numbers(example)[-1], (*rolls_in(example),))
    low, high = numbers(follow.text)[-2:]
    scores = [played(rules, rolls_in(follow.text), n).scores[0] for n in (low, high)]
    assert numbers(follow.answer) == [low, scores[0], high, scores[1]]
    if dice == BANK:
        assert "never falls" in curve.text
        assert exact_mean(dice, 100) < exact_mean(dice, 200) < exact_mean(dice, 300)
    else:
        mean, best, *_ = numbers(curve.answer)
        assert mean == pytest.approx(exact_mean(dice, best), abs=0.005)
        assert max(exact_mean(dice, n) for n in range(1, 60, 3)) <= mean + 0.005
    points, target = numbers(sheet.extension.text)
    turns, more, *_ = numbers(sheet.extension.answer)
    assert (turns - 1) * points < target <= turns * points
    assert (turns - 1) * (more - 1) < target <= (turns - 1) * more


def test_lesson_3_names_the_best_of_the_class_s_own_numbers():
    sheet = choose_and_compete(contest(PIG, 8, 12, 15, 20, 20, 25, 30, 40))
    assert sheet.questions[-1].solved.rows[1][1:] == ["Hold at 20", "Hold at 40", "Hold at 25"]


def test_lesson_3_does_not_ask_a_class_that_has_chosen_to_choose():
    before, after = (choose_and_compete(contest(PIG, *chosen)) for chosen in ((), (15, 20)))
    assert before.questions[2].text.startswith("Choose your own number")
    assert after.questions[2].text.startswith("Would you keep the number")
    assert "Write down both scores" in notes(after)["Play:"]
    assert [each.lines for each in after.questions if "Why" in each.text] == [2, 2]


def test_the_answer_s_box_plot_stands_at_the_quartiles():
    box = play_and_compare(PIG, [on_paper(PIG, (0, 12, 18, 18, 25, 31, 40, 44, 64))]).questions[3]

    def upper_lane(chart):
        image = QImage(700, 240, QImage.Format.Format_RGB32)
        image.fill("white")
        with drawing.painting(image) as painter:
            chart.paint(Paper(QPageSize(PAPERS["A4"])), painter, QRectF(image.rect()))
        return pixels(image)[:90, 15:].max(axis=2) < 100

    upright = np.flatnonzero(upper_lane(box.solved).sum(axis=0) > 18)
    scores = (upright - upright[0]) / (upright[-1] - upright[0]) * 64
    assert {round(score) for score in scores} == {0, 15, 25, 42, 64}
    assert not (upper_lane(box.given).sum(axis=0) > 18).any()


@pytest.fixture(scope="module")
def classes():
    """Return the emptiest and the fullest pages' rules, games and contests."""
    wordy = RULES["wordy"]
    game = ClassGame(wordy).roll(4, 5)
    while not game.over:
        game = game.roll(1, 3)
    games = [game.play(Totals(tuple(range(1000, 1600, 10))))] * 2
    return [(PIG, [], contest(PIG)), (wordy, games, contest(wordy, 50, 60, 70))]


@pytest.mark.parametrize("size", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("code", LANGUAGES)
def test_each_worksheet_fills_one_page_and_its_answers_fit_the_next(classes, code, size):
    with translated(code):
        for rules, games, entered in classes:
            for sheet in (
                play_and_compare(rules, games),
                when_to_stop(Rules(2, 100, rules.scoring), 20, games),
                choose_and_compete(entered),
            ):
                front, both = Paper(QPageSize(size)), Paper(QPageSize(size))
                for paper, fill in ((front, fill_page), (both, lay_out)):
                    paper.title(sheet.title)
                    fill(sheet, size, paper)
                assert (front.paginate(), both.paginate()) == (1, 2), sheet.title
                assert front.room_left < 12, sheet.title


def test_a_score_sheet_is_black_and_white_with_a_row_for_each_round(tmp_path):
    save_document(tmp_path / "sheet.png", "Scores", partial(add_score_sheet, ClassRules(7)))
    picture = pixels(QImage(str(tmp_path / "sheet.png")))
    ruled = (picture.max(axis=2) < 100).mean(axis=1) > 0.8
    # The headings have a line above and below them.
    assert (np.diff(ruled.astype(int)) == 1).sum() == 2 + 7
    assert (np.ptp(picture[ruled], axis=2) == 0).all()


def test_the_rules_say_what_a_bad_roll_is_before_they_use_the_words(qapp):
    rules = ClassRules()
    for text in (class_game_rules(rules), turn_rules(rules.scoring)):
        assert text.index("is called a bad roll") < text.index("A bad roll ends")


def answers(sheet):
    return " ".join(getattr(item, "answer", "") for item in sheet.items)


def test_the_answers_say_when_the_two_games_were_not_equally_long():
    full = on_paper(PIG, [0, 4, 4, 8])
    short = ClassGame(PIG).roll(4).roll(1).play(FINISH).play(Totals((0, 4, 4, 0)))
    assert "not a fair comparison" in answers(play_and_compare(PIG, [short, full]))
    assert "not a fair comparison" not in answers(play_and_compare(PIG, [full, full]))


@pytest.mark.parametrize(
    ("good_rolls", "verdict"), [(1, "was unlucky"), (5, "average luck"), (17, "was lucky")]
)
def test_the_answers_say_whether_the_class_was_lucky(good_rolls, verdict):
    game = played(PIG, ([(2,)] * good_rolls + [(1,)]) * 5)
    assert verdict in answers(when_to_stop(Rules(), 20, [game]))
