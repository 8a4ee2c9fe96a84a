"""The pig's moods, and the drawings that make each."""

from enum import StrEnum


class Mood(StrEnum):
    """Each has a drawing in resources/pig."""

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


def layers_of(mood: Mood) -> tuple[str, ...]:
    """The drawings that make its picture, from the back."""
    return "ears-down" if mood in _DROOPING else "ears-up", "head", mood.value
