"""House rules for tests."""

from contextlib import suppress

from hypothesis import strategies as st

from pig_qt.game import FACES, Effect, Variant
from pig_qt.game.variants import DOUBLES, LOSE_SCORE


def _made(parts):
    with suppress(ValueError):
        return Variant(**parts)


any_dice = (
    st.fixed_dictionaries(
        {
            "dice": st.sampled_from([1, 2, 2]),
            "bust": st.sets(st.sampled_from(FACES), max_size=5),
            "bust_total": st.none() | st.integers(2, 12),
            "bad_double": st.none() | st.just(LOSE_SCORE) | st.integers(1, 100),
            "doubles": st.sampled_from(DOUBLES),
            "free_rolls": st.just(0) | st.integers(1, 5),
            "free_bust": st.none() | st.integers(1, 100),
        }
    )
    .map(_made)
    .filter(bool)
)


def losing(dice):
    return [throw for throw, each in dice.throws.items() if each.effect is not Effect.SCORE]
