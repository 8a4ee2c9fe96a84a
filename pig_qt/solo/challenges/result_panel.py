"""The part of the winner dialog that shows a challenge's crown, stars and advice."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context, sentences
from pig_qt.models.wording.names import computer
from pig_qt.solo.challenges import pictures, wording
from pig_qt.solo.challenges.attempts import Referee, awards_in, challenge_in
from pig_qt.solo.challenges.catalogue import CHALLENGES, Challenge, is_passed, open_challenges
from pig_qt.solo.challenges.scoring import SEAT
from pig_qt.storage.challenges import Award
from pig_qt.table.winner import WinnerDialog
from pig_qt.ui import colours, drawing
from pig_qt.ui.labels import Paragraph, Picture, announce
from pig_qt.ui.portraits import Portrait

tr = Context("Challenges")


def add_result(
    dialog: WinnerDialog, session: Session, referee: Referee, open_path: Callable[[], None]
) -> None:
    """Add a challenge's crown, stars and advice to the winner dialog, with a button to go on."""
    challenge, player = challenge_in(dialog.record), dialog.record.players[SEAT]
    if challenge is None:
        return
    following = CHALLENGES.index(challenge) + 1

    def offer_path() -> None:
        person = session.people.get(player.person)
        goes_on = following < len(open_challenges(awards_in(session, person) if person else {}))
        text = tr("&Next Challenge") if goes_on else tr("C&hallenges")
        dialog.offer_next_game("nextChallengeButton", text, open_path)
        if goes_on and referee.outcome and is_passed(referee.outcome.award):
            dialog.favour_next_game()

    panel = _ResultPanel(challenge, referee)
    dialog.add_panel(panel)
    # Stars that are counted late may still open the next challenge.
    panel.changed.connect(offer_path)
    offer_path()


class _AwardPicture(Picture):
    """Draws the crown, if it was won, and the stars. The text beside it says the same."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("challengeAward")
        self.award = Award()

    def sizeHint(self) -> QSize:
        return QSize(7 + 2 * self.award.crown, 2) * self.fontMetrics().height()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = QRectF(self.rect()), self.fontMetrics().height() * 2
        with drawing.painting(self) as painter:
            drawing.mirror(painter, box)
            if self.award.crown:
                drawing.draw_crown(painter, QRectF(0, box.center().y() - side / 2, side, side))
                box.setLeft(side * 1.1)
            box.adjust(side / 8, side / 8, -side / 8, -side / 8)
            pictures.draw_stars(painter, box, self.award.stars, colours.ink(self.palette(), 0.2))


class _ResultPanel(QWidget):
    changed = Signal()

    def __init__(self, challenge: Challenge, referee: Referee) -> None:
        super().__init__()
        self._challenge, self._referee = challenge, referee
        self._picture = _AwardPicture()
        self._verdict = Paragraph(name="challengeVerdict")
        self._explanation = Paragraph(name="challengeExplanation")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        host = Portrait(computer(challenge.host), 2.5)
        for picture, words in ((self._picture, self._verdict), (host, self._explanation)):
            row = QHBoxLayout()
            row.addWidget(picture)
            row.addWidget(words, 1)
            column.addLayout(row)
        referee.changed.connect(self._show_outcome)
        self._show_outcome()

    def _show_outcome(self) -> None:
        if outcome := self._referee.outcome:
            self._picture.award = outcome.award
            self._picture.setAccessibleName(wording.award(outcome.award))
            self._picture.update()
            self._verdict.setText(wording.verdict(outcome))
            lesson = self._referee.lesson
            self._explanation.setText(wording.explanation(self._challenge, lesson))
            if self.isVisible():
                announce(self, sentences(self._verdict.text(), self._explanation.text()))
            self.changed.emit()
