"""The Classroom's card on the home screen."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from pig_qt.game import Player
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.ui import portraits
from pig_qt.window.home import Home

tr = Context("Classroom")

BOARD = QColor("#2f4858")
_FRAME, _CHALK = QColor("#b9834b"), QColor("#f4f1e8")
_BARS = (0.25, 0.6, 1, 0.75, 0.4)
_FACES = 3


def offer_classroom(home: Home, session: Session, open_classroom: Callable[[], None]) -> None:
    """Show the home screen's Classroom card if any class exists, and otherwise hide it."""
    classes, card = session.people.classes, home.card("classroomButton")
    card.setVisible(bool(classes))
    if classes:
        pupils = session.people.members(session.chosen_class.group or classes[0].id)
        draw = partial(_draw_class, [pupil.seated() for pupil in pupils[:_FACES]])
        card.offer(tr("Classroom"), tr("Play and explore with a class"), draw, open_classroom)


def _draw_class(pupils: Sequence[Player], painter: QPainter, box: QRectF) -> None:
    """Draw the card's illustration: pupils in front of a blackboard that shows a bar chart."""
    unit = box.width()
    board = QRectF(box.left(), box.top() + unit * 0.06, unit, unit * 0.66)
    painter.setPen(QPen(_FRAME, unit / 25))
    painter.setBrush(BOARD)
    painter.drawRoundedRect(board, unit / 25, unit / 25)
    floor = board.bottom() - unit * 0.14
    for place, share in enumerate(_BARS):
        left, height = board.left() + unit * (0.15 + 0.145 * place), unit * 0.42 * share
        painter.fillRect(QRectF(left, floor - height, unit * 0.12, height), _CHALK)
    side = unit / _FACES
    for place, pupil in enumerate(pupils):
        left = box.center().x() + side * (place - len(pupils) / 2)
        portraits.draw(painter, QRectF(left, box.bottom() - side, side, side), pupil)
