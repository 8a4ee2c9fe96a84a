"""The home screen, which is shown while no game is open."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from pig_qt.game import Player, Record
from pig_qt.game.people import FAMILY
from pig_qt.game.rules import Way
from pig_qt.models.chosen_class import is_class
from pig_qt.models.deleted_players import without_deleted
from pig_qt.models.session import Session
from pig_qt.models.setup import Setup, players_for
from pig_qt.models.wording.language import Context, isolated, listed
from pig_qt.models.wording.names import name_of, shortened
from pig_qt.storage import history
from pig_qt.storage.errors import HistoryError
from pig_qt.table.moods import Mood
from pig_qt.table.stage import felt
from pig_qt.table.stage.lettering import fitted
from pig_qt.table.stage.pig_drawing import Stance, draw_pig
from pig_qt.ui import art, colours, drawing, messages, portraits
from pig_qt.ui.buttons import BigButton
from pig_qt.ui.key_guard import ENTER, KeyGuard
from pig_qt.window.game_flow import CLASS_SETUP, NEW_GAME, GameFlow
from pig_qt.window.hooks import Hooks

tr = Context("Home")

Drawing = Callable[[QPainter, QRectF], None]
MAX_NAMES, MAX_FACES = 4, 9
_NARROWEST = 65
"""The least width of a title's letters, as a percentage of their usual width."""
_WRAPPED = int(Qt.AlignmentFlag.AlignHCenter) | int(Qt.TextFlag.TextWordWrap)


class HomeCard(BigButton):
    """A large button with a picture, a title and a short description."""

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__("", name)
        self.setParent(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._run_action)

    def offer(self, title: str, words: str, draw: Drawing, then: Callable[[], object]) -> None:
        self.setText(title)
        self.setAccessibleDescription(words)
        self._draw, self._on_click = draw, then
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self.width() / 36
        card = QRectF(self.rect()).adjusted(edge, edge, -edge, -edge)
        unit, inside = card.width(), card.adjusted(edge * 1.5, 0, -edge * 1.5, -edge)
        with drawing.painting(self) as painter:
            drawing.mirror(painter, card)
            painter.setPen(QPen(colours.CROWN if self.hasFocus() else felt.IVORY, edge * 1.6))
            painter.setBrush(felt.IVORY.darker(100 + 4 * self.underMouse() + 6 * self.isDown()))
            painter.drawRoundedRect(card, unit / 10, unit / 10)
            middle = QPointF(card.center().x(), card.top() + unit * 0.42)
            self._draw(painter, drawing.square(middle, unit * 0.74))
            title = QRectF(inside.left(), card.top() + unit * 0.82, inside.width(), unit * 0.18)
            font = fitted(self.font(), self.text(), title, bold=True)
            if (needed := QFontMetricsF(font).horizontalAdvance(self.text())) > title.width():
                # The font is as small as it may be, so make a long word's letters narrower.
                font.setStretch(max(_NARROWEST, int(95 * title.width() / needed)))
            drawing.draw_text(painter, title, self.text(), font, felt.BUST, drawing.CENTRE)
            inside.setTop(title.bottom() + edge)
            painter.setFont(self.font())
            painter.setPen(QColor("#57524b"))
            drawing.write(painter, inside, _WRAPPED, self.accessibleDescription())

    def _run_action(self) -> None:
        self._on_click()


class Home(QWidget):
    def __init__(self, session: Session, games: GameFlow, hooks: Hooks) -> None:
        super().__init__()
        self.setObjectName("home")
        self.setAccessibleName(tr("Pig"))
        self._session, self._games, self._hooks = session, games, hooks
        self._again, new = HomeCard("againButton", self), HomeCard("homeNewGame", self)
        self._cards = [self._again, new]
        new.offer(
            tr("New Game…"),
            tr("Choose the players and the rules"),
            lambda painter, box: art.draw(painter, box, "icons/classic"),
            partial(games.set_up, NEW_GAME),
        )
        self._guard = KeyGuard(ENTER, self)
        self._guard.watch(self)
        self._shown_before = False
        hooks.waiting_guests_changed.connect(self._on_guests_changed)

    def card(self, name: str) -> HomeCard:
        """Return the button with this name. If there is none, add one before New Game."""
        if found := next((card for card in self._cards if card.objectName() == name), None):
            return found
        card = HomeCard(name, self)
        self._cards.insert(len(self._cards) - 1, card)
        for before, after in pairwise(self._cards):
            self.setTabOrder(before, after)
        self._guard.watch(card)
        card.show()
        return card

    def refresh(self) -> None:
        """Update the home screen's buttons. Call this each time that the home screen is shown."""
        self._hooks.home_refreshed.emit(self)
        self._offer_last_game()
        self._position_cards()
        if self.focusWidget() not in self._visible_cards:
            self._visible_cards[0].setFocus()
        self.focusWidget().setFocus()
        if self._shown_before:
            self._guard.arm()
        self._shown_before = True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._position_cards()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, tall = QRectF(self.rect()), self._visible_cards[0].y() * 0.92
        title = QRectF(0, tall * 0.2, whole.width() * 0.3, tall * 0.75)
        font = fitted(self.font(), self.accessibleName(), title, bold=True)
        title.moveLeft(whole.center().x() + tall * 0.05)
        with drawing.painting(self) as painter:
            painter.fillRect(whole, felt.cloth(whole))
            drawing.mirror(painter, whole)
            pig = QRectF(whole.center().x() - tall, 0, tall, tall)
            draw_pig(painter, pig, Mood.CHEER, Stance(0.02, -5))
            drawing.draw_text(painter, title, self.accessibleName(), font, QColor("white"))

    @property
    def _visible_cards(self) -> list[HomeCard]:
        return [card for card in self._cards if card.isVisibleTo(self)]

    def _on_guests_changed(self) -> None:
        if self.isVisible():
            self._offer_last_game()

    def _setup_to_repeat(self, last: history.Entry) -> Setup:
        """Return a setup that repeats the game `last`, with the same rules and players.

        Guests who are waiting on their phones are added to the players.
        """
        people, setup = self._session.people, self._session.settings.setup
        if last.record.rules.way is not Way.CLASS:
            setup = setup.matching(last.record, last.tally.to_win, people)
        waiting = filter(None, map(people.get, self._hooks.waiting_guests))
        return setup.again(people, [g for g in waiting if g.group == FAMILY and not g.unnamed])

    def _offer_last_game(self) -> None:
        session, last = self._session, None
        with suppress(HistoryError):
            last = history.latest(session.database)
        self._again.setVisible(last is not None)
        if last is None:
            return
        then: Callable[[], object]
        if last.id and not last.record.over:
            title, players = tr("Continue"), without_deleted(last.record).players
            then = partial(self._continue, last.id)
        elif last.match_goes_on:
            title, players = tr("Continue"), without_deleted(last.record.rematch()).players
            then = partial(session.loader.resume, last)
        elif isinstance(last.record, Record) and last.record.challenge:
            title, players = tr("Play Again"), last.record.players
            then = partial(session.loader.start_challenge, last.record.rematch())
        elif last.record.rules.way is Way.CLASS and self._games.can_set_up(CLASS_SETUP):
            title, players = tr("Play Again"), without_deleted(last.record.rematch()).players
            then = partial(self._games.set_up, CLASS_SETUP)
        else:
            setup = self._setup_to_repeat(last)
            title, players = tr("Play Again"), tuple(players_for(setup.seat_setups, session.people))
            then = partial(session.loader.new_game, setup)
        words = listed(name_of(player, 5) for player in players)
        if not 0 < len(players) <= MAX_NAMES:
            words = tr("%n player(s)", "", len(players)) if players else tr("Scored on paper")
        if not last.record.over and is_class(group := last.record.player_group or FAMILY):
            words = isolated(shortened(session.people.title(group), 12))
        self._again.offer(title, words, partial(_draw_faces, players[:MAX_FACES]), then)

    def _continue(self, game: int) -> None:
        with messages.reporting(self):
            self._session.loader.open_stored(game)

    def _position_cards(self) -> None:
        cards = self._visible_cards
        width = min(self.width() / (max(4, len(cards)) * 1.0625), self.height() / 2.5)
        left, top = (
            (self.width() - len(cards) * width * 1.03) / 2,
            self.height() * 0.95 - width * 1.5,
        )
        for place, card in enumerate(cards):
            box = QRectF(left + (place + 0.015) * width * 1.03, top, width, width * 1.5)
            card.setGeometry(drawing.mirrored(box, self.width()).toRect())
        self.update()


def _draw_faces(players: Sequence[Player], painter: QPainter, box: QRectF) -> None:
    """Draw the players' pictures in a square grid, with each row centred."""
    columns = 2 if len(players) <= 4 else 3
    rows = math.ceil(len(players) / columns)
    side = box.width() * (0.62 if rows == 1 else 1 / columns)
    if not players:
        art.draw(painter, box, "icons/hold")
    for number, player in enumerate(players):
        row, column = divmod(number, columns)
        across = min(columns, len(players) - columns * row)
        away = QPointF(column - (across - 1) / 2, row - (rows - 1) / 2) * side * 0.96
        portraits.draw(painter, drawing.square(box.center() + away, side), player)
