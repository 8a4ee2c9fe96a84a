"""The wording of a class game, in which pupils stand up and sit down."""

from pig_qt.game import ClassGame, ClassRules, Effect
from pig_qt.models.wording.language import Context, sentences
from pig_qt.strategy import steady_threshold
from pig_qt.table.wording.narration import Narration
from pig_qt.table.wording.rounds import RoundWording

tr = Context("ClassText")

RULE_OF_THUMB = 20


def rule_of_thumb(rules: ClassRules) -> int:
    """Return a sensible round total at which to sit down. It is 20 for classic Pig."""
    if rules.scoring.key in ("pig", "two-dice"):
        return RULE_OF_THUMB
    return max(1, steady_threshold(rules.scoring))


class ClassWording(RoundWording):
    def how_it_goes(self, rules: ClassRules) -> str:
        # Keep these short: during a game they share one line of the window.
        if rules.variant:
            return tr("Stand up to play. To keep your points, sit down before a bad roll comes.")
        text = tr("Stand up to play. To keep your points, sit down before a {bust} is rolled.")
        wipe = tr("Two {bust}s wipe out your score.") if rules.dice > 1 else ""
        return sentences(text, wipe).format(bust=rules.bust)

    def narrate(self, game: ClassGame, closing: bool, total_hidden: bool = False) -> Narration:
        words = super().narrate(game, closing, total_hidden)
        if closing and game.past[-1].all_sat_after:
            return words._replace(note="")
        if not game.rolling_on:
            return words
        question = tr("Everybody is sitting. Will the round reach {total}?")
        question = question.format(total=game.roll_on_to)
        has_just_begun = game.now.all_sat_after == len(game.now.throws)
        return words._replace(
            note=tr("Rolling until we reach {total}").format(total=game.roll_on_to),
            remark=words.remark or question,
            announcement=question if has_just_begun else words.announcement,
        )

    def ending(self, game: ClassGame) -> str:
        played = game.past[-1]
        if not played.all_sat_after or played.cut_short:
            return super().ending(game)
        text = tr("Waiting for {enough} would have scored {total} in that round.")
        if played.ending is Effect.LOSE_SCORE:
            text = tr(
                "Sitting down paid off! Waiting for {enough} would have cost your whole score."
            )
        elif played.lost:
            text = tr("Sitting down paid off! A bad roll came before the total reached {enough}.")
        return text.format(enough=game.roll_on_to, total=played.total)

    def _hold_label(self, game: ClassGame) -> str:
        return tr("Everybody Sits")

    def _count_standing(self, count: int) -> str:
        return tr("%n standing", "", count)

    def _held(self) -> str:
        return tr("Sitting down: {names}.")

    def _everybody_held(self) -> str:
        return tr("Everybody sat down. The round reached {total}.")

    def _round_lost(self, game: ClassGame) -> str:
        if game.names:
            caught = len(game.past[-1].caught)
            return tr(
                "A {bust} was rolled, so %n pupil(s) lost the round total of {total}.", "", caught
            )
        return tr("A {bust}! Pupils who are still standing lose the round total of {total}.")

    def _scores_lost(self) -> str:
        return tr("Two {bust}s! Pupils who are still standing lose their whole score.")

    def _new_round(self, game: ClassGame) -> str:
        return tr("Everybody stand up!")

    def _many_winners(self, count: int) -> str:
        return tr("%n pupil(s) share the win!", "", count)

    def _after_result(self, game: ClassGame) -> str:
        best = max(game.scores, default=0)
        return tr("with %n point(s)", "after the winners", best) if best else ""
