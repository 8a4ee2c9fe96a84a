"""Decides which games count for a rank, and which can earn a trophy."""

from pig_qt.game.characters import Kind
from pig_qt.game.record import Mark, Record

LEAST_TARGET = 50
"""Everybody must need this many points at the start, since shorter games have few choices."""


def counts_for_rank(record: Record, seat: int) -> bool:
    """Whether a person plays this seat alone and unaided, in a game that is long enough."""
    return seat not in record.helped and would_count(record, seat)


def would_count(record: Record, seat: int) -> bool:
    """Whether the game would count for this seat's rank if the player had no help."""
    player = record.players[seat]
    alone = player.is_person and not player.shared
    to_go = record.rules.target - max(each.head_start for each in record.players)
    return alone and Mark.PRACTICE not in record.marks and to_go >= LEAST_TARGET


def trophies_at_stake(record: Record, seat: int) -> set[Kind]:
    """Return the characters whose trophies this seat would earn by winning."""
    if record.real_dice or not would_count(record, seat):
        return set()
    head_start = record.players[seat].head_start
    return {p.kind for p in record.players if not p.seats_person and p.head_start >= head_start}
