"""The texts of a game in turns, for the game screen and for screen readers."""

from collections.abc import Iterable

from pig_qt.game import HOLD, Effect, Player, Record, Step, Turn
from pig_qt.models.wording.dice import bad_rolls, faces, free_rolls, only_bad_faces
from pig_qt.models.wording.language import Context, figure, listed, sentences
from pig_qt.models.wording.names import full_name, kind_name, name_of

tr = Context("Moves")


def heading(record: Record) -> str:
    text = tr("{name}’s turn") if record.state.winner is None else tr("{name} wins!")
    return text.format(name=full_name(record.mover))


def ending(record: Record, turn: Turn) -> str:
    """Return the heading shown as `turn` ends, such as "Ann holds 12" or "Ann rolled a 1"."""
    move, name = turn.last.move, full_name(record.players[turn.seat])
    if move is HOLD:
        return tr("{name} holds {total}").format(name=name, total=turn.total)
    blamed = record.rules.dice.blamed(move)
    if len(set(blamed)) > 1:
        return tr("{name} rolled {faces}").format(name=name, faces=faces(move))
    text = tr("{name} rolled two {face}s") if len(blamed) > 1 else tr("{name} rolled a {face}")
    return text.format(name=name, face=blamed[0])


def last_round(record: Record) -> str:
    """Return the warning that this is the last round, or an empty string if it is not."""
    state = record.state
    if not state.last_round:
        return ""
    return tr("Last round! Beat {score} to win.").format(score=max(state.scores))


def move_text(record: Record, step: Step) -> str:
    """Describe one move and its effect in a sentence."""
    name, total = name_of(record.players[step.seat]), step.before.turn_total
    if step.move is HOLD:
        return tr("{name} held and scored %n point(s).", "", total).format(name=name)
    score = step.before.scores[step.seat]
    if step.effect is Effect.SCORE:
        text = tr("{name} rolled {faces}. Turn total {total}.")
    elif step.effect is Effect.LOSE_SCORE and score:
        text = tr("{name} rolled {faces} and lost their whole score of {score}.")
    elif total:
        text = tr("{name} rolled {faces} and lost %n point(s).", "", total)
    else:
        text = tr("{name} rolled {faces}. No points this turn.")
    return text.format(name=name, faces=faces(step.move), total=step.after.turn_total, score=score)


def remark(record: Record) -> str:
    """Return the text under the dice, such as how the last turn ended or what a double scored."""
    step = record.last_step
    if record.mover.young and record.mover.is_person:
        return ""
    if step is None:
        if bad := only_bad_faces(record.rules.dice):
            return tr("Roll for points, but a {faces} loses them. Hold to keep them.").format(
                faces=bad
            )
        return sentences(bad_rolls(record.rules.dice), free_rolls(record.free_rolls))
    if step.ends_turn:
        return move_text(record, step)
    points = step.after.turn_total - step.before.turn_total
    if step.move is not HOLD and points != sum(step.move):
        text = tr("{faces} is worth %n point(s)!", "", points)
        return sentences(text.format(faces=faces(step.move)), free_rolls(step.after.free_rolls))
    return free_rolls(step.after.free_rolls)


def announcement(record: Record) -> str:
    """Return what a screen reader says about the last move, and about who plays next."""
    step = record.last_step
    parts = [move_text(record, step)] if step else []
    if step and step.move is HOLD:
        parts.append(tr("Score {score}.").format(score=step.after.scores[step.seat]))
    if step is None or step.ends_turn:
        parts += [last_round(record), heading(record)]
    if not record.over:
        parts.append(free_rolls(record.state.free_rolls))
    return sentences(*parts)


def seat_text(record: Record, seat: int) -> str:
    """Describe one player for a screen reader."""
    player, state = record.players[seat], record.state
    facts = [full_name(player)]
    if not player.is_person:
        facts.append(tr("computer: {level}").format(level=kind_name(player.kind)))
    if player.head_start:
        facts.append(tr("a head start of {points}").format(points=player.head_start))
    if seat == state.current:
        facts.append(tr("playing now") if state.winner is None else tr("the winner"))
    return listed(facts)


def scores_text(scores: Iterable[tuple[Player, int]]) -> str:
    """Return the players' scores as a sentence for a screen reader."""
    each = (f"{full_name(player)} {score}" for player, score in scores)
    return tr("Scores: {scores}.").format(scores=listed(each))


def turn_result(turn: Turn) -> str:
    if not turn.finished:
        return tr("{total} so far").format(total=turn.total)
    if turn.gain < 0:
        return tr("score lost")
    if turn.lost:
        return tr("lost {total}").format(total=turn.total) if turn.total else tr("no points")
    return figure(f"+{turn.gain}")


def hold_label(record: Record) -> str:
    state = record.state
    if not state.offers_hold:
        return tr("Hold")
    if state.hold_wins:
        return tr("Hold and win!")
    if state.hold_loses:
        return tr("Hold and lose")
    return hold_text(state.turn_total)


def hold_text(total: int) -> str:
    return tr("Hold +{total}").format(total=total) if total else tr("Hold")


def roll_prompt() -> str:
    return tr("Roll, and enter what you get.")


def second_die_prompt(first: int) -> str:
    return tr("One die shows {face}. What does the other show?").format(face=first)


def turn_prompt(record: Record) -> str:
    """Return the sentence that asks for a roll of real dice in a game in turns."""
    if not record.mover.is_person:
        text = tr("{name} wants to roll. Roll for the computer, and enter what you get.")
        return text.format(name=name_of(record.mover))
    if record.offers_hold:
        return tr("Hold, or roll again and enter what you get.")
    return roll_prompt()
