"""The one place that decides that a game had help."""

from functools import partial

from PySide6.QtCore import QObject

from pig_qt.game import Mark, Record
from pig_qt.game.ways import AnyMove, in_turns
from pig_qt.models.autosave import Autosave, HelpNote
from pig_qt.models.game_model import GameModel, Origin
from pig_qt.models.settings import Settings
from pig_qt.models.study.coach import Coach
from pig_qt.storage import history
from pig_qt.storage.database import Database
from pig_qt.storage.history import Entry


class HelpMarks(QObject):
    """A game had help if a person plays in it, and help on it was shown before it ended.

    Help on a file counts for the unfinished game that the file was saved from, too.
    """

    def __init__(
        self,
        game: GameModel,
        coach: Coach,
        settings: Settings,
        autosave: Autosave,
        database: Database,
    ) -> None:
        super().__init__(autosave)
        self._game, self._coach, self._settings = game, coach, settings
        self._autosave, self._database = autosave, database
        self._file: Record | None = None
        """The file's game as it was opened, until the game that it was saved from is marked."""
        self._grace: tuple[AnyMove, ...] | None = None
        """The coach may be on from an earlier game. Until these moves change, that is no help."""
        game.started.connect(self._on_started)
        coach.changed.connect(self._on_coach)
        self._on_started()

    def table_studied(self) -> None:
        """Help on the game on the table is in view."""
        if not (isinstance(self._game.record, Record) and self._game.record.has_person):
            return
        self._game.mark(Mark.HELPED)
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

    @property
    def _switched_on(self) -> bool:
        return self._settings.win_chances or self._settings.coach

    def _on_started(self) -> None:
        record = in_turns(self._game.record)
        self._file = record if self._game.origin is Origin.FILE and record.in_progress else None
        self._grace = record.moves if self._switched_on else None

    def _on_coach(self) -> None:
        coach, moves = self._coach, self._game.record.moves
        if not self._switched_on:
            self._grace = None
        # Even the coach's silence tells a player something. The opening chances tell nothing.
        watching = self._switched_on and moves != self._grace
        if coach.odds and (coach.hint or watching or (coach.chances and moves)):
            self.table_studied()
