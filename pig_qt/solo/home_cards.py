"""The home screen's cards for playing alone."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPalette

from pig_qt.game import Kind
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import character_name, kind_name, name_of
from pig_qt.solo.puzzles import wording
from pig_qt.solo.puzzles.questions import DAILY
from pig_qt.solo.puzzles.ticks import draw_ticks
from pig_qt.solo.ranks.achievements import next_opponent
from pig_qt.storage import answers
from pig_qt.storage.errors import HistoryError
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.ui import art, drawing
from pig_qt.window.home import HomeCard

tr = Context("SoloCards")


def offer_next_opponent(card: HomeCard, session: Session) -> None:
    person = session.people.last_to_play
    level = next_opponent(session.database, person.id)
    setup = Setup.challenge(person, level)
    words = tr("{level}, to {target}: the next opponent for {name}").format(
        level=kind_name(level), target=setup.rules.target, name=name_of(person.seated(), 8)
    )
    card.offer(
        tr("Play {opponent}").format(opponent=character_name(level)),
        words,
        partial(_draw_character, level),
        partial(session.loader.new_game, setup),
    )


def offer_daily_five(card: HomeCard, session: Session, open_page: Callable[[], None]) -> None:
    results, days = list[bool](), 0
    with suppress(HistoryError):
        person = session.people.last_to_play
        results, days = answers.of_the_day(session.database, person.id, date.today())
    words = wording.daily_offer(results, days)
    card.offer(tr("Today’s Five"), words, partial(_draw_five, results), open_page)


def _draw_character(level: Kind, painter: QPainter, box: QRectF) -> None:
    draw_pig(painter, box, Mood.EAGER, character=level)


def _draw_five(results: Sequence[bool], painter: QPainter, box: QRectF) -> None:
    side = box.width()
    art.draw(painter, drawing.square(box.center() - QPointF(0, side / 9), side * 0.7), "icons/roll")
    row = QRectF(box.left() - side / 10, box.bottom() - side / 4, side * 1.2, side / 4)
    draw_ticks(painter, row, results, DAILY, QPalette(felt.IVORY))
