"""The texts of party games and class games. The classroom feature overrides some of them."""

from itertools import pairwise

from pig_qt.game import ClassGame, ClassRules, Effect
from pig_qt.game.class_moves import Correct, Join, Sit, Stand, Totals
from pig_qt.game.class_round import Round
from pig_qt.game.class_rules import SKUNK
from pig_qt.game.dice_rules import DiceRule, latest_ruling
from pig_qt.models.wording.dice import faces, free_rolls
from pig_qt.models.wording.language import (
    Context,
    among_names,
    isolated,
    list_names,
    listed,
    sentences,
)
from pig_qt.models.wording.names import shortened, shown
from pig_qt.table.wording import moves, results
from pig_qt.table.wording.narration import Narration

tr = Context("RoundText")

MOST_NAMED = 3
"""If more players than this share a win, they are counted instead of named."""


def heading(rules: ClassRules, number: int) -> str:
    text = tr("Round {number} of {rounds}").format(number=number, rounds=rules.rounds)
    is_skunk = (rules.rounds, rules.scoring) == (SKUNK.rounds, SKUNK.scoring)
    return f"{'SKUNK'[number - 1]} · {text}" if is_skunk else text


def throws(played: Round, most: int = 30) -> str:
    """Return the round's rolls as text, such as "3 + 5 + 4".

    Only the last `most` numbers are listed. If a bad roll ended the round, the text says so.
    """
    gains = (after - before for before, after in pairwise((0, *played.reached)))
    scored = (
        t if gain == sum(t) else (gain,) for t, gain in zip(played.throws, gains, strict=False)
    )
    terms = [str(points) for each in scored for points in each]
    text = " + ".join(terms if len(terms) <= most else ["…", *terms[-most:]])
    if not played.ending:
        return text
    ended = tr("{sum}, then a bad roll ({faces})") if terms else tr("a bad first roll ({faces})")
    return ended.format(sum=text, faces=faces(played.throws[-1]))


def round_text(number: int, played: Round) -> str:
    text, sat_at = tr("Round {number}: {throws}"), 0
    if played.all_sat_after:
        text = tr("Round {number}: {throws} (the last player sat down when the total was {total})")
        sat_at = played.reached[played.all_sat_after - 1]
    return text.format(number=number, throws=throws(played), total=sat_at)


def hold_without_phones() -> str:
    """Return the label of a party game's Hold button while some of the players are on phones."""
    return tr("Players Without Phones Hold")


class RoundWording:
    """The texts of a game that everybody plays at once, such as "Still in: 3".

    These texts say that players "hold". The subclass `ClassWording` says that pupils "sit down".
    """

    def narrate(self, game: ClassGame, closing: bool, total_hidden: bool = False) -> Narration:
        standing, remark = game.standing, self._remark(game, total_hidden)
        if closing:
            standing, remark = game.past[-1].caught, self.ending(game)
        elif game.over:
            remark = self._after_result(game)
        has_count = bool(game.names and (closing or standing))
        return Narration(
            heading=self.result(game) if game.over else heading(game.rules, game.round),
            ending=heading(game.rules, len(game.past)) if game.turn_ended else "",
            note=self._count_standing(len(standing)) if has_count else "",
            remark=remark,
            caption=tr("Round total"),
            hold=self._hold_label(game),
            announcement=self._announcement(game, total_hidden),
        )

    def how_it_goes(self, rules: ClassRules) -> str:
        return tr("Each roll counts for everybody. Hold before a bad roll comes!")

    def ending(self, game: ClassGame) -> str:
        """Say how the latest finished round ended."""
        played = game.past[-1]
        blamed = game.rules.scoring.blamed(played.throws[-1])
        bust = sum(blamed) if sum(blamed) == game.rules.scoring.bust_total else faces(blamed)
        if played.ending is None:
            text = self._everybody_held()
        elif played.ending is Effect.LOSE_SCORE:
            text, bust = self._scores_lost(), blamed[0]
        elif played.total:
            text = self._round_lost(game)
        else:
            text = tr("A {bust} on the first roll! Nobody scores in this round.")
        return text.format(bust=bust, total=played.total)

    def result(self, game: ClassGame) -> str:
        """Name the winners of a finished game."""
        winners = game.winners
        if game.totals:
            return tr("The top score is {score}!").format(score=max(game.totals))
        if not winners:
            return tr("Add up your scores!")
        if not game.scores[winners[0]]:
            return tr("The dice win: nobody scored!")
        if len(winners) > MOST_NAMED:
            return self._many_winners(len(winners))
        if len(winners) == 1:
            return tr("{names} wins!").format(names=_name(game, winners[0]))
        *others, last = (among_names(_name(game, seat)) for seat in winners)
        return tr("{names} and {last} share the win!").format(names=listed(others), last=last)

    def _remark(self, game: ClassGame, total_hidden: bool) -> str:
        """Return the line under the dice, between rolls."""
        if game.moves and isinstance(game.moves[-1], Stand | Correct):
            # Say what the click changed, since an accidental one is easy to miss among many tiles.
            return self._announcement(game, total_hidden=True)
        if total_hidden:
            # The players have to add this up themselves.
            return throws(game.now, most=18)
        if game.now.throws:
            return sentences(_special_roll(game), free_rolls(game.free_rolls))
        if game.past:
            return sentences(self.ending(game), self._new_round(game))
        return self.how_it_goes(game.rules)

    def _announcement(self, game: ClassGame, total_hidden: bool) -> str:
        """Return what a screen reader says about the game's last move."""
        match game.moves[-1] if game.moves else None:
            case Join(_):
                return tr("{name} joins.").format(name=_name(game, -1))
            case Correct(number, seat, _):
                text = tr("{name}’s score for round {number} has been corrected.")
                return text.format(number=number + 1, name=_name(game, seat))
            case Totals(scores):
                return tr("Totals handed in: %n", "", len(scores))
            case Stand(seat):
                return tr("{name} is back in the round.").format(name=_name(game, seat))
            case Sit(seats) if game.now.throws:
                return self._held().format(names=list_names(_name(game, s) for s in seats))
            case tuple(throw) if game.now.throws:
                total = "" if total_hidden else tr("Round total {total}.")
                news = _special_roll(game), total, free_rolls(game.free_rolls)
                text = sentences(tr("Rolled {faces}."), *news)
                return text.format(faces=faces(throw), total=game.round_total)
        before = self.ending(game) if game.past else self.how_it_goes(game.rules)
        following = self.result(game) if game.over else heading(game.rules, game.round)
        return sentences(before, following)

    def _hold_label(self, game: ClassGame) -> str:
        if sum(player.is_person for player in game.players) > 1:
            return tr("Everybody Holds")
        return moves.hold_text(game.at_risk if game.offers_hold else 0)

    def _count_standing(self, count: int) -> str:
        return tr("Still in: {count}").format(count=count)

    def _held(self) -> str:
        return tr("Held: {names}.")

    def _everybody_held(self) -> str:
        return tr("Everybody has held. The round total reached {total}.")

    def _round_lost(self, game: ClassGame) -> str:
        return tr("A {bust}! Players who are still in lose {total}.")

    def _scores_lost(self) -> str:
        return tr("Two {bust}s! Players who are still in lose their whole score.")

    def _new_round(self, game: ClassGame) -> str:
        return free_rolls(game.free_rolls)

    def _many_winners(self, count: int) -> str:
        return tr("%n player(s) share the win!", "", count)

    def _after_result(self, game: ClassGame) -> str:
        return results.kind_word(game)


def _special_roll(game: ClassGame) -> str:
    """Explain the round's latest roll, unless it simply scored its sum."""
    ruling = latest_ruling(game.rules.scoring, game.now.throws)
    if ruling.rule is DiceRule.DOUBLING:
        return tr("A double! The round total doubles.")
    if ruling.rule is DiceRule.RESCUE:
        text = tr("Saved by a free roll! This bad roll scores {points}.")
        return text.format(points=ruling.points)
    if ruling.rule is DiceRule.PLAIN:
        return ""
    return tr("This double scores {points}!").format(points=ruling.points)


def _name(game: ClassGame, seat: int) -> str:
    return isolated(shortened(shown(game.players[seat]), 9))
