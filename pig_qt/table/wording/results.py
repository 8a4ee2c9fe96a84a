"""The wording of a game's result."""

from pig_qt.game import Mark, Player, Record
from pig_qt.game.tally import Tally
from pig_qt.game.ways import Playable
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import full_name, name_of
from pig_qt.table.wording import moves

tr = Context("Results")

CLOSE = 0.8
"""A person who loses to a computer with this fraction of its score is told "So close!"."""


def beaten_by_computer(game: Playable) -> bool:
    winners = [game.players[seat] for seat in game.winners if game.scores[seat]]
    return bool(winners) and game.has_person and not any(each.is_person for each in winners)


def places(record: Record) -> dict[int, int]:
    """Map each player's index to their final place, with the winner first.

    Players with equal scores share a place, but nobody shares first place with the winner.
    """
    scores, (winner, *others) = record.state.scores, record.standings
    ahead = {seat: sum(scores[other] > scores[seat] for other in others) for seat in others}
    return {winner: 1} | {seat: 2 + count for seat, count in ahead.items()}


def tie(record: Record) -> str:
    """Explain why the winner won, if another player has the same score."""
    scores = record.state.scores
    if scores.count(max(scores)) == 1:
        return ""
    text = tr("It’s a tie at {score}, but {name} got there first.")
    return text.format(score=max(scores), name=name_of(record.mover))


def kind_word(record: Playable) -> str:
    """Return an encouraging sentence if a computer beat the human players, or else ""."""
    if not beaten_by_computer(record):
        return ""
    scores = zip(record.players, record.scores, strict=True)
    best = max(score for player, score in scores if player.is_person)
    if best >= CLOSE * max(record.scores):
        return tr("So close! One more game?")
    return tr("Good game! The next one could be yours.")


def closing_words(record: Record) -> str:
    return sentences(tie(record), kind_word(record))


def best_turn(player: Player, points: int, before: int) -> str:
    text = tr("New record for {name}: {points} points in one turn! The old record was {before}.")
    return text.format(name=name_of(player), points=points, before=before)


def best_streak(player: Player, wins: int) -> str:
    return tr("New record for {name}: %n win(s) in a row!", "", wins).format(name=name_of(player))


def heading(record: Record, tally: Tally) -> str:
    """Return the heading that names the winner of a game in turns.

    If the game decided a match, the heading names the match's winner. `tally` holds each player's
    wins. If this game counts, it must already be included there.
    """
    if tally.decided and Mark.PRACTICE not in record.marks:
        return tr("{name} wins the match!").format(name=full_name(record.mover))
    return moves.heading(record)


def practice_note(game: Playable) -> str:
    is_practice = Mark.PRACTICE in game.marks
    return tr("This was a practice game, so it doesn’t count.") if is_practice else ""


def what_next(record: Record, tally: Tally) -> str:
    """Return the text that says who starts the next game.

    If this game does not count, the text begins with a note that says so. For a challenge, only
    that note is returned.
    """
    note = practice_note(record)
    if record.mover.shared and not note:
        note = tr(
            "This win doesn’t count, because the computer took over for the winner during the game."
        )
    if record.challenge:
        return note
    text = tr("{name} goes first in a rematch.")
    if tally.is_open_match:
        text = tr("It takes {wins} wins to win the match. {name} goes first in the next game.")
    return sentences(note, text.format(name=name_of(record.players[1]), wins=tally.to_win))


def rematch_label(tally: Tally) -> str:
    return tr("Next Game") if tally.to_win and not tally.decided else tr("Rematch")


def stars_lost() -> str:
    """Return the message that a challenge earned no stars, because of advice or Undo."""
    return tr("No stars this time, because you saw advice or used Undo.")
