"""Each level's chance against Perfect in classic Pig, worked out exactly and not by sampling."""

from pig_qt.game import Rules
from pig_qt.strategy import duel
from pig_qt.strategy.levels import LEVELS


def main():
    for level in LEVELS:
        first, second = duel(level, "perfect", Rules()), 1 - duel("perfect", level, Rules())
        print(f"{level}: {first:.6f} going first, {second:.6f} second")


if __name__ == "__main__":
    main()
