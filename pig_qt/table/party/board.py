"""The widgets of a party game: a card for each player, and the countdown to the next roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QAbstractAnimation, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyleOptionViewItem, QVBoxLayout, QWidget

from pig_qt.game import PLAYERS
from pig_qt.game.tally import Tally
from pig_qt.models.wording.language import Context
from pig_qt.table.at_once.board import TilesBoard
from pig_qt.table.at_once.rows import Tile
from pig_qt.table.at_once.tiles import TilesView
from pig_qt.table.party import seats
from pig_qt.table.scene import Scene
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Picture

if TYPE_CHECKING:
    from pig_qt.table.party.presenter import PartyPresenter

tr = Context("PartySeats")


class PartyBoard(TilesBoard):
    def __init__(self, presenter: PartyPresenter, scene: Scene) -> None:
        super().__init__(presenter)
        self._scene, self._countdown = scene, CountdownBar(presenter.countdown)
        self.under_stage = QWidget()
        layout = QVBoxLayout(self.under_stage)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self._view, 1)
        layout.addWidget(self._countdown)

    def refresh(self, tally: Tally, status: str) -> None:
        super().refresh(tally, status)
        self._countdown.setVisible(not self._scene.decided)

    def _make_view(self) -> TilesView:
        return SeatsView(
            self._tiles, "partySeats", tr("Players. Press Space to make the selected player hold.")
        )


class SeatsView(TilesView):
    """Shows a party's players: as large cards for up to eight, and as small tiles for more."""

    @property
    def tile_shape(self) -> tuple[float, int]:
        return (seats.SHAPE, 2) if self._has_room else super().tile_shape

    def draw_tile(
        self, painter: QPainter, option: QStyleOptionViewItem, box: QRectF, tile: Tile
    ) -> None:
        if self._has_room:
            seats.draw_seat(painter, option, box, tile)
        else:
            super().draw_tile(painter, option, box, tile)

    @property
    def _has_room(self) -> bool:
        return self._model.length() in PLAYERS


class CountdownBar(Picture):
    """Asks who wants to hold, beside a bar that shrinks until the next roll is allowed."""

    def __init__(self, countdown: QVariantAnimation) -> None:
        super().__init__()
        self.setObjectName("bankMoment")
        self.setAccessibleName(tr("Time left to hold before the next roll"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._countdown = countdown
        countdown.valueChanged.connect(self._repaint)
        countdown.stateChanged.connect(self._repaint)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._countdown.state() is not QAbstractAnimation.State.Running:
            return
        question, font = tr("Does anybody want to hold?"), drawing.sized(self.font(), bold=True)
        box, line = QRectF(self.rect()), self.height()
        start = QFontMetricsF(font).horizontalAdvance(question) + line / 2
        track = box.adjusted(start, line / 4, 0, -line / 4)
        bar = track.adjusted(0, 0, track.width() * (self._countdown.currentValue() - 1), 0)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, box)
            drawing.draw_text(painter, box, question, font, colours.ink(self.palette(), 1))
            drawing.fill_rounded(painter, track, line / 4, colours.ink(self.palette(), 0.1))
            drawing.fill_rounded(painter, bar, line / 4, colours.CROWN.darker(110))

    def _repaint(self) -> None:
        self.update()
