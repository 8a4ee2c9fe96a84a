"""The widgets that show a tile for each player, under the pig and the dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pig_qt.game import PLAYERS
from pig_qt.game.tally import Tally
from pig_qt.models.wording.language import Context
from pig_qt.table.at_once.rows import TilesModel
from pig_qt.table.at_once.tiles import TilesView
from pig_qt.table.board import Board

if TYPE_CHECKING:
    from pig_qt.table.at_once.presenter import AtOncePresenter

tr = Context("TilesBoard")


class TilesBoard(Board):
    def __init__(self, presenter: AtOncePresenter) -> None:
        super().__init__(presenter)
        self._presenter, self._tiles = presenter, TilesModel(self)
        self.under_stage = self._view = self._make_view()
        self._view.chosen.connect(presenter.choose_seat)
        self._view.pressed.connect(self.pressed)

    @property
    def share(self) -> int:
        players = len(self._presenter.shown.players)
        if players <= 3:
            return 24 if players else 0
        return 36 if players in PLAYERS else 46

    def refresh(self, tally: Tally, status: str) -> None:
        self._tiles.show(self._presenter.tiles())

    def _make_view(self) -> TilesView:
        return TilesView(
            self._tiles, "playerTiles", tr("Players. Press Space to make the selected player hold.")
        )
