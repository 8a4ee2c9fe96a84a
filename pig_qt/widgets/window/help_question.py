"""Asks before help takes a game off the ladder."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from pig_qt.models.session import Session
from pig_qt.widgets.common import messages
from pig_qt.wording.ladder import help_warning
from pig_qt.wording.language import Context

tr = Context("HelpQuestion")


def before_help(
    window: QWidget, session: Session, seats: Iterable[int], show: Callable[[], None]
) -> None:
    if players := session.table.help_marks.at_stake(seats):
        box = messages.confirm(window, tr("Show it?"), help_warning(players), tr("Show"), show)
        box.setObjectName("helpQuestion")
    else:
        show()
