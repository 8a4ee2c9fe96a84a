"""The text of the status line under the buttons."""

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark, Record
from pig_qt.models.autosave import Autosave
from pig_qt.models.game_model import GameModel
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import name_of
from pig_qt.table.computers import Computers
from pig_qt.table.wording.results import stars_lost

tr = Context("Status")


class Status(QObject):
    changed = Signal()

    def __init__(self, game: GameModel, computers: Computers, autosave: Autosave) -> None:
        super().__init__(game)
        self._game, self._computers, self._autosave = game, computers, autosave
        for signal in (game.marked, computers.changed, autosave.changed):
            signal.connect(self.changed)

    @property
    def text(self) -> str:
        """Return the status line, such as "Paused" or "Not saved yet", or an empty string."""
        record = self._game.record
        players = self._game.players if self._game.playing else ()
        away = [name_of(player, 5) for player in players if player.shared and not player.is_person]
        taken_over = tr("The computer has taken over for {names}.")
        lost_stars = isinstance(record, Record) and record.challenge and record.helped
        is_practice = record is not None and Mark.PRACTICE in record.marks
        parts = [
            stars_lost() if lost_stars else "",
            tr("Practice game: not counted in the statistics.") if is_practice else "",
            taken_over.format(names=listed(away)) if away else "",
            tr("Paused. Press P to resume.") if self._computers.paused else "",
            tr("Not saved yet.") if self._autosave.write_queue.failing else "",
            tr("Your unfinished game is kept in History.") if self._autosave.displaced else "",
        ]
        return " · ".join(filter(None, parts))
