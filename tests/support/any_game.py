"""Games for property-based tests. They stand apart so that no benchmark loads Hypothesis."""

from contextlib import suppress

from hypothesis import strategies as st

from pig_qt.game import (
    FACES,
    HOLD,
    VARIANTS,
    ClassGame,
    ClassRules,
    IllegalMove,
    Kind,
    Mark,
    Player,
    Record,
    Rules,
)
from pig_qt.game.class_moves import END, FINISH, Correct, Join, Sit, Stand, Totals
from tests.support.games import NAMES, ODD_NAMES


def any_rules(largest=60):
    variants = st.sampled_from(list(VARIANTS))
    return st.builds(Rules, st.integers(2, 8), st.integers(10, largest), variants, st.booleans())


@st.composite
def records(draw, rules=any_rules()):  # noqa: B008
    rules = draw(rules)
    names = draw(st.permutations([*NAMES, *ODD_NAMES]))
    kinds = draw(st.lists(st.sampled_from(Kind), min_size=8, max_size=8))
    head_starts = [draw(st.sampled_from([0, 0, 0, 1, rules.target - 1])) for _ in kinds]
    colours = draw(st.permutations(range(8)))
    players = tuple(map(Player, names, kinds, colours, head_starts))[: rules.players]
    record = Record(rules, players, (), draw(st.frozensets(st.sampled_from(Mark))))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.sampled_from([0, 1, 5, 20, 60, 1000, 1000]))):
        if record.state.winner is not None:
            break
        hold = record.state.can_hold and chance.random() < 0.3
        record = record.play(HOLD if hold else chance.choice(list(rules.dice.throws)))
    return record


@st.composite
def class_games(draw):
    rules = draw(st.builds(ClassRules, st.integers(1, 4), st.integers(1, 2), st.integers(1, 6)))
    names = draw(st.lists(st.sampled_from([*NAMES, *ODD_NAMES]), max_size=5))
    game = ClassGame(
        rules, tuple(names), draw(st.frozensets(st.sampled_from([Mark.PRACTICE, Mark.REAL_DICE])))
    )
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.sampled_from([0, 3, 20, 200]))):
        seat, throw = chance.randrange(6), tuple(chance.choices(FACES, k=rules.dice))
        moves = [throw, Sit((seat,)), Sit((0, 2)), Stand(seat), Join(chance.choice(NAMES)), END]
        moves += [Correct(chance.randrange(3), seat, chance.choice([None, 1, 2])), FINISH]
        moves += [Totals((0, seat, 65))]
        with suppress(IllegalMove):
            game = game.play(chance.choices(moves, [8, 4, 1, 1, 1, 1, 1, 0.1, 0.1])[0])
    return game
