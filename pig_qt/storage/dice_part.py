"""Reads a game file's "variant" field, which holds a variant's name or a set of house rules."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from pig_qt.game import FACES, VARIANTS, Variant
from pig_qt.game.players import trimmed_name
from pig_qt.game.variants import DOUBLES, FREE_ROLLS, LOSE_SCORE, POINTS, Unplayable, totals
from pig_qt.languages import QT_TR_NOOP
from pig_qt.storage.errors import GameFileError, excerpt
from pig_qt.storage.lenient_json import Fields, squashed, typed

_KEYS = ("dice", "bust", "bust_total", "bad_double", "doubles", "free_rolls", "free_bust", "name")


def read_dice(fields: Fields, other_names: Mapping[str, Sequence[str]]) -> Variant:
    """Read the rules of the dice from a game file's "variant" field. Raises `GameFileError`.

    The field is an object with house rules, or the name of a built-in variant. `other_names` gives
    further names for those variants, as in `{"two-dice": ["SKUNK"]}`.
    """
    if not any(isinstance(value, dict) for value in fields.values("variant")):
        names = {key: [each.name, *other_names.get(key, ())] for key, each in VARIANTS.items()}
        return VARIANTS[fields.choice("variant", names) or "pig"]
    given = fields.need("variant", dict)
    # Ignoring a mistyped key would silently give a different game.
    for key in given.keys() - map(squashed, _KEYS):
        problem = QT_TR_NOOP("“{key}” must be one of {allowed}, not {value}.")
        raise GameFileError(problem, key="variant", allowed=", ".join(_KEYS), value=excerpt(key))
    own = Fields({k: v for k, v in given.items() if v is not None and str(v).lower() != "none"})
    count = _number(own, "dice", range(1, 3)) or 1
    wipes = squashed(LOSE_SCORE) in (squashed(str(each)) for each in own.values("bad_double"))
    with playable():
        return Variant(
            dice=count,
            bust=_faces(own) if own.values("bust") else () if "bust" in given else Variant().bust,
            bust_total=_number(own, "bust_total", totals(count)),
            bad_double=LOSE_SCORE if wipes else _number(own, "bad_double", POINTS),
            doubles=own.choice("doubles", dict.fromkeys(DOUBLES, ())) or DOUBLES[0],
            free_rolls=_number(own, "free_rolls", FREE_ROLLS) or 0,
            free_bust=_number(own, "free_bust", POINTS),
            name=trimmed_name(own.get("name", str) or ""),
        )


@contextmanager
def playable() -> Iterator[None]:
    """Within the block, re-raise `Unplayable` as a `GameFileError` with the same message."""
    try:
        yield
    except Unplayable as reason:
        raise GameFileError(str(reason)) from None


def _faces(own: Fields) -> tuple[int, ...]:
    given = own.values("bust")[0]
    faces = given if isinstance(given, list) else [given]
    return tuple(_within(typed(face, int, "“bust”"), "bust", FACES) for face in faces)


def _number(own: Fields, key: str, allowed: range) -> int | None:
    value = own.get(key, int)
    return None if value is None else _within(value, key, allowed)


def _within(value: int, key: str, allowed: range) -> int:
    if value not in allowed:
        problem = QT_TR_NOOP("“{key}” must be from {low} to {high}, not {value}.")
        raise GameFileError(
            problem, key=key, low=allowed[0], high=allowed[-1], value=excerpt(value)
        )
    return value
