"""A class game as a spreadsheet, with a row for each pupil and round."""

from collections.abc import Iterator, Mapping
from datetime import date

from pig_qt.game import ClassGame
from pig_qt.game.class_round import Round

Row = dict[str, str | int]


def class_sheet(
    game: ClassGame, day: date | None, title: str, in_words: Mapping[int, str]
) -> list[list[str | int | date]]:
    """Return a class game as spreadsheet rows, starting with the headings.

    `title` is the class's name. `in_words` maps each round's number to a description of its rolls.
    These descriptions fill the `dice` column if the game was scored on paper.
    """
    rows = list(_by_name(game) if game.names else _on_paper(game, in_words))
    facts: dict[str, str | date] = {"date": day or "", "class": title}
    throws = [_throws(played) for played in game.past]
    headings = [*rows[0], *facts, *max(throws, key=len)]
    whole = ({**row, **facts, **throws[int(row["round"]) - 1]} for row in rows)
    return [[*headings], *([row.get(heading, "") for heading in headings] for row in whole)]


def _by_name(game: ClassGame) -> Iterator[Row]:
    for seat, place in game.places.items():
        score = 0
        for number, played in enumerate(game.past, 1):
            came, before, score = seat < len(played.banked), score, played.score_after(seat, score)
            yield {
                "place": place,
                "name": game.names[seat],
                "score": game.scores[seat],
                "round": number,
                "sat_after": (came and played.sat_after(seat)) or "",
                "points": score - before if came else "",
                "reached": played.total,
            }


def _on_paper(game: ClassGame, in_words: Mapping[int, str]) -> Iterator[Row]:
    pupils: list[Row] = [{"pupil": n, "score": score} for n, score in enumerate(game.totals, 1)]
    for pupil in pupils or [{}]:
        for number, played in enumerate(game.past, 1):
            yield {"round": number, "reached": played.total, "dice": in_words[number], **pupil}


def _throws(played: Round) -> Row:
    """Return a round's spreadsheet cells: the number of rolls, and then each die's face."""
    row: Row = {"throws": len(played.throws)}
    for number, throw in enumerate(played.throws, 1):
        names = [f"throw_{number}"] if len(throw) == 1 else [f"throw_{number}{x}" for x in "ab"]
        row |= zip(names, throw, strict=True)
    return row
