"""Which games count on the ladder, for a rank and for trophies."""

from pig_qt.game.players import Kind
from pig_qt.game.record import Mark, Record

LEAST_TARGET = 50
"""Points that everybody has to roll for. A shorter game has hardly a choice in it."""


def on_the_ladder(record: Record, seat: int) -> bool:
    """Whether a person plays this seat alone and unaided, in a game that is long enough."""
    return seat not in record.helped and would_count(record, seat)


def would_count(record: Record, seat: int) -> bool:
    """As `on_the_ladder`, but for help."""
    player = record.players[seat]
    alone = player.is_person and not player.shared
    to_go = record.rules.target - max(each.head_start for each in record.players)
    return alone and Mark.PRACTICE not in record.marks and to_go >= LEAST_TARGET


def trophies_at_stake(record: Record, seat: int) -> set[Kind]:
    """The levels over which a win would earn one."""
    if record.real_dice or not would_count(record, seat):
        return set()
    head_start = record.players[seat].head_start
    return {p.kind for p in record.players if not p.seats_person and p.head_start >= head_start}
