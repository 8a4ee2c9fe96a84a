"""The Challenges page, which shows a player's progress and lets them start a challenge."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QLabel, QStackedLayout, QVBoxLayout, QWidget

from pig_qt.game import clean_name
from pig_qt.game.people import FAMILY, Person
from pig_qt.models.session import Session
from pig_qt.models.wording.language import Context
from pig_qt.models.wording.names import name_of
from pig_qt.setup.person_dialog import PersonDialog
from pig_qt.solo.challenges import wording
from pig_qt.solo.challenges.attempts import attempt_at, awards_in, challenge_in
from pig_qt.solo.challenges.card import ChallengeCard
from pig_qt.solo.challenges.catalogue import CHALLENGES, open_challenges
from pig_qt.solo.challenges.path import Path
from pig_qt.solo.challenges.player_choice import PlayerChoice
from pig_qt.solo.challenges.scoring import SEAT
from pig_qt.solo.challenges.totals import ChallengeTotals
from pig_qt.table.stage.felt import Felt
from pig_qt.ui import drawing, fields, portraits
from pig_qt.ui.labels import MeasuredLine, Paragraph, announce
from pig_qt.ui.page import Page

tr = Context("Challenges")


class ChallengesPage(Page):
    roomy_size = (46.0, 32.0)

    def __init__(self, session: Session) -> None:
        super().__init__("challengesPage", tr("Challenges"))
        self.buttons.hide()
        self._session, family = session, _family(session)
        self._person = family[0]
        self._path, self._card = Path(), ChallengeCard()
        self._totals = MeasuredLine(align=drawing.RIGHT, whole=True, name="challengeTotals")
        self._change_player = fields.button("changePlayer", "", self._ask_who)
        self._change_player.setToolTip(tr("Choose another player"))
        self._change_player.setAccessibleDescription(self._change_player.toolTip())
        self._name = fields.player_name("challengerName", "")
        self._name_question = QLabel(tr("What is your name?"))
        self._name_question.setBuddy(self._name)
        self._name.setAccessibleName(self._name_question.text())
        self.default_button = self._card.play_button
        self._views = QStackedLayout(self)
        self._views.addWidget(self._path_view())
        self._choice = self._add_choice()
        self._path.chosen.connect(self._describe)
        self._path.play.connect(self._play)
        self._card.play_button.clicked.connect(self._play)

        # There is no need to ask if the current game, or the family, has only one human player.
        seated = {player.person for player in session.game.players}
        candidates = [each for each in family if each.id in seated] or family
        if len(candidates) > 1:
            self._ask_who()
            return
        self._show_player(candidates[0])
        if challenge := challenge_in(session.game.record):
            # Once a challenge is over, select the next one if it is unlocked.
            number = CHALLENGES.index(challenge) + (not session.game.playing)
            furthest = len(open_challenges(awards_in(session, self._person))) - 1
            self._path.choose(min(number, furthest))
        if not self._name.isHidden():
            self._name.setFocus()

    def _path_view(self) -> QWidget:
        view, felt, top = QWidget(), Felt(), QHBoxLayout()
        top.addWidget(self._change_player)
        top.addWidget(Paragraph(wording.how_to_earn(), name="howToEarn"), 1)
        top.addWidget(self._totals)
        top.setSpacing(self.fontMetrics().height())
        on_felt = QVBoxLayout(felt)
        on_felt.addWidget(self._path, 1)
        on_felt.addWidget(self._card)
        column = QVBoxLayout(view)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(fields.row_of(self._name_question, self._name, None))
        column.addLayout(top)
        column.addWidget(felt, 1)
        return view

    def _add_choice(self) -> PlayerChoice:
        choice = PlayerChoice(_family(self._session))
        choice.chosen.connect(self._show_player)
        choice.newcomer_wanted.connect(self._add_player)
        self._views.addWidget(choice)
        return choice

    def _add_player(self) -> None:
        people = self._session.people

        def keep(person: Person) -> None:
            people.keep([person])
            self._show_player(person)
            self._choice.setParent(None)
            self._choice.deleteLater()
            self._choice = self._add_choice()

        PersonDialog(self, people, people.newcomer("", FAMILY), keep).open()

    def _ask_who(self) -> None:
        self._views.setCurrentWidget(self._choice)
        self._choice.focus_first()

    def _show_player(self, person: Person) -> None:
        self._person, player = person, person.seated()
        side = round(self.fontMetrics().height() * 1.5)
        self._change_player.setText(name_of(player, 14).replace("&", "&&"))
        self._change_player.setIcon(portraits.icon(side, portraits.look_of(player)))
        self._change_player.setIconSize(QSize(side, side))
        # If Pig knows nobody but a default player, such as "Red", it asks for their real name.
        needs_name = person.unnamed and len(_family(self._session)) == 1
        self._name_question.setVisible(needs_name)
        self._name.setVisible(needs_name)
        self._name.clear()
        self._name.setPlaceholderText(person.name)
        awards = awards_in(self._session, person)
        self._totals.say(wording.totals(ChallengeTotals.of(awards)))
        self._views.setCurrentIndex(0)
        self._path.show_player(player, awards)
        announce(self, self._totals.text())

    def _describe(self) -> None:
        self._card.describe(self._path.challenge, self._path.is_open)

    def _play(self) -> None:
        """Start the chosen challenge, or go back to it if the player is in the middle of it."""
        session, challenge = self._session, self._path.challenge
        if name := clean_name(self._name.text()):
            self._person = replace(self._person, name=name, unnamed=False)
            session.people.keep([self._person])
        game = session.game
        is_on_table = game.playing and challenge_in(game.record) is challenge
        if is_on_table and not game.is_copy and game.players[SEAT].person == self._person.id:
            session.loader.arrived.emit()
        else:
            session.loader.start_challenge(attempt_at(challenge, self._person, session.people))


def _family(session: Session) -> list[Person]:
    """Return the family's players, starting with whoever played last."""
    family = session.people.members(FAMILY, unnamed=True) or [session.people.last_to_play]
    return sorted(family, key=lambda each: -each.played)
