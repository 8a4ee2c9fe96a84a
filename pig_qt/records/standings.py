"""Ranks the family's players by their wins, and provides the model that lists them."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from pig_qt.game.people import Person
from pig_qt.models.wording.language import Context, isolated, sentences
from pig_qt.models.wording.names import picture_name
from pig_qt.setup.people_rows import by_name
from pig_qt.storage import statistics
from pig_qt.ui.text_rows import TextRows

tr = Context("Standings")


class Standing(NamedTuple):
    person: Person
    games: int
    wins: int
    place: int | None
    """The player's rank by number of wins, or None with no wins. Tied players share a rank."""
    played_challenges: bool


def standings(
    family: Sequence[Person],
    totals: Sequence[statistics.Totals],
    challengers: Container[int | None],
) -> list[Standing]:
    """Return the family's players, ranked by their total wins in all kinds of game.

    `challengers` has the ids of the players who have played challenges.
    """
    results = {each.key: (each.games, each.wins) for each in statistics.within(totals, "")}
    rows = [
        Standing(each, *results.get(each.id, (0, 0)), None, each.id in challengers)
        for each in by_name(family)
    ]
    rows.sort(key=lambda row: (-row.wins, not row.games, row.games))
    places: dict[int, int] = {}
    for place, row in enumerate(rows, 1):
        if row.wins:
            places.setdefault(row.wins, place)
    return [row._replace(place=places.get(row.wins)) for row in rows]


def result_lines(games: int, wins: int, played_challenges: bool) -> list[str]:
    """Return a player's results as lines of text, such as ["3 wins", "5 games played"].

    If `games` is 0, there is only one line, such as "No games yet".
    """
    if not games:
        return [result(games, wins, played_challenges)]
    return [tr("%n win(s)", "", wins), tr("%n game(s) played", "", games)]


def result(games: int, wins: int, played_challenges: bool = False) -> str:
    """Return text such as "3 wins in 5 games". `games` and `wins` do not include challenges."""
    if not games:
        return tr("Has played only challenges") if played_challenges else tr("No games yet")
    return tr("{wins} in %n game(s)", "", games).format(wins=tr("%n win(s)", "", wins))


class StandingsModel(TextRows):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: Sequence[Standing] = ()

    def show(self, rows: Sequence[Standing]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def headings(self) -> list[str]:
        return [tr("Player")]

    def length(self) -> int:
        return len(self.rows)

    def cell(self, row: int, column: int) -> str:
        return self.rows[row].person.name

    def spoken(self, row: int, column: int) -> str:
        """Return a row's text for screen readers.

        It names the player's avatar, to tell apart two players who have the same name.
        """
        person, games, wins, place, played_challenges = self.rows[row]
        text = tr("{name} ({picture}): {result}.").format(
            name=isolated(person.name),
            picture=picture_name(person.picture),
            result=result(games, wins, played_challenges),
        )
        return sentences(text, tr("Place {place}.").format(place=place)) if place else text
