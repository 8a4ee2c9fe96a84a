"""The widget that shows a class game's result, which the teacher reveals in steps."""

import math
import re
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy, QWidget

from pig_qt.classroom.play.wording import ClassWording
from pig_qt.classroom.results.dot_plot import DotPlot
from pig_qt.classroom.results.hindsight import impossible_totals
from pig_qt.classroom.results.result_rows import ClassResultModel
from pig_qt.classroom.results.wording import Finding, findings
from pig_qt.game import ClassGame
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_moves import Totals
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.table.wording import rounds
from pig_qt.ui import drawing, fields
from pig_qt.ui.labels import Card, Line, Paragraph, announce
from pig_qt.ui.paper import Paper
from pig_qt.ui.rows_view import Rows

tr = Context("ClassResult")


class ClassResult(QWidget):
    """Shows a class game's result in steps, with a question for the class before each step.

    During a game that is scored on paper, it lists the rounds so far instead.
    """

    handed_in = Signal(Totals)
    revealed = Signal()
    """The teacher has revealed one more step."""

    def __init__(self, game: ClassGame) -> None:
        super().__init__()
        self._game, self._model = game, ClassResultModel(self)
        self._findings: list[Finding] = []
        self._revealed = 0
        self._rows = Rows(self._model, "classStandings", tr("Results"))
        self._rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._rows.wrap(0)
        self._plot, self._words = DotPlot(), Paragraph(name="hindsight")
        self._question = Line(1.15, bold=True, align=drawing.LEFT, name="guess")
        self._reveal = fields.button("revealButton", tr("Reveal"), self._reveal_next)
        self._totals = QLineEdit(
            placeholderText=tr("Type the pupils’ totals, such as 35 0 52, and press Enter")
        )
        self._totals.setObjectName("paperTotals")
        self._totals.setAccessibleName(self._totals.placeholderText())
        self._totals.editingFinished.connect(self._take_totals)
        self._trouble = Card("totalsTrouble")
        self._keep = fields.button("keepTotals", tr("Keep These Totals"), self._keep_totals)
        self._trouble.row.addWidget(self._keep)
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._totals, 0, 0, 1, 2)
        grid.addWidget(self._trouble, 1, 0, 1, 2)
        grid.addWidget(self._plot, 2, 0)
        grid.addWidget(self._rows, 2, 1)
        grid.addWidget(self._words, 3, 0, 1, 2)
        grid.addLayout(row := fields.row_of(self._question, self._reveal), 4, 0, 1, 2)
        row.setStretch(0, 1)
        grid.setRowStretch(2, 1)
        self._load(game)

    @property
    def shows_standings(self) -> bool:
        return self._revealed > 0

    def show_game(self, game: ClassGame) -> None:
        if game == self._game:
            return
        # After a correction, keep showing the steps that were already revealed.
        if (game.throws, bool(game.results)) != (self._game.throws, bool(self._game.results)):
            self._revealed = 0
        self._load(game)

    def _load(self, game: ClassGame) -> None:
        self._game, self._findings = game, findings(game) if game.over else []
        self._totals.setText("".join(f"{total} " for total in game.totals))
        self._totals.setVisible(game.over and not game.names)
        self._trouble.say("")
        self._keep.hide()
        self._show_findings()

    def take_focus(self) -> None:
        """Focus the Reveal button, or the field for typing totals if there are no scores yet."""
        (self._reveal if self._game.results else self._totals).setFocus()

    def ask_for_totals(self) -> None:
        self._trouble.say(tr("Type the pupils’ totals first."))
        self._totals.setFocus()

    def fill(self, page: Paper) -> None:
        """Print the whole result, including what has not been revealed yet."""
        game, model, found = self._game, ClassResultModel(self), findings(self._game)
        model.show(game)
        model.deleteLater()
        page.heading(ClassWording().result(game) if game.results else "")
        page.paragraph("\n".join(filter(None, (each.answer for each in found))))
        for number, played in enumerate(game.past, 1):
            page.paragraph(rounds.round_text(number, played), 0.85)
        if game.results:
            plot = DotPlot()
            plot.show_scores(game.results, [each.mark for each in found[1:]])
            page.chart(plot, 270)
        if game.names:
            rows = [[model.cell(row, 0), model.cell(row, 1)] for row in range(model.length())]
            _print_ranking(page, model.headings(), rows)

    def _reveal_next(self) -> None:
        self._revealed += 1
        answer = self._findings[self._revealed - 1].answer or self._plot.accessibleName()
        self._show_findings()
        announce(self, sentences(answer, self._question.text()))
        self.revealed.emit()

    def _take_totals(self, query: bool = True) -> None:
        """Record the scores that the teacher typed, or show why they are invalid.

        If `query` is true, also check that each new score was possible with the game's rolls. If
        one was not, ask the teacher before recording anything.
        """
        words = re.split(r"[\s,;\u060c\u3001\uff0c]+", self._totals.text())
        bad = [word for word in words if not re.fullmatch(r"\d{0,6}", word)]
        scores = () if bad else tuple(map(int, filter(None, words)))
        trouble, doubtful = "", []
        if bad:
            trouble = tr("“{word}” is not a number.").format(word=bad[0][:20])
        elif len(scores) > MOST_NAMES:
            trouble = tr("You can enter up to {most} totals.").format(most=MOST_NAMES)
        elif query:
            new = [score for score in scores if score not in self._game.totals]
            doubtful = impossible_totals(self._game.past, new)
        if doubtful:
            text = tr(
                "Nobody could score {totals} with these rolls. Ask the pupils to check their "
                "adding up."
            )
            trouble = text.format(totals=listed(map(str, doubtful)))
        self._keep.setVisible(bool(doubtful))
        self._trouble.say(trouble)
        if not trouble and scores != self._game.totals:
            self.handed_in.emit(Totals(scores))

    def _keep_totals(self) -> None:
        self._take_totals(query=False)
        self.take_focus()

    def _show_findings(self) -> None:
        game, shown = self._game, self._findings[: self._revealed]
        coming = self._findings[self._revealed :]
        self._plot.show_scores(game.results, [each.mark for each in shown[1:]], hidden=not shown)
        self._plot.setVisible(bool(game.results))
        rolls = not game.names or (bool(coming) and coming[0].needs_rolls)
        self._model.show(game, rolls)
        self._rows.setVisible(listing := bool(shown) or rolls)
        self._grid.setColumnStretch(0, 3 if game.results else 0)
        self._grid.setColumnStretch(1, 3 if rolls else 2 if listing else 0)
        self._words.setText(sentences(*(each.answer for each in shown)))
        self._words.setVisible(bool(self._words.text()))
        self._question.say(coming[0].question if coming else "")
        self._reveal.setAccessibleDescription(self._question.text())
        if self._reveal.hasFocus() and not coming:
            # Move the focus, or the next Space would press Play Again.
            self._rows.setFocus()
        for widget in (self._question, self._reveal):
            widget.setVisible(bool(coming))


def _print_ranking(page: Paper, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print the names and scores in up to three columns, so that a class fits on one page."""
    lists = min(3, math.ceil(len(rows) / 10))
    length = math.ceil(len(rows) / lists)
    padded = [*rows, *[("", "")] * (lists * length - len(rows))]
    lines = [[headings] * lists, *(padded[line::length] for line in range(length))]
    # An empty column after each list keeps its scores away from the next list's names.
    cells = [[cell for row in line for cell in (*row, "")][:-1] for line in lines]
    page.table(cells, ([7, 3, 1] * lists)[:-1], text_columns=range(0, 3 * lists, 3))
