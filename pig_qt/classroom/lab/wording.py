"""The strategy lab in words."""

from pig_qt.game import Kind
from pig_qt.models.wording.language import Context, listed
from pig_qt.models.wording.names import kind_name
from pig_qt.strategy.lab.strategies import Fixed, HoldAt, RollTimes

tr = Context("LabText")


def strategy_name(strategy: Fixed | Kind) -> str:
    if isinstance(strategy, Kind):
        return kind_name(strategy)
    if isinstance(strategy, RollTimes):
        return tr("Roll %n time(s)", "", strategy.rolls)
    if isinstance(strategy, HoldAt):
        return tr("Hold at {total}").format(total=strategy.total)
    parts = [strategy_name(HoldAt(strategy.hold_at))]
    if strategy.catch_up is not None:
        parts.append(tr("catch up {number}").format(number=strategy.catch_up))
    if strategy.race_from is not None:
        parts.append(tr("race from {score}").format(score=strategy.race_from))
    return listed(parts)


def numbers(values: list[int]) -> str:
    """Those that tie for a peak."""
    if len(values) > 2 and values[-1] - values[0] == len(values) - 1:
        return tr("{first} to {last}").format(first=values[0], last=values[-1])
    if len(values) == 2:
        return tr("{first} and {last}").format(first=values[0], last=values[-1])
    return listed(map(str, values))
