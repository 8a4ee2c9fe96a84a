"""The class game's stage: the round, the pig, the dice and the round total, for a whole room."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from pig_qt.models.classroom.class_scene import ClassScene
from pig_qt.models.scene import Beat
from pig_qt.widgets.common import drawing
from pig_qt.widgets.table.dice_tray import DiceTray
from pig_qt.widgets.table.effects import Confetti
from pig_qt.widgets.table.felt import Felt
from pig_qt.widgets.table.lettering import Lettering
from pig_qt.widgets.table.pig import PigView
from pig_qt.wording import class_game as class_text
from pig_qt.wording.language import Context

tr = Context("ClassStage")

_GOLD, _WHITE, _ROSE = "#ffd75e", "#ffffff", "#ffb3b9"


class ClassStage(Felt):
    def __init__(self, scene: ClassScene) -> None:
        super().__init__()
        self.setObjectName("classStage")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._scene = scene
        self._confetti = Confetti(scene, self)
        self._round = Lettering("classRound", bold=True, colour=_GOLD)
        self._standing = Lettering("classStanding", bold=True)
        self._caption = Lettering("roundTotalCaption")
        self._total = Lettering("roundTotal", bold=True, colour=_WHITE)
        self._remark = Lettering("classRemark", bold=True, colour=_WHITE)
        self._result = Lettering("classResult", bold=True, colour=_GOLD)
        self.pig, self.dice = PigView(scene), DiceTray(scene)
        self._in_play = (self.dice, self._round, self._standing, self._caption, self._total)
        for each in (self.pig, *self._in_play, self._remark, self._result):
            each.setParent(self)
        scene.changed.connect(self._follow)
        self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _follow(self) -> None:
        scene, game = self._scene, self._scene.game
        for widget in self._in_play:
            widget.setVisible(not scene.decided)
        self._result.setVisible(scene.decided)
        self._round.setText(class_text.heading(game.rules, scene.round_number))
        standing = len(game.standing) if not scene.closing else scene.round.caught
        self._standing.setText(tr("%n standing", "", standing) if game.names else "")
        captions = {Beat.LOSS: (tr("Lost"), _ROSE), Beat.BANK: (tr("Banked"), _GOLD)}
        caption, colour = captions.get(scene.beat, (tr("Round total"), _WHITE))
        self._caption.setText(caption)
        self._total.set_colour(colour)
        self._total.setText("?" if scene.total_hidden and scene.total else str(scene.round.total))
        if scene.decided:
            self._result.setText(class_text.result(game))
            best = max(game.scores, default=0)
            self._remark.setText(tr("with %n point(s)", "after the winners", best) if best else "")
        else:
            self._remark.setText((class_text.ending if scene.closing else class_text.remark)(game))
        self._place()

    def _put_pig(self, middle: QPointF, side: float) -> None:
        self.pig.stand_at(drawing.mirrored(drawing.square(middle, side), self.width()), side)

    def _place(self) -> None:
        width, height = self.width(), self.height()
        strip = min(height * 0.17, width * 0.062)
        self._confetti.setGeometry(self.rect())
        if self._scene.decided:
            side = max(1, min(height * 0.92, width * 0.28))
            self._put_pig(QPointF(side * 0.62, height * 0.5), side)
            words = QRectF(side * 1.25, height * 0.14, width - side * 1.4, height * 0.46)
            _put(self._result, words)
            _put(self._remark, QRectF(words.left(), words.bottom(), words.width(), height * 0.24))
            return
        middle = QRectF(0, strip * 1.05, width, height - strip * 2.05)
        _put(self._round, QRectF(width * 0.28, strip * 0.08, width * 0.44, strip))
        _put(self._standing, QRectF(width * 0.02, strip * 0.2, width * 0.25, strip * 0.8))
        _put(self._remark, QRectF(width * 0.02, middle.bottom(), width * 0.96, strip * 0.85))
        side = max(1, min(middle.height() * 1.05, width * 0.27))
        self._put_pig(QPointF(width * 0.15, middle.center().y()), side)
        _put(
            self.dice,
            QRectF(
                width * 0.29,
                middle.top() - strip * 0.4,
                width * 0.42,
                middle.height() + strip * 0.5,
            ),
        )
        number = min(middle.height() * 0.9, width * 0.24)
        top = middle.center().y() - number / 2
        _put(self._caption, QRectF(width * 0.72, top - strip * 0.55, width * 0.26, strip * 0.7))
        _put(self._total, QRectF(width * 0.72, top, width * 0.26, number))


def _put(widget: QWidget, box: QRectF) -> None:
    stage = widget.parentWidget()
    assert stage is not None
    widget.setGeometry(drawing.mirrored(box, stage.width()).toRect())
