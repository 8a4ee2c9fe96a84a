"""A class game in words."""

from dataclasses import replace
from itertools import pairwise

from pig_qt.game import Effect
from pig_qt.game.class_game import ClassGame
from pig_qt.game.class_moves import Correct, Join, Sit, Stand, Totals
from pig_qt.game.class_round import Round
from pig_qt.game.class_rules import SKUNK, ClassRules
from pig_qt.models.wording.dice import faces, free_rolls
from pig_qt.models.wording.language import Context, isolated, listed, sentences
from pig_qt.models.wording.names import shortened, shown
from pig_qt.strategy import steady_threshold

tr = Context("ClassText")

RULE_OF_THUMB = 20

MOST_NAMED = 3
"""Of winners."""


def how_it_goes(rules: ClassRules) -> str:
    if rules.party:
        return tr("One throw counts for all. Bank the round total before a bad one comes!")
    if rules.variant:
        return tr("Everybody stands. Sit down to bank the round total before a bad throw comes.")
    text = tr("Everybody stands. Sit down to bank the round total before a {bust} comes.")
    wipe = tr("Two {bust}s take the whole score of those who stand.") if rules.dice > 1 else ""
    return sentences(text, wipe).format(bust=rules.bust)


def heading(rules: ClassRules, number: int) -> str:
    text = tr("Round {number} of {rounds}").format(number=number, rounds=rules.rounds)
    return f"{'SKUNK'[number - 1]} · {text}" if replace(rules, party=False) == SKUNK else text


def throws(played: Round, most: int = 30) -> str:
    """The latest, as a sum for the class to work out, and the one that ended the round."""
    gains = (after - before for before, after in pairwise((0, *played.reached)))
    scored = (
        t if gain == sum(t) else (gain,) for t, gain in zip(played.throws, gains, strict=False)
    )
    terms = [str(points) for each in scored for points in each]
    text = " + ".join(terms if len(terms) <= most else ["…", *terms[-most:]])
    if not played.ending:
        return text
    ended = tr("{sum}, and then {faces}") if terms else tr("{faces} at once")
    return ended.format(sum=text, faces=faces(played.throws[-1]))


def round_text(number: int, played: Round) -> str:
    return tr("Round {number}: {throws}").format(number=number, throws=throws(played))


def ending(game: ClassGame) -> str:
    """How the latest round that is over ended."""
    played, party = game.past[-1], game.rules.party
    blamed = game.rules.scoring.blamed(played.throws[-1])
    wiped = played.ending is Effect.LOSE_SCORE
    bust = sum(blamed) if sum(blamed) == game.rules.scoring.bust_total else faces(blamed)
    values = {"bust": blamed[0] if wiped else bust, "total": played.total}
    if played.ending is None and party:
        text = tr("Everybody has banked. The round reached {total}.")
    elif played.ending is None:
        text = tr("Everybody sat down. The round reached {total}.")
    elif wiped and party:
        text = tr("Two {bust}s! Those still in lose their whole score.")
    elif wiped:
        text = tr("Two {bust}s! Those who stood lose their whole score.")
    elif not played.total:
        text = tr("A {bust} at once! Nobody scores in this round.")
    elif party:
        text = tr("A {bust}! Those still in lose {total}.")
    elif game.names:
        text = tr("A {bust}! Points lost: {total}, by %n pupil(s).", "", len(played.caught))
    else:
        text = tr("A {bust}! Those who stood lose {total}.")
    return text.format(**values)


def remark(game: ClassGame) -> str:
    """The line under the dice, between throws."""
    if game.moves and isinstance(game.moves[-1], Stand | Correct):
        # Among sixty tiles, a stray click would go unseen.
        return announcement(game, total_hidden=True)
    if game.now.throws:
        return " · ".join(filter(None, [throws(game.now, most=18), free_rolls(game.free_rolls)]))
    if game.rules.party and game.past:
        return sentences(ending(game), free_rolls(game.free_rolls))
    return sentences(ending(game), tr("All stand up!")) if game.past else how_it_goes(game.rules)


def announcement(game: ClassGame, total_hidden: bool) -> str:
    """What a screen reader says when the game's last move comes into view."""
    match game.moves[-1] if game.moves else None:
        case Join(_):
            return tr("{name} joins.").format(name=_name(game, -1))
        case Correct(number, seat, _):
            text = tr("Round {number} is corrected for {name}.")
            return text.format(number=number + 1, name=_name(game, seat))
        case Totals(scores):
            return tr("Totals handed in: %n", "", len(scores))
        case Stand(seat):
            return tr("{name} stands again.").format(name=_name(game, seat))
        case Sit(seats) if game.now.throws:
            text = tr("Banked: {names}.") if game.rules.party else tr("Sitting down: {names}.")
            return text.format(names=listed(_name(game, s) for s in seats))
        case tuple(throw) if game.now.throws:
            total = "" if total_hidden else tr("Round total {total}.")
            text = sentences(tr("Rolled {faces}."), total, free_rolls(game.free_rolls))
            return text.format(faces=faces(throw), total=game.round_total)
    following = result(game) if game.over else heading(game.rules, game.round)
    return sentences(ending(game) if game.past else how_it_goes(game.rules), following)


def result(game: ClassGame) -> str:
    """Of a game that is over."""
    winners = game.winners
    if game.totals:
        return tr("The top score is {score}!").format(score=max(game.totals))
    if not winners:
        return tr("Add up your scores!")
    if not game.scores[winners[0]]:
        return tr("The dice win: nobody scored!")
    if len(winners) > MOST_NAMED and game.rules.party:
        return tr("%n player(s) share the win!", "", len(winners))
    if len(winners) > MOST_NAMED:
        return tr("%n pupil(s) share the win!", "", len(winners))
    *others, last = (_name(game, seat) for seat in winners)
    if not others:
        return tr("{names} wins!").format(names=last)
    return tr("{names} and {last} share the win!").format(names=listed(others), last=last)


def standing(rules: ClassRules, count: int) -> str:
    return (
        tr("Still in: {count}").format(count=count) if rules.party else tr("%n standing", "", count)
    )


def rule_of_thumb(rules: ClassRules) -> int:
    """20 with one die."""
    return (
        RULE_OF_THUMB
        if rules.scoring.key in ("pig", "two-dice")
        else max(1, steady_threshold(rules.scoring))
    )


def winning_score(game: ClassGame) -> str:
    best = max(game.scores, default=0)
    return tr("with %n point(s)", "after the winners", best) if best else ""


def party_on_phones() -> dict[str, str]:
    """The page's words, in place of those for a class."""
    words = {
        "sit": tr("Hold +{total}"),
        "sitting": tr("You have banked"),
        "standing": tr("Still in: {count}"),
        "classLost": tr("Rolled {faces}. Those still in lose the round."),
        "classWiped": tr("Rolled {faces}. Those still in lose their whole score."),
        "allSat": tr("Everybody has banked."),
        "caught": tr("The dice caught you in {caught} of {rounds} rounds."),
        "neverCaught": tr("The dice never caught you."),
    }
    return {f"party:{key}": text for key, text in words.items()}


def _name(game: ClassGame, seat: int) -> str:
    return isolated(shortened(shown(game.players[seat]), 9))
