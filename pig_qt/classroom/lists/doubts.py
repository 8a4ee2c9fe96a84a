"""The questions that Pig asks before it imports a list, with buttons to answer them.

For example, it asks whether to import rows that are hidden in the spreadsheet.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from pig_qt.classroom.lists.preview_table import PreviewTable
from pig_qt.models.wording.language import Context, explain, sentences
from pig_qt.storage.lists.doubts import Topic
from pig_qt.ui import fields
from pig_qt.ui.labels import Card

tr = Context("ListDoubts")


class DoubtCards(QWidget):
    answered = Signal()

    def __init__(self, model: PreviewTable) -> None:
        super().__init__()
        self._model = model
        self._cards = {
            Topic.NO_COLUMN: Card("noColumnDoubt"),
            Topic.COLUMNS: Card("columnsDoubt"),
            Topic.HIDDEN_ROWS: Card("hiddenDoubt"),
            Topic.ODD_ROWS: Card("oddDoubt"),
            Topic.BAD_ROWS: Card("badDoubt"),
            Topic.NOTES: Card("notesDoubt"),
        }
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for card in self._cards.values():
            margin = self.fontMetrics().height() // 3
            card.row.setContentsMargins(2 * margin, margin, margin, margin)
            layout.addWidget(card)
        self._add_answers()
        model.changed.connect(self._show_doubts)
        self._show_doubts()

    def _add_answers(self) -> None:
        def add(topic: Topic, name: str, text: str, answer: Callable[[], None]) -> None:
            button = fields.button(name, text, partial(self._answer, answer))
            self._cards[topic].row.addWidget(button)

        model = self._model
        add(
            Topic.COLUMNS,
            "keepColumns",
            tr("Use as Shown"),
            lambda: model.preview.approve_columns(),
        )
        for topic, name in ((Topic.HIDDEN_ROWS, "Hidden"), (Topic.ODD_ROWS, "Odd")):
            add(topic, f"leaveOut{name}", tr("Leave Out"), partial(self._tick, topic, False))
            add(topic, f"import{name}", tr("Import"), partial(self._tick, topic, True))
        add(Topic.BAD_ROWS, "leaveOutBad", tr("Leave Out"), self._leave_out_first_bad_row)
        add(Topic.NOTES, "removeNotes", tr("Remove Notes"), lambda: model.preview.remove_notes())
        add(Topic.NOTES, "keepNames", tr("Keep as Written"), lambda: model.preview.approve_names())

    def _answer(self, answer: Callable[[], None]) -> None:
        self._model.change_rows(answer)
        self.answered.emit()

    def _tick(self, topic: Topic, ticked: bool) -> None:
        preview = self._model.preview
        preview.tick(preview.lines_with(topic), ticked)

    def _leave_out_first_bad_row(self) -> None:
        """Untick the first invalid row only. Each invalid row gets its own question."""
        preview = self._model.preview
        preview.tick(preview.lines_with(Topic.BAD_ROWS)[:1], False)

    def _show_doubts(self) -> None:
        advice = {
            Topic.NO_COLUMN: tr("Choose the column below."),
            Topic.COLUMNS: tr("Check the table, or choose other columns below."),
            Topic.BAD_ROWS: tr("To correct the row, double-click it in the table."),
        }
        doubts = {doubt.topic: explain(doubt.message) for doubt in self._model.preview.doubts}
        for topic, card in self._cards.items():
            card.say(sentences(doubts[topic], advice.get(topic, "")) if topic in doubts else "")
        self.setVisible(bool(doubts))
