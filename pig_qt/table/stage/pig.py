"""The widget that shows the pig, or a computer opponent during that opponent's turn.

After a win, the winner's animal replaces the pig and wears a crown. The pig reacts to the turn
total and to how the turn ended, but never to the chance of winning.
"""

import math

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from pig_qt.game import Kind, Player
from pig_qt.languages import QT_TR_NOOP
from pig_qt.models.pace import one_shot
from pig_qt.models.wording.language import Context, list_names
from pig_qt.models.wording.names import titled
from pig_qt.table.moods import Mood
from pig_qt.table.scene import Beat, Scene, eased, mood_of, part
from pig_qt.table.stage.pig_drawing import Stance, _standing, draw_pig
from pig_qt.table.stage.repaint import Repainter
from pig_qt.ui import art, drawing, portraits
from pig_qt.ui.labels import Picture

tr = Context("Pig")

_DESCRIPTIONS = {
    Mood.CALM: QT_TR_NOOP("The pig is calm"),
    Mood.EAGER: QT_TR_NOOP("The pig is eager"),
    Mood.WORRIED: QT_TR_NOOP("The pig is worried"),
    Mood.SCARED: QT_TR_NOOP("The pig is scared"),
    Mood.PEEKING: QT_TR_NOOP("The pig can hardly look"),
    Mood.WINCE: QT_TR_NOOP("The pig winces"),
    Mood.WAIL: QT_TR_NOOP("The pig wails"),
    Mood.CHEER: QT_TR_NOOP("The pig cheers"),
    Mood.KIND: QT_TR_NOOP("The pig smiles kindly"),
}

_LIVELINESS = {Kind.BEGINNER: 1.15, Kind.STEADY: 0.5, Kind.PERFECT: 0.3}
"""How much each character moves, relative to the pig."""
GIGGLE = 550
"""How long the pig giggles after being clicked, in milliseconds."""
MOST_CROWNED = 4
"""If more players than this share a win, the pig wears the crown for them."""


def _stance(scene: Scene) -> Stance:
    """Return how the pig jumps, leans and squashes in the current frame of the animation."""
    progress, size = scene.progress, scene.size
    wave = math.sin(math.pi * progress)
    if not scene.moving:
        return Stance()
    match scene.beat:
        case Beat.THROW:
            tremble = math.sin(progress * 9 * math.pi) * min(0.03, 0.07 * size)
            return Stance(hop=0.02 * wave, aside=tremble * wave**0.5)
        case Beat.GAIN:
            return Stance(squash=0.06 * wave)
        case Beat.LOSS:
            flinch = math.sin(math.pi * progress**0.35)
            sob = math.sin(progress * 8 * math.pi) * 0.05 * size
            return Stance(lean=-(3 + 2 * size) * flinch, squash=(0.08 + 0.12 * size + sob) * flinch)
        case Beat.BANK if scene.banking:
            hops = 1 if size < 0.25 else 2
            hop = abs(math.sin(hops * math.pi * progress)) * (0.08 + 0.17 * size)
            return Stance(hop, 6 * math.sin(2 * math.pi * progress), -hop / 3)
        case Beat.WIN if scene.character or not scene.consoling:
            dance = part(progress, 0.3, 1)
            return Stance(
                abs(math.sin(4 * math.pi * dance)) * 0.05, 8 * math.sin(4 * math.pi * dance)
            )
        case Beat.WIN:
            return Stance(lean=5 * math.sin(2 * math.pi * progress))
    return Stance()


def _crowned(scene: Scene) -> list[Player]:
    """Return the winners whose portraits are drawn, with crowns, instead of the pig."""
    if not scene.decided or scene.consoling or scene.character:
        return []
    game = scene.game
    winners = [game.players[seat] for seat in game.winners if game.scores[seat]]
    return winners if len(winners) <= MOST_CROWNED else []


def _places_in(spot: QRectF, count: int) -> list[QRectF]:
    """Return a box for each of `count` portraits, two to a row, with room for their crowns."""
    across, rows = min(count, 2), math.ceil(count / 2)
    cell = spot.width() / across
    side = cell * (0.92 if count == 2 else 0.78)
    boxes = []
    for number in range(count):
        row, column = divmod(number, across)
        in_row = min(across, count - row * across)
        offset = QPointF(column - (in_row - 1) / 2, row - (rows - 1) / 2 + 0.1) * cell
        boxes.append(drawing.square(spot.center() + offset, side))
    return boxes


class PigView(Picture):
    """Shows the pig, which giggles when it is clicked.

    The widget is larger than the spot given to `stand_at`, to leave the pig room to jump.
    """

    tickled = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setObjectName("pig")
        self._scene = scene
        self._spot, self._sharp_at = QRectF(), 1.0
        self._giggle = one_shot(self, lambda: self._repainter.check())
        self._giggles = 0
        self._forced_mood: Mood | None = None
        scene.beat_changed.connect(self._update_accessible_name)
        self._repainter = Repainter(self, scene, self._appearance, self._covered_rect)
        self._update_accessible_name()

    @property
    def mood(self) -> Mood:
        return Mood.CHEER if self._giggle.isActive() else self._forced_mood or mood_of(self._scene)

    def feel(self, mood: Mood | None) -> None:
        """Show a fixed mood. Pass None to let the mood follow the game again."""
        self._forced_mood = mood
        self._update_accessible_name()
        self._repainter.check()

    def stand_at(self, spot: QRectF, sharp_at: float) -> None:
        """Place the pig in the rectangle `spot`, which is in the parent's coordinates.

        The pig's picture is rendered `sharp_at` pixels wide, and then scaled to fit `spot`.
        """
        side = spot.width()
        self.setGeometry(
            spot.adjusted(-side * 0.12, -side * 0.3, side * 0.12, side * 0.06).toRect()
        )
        self._spot, self._sharp_at = spot.translated(-QPointF(self.pos())), sharp_at
        self._repainter.check()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._giggle.start(GIGGLE)
        self._giggles += 1
        self.tickled.emit()
        self._repainter.check()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._repainter.shows_in(event.region()):
            return
        scene, spot, stance = self._scene, self._spot, self._stance
        with drawing.painting(self) as painter:
            if winners := _crowned(scene):
                painter.setTransform(_standing(spot, stance))
                for winner, box in zip(winners, _places_in(spot, len(winners)), strict=True):
                    portraits.draw(painter, box, winner, self._largest(box))
                    self._draw_crown(painter, portraits.crown_box(box))
                return
            draw_pig(painter, spot, self.mood, stance, self._sharp_at, scene.character)
            if scene.decided and not (scene.consoling or scene.character):
                painter.setTransform(_standing(spot, stance))
                head = QPointF(spot.center().x(), spot.top() + spot.width() * 0.2)
                self._draw_crown(painter, drawing.square(head, spot.width() * 0.4))

    @property
    def _stance(self) -> Stance:
        squirm = Stance(lean=7 if self._giggles % 2 else -4, squash=0.12)
        liveliness = _LIVELINESS.get(self._scene.character or Kind.HUMAN, 1)
        usual = Stance(*(liveliness * each for each in _stance(self._scene)))
        return squirm if self._giggle.isActive() else usual

    def _appearance(self) -> object:
        scene = self._scene
        crown = scene.decided and (scene.beat, scene.progress, _crowned(scene))
        return self.mood, self._stance, self._spot, crown, scene.character

    def _largest(self, box: QRectF) -> float:
        """Return how wide the portrait in `box` will be when the win animation stops growing it."""
        return box.width() * self._sharp_at / self._spot.width()

    def _draw_crown(self, painter: QPainter, box: QRectF) -> None:
        """Draw the crown as it drops into `box`."""
        scene = self._scene
        landed = eased(part(scene.progress, 0.1, 0.3)) if scene.beat is Beat.WIN else 1
        with drawing.saved(painter):
            painter.setOpacity(min(1, 3 * landed))
            falling = box.translated(0, -0.75 * box.height() * (1 - landed))
            art.draw(painter, falling, "icons/crown", sharp_at=self._largest(box))

    def _update_accessible_name(self) -> None:
        scene = self._scene
        if winners := _crowned(scene):
            self.setAccessibleName(list_names(map(titled, winners)))
            return
        pig = tr.marked(_DESCRIPTIONS[self._forced_mood or mood_of(scene)])
        player = scene.staging.player
        self.setAccessibleName(titled(player) if player and scene.character else pig)

    def _covered_rect(self) -> QRect:
        """Return the rectangle that the pig and its shadow cover.

        Repainting only this rectangle avoids repainting the neighbouring widgets.
        """
        if self._scene.decided:
            return self.rect()
        side = self._spot.width()
        body = self._spot.adjusted(0, 0 if self._scene.character else side * 0.14, 0, 0)
        shadow = self._spot.adjusted(side * 0.15, side * 0.8, -side * 0.15, side * 0.04)
        covered = _standing(self._spot, self._stance).mapRect(body) | shadow
        return covered.toAlignedRect() + QMargins(2, 2, 2, 2)
