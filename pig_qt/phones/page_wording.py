"""The words of the phones' page. The page fills in the values, so none has a plural."""

from pig_qt.coach import FEWEST, Luck
from pig_qt.game.players import PICTURES
from pig_qt.languages import LANGUAGES, RIGHT_TO_LEFT
from pig_qt.models.wording.language import Context, in_language
from pig_qt.models.wording.names import character_name, computer, picture_name, titled
from pig_qt.strategy.levels import LEVELS
from pig_qt.table.wording.rounds import party_on_phones

tr = Context("PhonePage")


def in_each_language() -> dict[str, dict[str, str]]:
    pages = {}
    for code in LANGUAGES:
        with in_language(code):
            names = {f"level:{level}": character_name(level) for level in LEVELS}
            names |= {f"titled:{level}": titled(computer(level)) for level in LEVELS}
            names |= {f"picture:{picture}": picture_name(picture) for picture in PICTURES}
            pages[code] = (
                _playing() | party_on_phones() | _ending() | _coming_in() | _refusals() | names
            )
        direction = "rtl" if code in RIGHT_TO_LEFT else "ltr"
        pages[code] |= {"language": code.replace("_", "-"), "direction": direction}
    return pages


def _playing() -> dict[str, str]:
    return {
        "title": tr("Pig"),
        "roll": tr("Roll"),
        "hold": tr("Hold"),
        "holdTotal": tr("Hold +{total}"),
        "holdWins": tr("Hold and win!"),
        "holdLoses": tr("Hold and lose"),
        "sit": tr("Sit"),
        "sitting": tr("You are sitting"),
        "turn": tr("{name}’s turn"),
        "yourTurn": tr("Your turn!"),
        "target": tr("To {target}"),
        "match": tr("First to {toWin} wins"),
        "winCount": tr("Wins: {wins}"),
        "throws": tr("Rolls: {rolls}"),
        "sending": tr("Sending…"),
        "round": tr("Round {round} of {rounds}"),
        "turnTotal": tr("Turn total"),
        "roundTotal": tr("Round total"),
        "roundTotalIs": tr("Round total {total}."),
        "lost": tr("Lost"),
        "banked": tr("Banked"),
        "scores": tr("Scores"),
        "standing": tr("Standing: {count}"),
        "dice": tr("Dice: {faces}"),
        "noDice": tr("Dice: not rolled yet"),
        "toBeat": tr("Last round! Beat {score} to win."),
        "free": tr("Free rolls left: {count}"),
        "throwing": tr("Throw the dice, and enter them at the table."),
        "standIn": tr("The computer plays for you just now."),
        "held": tr("{name} banks {total}"),
        "rolled": tr("{name} rolled {faces}. Turn total {total}."),
        "lostTurn": tr("{name} rolled {faces}, and loses the turn."),
        "wiped": tr("{name} rolled {faces}, and loses the whole score."),
        "classRolled": tr("Rolled {faces}."),
        "classLost": tr("Rolled {faces}. Those who stood lose the round. All stand up!"),
        "classWiped": tr("Rolled {faces}. Those who stood lose their whole score."),
        "allSat": tr("Everybody sat down."),
    }


def luck_key(luck: Luck) -> str:
    if luck.rolls < FEWEST:
        return "fewRolls"
    return f"{'lucky' if luck.good else 'unlucky'}{luck.one_in}" if luck.one_in else "ordinary"


def _ending() -> dict[str, str]:
    return {
        "wins": tr("{name} wins!"),
        "youWin": tr("You win!"),
        "over": tr("Game over"),
        "nobodyScored": tr("The dice win: nobody scored!"),
        "tie": tr("A tie at {score} goes to {name}, who got there first."),
        "shared": tr("Equal scores share a place."),
        "again": tr("Again?"),
        "againSent": tr("The host sees that you want another."),
        "fewRolls": tr("You had too few rolls to judge your luck."),
        "ordinary": tr("You had ordinary dice."),
        "lucky4": tr("You had good dice: the luckiest game in four."),
        "lucky10": tr("You had great dice: the luckiest game in ten."),
        "lucky50": tr("You had amazing dice: the luckiest game in fifty."),
        "unlucky4": tr("You had poor dice: the unluckiest game in four."),
        "unlucky10": tr("You had bad dice: the unluckiest game in ten."),
        "unlucky50": tr("You had awful dice: the unluckiest game in fifty."),
        "caught": tr("The dice caught you standing in {caught} of {rounds} rounds."),
        "neverCaught": tr("The dice never caught you standing."),
    }


def _coming_in() -> dict[str, str]:
    return {
        "settingUp": tr("Getting ready…"),
        "chooseSeat": tr("Tap your picture"),
        "yourName": tr("Type your name to join"),
        "yourAnimal": tr("Your animal"),
        "asking": tr("The host has been asked. Wait a moment."),
        "letIn": tr("The host has let you in again."),
        "takenBack": tr("The host has taken your seat back."),
        "otherPhone": tr("Your seat has gone to another phone."),
        "noSeatNow": tr("You have no seat in this game."),
        "lockedNow": tr("The host has locked the table. You can play on."),
        "undone": tr("The host has taken a move back."),
        "sitUndone": tr("The host has taken that throw back, so you are in again."),
        "hostMoves": tr("The host is moving for you."),
        "join": tr("Join"),
        "code": tr("The code on the screen"),
        "you": tr("You are {name}."),
        "yourScore": tr("Your score: {score}"),
        "watching": tr("You are watching."),
        "watch": tr("Just Watch"),
        "leave": tr("Leave the Seat"),
        "connecting": tr("Looking for the table…"),
        "playHere": tr("Play Here"),
    }


def _refusals() -> dict[str, str]:
    return {
        "wrongCode": tr("That code does not open this table."),
        "removed": tr("The host has removed you from this table."),
        "locked": tr("The table is locked. Ask the host."),
        "crowded": tr("Too many are only watching. This page keeps trying."),
        "quit": tr("The host has quit Pig. If it starts again, this page comes back."),
        "refused": tr("The host has said no."),
        "nameIsHere": tr(
            "That name is at the table. If it is you, tap the picture. If not, join again."
        ),
        "foreign": tr("Use the link that Pig shows on its screen."),
        "tooOld": tr("This browser is too old for Pig, or has JavaScript switched off."),
        "slowDown": tr("Too many tries. Wait a moment."),
        "ended": tr("The host has ended the invitation."),
        "otherTab": tr("The game is open in another tab."),
        "late": tr("Too late: the game had moved on."),
        "lateSit": tr("Too late: the next throw had come."),
        "notYourTurn": tr("It is not your turn."),
        "noSeat": tr("You have no seat."),
        "taken": tr("That seat is gone."),
        "noName": tr("Type a name first."),
        "noRoom": tr("The table is full."),
        "failed": tr("There was no answer. Look at the table before you try again."),
    }
