"""Decides when the computer opponents make a remark, and which one."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Player
from pig_qt.game.usual_turn import usual_total
from pig_qt.models.game_model import GameModel
from pig_qt.models.settings import Settings
from pig_qt.strategy.levels import LEVELS
from pig_qt.table.moods import Mood
from pig_qt.table.scene import Beat
from pig_qt.table.timeline import Timeline
from pig_qt.table.wording.characters import Occasion, lines

_MOODS = dict(zip(Occasion, (Mood.WINCE, Mood.CHEER, Mood.CHEER, Mood.KIND), strict=True))
_LEAST = {Beat.LOSS: 0.5, Beat.BANK: 1.15}
"""The smallest loss and hold that get a remark, as fractions of the usual turn total."""


class Remark(NamedTuple):
    speaker: Player
    mood: Mood
    text: str


class Talk(QObject):
    """Chooses what the computer opponents say.

    An opponent comments on four kinds of event: a big hold, a big loss of points, winning the game
    and losing the game. It comments on each kind at most once a game. It has a list of remarks for
    each kind, and uses them in order. A remark stays on the screen until the speaker or a human
    player moves.
    """

    changed = Signal()

    def __init__(
        self, game: GameModel, timeline: Timeline, settings: Settings, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._scene, self._settings = timeline.scene, settings
        self._remark: Remark | None = None
        self._in_this_game: set[tuple[Kind, Occasion]] = set()
        game.started.connect(self._on_started)
        game.jumped.connect(self._hush)
        timeline.shown.connect(self._on_shown)
        timeline.began.connect(self._on_beat)

    @property
    def remark(self) -> Remark | None:
        return self._remark if self._settings.talk else None

    def _on_started(self) -> None:
        self._in_this_game.clear()

    def _on_shown(self) -> None:
        record = self._scene.staging.turns
        if self._remark and record and (step := record.last_step):
            mover = record.players[step.seat]
            if mover.is_person or mover == self._remark.speaker or record.over:
                self._hush()

    def _on_beat(self, beat: Beat) -> None:
        scene, record = self._scene, self._scene.staging.turns
        if record is None:
            return
        player = record.players[scene.seat]
        if beat is Beat.WIN and record.has_person:
            beaten = [each for each in record.players if not each.seats_person]
            if scene.character:
                self._say(player, Occasion.WIN)
            elif beaten:
                self._say(max(beaten, key=lambda each: LEVELS.index(each.kind)), Occasion.LOSS)
        elif (
            beat in _LEAST
            and scene.character
            and not record.over
            and scene.stake >= _LEAST[beat] * usual_total(record.rules.dice)
        ):
            self._say(player, Occasion.BUST if beat is Beat.LOSS else Occasion.BIG_HOLD)

    def _say(self, speaker: Player, occasion: Occasion) -> None:
        if (key := (speaker.kind, occasion)) not in self._in_this_game:
            self._in_this_game.add(key)
            counts, name = self._settings.remarks, f"{speaker.kind} {occasion.name.lower()}"
            number, known = counts.get(name, 0), lines(*key)
            self._settings.remarks = counts | {name: number + 1}
            self._remark = Remark(speaker, _MOODS[occasion], known[number % len(known)])
            self.changed.emit()

    def _hush(self) -> None:
        if self._remark:
            self._remark = None
            self.changed.emit()
