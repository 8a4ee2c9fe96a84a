"""The home screen's cards for playing alone."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from pig_qt.game import Kind
from pig_qt.game.characters import CHARACTERS
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import character_name, kind_name, name_of
from pig_qt.solo.ranks.trophies import trophies_of
from pig_qt.storage.errors import HistoryError
from pig_qt.table.moods import Mood
from pig_qt.table.stage.pig_drawing import draw_pig
from pig_qt.window.home import HomeCard

tr = Context("SoloCards")


def offer_next_opponent(card: HomeCard, session: Session) -> None:
    person = session.people.last_to_play
    best = 0
    with suppress(HistoryError):
        best = max((kind.strength for kind in trophies_of(session.database, person.id)), default=0)
    level = next((kind for kind in CHARACTERS if kind.strength > best), CHARACTERS[-1])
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


def _draw_character(level: Kind, painter: QPainter, box: QRectF) -> None:
    draw_pig(painter, box, Mood.EAGER, character=level)
