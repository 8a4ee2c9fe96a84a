"""The one place that decides who had help."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject

from pig_qt.game import Player, Record, Rules
from pig_qt.game.ladder import trophies_at_stake
from pig_qt.game.players import Help
from pig_qt.game.ways import dice_of, in_turns
from pig_qt.models.autosave import Autosave, HelpNote
from pig_qt.models.game_model import GameModel, Origin
from pig_qt.models.scene import Scene
from pig_qt.models.study.coach import Coach
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.history import Entry
from pig_qt.strategy.teaching.rank import moves_rank


class HelpMarks(QObject):
    """A seat had help if any was in view on its turn. What shows other turns too is for all.

    Help on a file counts for the unfinished game that the file was saved from, too.
    """

    def __init__(
        self, game: GameModel, coach: Coach, scene: Scene, autosave: Autosave, database: Database
    ) -> None:
        super().__init__(autosave)
        self._game, self._coach, self._scene = game, coach, scene
        self._autosave, self._database = autosave, database
        self._file: Record | None = None
        """The file's game as it was opened, until the game that it was saved from is marked."""
        self._opened_at = 0
        """How many moves the game came with. The coach has seen none of those."""
        game.started.connect(self._on_started)
        coach.changed.connect(self._on_coach)
        self._on_started()

    def table_studied(self, seats: Iterable[int] | None = None) -> None:
        """Help on the game on the table is in view: for these seats, or else for every person."""
        record = self._game.record
        if not (isinstance(record, Record) and record.has_person):
            return
        self._game.note_help(record.people if seats is None else seats)
        if file := self._file:
            self._file = None
            write = partial(history.note_help_on_copy, self._database, file)
            self._autosave.note_help(HelpNote(lambda e: history.is_source(e.record, file), write))

    def stored_game_studied(self, entry: Entry) -> None:
        """Help on a game of the history is in view."""
        if entry.id == self._autosave.game_id:
            self.table_studied()
        elif (
            entry.id is not None and in_turns(entry.record).in_progress and entry.record.has_person
        ):
            write = partial(history.note_help, self._database, entry.id)
            self._autosave.note_help(HelpNote(lambda each: each.id == entry.id, write))

    def rules_studied(self, rules: Rules) -> None:
        """Best play with these dice is in view, and so for any game that waits in the history."""

        def covers(entry: Entry) -> bool:
            return in_turns(entry.record).in_progress and dice_of(entry.record.rules) == rules.dice

        write = partial(history.note_help_on_dice, self._database, rules.dice)
        self._autosave.note_help(HelpNote(covers, write))

    def at_stake(self, seats: Iterable[int]) -> list[Player]:
        """Those in these seats whom help would take off the ladder."""
        record, counts = in_turns(self._game.record), self._game.playing and not self._game.is_copy
        ranked = (n for n in seats if moves_rank(record, n) or trophies_at_stake(record, n))
        return [record.players[seat] for seat in ranked] if counts else []

    def _on_started(self) -> None:
        record = in_turns(self._game.record)
        self._file = record if self._game.origin is Origin.FILE and record.in_progress else None
        self._opened_at = len(record.moves)

    def _on_coach(self) -> None:
        coach, record, seat = self._coach, self._scene.in_turns, self._scene.seat
        player = record.players[seat]
        if not (coach.odds and player.is_person and record.players == self._game.record.players):
            return
        # Even the coach's silence tells a player something. The opening chances tell nothing.
        step, moved = record.last_step, len(record.moves) != self._opened_at
        coached = player.help is Help.COACH and moved and step is not None and step.seat == seat
        if coach.hint or coached or (any(coach.chances) and record.moves):
            self.table_studied([seat])
