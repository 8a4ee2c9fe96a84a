"""The words of the phones' page. The page fills in the values, so none has a plural."""

from pig_qt.languages import LANGUAGES, RIGHT_TO_LEFT
from pig_qt.strategy.levels import LEVELS
from pig_qt.wording.language import Context, in_language
from pig_qt.wording.names import kind_name

tr = Context("PhonePage")


def in_each_language() -> dict[str, dict[str, str]]:
    pages = {}
    for code in LANGUAGES:
        with in_language(code):
            names = {f"level:{level}": kind_name(level) for level in LEVELS}
            pages[code] = _playing() | _coming_in() | _refusals() | names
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
        "wins": tr("{name} wins!"),
        "youWin": tr("You win!"),
        "over": tr("Game over"),
        "round": tr("Round {round} of {rounds}"),
        "turnTotal": tr("Turn total"),
        "roundTotal": tr("Round total"),
        "roundTotalIs": tr("Round total {total}."),
        "lost": tr("Lost"),
        "banked": tr("Banked"),
        "scores": tr("Scores"),
        "standing": tr("Standing: {count}"),
        "place": tr("Your place: {place}"),
        "dice": tr("Dice: {faces}"),
        "noDice": tr("Dice: not rolled yet"),
        "toBeat": tr("Last round! Beat {score} to win."),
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


def _coming_in() -> dict[str, str]:
    return {
        "settingUp": tr("Getting ready…"),
        "chooseSeat": tr("Tap your seat"),
        "yourName": tr("Type your name to join"),
        "join": tr("Join"),
        "code": tr("The code on the screen"),
        "you": tr("You are {name}."),
        "yourScore": tr("Your score: {score} ({name})"),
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
        "full": tr("The table has no room for more guests."),
        "slowDown": tr("Too many tries. Wait a moment."),
        "ended": tr("The host has ended the invitation."),
        "otherTab": tr("The game is open in another tab."),
        "late": tr("Too late: the game had moved on."),
        "lateSit": tr("Too late: the next throw had come."),
        "notYourTurn": tr("It is not your turn."),
        "noSeat": tr("You have no seat."),
        "taken": tr("That seat is taken."),
        "noName": tr("Type a name first."),
        "noRoom": tr("This game has no seat left."),
        "failed": tr("That did not get through. Try again."),
    }
