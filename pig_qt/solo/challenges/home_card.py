"""The home screen's card for the challenges."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from pig_qt.game import Kind
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of
from pig_qt.solo.challenges import pictures
from pig_qt.solo.challenges.attempts import awards_in
from pig_qt.solo.challenges.catalogue import CHALLENGES, open_challenges
from pig_qt.solo.challenges.totals import ChallengeTotals
from pig_qt.storage.challenges import MOST_STARS
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.ui import drawing
from pig_qt.window.home import HomeCard

tr = Context("Challenges")


def offer_challenges(card: HomeCard, session: Session, open_page: Callable[[], None]) -> None:
    """Fill in the home screen's Challenges card for whoever played last.

    It shows their stars, and the opponent in the furthest challenge that they have unlocked.
    """
    person = session.people.last_to_play
    awards = awards_in(session, person)
    stars, most = ChallengeTotals.of(awards).stars, MOST_STARS * len(CHALLENGES)
    words = tr("Win crowns and stars in short games")
    if awards:
        words = tr("{name} has {stars} of {most} stars").format(
            name=name_of(person.seated(), 8), stars=stars, most=most
        )
    picture = partial(_draw, open_challenges(awards)[-1].host, stars / most)
    card.offer(tr("Challenges"), words, picture, open_page)


def _draw(host: Kind, progress: float, painter: QPainter, box: QRectF) -> None:
    """Draw the opponent above three stars, which turn gold as `progress` goes from 0 to 1."""
    side = box.width()
    above = drawing.square(box.center() - QPointF(0, side * 0.12), side * 0.85)
    draw_pig(painter, above, Mood.EAGER, character=host)
    stars = QRectF(box.left(), box.bottom() - side * 0.2, side, side * 0.2)
    pictures.draw_stars(painter, stars, math.ceil(progress * MOST_STARS), felt.IVORY.darker(120))
