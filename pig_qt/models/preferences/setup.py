"""What the setup dialog asks, and the game that follows from the answers."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field

from pig_qt.game import (
    MAX_NAME,
    PLAYERS,
    Kind,
    Mark,
    Player,
    Record,
    Rules,
    clean_name,
    distinct_names,
)
from pig_qt.wording.names import default_name

SEATS = range(PLAYERS[-1])


@dataclass(frozen=True)
class Setup:
    """The answers in the setup dialog: for every seat, so that a smaller game forgets nobody."""

    rules: Rules = field(default_factory=Rules)
    names: tuple[str, ...] = ("",) * len(SEATS)
    """As typed. A blank one stands for the seat's default name."""
    kinds: tuple[Kind, ...] = (Kind.HUMAN,) * len(SEATS)
    real_dice: bool = False

    def name(self, seat: int) -> str:
        typed = clean_name(clean_name(self.names[seat])[:MAX_NAME])
        return typed or default_name(seat, self.kinds[seat])

    def record(self) -> Record:
        seats = range(self.rules.players)
        names = distinct_names(map(self.name, seats))
        players = tuple(Player(names[seat], self.kinds[seat], seat) for seat in seats)
        record = Record(self.rules, players)
        return record.marked(Mark.REAL_DICE) if self.real_dice else record

    def __str__(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def parse(cls, text: str) -> Setup:
        """The inverse of `str`. Raises `ValueError`, `TypeError` or `LookupError` otherwise."""
        saved = json.loads(text)
        return cls(
            Rules(**saved["rules"]),
            tuple(clean_name(saved["names"][seat])[:MAX_NAME] for seat in SEATS),
            tuple(Kind(saved["kinds"][seat]) for seat in SEATS),
            saved["real_dice"] is True,
        )
