"""The green area in the middle of the game screen, with the pig, the dice and the turn total."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QApplication, QSizePolicy

from pig_qt.game import Player
from pig_qt.table.scene import Beat, Scene, eased, part
from pig_qt.table.stage.banner import Banner
from pig_qt.table.stage.dice_tray import DiceTray
from pig_qt.table.stage.effects import Confetti
from pig_qt.table.stage.felt import Felt
from pig_qt.table.stage.hand_over import HandOver
from pig_qt.table.stage.lettering import PALE, Lettering
from pig_qt.table.stage.pig import PigView
from pig_qt.table.stage.rule_cards import RuleCards
from pig_qt.table.stage.speech import Speech
from pig_qt.table.stage.spotlight import Spotlight
from pig_qt.table.stage.turn_total import TurnTotal
from pig_qt.table.talk import Remark
from pig_qt.ui import drawing

WINNERS_SHARE = 0.46
"""The largest fraction of the stage's width that the pig keeps after a win."""
LEAST_SHARE = 0.25
"""The smallest fraction of the stage's width that the winner dialog leaves for the pig.

The dialog covers more only if it would otherwise go off the screen.
"""
DIALOG_LINES = 25
"""The approximate width of the winner dialog beside the pig, in line heights."""


class Stage(Felt):
    """The area that shows the pig, the dice and the turn total.

    The stage positions its children without a layout, because they overlap and they move when the
    game is won. In a class game the stage is low and wide, and its text is large enough to read
    from the back of a room.
    """

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.setObjectName("stage")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._scene = scene
        self._beside_dialog = False
        self._uncovered = 1.0
        """The share of the width that the winner dialog leaves free."""
        self._confetti = Confetti(scene, self)
        self.banner = Banner(scene)
        self._note = Lettering("lastRound", bold=True, colour="#ffd75e")
        self._remark, self._speech = Lettering("remark"), Speech()
        self.pig, self.dice, self.total = PigView(scene), DiceTray(scene), TurnTotal(scene)
        self._spotlight, self._rules = Spotlight(scene, self.dice, self), RuleCards(scene, self)
        for each in (self.total, self.pig, self.dice, self.banner, self._note, self._remark):
            each.setParent(self)
        self._speech.setParent(self)
        self.hand_over = HandOver()
        self.hand_over.setParent(self)
        self.hand_over.hide()
        scene.beat_changed.connect(self._update_layout)
        scene.advanced.connect(self._next_frame)
        self._update_layout()

    def give_way(self, to_winner_dialog: bool) -> None:
        """Pass True when the winner dialog opens, to clear the area beside the pig for it.

        Pass False when it closes, to use that area again.
        """
        self._beside_dialog, self._uncovered = to_winner_dialog, 1.0
        self._update_layout()

    def say(self, remark: Remark | None) -> None:
        if remark != self._speech.remark:
            self._speech.say(remark)
            self._update_layout()

    def wait_for(self, player: Player | None) -> None:
        """Show the "My turn!" button for `player` in place of the turn total. None hides it."""
        if player:
            self.hand_over.wait_for(player)
        if self.hand_over.isHidden() != (player is None):
            self.hand_over.setHidden(player is None)
            self._update_layout()

    def keep_clear_of(self, dialog: QRect) -> None:
        """Move the pig so that `dialog`, a rectangle in global coordinates, does not cover it.

        This is needed on a small screen, where a wide dialog reaches into the pig's usual space.
        """
        box = QRectF(dialog.translated(self.mapFromGlobal(QPoint())))
        self._uncovered = max(
            0.15, drawing.mirrored(box, self.width()).left() / max(1, self.width())
        )
        self._update_layout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_layout()

    @property
    def pigs_width(self) -> float:
        """The width that is kept for the pig, beside the winner dialog."""
        beside = self.width() - DIALOG_LINES * self._line_height
        wanted = max(self.width() * 0.3, min(self.width() * WINNERS_SHARE, beside))
        return min(wanted, self.width() * self._uncovered)

    @property
    def _uses_wide_layout(self) -> bool:
        """Whether the stage is low and wide, to leave room for the players' tiles under it.

        A class game always uses this layout. A party game uses it until the game is won.
        """
        return self._scene.staging.wide

    @property
    def _line_height(self) -> float:
        return QFontMetricsF(QApplication.font()).height()

    @property
    def _height_in_lines(self) -> float:
        return self.height() / self._line_height

    @property
    def _unit(self) -> float:
        return min(self.height(), self.width() / 1.6)

    @property
    def _small_text_height(self) -> float:
        """The height of a line of small text."""
        return max(self._line_height, self._unit * 0.062)

    @property
    def _side_width(self) -> float:
        """The width of the area to the left of the dice, and of the area to their right."""
        return self.width() * (0.25 if self._scene.dice_count > 1 else 0.28)

    def _update_layout(self) -> None:
        scene, words, low = self._scene, self._scene.words, self._uses_wide_layout
        self._note.setText(words.note)
        self._note.setVisible(bool(words.note))
        self._speech.has_face = not (scene.decided and scene.character)
        self._speech.setVisible(bool(self._speech.remark) and self._height_in_lines > 7)
        self._remark.setText("" if scene.beat is Beat.THROW and not low else words.remark)
        self._remark.emphasise(low, "white" if low else PALE)
        self.total.enlarge_number(low)
        self.dice.setVisible(self._height_in_lines > 3 and not scene.decided)
        self.pig.setVisible(self._height_in_lines > 3)
        self._confetti.setGeometry(self.rect())
        if low:
            self._place_over_class()
        else:
            self._place_under_scores()
        self._rules.setVisible(scene.staging.shows_rules)
        lit = self.dice.geometry()
        if low:
            lit.setTop(self.banner.geometry().bottom())
        self._spotlight.setGeometry(lit)
        self._spotlight.setHidden(self.dice.isHidden())

    def _place_under_scores(self) -> None:
        # When space is short, as in a small review, hide the text first and then the pictures.
        celebrating = self._beside_dialog or self._scene.beat in (Beat.WIN, Beat.RESULT)
        self._remark.setVisible(
            self._height_in_lines > 7 and not (celebrating or self._speech.remark)
        )
        self.total.setVisible(
            self._height_in_lines > 4.5 and not celebrating and self.hand_over.isHidden()
        )
        if self._scene.decided:
            self._place_for_result()
        else:
            self._place_for_play()

    def _place_rules(self) -> float:
        """Place any rule cards along the bottom, and return the height that is left above them."""
        if not self._scene.staging.shows_rules:
            return self.height()
        self._rules.explain(self._scene.game.rules.scoring)
        width, margin = self.width() * 0.98, self.height() * 0.015
        tall = self._rules.height_within(width, self.height() * 0.26)
        top = self.height() - margin - tall
        self._rules.setGeometry(self._box(self.width() / 2, top + tall / 2, width, tall))
        return top

    def _place_over_class(self) -> None:
        width, height = self.width(), self._place_rules()
        strip = min(height * 0.17, width * 0.062)
        self._remark.show()
        self.total.setHidden(self._scene.decided)
        if self._scene.decided:
            side = max(1, min(height * 0.92, width * 0.28))
            spot, room = drawing.square(QPointF(side * 0.62, height / 2), side), width - side * 1.4
            x, tall = side * 1.25 + room / 2, min(height * 0.52, room / 6)
            self.banner.setGeometry(self._box(x, height * 0.37, room, tall))
            self._remark.setGeometry(self._box(x, height * 0.37 + tall * 0.8, room, tall * 0.5))
        else:
            y, room = height / 2 + strip * 0.1, height - strip * 2.1
            side = max(1, min(room * 1.05, width * 0.27))
            spot = drawing.square(QPointF(width * 0.15, y), side)
            self.banner.setGeometry(self._box(width / 2, strip * 0.72, width * 0.44, strip * 1.2))
            self._note.setGeometry(self._box(width * 0.145, strip * 0.7, width / 4, strip * 0.8))
            self._remark.setGeometry(
                self._box(width / 2, height - strip * 0.55, width * 0.96, strip * 0.85)
            )
            self.dice.setGeometry(
                self._box(width / 2, y - strip / 5, width * 0.42, room + strip / 2)
            )
            tall = min(height - strip * 1.3, width * 0.3)
            self.total.setGeometry(self._box(width * 0.85, y - strip * 0.45, width * 0.26, tall))
        self.pig.stand_at(drawing.mirrored(spot, width), side)

    def _next_frame(self) -> None:
        if self._scene.beat is Beat.WIN and not self._uses_wide_layout:
            self._place_for_result()

    def _place_for_play(self) -> None:
        width, unit, small = self.width(), self._unit, self._small_text_height
        middle = self._place_banner()
        if self._scene.staging.last_round:
            middle = self._place_on_top(self._note, middle)
        self._place_speech(width, middle.bottom())
        if self._height_in_lines > 7:
            self._remark.setGeometry(
                self._box(width / 2, middle.bottom() - small / 2, width * 0.95, small)
            )
            middle.setBottom(middle.bottom() - small)
        wing, y = self._side_width, middle.center().y()
        spot = self._pigs_corner(middle)
        self.pig.stand_at(drawing.mirrored(spot, width), spot.width())
        self.dice.setGeometry(self._box(width / 2, y, width - 2 * wing, middle.height()))
        height = min(middle.height(), max(unit * 0.62, self._line_height * 5))
        for widget in (self.total, self.hand_over):
            widget.setGeometry(self._box(width - wing * 0.55, y, wing * 0.9, height))

    def _place_for_result(self) -> None:
        """Lay out the stage for a game that has been won.

        The pig moves to the centre, and then steps aside to make room for the winner dialog.
        """
        progress = self._scene.progress if self._scene.beat is Beat.WIN else 1
        come, aside = eased(part(progress, 0, 0.16)), eased(part(progress, 0.84, 1))
        rest = self.width() - self.pigs_width
        middle = self._place_banner()
        if self._remark.text():
            middle = self._place_on_top(self._remark, middle)
        middle.setWidth(self.width() - rest * aside)
        self._place_speech(middle.width(), middle.bottom())
        if self._speech.remark:
            middle.setBottom(self._speech.y())
        largest = max(1, min(middle.height() * 0.97, self.pigs_width * 0.94))
        start = self._pigs_corner(middle)
        centre = start.center() + (middle.center() - start.center()) * come
        side = start.width() + (largest - start.width()) * come
        self.pig.stand_at(drawing.mirrored(drawing.square(centre, side), self.width()), largest)
        x, height = self.width() - rest / 2, min(self.height() * 0.75, self._unit * 0.7)
        y = max(self.height() / 2 + height * 0.1, middle.top() + height * 0.58)
        self.total.setGeometry(self._box(x, y, rest * 0.8, height))

    def _place_on_top(self, words: Lettering, middle: QRectF) -> QRectF:
        """Place the label `words` at the top of the stage's free area, `middle`.

        Return the rectangle that is still free under the label.
        """
        width, small = self.width(), self._small_text_height
        y = middle.top() + small * 0.7
        words.setGeometry(self._box(width / 2, y, width * 0.95, small * 1.1))
        return middle.adjusted(0, small * 1.2, 0, 0)

    def _place_speech(self, width: float, bottom: float) -> None:
        """Place the speech bubble just above `bottom`, within the leftmost `width` pixels."""
        face = self._small_text_height * 2.5
        tall = self._speech.arrange(round(width * 0.97), face)
        y = bottom + face * 0.06 - tall / 2
        self._speech.setGeometry(self._box(width / 2, y, width * 0.97, tall))

    def _place_banner(self) -> QRectF:
        """Place the banner at the top, and return the space below it."""
        width = self.width()
        gap, height = self._unit * 0.035, max(self._line_height * 1.3, self._unit * 0.125)
        self.banner.setGeometry(self._box(width / 2, gap + height / 2, width - 2 * gap, height))
        return QRectF(0, gap + height, width, self.height() - height - 1.8 * gap)

    def _pigs_corner(self, middle: QRectF) -> QRectF:
        side = max(1, min(self._side_width * 1.04, middle.height() * 0.85))
        return drawing.square(
            QPointF(self._side_width * 0.6, middle.center().y() + side * 0.05), side
        )

    def _box(self, x: float, y: float, width: float, height: float) -> QRect:
        """Return a rectangle centred on (x, y), mirrored in right-to-left languages."""
        box = QRectF(x - width / 2, y - height / 2, width, height)
        return drawing.mirrored(box, self.width()).toRect()
