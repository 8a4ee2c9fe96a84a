"""The texts that phones show while joining a game, and when a request is refused."""

from pig_qt.models.wording.language import Context

tr = Context("PhoneJoining")


def joining() -> dict[str, str]:
    return {
        "settingUp": tr("Getting ready…"),
        "playerCount": tr("Players: {count}"),
        "chooseName": tr("Tap your name"),
        "tapYourName": tr("The teacher has chosen the class. Tap your name."),
        "notListed": tr("My Name Is Not Here"),
        "playAs": tr("Play as {name}"),
        "yourName": tr("Type your name to join"),
        "yourAnimal": tr("Your animal"),
        "asking": tr("Waiting for the host to let you in…"),
        "letIn": tr("The host has let you in again."),
        "takenBack": tr("The host will now make your moves on their computer."),
        "otherPhone": tr("Another phone is now playing in your place."),
        "playerDeleted": tr("The host has deleted your player."),
        "noSeatNow": tr("You are not playing in this game."),
        "lockedNow": tr("The host has stopped new players from joining. You can keep playing."),
        "undone": tr("The host has taken a move back."),
        "hostMoves": tr("The host is taking your turn for you."),
        "join": tr("Join"),
        "code": tr("Type the code from the host’s screen"),
        "you": tr("You are {name}."),
        "yourScore": tr("Your score: {score}"),
        "watching": tr("You are watching."),
        "watch": tr("Just Watch"),
        "leave": tr("Stop Playing"),
        "connecting": tr("Connecting to the game…"),
        "playHere": tr("Play Here"),
    }


def refusals() -> dict[str, str]:
    return {
        "wrongCode": tr("That code is not right. Check the code on the host’s screen."),
        "removed": tr("The host has removed you from the game."),
        "locked": tr("This game is locked. Ask the host to let you in."),
        "crowded": tr("Too many people are watching right now. Trying again…"),
        "quit": tr(
            "The host has closed Pig. If Pig starts again on the same day, this page will "
            "reconnect."
        ),
        "refused": tr("The host has turned down your request."),
        "nameIsHere": tr(
            "A player already has that name. If that is you, tap your name. If not, tap Join "
            "again to play as a new player."
        ),
        "nameIsListed": tr(
            "That name is already on the class list. If that is you, tap your name. If not, add "
            "your last name."
        ),
        "lessonOver": tr("That lesson is over. To join the next one, scan the new code."),
        "notYet": tr("The host is still setting up the game. Please wait."),
        "onPaper": tr("This game is scored on paper, so phones cannot join."),
        "nextGame": tr("New players can join when the host sets up a new game."),
        "foreign": tr("Use the link shown on the host’s screen."),
        "tooOld": tr("This browser is too old for Pig, or has JavaScript switched off."),
        "slowDown": tr("Too many tries. Wait a moment."),
        "ended": tr("This invitation has ended. To join again, scan the new code."),
        "otherTab": tr("The game is open in another tab."),
        "notYourTurn": tr("It is not your turn."),
        "noSeat": tr("You are not playing in this game."),
        "taken": tr("You can no longer join as that player."),
        "noName": tr("Type a name first."),
        "noRoom": tr("This game is full."),
        "failed": tr("The host’s computer did not answer. Check the game before you try again."),
    }
