"""Defines `Variant`, which says how many dice are rolled and what each roll scores or loses."""

from __future__ import annotations

import math
import operator
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import cached_property
from itertools import product
from typing import Any, Final, NamedTuple

from pig_qt.languages import QT_TR_NOOP

FACES = range(1, 7)
"""What one die can show."""
FREE_ROLLS = range(6)
POINTS = range(1, 101)
"""The fixed numbers of points that a rule can give a roll instead of its sum."""
MOST_DOUBLED = 1_000_000
"""The most that doubling adds to a turn total."""

LOSE_SCORE: Final = "lose-score"
PLAIN, TWICE, DOUBLE_TOTAL = DOUBLES = ("plain", "twice", "double-total")

Throw = tuple[int, ...]
"""A face for each die."""


def whole(value: Any, name: str, lowest: int, highest: int | None = None) -> int:
    """Return `value` as a plain `int`, even if it is a NumPy integer.

    Raises `ValueError`, which mentions `name`, if the value is not a whole number in the range.
    """
    try:
        number = operator.index(value)
        if lowest <= number and (highest is None or number <= highest):
            return number
    except TypeError:
        pass
    allowed = f"of {lowest} or more" if highest is None else f"from {lowest} to {highest}"
    raise ValueError(f"{name} must be a whole number {allowed}, not {value!r}")


class Unplayable(ValueError):
    """The rules would make a game impossible to play. The message can be translated."""


class Effect(Enum):
    """What a roll does to the turn."""

    SCORE = auto()
    LOSE_TURN = auto()
    LOSE_SCORE = auto()
    """The player's whole score is lost along with the turn total."""


class Outcome(NamedTuple):
    """A roll's effect, and the points that it adds to the turn total."""

    effect: Effect
    points: int = 0


@dataclass(frozen=True, kw_only=True)
class Variant:
    """The rules for what each roll scores or loses. docs/files.md explains each field.

    A field that has no effect, such as `doubles` with one die, is reset to its default. Raises
    `ValueError` if a field is out of range, if no roll scores, or if no roll loses.
    """

    dice: int = 1
    bust: tuple[int, ...] = (1,)
    bust_total: int | None = None
    bad_double: int | str | None = None
    doubles: str = PLAIN
    free_rolls: int = 0
    free_bust: int | None = None
    name: str = field(default="", compare=False, repr=False)

    def __post_init__(self) -> None:
        vars(self).update(self._checked())
        if not self.chance(Effect.SCORE):
            raise Unplayable(
                QT_TR_NOOP("With these rules no roll scores points, so nobody could ever win.")
            )
        if self.chance(Effect.SCORE) == 1:
            raise Unplayable(
                QT_TR_NOOP(
                    "With these rules there are no bad rolls, so nobody would ever need to hold."
                )
            )

    @classmethod
    def of(cls, given: object) -> Variant:
        """Convert a key of `VARIANTS`, a mapping of field values, or a `Variant` to a `Variant`.

        Raises `ValueError` for anything else.
        """
        if isinstance(given, Mapping) and set(given) <= {part.name for part in fields(cls)}:
            given = cls(**given)
        if isinstance(given, cls):
            return VARIANTS.get(given.key, given)
        if isinstance(given, str) and given in VARIANTS:
            return VARIANTS[given]
        raise ValueError(
            f"variant must be a Variant, or one of {', '.join(VARIANTS)}, not {given!r}"
        )

    @property
    def key(self) -> str:
        """This variant's key in `VARIANTS`, such as "pig". It is empty for custom (house) rules."""
        return next((key for key, each in VARIANTS.items() if each == self), "")

    @property
    def parts(self) -> dict[str, Any]:
        """The fields that differ from their defaults, not including `name`."""
        own = ((part, getattr(self, part.name)) for part in fields(self) if part.compare)
        return {part.name: value for part, value in own if value != part.default}

    def outcome(self, throw: Throw, turn_total: int = 0, free: bool = False) -> Outcome:
        """Return the effect and points of `throw` at this turn total.

        `free` says whether it is a free roll, which cannot lose.
        """
        usual = self.throws[throw]
        if free:
            lost = usual.effect is not Effect.SCORE
            return Outcome(Effect.SCORE, self.free_bust if lost and self.free_bust else sum(throw))
        if turn_total and throw in self.doubling:
            return Outcome(Effect.SCORE, min(turn_total, MOST_DOUBLED))
        return usual

    @cached_property
    def throws(self) -> dict[Throw, Outcome]:
        """A mapping from each possible roll to its outcome. All rolls are equally likely.

        The outcomes assume that the turn total is 0, and that the roll is not a free roll.
        """
        return {throw: self._usual(throw) for throw in product(FACES, repeat=self.dice)}

    @cached_property
    def doubling(self) -> frozenset[Throw]:
        """The rolls that double the turn total."""
        return frozenset(self.other_doubles if self.doubles == DOUBLE_TOTAL else ())

    @property
    def depends_on_turn(self) -> bool:
        """Whether a roll's points depend on the earlier rolls, through free rolls or doubling."""
        return bool(self.free_rolls or self.doubling)

    @property
    def bad_doubles(self) -> list[Throw]:
        """The doubles, such as (1, 1), that the `bad_double` field applies to."""
        faces = self.bust or FACES[:1]
        return [] if self.bad_double is None else [(face, face) for face in faces]

    @property
    def other_doubles(self) -> list[Throw]:
        """The doubles, such as (3, 3), that score. The `doubles` field says how they score.

        This leaves out the `bad_doubles`, and any double with a losing face or a losing sum.
        """
        throws = ((face, face) for face in FACES if self.dice == 2)
        return [each for each in throws if each not in self.bad_doubles and not self._is_bad(each)]

    def blamed(self, throw: Throw) -> Throw:
        """Return the faces that made `throw` a losing roll.

        For example, if a 1 loses the turn, (1, 4) gives (1,). If the roll lost because it was a
        double, or because of its sum, all its faces are returned.
        """
        bad = [face for face in throw if face in self.bust]
        return throw if len(set(throw)) == 1 or not bad else (bad[0],)

    def chance(self, effect: Effect) -> float:
        """Return the chance that a roll has this effect, if it is not a free roll."""
        return sum(o.effect is effect for o in self.throws.values()) / len(self.throws)

    @property
    def wipe_share(self) -> float:
        """The fraction of the losing rolls that also wipe out the whole score."""
        return self.chance(Effect.LOSE_SCORE) / (1 - self.chance(Effect.SCORE))

    def break_even(self, score: int = 0) -> float:
        """Return the turn total at which one more roll loses as much as it gains, on average.

        With some dice, a roll is at least as likely to double the turn total as to lose it. The
        result is then infinite.
        """
        gain, wipes, risk = self._stakes
        return (gain - wipes * score) / risk if risk > 0 else math.inf

    @cached_property
    def _stakes(self) -> tuple[int, int, int]:
        """The tuple (gain, wipes, risk), from which `break_even` is computed.

        Each item is counted over all possible rolls. `gain` is the sum of the points that the rolls
        add. `wipes` is the number of rolls that wipe out the score. `risk` is the number of losing
        rolls minus the number of rolls that double the turn total.
        """
        effects = [outcome.effect for outcome in self.throws.values()]
        gain = sum(o.points for throw, o in self.throws.items() if throw not in self.doubling)
        risk = len(effects) - effects.count(Effect.SCORE) - len(self.doubling)
        return gain, effects.count(Effect.LOSE_SCORE), risk

    @property
    def sentences(self) -> list[tuple[str, Mapping[str, Any]]]:
        """The sentences that explain these rules to players.

        Each is a pair: a template to translate, and the values for its placeholders. A value that
        is a tuple holds die faces.
        """
        values = vars(self) | {
            "faces": self.bust,
            "pair": tuple(throw[0] for throw in self.bad_doubles),
        }
        wipes, apart = self.bad_double == LOSE_SCORE, self.bad_double is not None
        every, some = (
            len(self.other_doubles) == len(FACES),
            0 < len(self.other_doubles) < len(FACES),
        )
        twice, doubled = self.doubles == TWICE, self.doubles == DOUBLE_TOTAL
        lost = {sum(t) for t, each in self.throws.items() if each.effect is Effect.LOSE_TURN}
        only_sum = not (self.bust or apart)
        texts = (
            (self.dice == 1, QT_TR_NOOP("You roll one die.")),
            (self.dice == 2, QT_TR_NOOP("You roll two dice and add them up.")),
            (self.bust and not apart, QT_TR_NOOP("A {faces} loses your turn total.")),
            (
                self.bust and apart,
                QT_TR_NOOP("A {faces} on exactly one die loses your turn total."),
            ),
            (self.bust_total in lost, QT_TR_NOOP("A sum of {bust_total} loses your turn total.")),
            (wipes, QT_TR_NOOP("A double {pair} loses your whole score as well.")),
            (apart and not wipes, QT_TR_NOOP("A double {pair} is worth {bad_double}.")),
            (every and twice, QT_TR_NOOP("A double counts twice.")),
            (some and twice, QT_TR_NOOP("Any other double counts twice.")),
            (every and doubled, QT_TR_NOOP("A double doubles your turn total.")),
            (some and doubled, QT_TR_NOOP("Any other double doubles your turn total.")),
            (
                self.free_rolls == 1,
                QT_TR_NOOP(
                    "The first roll is free: you cannot lose, and it scores what the dice show."
                ),
            ),
            (
                self.free_rolls > 1,
                QT_TR_NOOP(
                    "The first {free_rolls} rolls are free: you cannot lose, and each scores what "
                    "the dice show."
                ),
            ),
            (
                self.free_bust and only_sum,
                QT_TR_NOOP("But a sum of {bust_total} on a free roll scores {free_bust} points."),
            ),
            (
                self.free_bust and not only_sum,
                QT_TR_NOOP("But a free roll that would normally lose scores {free_bust} instead."),
            ),
        )
        return [(text, values) for applies, text in texts if applies]

    def _usual(self, throw: Throw) -> Outcome:
        if throw in self.bad_doubles:
            if isinstance(self.bad_double, int):
                return Outcome(Effect.SCORE, self.bad_double)
            return Outcome(Effect.LOSE_SCORE)
        if self._is_bad(throw):
            return Outcome(Effect.LOSE_TURN)
        twice = self.doubles == TWICE and throw in self.other_doubles
        return Outcome(Effect.SCORE, sum(throw) * (2 if twice else 1))

    def _is_bad(self, throw: Throw) -> bool:
        return sum(throw) == self.bust_total or any(face in self.bust for face in throw)

    def _checked(self) -> dict[str, Any]:
        def optional(name: str, allowed: range) -> int | None:
            value = getattr(self, name)
            return None if value is None else whole(value, name, allowed[0], allowed[-1])

        dice = whole(self.dice, "dice", 1, 2)
        if not isinstance(self.bust, list | tuple | set | frozenset | range):
            raise ValueError(f"bust must be a collection of die faces, not {self.bust!r}")
        if self.doubles not in DOUBLES:
            raise ValueError(f"doubles must be one of {', '.join(DOUBLES)}, not {self.doubles!r}")
        bust = {whole(face, "a bad face", FACES[0], FACES[-1]) for face in self.bust}
        total = optional("bust_total", totals(dice))
        double = LOSE_SCORE if self.bad_double == LOSE_SCORE else optional("bad_double", POINTS)
        free = whole(self.free_rolls, "free_rolls", FREE_ROLLS[0], FREE_ROLLS[-1])
        free_bust = optional("free_bust", POINTS)
        if dice == 1 and total:
            bust.add(total)
        two = dice == 2
        return {
            "dice": dice,
            "bust": tuple(sorted(bust)),
            "bust_total": total if two else None,
            "bad_double": double if two else None,
            "doubles": self.doubles if two else PLAIN,
            "free_rolls": free,
            "free_bust": free_bust if free else None,
            "name": str(self.name),
        }


def totals(dice: int) -> range:
    """Return the sums that this number of dice can show."""
    return range(dice * FACES[0], dice * FACES[-1] + 1)


VARIANTS: dict[str, Variant] = {
    "pig": Variant(name=QT_TR_NOOP("Pig")),
    "two-dice": Variant(name=QT_TR_NOOP("Two-Dice Pig"), dice=2, bad_double=LOSE_SCORE),
    "big-pig": Variant(name=QT_TR_NOOP("Big Pig"), dice=2, bad_double=25, doubles=TWICE),
}
"""The built-in rules by key. `Rules` and game files accept a key in place of a `Variant`."""

BANK = Variant(
    name=QT_TR_NOOP("Bank"),
    dice=2,
    bust=(),
    bust_total=7,
    doubles=DOUBLE_TOTAL,
    free_rolls=3,
    free_bust=70,
)
PRESETS = (*VARIANTS.values(), BANK)
