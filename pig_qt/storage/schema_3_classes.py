"""Replays a class game from a version 3 database by the rules of Pig 1.1.

A migration depends on this code, so its behaviour must never change.
"""

from pig_qt.storage.schema_names import LONGEST, distinct_names, stored_name

_FACES = range(1, 7)
_MOST_NAMES = 60


class OldClassGame:
    """A class game that is replayed from one row of the old `class_games` table.

    Raises `ValueError`, `TypeError` or `AttributeError` if the row is damaged.
    """

    def __init__(self, rounds: int, dice: int, bust: int, names: str, moves: str) -> None:
        _require(rounds in range(1, 11) and dice in (1, 2) and bust in _FACES)
        self._rounds, self._dice, self._bust = rounds, dice, bust
        self.names: list[str] = []
        self.scores: list[int] = []
        self._banked: dict[int, int] = {}
        """The points of each seat that has sat down in this round."""
        self._total = 0
        self._words: list[list[str]] = [[]]
        """The moves of each round, as version 4 spells them."""
        self._add_pupils([name for name in names.split("\n") if name])
        for line in filter(None, moves.split("\n")):
            self._play(line)

    @property
    def over(self) -> bool:
        return len(self._words) > self._rounds

    @property
    def turns(self) -> str:
        """The game's moves as text, in the form that version 4 stores in `moves.turns`."""
        return "\n".join(" ".join(words) for words in self._words if words)

    def has_won(self, seat: int) -> bool:
        return self.over and self.scores[seat] == max(self.scores)

    @property
    def _standing(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self._banked]

    def _play(self, line: str) -> None:
        _require(not self.over)
        words = self._words[-1]
        match line.partition(" "):
            case "sit", _, numbers:
                seats = [int(number) for number in numbers.split()]
                _require(bool(seats))
                words.append(f"sit({' '.join(str(seat + 1) for seat in seats)})")
                self._sit(seats)
            case "stand", _, number:
                seat = int(number)
                _require(seat in self._banked)
                words.append(f"stand({seat + 1})")
                self.scores[seat] -= self._banked.pop(seat)
            case "join", _, name:
                words.append("join")
                self._add_pupils([name])
            case "end", "", "":
                words.append("hold")
                self._sit(self._standing)
            case _:
                faces = [int(face) for face in line.split("+")]
                words.append("+".join(map(str, faces)))
                self._roll(faces)

    def _add_pupils(self, names: list[str]) -> None:
        names = [stored_name(name) for name in names]
        _require(all(0 < len(name) <= LONGEST for name in names))
        _require(len(self.names) + len(names) <= _MOST_NAMES)
        self.names = distinct_names([*self.names, *names])
        self.scores += [0] * len(names)

    def _sit(self, seats: list[int]) -> None:
        _require(self._total > 0)
        for seat in seats:
            _require(seat in self._standing)
            self._banked[seat] = self._total
            self.scores[seat] += self._total
        if not self._standing:
            self._end_round()

    def _roll(self, faces: list[int]) -> None:
        _require(len(faces) == self._dice and all(face in _FACES for face in faces))
        if faces.count(self._bust) == 2:
            for seat in self._standing:
                self.scores[seat] = 0
        if self._bust in faces:
            self._end_round()
        else:
            self._total += sum(faces)

    def _end_round(self) -> None:
        self._banked, self._total = {}, 0
        self._words.append([])


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("Pig 1.1 cannot have stored this class game")
