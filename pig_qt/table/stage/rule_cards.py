"""The row of cards that shows the rules of the dice in pictures."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from pig_qt.game import Variant
from pig_qt.game.dice_rules import DiceRule, Ruling, rulings
from pig_qt.models.wording.dice import variant_summary
from pig_qt.table.scene import Scene
from pig_qt.table.stage import signs
from pig_qt.table.stage.repaint import Repainter
from pig_qt.table.stage.signs import Sign, Symbol
from pig_qt.ui import drawing
from pig_qt.ui.labels import Picture

# These sizes are multiples of the side of a die on a card.
_PADDING, _GAP, _HEIGHT = 0.25, 0.3, 1.6
_ROW_HEIGHT = _HEIGHT + _GAP


@lru_cache(4)
def cards_for(dice: Variant) -> dict[DiceRule, list[Sign]]:
    """Return a dict that maps each dice rule to the symbols on its card.

    A card shows sample rolls, then an arrow, then the effect of those rolls.
    """
    return {rule: _card(dice, rule, rolls) for rule, rolls in rulings(dice).items()}


def _card(dice: Variant, rule: DiceRule, rolls: list[Ruling]) -> list[Sign]:
    example = rolls[len(rolls) // 2]
    cause: list[Sign] = [example.throw]
    if rule is DiceRule.RESCUE:
        cause = [*[Symbol.SHIELD] * dice.free_rolls, example.throw]
    elif rule is DiceRule.BAD_FACE:
        cause = [(face, signs.ANY_FACE)[: dice.dice] for face in dice.bust]
    elif rule is DiceRule.BAD_SUM:
        cause = [example.throw, "=", str(dice.bust_total)]
    elif rule is DiceRule.DOUBLING:
        # Two examples show that the double matters, and not its face.
        cause = [each.throw for each in rolls[1::3] or rolls]
    elif rule in (DiceRule.WIPE, DiceRule.BONUS):
        cause = [each.throw for each in rolls]
    feeling = [Symbol.CRYING_PIG] if rule.loses else []
    return [*cause, Symbol.ARROW, *signs.effect_of(example), *feeling]


class RuleCards(Picture):
    """Shows a card for each rule, and outlines the one that applied to the latest roll."""

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.setObjectName("ruleCards")
        self._scene = scene
        self._cards: dict[DiceRule, list[Sign]] = {}
        Repainter(self, scene, lambda: self._current_rule)

    def explain(self, dice: Variant) -> None:
        if (cards := cards_for(dice)) != self._cards:
            self._cards = cards
            self.setAccessibleName(variant_summary(dice, in_rounds=True))
            self.update()

    def height_within(self, width: float, most: float) -> float:
        """Return the height that the cards need at this width, limited to `most`."""
        rows, side = self._arrangement(width, most)
        return len(rows) * _ROW_HEIGHT * side

    def boxes(self) -> dict[DiceRule, QRectF]:
        """Return where each card is, as it would be in a left-to-right language."""
        rows, side = self._arrangement(self.width(), self.height())
        boxes = {}
        for number, row in enumerate(rows):
            left = (self.width() - (self._row_width(row) - _GAP) * side) / 2
            top = (number * _ROW_HEIGHT + _GAP / 2) * side
            for rule in row:
                width = self._row_width([rule]) * side
                boxes[rule] = QRectF(left, top, width - _GAP * side, _HEIGHT * side)
                left += width
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.painting(self) as painter:
            drawing.mirror(painter, QRectF(self.rect()))
            for rule, box in self.boxes().items():
                side, applies = box.height() / _HEIGHT, rule is self._current_rule
                edge = QColor(255, 255, 255, 255 if applies else 70)
                painter.setPen(QPen(edge, side / 7 if applies else 1))
                painter.setBrush(signs.colour_of(rule))
                painter.drawRoundedRect(box, side / 3, side / 3)
                signs.draw_row(painter, box.center(), side, self._cards[rule], self.font())

    @property
    def _current_rule(self) -> DiceRule | None:
        ruling = self._scene.ruling
        return ruling.rule if ruling else None

    def _row_width(self, row: list[DiceRule]) -> float:
        return sum(signs.width_of(self._cards[rule]) + 2 * _PADDING + _GAP for rule in row)

    def _arrangement(self, width: float, height: float) -> tuple[list[list[DiceRule]], float]:
        """Split the cards into one or two rows, whichever lets their dice be drawn largest.

        Return the rows, and the width of one die.
        """

        def side(rows: list[list[DiceRule]]) -> float:
            widest = max(1, *map(self._row_width, rows))
            return min(width / widest, height / (len(rows) * _ROW_HEIGHT))

        rules = list(self._cards)
        splits = ([rules[:count], rules[count:]] for count in range(1, len(rules)))
        best = max([[rules], *splits], key=side)
        return best, side(best)
