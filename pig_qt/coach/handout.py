"""Saves a game review as a handout."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from pig_qt.coach import win_chart
from pig_qt.coach.reviewer import VerdictsModel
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

MOST_SLIPS = 7


def save_handout(review: Review, path: Path, words: Sequence[str]) -> None:
    """Save the handout as an image if the suffix of `path` names one, or else as a PDF.

    `words` holds the headline, followed by the paragraphs. Raises `OSError` if saving fails.
    """
    save_document(path, tr("Was it luck?"), partial(_fill, review, words))


def _fill(review: Review, words: Sequence[str], page: Paper) -> None:
    record = review.record
    helped = [name_of(record.players[seat]) for seat in sorted(record.helped)]
    facts = [rules_name(record.rules), *notes(record.marks, helped)]
    if not review.exact:
        facts.append(tr("All chances are estimates (≈)"))
    page.paragraph(" · ".join(facts))
    page.heading(words[0])
    for paragraph in words[1:]:
        page.paragraph(paragraph)
    _add_verdicts(review, page)
    page.paragraph(review_text.definitions(), 0.9)
    page.picture(320, partial(_draw_chart, review, page))
    slips = sorted(review.mistakes, key=lambda number: -review.moves[number - 1].lost)
    if slips:
        page.heading(tr("The choices that gave away most"), 1.15)
    for number in slips[:MOST_SLIPS]:
        page.paragraph(review_text.slip(review, number), 0.9)


def _add_verdicts(review: Review, page: Paper) -> None:
    model = VerdictsModel()
    model.show(review)
    players, columns = review.record.players, range(model.columnCount())
    rows = [[model.cell(row, column) for column in columns] for row in range(len(players))]
    icons = [partial(_draw_portrait, player) for player in players]
    page.table([model.headings(), *rows], icons=icons)


def _draw_portrait(player: Player, painter: QPainter, box: QRectF) -> None:
    portraits.draw(painter, box, player)


def _draw_chart(review: Review, page: Paper, painter: QPainter, box: QRectF) -> None:
    plot = Plot(box, *win_chart.axes(review), page.font, page.palette)
    plot.draw_axes(painter)
    win_chart.draw_review(painter, plot, review)
