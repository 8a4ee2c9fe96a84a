"""Games to test with."""

from pig_qt.game import HOLD, Kind, Mark, Player, Record, Rules
from pig_qt.models.game_model import fair_dice
from pig_qt.storage.notation import read_turns
from pig_qt.strategy import holds

NAMES = ("Red", "Blue", "Green", "Gold")
EIGHT = (*NAMES, "Purple", "Teal", "Pink", "Grey")
CLASS = [
    f"{first} {initial}."
    for initial in "KM"
    for first in [
        "Ada",
        "Bartholomew",
        "Chloé",
        "Dev",
        "Eli",
        "Fatima",
        "Gus",
        "Hana",
        "Ivo",
        "Jun",
        "Kofi",
        "Lena",
        "Mo",
        "Noor",
    ]
]
ODD_NAMES = ("W" * 40, "<b>A&B</b>", "%1 {0}", "Zoë", "محمد علي", "🐷" * 40, "豚" * 40, "=1+1")


def game(*turns, names=NAMES[:2], kinds=(), marks=(), head_starts=(0,) * 8, **rules):
    """`game("5 3 hold", "1", target=50)`"""
    rules = Rules(len(names), **rules)
    kinds = kinds or ["human"] * len(names)
    players = tuple(map(Player, names, kinds, range(8), head_starts))
    return Record(rules, players, read_turns(rules, turns, players), frozenset(map(Mark, marks)))


def play_out(record, dice, odds=None, levels=None):
    """To the end, with each seat played at its own level or at the one in `levels`."""
    levels = levels or [Kind.STEADY if p.is_person else p.kind for p in record.players]
    while record.state.winner is None:
        if holds(Kind(levels[record.state.current]), record.state, odds):
            record = record.play(HOLD)
        else:
            record = record.play(tuple(dice() for _ in range(record.rules.dice_count)))
    return record


def finished(seed=1, levels=None, turns=(), **setup):
    return play_out(game(*turns, **setup), fair_dice(seed), levels=levels)


def names_in(game):
    return tuple(player.name for player in game.players)
