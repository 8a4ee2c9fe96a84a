"""The list of all challenges, in the order in which they are unlocked."""

from collections.abc import Mapping
from typing import NamedTuple

from pig_qt.game import Kind, Rules, State, Variant
from pig_qt.game.variants import BANK, DOUBLE_TOTAL, TWICE
from pig_qt.languages import QT_TR_NOOP
from pig_qt.models.wording.language import Context
from pig_qt.storage.challenges import Award

tr = Context("Challenges")
"""The challenges below only mark their titles and tips for translation. `tr` translates them."""

STARS_TO_GO_ON = 2


class Challenge(NamedTuple):
    """A short game with fixed rules, opponents and starting scores. The human player goes first."""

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
        """The main opponent. The Challenges page groups the challenges by this opponent."""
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
        QT_TR_NOOP("When the target is this low, try to reach it in one turn."),
        Rules(2, 30),
        (0, 0),
        (_PIP,),
    ),
    Challenge(
        "two-bad-faces",
        QT_TR_NOOP("Two Bad Faces"),
        QT_TR_NOOP("When both a 1 and a 2 lose the turn, the risk doubles, so hold much sooner."),
        Rules(2, 40, _TWO_BAD),
        (0, 0),
        (_PIP,),
    ),
    Challenge(
        "big-lead",
        QT_TR_NOOP("A Big Lead"),
        QT_TR_NOOP("When you are far ahead, play safe and hold early."),
        Rules(2, 100),
        (50, 10),
        (_PIP,),
    ),
    Challenge(
        "comeback",
        QT_TR_NOOP("The Comeback"),
        QT_TR_NOOP("When you are far behind, keep rolling: you need a big turn total to catch up."),
        Rules(2, 100),
        (40, 80),
        (_PIP,),
    ),
    Challenge(
        "bad-six",
        QT_TR_NOOP("The Bad Six"),
        QT_TR_NOOP(
            "When a 6 loses instead of a 1, your good rolls score less, so hold a little sooner."
        ),
        Rules(2, 50, Variant(bust=(6,))),
        (0, 0),
        (_PIP,),
    ),
    Challenge(
        "last-turn",
        QT_TR_NOOP("A Last Turn Each"),
        QT_TR_NOOP(
            "If your rival could catch you in their last turn, keep rolling past the target."
        ),
        Rules(2, 100, last_turn=True),
        (75, 80),
        (_PIP,),
        example=(90, 90),
    ),
    Challenge(
        "unlucky-seven",
        QT_TR_NOOP("Unlucky Seven"),
        QT_TR_NOOP(
            "Two dice score more than one, and only one roll in six is a 7, so roll for longer."
        ),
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
        QT_TR_NOOP(
            "When a 5 or a 6 loses the turn, you lose often and score little, so hold early."
        ),
        Rules(2, 35, Variant(bust=(5, 6))),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "rich-doubles",
        QT_TR_NOOP("Rich Doubles"),
        QT_TR_NOOP("Doubles score twice as many points here, so it pays to roll for longer."),
        Rules(2, 180, Variant(dice=2, bust=(), bust_total=7, doubles=TWICE)),
        (0, 0),
        (_BOLT,),
    ),
    Challenge(
        "double-danger",
        QT_TR_NOOP("Double Danger"),
        QT_TR_NOOP("A 1 or a 2 on either die loses the turn, so one good roll is often enough."),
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
        QT_TR_NOOP(
            "These dice score so well that you should roll past 20 points, even when you are ahead."
        ),
        Rules(2, 180, _BAD_SEVEN),
        (45, 0),
        (_DASH,),
    ),
    Challenge(
        "set-the-bar",
        QT_TR_NOOP("Set the Bar"),
        QT_TR_NOOP("Your rival gets the last turn, so in a close game roll past the target."),
        Rules(2, 150, _BAD_SEVEN, finish_round=True),
        (0, 0),
        (_DASH,),
        example=(140, 140),
    ),
    Challenge(
        "free-ride",
        QT_TR_NOOP("A Free Ride"),
        QT_TR_NOOP("The first three rolls of a turn cannot lose. Use them, and then hold."),
        Rules(2, 70, Variant(bust=(1, 2, 3), free_rolls=3)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "flying-start",
        QT_TR_NOOP("A Flying Start"),
        QT_TR_NOOP(
            "The first two rolls of a turn cannot lose, but that hardly changes when to hold."
        ),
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
        QT_TR_NOOP(
            "More than one roll in four loses, "
            "but doubles score so much that it pays to keep rolling."
        ),
        Rules(2, 280, Variant(dice=2, bad_double=100, doubles=TWICE)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "double-or-nothing",
        QT_TR_NOOP("Double or Nothing"),
        QT_TR_NOOP("You are as likely to double your turn total as to lose it, so keep rolling."),
        Rules(2, 400, Variant(dice=2, bust=(), bust_total=7, doubles=DOUBLE_TOTAL)),
        (0, 0),
        (_SAGE,),
    ),
    Challenge(
        "break-the-bank",
        QT_TR_NOOP("Break the Bank"),
        QT_TR_NOOP(
            "Keep rolling after your free rolls, because two matching dice double your turn total."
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
    """Whether this award is good enough to unlock the next challenge."""
    return award.crown or award.stars >= STARS_TO_GO_ON


def open_challenges(awards: Mapping[str, Award]) -> tuple[Challenge, ...]:
    """Return the unlocked challenges, in order.

    For example, if the furthest challenge that the player has passed is the third, the first four
    are unlocked.
    """
    passed = [n for n, each in enumerate(CHALLENGES, 1) if is_passed(awards.get(each.key, Award()))]
    return CHALLENGES[: max(passed, default=0) + 1]
