"""The games that one click sets up."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton

from pig_qt.game import PLAYERS, Kind
from pig_qt.game.class_rules import GREEDY_PIG, SKUNK, ClassRules
from pig_qt.game.variants import BANK
from pig_qt.models.setup import SeatSetup
from pig_qt.models.wording.language import Context
from pig_qt.ui import art, drawing

tr = Context("Presets")

BANK_ROUNDS = (10, 15, 20)


class Preset(NamedTuple):
    name: str
    text: str
    players: range
    target: int
    computer: bool | None
    """Whether one seat is a computer's. None leaves that open."""

    def fits(self, seat_setups: Sequence[SeatSetup]) -> bool:
        against = [each.kind for each in seat_setups].count(Kind.HUMAN) == 1
        return len(seat_setups) in self.players and self.computer in (None, against)

    def seat(self, seat_setups: Sequence[SeatSetup], held: Collection[int] = ()) -> list[SeatSetup]:
        """As near to its table as can be. Whoever has a name stays, and so do the seats `held`."""
        if self.fits(seat_setups) and (self.computer is not False or not _computers(seat_setups)):
            return list(seat_setups)
        seats, phones = list(seat_setups), [seat_setups[seat] for seat in held]
        if self.computer is False:
            seats = [s if s.kind is Kind.HUMAN else SeatSetup(colour=s.colour) for s in seats]
        elif self.computer:
            others = _computers(seats)[1:]
            seats = [s for n, s in enumerate(seats) if n not in others]
            if all(each.kind is not Kind.HUMAN for each in seats):
                seats.insert(0, SeatSetup())
            elif not _computers(seats):
                seats.append(SeatSetup(kind=Kind.BEGINNER, colour=1))
        spare = [n for n, each in enumerate(seats) if each.blank and each not in phones]
        spare = [*_computers(seats), *spare] if self.computer is None else spare
        gone = spare[::-1][: max(0, len(seats) - self.players[-1])]
        return [each for n, each in enumerate(seats) if n not in gone][: PLAYERS[-1]]


def _computers(seat_setups: Sequence[SeatSetup]) -> list[int]:
    return [seat for seat, each in enumerate(seat_setups) if each.kind is not Kind.HUMAN]


def presets() -> list[Preset]:
    two, crown = range(2, 3), tr("Take the Cro&wn\n2 to 4 players, to 50")
    return [
        Preset("classic", tr("&Classic Pig\n2 players, to 100"), two, 100, False),
        Preset("computer", tr("Play the Co&mputer\n1 player, to 100"), two, 100, True),
        Preset("crown", crown, range(2, 5), 50, None),
    ]


def party_presets() -> dict[ClassRules, "PresetButton"]:
    """For a game all at once."""
    return {
        GREEDY_PIG: PresetButton("greedy", tr("&Greedy Pig\nOne die"), "roll"),
        SKUNK: PresetButton("skunk", tr("S&KUNK\nTwo dice"), "classic"),
        ClassRules(BANK_ROUNDS[0], variant=BANK): PresetButton(
            "bank", tr("&Bank\n10, 15 or 20 rounds"), "hold"
        ),
    }


def is_preset(rules: ClassRules, preset: ClassRules) -> bool:
    rounds = BANK_ROUNDS if preset.scoring == BANK else (preset.rounds,)
    return rules.scoring == preset.scoring and rules.rounds in rounds


def rounds_for(preset: ClassRules, rules: ClassRules) -> int:
    """When it is chosen over these rules. Bank, chosen again, goes on to its next length."""
    if preset.scoring == BANK and is_preset(rules, preset):
        return BANK_ROUNDS[(BANK_ROUNDS.index(rules.rounds) + 1) % len(BANK_ROUNDS)]
    return preset.rounds


class PresetButton(QPushButton):
    """A preset's picture over its name. A ring marks it when chosen: in Dark, little else does."""

    def __init__(self, name: str, text: str, picture: str = "") -> None:
        # The empty lines leave room for the picture.
        super().__init__(f"\n\n\n{text}", autoDefault=False)
        self.setAccessibleName(" ".join(text.replace("&", "").split()))
        self.setObjectName(f"{name}Preset")
        self.setCheckable(True)
        self._picture = picture or name

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), round(self.fontMetrics().height() * 5.8))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line = self.fontMetrics().height()
        with drawing.painting(self) as painter:
            picture = drawing.square(QPointF(self.width() / 2, line * 1.85), line * 2.9)
            art.draw(painter, picture, f"icons/{self._picture}")
            if self.isChecked():
                painter.setPen(QPen(self.palette().accent().color(), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 3, 3)
