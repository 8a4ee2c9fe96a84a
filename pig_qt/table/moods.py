"""The moods of the pig and of the computer's characters, and the drawings that make each."""

from enum import StrEnum

from pig_qt.game import Kind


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


def layers_of(mood: Mood, character: Kind | None = None) -> tuple[str, ...]:
    """The drawings that make its picture, from the back. Without a character it is the pig."""
    if character:
        return f"robot-{character}", f"robot-{mood}"
    return "ears-down" if mood in _DROOPING else "ears-up", "head", mood.value
