"""Long work as a generator, which its caller can pause or drop."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""It yields often, each time the share that is done."""


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def within(work: Work[T], part: int, parts: int) -> Work[T]:
    """The same work, as one of so many equal parts of a larger one."""
    try:
        while True:
            yield (part + next(work)) / parts
    except StopIteration as end:
        result: T = end.value
        return result


def at(share: float, work: Work[T]) -> Work[T]:
    """The same work, as a step that is too small to move the progress on from `share`."""
    try:
        while True:
            yield share
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
