"""The drill and today's five in words."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date

from pig_qt import coach
from pig_qt.coach import rival, rule_text
from pig_qt.game import Record
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.models.wording.names import name_of
from pig_qt.solo.puzzles.questions import DAILY, PuzzleTheme
from pig_qt.strategy.odds import Odds

tr = Context("DrillText")

EARLIER = 5
"""So many earlier results are shown."""


def position(record: Record) -> str:
    state = record.state
    text = tr("Your score is {score}, and {name} has {theirs}. Your turn total is {total}.")
    if state.rules.players > 2:
        text = tr(
            "Your score is {score}, and the best of the others has {theirs}. "
            "Your turn total is {total}."
        )
    return text.format(
        score=state.scores[state.current],
        name=name_of(record.players[rival(state)]),
        theirs=state.scores[rival(state)],
        total=state.turn_total,
    )


def verdict(right: bool, hold: bool) -> str:
    if right:
        return tr("Yes, hold!") if hold else tr("Yes, roll!")
    return tr("Not this time: hold.") if hold else tr("Not this time: roll.")


def explanation(record: Record, odds: Odds) -> str:
    return f"{rule_text(record, odds)}\n{coach.both_chances(record.state, odds)}"


def summary(missed: Sequence[bool], length: int, earlier: Sequence[int]) -> tuple[str, str]:
    """A heading, and the words under it. `missed` has whether each miss was a hold."""
    right, parts = length - len(missed), []
    if earlier and right > max(earlier):
        parts.append(tr("That is your best so far."))
    if earlier:
        text = tr("Before this, you got: {results}.")
        parts.append(text.format(results=listed(map(str, earlier[-EARLIER:]))))
    if len(missed) > 1 and len(set(missed)) == 1:
        too_long = tr("Each miss was rolling too long.")
        parts.append(too_long if missed[0] else tr("Each miss was holding too early."))
    if missed:
        parts.append(
            tr("The %n position(s) that you missed will come back another day.", "", len(missed))
        )
    heading = tr("{right} of {length} right") if missed else tr("All {length} right!")
    return heading.format(right=right, length=length), sentences(*parts)


def theme_name(theme: PuzzleTheme, usual: int) -> str:
    return {
        PuzzleTheme.USUAL: tr("The usual {usual}").format(usual=usual),
        PuzzleTheme.BEHIND: tr("Far behind"),
        PuzzleTheme.AHEAD: tr("Far ahead"),
        PuzzleTheme.THREATENED: tr("The opponent is about to win"),
        PuzzleTheme.TARGET: tr("Going for the target"),
        PuzzleTheme.LAST_TURN: tr("The last turn"),
    }[theme]


def mastery(themes: Sequence[PuzzleTheme], usual: int) -> str:
    if not themes:
        return tr("Get 9 of the last 10 in a theme right to master it.")
    return tr("Mastered: {themes}.").format(themes=listed(theme_name(t, usual) for t in themes))


def days_played(days: int) -> str:
    return tr("%n day(s) played.", "", days) if days else ""


def daily_offer(results: Sequence[bool], days: int) -> str:
    done = tr("Done for today.") if len(results) >= DAILY else tr("Roll or hold?")
    return sentences(done, days_played(days))


def daily_line(day: date, results: Sequence[bool]) -> str:
    """To send. It says what was right, and never whether that was to roll or to hold."""
    marks = "".join(
        "\N{WHITE HEAVY CHECK MARK}" if right else "\N{CROSS MARK}" for right in results
    )
    return f"{tr('Pig')} {day.isoformat()} {marks}"


def daily_summary(results: Sequence[bool], days: int) -> tuple[str, str]:
    heading, _ = summary([False] * results.count(False), DAILY, ())
    return heading, sentences(days_played(days), tr("There are five new ones tomorrow."))
