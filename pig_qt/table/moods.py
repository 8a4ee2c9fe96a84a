"""The moods of the pig and of the computer's characters, and the drawings that make each."""

from enum import StrEnum

from pig_qt.game import Kind


class Mood(StrEnum):
    """Each mood has a drawing in resources/pig."""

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
    """Return the drawings of a character's mood, or of the pig's, from back to front."""
    if character:
        return f"robot-{character}", f"robot-{mood}"
    return "ears-down" if mood in _DROOPING else "ears-up", "head", mood.value
