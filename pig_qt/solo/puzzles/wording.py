"""The wording of the puzzles."""

from collections.abc import Sequence
from datetime import date

from pig_qt import coach
from pig_qt.game import Record, Rules
from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.models.wording.names import name_of, rules_name
from pig_qt.solo.puzzles.questions import Question, Source
from pig_qt.solo.puzzles.sets import DAILY
from pig_qt.strategy.odds import Odds

tr = Context("PuzzleText")


def heading(number: int, length: int, daily: bool) -> str:
    if daily:
        text = tr("Today’s puzzle {number} of {length}: roll or hold?")
    else:
        text = tr("Puzzle {number} of {length}: roll or hold?")
    return text.format(number=number, length=length)


def position(question: Question) -> str:
    """Describe a puzzle: its scores, where it came from, and any rules other than classic Pig."""
    record, state = question.record, question.record.state
    rival = coach.rival(state)
    text = tr("Your score is {score}, and {name} has {theirs}. Your turn total is {total}.")
    if state.rules.players > 2:
        text = tr(
            "Your score is {score}, and the highest other score is {theirs}. "
            "Your turn total is {total}."
        )
    scores = text.format(
        score=state.scores[state.current],
        name=name_of(record.players[rival]),
        theirs=state.scores[rival],
        total=state.turn_total,
    )
    source = {
        Source.MISSED: tr("You got this puzzle wrong on an earlier day."),
        Source.OWN_MISTAKE: tr("This puzzle is from one of your own games."),
    }.get(question.source, "")
    words = sentences(scores, source)
    return words if record.rules == Rules() else f"{rules_name(record.rules)}\n{words}"


def verdict(right: bool, hold: bool) -> str:
    if right:
        return tr("Yes, hold!") if hold else tr("Yes, roll!")
    return tr("Not quite. Holding is better.") if hold else tr("Not quite. Rolling is better.")


def explanation(record: Record, odds: Odds) -> str:
    """Explain a puzzle's answer: when to hold in this turn, and each move's win chance.

    A young player is not given the win chances.
    """
    rule = coach.rule_text(record, odds)
    return rule if record.mover.young else f"{rule}\n{coach.both_chances(record.state, odds)}"


def score(results: Sequence[bool]) -> str:
    text = tr("All {length} right!") if all(results) else tr("{right} of {length} right")
    return text.format(right=sum(results), length=len(results))


def after_daily() -> str:
    return tr("You have finished today’s puzzles. There will be five new ones tomorrow.")


def after_more(missed: Sequence[Question]) -> str:
    """Return the text for the end of a set from More Puzzles, given the puzzles answered wrongly.

    It says what the wrong answers had in common, and that those puzzles will come back.
    """
    if not missed:
        return ""
    habit = ""
    if len(missed) > 1 and all(each.hold for each in missed):
        habit = tr("In every wrong answer, you rolled when holding was better.")
    elif len(missed) > 1 and not any(each.hold for each in missed):
        habit = tr("In every wrong answer, you held when rolling was better.")
    return sentences(habit, tr("The puzzles that you got wrong will come back another day."))


def played_today(played: Sequence[tuple[Person, list[bool]]]) -> str:
    text = tr("{name}: {right} of {length} right")
    return listed(
        text.format(name=name_of(person.seated()), right=sum(results), length=len(results))
        for person, results in played
    )


def card_words(person: Person, results: Sequence[bool]) -> str:
    """Return the Puzzles card's text, such as "Five new puzzles for today"."""
    if not results:
        return tr("Five new puzzles for today")
    if len(results) < DAILY:
        text = tr("{name} has not finished today’s puzzles")
    else:
        text = tr("{name} has done today’s puzzles")
    return text.format(name=name_of(person.seated(), 8))


def line_to_send(day: date, results: Sequence[bool]) -> str:
    """Return the text for Copy My Result: the date, and a tick or a cross for each puzzle."""
    marks = "".join(
        "\N{WHITE HEAVY CHECK MARK}" if right else "\N{CROSS MARK}" for right in results
    )
    return f"{tr('Pig')} {day.isoformat()} {marks}"
