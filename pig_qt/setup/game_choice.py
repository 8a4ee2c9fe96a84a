"""The game that is chosen in New Game: its dice, target and options, but not its players."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pig_qt.game import PLAYERS, TARGETS, ClassRules, Rules, Variant
from pig_qt.game.rules import CROWN_TARGET, is_take_the_crown
from pig_qt.game.usual_turn import highest_target
from pig_qt.game.variants import BANK, VARIANTS
from pig_qt.models.setup import SeatSetup, Setup


@dataclass(frozen=True)
class GameChoice:
    dice: Variant = VARIANTS["pig"]
    target: int = Rules().target
    rounds: int = 0
    """The rounds of a game played all at once, or 0 to play in turns."""
    finish_round: bool = False
    last_turn: bool = False
    match: int = 0
    head_starts: bool = False
    real_dice: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "target", min(self.target, highest_target(self.dice, TARGETS)))

    @classmethod
    def of(cls, setup: Setup) -> GameChoice:
        rules = setup.rules
        if setup.rounds:
            return cls(rules.dice, rounds=setup.rounds, real_dice=setup.real_dice)
        return cls(
            rules.dice,
            rules.target,
            finish_round=rules.finish_round,
            last_turn=rules.last_turn,
            match=setup.match,
            head_starts=any(seat.head_start for seat in setup.seat_setups),
            real_dice=setup.real_dice,
        )

    @property
    def in_turns(self) -> bool:
        return not self.rounds

    def is_game(self, preset: GameChoice) -> bool:
        """Return whether this choice and `preset` are the same game, such as Classic Pig.

        They must have the same dice rules and the same way of playing (in turns, or all at once).
        Options such as real dice are ignored. So is the target, with one exception: Take the Crown
        counts as a different game from Classic Pig.
        """
        same_play = (self.dice, self.in_turns) == (preset.dice, preset.in_turns)
        return same_play and self._is_take_the_crown == preset._is_take_the_crown

    @property
    def _is_take_the_crown(self) -> bool:
        return self.in_turns and is_take_the_crown(self.dice, self.target)

    def switched_to(self, preset: GameChoice) -> GameChoice:
        """Return a copy of `preset` that keeps this choice's `real_dice` setting."""
        return replace(preset, real_dice=self.real_dice)

    def setup_for(self, seats: list[SeatSetup]) -> Setup:
        players = min(len(seats), PLAYERS[-1])
        return Setup(
            Rules(players, self.target, self.dice, self.finish_round, self.last_turn),
            tuple(seat if self.head_starts else seat._replace(head_start=0) for seat in seats),
            self.real_dice,
            self.match,
            self.rounds,
        )


CLASSIC_PIG = GameChoice()
TAKE_THE_CROWN = GameChoice(target=CROWN_TARGET)
BANK_PARTY = GameChoice(BANK, rounds=10)
GREEDY_PIG_PARTY = GameChoice(rounds=ClassRules().rounds)
SKUNK_PARTY = GameChoice(VARIANTS["two-dice"], rounds=ClassRules().rounds)
