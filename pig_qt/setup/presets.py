"""The large buttons in New Game that each choose a game, such as Classic Pig."""

import re
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from pig_qt.game import Variant
from pig_qt.game.class_rules import GREEDY_PIG, SKUNK, ClassRules
from pig_qt.models.wording.dice import variant_name, variant_summary
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import shortened
from pig_qt.setup.game_choice import BANK_PARTY, CLASSIC_PIG, TAKE_THE_CROWN, GameChoice
from pig_qt.ui import art, colours, drawing

tr = Context("Presets")

_COLUMNS = 3


class GameCard(QPushButton):
    """A button that shows a game's name, a one-line description and an optional picture."""

    def __init__(self, name: str, title: str, rule: str, picture: str = "") -> None:
        # The empty lines leave room for the picture and the rule.
        super().__init__(f"\n\n\n{title}\n" if picture else f"{title}\n", autoDefault=False)
        bold = QFont()
        bold.setBold(True)
        self.setFont(bold)
        self.setAccessibleName(re.sub("&(.)", r"\1", title))
        self.setObjectName(f"{name}Preset")
        self.setAccessibleDescription(rule)
        self.setCheckable(True)
        self._picture = picture

    def show_rule(self, rule: str) -> None:
        self.setAccessibleDescription(rule)
        self.update()

    def sizeHint(self) -> QSize:
        line, width = self.fontMetrics().height(), super().sizeHint().width()
        if not self._picture:
            # A house rule's description is shortened, so that it does not widen the dialog.
            return QSize(width, round(line * 2.7))
        rule = QFontMetrics(self._rule_font).horizontalAdvance(self.accessibleDescription())
        return QSize(max(width, rule + line), round(line * 5.8))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line, accent = self.fontMetrics().height(), self.palette().accent().color()
        with drawing.painting(self) as painter:
            if self.isChecked():
                painter.setPen(QPen(accent, 2))
                accent.setAlphaF(0.14)
                painter.setBrush(accent)
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self._picture:
                box = drawing.square(QPointF(self.width() / 2, line * 1.85), line * 2.9)
                art.draw(painter, box, f"icons/{self._picture}")
            rule = QRectF(line / 4, self.height() - line * 1.35, self.width() - line / 2, line)
            text, ink = self.accessibleDescription(), colours.ink(self.palette(), 0.8)
            drawing.draw_text(painter, rule, text, self._rule_font, ink, drawing.CENTRE)

    @property
    def _rule_font(self) -> QFont:
        font = drawing.sized(self.font(), 0.9)
        font.setBold(False)
        return font


class GameCards(QWidget):
    """The buttons that choose a game: three built-in games, and the newest saved house rules."""

    chosen = Signal(GameChoice)

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._games: dict[GameCard, GameChoice] = {}
        self._own_titles: list[tuple[Variant, str]] = []
        self._classic = classic = GameCard(
            "classic", tr("&Classic Pig"), _goal(CLASSIC_PIG), "classic"
        )
        crown = GameCard("crown", tr("Take the Cro&wn"), tr("A quick race to 50"), "crown")
        bank = GameCard("bank", tr("&Bank"), tr("All play at once. Avoid a 7!"), "hold")
        for card, game in ((classic, CLASSIC_PIG), (crown, TAKE_THE_CROWN), (bank, BANK_PARTY)):
            self._grid.setColumnStretch(len(self._games), 1)
            self._add(card, game)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.ParentChange):
            widest = max(card.sizeHint().width() for card in self._games)
            for column in range(_COLUMNS):
                self._grid.setColumnMinimumWidth(column, widest)

    @property
    def has_chosen_card(self) -> bool:
        return any(card.isChecked() for card in self._games)

    def show_choice(self, choice: GameChoice, own: Sequence[Variant], turns_allowed: bool) -> None:
        """Select the button that matches `choice`, if there is one.

        `own` lists the saved house rules. If `turns_allowed` is false, the buttons for games that
        are played in turns are disabled.
        """
        self._show_own(own[-_COLUMNS:])
        for card, game in self._games.items():
            card.setChecked(choice.is_game(game))
            card.setEnabled(turns_allowed or not game.in_turns)
        self._classic.show_rule(_goal(choice if choice.is_game(CLASSIC_PIG) else CLASSIC_PIG))

    def _show_own(self, own: Sequence[Variant]) -> None:
        titles = [(dice, shortened(variant_name(dice), 7.5).replace("&", "&&")) for dice in own]
        if titles == self._own_titles:
            return
        self._own_titles = titles
        for card in list(self._games)[_COLUMNS:]:
            del self._games[card]
            card.hide()
            card.deleteLater()
        for number, (dice, title) in enumerate(titles, 1):
            card = GameCard(f"own{number}", title, variant_name(replace(dice, name="")))
            card.setToolTip(variant_summary(dice))
            before = list(self._games)[-1]
            self._add(card, GameChoice(dice))
            self.setTabOrder(before, card)

    def _add(self, card: GameCard, game: GameChoice) -> None:
        self._grid.addWidget(card, *divmod(len(self._games), _COLUMNS))
        self._games[card] = game
        card.clicked.connect(lambda: self.chosen.emit(game))


def _goal(game: GameChoice) -> str:
    return tr("First to {target} wins").format(target=game.target)


def party_presets() -> dict[ClassRules, GameCard]:
    """Return new buttons for Greedy Pig and SKUNK, the two games that a class usually plays."""
    return {
        GREEDY_PIG: GameCard("greedy", tr("Greedy Pig"), tr("One die"), "roll"),
        SKUNK: GameCard("skunk", tr("SKUNK"), tr("Two dice"), "classic"),
    }
