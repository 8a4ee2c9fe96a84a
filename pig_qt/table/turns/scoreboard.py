"""The scoreboard, which has a row for each player and adapts to the available space."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QTableView

from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import titled
from pig_qt.table.stage.repaint import Repainter
from pig_qt.table.turns.rows import Column, ScoreboardModel
from pig_qt.table.turns.score_cells import ScoreCells
from pig_qt.table.wording.moves import scores_text
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import announce, is_by_tab

tr = Context("Scoreboard")


class Scoreboard(QTableView):
    def __init__(self, model: ScoreboardModel) -> None:
        super().__init__()
        self.board = model
        self.setObjectName("scoreboard")
        self.setAccessibleName(tr("Scoreboard"))
        self.setModel(model)
        self._cells = ScoreCells(self, model)
        self.setItemDelegate(self._cells)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.viewport().setAutoFillBackground(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        self._room = 10**6
        self._arranged_for: object = None
        model.modelReset.connect(self._size_cells)
        model.dataChanged.connect(self._arrange)
        scene = model.scene
        Repainter(self.viewport(), scene, self._layout_in_view)
        Repainter(self.viewport(), scene, lambda: model.ending and scene.paid, self._counting)

    @property
    def unit(self) -> int:
        return self.fontMetrics().height()

    def sizeHint(self) -> QSize:
        players = max(1, self.board.length())
        row = min(self.unit * max(1.6, 2.4 - 0.15 * players), self._room / players)
        return QSize(0, round(max(self.unit * 1.25, row)) * players)

    def keep_within(self, height: int) -> None:
        """Shrink the rows to fit in this height, as far as their text allows."""
        self._room = height
        self._arrange()

    def bar_end(self) -> QPointF:
        """Return the end of the current player's score bar, where the dice fly after a hold."""
        seat = self.board.scene.seat
        return self._cells.bar_end(self.visualRect(self.board.index(seat, Column.PROGRESS)), seat)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._arrange()
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Nothing is ever selected here, so a screen reader would say only the table's name.
        super().focusInEvent(event)
        if is_by_tab(event) and self.board.length():
            record = self.board.record
            announce(self, scores_text(zip(record.players, record.scores, strict=True)))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.board.length():
            return
        scene, palette = self.board.scene, self.palette()
        row = QRectF(0, scene.seat * self.rowHeight(0), self.width(), self.rowHeight(0))
        glow = colours.tint(colours.player_colour(scene.colour, palette), 0.13, palette)
        with drawing.painting(self.viewport()) as painter:
            drawing.fill_rounded(painter, row, self.unit * 0.5, glow)
        super().paintEvent(event)

    def _layout_in_view(self) -> object:
        """Return the values that affect every row. If any changes, all the rows are repainted."""
        board = self.board
        return board.length() and (board.scene.seat, board.scene.decided, board.standing.goal)

    def _counting(self) -> QRect:
        """Return the area to repaint while a score counts up or down after a hold or a loss."""
        scene = self.board.scene
        if not self.board.length() or self.board.record.rules.has_last_round:
            # Every bar may be changing its scale.
            return self.viewport().rect()
        bar, score = (self.board.index(scene.seat, c) for c in (Column.PROGRESS, Column.SCORE))
        return self.visualRect(bar) | self.visualRect(score)

    def _arrange(self) -> None:
        board, font = self.board, self.font().key()
        if not board.length():
            return
        columns = (board.record.players, bool(board.chances), board.tally.to_win)
        # Setting a row's height repaints every row, even if it is the same.
        if self._arranged_for != (wanted := (columns, self.size(), font, self._room)):
            self._arranged_for = wanted
            self._size_cells()

    def _size_cells(self) -> None:
        if not self.board.length():
            return
        row = self.sizeHint().height() // self.board.length()
        self._cells.measure(row)
        longest = max(
            self._cells.text_width(titled(player)) for player in self.board.record.players
        )
        robot = any(p.shared and not p.is_person for p in self.board.record.players)
        widest = max(self.width() * 0.36, min(self.width() * 0.48, self.unit * 10))
        name = round(min(longest + self.unit * (5.6 if robot else 4.3), widest))
        score = round(self._cells.text_width("000 +00") + self.unit * 0.4)
        chance = 0
        if self.board.chances:
            # Leave room for the mark of an estimate and for a third digit.
            chance = round(self._cells.text_width(f"{figures.percent(0.88, exact=False)}0"))
        match = (
            round(self.unit * (0.95 * self.board.tally.to_win + 0.4))
            if self.board.tally.to_win
            else 0
        )
        widths = (name, self.width() - name - score - chance - match, score, chance, match)
        self.setColumnHidden(Column.MATCH, not match)
        self.setColumnHidden(Column.CHANCE, not chance)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
        self.verticalHeader().setDefaultSectionSize(row)
        if self.maximumHeight() != self.sizeHint().height():
            self.setFixedHeight(self.sizeHint().height())
