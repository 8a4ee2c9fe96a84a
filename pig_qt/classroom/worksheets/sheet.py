"""The data types for a worksheet's content. Each lesson builds one, and `layout` prints it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from pig_qt.ui.paper import Paper


class Drawing(NamedTuple):
    paint: Callable[[Paper, QPainter, QRectF], None]
    """Paints a chart into a box, in the font and the colours of the paper."""
    height: float
    """The least height, in multiples of the font size."""


class Note(NamedTuple):
    """A paragraph to read, such as the rules or a worked example."""

    label: str
    text: str


class Table(NamedTuple):
    """A table for pupils to fill in. The first row and the first column hold the headings."""

    rows: Sequence[Sequence[str]]


class Question(NamedTuple):
    text: str
    answer: str
    lines: int = 1
    """The minimum number of lines for the answer.

    More lines are added if the page has room. A question with 0 lines never gets any.
    """
    given: Table | Drawing | None = None
    """A table or a chart that pupils read or complete."""
    solved: Table | Drawing | None = None
    """A table or a chart for the page of answers."""


class Worksheet(NamedTuple):
    title: str
    items: Sequence[Note | Table | Question]
    extension: Question

    @property
    def questions(self) -> list[Question]:
        """The numbered questions, without the extra "Extension" question at the end."""
        return [item for item in self.items if isinstance(item, Question)]
