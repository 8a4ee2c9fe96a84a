"""A game all at once as item models: its seats, and its result."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject

from pig_qt.game import PLAYERS, ClassGame, Player
from pig_qt.game.ways import at_once
from pig_qt.models.wording.language import Context, isolated, sentences
from pig_qt.models.wording.names import SEAT_KEYS, titled
from pig_qt.table.scene import Scene
from pig_qt.table.seats import Seats
from pig_qt.table.wording import class_game as class_text
from pig_qt.ui.text_rows import TextRows

tr = Context("ScoreboardRows")


class Pupil(NamedTuple):
    name: str
    picture: tuple[str, int]
    """The animal and its colour."""
    score: int
    standing: bool
    caught: bool = False
    """They stood when the dice ended the round that is being shown."""
    secret: bool = False
    """The score lacks what they banked in this round, which would give a hidden total away."""
    remote: bool = False
    party: "PartySeat | None" = None


class PartySeat(NamedTuple):
    key: str
    """That banks for them, if they have one."""
    leads: bool
    would_have: int | None
    """By banking now, if they can."""
    would_lead: bool


def party_seat(scene: Scene, seat: int, remote: frozenset[int]) -> PartySeat:
    game = at_once(scene.record)
    score, best = game.scores[seat], max(game.scores)
    rival = max((each for n, each in enumerate(game.scores) if n != seat), default=0)
    would = score + game.at_risk if game.at_risk and seat in game.standing else None
    has_key = game.players[seat].is_person and seat not in remote and len(game.scores) in PLAYERS
    key = SEAT_KEYS[seat] if has_key and not (scene.decided or scene.closing) else ""
    return PartySeat(key, 0 < score == best, would, would is not None and would > rival)


def pupils_in(scene: Scene, remote: frozenset[int]) -> list[Pupil]:
    """Until a round's end has been shown, those whom the dice caught still stand."""
    game, pupils = at_once(scene.record), []
    for seat, (player, score, banked) in enumerate(
        zip(game.players, game.scores, game.banked, strict=True)
    ):
        who = titled(player), (player.portrait, player.colour)
        if scene.closing:
            caught = seat in game.past[-1].caught
            pupils.append(Pupil(*who, score, standing=caught, caught=caught))
        elif banked and scene.total_hidden:
            pupils.append(Pupil(*who, score - banked, standing=False, secret=True))
        else:
            pupils.append(Pupil(*who, score, banked is None, remote=seat in remote))
    if scene.party:
        return [each._replace(party=party_seat(scene, n, remote)) for n, each in enumerate(pupils)]
    return pupils


class PupilsModel(TextRows):
    def __init__(self, scene: Scene, seats: Seats, parent: QObject) -> None:
        super().__init__(parent)
        self._scene, self._seats = scene, seats
        self.pupils: list[Pupil] = []
        self.party = False
        scene.beat_changed.connect(self._follow)
        seats.changed.connect(self._follow)
        self._follow()

    @property
    def full_seats(self) -> bool:
        """Whether there is room for all that a party's seat shows."""
        return self.party and len(self.pupils) in PLAYERS

    def headings(self) -> list[str]:
        return [tr("Player") if self.party else tr("Pupils")]

    def length(self) -> int:
        return len(self.pupils)

    def cell(self, row: int, column: int) -> str:
        return self.pupils[row].name

    def spoken(self, row: int, column: int) -> str:
        pupil = self.pupils[row]
        if pupil.party:
            return _spoken_in_party(pupil, pupil.party)
        text = tr("{name}, standing, score {score}")
        if not pupil.standing:
            text = tr("{name}, sitting, score {score}")
        return text.format(name=isolated(pupil.name), score=pupil.score)

    def _follow(self) -> None:
        pupils = pupils_in(self._scene, self._seats.remote)
        if (len(pupils), self._scene.party) != (len(self.pupils), self.party):
            self.beginResetModel()
            self.pupils, self.party = pupils, self._scene.party
            self.endResetModel()
            return
        before, self.pupils = self.pupils, pupils
        for row, (old, new) in enumerate(zip(before, pupils, strict=True)):
            if old != new:
                self.dataChanged.emit(self.index(row, 0), self.index(row, 0))


def _spoken_in_party(pupil: Pupil, seat: PartySeat) -> str:
    text = sentences(
        tr("{name}, still in, score {score}.")
        if pupil.standing
        else tr("{name}, has banked, score {score}."),
        tr("Banking now makes {total}.") if seat.would_have else "",
        tr("That would lead.") if seat.would_lead else "",
        tr("Key: {key}.") if seat.key else "",
    )
    return text.format(
        name=isolated(pupil.name), score=pupil.score, total=seat.would_have, key=seat.key
    )


class ClassResultModel(TextRows):
    """With names, the standings. Without, what each round came to."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._headings, self._rows = ["", ""], list[tuple[str, int]]()
        self._players: list[Player] = []

    def show(self, game: ClassGame) -> None:
        self.beginResetModel()
        self._players = [game.players[seat] for seat in game.places]
        if game.names:
            self._headings = [tr("Pupil"), tr("Score")]
            self._rows = [
                (f"{place}.  {isolated(game.names[seat])}", game.scores[seat])
                for seat, place in game.places.items()
            ]
        else:
            self._headings = [tr("Round"), tr("Reached")]
            self._rows = [
                (class_text.round_text(number, played), played.total)
                for number, played in enumerate(game.past, 1)
            ]
        self.endResetModel()

    def headings(self) -> list[str]:
        return self._headings

    def length(self) -> int:
        return len(self._rows)

    def cell(self, row: int, column: int) -> str:
        return str(self._rows[row][column])

    def pictured(self, row: int, column: int) -> Sequence[Player]:
        return () if column else self._players[row : row + 1]
