"""The Classroom's card on the home screen."""

from collections.abc import Callable
from functools import partial

from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.window.home import MAX_FACES, Home, draw_faces

tr = Context("Classroom")


def offer_classroom(home: Home, session: Session, open_classroom: Callable[[], None]) -> None:
    """Show the card if there is a class, and hide it if the last class has been deleted."""
    classes, card = session.people.classes, home.card("classroomButton")
    card.setVisible(bool(classes))
    if classes:
        pupils = session.people.members(session.chosen_class.group or classes[0].id)
        draw = partial(draw_faces, [pupil.seated() for pupil in pupils[:MAX_FACES]])
        card.offer(tr("Classroom"), tr("Play and explore with a class"), draw, open_classroom)
