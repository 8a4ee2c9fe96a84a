"""How the pig feels. It knows the turn total and what came of it, and never the odds."""

from bisect import bisect_right
from enum import StrEnum

from pig_qt.models.scene import BIG, Beat, Scene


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


_NERVES = (Mood.CALM, Mood.EAGER, Mood.WORRIED, Mood.SCARED, Mood.PEEKING)
_FROM_TOTAL = (1, 9, 16, 30)
"""None is a total at which a good player would usually hold."""
_DROOPING = (Mood.SCARED, Mood.PEEKING, Mood.WINCE, Mood.WAIL)


def mood_of(scene: Scene) -> Mood:
    if scene.decided:
        return Mood.KIND if scene.consoling else Mood.CHEER
    if scene.beat is Beat.LOSS:
        return Mood.WAIL if scene.stake >= BIG else Mood.WINCE
    if scene.beat is Beat.BANK:
        return Mood.CHEER if scene.banking else Mood.WINCE
    if scene.beat is Beat.PASS and scene.busted:
        return Mood.WINCE
    return _NERVES[bisect_right(_FROM_TOTAL, scene.total)]


def layers_of(mood: Mood) -> tuple[str, ...]:
    """The drawings that make its picture, from the back."""
    return "ears-down" if mood in _DROOPING else "ears-up", "head", mood.value
