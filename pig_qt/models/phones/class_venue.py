"""A class game, for phones."""

from collections.abc import Sequence

from pig_qt.game import Effect
from pig_qt.game.class_game import MOST_NAMES, Join, Sit
from pig_qt.models.classroom.class_play import ClassPlay
from pig_qt.models.classroom.class_scene import ClassTimeline
from pig_qt.models.phones.adapters import Move, PhoneAdapter, Picture, stage_of


class ClassVenue(PhoneAdapter):
    def __init__(self, play: ClassPlay, timeline: ClassTimeline) -> None:
        super().__init__()
        self._play, self._timeline, self._scene = play, timeline, timeline.scene
        self._scene.changed.connect(self.changed)

    @property
    def takes_newcomers(self) -> bool:
        return len(self._play.game.names) < MOST_NAMES and not self._scene.game.over

    def people(self) -> dict[int, str]:
        return dict(enumerate(self._play.game.names))

    def add(self, name: str, held: frozenset[int]) -> int | None:
        return len(self._play.game.names) - 1 if self._play.play(Join(name)) else None

    def rename(self, seat: int, name: str) -> None:
        self._play.rename(seat, name)

    def hand_over(self, seats: frozenset[int]) -> None:
        self._scene.hand_over(seats)

    def play(self, moves: Sequence[Move]) -> list[str]:
        """All who sit together are one move, and so one write to the disk."""
        at, standing = self._open_at, self._play.game.standing
        timely = [move.do == "sit" and move.at == at for move in moves]
        sitting = {move.seat for move, fits in zip(moves, timely, strict=True) if fits} & standing
        if sitting:
            self._play.play(Sit(tuple(sorted(sitting))))
        return ["" if fits else "lateSit" for fits in timely]

    def picture(self) -> Picture:
        scene, game = self._scene, self._scene.game
        pupils = enumerate(map(scene.pupil, range(len(game.names))))
        hidden = scene.total_hidden and scene.total
        return stage_of(scene) | {
            "kind": "class",
            "players": {
                seat: {"name": pupil.name, "score": pupil.score, "standing": pupil.standing}
                for seat, pupil in pupils
            },
            "at": self._open_at,
            "round": scene.round_number,
            "rounds": game.rules.rounds,
            "total": "?" if hidden else scene.round.total,
            "winners": game.winners if scene.decided else None,
            "closing": scene.closing and ("lost" if scene.busted else "banked"),
            "news": self._news(),
        }

    @property
    def _open_at(self) -> str | None:
        """The throw in view, if a Sit can still answer it."""
        shown, game = self._scene.game, self._play.game
        in_view = (shown.now, shown.past) == (game.now, game.past)
        return self._at(self._play.position) if in_view and game.round_total else None

    def _news(self) -> Picture | None:
        scene, game = self._scene, self._scene.game
        if not (game.now.throws or game.past):
            return None
        throw, number = scene.last_throw
        say = "classRolled"
        if not game.now.throws:
            endings = {None: "allSat", Effect.LOSE_SCORE: "classWiped"}
            say = endings.get(game.past[-1].ending, "classLost")
        return {"say": say, "faces": "+".join(map(str, throw)), "number": number}
