"""Describes trophies and ranks in words."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pig_qt.game import Kind, Player
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.models.wording.names import computer, kind_name, name_of, titled
from pig_qt.solo.ranks.rank import BY_HAND, Rank
from pig_qt.solo.ranks.trophies import next_to_beat
from pig_qt.strategy.levels import LEVELS

tr = Context("Ladder")

WELL = 1
"""The lowest grade at which choices are praised, which is Steady's."""
MOST_TOLD = 2
"""With more players than this, the news only lists whose rank rose and whose fell."""


class RankChange(NamedTuple):
    player: Player
    before: Rank
    after: Rank
    choices: int = 1
    grade: float | None = None
    lost_to_dice: bool = False
    real_dice: bool = False

    @property
    def rise(self) -> float:
        return self.after.height - self.before.height


def rank_name(rank: Rank) -> str:
    return f"{kind_name(rank.level)}\N{NO-BREAK SPACE}{'I' * (rank.step + 1)}"


def rank_news(changes: Sequence[RankChange]) -> str:
    if len(changes) <= MOST_TOLD:
        return "\n".join(map(_why, changes))
    up = listed(name_of(each.player, 5) for each in changes if each.rise > 0)
    down = listed(name_of(each.player, 5) for each in changes if each.rise < 0)
    return sentences(
        tr("Good choices raise the rank of {names}.").format(names=up) if up else "",
        tr("Costly choices lower the rank of {names}.").format(names=down) if down else "",
    ) or tr("All chose about as well as usual, so the ranks stay.")


def _why(change: RankChange) -> str:
    if not change.choices:
        text = tr("{name} had no hard choice, and stays at {rank}.")
    elif change.real_dice and change.after.height >= BY_HAND:
        text = tr("Real dice take {name}’s rank no further: {rank}.")
    elif change.rise > 0 and (change.grade is None or change.grade < WELL):
        text = tr("{name} chose better than the rank so far, so it rises: {rank}.")
    elif change.rise > 0 and change.lost_to_dice:
        text = tr("{name} was unlucky but chose well, so the rank rises: {rank}.")
    elif change.rise > 0:
        text = tr("{name} chose well, so the rank rises: {rank}.")
    elif change.rise < 0:
        text = tr("Some of {name}’s choices were costly, so the rank dips: {rank}.")
    else:
        text = tr("{name}’s choices leave the rank where it was: {rank}.")
    return text.format(name=name_of(change.player, 6), rank=rank_name(change.after))


def first_win(player: Player, level: Kind) -> str:
    text = tr("A trophy for {name}: the first win over {opponent}!")
    top = tr("That is the top of the ladder.") if level is LEVELS[-1] else ""
    return sentences(text.format(name=name_of(player, 7), opponent=titled(computer(level))), top)


def standing(beaten: Collection[Kind]) -> str:
    names = listed(kind_name(level) for level in LEVELS if level in beaten)
    above = next_to_beat(beaten)
    return sentences(
        tr("Has beaten {levels}.").format(levels=names) if beaten else "",
        tr("Next to beat: {level}.").format(level=kind_name(above)) if above else "",
    )


def rivalry(one: Player, other: Player, wins: int, losses: int, dice: float) -> str:
    """Describe two players' record. `dice` is the total luck of `one` in those games, in wins."""
    text = tr("One against one: {one} {wins}, {other} {losses}.")
    luck = tr("The dice were worth {gift} of {lucky}’s wins.")
    if abs(dice) < 0.5:
        luck = tr("The dice were about even.")
    return sentences(text, luck).format(
        one=name_of(one, 6),
        other=name_of(other, 6),
        wins=wins,
        losses=losses,
        gift=figures.number(min(abs(dice), wins if dice > 0 else losses)),
        lucky=name_of(one if dice > 0 else other, 6),
    )
