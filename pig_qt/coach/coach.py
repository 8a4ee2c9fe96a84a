"""Help during play: the hint, live win chances, and a note after a costly choice."""

from __future__ import annotations

from PySide6.QtCore import QObject

from pig_qt import strategy
from pig_qt.coach.wording import advice
from pig_qt.game import Player, Record
from pig_qt.game.players import Help
from pig_qt.models.game_model import GameModel
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.models.settings import Settings
from pig_qt.models.wording import figures
from pig_qt.strategy.odds import Odds
from pig_qt.table.adviser import Adviser
from pig_qt.table.scene import Beat
from pig_qt.table.timeline import Timeline


class Coach(Adviser):
    """Works out which hints, win chances and notes to show during play.

    The coach advises on the position that is on screen, which lags behind the game during an
    animation. It therefore never reveals a roll before the die has landed. A player's hints and
    notes are shown only during their own turn.

    A player who gets advice in a challenge earns no stars. So during a challenge, the coach ignores
    the settings that turn advice on, and gives a hint only when the player asks for one.
    """

    def __init__(
        self,
        game: GameModel,
        timeline: Timeline,
        provider: OddsProvider,
        settings: Settings,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._game, self._provider = game, provider
        self._scene, self._settings = timeline.scene, settings
        self._notes: dict[int, str] = {}
        self._hint_wanted = False
        self._scene.changed.connect(self._drop_hint)
        self._scene.beat_changed.connect(self._on_beat)
        timeline.thrown.connect(self._drop_hint)
        timeline.shown.connect(self._judge)
        game.jumped.connect(self._drop_notes)
        provider.changed.connect(self._advise)
        settings.changed.connect(self._advise)

    @property
    def record(self) -> Record | None:
        """The game on screen, or None if it is a class or party game, which gets no advice."""
        return self._scene.record if isinstance(self._scene.record, Record) else None

    @property
    def needs_odds(self) -> bool:
        helped = any(self.help_for(player) is not Help.NONE for player in self._game.players)
        wanted = self._hint_wanted or self._shows_chances or helped
        return wanted and self.record is not None

    @property
    def odds(self) -> Odds | None:
        """The odds for the game on screen, or None if they are not available yet."""
        record = self.record
        return self._provider.odds if record and self._provider.rules == record.rules else None

    @property
    def note(self) -> str:
        """The coach's note about the current player's last mistake, or "" if there is none."""
        return self._notes.get(self._scene.seat, "")

    def help_for(self, player: Player) -> Help:
        """Return the help that the player gets in this game without asking for it."""
        return player.help if player.is_person and not self._in_challenge else Help.NONE

    def players_with(self, kind: Help) -> list[Player]:
        """Return the human players who get this kind of help.

        The list is empty once the game is decided.
        """
        players = self._game.players if self.record and not self._scene.decided else ()
        return [player for player in players if self.help_for(player) is kind]

    def give_hint(self) -> None:
        self._hint_wanted = True
        self._advise()

    @property
    def _in_challenge(self) -> bool:
        return bool(self.record and self.record.challenge)

    @property
    def _shows_chances(self) -> bool:
        return self._settings.win_chances and not self._in_challenge

    def _drop_hint(self) -> None:
        if self.needs_odds or self.hint or self.chances:
            self._hint_wanted = False
            self._advise()

    def _on_beat(self) -> None:
        if self.needs_odds:
            self._advise()

    def _drop_notes(self) -> None:
        self._notes = {}
        self.changed.emit()

    def _advise(self) -> None:
        if (record := self.record) is None:
            self.hint, self.chances = None, []
            self.changed.emit()
            return
        if self.needs_odds:
            self._provider.ask(record.rules)
        scene, odds = self._scene, self.odds
        choosing = not (record.over or scene.closing or scene.beat is Beat.THROW)
        due = self._hint_wanted or self.help_for(record.mover) is Help.HINTS
        self.hint = advice.hint(record, odds) if odds and due and choosing else None
        self.chances = []
        if self._shows_chances:
            self.chances = self._chances(record, odds)
        self.changed.emit()

    def _chances(self, record: Record, odds: Odds | None) -> list[str]:
        if record.players[self._scene.seat].young:
            return [""] * len(record.players)
        if odds is None:
            return ["…"] * len(record.players)
        chances = odds.win_chances(record.state)
        return [figures.percent(each, odds.exact, decided=record.over) for each in chances]

    def _judge(self) -> None:
        record, odds = self.record, self.odds
        if not (record and odds and (step := record.last_step)):
            return
        if self.help_for(player := record.players[step.seat]) is Help.COACH:
            move = strategy.judge(step, odds)
            if move.grade:
                self._notes[step.seat] = advice.coach_note(player, move, odds.exact)
            elif step.before.between_turns:
                self._notes.pop(step.seat, "")
            self.changed.emit()
