"""The end of a class game: the standings, a dot plot, and what these very dice could have given."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from pig_qt.game.class_game import ClassGame
from pig_qt.game.hindsight import best_sitting, holding_at
from pig_qt.models.table_rows import ClassResultModel
from pig_qt.widgets.common import colours, drawing
from pig_qt.widgets.common.labels import Paragraph
from pig_qt.widgets.common.page import Page
from pig_qt.widgets.common.plot import Axis, Chart, Plot, stroke
from pig_qt.widgets.common.rows_view import Rows
from pig_qt.widgets.common.saving import Cell, Sheet
from pig_qt.wording import class_game as class_text
from pig_qt.wording.language import Context, listed

tr = Context("ClassResult")

_STACKS = 70
"""The most across. With higher scores, neighbouring ones share a stack."""
_HELD, _BEST = (0, Qt.PenStyle.DashLine), (2, Qt.PenStyle.SolidLine)
"""The colour and the style of each line."""


class DotPlot(Chart):
    def __init__(self) -> None:
        super().__init__("dotPlot", tr("Dot plot of the scores"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show_game(ClassGame())

    def show_game(self, game: ClassGame) -> None:
        rule, best = holding_at(game, class_text.rule_of_thumb(game.rules)), best_sitting(game)
        held, rounds = tr("Hold at {total}: {score}"), len(game.past)
        if rule.cut_short:
            held = tr("Hold at {total}: {score}, from {counted} of {rounds} rounds")
        values = {
            "total": class_text.rule_of_thumb(game.rules),
            "counted": rounds - len(rule.cut_short),
        }
        most = (
            tr("Best possible: at least {score}")
            if best.cut_short
            else tr("Best possible: {score}")
        )
        self._lines = [
            (text.format(score=each.score, rounds=rounds, **values), each.score, look)
            for text, each, look in ((held, rule, _HELD), (most, best, _BEST))
            if each is best or values["counted"]
        ]
        self._highest = max(10, *game.scores, rule.score, best.score)
        self._step = math.ceil(self._highest / _STACKS)
        # Not `round`, whose halves go to even numbers: every other stack would be a false peak.
        step = self._step
        self._stacks = Counter((score + step // 2) // step * step for score in game.scores)
        self.setAccessibleDescription(listed(map(str, sorted(game.scores))))
        self.update()

    def axes(self) -> tuple[Axis, Axis]:
        title = tr("Score")
        if self._step > 1:
            title = tr("Score, to the nearest {step}").format(step=self._step)
        return (
            Axis(title, -self._step, self._highest + self._step),
            Axis(tr("Pupils"), 0.01, max(5, *self._stacks.values(), 0) + 0.7),
        )

    def draw(self, painter: QPainter, plot: Plot) -> None:
        key = []
        for name, score, (colour, style) in self._lines:
            pen = plot.line_pen(colours.player_colour(colour, plot.palette), style)
            plot.draw_marker(painter, score, pen)
            key.append((stroke(pen), name))
        cell: QPointF = plot.at(self._step, 0) - plot.at(0, 1)
        side, blue = min(cell.x() * 1.3, cell.y() * 0.9), colours.player_colour(1, plot.palette)
        for score, count in self._stacks.items():
            for place in range(1, count + 1):
                dot = drawing.square(plot.at(score, place), max(3, side))
                drawing.fill_rounded(painter, dot, dot.width() / 2, blue)
        plot.draw_key(painter, key)


class ClassResult(QWidget):
    """Until the end it shows only its rows, which without names are the rounds so far."""

    def __init__(self) -> None:
        super().__init__()
        self._game, self._model = ClassGame(), ClassResultModel(self)
        self._rows = Rows(self._model, "classStandings", tr("Results"))
        self._rows.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._plot, self._words = DotPlot(), Paragraph(name="hindsight")
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self._plot, 0, 0)
        grid.addWidget(self._rows, 0, 1)
        grid.addWidget(self._words, 1, 0, 1, 2)
        grid.setRowStretch(0, 1)
        grid.setColumnStretch(1, 1)

    def show_game(self, game: ClassGame) -> None:
        if (game.past, game.names, game.over) != (
            self._game.past,
            self._game.names,
            self._game.over,
        ):
            self._game = game
            self._model.show(game)
            self._plot.show_game(game)
            lines = [class_text.middle(game), *class_text.hindsight(game)]
            self._words.setText("\n".join(filter(None, lines)) if game.over else "")
        self._plot.setVisible(bool(game.names))
        self._words.setVisible(game.over)
        self._grid.setColumnStretch(0, 2 if game.names else 0)

    def fill(self, page: Page) -> None:
        game, model = self._game, self._model
        page.write(class_text.result(game) if game.names else "", 1.35, bold=True)
        page.write(self._words.text())
        for number, played in enumerate(game.past, 1):
            page.write(class_text.round_text(number, played), 0.85)
        if game.names:
            page.chart(self._plot, 270)
            rows = [[model.cell(row, 0), model.cell(row, 1)] for row in range(model.length())]
            page.ranking([model.headings(), *rows], page.rest.height())

    def sheet(self) -> Sheet:
        game, rows = self._game, list[Sequence[Cell]]()
        if game.names:
            rows.append(("place", "name", "score"))
            rows += ((p, game.names[s], game.scores[s]) for s, p in class_text.places(game).items())
        else:
            rows.append(("round", "reached", "dice"))
            rows += ((n, r.total, class_text.throws(r, 9999)) for n, r in enumerate(game.past, 1))
        return rows
