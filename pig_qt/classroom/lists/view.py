"""The table view that shows which names will be imported from a list."""

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QBrush, QKeyEvent, QPalette
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from pig_qt.classroom.lists.preview_table import PreviewTable
from pig_qt.models.wording.language import Context
from pig_qt.ui import colours
from pig_qt.ui.text_rows import Index
from pig_qt.ui.theme import outline_boxes

tr = Context("ListView")


class _CellStyles(QStyledItemDelegate):
    """Highlights cells that the teacher must check, and greys out what will not be imported."""

    def __init__(self, model: PreviewTable, view: QWidget) -> None:
        super().__init__(view)
        self._model = model

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        model, palette = self._model, QPalette(option.palette)
        line, own = model.line_at(index.row(), index.column()), model.file_column(index.column())
        if own is None:
            is_used = line.ticked
            if line.doubt:
                option.backgroundBrush = QBrush(colours.tint(colours.CROWN, 0.35, palette))
        else:
            is_used = model.is_chosen(own)
            option.backgroundBrush = palette.window()
        if not is_used:
            palette.setColor(QPalette.ColorRole.Text, colours.quiet(palette))
            option.palette = palette


class PreviewView(QTableView):
    file_column_clicked = Signal(int)

    def __init__(self, model: PreviewTable) -> None:
        super().__init__()
        self._model = model
        self.setObjectName("listPreview")
        self.setAccessibleName(tr("Preview"))
        self.setAccessibleDescription(tr("Space ticks or unticks a name, and F2 edits it."))
        self.setModel(model)
        self.setItemDelegate(_CellStyles(model, self))
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setEditTriggers(self.editTriggers() & ~QTableView.EditTrigger.AnyKeyPressed)
        self.verticalHeader().setMinimumSectionSize(1)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(30)
        header.sectionClicked.connect(self._on_header_clicked)
        outline_boxes(self)
        model.modelReset.connect(self._fit_columns)

    def show_first_doubt(self) -> None:
        """Move the cursor to the first name that needs checking, or else the first ticked name."""
        lines = self._model.preview.lines
        wanted = [line for line in lines if line.doubt] or [line for line in lines if line.ticked]
        if wanted:
            self.setCurrentIndex(self._model.index_of(wanted[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not self._is_checkable(self.currentIndex()):
            self.setCurrentIndex(self.currentIndex().siblingAtColumn(0))
        super().keyPressEvent(event)

    def _is_checkable(self, index: QModelIndex) -> bool:
        return bool(index.flags() & Qt.ItemFlag.ItemIsUserCheckable)

    def _on_header_clicked(self, column: int) -> None:
        if (own := self._model.file_column(column)) is not None:
            self.file_column_clicked.emit(own)

    def _fit_columns(self) -> None:
        line = self.fontMetrics().height()
        self.verticalHeader().setDefaultSectionSize(round(line * 1.5))
        # Measuring takes time, and a list may have hundreds of columns.
        for column in range(min(self._model.columnCount(), 30)):
            self.resizeColumnToContents(column)
            is_name = self._is_checkable(self._model.index(0, column))
            least, most = (11, 18) if is_name else (2, 11)
            width = self.columnWidth(column) + line // 2
            self.setColumnWidth(column, min(max(width, least * line), most * line))
