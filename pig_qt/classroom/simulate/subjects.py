"""The two things that can be simulated, one turn and whole games, with their labels."""

from collections.abc import Callable
from typing import NamedTuple

from pig_qt.classroom.simulate.experiment import Trials
from pig_qt.game import Rules
from pig_qt.models.wording.language import Context
from pig_qt.strategy.lab import trials
from pig_qt.strategy.lab.trials import Exact, Plain

tr = Context("Simulate")


class Subject(NamedTuple):
    name: str
    question: str
    simulate: Trials
    exact: Callable[[Plain, Rules], Exact | None]
    """Works out the exact answer. It returns None if a trial would take too long to simulate."""
    is_whole_game: bool
    most_trials: int
    count_label: str
    trials_heading: str
    value_heading: str
    share_heading: str
    result: str
    """The sentence that reports a result, as a template with `{mean}` and `{share}`."""
    csv_columns: tuple[str, str]


def subjects() -> dict[str, Subject]:
    one_turn = Subject(
        name=tr("One turn"),
        question=tr("What does one turn score?"),
        simulate=trials.some_turns,
        exact=trials.exact_turn,
        is_whole_game=False,
        most_trials=1_000_000,
        count_label=tr("T&urns:"),
        trials_heading=tr("Turns"),
        value_heading=tr("Points scored"),
        share_heading=tr("No points"),
        result=tr("The mean is {mean} points, and {share}% of turns score nothing."),
        csv_columns=("points", "turns"),
    )
    whole_games = Subject(
        name=tr("Whole games"),
        question=tr("How long is a game, and does going first help?"),
        simulate=trials.some_games,
        exact=trials.exact_game,
        is_whole_game=True,
        most_trials=100_000,
        count_label=tr("Gam&es:"),
        trials_heading=tr("Games"),
        value_heading=tr("Turns to reach the target"),
        share_heading=tr("First player wins"),
        result=tr(
            "A player needs {mean} turns on average, and whoever goes first wins {share}% of games."
        ),
        csv_columns=("turns", "games"),
    )
    return {"turn": one_turn, "game": whole_games}
