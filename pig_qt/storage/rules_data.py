"""Rules as data: in the words of a game file, and in the history's columns."""

import json
from functools import lru_cache
from typing import Any

from pig_qt.game import FACES, ClassRules, Rules
from pig_qt.game.ways import AnyRules

IN_TURNS, AT_ONCE = "in-turns", "all-at-once"
COLUMNS = "way, variant, target, rounds, ending"
_FINISH_ROUND = "finish-round"


def dice_of(rules: ClassRules) -> str | dict[str, object]:
    """A class game's rules of the dice: a variant's key, or else an object."""
    if rules.bust == 1:
        return "pig" if rules.dice == 1 else "two-dice"
    bust: dict[str, object] = {"bust": [rules.bust]}
    return bust if rules.dice == 1 else {"dice": 2, **bust, "bad_double": "lose-score"}


def class_rules(rounds: int, dice: object) -> ClassRules:
    """The inverse of `dice_of`. Raises `ValueError`."""
    for rules in (ClassRules(rounds, count, bust) for count in (1, 2) for bust in FACES):
        if dice_of(rules) == dice:
            return rules
    raise ValueError(f"no class game has the dice {dice!r}")


def columns_of(rules: AnyRules) -> dict[str, object]:
    """By the names in `COLUMNS`."""
    if isinstance(rules, Rules):
        ending = _FINISH_ROUND if rules.finish_round else ""
        values = IN_TURNS, rules.variant, rules.target, 0, ending
    else:
        dice = dice_of(rules)
        values = AT_ONCE, dice if isinstance(dice, str) else json.dumps(dice), 0, rules.rounds, ""
    return dict(zip(COLUMNS.split(", "), values, strict=True))


def rules_in(columns: tuple[Any, ...], seats: int) -> AnyRules:
    """The inverse of `columns_of`. Raises `ValueError`."""
    way, variant, target, rounds, ending = columns
    if way == AT_ONCE:
        return class_rules(rounds, json.loads(variant) if str(variant)[:1] == "{" else variant)
    if ending not in ("", _FINISH_ROUND):
        raise ValueError(f"no game has the ending {ending!r}")
    return Rules(seats, target, variant, ending == _FINISH_ROUND)


def category_of(rules: AnyRules) -> str:
    """Games are set against each other only within one: the way to play, and the dice.

    Any start of one, such as the way alone, stands for all that begin so.
    """
    columns = columns_of(rules)
    return f"{columns['way']}|{columns['variant']}|"


IN_CATEGORY = "category BETWEEN :category AND :category || '~'"


def rules_of(category: str) -> AnyRules:
    """Some rules that are in this category. Raises `ValueError`."""
    way, variant, _ = category.split("|")
    return rules_in((way, variant, Rules().target, ClassRules().rounds, ""), 2)


@lru_cache(100)
def is_category(value: object) -> bool:
    try:
        return isinstance(value, str) and category_of(rules_of(value)) == value
    except ValueError:
        return False
