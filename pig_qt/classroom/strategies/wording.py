"""The names of strategies, and the figures and sentences that describe their results."""

from collections.abc import Sequence

from pig_qt.classroom.strategies.contest import Contest, Measure, Standing
from pig_qt.game import Effect
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, isolated, listed, sentences
from pig_qt.strategy.lab.class_games import GAMES
from pig_qt.strategy.lab.strategies import Fixed, HoldAt, KeepPace, RollTimes

tr = Context("StrategiesText")

_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHORT_NAME = 16
"""A name of up to this many characters is never split between two lines."""


def strategy_parts(strategy: Fixed) -> list[str]:
    if isinstance(strategy, RollTimes):
        return [tr("Roll %n time(s)", "", strategy.rolls)]
    if isinstance(strategy, HoldAt):
        return [tr("Hold at {total}").format(total=strategy.total)]
    parts = strategy_parts(HoldAt(strategy.hold_at))
    if strategy.catch_up is not None:
        parts.append(tr("catch up {number}").format(number=strategy.catch_up))
    if strategy.race_from is not None:
        parts.append(tr("race from {score}").format(score=strategy.race_from))
    return parts


def strategy_name(strategy: Fixed) -> str:
    return listed(strategy_parts(strategy))


def numbers(values: Sequence[int]) -> str:
    """Format sorted numbers as text, such as "20 and 21" or "18 to 21"."""
    if len(values) > 2 and values[-1] - values[0] == len(values) - 1:
        return tr("{first} to {last}").format(first=values[0], last=values[-1])
    if len(values) == 2:
        return tr("{first} and {last}").format(first=values[0], last=values[-1])
    return listed(map(str, values))


def names(standing: Standing) -> str:
    """List who chose a strategy. Dots separate the names, because a name may contain a comma."""
    each = (player.name for player in standing.players)
    whole = (name.replace(" ", _NO_BREAK) if len(name) <= _SHORT_NAME else name for name in each)
    return f"{_NO_BREAK}· ".join(map(isolated, whole))


def measure_names() -> dict[Measure, str]:
    return {
        Measure.MEAN: tr("Mean points"),
        Measure.TOP: tr("Comes top"),
        Measure.WINS: tr("League wins"),
    }


def measure_headings() -> list[str]:
    """Return the headings of the columns that `results` fills."""
    return [
        f"{name}\n{tr('(simulated)') if measure is Measure.TOP else tr('(exact)')}"
        for measure, name in measure_names().items()
    ]


def results(standing: Standing) -> list[str]:
    """Return a strategy's cells for the columns "Mean points", "Comes top" and "League wins"."""
    mean, top, wins = standing.mean, standing.top, standing.wins
    return [
        "—" if mean is None else figures.number(mean, 2),
        figures.percent(top, exact=False, decimals=1),
        "—" if wins is None else figures.percent(wins, exact=True, decimals=1),
    ]


def about_ties() -> str:
    return tr("“Comes top” counts shared first places, so it can add up to more than 100%.")


def explanation(contest: Contest, measure: Measure) -> str:
    """Return the sentences that explain "Mean points", "Comes top" or "League wins"."""
    if measure is Measure.WINS:
        return tr(
            "“League wins” is your chance of winning a game to {target} against somebody else "
            "from this list, if you toss a coin to decide who starts."
        ).format(target=contest.target)
    if measure is Measure.MEAN:
        text = tr("“Mean points” is what you score in one round, on average.")
        wipes = contest.rules.scoring.chance(Effect.LOSE_SCORE)
        note = (
            tr("This average ignores the risk that a bad double wipes out your whole score.")
            if wipes
            else ""
        )
    else:
        text = tr(
            "“Comes top” is how often you had the highest score when Pig simulated {games} class "
            "games with these strategies."
        ).format(games=figures.count(GAMES))
        paced = any(isinstance(each.strategy, KeepPace) for each in contest.standings)
        note = tr("“Catch up” and “Race from” affect only “League wins”.") if paced else ""
    return sentences(text, note)
