"""Times the real window on 127.0.0.1 with sixty guests, who run in another process."""

import multiprocessing
import random
import selectors
import time
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

from benchmarks.harness import application, memory, milliseconds, seated, spread
from benchmarks.learning import longest_stall
from pig_qt.game.people import FAMILY
from tests.support import classroom
from tests.support.games import game
from tests.support.phones import Phone
from tests.support.seat import settle, wait_until

GUESTS = 60


class Crowd:
    """The simulated phones. All methods run in the guests' process."""

    def __init__(self, place):
        self._place, self._selector = place, selectors.DefaultSelector()
        self._phones, self._deaf, self._heard = [], [], {}
        self._chance, self.churning = random.Random(1), False

    def come(self):
        for _ in range(GUESTS):
            self._phones.append(phone := Phone(self._place))
            self._listen(phone)

    def scan(self, code):
        """Come back with a new code, as guests must when another group is invited."""
        self._place.code = code
        for phone in self._phones:
            self._selector.unregister(phone.stream.socket)
            phone.leave()
            phone.code = code
            self._listen(phone)

    def pump(self):
        for key, _ in self._selector.select(0.001):
            self._heard[key.data] = time.monotonic()
            key.data.stream.read()
            if key.data.stream.closed:
                # The connection was refused, so try again, as the real page would.
                self._selector.unregister(key.fileobj)
                self._listen(key.data)
            if len(key.data.stream.received) > 20_000:
                _ = key.data.picture
        if self.churning and self._chance.random() < 0.02:
            phone = self._chance.choice(self._phones)
            self._selector.unregister(phone.stream.socket)
            phone.leave()
            phone.token = self._chance.randbytes(16).hex()
            self._listen(phone)

    def last_to_see(self, **parts):
        while not all(p.picture and parts.items() <= p.picture.items() for p in self._phones):
            for _ in range(5):
                self.pump()
        return max(self._heard.values())

    def ask_all(self, do):
        """Send a request from every phone, and return the HTTP statuses."""
        picture = self._phones[0].picture
        asked = [
            phone.send("/wish", do=do, choice=str(player["person"]), at=picture["at"] or "")
            for phone, player in zip(self._phones, picture["players"], strict=True)
        ]
        while not all(each.read() is not None and each.closed for each in asked):
            self.pump()
        return {int(each.received[9:12]) for each in asked}

    def churn(self, on):
        self.churning = on
        for _ in range(5 * on):
            self._deaf.append(phone := Phone(self._place))
            phone.listen(receive_buffer=1024)

    def _listen(self, phone):
        phone.listen()
        self._selector.register(phone.stream.socket, selectors.EVENT_READ, phone)


def serve(place, pipe):
    crowd = Crowd(place)
    # The connection ends when the host quits.
    with suppress(ConnectionError):
        while True:
            while not pipe.poll():
                crowd.pump()
            method, arguments = pipe.recv()
            pipe.send(getattr(crowd, method)(**arguments))


def measure(seat, pipe):
    def ask(method, **arguments):
        pipe.send((method, arguments))
        wait_until(pipe.poll)
        return pipe.recv()

    ask("come")
    ask("last_to_see", kind="race")
    shown, delays, scene = [], [], seat.table.scene
    scene.changed.connect(lambda: shown.append(time.monotonic()))
    for _ in range(300):
        seat.script.append(2)
        seat.game.roll()
        wait_until(lambda: time.monotonic() > shown[-1] + 0.05)
        delays.append(1000 * (ask("last_to_see", total=seat.game.state.turn_total) - shown[-1]))
    print(f"from a move's showing to the last of {GUESTS} guests: {spread(delays)}")

    classroom.begin(seat, [f"Pupil {n}" for n in range(GUESTS)], rounds=10)
    ask("last_to_see", kind="class")
    assert ask("ask_all", do="take") == {200}
    stalls = []
    for _ in range(8):
        classroom.throw(seat, 6)
        ask("last_to_see", total=6, closing=False)
        stalls.append(longest_stall(lambda: pipe.send(("ask_all", {"do": "sit"})), pipe.poll))
        assert pipe.recv() == {200}
        classroom.throw(seat, 1)
        seat.let_guard_pass()
    assert seat.game.record.scores == (48,) * GUESTS
    print(f"longest stall while all sit at once, of 8 rounds: {max(stalls):.0f} ms; no Sit lost")

    seat.session.chosen_class.switch_to(FAMILY)
    seat.answer("Disconnect")
    ask("scan", code=seat.phones.host.invitation.code)
    seat.start(game(kinds=("human", "human"), target=60))
    ask("last_to_see", kind="race")
    ask("churn", on=True)
    for move in count(1):
        if not seat.game.playing:
            seat.start(game(kinds=("human", "human"), target=60))
        (seat.game.hold if seat.game.state.turn_total >= 15 else seat.game.roll)()
        settle()
        if seat.dialog:
            seat.dialog.close()
        if move % 2000 == 0:
            print(
                f"after {move} moves, with guests that come, go and never read: {memory():.1f} MiB"
            )
        if move == 10_000:
            break
    ask("churn", on=False)
    seat.start(game("6 5 4"))
    ask("last_to_see", total=15, current=0)
    print("every guest ends at the host's position")


def main():
    with application("1024x768") as folder, seated(folder) as seat:
        seat.session.settings.sound = False
        seat.start(game())
        seat.phones.invite_at(("127.0.0.1", 0))
        invitation, context = (
            seat.phones.host.invitation,
            multiprocessing.get_context("spawn"),
        )
        ours, theirs = context.Pipe()
        place = SimpleNamespace(port=invitation.port, code=invitation.code)
        guests = context.Process(target=serve, args=(place, theirs), daemon=True)
        guests.start()
        measure(seat, ours)
        print(f"quit, with the guests connected: {milliseconds(seat.close):.0f} ms")
        guests.kill()


if __name__ == "__main__":
    main()
