"""The base presenter for party games and class games, in which all players share each roll."""

from collections.abc import Callable, Sequence

from pig_qt.game import ClassGame, Effect, Kind
from pig_qt.game.class_game import MOST_NAMES
from pig_qt.game.class_moves import Sit
from pig_qt.game.tally import Tally
from pig_qt.strategy import party
from pig_qt.table.at_once.board import TilesBoard
from pig_qt.table.at_once.rows import Tile, tiles_in
from pig_qt.table.board import Board
from pig_qt.table.presenter import Presenter, Result
from pig_qt.table.remote import PhoneDriver, PhoneMove, Picture, player_picture
from pig_qt.table.scene import Staging
from pig_qt.table.seats import Driver
from pig_qt.table.wording import basics, results
from pig_qt.table.wording.rounds import RoundWording

SHARED_COLOUR = 1
"""The index of the stage's colour when everybody plays at once and it is nobody's turn."""


class AtOncePresenter(Presenter[ClassGame]):
    """Presents a game in which each roll counts for all players, with a tile for each player.

    Party games use a subclass. Class games use this class if the classroom feature is absent.
    """

    wording = RoundWording()
    # The whole room has to see how the round ended.
    turn_end_length = 1500

    # The stage, the scoreboard and the result.

    def describe(self, game: ClassGame, closing: bool) -> Staging:
        words = self.wording.narrate(game, closing)
        if game.over and not closing and game.players:
            # The stage grows back to celebrate, in the winner's colour.
            return Staging(words, game.players[game.standings[0]].colour)
        return Staging(words, SHARED_COLOUR, wide=True)

    def tiles(self) -> list[Tile]:
        return tiles_in(self.shown, self._scene, self._seats.remote)

    def _make_board(self) -> Board:
        return TilesBoard(self)

    def result(self, tally: Tally) -> Result:
        game = self.shown
        return Result(
            heading=self.wording.result(game),
            places=game.places,
            closing_words=results.kind_word(game),
            what_next=results.practice_note(game),
        )

    def how_to_play(self) -> str:
        return basics.at_once(self.game.rules)

    # The people at this computer, and the computer players.

    def driver_to_move(self, game: ClassGame) -> Driver:
        """Return the `Driver` that makes the next roll: the keyboard or the computer players.

        The computers roll if only computer players are left in the round. With real dice, the
        result is always the keyboard.
        """
        if game.only_computers_stand and not game.real_dice:
            return self._table.computers
        return self._seats.usual_driver(Kind.HUMAN)

    def choose_seat(self, seat: int, by_mouse: bool = False) -> None:
        if self._keyboard.settle() and self.game.offers_hold and not self._seats.faces:
            self._model.seat(Sit((seat,)))

    def let_computers_answer(self) -> None:
        if seats := party.banking(self.game):
            self._model.seat(Sit(seats))

    # The phones.

    def phone_picture(self, tally: Tally) -> Picture:
        scene, game = self._scene, self.shown
        tiles = tiles_in(game, scene, frozenset())
        players = [
            player_picture(player)
            | {"score": tile.score, "standing": tile.standing, "computer": not player.is_person}
            for player, tile in zip(game.players, tiles, strict=True)
        ]
        for seat, tile in enumerate(tiles):
            if tile.secret:
                players[seat]["secret"] = True
        for seat in game.stood_up:
            players[seat]["stoodUp"] = True
        if scene.decided:
            for seat, place in game.places.items():
                caught = sum(seat in played.caught for played in game.past)
                players[seat] |= {"place": place, "caught": caught, "rounds": len(game.gains(seat))}
        return {
            "kind": "class",
            "party": False,
            "atRisk": 0 if scene.total_hidden else scene.total,
            "goal": max([1, *(each["score"] for each in players)]),
            "players": players,
            "round": len(game.past) if scene.closing else game.round,
            "rounds": game.rules.rounds,
            "news": self._news(),
        }

    def play_phone_moves(
        self, moves: Sequence[PhoneMove], open_at: Callable[[], str | None], driver: PhoneDriver
    ) -> list[str]:
        """Apply the phones' requests to hold, and return a list with one result per request.

        A result is "" if the request was in time, or else "late". All the holds are combined into
        one move, so that they need only one write to the disk.
        """
        at = open_at()
        timely = [move for move in moves if move.do == "sit" and move.at == at]
        if sitting := {move.seat for move in timely} & self.game.standing:
            self._timeline.hurry()
            self._model.seat(Sit(tuple(sorted(sitting)), remote=True))
        return ["" if move in timely else "late" for move in moves]

    def why_late(self, seat: int, place: tuple[int, int]) -> str:
        game, (number, rolls) = self.game, place
        if number > len(game.past):
            return "late"
        played = (*game.past, game.now._replace(banked=game.banked))[number]
        if seat < len(played.banked) and played.banked[seat] is not None:
            return "alreadySat"
        begun = len(played.throws) + bool(self._seats.faces)
        return "lateSit" if begun > rolls else "late"

    @property
    def phones_can_move(self) -> bool:
        return self.game.offers_hold

    @property
    def has_room(self) -> bool:
        # Use the game in view, so that phones cannot learn the result of a roll that is still in
        # the air.
        return 0 < len(self.game.players) < MOST_NAMES and not self.shown.over

    def _news(self) -> Picture | None:
        """Return a dict that describes the last roll for the phones, or None before any roll.

        Its "say" entry names a message that the phones translate, such as "classRolled". The other
        entries give the details, such as the faces that were rolled.
        """
        game = self.shown
        if game.latest_turn is None:
            return None
        throw, number = self._scene.last_throw
        endings = {None: "allSat", Effect.LOSE_TURN: "classLost", Effect.LOSE_SCORE: "classWiped"}
        say = "classRolled" if game.at_risk else endings[game.latest_turn.ending]
        faces = "+".join(map(str, throw))
        return {"say": say, "faces": faces, "number": number, "round": len(game.past)}
