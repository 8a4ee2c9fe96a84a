"""Guests that speak HTTP to the app's own server, while its event loop runs."""

import json
import os
import socket
from contextlib import suppress

from tests.support.seat import settle, wait_until


class Connection:
    def __init__(self, port, data, receive_buffer=None, source="127.0.0.1"):
        self.socket, self.received, self.closed = socket.socket(), b"", False
        if receive_buffer:
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        self.socket.bind((source, 0))
        self.socket.connect(("127.0.0.1", port))
        with suppress(ConnectionError):
            self.socket.sendall(data)
        self.socket.setblocking(False)

    def read(self):
        try:
            while not self.closed and (data := self.socket.recv(65536)):
                self.received += data
        except BlockingIOError:
            return self.received
        except ConnectionError:
            pass
        self.close()
        return self.received

    def answer(self):
        """The status, the head and the body."""
        wait_until(lambda: self.read() is not None and self.closed)
        head, _, body = self.received.partition(b"\r\n\r\n")
        return int(head[9:12] or 0), head.decode(), body

    def close(self):
        self.closed = True
        self.socket.close()


def request(method, path, body=None, **headers):
    data = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body).encode()
    usual = {"Host": "127.0.0.1", "Content-Type": "application/json", "Content-Length": len(data)}
    lines = (f"{name.replace('_', '-')}: {value}\r\n" for name, value in (usual | headers).items())
    return f"{method} {path} HTTP/1.0\r\n{''.join(lines)}\r\n".encode() + data


class Phone:
    def __init__(self, invitation, token=None):
        self.port, self.code = invitation.port, invitation.code
        self.token, self.stream, self._picture = token or os.urandom(16).hex(), None, None
        self.farewell = None

    def send(self, path, **body):
        body = {"code": self.code, "token": self.token, **body}
        return Connection(self.port, request("POST", path, body))

    def post(self, path, **body):
        return json.loads(self.send(path, **body).answer()[2])

    def listen(self, **options):
        path = f"/events?code={self.code}&token={self.token}"
        self.stream = Connection(self.port, request("GET", path), **options)
        self._picture = self.farewell = None

    def come(self):
        """It gives the reason for a refusal, or else ""."""
        answer = self.post("/hello")
        if "you" in answer:
            self.id = answer["you"]
            self.listen()
            wait_until(lambda: self.picture)
            settle()
        return answer.get("reason", "")

    def follow(self, invitation):
        """Scan the new code, if another group has been invited."""
        if self.code != invitation.code:
            settle()
            self.leave()
            self.code = invitation.code
            self.come()

    def leave(self):
        if self.stream:
            self.stream.close()

    @property
    def picture(self):
        *events, self.stream.received = self.stream.read().split(b"\n\n")
        for event in events:
            if b"event: end" in event:
                self.farewell = event.rpartition(b"data: ")[2].decode()
            elif b"data: {" in event:
                self._picture = event[event.index(b"data: {") + 6 :]
        return self._picture and json.loads(self._picture)

    @property
    def me(self):
        return next((each for each in self.picture["players"] if each["guest"] == self.id), None)

    def sees(self, **parts):
        wait_until(lambda: self.picture and parts.items() <= self.picture.items(), 10)

    def wish(self, do, **parts):
        return self.post("/wish", do=do, **{"id": os.urandom(4).hex(), **parts}).get("reason", "")

    def ask_for(self, name):
        """A seat, by the name that it shows."""
        wait_until(lambda: name in [each["name"] for each in self.picture["players"]], 10)
        person = next(each["person"] for each in self.picture["players"] if each["name"] == name)
        return self.wish("take", choice=str(person))

    def take(self, name, do="take"):
        reason = self.ask_for(name) if do == "take" else self.wish(do, name=name)
        if not reason:
            wait_until(lambda: self.me or self.own.get("asking"), 10)
        return reason or ("" if self.me else "asking")

    @property
    def own(self):
        return self.picture["guests"].get(self.id, {})

    def hears(self, sentence):
        wait_until(lambda: self.own.get("told", [0, ""])[1] == sentence, 10)

    def move(self, do):
        """In the position that it sees, once it sees one that is open."""
        wait_until(lambda: self.picture["at"], 10)
        at = self.picture["at"]
        reason = self.wish(do, at=at)
        if not reason and do != "sit":
            wait_until(lambda: self.picture["at"] != at, 10)
        return reason


class Party:
    """An invitation, and the phones that come to it."""

    def __init__(self, seat):
        self.seat, self.phones = seat, []

    @property
    def invitation(self):
        host = self.seat.phones.host
        return host and host.invitation

    def invite(self):
        self.seat.click("inviteButton") if self.seat.dialog else self.seat.menu("invite")
        self.seat.dialog.accept()
        settle()

    def phone(self, token=None):
        settle()
        self.phones.append(Phone(self.invitation, token))
        return self.phones[-1]

    def guest(self, name=None, do="take"):
        phone = self.phone()
        assert phone.come() == ""
        assert name is None or phone.take(name, do) == ""
        return phone

    def newcomer(self, name):
        """A pupil who is not on the class's list, and whom the teacher allows."""
        phone, seating = self.guest(), self.invitation.seating
        assert phone.take(name, "join") == "asking"
        seating.decide(seating.guests.all[phone.id], allowed=True)
        wait_until(lambda: phone.me, 10)
        return phone

    def close(self):
        for phone in self.phones:
            phone.leave()
