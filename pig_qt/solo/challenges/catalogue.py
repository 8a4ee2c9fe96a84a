"""The list of all challenges, in the order in which they are unlocked."""

from collections.abc import Mapping
from typing import NamedTuple

from pig_qt.game import Kind, Rules, State, Variant
from pig_qt.game.variants import BANK, DOUBLE_TOTAL, TWICE
from pig_qt.languages import QT_TR_NOOP
from pig_qt.models.wording.language import Context
from pig_qt.storage.challenges import Award

tr = Context("Challenges")
"""Titles and ideas are only marked for translation here. They are translated when shown."""

STARS_TO_GO_ON = 2


class Challenge(NamedTuple):
    """A short game from a set position. The player has the first seat."""

    key: str
    """Awards and games are stored under this key, so it must never change."""
    title: str
    idea: str
    rules: Rules
    scores: tuple[int, ...]
    opponents: tuple[Kind, ...]
    example: tuple[int, ...] = ()
    """Example scores for the explanation after the game. If empty, `scores` is used."""

    @property
    def host(self) -> Kind:
        """The main opponent. Challenges are grouped into one chapter for each such character."""
        return self.opponents[0]

    @property
    def opening(self) -> State:
        return State(self.rules, self.scores)


_PIP, _BOLT, _DASH, _SAGE = Kind.BEGINNER, Kind.STEADY, Kind.SHARP, Kind.PERFECT
_TWO_BAD, _HALF_BAD = Variant(bust=(1, 2)), Variant(bust=(1, 2, 3))
_BAD_SEVEN = Variant(dice=2, bust=(), bust_total=7)

CHALLENGES = (
    Challenge(
        "sprint",
        QT_TR_NOOP("The Sprint"),
        QT_TR_NOOP("When the target is this close, go for it in one turn."),
        Rules(2, 30),
        (0, 0),
        (_PIP,),
    ),
    Challenge(
        "two-bad-faces",
        QT_TR_NOOP("Two Bad Faces"),
        QT_TR_NOOP("Two bad faces double the risk, so hold much sooner."),
        Rules(2, 40, _TWO_BAD),
        (0, 0),
        (_PIP,),
    ),
    Challenge(
        "big-lead",
        QT_TR_NOOP("A Big Lead"),
        QT_TR_NOOP("When you are far ahead, small safe steps are best."),
        Rules(2, 100),
        (50, 10),
        (_PIP,),
    ),
    Challenge(
        "comeback",
        QT_TR_NOOP("The Comeback"),
        QT_TR_NOOP("When you are far behind, only a big turn can save you."),
        Rules(2, 100),
        (40, 80),
        (_PIP,),
    ),
    Challenge(
        "bad-six",
        QT_TR_NOOP("The Bad Six"),
        QT_TR_NOOP("Without the 6, each roll gains less, so hold a little sooner."),
        Rules(2, 50, Variant(bust=(6,))),
        (0, 0),
        (_PIP,),
    ),
    Challenge(
        "last-turn",
        QT_TR_NOOP("A Last Turn Each"),
        QT_TR_NOOP("If your rival is close and gets one more turn, keep rolling past the target."),
        Rules(2, 100, last_turn=True),
        (75, 80),
        (_PIP,),
        example=(90, 90),
    ),
    Challenge(
        "unlucky-seven",
        QT_TR_NOOP("Unlucky Seven"),
        QT_TR_NOOP("A 7 is as rare as a 1 on one die, but two dice score more, so keep rolling."),
        Rules(2, 150, _BAD_SEVEN),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "coin-toss",
        QT_TR_NOOP("A Coin Toss"),
        QT_TR_NOOP("Half of all rolls lose, so take a few points and hold."),
        Rules(2, 45, _HALF_BAD),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "rare-trouble",
        QT_TR_NOOP("Rare Trouble"),
        QT_TR_NOOP("Only one roll in twelve loses, so your turns can be very long."),
        Rules(2, 200, Variant(dice=2, bust=(), bust_total=4)),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "small-change",
        QT_TR_NOOP("Small Change"),
        QT_TR_NOOP("When the high faces are the bad ones, a roll risks a lot and gains little."),
        Rules(2, 35, Variant(bust=(5, 6))),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "rich-doubles",
        QT_TR_NOOP("Rich Doubles"),
        QT_TR_NOOP("Doubles that count twice make every roll worth more risk."),
        Rules(2, 180, Variant(dice=2, bust=(), bust_total=7, doubles=TWICE)),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "double-danger",
        QT_TR_NOOP("Double Danger"),
        QT_TR_NOOP("Either die can spoil the roll, so one good roll is often enough."),
        Rules(2, 70, Variant(dice=2, bust=(1, 2))),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "thin-ice",
        QT_TR_NOOP("Thin Ice"),
        QT_TR_NOOP("When the dice are risky and you are ahead, hold even sooner than usual."),
        Rules(2, 60, _TWO_BAD),
        (25, 0),
        (_DASH,),
    ),
    Challenge(
        "long-chase",
        QT_TR_NOOP("The Long Chase"),
        QT_TR_NOOP("When you are behind, take more risks than when the scores are equal."),
        Rules(2, 200, _BAD_SEVEN),
        (0, 70),
        (_DASH,),
    ),
    Challenge(
        "three",
        QT_TR_NOOP("Three at the Table"),
        QT_TR_NOOP("Against two rivals, you must take more risks than against one."),
        Rules(3, 100, _BAD_SEVEN),
        (0, 0, 0),
        (_DASH, _BOLT),
    ),
    Challenge(
        "all-at-stake",
        QT_TR_NOOP("Everything at Stake"),
        QT_TR_NOOP("Two 1s wipe out your whole score, so hold sooner when your score is high."),
        Rules(2, 150, "two-dice"),
        (85, 10),
        (_DASH,),
    ),
    Challenge(
        "keep-running",
        QT_TR_NOOP("Keep Running"),
        QT_TR_NOOP("Even with a lead, these dice are too good to stop at 20."),
        Rules(2, 180, _BAD_SEVEN),
        (45, 0),
        (_DASH,),
    ),
    Challenge(
        "set-the-bar",
        QT_TR_NOOP("Set the Bar"),
        QT_TR_NOOP("Your rival plays last, so in a close game keep rolling past the target."),
        Rules(2, 150, _BAD_SEVEN, finish_round=True),
        (0, 0),
        (_DASH,),
        example=(140, 140),
    ),
    Challenge(
        "free-ride",
        QT_TR_NOOP("A Free Ride"),
        QT_TR_NOOP("Take the free rolls, and then stop before the real risk begins."),
        Rules(2, 70, Variant(bust=(1, 2, 3), free_rolls=3)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "flying-start",
        QT_TR_NOOP("A Flying Start"),
        QT_TR_NOOP("Free rolls give you a good start, but hardly change when you should hold."),
        Rules(2, 160, Variant(dice=2, bust=(), bust_total=7, free_rolls=2)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "patience",
        QT_TR_NOOP("Patience"),
        QT_TR_NOOP("With dice this risky, long turns are not worth it, even when you are behind."),
        Rules(2, 60, _HALF_BAD),
        (0, 12),
        (_SAGE,),
    ),
    Challenge(
        "jackpot",
        QT_TR_NOOP("The Jackpot"),
        QT_TR_NOOP("Big bonuses make a roll worth it, although over a quarter of rolls lose."),
        Rules(2, 280, Variant(dice=2, bad_double=100, doubles=TWICE)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "double-or-nothing",
        QT_TR_NOOP("Double or Nothing"),
        QT_TR_NOOP("A double is as likely as a 7, and wins as much as a 7 loses, so be bold."),
        Rules(2, 400, Variant(dice=2, bust=(), bust_total=7, doubles=DOUBLE_TOTAL)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "break-the-bank",
        QT_TR_NOOP("Break the Bank"),
        QT_TR_NOOP(
            "The free rolls build a big turn total, and the chance of a double makes it worth "
            "rolling on."
        ),
        Rules(2, 320, BANK),
        (0, 0),
        (_SAGE,),
    ),
)
BY_KEY = {challenge.key: challenge for challenge in CHALLENGES}
CHAPTERS = {
    host: [challenge for challenge in CHALLENGES if challenge.host is host]
    for host in (_PIP, _BOLT, _DASH, _SAGE)
}


def challenge_name(key: str) -> str:
    """Return a name such as "Challenge 1: The Sprint", or "" if no challenge has this key."""
    if key not in BY_KEY:
        return ""
    return tr("Challenge {number}: {title}").format(
        number=CHALLENGES.index(BY_KEY[key]) + 1, title=tr.marked(BY_KEY[key].title)
    )


def is_passed(award: Award) -> bool:
    """Whether this award opens the next challenge."""
    return award.crown or award.stars >= STARS_TO_GO_ON


def open_challenges(awards: Mapping[str, Award]) -> tuple[Challenge, ...]:
    """Return the unlocked challenges: all up to the furthest one passed, and the next one."""
    passed = [n for n, each in enumerate(CHALLENGES, 1) if is_passed(awards.get(each.key, Award()))]
    return CHALLENGES[: max(passed, default=0) + 1]
