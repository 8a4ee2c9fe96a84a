"""The Puzzles card of the home screen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter, QPalette

from pig_qt.game import Rules
from pig_qt.models.odds_provider import OddsProvider
from pig_qt.models.pace import one_shot
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.solo.puzzles import today, wording
from pig_qt.solo.puzzles.sets import DAILY
from pig_qt.solo.puzzles.ticks import draw_ticks
from pig_qt.storage import answers
from pig_qt.storage.errors import HistoryError
from pig_qt.table.stage import felt
from pig_qt.ui import art, drawing
from pig_qt.window.home import HomeCard

tr = Context("Puzzles")

SOLVE_AFTER = 500
"""Milliseconds to wait after the home screen appears, before solving classic Pig for puzzles."""


def offer_puzzles(card: HomeCard, session: Session, open_page: Callable[[], None]) -> None:
    """Fill in the home screen's Puzzles card with today's results for whoever played last.

    The card resets itself at midnight.
    """
    offer = card.findChild(_Offer) or _Offer(card, session, open_page)
    offer.refresh()


class _Offer(QObject):
    """Keeps the Puzzles card up to date.

    It also works out the odds for classic Pig in advance, so that the first puzzle opens at once.
    """

    def __init__(self, card: HomeCard, session: Session, open_page: Callable[[], None]) -> None:
        super().__init__(card)
        self._card, self._session, self._open_page = card, session, open_page
        today.Midnight(self).passed.connect(self.refresh)
        self._provider = OddsProvider(session.solvers, self)
        self._solve_soon = one_shot(self, self._solve)
        session.closing.connect(self._solve_soon.stop)
        session.closing.connect(self._provider.release)

    def _solve(self) -> None:
        if self._card.isVisible():
            self._provider.ask(Rules())

    def refresh(self) -> None:
        self._solve_soon.start(SOLVE_AFTER)
        person, results = self._session.people.last_to_play, list[bool]()
        with suppress(HistoryError):
            results = answers.of_the_day(self._session.database, today.today()).get(person.id, [])
        words = wording.card_words(person, results)
        self._card.offer(tr("Puzzles"), words, partial(_draw_marks, results), self._open_page)


def _draw_marks(results: Sequence[bool], painter: QPainter, box: QRectF) -> None:
    side = box.width()
    art.draw(painter, drawing.square(box.center() - QPointF(0, side / 9), side * 0.7), "icons/roll")
    row = QRectF(box.left() - side / 10, box.bottom() - side / 4, side * 1.2, side / 4)
    draw_ticks(painter, row, results, DAILY, QPalette(felt.IVORY))
