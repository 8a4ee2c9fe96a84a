"""A summary of one player's luck and choices, for the review's first tab and a saved review."""

from typing import NamedTuple

from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.analysis.report import Report
from pig_qt.coach.gauge import Reading
from pig_qt.coach.wording import luck as luck_text
from pig_qt.coach.wording import report as report_text
from pig_qt.game import Kind, Player
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import kind_name
from pig_qt.strategy import Review

tr = Context("ReviewSummary")


class Titles(NamedTuple):
    luck: str
    choices: str
    tip: str
    moment: str


def titles() -> Titles:
    return Titles(tr("Luck"), tr("Choices"), tr("One thing to work on"), tr("The key moment"))


class ReviewSummary(NamedTuple):
    seat: int
    player: Player
    headline: str
    luck: Reading
    choices: Reading
    tip: str
    """The one thing to work on, or "" if the player made no mistake."""
    moment: str
    """The player's costliest choice, or "" if no choice mattered much."""


def summarise(review: Review, report: Report) -> ReviewSummary:
    record, seat = review.record, report.seat
    rival = next(each for each in record.standings if each != seat)
    luck = luck_of(review, seat)
    luck_words = sentences(
        luck_text.luck_text(luck),
        luck_text.rivals_luck(record.players[rival], luck_of(review, rival)),
        report_text.dice_and_mistakes(review, report),
    )
    levels = (kind_name(Kind.BEGINNER), kind_name(Kind.PERFECT))
    return ReviewSummary(
        seat=seat,
        player=record.players[seat],
        headline=report_text.headline(record, seat),
        luck=Reading(luck.share, (tr("Unlucky"), tr("Lucky")), luck_words),
        choices=Reading(report.skill, levels, report_text.played_like(report)),
        tip=report_text.tip(report),
        moment=report_text.moment(review, report.moment) if report.moment else "",
    )
