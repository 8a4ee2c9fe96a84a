"""What the setup dialog asks, and the game that follows from the answers."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field, fields

from pig_qt.game import (
    PLAYERS,
    TARGETS,
    Kind,
    Mark,
    Player,
    Record,
    Rules,
    distinct_names,
)
from pig_qt.game.players import trimmed_name
from pig_qt.game.rules import whole
from pig_qt.game.tally import MATCHES
from pig_qt.wording.names import as_stored, default_name

SEATS = range(PLAYERS[-1])


@dataclass(frozen=True)
class Setup:
    """The answers in the setup dialog: for every seat, so that a smaller game forgets nobody."""

    rules: Rules = field(default_factory=Rules)
    names: tuple[str, ...] = ("",) * len(SEATS)
    """As typed. A blank one stands for the seat's default name."""
    kinds: tuple[Kind, ...] = (Kind.HUMAN,) * len(SEATS)
    real_dice: bool = False
    colours: tuple[int, ...] = tuple(SEATS)
    """They move with the players when the seats are put in another order."""
    head_starts: tuple[int, ...] = (0,) * len(SEATS)
    match: int = 0
    """The wins that end the match, or 0 for a single game."""

    def __post_init__(self) -> None:
        """Answers for fewer seats, as an older Pig had, are filled up."""
        for part in fields(self):
            if isinstance(part.default, tuple):
                given = tuple(getattr(self, part.name))[: len(SEATS)]
                object.__setattr__(self, part.name, given + part.default[len(given) :])

    def name(self, seat: int) -> str:
        defaults = [*map(default_name, self.colours, self.kinds)]
        typed = as_stored(trimmed_name(self.names[seat]), defaults[: self.rules.players])
        return typed or defaults[seat]

    def record(self) -> Record:
        seats = range(self.rules.players)
        names = distinct_names(map(self.name, seats))
        head_starts = (min(each, self.rules.target - 1) for each in self.head_starts)
        players = tuple(map(Player, names, self.kinds, self.colours, head_starts))
        record = Record(self.rules, players)
        return record.marked(Mark.REAL_DICE) if self.real_dice else record

    @classmethod
    def against(cls, record: Record, old: Kind, new: Kind) -> Setup:
        """The record's set-up, with the level `new` in each seat that `old` had."""
        names, kinds = [], []
        for player in record.players:
            replaced = player.kind is old and not player.shared
            usual = player.name == default_name(player.colour, player.kind)
            names.append("" if replaced or usual else player.name)
            kinds.append(new if replaced else Kind.HUMAN if player.shared else player.kind)
        colours = dict.fromkeys([*(player.colour for player in record.players), *SEATS])
        head_starts = tuple(player.head_start for player in record.players)
        return cls(
            record.rules, tuple(names), tuple(kinds), record.real_dice, tuple(colours), head_starts
        )

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def parse(cls, text: str) -> Setup:
        """The inverse of `str`. Raises `ValueError`, `TypeError` or `LookupError` otherwise."""
        saved = dict(json.loads(text))
        colours = saved.get("colours", SEATS)
        return cls(
            Rules(**saved["rules"]),
            tuple(map(trimmed_name, saved["names"])),
            tuple(map(Kind, saved["kinds"])),
            saved["real_dice"] is True,
            tuple(map(int, colours if sorted(colours) == list(SEATS) else SEATS)),
            tuple(
                whole(each, "head start", 0, TARGETS[-1]) for each in saved.get("head_starts", ())
            ),
            int(saved["match"]) if saved.get("match") in MATCHES else 0,
        )
