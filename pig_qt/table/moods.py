"""The moods of the pig and of the computer opponents, and the pictures that show each mood."""

from enum import StrEnum

from pig_qt.game import Kind


class Mood(StrEnum):
    """A facial expression, such as calm or worried. Each has a picture in resources/pig."""

    CALM = "calm"
    EAGER = "eager"
    WORRIED = "worried"
    SCARED = "scared"
    PEEKING = "peeking"
    WINCE = "wince"
    WAIL = "wail"
    CHEER = "cheer"
    KIND = "kind"


_DROOPING = (Mood.SCARED, Mood.PEEKING, Mood.WINCE, Mood.WAIL)


def layers_of(mood: Mood, character: Kind | None = None) -> tuple[str, ...]:
    """Return the names of the pictures that are stacked to draw this mood, from back to front.

    They show the computer opponent `character`, or the pig if `character` is None.
    """
    if character:
        return f"robot-{character}", f"robot-{mood}"
    return "ears-down" if mood in _DROOPING else "ears-up", "head", mood.value
