"""In a party game, the moment after each throw in which everybody can bank."""

from PySide6.QtCore import QAbstractAnimation, QObject, QVariantAnimation

from pig_qt.game.ways import at_once
from pig_qt.models.pace import GUARD
from pig_qt.table.scene import Beat
from pig_qt.table.timeline import Timeline

LENGTH = 1300
"""Milliseconds, at the normal pace."""


class BankMoment(QVariantAnimation):
    """Nobody can throw while it runs. Its value falls from 1 to 0."""

    def __init__(self, timeline: Timeline, parent: QObject) -> None:
        super().__init__(parent)
        self._timeline = timeline
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        timeline.began.connect(self._follow)

    @property
    def running(self) -> bool:
        return self.state() is QAbstractAnimation.State.Running

    def _follow(self, beat: Beat) -> None:
        """Real dice are thrown when the table is ready."""
        game = at_once(self._timeline.scene.record)
        if not (game.rules.party and game.at_risk) or game.real_dice or game.only_computers_stand:
            self.stop()
        elif beat is Beat.GAIN:
            self.stop()
            self.setDuration(max(GUARD, round(LENGTH * self._timeline.pace().stretch)))
            self.start()
