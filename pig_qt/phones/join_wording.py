"""The words of the phones' page for joining a table, and for requests that are refused."""

from pig_qt.models.wording.language import Context

tr = Context("PhoneJoining")


def joining() -> dict[str, str]:
    return {
        "settingUp": tr("Getting ready…"),
        "chooseSeat": tr("Tap your picture"),
        "chooseName": tr("Tap your name"),
        "tapYourName": tr("The teacher has chosen the class. Tap your name."),
        "notListed": tr("My Name Is Not Here"),
        "playAs": tr("Play as {name}"),
        "yourName": tr("Type your name to join"),
        "yourAnimal": tr("Your animal"),
        "asking": tr("The host has been asked. Wait a moment."),
        "letIn": tr("The host has let you in again."),
        "takenBack": tr("The host has taken your seat back."),
        "otherPhone": tr("Your seat has gone to another phone."),
        "noSeatNow": tr("You have no seat in this game."),
        "lockedNow": tr("The host has locked the table. You can play on."),
        "undone": tr("The host has taken a move back."),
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


def refusals() -> dict[str, str]:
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
        "nameIsListed": tr(
            "That name is on the list. If it is you, tap it. If not, add your last name."
        ),
        "lessonOver": tr("That lesson is over. To join the next one, scan the new code."),
        "notYet": tr("Wait for the host to get ready."),
        "onPaper": tr("This game is scored on paper."),
        "nextGame": tr("Nobody can join this game now. You can join the next one."),
        "foreign": tr("Use the link that Pig shows on its screen."),
        "tooOld": tr("This browser is too old for Pig, or has JavaScript switched off."),
        "slowDown": tr("Too many tries. Wait a moment."),
        "ended": tr("The host has ended the invitation."),
        "otherTab": tr("The game is open in another tab."),
        "notYourTurn": tr("It is not your turn."),
        "noSeat": tr("You have no seat."),
        "taken": tr("That seat is gone."),
        "noName": tr("Type a name first."),
        "noRoom": tr("The table is full."),
        "failed": tr("There was no answer. Look at the table before you try again."),
    }
