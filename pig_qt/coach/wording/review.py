"""The wording of a review's moves and win chances. A young player gets no percentages."""

from pig_qt.coach.wording import advice
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.models.wording.names import name_of
from pig_qt.strategy import Judgement, Review
from pig_qt.table.wording.moves import move_text

tr = Context("ReviewText")


def definitions() -> str:
    return tr(
        "“Luck” shows how much a player’s own rolls changed their chance to win. “Mistakes” "
        "shows how much their choices lowered that chance. Both are in percentage points."
    )


def grade_mark(grade: int) -> str:
    """Return one to three question marks, for a small to a big mistake, as in chess notation."""
    return "?" * grade


def percents(review: Review, moves: int) -> list[str]:
    """Return each seat's win chance after `moves` moves, formatted as a percentage."""
    decided = moves == len(review.moves) and review.record.state.winner is not None
    return [figures.percent(c, review.exact, decided=decided) for c in review.chances(moves)]


def chances(review: Review, moves: int) -> str:
    pairs = zip(review.record.players, percents(review, moves), strict=True)
    item = tr("{name} {chance}")
    return listed(item.format(name=name_of(player), chance=chance) for player, chance in pairs)


def event(review: Review, moves: int) -> str:
    """Describe move number `moves`, or the start of the game if it is 0."""
    if not moves:
        return tr("Start of the game.")
    return move_text(review.record, review.moves[moves - 1].step)


def turning_point(review: Review, moves: int, young: bool) -> str:
    """If move number `moves` was a turning point in the game, describe it. Otherwise return ""."""
    if moves not in review.turning_points:
        return ""
    if young:
        return tr("This roll was a turning point.")
    move = review.moves[moves - 1]
    text = tr(
        "This roll was a turning point: {name}’s chance to win went from {before} to {after}."
    )
    before, after = (figures.percent(c[move.step.seat], review.exact) for c in move[2:])
    if move.step.after.winner is not None:
        after = percents(review, moves)[move.step.seat]
    return text.format(
        name=name_of(review.record.players[move.step.seat]), before=before, after=after
    )


def comment(review: Review, moves: int, young: bool) -> str:
    """Return the review's comment on one move. `moves` is that move's number, counting from 1.

    The comment explains a turning point or a mistake. For any other move, it is an empty string.
    """
    parts = [turning_point(review, moves, young)]
    if moves and (move := review.moves[moves - 1]).grade:
        parts += [advice.grade_name(move.grade), _better(review, move, young)]
    return sentences(*parts)


def mistake(review: Review, number: int, young: bool) -> str:
    """Describe the mistake at move `number` for a saved review, with the scores at that point."""
    move, players = review.moves[number - 1], review.record.players
    scores = (
        tr("{name} had {score}").format(name=name_of(player), score=score)
        for player, score in zip(players, move.step.before.scores, strict=True)
    )
    text = tr("{mark}  Move {number}, by {name}. At that point, {scores}.").format(
        mark=grade_mark(move.grade),
        number=number,
        name=name_of(players[move.step.seat]),
        scores=listed(scores),
    )
    return sentences(text, _better(review, move, young))


def _better(review: Review, move: Judgement, young: bool) -> str:
    return advice.better_move(move) if young else advice.better_choice(move, review.exact)
