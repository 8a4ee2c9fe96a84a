"""The wording of a review's moves, win chances and totals."""

from pig_qt.coach.analysis.luck import luck_of
from pig_qt.coach.wording import advice
from pig_qt.models.wording import figures
from pig_qt.models.wording.language import Context, listed, sentences
from pig_qt.models.wording.names import name_of
from pig_qt.strategy import Review
from pig_qt.table.wording.moves import move_text

tr = Context("ReviewText")


def definitions(brief: bool = False) -> str:
    if brief:
        return tr("In percentage points of win chance.")
    return tr(
        "Luck is what a player’s own rolls added to their chance to win. Given away is what their "
        "choices cost it, next to best play. Both are in percentage points."
    )


def grade_mark(grade: int) -> str:
    """Return one question mark per grade of mistake, as in chess, where "!" would be praise."""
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
        return tr("The start.")
    return move_text(review.record, review.moves[moves - 1].step)


def turning_point(review: Review, moves: int) -> str:
    """Describe move number `moves` as a turning point, or return "" if it is not one."""
    if moves not in review.turning_points:
        return ""
    move = review.moves[moves - 1]
    text = tr("A turning point: this roll took {name}’s chance from {before} to {after}.")
    before, after = (figures.percent(c[move.step.seat], review.exact) for c in move[2:])
    if move.step.after.winner is not None:
        after = percents(review, moves)[move.step.seat]
    return text.format(
        name=name_of(review.record.players[move.step.seat]), before=before, after=after
    )


def shares(review: Review, seat: int) -> list[float]:
    """Split a player's final win chance into its parts.

    Return the opening chance, the effects of the player's rolls, the player's choices and the
    others' moves, and the sum. The values are rounded for display and still add up.
    """
    verdict, result = review.players[seat], review.chances(len(review.moves))[seat]
    own = [round(each, 3) for each in (review.opening[seat], verdict.luck, -verdict.lost)]
    return [*own, round(result, 3) - sum(own), round(result, 3)]


def shares_text(review: Review, seat: int) -> str:
    start, dice, choices, others, result = (
        figures.points(share, review.exact, signed=0 < place < 4)
        for place, share in enumerate(shares(review, seat))
    )
    text = tr(
        "In percentage points of chance, {name} began with {start}. "
        "Own dice: {dice}. Own choices: {choices}. "
        "The others’ dice and choices: {others}."
    )
    winner = review.record.state.winner
    ending = tr("That makes {result} so far.")
    if winner is not None:
        ending = tr("That makes 100: a win.") if winner == seat else tr("That makes 0: a loss.")
    luck, differs = luck_of(review.record, seat), ""
    if luck.one_in and luck.good != (review.players[seat].luck > 0):
        differs = tr("Above, luck is counted in points. Here it also matters when a roll came.")
    return sentences(text, ending, differs).format(
        name=name_of(review.record.players[seat]),
        start=start,
        dice=dice,
        choices=choices,
        others=others,
        result=result,
    )


def comment(review: Review, moves: int) -> str:
    """Explain why move number `moves` is marked, or return "" if it is not."""
    parts = [turning_point(review, moves)]
    if moves and (move := review.moves[moves - 1]).grade:
        parts += [advice.grade_name(move.grade), advice.better_choice(move, review.exact)]
    return sentences(*parts)


def slip(review: Review, number: int) -> str:
    """Describe the mistake at move `number`, with the scores, since the table is not shown."""
    move, players = review.moves[number - 1], review.record.players
    scores = (
        tr("{name} had {score}").format(name=name_of(player), score=score)
        for player, score in zip(players, move.step.before.scores, strict=True)
    )
    text = tr("{mark}  Move {number}, by {name}, when {scores}.").format(
        mark=grade_mark(move.grade),
        number=number,
        name=name_of(players[move.step.seat]),
        scores=listed(scores),
    )
    return sentences(text, advice.better_choice(move, review.exact))
