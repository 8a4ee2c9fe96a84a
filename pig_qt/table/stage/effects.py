"""Animations over the game screen: small dice that fall or fly to the score bar, and confetti."""

import math
from collections.abc import Callable, Iterator

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from pig_qt.table.scene import Beat, Scene, eased, part
from pig_qt.table.stage import felt
from pig_qt.table.stage.turn_total import Heap, SmallDie
from pig_qt.ui import drawing

PIECES = 110
_CONFETTI_COLOURS = ("#ff6b7d", "#ffd24d", "#7cc0ff", "#ffffff", "#ffa7d1")


def _scatter(number: int, kind: int) -> float:
    """Return a pseudo-random value from 0 to 1. The same arguments always give the same value.

    `number` says which die or piece of confetti it is for. Each `kind` gives that item a different
    value. The values are evenly spread.
    """
    return (math.sin(number * 12.9898 + kind * 78.233) * 43758.5453) % 1


class FlyingDice(QWidget):
    """An overlay on the scoreboard and the stage that animates the small dice as a turn ends.

    Only the areas that the dice cover are repainted.
    """

    def __init__(
        self, scene: Scene, heap: Heap, bar_end: Callable[[], QPointF], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._scene, self._heap, self._bar_end = scene, heap, bar_end
        self._dice: list[tuple[SmallDie, float]] = []
        self._painted = QRegion()
        scene.beat_changed.connect(self._next_frame)
        scene.advanced.connect(self._next_frame)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._dice:
            pip = felt.on_ivory(self._scene.colour)
            with drawing.painting(self) as painter:
                for die, degrees in self._dice:
                    die.draw(painter, pip, degrees)

    def _next_frame(self) -> None:
        self._dice = list(self._places()) if self._scene.ending and self._scene.moving else []
        region = QRegion()
        for die, _ in self._dice:
            region |= QRegion(drawing.square(die.middle, die.side * 1.5).toAlignedRect())
        self.update(region | self._painted)
        self._painted = region

    def _places(self) -> Iterator[tuple[SmallDie, float]]:
        origin = QPointF(self.mapFromGlobal(self._heap.mapToGlobal(QPoint())))
        dice = [die._replace(middle=die.middle + origin) for die in self._heap.dice()]
        for number, die in enumerate(dice):
            if self._scene.beat is Beat.LOSS:
                yield self._falling(die, number)
            elif (share := self._flight_progress(number / len(dice))) < 1:
                yield self._carried(die, share), -200 * share

    def _flight_progress(self, place_in_line: float) -> float:
        start = 0.02 + 0.48 * place_in_line
        return part(self._scene.progress, start, start + 0.42)

    def _carried(self, die: SmallDie, share: float) -> SmallDie:
        way = self._bar_end() - die.middle
        middle = die.middle + QPointF(way.x() * eased(share), way.y() * (1 - (1 - share) ** 2))
        side = die.side * (1 + 0.3 * math.sin(math.pi * share) - 0.45 * share)
        return die._replace(middle=middle, side=side)

    def _falling(self, die: SmallDie, number: int) -> tuple[SmallDie, float]:
        """Return a falling die and its angle. A larger loss scatters the dice further."""
        time, force = part(self._scene.progress, 0.1 * _scatter(number, 0), 1), self._scene.size
        sideways = (_scatter(number, 1) - 0.85) * self.width() * (0.1 + 0.9 * force)
        up = self.height() * (0.15 + 1.7 * force) * (0.4 + 0.6 * _scatter(number, 2))
        down = up + self.height() - die.middle.y() + die.side * 2
        way = QPointF(sideways * time, down * time**2 - up * time)
        middle = die.middle + drawing.mirrored_point(way, 0)
        return die._replace(middle=middle), (_scatter(number, 3) - 0.5) * 700 * time


class Confetti(QWidget):
    """Confetti that falls when the game is won.

    There is none if a computer has beaten the human players. In a class game the pieces fall out of
    view, and in other games they stay where they land.
    """

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("confetti")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._scene = scene
        self._pieces = [[_scatter(number, kind) for kind in range(4)] for number in range(PIECES)]
        scene.beat_changed.connect(self._update_visibility)
        scene.advanced.connect(self._next_frame)
        self._update_visibility()

    def paintEvent(self, event: QPaintEvent) -> None:
        progress = self._scene.progress if self._scene.beat is Beat.WIN else 1
        width, height = self.width(), self.height()
        side, papers = max(3, min(width / 1.7, height) / 33), list(map(QColor, _CONFETTI_COLOURS))
        # The low stage of a class game has no room under its text, so the pieces fall out of view.
        ground = 1.1 if self._scene.staging.wide else 0.84
        with drawing.painting(self) as painter:
            for number, (across, depth, delay, twist) in enumerate(self._pieces):
                time = part(progress, 0.08 + 0.2 * delay, 0.75 + 0.25 * delay)
                if not time:
                    continue
                # Each piece shoots up from the centre, then drifts down to its own spot.
                out, sway = 1 - (1 - time) ** 4, math.sin(time * 9 + number) * (1 - time)
                top, floor = 0.02 + 0.5 * twist, ground + 0.13 * depth
                y = 0.6 + (top - 0.6) * out + (floor - top) * time**2.2
                painter.resetTransform()
                painter.translate(
                    width * (0.5 + (across - 0.5) * 0.95 * out) + sway * side, height * y
                )
                painter.rotate(360 * twist + 600 * (1 - time) * (delay - 0.5))
                flutter = 0.35 + 0.3 * abs(math.cos(time * 14 + number))
                paper = QRectF(-side / 2, -side * flutter / 2, side, side * flutter)
                painter.fillRect(paper, papers[number % len(papers)])

    def _update_visibility(self) -> None:
        self.setVisible(self._scene.decided and not self._scene.consoling)

    def _next_frame(self) -> None:
        self.update()
