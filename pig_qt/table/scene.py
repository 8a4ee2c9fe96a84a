"""What is in view: a game, the progress of its last move's animation, and the pig's mood."""

from bisect import bisect_right
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from pig_qt.game import Kind, Player, Record, Throw
from pig_qt.game.dice_rules import DiceRule, Ruling, latest_ruling
from pig_qt.game.usual_turn import usual_total
from pig_qt.game.ways import Playable, Run
from pig_qt.table.moods import Mood
from pig_qt.table.wording.narration import Narration
from pig_qt.table.wording.results import beaten_by_computer

BIG = 25
"""A hold or a loss of at least this many points is a big one."""

HUGE = 60
"""A hold or a loss of this many points is as big as the stage can show."""


class Beat(Enum):
    """One step in the animation of a move."""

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
    """Return how far `progress` has gone from `start` to `end`, from 0 to 1."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def outcome(game: Playable) -> Beat:
    """Return the beat that shows the last move's effect. Sitting down needs no beat."""
    thrown = bool(game.moves) and isinstance(game.moves[-1], tuple)
    if game.turn_ended:
        return Beat.LOSS if game.latest_turn and game.latest_turn.lost else Beat.BANK
    return Beat.GAIN if thrown else Beat.REST


def size_of(turn: Run | None) -> float:
    """Return how much is at stake, from 0 to 1."""
    return min(1.0, turn.stake / HUGE) if turn else 0


def last_ruling(game: Playable) -> Ruling | None:
    """Return the ruling on the game's latest roll, if it has had one."""
    turn = game.latest_turn
    return latest_ruling(game.rules.scoring, turn.throws) if turn and turn.throws else None


class Staging(NamedTuple):
    """The parts of the stage's picture that depend on the way to play."""

    words: Narration = Narration()
    colour: int = 0
    seat: int = 0
    """The seat of `player`."""
    player: Player | None = None
    """The player who has the stage, or None if everybody plays at once."""
    previous: Player | None = None
    """The player who made the last move, from whom the stage may be passing."""
    daring: bool = False
    """Whether the next roll would be a computer's, with a lot to lose."""
    hold_wins: bool = False
    hold_loses: bool = False
    gave_up: bool = False
    """Whether the last move was a hold that gave the game away."""
    last_round: bool = False
    """Whether the stage keeps a line free for the note about the last round."""
    wide: bool = False
    """Whether the stage is low and wide, to leave room for the players under it."""
    total_hidden: bool = False
    shows_rules: bool = False
    """Whether the rules of the dice are shown in pictures, which needs a wide stage."""
    turns: Record | None = None
    """The game, if it has turns for the scoreboard, the log and the characters to follow."""


Describe = Callable[[Any, bool], Staging]
"""Returns the staging of a game of one kind. See `Presenter.describe`."""


class Scene(QObject):
    """The moment that the views, the sounds and the phones show. It may have no game.

    In a game played all at once, "turn" means the round.
    """

    changed = Signal()
    """Another moment of the game is in view."""
    beat_changed = Signal()
    advanced = Signal()
    """The current beat has a new frame."""

    def __init__(self, parent: QObject | None = None, describe: Describe | None = None) -> None:
        super().__init__(parent)
        self.record: Playable | None = None
        self._describe = describe
        self.beat = Beat.REST
        self.progress = 1.0
        self.moving = False
        """Whether the beat is animated. If it is not, `progress` stays at 1."""
        self.flying: Throw = ()
        """The faces that the dice in the air will land on. Only the dice's view may read this."""
        self.entered: Throw = ()
        """The face of the first of two real dice, until the second is entered."""
        self._stagings: dict[bool, Staging] = {}
        self._ruled: tuple[Playable, Ruling | None] | None = None
        """The latest game whose ruling was asked for, because every frame asks again."""

    def begin(self, record: Playable | None, describe: Describe | None) -> None:
        """Change to another game without any signal. Call `show` next."""
        self.record, self._describe, self._stagings = record, describe, {}
        self._set_beat(Beat.REST, False, ())

    def show(
        self,
        record: Playable | None,
        beat: Beat = Beat.REST,
        moving: bool = False,
        flying: Throw = (),
        lasts: bool = True,
    ) -> None:
        """Start a beat. If it `lasts` no time it is never painted, so `beat_changed` is skipped."""
        another = record is not self.record or beat is Beat.REST
        self.record = record
        self._set_beat(beat, moving, flying)
        if another:
            self._stagings = {}
            self.changed.emit()
        if lasts:
            self.beat_changed.emit()

    def show_still(self, record: Playable) -> None:
        """Show the record's last move and its effect as a still picture."""
        self.show(record, Beat.REST if record.over else outcome(record))

    def rest(self) -> None:
        self._set_beat(Beat.REST, False, ())
        self.beat_changed.emit()

    def advance(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit()

    def describe_again(self) -> None:
        """Update the views after a setting has changed the staging."""
        self._stagings = {}
        self.beat_changed.emit()

    def show_entered(self, faces: Throw) -> None:
        if faces != self.entered:
            self.entered = faces
            self.beat_changed.emit()

    @property
    def game(self) -> Playable:
        """The same as `record`, for callers that know there is a game. Raises `LookupError`."""
        if self.record is None:
            raise LookupError("no game is in view")
        return self.record

    @property
    def staging(self) -> Staging:
        if self.record is None or self._describe is None:
            return Staging()
        if self.closing not in self._stagings:
            self._stagings[self.closing] = self._describe(self.record, self.closing)
        return self._stagings[self.closing]

    @property
    def words(self) -> Narration:
        return self.staging.words

    @property
    def closing(self) -> bool:
        """Whether the end of a turn is being shown."""
        return self.beat in (Beat.LOSS, Beat.BANK)

    @property
    def over(self) -> bool:
        """Whether the game's last move has come into view."""
        return self.record is not None and self.record.over

    @property
    def decided(self) -> bool:
        """Whether the result is in view."""
        return self.over and not self.closing

    @property
    def ending(self) -> Run | None:
        """The turn whose hold or loss is being shown, if any."""
        return self.game.latest_turn if self.closing else None

    @property
    def turn(self) -> Run | None:
        """The turn on the stage, once it has a roll."""
        return self.game.latest_turn if self.closing or self.total else None

    @property
    def ruling(self) -> Ruling | None:
        """The ruling on the roll that lies on the stage, until another roll or a hold ends it."""
        if self.turn is None or self.entered or self.beat in (Beat.THROW, Beat.BANK):
            return None
        if self._ruled is None or self._ruled[0] is not self.record:
            self._ruled = self.game, last_ruling(self.game)
        return self._ruled[1]

    @property
    def special_roll(self) -> Ruling | None:
        """The ruling, if its roll gets a moment of its own. In turns, one die needs none."""
        ruling = self.ruling if self.staging.wide or self.dice_count > 1 else None
        return ruling if ruling and ruling.rule is not DiceRule.PLAIN else None

    @property
    def total(self) -> int:
        """The points that are at risk."""
        return self.record.at_risk if self.record else 0

    @property
    def total_hidden(self) -> bool:
        """Whether the players have to add up the total themselves."""
        return self.staging.total_hidden

    @property
    def stake(self) -> int:
        """The points that are at risk, or are being scored or lost."""
        return self.turn.stake if self.turn else 0

    @property
    def size(self) -> float:
        return size_of(self.turn)

    @property
    def busted(self) -> bool:
        """Whether the dice ended the latest turn."""
        turn = self.record.latest_turn if self.record else None
        return turn is not None and turn.lost

    @property
    def banking(self) -> bool:
        """Whether a hold is being shown that deserves a cheer."""
        return self.beat is Beat.BANK and not self.staging.gave_up

    @property
    def consoling(self) -> bool:
        """Whether the result calls for a kind word instead of a crown."""
        return self.record is not None and beaten_by_computer(self.record)

    @property
    def paid(self) -> float:
        """The fraction of a hold that has reached the bar, or of a loss that has left it."""
        start, end = (0.35, 0.92) if self.beat is Beat.BANK else (0.2, 0.8)
        return part(self.progress, start, end) if self.closing else 1.0

    @property
    def seat(self) -> int:
        """The seat of the player who has the stage, in a game in turns."""
        return self.staging.seat

    @property
    def character(self) -> Kind | None:
        """The computer character that stands in the pig's place during its turn."""
        player = self.staging.player
        return None if player is None or player.seats_person else player.kind

    @property
    def colour(self) -> int:
        return self.staging.colour

    @property
    def colour_before(self) -> tuple[int, float]:
        """The colour that the stage is passing from, and how much of it is left."""
        previous = self.staging.previous
        if self.beat is not Beat.PASS or previous is None:
            return self.colour, 0
        return previous.colour, 1 - eased(self.progress)

    @property
    def bust(self) -> tuple[int, ...]:
        """The bad faces."""
        return self.record.rules.scoring.bust if self.record else ()

    @property
    def dice_count(self) -> int:
        """The number of dice on the stage. An empty stage shows one."""
        return self.record.rules.dice_count if self.record else 1

    @property
    def last_throw(self) -> tuple[Throw, int]:
        """The latest roll in view, and its move number, which decides how the dice lie."""
        moves = self.record.moves if self.record else ()
        for number in range(len(moves), 0, -1):
            if isinstance(move := moves[number - 1], tuple):
                return move, number
        return (), 0

    @property
    def next_number(self) -> int:
        """The move number that the next roll will have."""
        return len(self.record.moves) + 1 if self.record else 1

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
"""The moods of the pig (None) and of each character, as the turn total grows."""
_FROM_SHARE = (1e-9, 0.45, 0.8, 1.5)
"""The fractions of the usual turn total at which the mood changes.

They avoid the total at which a good player holds, so that the pig gives no hint.
"""


def mood_of(scene: Scene) -> Mood:
    if scene.decided:
        return Mood.KIND if scene.consoling and not scene.character else Mood.CHEER
    if scene.beat is Beat.THROW and scene.staging.daring:
        return Mood.PEEKING
    if scene.beat is Beat.LOSS:
        return Mood.WAIL if scene.stake >= BIG else Mood.WINCE
    if scene.beat is Beat.BANK:
        return Mood.CHEER if scene.banking else Mood.WINCE
    if scene.beat is Beat.PASS and scene.busted:
        return Mood.WINCE
    if not scene.total:
        return _NERVES[scene.character][0]
    if scene.beat is Beat.GAIN and scene.special_roll:
        return Mood.CHEER
    if scene.game.free_rolls:
        return Mood.EAGER
    usual = max(1, usual_total(scene.game.rules.scoring))
    return _NERVES[scene.character][bisect_right(_FROM_SHARE, scene.total / usual)]
