"""Marks players as "helped" in the game's record when they see advice about that game."""

from PySide6.QtCore import QObject

from pig_qt.coach.coach import Coach
from pig_qt.game import Record
from pig_qt.game.players import Help
from pig_qt.models.game_model import GameModel
from pig_qt.table.scene import Scene


def note_help_for_everybody(game: GameModel) -> None:
    """Record that every human player had help. Call this when a page gives advice on their game."""
    if isinstance(game.record, Record):
        game.note_help(game.record.people)


class HelpMarks(QObject):
    """Records that a player had help, when hints, coaching or win chances appear on their turn."""

    def __init__(self, game: GameModel, coach: Coach, scene: Scene) -> None:
        super().__init__(coach)
        self._game, self._coach, self._scene = game, coach, scene
        self._opened_at = 0
        """The number of moves in the game when it was opened. The coach has not judged them."""
        game.started.connect(self._remember_opening)
        coach.changed.connect(self._note_help_in_view)
        self._remember_opening()

    def _remember_opening(self) -> None:
        self._opened_at = len(self._game.record.moves) if self._game.record else 0

    def _note_help_in_view(self) -> None:
        coach, record, seat = self._coach, self._coach.record, self._scene.seat
        if record is None:
            return
        player = record.players[seat]
        if not (coach.odds and player.is_person and record.players == self._game.players):
            return
        # A coach that says nothing still tells the player that the move was good, so it counts as
        # help. Win chances before the first move do not count.
        step, moved = record.last_step, len(record.moves) != self._opened_at
        own_move = moved and step is not None and step.seat == seat
        coached = own_move and coach.help_for(player) is Help.COACH
        if coach.hint or coached or (any(coach.chances) and record.moves):
            self._game.note_help([seat])
