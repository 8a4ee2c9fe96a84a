"""Lays out a document for printing: headings, paragraphs, tables, answer lines and pictures."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextImageFormat,
    QTextLength,
    QTextTableCell,
    QTextTableCellFormat,
    QTextTableFormat,
)
from PySide6.QtWidgets import QApplication

from pig_qt.models.wording.language import standing_alone
from pig_qt.ui import colours, drawing
from pig_qt.ui.plot import Chart

WIDTH = 840
"""The width of the page in layout units, which all lengths in this module use.

It is the same for every paper size. On A4, 4 units are 1 mm.
"""
MARGIN = 64
LINE = 24
"""The height of an ordinary table row."""

Draw = Callable[[QPainter, QRectF], None]
"""Paints a picture into a box. In right-to-left languages the painter is mirrored."""

_TEXT_WIDTH = WIDTH - 2 * MARGIN
_ICON = 18
_BLANK = "blank"
"""The name of a transparent image, which reserves the room that a picture is painted into."""
_SOLID = QTextFrameFormat.BorderStyle.BorderStyle_Solid


class Paper:
    """A document that is filled from the top, and continues on a new page when one is full.

    All text is plain text, so names need no escaping. It is dark on white in every theme.
    """

    def __init__(self, size: QPageSize) -> None:
        self.palette = QPalette(QColor("white"))
        self.font = QApplication.font()
        self.font.setPixelSize(15)
        self.font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        points = size.size(QPageSize.Unit.Point)
        self._text_height = WIDTH * points.height() / points.width() - 2 * MARGIN
        self._document = document = QTextDocument()
        document.setDefaultFont(self.font)
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(_BLANK), blank)
        self._cursor = QTextCursor(document)
        self._page_break_wanted = False
        self._kept_with_next: list[QTextBlock] = []
        self._pictures: list[tuple[QTextBlock, QSizeF, Draw]] = []

    def title(self, text: str) -> None:
        self.paragraph(text, 2.2, bold=True)

    def heading(self, text: str, size: float = 1.35) -> None:
        """Add a bold heading, which stays on the same page as whatever follows it."""
        self.paragraph(text, size, bold=True, keep_with_next=True)

    def paragraph(
        self,
        text: str,
        size: float = 1,
        bold: bool = False,
        keep_with_next: bool = False,
        label: str = "",
    ) -> None:
        """Add wrapped text, `size` times as large as usual. Empty text adds nothing.

        A `label`, such as a question's number, starts the paragraph in bold.
        """
        if not text:
            return
        self._start_block(space_after=LINE / 3)
        if label:
            self._cursor.insertText(f"{label} ", self._text_format(size, bold=True))
        lines = standing_alone(text).replace("\n", "\N{LINE SEPARATOR}")
        self._cursor.insertText(lines, self._text_format(size, bold))
        if keep_with_next:
            self._kept_with_next.append(self._cursor.block())

    def table(
        self,
        rows: Sequence[Sequence[str]],
        widths: Sequence[float] = (),
        text_columns: Collection[int] = (0,),
        icons: Sequence[Draw] = (),
    ) -> None:
        """Add a table. Its first row holds the headings, which are repeated on each page.

        `widths` are the columns' relative widths. `text_columns` has the indexes of the columns
        that hold text. The other columns are aligned as numbers. `icons` has one icon for each row
        below the headings, to be drawn at the start of that row.
        """
        widths = widths or [2.5, *[1] * (len(rows[0]) - 1)]
        style = QTextTableCellFormat()
        style.setPadding(3)
        style.setLeftPadding(6)
        style.setRightPadding(6)
        style.setBottomBorder(1)
        style.setBottomBorderStyle(_SOLID)
        style.setBottomBorderBrush(colours.ink(self.palette, 0.2))
        for row, cells in enumerate(self._add_cells(len(rows), widths)):
            for column, (cell, text) in enumerate(zip(cells, rows[row], strict=True)):
                align = Qt.AlignmentFlag.AlignLeading
                if column not in text_columns:
                    align = Qt.AlignmentFlag.AlignTrailing
                cursor = self._prepare_cell(cell, style, align)
                if icons and row and not column:
                    self._reserve(cursor, QSizeF(_ICON, _ICON), icons[row - 1])
                    cursor.insertText(" ", self._text_format())
                cursor.insertText(standing_alone(text), self._text_format(bold=not row))

    def grid(self, rows: Sequence[Sequence[str]], widths: Sequence[float], height: float) -> None:
        """Add a table of boxes to write in. The rows below the headings are `height` high."""
        text_height = self.font.pixelSize() * 1.3
        for row, cells in enumerate(self._add_cells(len(rows), widths, boxed=True)):
            style = QTextTableCellFormat()
            padding = max(0, ((height if row else LINE * 1.3) - text_height - 1) / 2)
            style.setTopPadding(padding)
            style.setBottomPadding(padding)
            for cell, text in zip(cells, rows[row], strict=True):
                cursor = self._prepare_cell(cell, style, Qt.AlignmentFlag.AlignHCenter)
                line = cursor.blockFormat()
                line.setLineHeight(text_height, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
                cursor.setBlockFormat(line)
                cursor.insertText(standing_alone(text), self._text_format(bold=not row))

    def answer_lines(self, count: int, height: float) -> None:
        """Add `count` ruled lines to write on. They stay together on one page.

        `height` is the total height of the lines.
        """

        def draw(painter: QPainter, box: QRectF) -> None:
            painter.setPen(colours.ink(self.palette, 0.6))
            for line in range(1, count + 1):
                y = round(box.top() + line * box.height() / count) - 1
                painter.drawLine(round(box.left()), y, round(box.right()), y)

        self.picture(height, draw)

    def blanks(self, widths: Mapping[str, float]) -> None:
        """Add a row of labels, each followed by a line to write on. The widths are relative."""

        def draw(painter: QPainter, box: QRectF) -> None:
            left, gap = box.left(), LINE / 3
            for label, share in widths.items():
                width = box.width() * share / sum(widths.values())
                cell = QRectF(left, box.top(), width, box.height())
                drawing.draw_text(painter, cell, label, self.font, colours.ink(self.palette))
                start = left + QFontMetricsF(self.font).horizontalAdvance(label) + gap
                painter.setPen(colours.ink(self.palette, 0.6))
                painter.drawLine(
                    QLineF(start, box.bottom() - 3, cell.right() - gap, box.bottom() - 3)
                )
                left += width

        self.picture(LINE + 1, draw)

    def width_in_digits(self, text: str) -> float:
        """Return the width of this text in bold, as a multiple of the width of one digit."""
        metrics = QFontMetricsF(drawing.sized(self.font, bold=True))
        return metrics.horizontalAdvance(text) / metrics.horizontalAdvance("0")

    def picture(self, height: float, draw: Draw) -> None:
        """Add a picture that is as wide as the text, and is painted by `draw`.

        The picture is never split across pages. `height` is reduced if it would not fit on one
        page.
        """
        self._start_block(space_after=LINE / 2)
        size = QSizeF(_TEXT_WIDTH, min(height, self._text_height - LINE))
        self._reserve(self._cursor, size, draw)

    def chart(self, chart: Chart, height: float) -> None:
        self.picture(height, partial(self._draw_chart, chart))

    def new_page(self) -> None:
        self._page_break_wanted = True

    @property
    def room_left(self) -> float:
        """The height that is still free on the last page."""
        pages = self.paginate()
        bottom = self._layout.blockBoundingRect(self._document.lastBlock()).bottom()
        return pages * self._text_height - bottom - LINE / 2

    def paginate(self) -> int:
        """Divide the document into pages, and return how many there are."""
        self._document.setPageSize(QSizeF(_TEXT_WIDTH, self._text_height))
        for block in self._kept_with_next:
            if block.next().isValid() and self._page_of(block) != self._page_of(block.next()):
                style = block.blockFormat()
                style.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(block).setBlockFormat(style)
        return self._document.pageCount()

    def join_pages(self) -> float:
        """Put the whole document on one tall page, and return its height without the margins."""
        self._document.setTextWidth(_TEXT_WIDTH)
        return self._document.size().height()

    def draw_page(self, painter: QPainter, page: int) -> None:
        """Paint a page, counted from 0. Call `paginate` or `join_pages` first."""
        height = self._document.pageSize().height()
        if height < 0:
            height = self._document.size().height()
        area = QRectF(0, page * height, _TEXT_WIDTH, height)
        context = QAbstractTextDocumentLayout.PaintContext()
        context.clip, context.palette = area, self.palette
        with drawing.saved(painter):
            painter.translate(MARGIN, MARGIN - area.top())
            with drawing.saved(painter):
                painter.setClipRect(area.adjusted(-MARGIN, 0, MARGIN, 0))
                self._layout.draw(painter, context)
            for block, size, draw in self._pictures:
                box = self._box_of(block, size)
                if area.contains(box.center()):
                    with drawing.saved(painter):
                        drawing.mirror(painter, box)
                        draw(painter, box)

    @property
    def _layout(self) -> QAbstractTextDocumentLayout:
        return self._document.documentLayout()

    def _first_line(self, block: QTextBlock) -> QRectF:
        corner = self._layout.blockBoundingRect(block).topLeft()
        return block.layout().lineAt(0).naturalTextRect().translated(corner)

    def _page_of(self, block: QTextBlock) -> int:
        return int(self._first_line(block).center().y() // self._text_height)

    def _box_of(self, block: QTextBlock, size: QSizeF) -> QRectF:
        """Return the rectangle that `_reserve` left free for a picture at the start of `block`."""
        line = self._first_line(block)
        box = QRectF(line.topLeft(), size)
        if QApplication.isRightToLeft():
            box.moveRight(line.right())
        return box

    def _reserve(self, cursor: QTextCursor, size: QSizeF, draw: Draw) -> None:
        image = QTextImageFormat()
        image.setName(_BLANK)
        image.setWidth(size.width())
        image.setHeight(size.height())
        if size.height() <= LINE:
            image.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
        cursor.insertImage(image)
        self._pictures.append((cursor.block(), size, draw))

    def _draw_chart(self, chart: Chart, painter: QPainter, box: QRectF) -> None:
        chart.paint(painter, box, self.font, self.palette)

    def _text_format(self, size: float = 1, bold: bool = False) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setFont(drawing.sized(self.font, size, bold))
        style.setForeground(colours.ink(self.palette))
        return style

    def _take_page_break(self) -> QTextFormat.PageBreakFlag:
        wanted, self._page_break_wanted = self._page_break_wanted, False
        flags = QTextFormat.PageBreakFlag
        return flags.PageBreak_AlwaysBefore if wanted else flags.PageBreak_Auto

    def _start_block(self, space_after: float) -> None:
        style = QTextBlockFormat()
        style.setLayoutDirection(QApplication.layoutDirection())
        style.setBottomMargin(space_after)
        style.setPageBreakPolicy(self._take_page_break())
        if self._cursor.block().text():
            self._cursor.insertBlock(style, self._text_format())
        else:
            # Qt leaves an empty block at the start of a document and after each table.
            self._cursor.setBlockFormat(style)

    def _add_cells(
        self, rows: int, widths: Sequence[float], boxed: bool = False
    ) -> list[list[QTextTableCell]]:
        """Add an empty table, and return each row's cells in reading order."""
        columns = list(range(len(widths)))
        if QApplication.isRightToLeft():
            # QTextDocument lays out columns from left to right in every language.
            columns.reverse()
        percent = partial(QTextLength, QTextLength.Type.PercentageLength)
        style = QTextTableFormat()
        style.setWidth(percent(100))
        style.setColumnWidthConstraints([percent(100 * widths[n] / sum(widths)) for n in columns])
        style.setHeaderRowCount(1)
        style.setCellSpacing(0)
        style.setBorderCollapse(True)
        style.setBorder(1 if boxed else 0)
        style.setBorderStyle(_SOLID)
        style.setBorderBrush(colours.ink(self.palette))
        style.setTopMargin(LINE / 6 if boxed else 0)
        style.setBottomMargin(LINE / 2)
        style.setPageBreakPolicy(self._take_page_break())
        table = self._cursor.insertTable(rows, len(widths), style)
        self._cursor.movePosition(QTextCursor.MoveOperation.End)
        return [[table.cellAt(row, column) for column in columns] for row in range(rows)]

    def _prepare_cell(
        self, cell: QTextTableCell, style: QTextTableCellFormat, align: Qt.AlignmentFlag
    ) -> QTextCursor:
        cell.setFormat(style)
        block = QTextBlockFormat()
        block.setLayoutDirection(QApplication.layoutDirection())
        block.setAlignment(align)
        cursor = cell.firstCursorPosition()
        cursor.setBlockFormat(block)
        return cursor
