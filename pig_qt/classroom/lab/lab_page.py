"""What the lab's pages have in common."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from pig_qt.classroom.lab.calculation import Calculation
from pig_qt.game import Rules
from pig_qt.models.odds_provider import SolverPool
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import rules_name
from pig_qt.strategy.lab.strategies import HoldAt, RollTimes
from pig_qt.ui.paper import Paper
from pig_qt.ui.saving import Sheet

tr = Context("LabPage")

T = TypeVar("T")

FAMILIES: dict[str, type[HoldAt | RollTimes]] = {"hold": HoldAt, "rolls": RollTimes}
USUAL = {"hold": 20, "rolls": 5}
HIGHEST = {"hold": 100, "rolls": 20}


def family_names() -> dict[str, str]:
    return {"hold": tr("Hold at"), "rolls": tr("Number of rolls")}


def suit_number(box: QSpinBox, family: str) -> None:
    box.setMaximum(HIGHEST[family])
    box.setValue(USUAL[family])


class LabPage(QWidget):
    """One question. A change to what is asked drops its answer, so the two always agree."""

    changed = Signal()

    def __init__(self, tab: str, title: str) -> None:
        super().__init__()
        self.tab, self.title, self.rules = tab, title, Rules()

    @property
    def subject(self) -> str:
        """The game that it is about."""
        return rules_name(self.rules)

    def set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.reset()

    @property
    def progress(self) -> float | None:
        """None unless it is at work."""
        raise NotImplementedError

    @property
    def answered(self) -> bool:
        raise NotImplementedError

    def reset(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        self.reset()

    def fill(self, page: Paper) -> None:
        raise NotImplementedError

    def sheet(self) -> Sheet:
        raise NotImplementedError


class CalculationPage(LabPage, Generic[T]):
    """A question whose answer is worked out, and not rolled for."""

    def __init__(self, tab: str, title: str, solvers: SolverPool) -> None:
        super().__init__(tab, title)
        self._calculation = Calculation[T](solvers, self)

    @property
    def progress(self) -> float | None:
        return self._calculation.done if self._calculation.running else None

    @property
    def answered(self) -> bool:
        return self._calculation.result is not None

    def reset(self) -> None:
        self._calculation.stop()
