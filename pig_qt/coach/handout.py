"""Saves a game review as a one-page handout."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF

from pig_qt.coach import win_chart
from pig_qt.coach.reviewer import VerdictsModel
from pig_qt.coach.wording import review as review_text
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of, notes, rules_name
from pig_qt.strategy import Review
from pig_qt.ui import portraits
from pig_qt.ui.plot import Plot
from pig_qt.ui.printing import LINE, Paper, save_page

tr = Context("Handout")

MOST_SLIPS = 7


def save_handout(review: Review, path: Path, words: Sequence[str]) -> None:
    """Save the handout as an image if the suffix of `path` names one, or else as a PDF.

    `words` holds the headline, followed by the paragraphs. Raises `OSError` if saving fails.
    """
    save_page(path, tr("Was it luck?"), partial(_fill, review, words))


def _fill(review: Review, words: Sequence[str], page: Paper) -> None:
    record = review.record
    helped = [name_of(record.players[seat]) for seat in sorted(record.helped)]
    facts = [rules_name(record.rules), *notes(record.marks, helped)]
    if not review.exact:
        facts.append(tr("All chances are estimates (≈)"))
    page.write(" · ".join(facts))
    page.write(words[0], 1.35, bold=True)
    for paragraph in words[1:]:
        page.write(paragraph)
    _draw_verdicts(review, page)
    page.write(review_text.definitions(), 0.9)
    plot = Plot(page.take(320), *win_chart.axes(review), page.font, page.palette)
    plot.draw_axes(page.painter)
    win_chart.draw_review(page.painter, plot, review)
    page.take(LINE / 2)
    slips = sorted(review.mistakes, key=lambda number: -review.moves[number - 1].lost)
    if slips:
        page.write(tr("The choices that gave away most"), 1.15, bold=True)
    for number in slips[:MOST_SLIPS]:
        page.write(review_text.slip(review, number), 0.9)


def _draw_verdicts(review: Review, page: Paper) -> None:
    model = VerdictsModel()
    model.show(review)
    page.row(model.headings(), bold=True, indent=LINE * 1.2)
    for row, player in enumerate(review.record.players):
        box = QRectF(page.rest.left(), page.rest.top() + LINE * 0.05, LINE * 0.9, LINE * 0.9)
        portraits.draw(page.painter, box, player)
        cells = [model.cell(row, column) for column in range(model.columnCount())]
        page.row(cells, indent=LINE * 1.2)
    page.take(LINE / 2)
