"""Works out each level's exact chance of beating Perfect in classic Pig."""

from itertools import pairwise

from pig_qt.game import Rules
from pig_qt.game.variants import BANK, PRESETS
from pig_qt.strategy import duel
from pig_qt.strategy.levels import LEVELS


def main():
    for level in LEVELS:
        first, second = duel(level, "perfect", Rules()), 1 - duel("perfect", level, Rules())
        print(f"{level}: {first:.6f} going first, {second:.6f} second")
    for dice in PRESETS:
        rules = Rules(2, 250 if dice is BANK else 100, dice)
        steps = ((duel(b, a, rules) + 1 - duel(a, b, rules)) / 2 for a, b in pairwise(LEVELS))
        print(f"{dice.name}, each level against the one below:", *(f"{n:.4f}" for n in steps))


if __name__ == "__main__":
    main()
