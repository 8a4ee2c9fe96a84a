"""Seeded games between computer players."""

from pig_qt.game import HOLD, Kind, Player, Record
from pig_qt.models.dice import fair_dice
from pig_qt.strategy import holds


def play(rules, kinds, dice, odds=None):
    record = Record(rules, tuple(Player(f"{k} {n}", k, n) for n, k in enumerate(kinds)))
    while record.state.winner is None:
        throw = tuple(dice() for _ in range(rules.dice.dice))
        record = record.play(HOLD if holds(record.mover.kind, record.state, odds) else throw)
    return record


def positions(odds, count, seed=1):
    """Positions with a choice, from games in which Perfect, Sharp and Steady take turns."""
    rules, dice, found = odds.rules, fair_dice(seed), []
    kinds = [Kind.PERFECT, Kind.SHARP, Kind.PERFECT, Kind.STEADY]
    while len(found) < count:
        kinds = [*kinds[1:], kinds[0]]
        steps = play(rules, kinds[: rules.players], dice, odds).steps
        found += [step.before for step in steps if step.before.can_hold]
    return found
