"""The state that the game screen shows: the game, its animation's progress and the pig's mood."""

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
"""The number of points at which the animation of a hold or a loss reaches its full strength."""


class Beat(Enum):
    """One step in the animation of a move."""

    REST = auto()
    THROW = auto()
    """The dice are in the air. The game on the screen does not include this roll yet."""
    GAIN = auto()
    LOSS = auto()
    BANK = auto()
    PASS = auto()
    WIN = auto()
    RESULT = auto()
    """The winner dialog has opened, and takes no input yet."""


def part(progress: float, start: float, end: float) -> float:
    """Return how far `progress` has gone from `start` to `end`, as a fraction from 0 to 1.

    For example, `part(0.3, 0.2, 0.6)` is 0.25. The result is 0 before `start`, and 1 after `end`.
    """
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def outcome(game: Playable) -> Beat:
    """Return the animation step for the last move's result: `GAIN`, `LOSS` or `BANK`.

    Return `REST` if there is nothing to animate, as when one pupil holds and the round goes on.
    """
    thrown = bool(game.moves) and isinstance(game.moves[-1], tuple)
    if game.turn_ended:
        return Beat.LOSS if game.latest_turn and game.latest_turn.lost else Beat.BANK
    return Beat.GAIN if thrown else Beat.REST


def size_of(turn: Run | None) -> float:
    """Return how strongly to animate the turn's hold or loss, from 0 to 1.

    The result grows with the turn total, and reaches 1 at `HUGE` points.
    """
    return min(1.0, turn.stake / HUGE) if turn else 0


def last_ruling(game: Playable) -> Ruling | None:
    """Return the dice rule that applied to the latest roll, with the points that it scored.

    Return None if the latest turn has no roll.
    """
    turn = game.latest_turn
    return latest_ruling(game.rules.scoring, turn.throws) if turn and turn.throws else None


class Staging(NamedTuple):
    """The texts, colour, player and layout with which to show one position of a game.

    Each kind of game creates these in its own `Presenter.describe`.
    """

    words: Narration = Narration()
    colour: int = 0
    seat: int = 0
    """The index of `player` in the game."""
    player: Player | None = None
    """The player whose turn is being shown, or None if everybody plays at once."""
    previous: Player | None = None
    """The player who made the last move, whose name slides out when the turn passes."""
    daring: bool = False
    """Whether the next roll would be a computer's, with a lot to lose."""
    hold_wins: bool = False
    hold_loses: bool = False
    gave_up: bool = False
    """Whether the last move was a hold that ended a last turn without beating the leader."""
    last_round: bool = False
    """Whether the stage keeps a line free for the note about the last round."""
    wide: bool = False
    """Whether the stage is low and wide, to leave room for the players under it."""
    total_hidden: bool = False
    shows_rules: bool = False
    """Whether the rules of the dice are shown in pictures, which needs a wide stage."""
    turns: Record | None = None
    """The game's record if it is played in turns, or else None.

    The scoreboard, the turn log and the computers' remarks read it.
    """


Describe = Callable[[Any, bool], Staging]
"""A function that returns a game's `Staging`, given whether a turn's end is being shown."""


class Scene(QObject):
    """The game position that is on the screen, and the current step (`Beat`) of its animation.

    The views, the sounds and the phones all read this object, which lags behind the real game while
    a move is animated. `record` is None if no game is shown. In party games and class games, "turn"
    means the round.
    """

    changed = Signal()
    """Emitted when the scene shows a different position, or the same position afresh."""
    beat_changed = Signal()
    advanced = Signal()
    """Emitted for each new frame of the animation."""

    def __init__(self, parent: QObject | None = None, describe: Describe | None = None) -> None:
        super().__init__(parent)
        self.record: Playable | None = None
        self._describe = describe
        self.beat = Beat.REST
        self.progress = 1.0
        self.moving = False
        """Whether the current step is shown with motion. If it is not, `progress` stays at 1."""
        self.flying: Throw = ()
        """The faces that the dice in the air will land on. Only the dice's view may read this."""
        self.entered: Throw = ()
        """The face of the first of two real dice, until the second is entered."""
        self._stagings: dict[bool, Staging] = {}
        self._ruled: tuple[Playable, Ruling | None] | None = None
        """A cache of `last_ruling`, with the game that it is for, because every frame needs it."""

    def begin(self, record: Playable | None, describe: Describe | None) -> None:
        """Switch to another game without emitting any signal. Call `show` next."""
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
        """Show the game `record`, and start the animation step `beat`.

        `moving` is true if the step is shown with motion. `flying` gives the faces that the rolling
        dice will land on. Pass `lasts=False` for a step that takes no time. Such a step is never
        painted, so it does not emit `beat_changed`.
        """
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
        """Rebuild the stage's texts and layout (its `Staging`), and update the views.

        Call this after a change to a setting that affects them.
        """
        self._stagings = {}
        self.beat_changed.emit()

    def show_entered(self, faces: Throw) -> None:
        if faces != self.entered:
            self.entered = faces
            self.beat_changed.emit()

    @property
    def game(self) -> Playable:
        """The game that is shown. Raises `LookupError` if there is none."""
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
        """Whether the game on the screen is over, even if its last move is still being animated."""
        return self.record is not None and self.record.over

    @property
    def decided(self) -> bool:
        """Whether the game is over and its last turn has been shown, so the winner can be named."""
        return self.over and not self.closing

    @property
    def ending(self) -> Run | None:
        """The turn whose hold or loss is being shown, if any."""
        return self.game.latest_turn if self.closing else None

    @property
    def turn(self) -> Run | None:
        """The turn that is being shown, or None if a new turn has not collected any points yet."""
        return self.game.latest_turn if self.closing or self.total else None

    @property
    def ruling(self) -> Ruling | None:
        """The dice rule that applied to the roll on the screen, with the points that it scored.

        It is None before a turn's first roll, while the dice are rolling, and during a hold.
        """
        if self.turn is None or self.entered or self.beat in (Beat.THROW, Beat.BANK):
            return None
        if self._ruled is None or self._ruled[0] is not self.record:
            self._ruled = self.game, last_ruling(self.game)
        return self._ruled[1]

    @property
    def special_roll(self) -> Ruling | None:
        """The dice rule for the latest roll if the stage should highlight that roll, or else None.

        The stage highlights doubles and bad rolls. It highlights nothing if the players take turns
        with a single die.
        """
        ruling = self.ruling if self.staging.wide or self.dice_count > 1 else None
        return ruling if ruling and ruling.rule is not DiceRule.PLAIN else None

    @property
    def total(self) -> int:
        """The turn total or round total, which a bad roll would lose."""
        return self.record.at_risk if self.record else 0

    @property
    def total_hidden(self) -> bool:
        """Whether the players have to add up the total themselves."""
        return self.staging.total_hidden

    @property
    def stake(self) -> int:
        """The turn total. Unlike `total`, it keeps its value while a hold or a loss is shown."""
        return self.turn.stake if self.turn else 0

    @property
    def size(self) -> float:
        return size_of(self.turn)

    @property
    def busted(self) -> bool:
        """Whether the latest turn ended with a bad roll."""
        turn = self.record.latest_turn if self.record else None
        return turn is not None and turn.lost

    @property
    def banking(self) -> bool:
        """Whether a hold is being shown.

        A hold does not count if it ended the player's final turn without beating the leader.
        """
        return self.beat is Beat.BANK and not self.staging.gave_up

    @property
    def consoling(self) -> bool:
        """Whether a computer beat every human player, in which case the pig does not cheer."""
        return self.record is not None and beaten_by_computer(self.record)

    @property
    def paid(self) -> float:
        """The progress, from 0 to 1, of the score bar's animation after a hold or a loss."""
        start, end = (0.35, 0.92) if self.beat is Beat.BANK else (0.2, 0.8)
        return part(self.progress, start, end) if self.closing else 1.0

    @property
    def seat(self) -> int:
        """The index of the player whose turn is being shown, in a game in turns."""
        return self.staging.seat

    @property
    def character(self) -> Kind | None:
        """The computer opponent that is drawn in place of the pig during its turn, or None."""
        player = self.staging.player
        return None if player is None or player.seats_person else player.kind

    @property
    def colour(self) -> int:
        return self.staging.colour

    @property
    def colour_before(self) -> tuple[int, float]:
        """The previous player's colour, and how strongly it still shows.

        The strength fades from 1 to 0 while the turn passes. At any other time, the result is the
        current colour and 0.
        """
        previous = self.staging.previous
        if self.beat is not Beat.PASS or previous is None:
            return self.colour, 0
        return previous.colour, 1 - eased(self.progress)

    @property
    def bust(self) -> tuple[int, ...]:
        """The die faces that lose the turn, such as (1,) in classic Pig."""
        return self.record.rules.scoring.bust if self.record else ()

    @property
    def dice_count(self) -> int:
        """The number of dice to draw, which is 1 if there is no game."""
        return self.record.rules.dice_count if self.record else 1

    @property
    def last_throw(self) -> tuple[Throw, int]:
        """The faces of the latest roll on the screen, and that roll's move number.

        The move number is used to vary the angle at which the dice land.
        """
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
