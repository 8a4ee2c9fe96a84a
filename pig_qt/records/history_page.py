"""The History page."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QLabel, QLineEdit, QVBoxLayout

from pig_qt.models.game_loader import GameLoader
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.write_queue import WriteQueue
from pig_qt.records.export import export_csv
from pig_qt.records.history_rows import HistoryModel
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.ui import file_dialogs, messages
from pig_qt.ui.labels import Card
from pig_qt.ui.page import Page
from pig_qt.ui.rows_view import Rows

tr = Context("History")


class HistoryPage(Page):
    roomy_size = (60, 30)

    review = Signal(history.Entry)

    def __init__(self, database: Database, write_queue: WriteQueue, loader: GameLoader) -> None:
        super().__init__("historyPage", tr("History"))
        self._database, self._loader = database, loader
        self._write_queue = write_queue
        self._model = HistoryModel(database, self)
        self._trouble = Card("historyTrouble")
        self._count = QLabel()
        self._count.setObjectName("historyCount")
        self._search = QLineEdit(placeholderText=tr("Search by player, game or date"))
        self._search.setObjectName("historySearch")
        self._search.setAccessibleName(self._search.placeholderText())
        self._search.setClearButtonEnabled(True)
        self._rows = Rows(self._model, "historyList", tr("Games"))
        self._rows.setSelectionMode(Rows.SelectionMode.ExtendedSelection)
        self._rows.set_lines_per_row(2)
        self._add_buttons()
        self._lay_out()
        self._model.failed.connect(self._trouble.say, Qt.ConnectionType.QueuedConnection)
        self._model.modelReset.connect(self._on_listed)
        self._rows.selectionModel().selectionChanged.connect(self._update_buttons)
        self._rows.doubleClicked.connect(self._open)
        self._search.textChanged.connect(self._model.search)
        self._rows.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        self._rows.setSortingEnabled(True)
        self._rows.setFocus()
        self._trouble.say(self._unsaved_moves_warning())

    def _add_buttons(self) -> None:
        self._open_button = self.add_button("openButton", tr("&Open"), self._open)
        self._review_button = self.add_button("reviewButton", tr("&Review"), self._review)
        self._delete_button = self.add_button("deleteButton", tr("&Delete…"), self._ask_to_delete)
        self._export_button = self.add_button("exportButton", tr("&Export…"), self._export)
        self.add_button("backUpButton", tr("&Back Up…"), self._back_up)
        QShortcut(QKeySequence.StandardKey.Delete, self, self._delete_button.click)
        self.default_button = self._open_button

    def _lay_out(self) -> None:
        top, layout = QHBoxLayout(), QVBoxLayout(self)
        layout.addLayout(top)
        top.addWidget(self._search, 1)
        top.addWidget(self._count)
        for widget in (self._trouble, self._rows, self.buttons):
            layout.addWidget(widget)
        self._rows.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        self._rows.horizontalHeader().setStretchLastSection(True)

    def showEvent(self, event: QShowEvent) -> None:
        # A review may have marked a game as played with help, so read the notes again.
        self._model.forget_details()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Size columns as fractions of the width, so that a long name cannot squeeze the others.
        # The last column stretches, so its share is only its smallest width.
        for column, share in enumerate((0.11, 0.36, 0.15, 0.15, 0.05)):
            self._rows.setColumnWidth(column, round(self.width() * share))
        date = self.fontMetrics().horizontalAdvance("0" * 12)
        self._rows.setColumnWidth(0, max(date, self._rows.columnWidth(0)))

    def _selected_games(self) -> list[int]:
        runs = self._rows.selectionModel().selection().toList()
        return [game for run in runs for game in self._model.games[run.top() : run.bottom() + 1]]

    def _on_listed(self) -> None:
        shown, hidden = len(self._model.games), self._model.hidden
        text = (
            tr("{shown} of %n game(s)", "", shown + hidden)
            if hidden
            else tr("%n game(s)", "", shown)
        )
        self._count.setText(text.format(shown=shown))
        self._rows.choose(0)
        self._update_buttons()

    def _update_buttons(self) -> None:
        chosen = len(self._selected_games())
        self._open_button.setEnabled(chosen == 1)
        self._review_button.setEnabled(
            chosen == 1 and self._model.has_review(self._selected_games()[0])
        )
        self._delete_button.setEnabled(chosen > 0)
        self._export_button.setEnabled(bool(self._model.games))

    def _open(self) -> None:
        with messages.reporting(self):
            for game in self._selected_games()[:1]:
                self._loader.open_stored(game)

    def _review(self) -> None:
        with messages.reporting(self):
            self.review.emit(history.load(self._database, self._selected_games()[0]))

    def _ask_to_delete(self) -> None:
        games = self._selected_games()
        text = tr("Delete %n game(s) from the history?", "", len(games))
        detail = tr("Deleted games no longer count in anyone’s records. This cannot be undone.")
        if len(games) == 1:
            detail = f"{self._model.title(games[0])}\n\n{detail}"
        messages.confirm(self, text, detail, tr("Delete"), partial(self._delete, games))

    def _delete(self, games: list[int]) -> None:
        self._loader.clear_if_among(games)
        with messages.reporting(self):
            history.delete(self._database, games)
        self._model.reload()

    def _export(self) -> None:
        write = partial(
            export_csv, self._database, self._model.games, delimiter=figures.delimiter()
        )
        kinds = {"csv": tr("Spreadsheet")}
        file_dialogs.save_file(self, tr("Export the Listed Games"), Path("pig-games"), kinds, write)

    def _back_up(self) -> None:
        proposal, kinds = Path(time.strftime("pig-history-%Y-%m-%d")), {"sqlite": tr("Pig history")}
        file_dialogs.save_file(self, tr("Back Up the History"), proposal, kinds, self._write_backup)

    def _write_backup(self, path: Path) -> None:
        self._write_queue.flush()
        self._database.back_up(path)
        done = tr("Pig saved a backup of your history as “{file}”.").format(file=path.name)
        self._trouble.say(sentences(done, self._unsaved_moves_warning()))

    def _unsaved_moves_warning(self) -> str:
        if not self._write_queue.waiting:
            return ""
        return tr(
            "Your latest moves are not saved yet, so they are missing from this list and from "
            "backups. To keep the current game, choose Save As in the Game menu."
        )
