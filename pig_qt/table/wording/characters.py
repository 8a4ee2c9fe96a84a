"""The remarks of the computer opponents. None of them gives advice on rolling or holding."""

from enum import Enum, auto

from pig_qt.game import Kind
from pig_qt.models.wording.language import Context

tr = Context("Characters")


class Occasion(Enum):
    BUST = auto()
    BIG_HOLD = auto()
    WIN = auto()
    LOSS = auto()


def lines(level: Kind, occasion: Occasion) -> tuple[str, ...]:
    by_level = {Kind.BEGINNER: _pip, Kind.STEADY: _bolt, Kind.SHARP: _dash, Kind.PERFECT: _sage}
    return by_level[level]()[list(Occasion).index(occasion)]


def _pip() -> list[tuple[str, ...]]:
    """Return the remarks of Pip, who is new to the game and delighted by everything."""
    return [
        (
            tr("Oopsie!"),
            tr("Where did my points go?"),
            tr("My propeller stopped!"),
            tr("Bye-bye, points!"),
        ),
        (
            tr("Wheee! Look at that!"),
            tr("Did I do that?"),
            tr("So many points!"),
            tr("I’m all dizzy!"),
        ),
        (
            tr("I won? Thanks for playing!"),
            tr("That was fun! Again?"),
            tr("The dice liked me today!"),
        ),
        (tr("Wow, you’re good!"), tr("Hooray for you!"), tr("I want to play like you!")),
    ]


def _bolt() -> list[tuple[str, ...]]:
    """Return the remarks of Bolt, a builder who is hard to upset."""
    return [
        (
            tr("Well, that happens."),
            tr("Back to work."),
            tr("A screw came loose."),
            tr("Good thing I wear a helmet."),
        ),
        (
            tr("A solid day’s work."),
            tr("Brick by brick."),
            tr("That’s built to last."),
            tr("Time for a cup of oil."),
        ),
        (tr("Job done. Good game!"), tr("You kept me busy."), tr("Same time tomorrow?")),
        (tr("Fine work, friend."), tr("I take my helmet off to you."), tr("Well built, that win.")),
    ]


def _dash() -> list[tuple[str, ...]]:
    """Return the remarks of Dash, a racing driver."""
    return [
        (
            tr("Screeech!"),
            tr("Flat tyre!"),
            tr("Took that bend too fast!"),
            tr("Into the hay bales!"),
        ),
        (tr("Zoom!"), tr("Full speed!"), tr("Feel that breeze!"), tr("My ears are flapping!")),
        (
            tr("What a race! Another lap?"),
            tr("Phew, you made me sweat!"),
            tr("Great race, thank you!"),
        ),
        (tr("You flew past me!"), tr("What a finish! Well done!"), tr("The cup is yours!")),
    ]


def _sage() -> list[tuple[str, ...]]:
    """Return the remarks of Sage, an old wizard."""
    return [
        (
            tr("Even wizards drop things."),
            tr("The dice have spoken."),
            tr("Poof! All gone."),
            tr("No spell helps with that."),
        ),
        (
            tr("Abracadabra!"),
            tr("The stars are kind."),
            tr("A pinch of magic."),
            tr("My beard is tingling."),
        ),
        (tr("A pleasure to play you."), tr("The dice smiled on me."), tr("Do visit me again.")),
        (tr("I bow to you."), tr("A tale for my great book!"), tr("Splendid! Truly splendid!")),
    ]
