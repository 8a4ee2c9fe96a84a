"""A review in words."""

from pig_qt.strategy import Review
from pig_qt.wording import advice, figures
from pig_qt.wording.language import Context, listed, sentences
from pig_qt.wording.moves import move_text
from pig_qt.wording.names import name_of

tr = Context("ReviewText")

CLEAR_LUCK = 0.05
CLEAR_SKILL = 0.005
"""The least gaps between the first two players that are worth a mention."""


def headline(review: Review) -> str:
    record = review.record
    if not record.moves:
        return tr("Nobody has rolled yet.")
    wise, (touched, kindly) = _wisest(review), _touched_by_luck(review)
    names = [name_of(player) for player in record.players]
    choosers = [name for name, v in zip(names, review.players, strict=True) if v.decisions]
    if touched is None:
        over, so_far = _without_luck(anybody_wise=wise is not None)
    elif wise is None:
        over, so_far = _luck_alone(kindly, one_chooser=len(choosers) == 1)
    else:
        over, so_far = _choices_and_luck(kindly, same_player=wise == touched)
    return (so_far if record.in_progress else over).format(
        winner=name_of(record.mover),
        wise=names[wise or 0],
        name=names[touched or 0],
        chooser=choosers[0] if choosers else "",
    )


def _without_luck(anybody_wise: bool) -> tuple[str, str]:
    """The headline for a game that is over, and for one that is not. So are the next two."""
    if anybody_wise:
        return (
            tr("{winner} won: {wise} chose best, and nobody was clearly luckiest."),
            tr("So far, {wise} chose best, and nobody was clearly luckiest."),
        )
    return (
        tr("{winner} won: nobody was clearly ahead, in choices or in luck."),
        tr("So far, nobody was clearly ahead, in choices or in luck."),
    )


def _luck_alone(kindly: bool, one_chooser: bool) -> tuple[str, str]:
    if one_chooser and kindly:
        return (
            tr("{winner} won: only {chooser} had a choice to make, and the dice favoured {name}."),
            tr("So far, only {chooser} had a choice to make, and the dice favoured {name}."),
        )
    if one_chooser:
        return (
            tr(
                "{winner} won: only {chooser} had a choice to make, "
                "and the dice were hardest on {name}."
            ),
            tr("So far, only {chooser} had a choice to make, and the dice were hardest on {name}."),
        )
    if kindly:
        return (
            tr("{winner} won: nobody chose clearly best, and the dice favoured {name}."),
            tr("So far, nobody chose clearly best, and the dice favoured {name}."),
        )
    return (
        tr("{winner} won: nobody chose clearly best, and the dice were hardest on {name}."),
        tr("So far, nobody chose clearly best, and the dice were hardest on {name}."),
    )


def _choices_and_luck(kindly: bool, same_player: bool) -> tuple[str, str]:
    if same_player and kindly:
        return (
            tr("{winner} won: {wise} chose best, and had the most luck too."),
            tr("So far, {wise} chose best, and had the most luck too."),
        )
    if same_player:
        return (
            tr("{winner} won: {wise} chose best, but had the worst luck."),
            tr("So far, {wise} chose best, but had the worst luck."),
        )
    if kindly:
        return (
            tr("{winner} won: {wise} chose best, but the dice favoured {name}."),
            tr("So far, {wise} chose best, but the dice favoured {name}."),
        )
    return (
        tr("{winner} won: {wise} chose best, and the dice were hardest on {name}."),
        tr("So far, {wise} chose best, and the dice were hardest on {name}."),
    )


def _wisest(review: Review) -> int | None:
    choosers = {seat: v for seat, v in enumerate(review.players) if v.decisions}
    best = _clear_first({seat: -v.lost for seat, v in choosers.items()}, CLEAR_SKILL)
    # Somebody who hardly had to choose gives little away, and has shown nothing by it.
    rates = {seat: -v.lost / v.decisions for seat, v in choosers.items()}
    return best if best == _clear_first(rates, 0) else None


def _touched_by_luck(review: Review) -> tuple[int | None, bool]:
    """Whose luck stood out, and whether it was good. The least unlucky was not favoured."""
    for sign in (1, -1):
        lucks = {seat: sign * verdict.luck for seat, verdict in enumerate(review.players)}
        seat = _clear_first(lucks, CLEAR_LUCK)
        if seat is not None and lucks[seat] >= CLEAR_LUCK / 2:
            return seat, sign > 0
    return None, False


def _clear_first(values: dict[int, float], gap: float) -> int | None:
    ranked = sorted(values, key=lambda seat: -values[seat])
    return ranked[0] if len(ranked) > 1 and values[ranked[0]] - values[ranked[1]] >= gap else None


def definitions(brief: bool = False) -> str:
    if brief:
        return tr("In percentage points of win chance.")
    return tr(
        "Luck is what a player’s own rolls added to their chance to win. Given away is what their "
        "choices cost it, next to best play. Both are in percentage points."
    )


def grade_mark(grade: int) -> str:
    return "!" * grade


def percents(review: Review, moves: int) -> list[str]:
    """Each seat's win chance after so many moves."""
    decided = moves == len(review.moves) and review.record.state.winner is not None
    return [figures.percent(c, review.exact, decided=decided) for c in review.chances(moves)]


def chances(review: Review, moves: int) -> str:
    pairs = zip(review.record.players, percents(review, moves), strict=True)
    item = tr("{name} {chance}")
    return listed(item.format(name=name_of(player), chance=chance) for player, chance in pairs)


def event(review: Review, moves: int) -> str:
    """The move with this number; 0 is the start."""
    if not moves:
        return tr("The start.")
    return move_text(review.record, review.moves[moves - 1].step)


def comment(review: Review, moves: int) -> str:
    """Why the move with this number is marked, if it is."""
    parts = []
    if moves in review.turning_points:
        swing = figures.points(review.moves[moves - 1].luck, review.exact, signed=True)
        parts.append(tr("A turning point: luck {points}.").format(points=swing))
    if moves and (move := review.moves[moves - 1]).grade:
        parts += [advice.grade_name(move.grade), advice.better_choice(move, review.exact)]
    return sentences(*parts)


def slip(review: Review, number: int) -> str:
    """The choice with this number, for a reader who does not see the table."""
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
