"""Saves a game review as a PDF or an image."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from pig_qt.coach import win_chart
from pig_qt.coach.gauge import Reading, draw_gauge
from pig_qt.coach.reviewer import VerdictsModel
from pig_qt.coach.summary import ReviewSummary, titles
from pig_qt.coach.wording import review as review_text
from pig_qt.game import Player
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of, notes, rules_name
from pig_qt.strategy import Review
from pig_qt.ui import portraits
from pig_qt.ui.paper import Paper
from pig_qt.ui.plot import Plot
from pig_qt.ui.printing import save_document

tr = Context("Handout")

MOST_MISTAKES = 7


def save_handout(review: Review, path: Path, summary: ReviewSummary) -> None:
    """Save the review as an image if `path` has an image suffix, and otherwise as a PDF.

    Raises `OSError` if saving fails.
    """
    save_document(path, tr("Was it luck?"), partial(_fill, review, summary))


def _fill(review: Review, summary: ReviewSummary, page: Paper) -> None:
    record = review.record
    helped = [name_of(record.players[seat]) for seat in sorted(record.helped)]
    facts = [rules_name(record.rules), *notes(record.marks, helped)]
    if not review.exact:
        facts.append(tr("All chances are estimates (≈)"))
    page.paragraph(" · ".join(facts))
    _add_summary(summary, page)
    young = summary.player.young
    page.picture(260, partial(_draw_chart, review, summary.seat, page))
    if not young:
        _add_verdicts(review, page)
        page.paragraph(review_text.definitions(), 0.9)
    mistakes = sorted(review.mistakes, key=lambda number: -review.moves[number - 1].lost)
    if mistakes:
        page.heading(tr("The biggest mistakes"), 1.15)
    for number in mistakes[:MOST_MISTAKES]:
        page.paragraph(review_text.mistake(review, number, young), 0.9)


def _add_summary(summary: ReviewSummary, page: Paper) -> None:
    page.heading(summary.headline)
    title = titles()
    for heading, reading in ((title.luck, summary.luck), (title.choices, summary.choices)):
        page.heading(heading, 1.15)
        page.picture(48, partial(_draw_bar, reading, summary.player, page))
        page.paragraph(reading.words)
    for heading, words in ((title.tip, summary.tip), (title.moment, summary.moment)):
        if words:
            page.heading(heading, 1.15)
            page.paragraph(words)


def _draw_bar(
    reading: Reading, player: Player, page: Paper, painter: QPainter, box: QRectF
) -> None:
    draw_gauge(painter, box, reading, player, page.font, page.palette)


def _add_verdicts(review: Review, page: Paper) -> None:
    model = VerdictsModel()
    model.show(review)
    players, columns = review.record.players, range(model.columnCount())
    rows = [[model.cell(row, column) for column in columns] for row in range(len(players))]
    icons = [partial(_draw_portrait, player) for player in players]
    page.table([model.headings(), *rows], icons=icons)


def _draw_portrait(player: Player, painter: QPainter, box: QRectF) -> None:
    portraits.draw(painter, box, player)


def _draw_chart(review: Review, seat: int, page: Paper, painter: QPainter, box: QRectF) -> None:
    plot = Plot(box, *win_chart.axes(review, seat), page.font, page.palette)
    plot.draw_axes(painter)
    win_chart.draw_review(painter, plot, review, seat)
