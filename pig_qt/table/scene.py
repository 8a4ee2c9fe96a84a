"""What is in view: a game, how far the showing of its last move has got, and the pig's mood."""

from bisect import bisect_right
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from pig_qt.game import ClassGame, Kind, Player, Record, State, Throw, Turn
from pig_qt.game.class_round import Round
from pig_qt.game.usual_turn import usual_total
from pig_qt.game.ways import EMPTY_TABLE, Game, dice_of, in_turns, is_party
from pig_qt.table.moods import Mood
from pig_qt.table.wording.narration import Narration, narrate
from pig_qt.table.wording.results import beaten_by_computer

BIG = 25
"""From this many points, a hold or a loss is a big one."""

HUGE = 60
"""From this many, it is as big as the stage can show."""

DARING = 0.9
"""Of the usual turn total."""
CLASS_COLOUR = 1


class Beat(Enum):
    """One part of showing a move."""

    REST = auto()
    THROW = auto()
    """The dice are in the air. The game in view does not have the move yet."""
    GAIN = auto()
    LOSS = auto()
    BANK = auto()
    PASS = auto()
    WIN = auto()
    RESULT = auto()
    """The winner dialog has opened, and takes no input yet."""


def part(progress: float, start: float, end: float) -> float:
    """How far `progress` is on its way from `start` to `end`: from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def outcome(game: Game) -> Beat:
    """The beat that shows what came of the last move. A pupil's seating needs none."""
    thrown = bool(game.moves) and isinstance(game.moves[-1], tuple)
    if game.turn_ended:
        return Beat.LOSS if thrown else Beat.BANK
    return Beat.GAIN if thrown else Beat.REST


def size_of(turn: Turn | Round | None) -> float:
    """From 0 to 1: how much is at stake."""
    return min(1.0, turn.stake / HUGE) if turn else 0


def dares(before: State, player: Player) -> bool:
    """Whether a roll here is a computer's with much to lose. It goes by no odds."""
    much = before.turn_total >= DARING * usual_total(before.rules.dice)
    return much and not (player.seats_person or before.free_rolls)


class Scene(QObject):
    """What the views, the sounds and the phones follow. A class game's round is its turn."""

    changed = Signal()
    """Another moment of the game is in view."""
    beat_changed = Signal()
    advanced = Signal()
    """A new frame of the same beat."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.record: Game = EMPTY_TABLE
        self.beat = Beat.REST
        self.progress = 1.0
        self.moving = False
        """If not, the beat is shown as one still picture, and `progress` stays at 1."""
        self.flying: Throw = ()
        """What the dice in the air will show. Only the dice may look."""
        self.entered: Throw = ()
        """The first of two real dice, until the other is known."""
        self._hiding = False
        self._words: dict[bool, Narration] = {}

    def show(
        self,
        record: Game,
        beat: Beat = Beat.REST,
        moving: bool = False,
        flying: Throw = (),
        lasts: bool = True,
    ) -> None:
        """A beat that `lasts` no time is never painted, so `beat_changed` passes over it."""
        another = record is not self.record or beat is Beat.REST
        self.record = record
        self._set_beat(beat, moving, flying)
        if another:
            self._words = {}
            self.changed.emit()
        if lasts:
            self.beat_changed.emit()

    def show_still(self, record: Game) -> None:
        """The record's last move, and what came of it."""
        self.show(record, Beat.REST if record.over else outcome(record))

    def rest(self) -> None:
        self._set_beat(Beat.REST, False, ())
        self.beat_changed.emit()

    def advance(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit()

    def hide_total(self, hiding: bool) -> None:
        if hiding != self._hiding:
            self._hiding, self._words = hiding, {}
            self.beat_changed.emit()

    def show_entered(self, faces: Throw) -> None:
        if faces != self.entered:
            self.entered = faces
            self.beat_changed.emit()

    @property
    def words(self) -> Narration:
        if self.closing not in self._words:
            self._words[self.closing] = narrate(self.record, self.closing, self.total_hidden)
        return self._words[self.closing]

    @property
    def all_at_once(self) -> bool:
        return not isinstance(self.record, Record)

    @property
    def party(self) -> bool:
        return is_party(self.record)

    @property
    def for_a_class(self) -> bool:
        """Whether it is a lesson, with a teacher's tools and a result to study."""
        return self.all_at_once and not self.party

    @property
    def in_turns(self) -> Record:
        """For the views that only a game in turns has."""
        return in_turns(self.record)

    @property
    def closing(self) -> bool:
        """Whether the end of a turn is being shown."""
        return self.beat in (Beat.LOSS, Beat.BANK)

    @property
    def decided(self) -> bool:
        """Whether the result is in view."""
        return self.record.over and not self.closing

    @property
    def ending(self) -> Turn | Round | None:
        """The turn whose hold or loss is being shown. Until that is over, the stage is its own."""
        return self.record.latest_turn if self.closing else None

    @property
    def turn(self) -> Turn | Round | None:
        """The turn on the stage, once it has a roll."""
        return self.record.latest_turn if self.closing or self.total else None

    @property
    def total(self) -> int:
        """The points that are at risk."""
        return self.record.at_risk

    @property
    def total_hidden(self) -> bool:
        """Whether the class has to add them up."""
        return self._hiding and self.for_a_class and self.total > 0

    @property
    def stake(self) -> int:
        """The points that are at risk, or are being banked or lost."""
        return self.turn.stake if self.turn else 0

    @property
    def size(self) -> float:
        return size_of(self.turn)

    @property
    def busted(self) -> bool:
        """As a turn ends: whether the dice ended it."""
        return bool(self.record.latest_turn and self.record.latest_turn.lost)

    @property
    def banking(self) -> bool:
        """Whether a hold is being shown that is worth a cheer: not one that gives up the game."""
        step = self.in_turns.last_step
        return self.beat is Beat.BANK and not (step and step.before.hold_loses)

    @property
    def consoling(self) -> bool:
        """Whether the result calls for a kind word, and no crown."""
        return beaten_by_computer(self.record)

    @property
    def paid(self) -> float:
        """From 0 to 1: how much of a hold has reached the bar, or of a loss has left it."""
        start, end = (0.35, 0.92) if self.beat is Beat.BANK else (0.2, 0.8)
        return part(self.progress, start, end) if self.closing else 1.0

    @property
    def seat(self) -> int:
        """Whose the stage is, in a game in turns."""
        ending = self.ending
        return ending.seat if isinstance(ending, Turn) else self.in_turns.state.current

    @property
    def character(self) -> Kind | None:
        """The computer that has the stage, and stands in the pig's place."""
        player = self.in_turns.players[self.seat]
        return None if player.seats_person else player.kind

    @property
    def colour(self) -> int:
        if self.party and self.decided:
            return self.record.players[self.record.standings[0]].colour
        return CLASS_COLOUR if self.all_at_once else self.record.players[self.seat].colour

    @property
    def colour_before(self) -> tuple[int, float]:
        """The colour that the stage is passing from, and how much of it is left."""
        step = self.in_turns.last_step
        if self.beat is not Beat.PASS or step is None:
            return self.colour, 0
        return self.record.players[step.seat].colour, 1 - eased(self.progress)

    @property
    def bust(self) -> tuple[int, ...]:
        """The bad faces."""
        return dice_of(self.record.rules).bust

    @property
    def dice_count(self) -> int:
        return self.record.rules.dice_count

    @property
    def last_throw(self) -> tuple[Throw, int]:
        """The latest in view, and its number, which decides how the dice lie."""
        moves = self.record.moves
        for number in range(len(moves), 0, -1):
            if isinstance(move := moves[number - 1], tuple):
                return move, number
        return (), 0

    @property
    def next_number(self) -> int:
        """That the next throw will have."""
        return len(self.record.moves) + 1

    def _set_beat(self, beat: Beat, moving: bool, flying: Throw) -> None:
        self.beat, self.moving, self.flying = beat, moving, flying
        self.progress = 0.0 if moving else 1.0


_NERVES = {
    None: (Mood.CALM, Mood.EAGER, Mood.WORRIED, Mood.SCARED, Mood.PEEKING),
    Kind.BEGINNER: (Mood.EAGER, Mood.WORRIED, Mood.SCARED, Mood.SCARED, Mood.SCARED),
    Kind.STEADY: (Mood.CALM, Mood.CALM, Mood.CALM, Mood.WORRIED, Mood.WORRIED),
    Kind.SHARP: (Mood.CALM, Mood.EAGER, Mood.EAGER, Mood.EAGER, Mood.EAGER),
    Kind.PERFECT: (Mood.KIND, Mood.KIND, Mood.KIND, Mood.CALM, Mood.CALM),
}
"""Of the pig, and of each character, as the turn total grows."""
_FROM_SHARE = (1e-9, 0.45, 0.8, 1.5)
"""Of the usual turn total. None is a total at which a good player would usually hold."""


def mood_of(scene: Scene) -> Mood:
    if scene.decided:
        return Mood.KIND if scene.consoling and not scene.character else Mood.CHEER
    if scene.beat is Beat.THROW and dares(scene.in_turns.state, scene.in_turns.mover):
        return Mood.PEEKING
    if scene.beat is Beat.LOSS:
        return Mood.WAIL if scene.stake >= BIG else Mood.WINCE
    if scene.beat is Beat.BANK:
        return Mood.CHEER if scene.banking else Mood.WINCE
    if scene.beat is Beat.PASS and scene.busted:
        return Mood.WINCE
    if (
        scene.total
        and (scene.record if isinstance(scene.record, ClassGame) else scene.record.state).free_rolls
    ):
        return Mood.EAGER
    usual = max(1, usual_total(dice_of(scene.record.rules)))
    return _NERVES[scene.character][bisect_right(_FROM_SHARE, scene.total / usual)]
