"""The line under the buttons."""

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Mark
from pig_qt.game.ways import in_turns
from pig_qt.models.autosave import Autosave
from pig_qt.models.computers import Computers
from pig_qt.models.game_model import GameModel
from pig_qt.models.study.coach import Coach
from pig_qt.models.study.odds_provider import OddsProvider
from pig_qt.wording.ladder import no_rank
from pig_qt.wording.language import Context, listed
from pig_qt.wording.names import name_of, notes

tr = Context("Status")


class Status(QObject):
    changed = Signal()

    def __init__(
        self,
        game: GameModel,
        computers: Computers,
        coach: Coach,
        provider: OddsProvider,
        autosave: Autosave,
    ) -> None:
        super().__init__(game)
        self._game, self._computers, self._coach = game, computers, coach
        self._provider, self._autosave = provider, autosave
        for signal in (game.marked, computers.changed, coach.changed, autosave.changed):
            signal.connect(self.changed)
        provider.progressed.connect(self.changed)

    @property
    def text(self) -> str:
        """What is going on behind the table, if anything."""
        record = in_turns(self._game.record)
        players = record.players if self._game.playing else ()
        away = [name_of(player, 5) for player in players if player.shared and not player.is_person]
        helped = [record.players[seat] for seat in sorted(record.helped)]
        parts = [
            listed(
                notes(self._game.record.marks - {Mark.REAL_DICE}, [name_of(p, 5) for p in helped])
            ),
            no_rank(record) if players else "",
            tr("The computer plays for {names}.").format(names=listed(away)) if away else "",
            tr("Paused: press P to go on.") if self._computers.paused else "",
            tr("Not saved yet.") if self._autosave.write_queue.failing else "",
            self._provider.status if self._computers.need_odds or self._coach.needs_odds else "",
            tr("Your unfinished game is kept in History.") if self._autosave.displaced else "",
        ]
        return " · ".join(filter(None, parts))
