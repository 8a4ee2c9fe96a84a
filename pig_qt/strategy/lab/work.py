"""Helpers for long computations that are written as generators, so they can be paused."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""A generator that often yields its progress, from 0 to 1, and then returns its result."""


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def within(work: Work[T], part: int, parts: int) -> Work[T]:
    """Run `work` as one of `parts` equal steps of a larger job, and yield that job's progress.

    `part` counts from 0. For example, part 1 of 4 reports progress from 0.25 to 0.5.
    """
    try:
        while True:
            yield (part + next(work)) / parts
    except StopIteration as end:
        result: T = end.value
        return result


def at(share: float, work: Work[T]) -> Work[T]:
    """Run `work` as a small step of a larger job, and return its result.

    While it runs, the progress that is yielded stays fixed at `share`.
    """
    try:
        while True:
            yield share
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
