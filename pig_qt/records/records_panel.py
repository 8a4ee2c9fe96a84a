"""A player's records and head-to-head results, for one kind of game at a time."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QComboBox, QSizePolicy, QVBoxLayout, QWidget

from pig_qt.game import Player, Variant
from pig_qt.models.people import People
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, explain, isolated, listed
from pig_qt.models.wording.names import category_name, computer, titled
from pig_qt.records.standings import result
from pig_qt.storage import statistics
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.rules_data import rules_of
from pig_qt.storage.seats import kind_in
from pig_qt.storage.statistics import Meetings, Totals
from pig_qt.ui import colours, drawing, fields
from pig_qt.ui.labels import Picture
from pig_qt.ui.rows_view import Rows
from pig_qt.ui.text_rows import TextRows

tr = Context("RecordsPanel")


class RecordsPanel(QWidget):
    failed = Signal(str)
    """Emitted with an explanation if the history cannot be read."""

    def __init__(self, people: People, totals: Sequence[Totals], own: Sequence[Variant]) -> None:
        """Create the panel for one player.

        `totals` has the player's statistics for each kind of game, and must not be empty. `own`
        lists the custom dice rules that the user has saved. The panel uses it to show those rules
        by name.
        """
        super().__init__()
        self._database = people.database
        self._totals = sorted(totals, key=lambda each: -each.games)
        labels = {each.category: _label(each, own) for each in self._totals}
        self._kinds = fields.choice("category", labels, next(iter(labels)))
        fields.name_choice(self._kinds, tr("Kind of game"))
        self._kinds.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._tiles, self._meetings = _Tiles(), MeetingsModel(people, self)
        self._opponents = Rows(self._meetings, "headToHead", tr("Head to head"))
        self._opponents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._kinds)
        layout.addWidget(self._tiles)
        layout.addWidget(self._opponents, 1)
        self._kinds.currentIndexChanged.connect(self.load)

    def load(self) -> None:
        """Read the records for the chosen kind of game."""
        own = self._totals[self._kinds.currentIndex()]
        values = [str(own.best_turn), figures.number(own.points / max(1, own.turns))]
        meetings: list[Meetings] = []
        try:
            streaks = statistics.streaks(self._database, own.category, own.key)
            meetings = statistics.head_to_head(self._database, own.category, own.key)
            values += map(str, streaks)
        except HistoryError as error:
            values += ["\N{EN DASH}"] * 2
            self.failed.emit(explain(error))
        names = (
            tr("Best turn"),
            tr("Points per turn"),
            tr("Wins in a row now"),
            tr("Most wins in a row"),
        )
        self._tiles.show_records(dict(zip(names, values, strict=True)))
        self._meetings.show(meetings)


def _label(totals: Totals, own: Sequence[Variant]) -> str:
    rules = rules_of(totals.category)
    # Dice that differ only in their name are equal, so this finds the name that the user gave.
    dice = next((each for each in reversed(own) if each == rules.scoring), rules.scoring)
    game = isolated(category_name(replace(rules, variant=dice)))
    return tr("{game}: {result}").format(game=game, result=result(totals.games, totals.wins))


class _Tiles(Picture):
    """Shows four of a player's statistics in a 2×2 grid, each as a large number above its label."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("personalRecords")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._records: dict[str, str] = {}

    def show_records(self, records: dict[str, str]) -> None:
        self._records = records
        text = tr("{record}: {value}")
        self.setText(listed(text.format(record=k, value=v) for k, v in records.items()))

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.fontMetrics().height() * 5.8))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, palette, line = QRectF(self.rect()), self.palette(), self.fontMetrics().height()
        gap, large = line / 4, drawing.sized(self.font(), 1.5, bold=True)
        width, height = (whole.width() - gap) / 2, (whole.height() - gap) / 2
        with drawing.painting(self) as painter:
            drawing.mirror(painter, whole)
            for place, (name, value) in enumerate(self._records.items()):
                row, column = divmod(place, 2)
                tile = QRectF(column * (width + gap), row * (height + gap), width, height)
                drawing.fill_rounded(painter, tile, gap, colours.ink(palette, 0.07))
                above = tile.adjusted(0, gap / 2, 0, -line - gap)
                below = tile.adjusted(0, above.height(), 0, -gap / 2)
                ink, quiet = colours.ink(palette), colours.ink(palette, 0.75)
                drawing.draw_text(painter, above, value, large, ink, drawing.CENTRE)
                drawing.draw_text(painter, below, name, self.font(), quiet, drawing.CENTRE)
            if self.hasFocus():
                painter.setPen(QPen(palette.accent().color(), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(whole.adjusted(1, 1, -1, -1), gap, gap)


class MeetingsModel(TextRows):
    """The head-to-head table: for each opponent, the games played and each side's wins."""

    def __init__(self, people: People, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._people = people
        self._rows: Sequence[Meetings] = ()

    def show(self, meetings: Sequence[Meetings]) -> None:
        self.beginResetModel()
        self._rows = meetings
        self.endResetModel()

    def headings(self) -> list[str]:
        return [tr("Against"), tr("Games"), tr("Won"), tr("They won")]

    def length(self) -> int:
        return len(self._rows)

    def cell(self, row: int, column: int) -> str:
        return str(self._rows[row][column]) if column else titled(self._opponent(row))

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        return () if column else [self._opponent(row)]

    def _opponent(self, row: int) -> Player:
        key = self._rows[row].opponent
        return person.seated() if (person := self._people.get(key)) else computer(kind_in(key))
