"""The translated texts of the phones' page.

The page fills in the numbers itself, so no text can have plural forms.
"""

from collections.abc import Callable
from typing import TypeVar

from pig_qt.game.players import PICTURES
from pig_qt.languages import LANGUAGES, RIGHT_TO_LEFT
from pig_qt.models.wording.language import Context, in_language
from pig_qt.models.wording.names import character_name, picture_name
from pig_qt.phones.join_wording import joining, refusals
from pig_qt.strategy.levels import LEVELS

T = TypeVar("T")

tr = Context("PhonePage")


def translations(say: Callable[[], T]) -> dict[str, T]:
    """Call `say` once in each language, and return the results by language tag, such as "zh-CN"."""
    said = {}
    for code in LANGUAGES:
        with in_language(code):
            said[code.replace("_", "-")] = say()
    return said


def in_each_language() -> dict[str, dict[str, str]]:
    """Return all the texts of the page, by Pig's language code, such as "zh_CN"."""
    pages = {}
    for tag, texts in translations(_all_texts).items():
        code = tag.replace("-", "_")
        direction = "rtl" if code in RIGHT_TO_LEFT else "ltr"
        pages[code] = texts | {"language": tag, "direction": direction}
    return pages


def _all_texts() -> dict[str, str]:
    names = {f"level:{level}": character_name(level) for level in LEVELS}
    names |= {f"picture:{picture}": picture_name(picture) for picture in PICTURES}
    return _playing() | _in_a_party() | _ending() | joining() | refusals() | names


def _playing() -> dict[str, str]:
    return {
        "title": tr("Pig"),
        "roll": tr("Roll"),
        "hold": tr("Hold"),
        "holdTotal": tr("Hold +{total}"),
        "holdWins": tr("Hold and win!"),
        "holdLoses": tr("Hold and lose"),
        "sit": tr("Sit Down"),
        "sitting": tr("You are sitting"),
        "turn": tr("{name}’s turn"),
        "yourTurn": tr("Your turn!"),
        "winCount": tr("Wins: {wins}"),
        "throws": tr("Rolls: {rolls}"),
        "sending": tr("Sending…"),
        "round": tr("Round {round} of {rounds}"),
        "turnTotal": tr("Turn total"),
        "roundTotal": tr("Round total"),
        "roundTotalIs": tr("Round total {total}."),
        "lost": tr("Lost"),
        "banked": tr("Held"),
        "scores": tr("Scores"),
        "standing": tr("Standing: {count}"),
        "dice": tr("Dice: {faces}"),
        "noDice": tr("Dice: not rolled yet"),
        "chasing": tr("Last round! You need more than {score}."),
        "youLead": tr("Last round! You lead with {score}."),
        "leads": tr("Last round! {name} leads with {score}."),
        "free": tr("Free rolls left: {count}"),
        "youThrow": tr("Roll the real dice, and enter the roll on the host’s computer."),
        "throwing": tr("{name} is rolling the real dice."),
        "standIn": tr("The computer is playing for you."),
        "held": tr("{name} held and scored {total}."),
        "rolled": tr("{name} rolled {faces}. Turn total {total}."),
        "lostTurn": tr("{name} rolled {faces} and scored nothing."),
        "wiped": tr("{name} rolled {faces} and lost their whole score."),
        "classRolled": tr("Rolled {faces}."),
        "classLost": tr("Rolled {faces}. Those who were standing scored nothing in round {round}."),
        "classWiped": tr("Rolled {faces}. Those who were standing lost their whole score."),
        "rollingOn": tr(
            "Rolled {faces}. Everybody is sitting, but the rolls go on until a bad roll or a "
            "round total of {enough}."
        ),
        "allSat": tr("Everybody sat down in round {round}."),
        "stoodUp": tr("The teacher has put you back in the round. You are standing again."),
        "sitUndone": tr("The host has taken a move back, so you are standing again."),
        "late": tr("That tap did not count. Look at the game before you try again."),
        "lateSit": tr("Too late: the next roll had already begun."),
        "alreadySat": tr("You have already sat down and kept your points."),
    }


def _in_a_party() -> dict[str, str]:
    """Return the texts for a party game, which say "hold" where a class game says "sit down"."""
    words = {
        "sit": tr("Hold +{total}"),
        "sitting": tr("You have held"),
        "standing": tr("Still in: {count}"),
        "classLost": tr("Rolled {faces}. Those who had not held scored nothing in round {round}."),
        "classWiped": tr("Rolled {faces}. Those who had not held lost their whole score."),
        "allSat": tr("Everybody held in round {round}."),
        "sitUndone": tr("The host has taken a move back, so you are in the round again."),
        "alreadySat": tr("You have already held in this round."),
        "caught": tr("A bad roll caught you in {caught} of {rounds} rounds."),
        "caughtOnce": tr("A bad roll caught you."),
        "neverCaught": tr("You were never caught by a bad roll."),
    }
    return {f"party:{key}": text for key, text in words.items()}


def _ending() -> dict[str, str]:
    return {
        "youWin": tr("You win!"),
        "youWinMatch": tr("You win the match!"),
        "unrevealed": tr("The teacher has not revealed the scores yet."),
        "shared": tr("Players with the same score share a place."),
        "again": tr("Ask to Play Again"),
        "againSent": tr("You have asked to play again."),
        "next": tr("Ready for the Next Game"),
        "nextSent": tr("Waiting for the next game…"),
        "caught": tr("A bad roll caught you standing in {caught} of {rounds} rounds."),
        "caughtOnce": tr("A bad roll caught you standing."),
        "neverCaught": tr("You were never caught standing by a bad roll."),
    }
