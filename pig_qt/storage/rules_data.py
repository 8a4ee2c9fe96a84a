"""Converts rules to and from the values in game files and in the database."""

import json
from functools import lru_cache
from typing import Any

from pig_qt.game import TARGETS, ClassRules, Rules, Variant
from pig_qt.game.variants import BANK
from pig_qt.game.ways import AnyRules

IN_TURNS, AT_ONCE, PARTY = "in-turns", "all-at-once", "party"
COLUMNS = "way, variant, target, rounds, ending"
_ENDINGS = {"": (False, False), "finish-round": (True, False), "last-turn": (False, True)}


def written(dice: Variant, named: bool = True) -> str | dict[str, object]:
    """Return the value of a game file's "variant" field for these dice.

    That is a built-in variant's key, such as "pig", or else a dictionary of house rules. The
    dictionary includes the rules' name only if `named` is true.
    """
    name = {"name": dice.name} if named and dice.name and dice != BANK else {}
    return dice.key or dice.parts | name


def dice_text(dice: Variant, named: bool = True) -> str:
    return dice.key or json.dumps(written(dice, named))


@lru_cache(100)
def dice_in(text: object) -> Variant:
    """Return the `Variant` for a text that `dice_text` produced. Raises `ValueError`."""
    try:
        return Variant.of(json.loads(text) if isinstance(text, str) and text[:1] == "{" else text)
    except RecursionError:
        raise ValueError("the rules of the dice are not valid") from None


def ending_of(rules: Rules) -> str:
    return next(k for k, v in _ENDINGS.items() if v == (rules.finish_round, rules.last_turn))


def way_of(rules: AnyRules) -> str:
    return IN_TURNS if isinstance(rules, Rules) else PARTY if rules.party else AT_ONCE


def columns_of(rules: AnyRules) -> dict[str, object]:
    """Return these rules as values for the `games` table, by column name."""
    own = (rules.target, 0, ending_of(rules)) if isinstance(rules, Rules) else (0, rules.rounds, "")
    values = way_of(rules), dice_text(rules.scoring), *own
    return dict(zip(COLUMNS.split(", "), values, strict=True))


def rules_in(columns: tuple[Any, ...], seats: int) -> AnyRules:
    """Build rules from the `games` table's values for `COLUMNS`. Raises `ValueError`."""
    way, variant, target, rounds, ending = columns
    if way in (AT_ONCE, PARTY):
        return ClassRules(rounds, variant=dice_in(variant), party=way == PARTY)
    if ending not in _ENDINGS:
        raise ValueError(f"the ending {ending!r} is unknown")
    return Rules(seats, target, dice_in(variant), *_ENDINGS[ending])


def category_of(rules: AnyRules) -> str:
    """Return the statistics category of these rules, which is a text such as "in-turns|pig|".

    It names the kind of game and the variant. Statistics compare only games of the same category.
    In a query, a prefix such as "in-turns|" matches every category that starts with it.
    """
    return f"{way_of(rules)}|{dice_text(rules.scoring, named=False)}|"


IN_CATEGORY = "category BETWEEN :category AND :category || '~'"


def rules_of(category: str) -> AnyRules:
    """Return example rules that belong to this statistics category. See `category_of`.

    Raises `ValueError` if the category is invalid.
    """
    way, variant, _ = category.split("|")
    return rules_in((way, variant, TARGETS[0], ClassRules().rounds, ""), 2)


@lru_cache(100)
def is_category(value: object) -> bool:
    try:
        return isinstance(value, str) and category_of(rules_of(value)) == value
    except ValueError:
        return False
