"""The table model of the history, which reads rows from the database only as they are shown."""

from collections.abc import Callable, Sequence
from functools import partial, reduce

from PySide6.QtCore import QLocale, QObject, Qt, Signal

from pig_qt import solo
from pig_qt.game import ClassRules, Kind, Mark, Player
from pig_qt.game.tally import Tally
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, explain, figure, isolated, list_names, listed
from pig_qt.models.wording.names import (
    character_name,
    kind_name,
    level_as_name,
    match_name,
    notes,
    rules_name,
    shortened,
    shown,
)
from pig_qt.storage import listing
from pig_qt.storage.database import Database
from pig_qt.storage.errors import HistoryError
from pig_qt.storage.listing import GameKind, GameSummary, Order
from pig_qt.strategy.levels import LEVELS
from pig_qt.ui.text_rows import TextRows

tr = Context("HistoryRows")

_PAGE = 100
MOST_PICTURES = 8


class HistoryModel(TextRows):
    """The History table, with a row for each game that matches the search.

    Its columns are the members of the `Order` enum.
    """

    failed = Signal(str)

    def __init__(self, database: Database, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.games: list[int] = []
        self.hidden = 0
        """How many games the search leaves out."""
        self._database = database
        self._search, self._order, self._descending = "", Order.DATE, True
        self._read: dict[int, GameSummary | None] = {}
        self._game_names: list[tuple[GameKind, str]] = []
        """The name of each kind of stored game. The first search reads them."""
        self._headings = [tr("Date"), tr("Players"), tr("Winner"), tr("Game"), tr("Notes")]

    def search(self, text: str) -> None:
        self._search = " ".join(map(_iso_if_date, _iso_if_date(text.strip()).split()))
        self.reload()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order, self._descending = list(Order)[column], order == Qt.SortOrder.DescendingOrder
        self.reload()

    def reload(self) -> None:
        names = {
            level_as_name(each): f"{character_name(each)} {kind_name(each)}" for each in LEVELS
        }
        try:
            if self._search and not self._game_names:
                self._game_names = [(k, _game_name(k)) for k in listing.kinds(self._database)]
            games = listing.find(
                self._database, self._search, self._order, self._descending, names, self._game_names
            )
            self.hidden = listing.count(self._database) - len(games) if self._search else 0
        except HistoryError as error:
            games, self.hidden = [], 0
            self.failed.emit(explain(error))
        self.beginResetModel()
        self.games, self._read = games, {}
        self.endResetModel()

    def forget_details(self) -> None:
        """Clear the cached rows, so that they are read again. The order and the selection stay."""
        self._read = {}

    def headings(self) -> list[str]:
        return self._headings

    def length(self) -> int:
        return len(self.games)

    def cell(self, row: int, column: int) -> str:
        # One long name must not hide the scores and the other players.
        return _cell(self._game(row), list(Order)[column], partial(shortened, widest=6))

    def spoken(self, row: int, column: int) -> str:
        return _cell(self._game(row), list(Order)[column], str)

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        game, part = self._game(row), list(Order)[column]
        if game is None or part not in (Order.PLAYERS, Order.WINNER):
            return ()
        seats = game.winners if part is Order.WINNER else game.seats
        return [
            seat.player for seat in seats[: MOST_PICTURES if len(seats) <= MOST_PICTURES else 3]
        ]

    def title(self, game: int) -> str:
        """Return the game's date and players, on two lines."""
        row = self.games.index(game)
        return "\n".join(self.cell(row, list(Order).index(c)) for c in (Order.DATE, Order.PLAYERS))

    def has_review(self, game: int) -> bool:
        summary = self._game(self.games.index(game))
        return not (summary and isinstance(summary.rules, ClassRules))

    def _game(self, row: int) -> GameSummary | None:
        if self.games[row] not in self._read:
            self._read_page(row - row % _PAGE)
        return self._read[self.games[row]]

    def _read_page(self, first: int) -> None:
        page = self.games[first : first + _PAGE]
        try:
            found = listing.summaries(self._database, page)
        except HistoryError as error:
            found = {}
            self.failed.emit(explain(error))
        if len(self._read) > 20 * _PAGE:
            self._read.clear()
        self._read.update({game: found.get(game) for game in page})


def _iso_if_date(text: str) -> str:
    """Return `text` in ISO format if it is a date in the local short format, or else unchanged.

    The history is searched by ISO dates, but the table shows local ones.
    """
    date = figures.locale().toDate(text, QLocale.FormatType.ShortFormat, 2000)
    return date.toString(Qt.DateFormat.ISODate) if date.isValid() else text


def _cell(game: GameSummary | None, column: Order, fit: Callable[[str], str]) -> str:
    if game is None:
        return tr("(damaged or deleted)") if column is Order.PLAYERS else ""
    match column:
        case Order.DATE:
            return figures.moment(game.played)
        case Order.PLAYERS if isinstance(game.rules, ClassRules) and not game.rules.party:
            pupils = tr("%n pupil(s)", "", len(game.seats)) if game.seats else tr("Scored on paper")
            return " · ".join(filter(None, [isolated(fit(game.group)), pupils]))
        case Order.PLAYERS:
            return listed(_seat(seat, fit(shown(seat.player))) for seat in game.seats)
        case Order.WINNER:
            names = (shown(seat.player) for seat in game.winners)
            return list_names(names) if game.finished else tr("(unfinished)")
        case Order.GAME:
            return _game_name(game)
        case Order.MARKS:
            helped = [isolated(fit(shown(seat.player))) for seat in game.seats if seat.helped]
            starts = [
                f"{isolated(fit(shown(seat.player)))} {figure(f'+{seat.head_start}')}"
                for seat in game.seats
                if seat.head_start and not game.challenge
            ]
            given = [tr("Head start: {starts}").format(starts=listed(starts))] if starts else []
            return " · ".join([*_match(game, fit), *given, *notes(game.marks, helped)])


def _game_name(game: GameSummary | GameKind) -> str:
    return (game.challenge and solo.challenge_name(game.challenge)) or rules_name(game.rules)


def _match(game: GameSummary, fit: Callable[[str], str]) -> list[str]:
    """Return a list of one text that gives the match score after this game.

    An example is ["First to 3 wins: Ann has 2, Bo has 1"]. The list is empty if the game is not
    part of a match. `fit` is applied to each name, to shorten it if necessary.
    """
    if not game.tally.to_win or Mark.PRACTICE in game.marks:
        return []
    tally = reduce(Tally.won_by, (seat.player for seat in game.winners), game.tally)
    scores = listed(
        tr("{name} has {wins}").format(name=isolated(fit(shown(seat.player))), wins=wins)
        for seat in game.seats
        if (wins := tally.wins[seat.player.colour])
    )
    match = match_name(tally.to_win)
    return [tr("{match}: {scores}").format(match=match, scores=scores) if scores else match]


def _seat(seat: listing.Seat, name: str) -> str:
    text = tr("{name}: {score}") if seat.kind == Kind.HUMAN else tr("{name} ({level}): {score}")
    return text.format(name=isolated(name), level=kind_name(Kind(seat.kind)), score=seat.score)
