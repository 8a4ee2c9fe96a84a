"""Who gets in, and what the server does with all that it should not get."""

import asyncio
import json
import re
import socket
import struct
import sys
import threading
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pig_qt.assets import resource
from pig_qt.phones.server import addresses, limits
from pig_qt.phones.server.addresses import Address
from tests.support.classroom import begin, throw
from tests.support.games import game
from tests.support.phones import Connection, request
from tests.support.seat import wait_until


@pytest.fixture
def party(party):
    party.seat.start(game(names=("Secret", "Bo")))
    party.invite()
    return party


def ask(party, *parts, **headers):
    return Connection(party.invitation.port, request(*parts, **headers)).answer()


def test_without_the_code_only_the_pages_own_files_are_served(party):
    served = [ask(party, "GET", path) for path in ("/", "/WRONG", "/page.js", "/words.json")]
    assert [status for status, _, _ in served] == [200] * 4
    assert all("default-src 'none'" in head and b"Secret" not in body for _, head, body in served)
    for path in ("/../pyproject.toml", "/%2e%2e/pig/head.svg", "/phone/page.js", "/settings.ini"):
        status, _, body = ask(party, "GET", path)
        assert (status, b'id="code"' in body) == (404, True)
    assert b"{" not in ask(party, "GET", "/", Host="elsewhere.example", Accept="text/html")[2]
    for query in ("", f"?token={'0' * 32}", f"?code=AAAAAA&token={'0' * 32}"):
        status, _, body = ask(party, "GET", f"/events{query}")
        assert (status // 100, b"Secret" in body) == (4, False)


def test_the_page_is_under_150_kb_and_takes_nothing_from_elsewhere():
    page = [path.read_text("utf-8") for path in resource("phone").iterdir()]
    art = [
        *resource("pig").iterdir(),
        *resource("icons").iterdir(),
        *resource("portraits").iterdir(),
    ]
    assert len("".join(page).encode()) + sum(path.stat().st_size for path in art) < 130_000
    assert not any("://" in text or "innerHTML" in text for text in page)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "pig.test:80", "Origin": "http://pig.test:80"}, 200),
        ({"Host": "[::1]:80"}, 200),
        ({"Host": "elsewhere.example"}, 403),
        ({"Host": "127.0.0.1.elsewhere.example"}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
def test_host_and_origin_are_checked(party, headers, status):
    body = {"code": party.invitation.code.lower(), "token": "0" * 32}
    assert ask(party, "POST", "/hello", body, **headers)[0] == status


def test_wrong_codes_slow_newcomers_at_that_address_and_keep_nobody_out(party, monkeypatch):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(limits, "DELAY", 0.0123)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(seconds))
    inside, guesser = party.guest("Secret"), party.phone()
    assert {guesser.post("/hello", code="AAAAAA")["reason"] for _ in range(45)} == {"wrongCode"}
    slowed = waits.count(limits.DELAY)
    assert (inside.move("roll"), waits.count(limits.DELAY), slowed > 5) == ("", slowed, True)
    assert party.guest("Bo").me["name"] == "Bo"


def test_a_guest_who_floods_is_slowed_alone(party):
    flooder, other = party.guest(), party.guest("Secret")
    floods = [flooder.send("/wish", do="roll") for _ in range(60)]
    assert 429 in [flood.answer()[0] for flood in floods]
    assert other.move("roll") == ""


def test_a_device_with_endless_tokens_and_idle_connections_keeps_no_class_out(party):
    begin(party.seat, ["Secret", *(f"Pupil {n}" for n in range(59))])
    seated, port = party.guest("Secret"), party.invitation.port
    for _ in range(150):
        party.phone().listen()
    with ExitStack() as stack:
        starts = [b"", b"GET / HT", request("POST", "/wish", b"{}")[:-1]]
        for start in starts * 200:
            stack.enter_context(closing(Connection(port, start)))
        pupils = [party.guest(f"Pupil {n}") for n in range(59)]
        throw(party.seat, 5)
        assert {phone.move("sit") for phone in (seated, *pupils)} == {""}
    assert party.seat.game.record.scores == (5,) * 60
    assert party.guest().take("One too many", "join") == "noRoom"


def test_a_browser_is_one_guest_whatever_tokens_it_makes_up(party):
    body = {"code": party.invitation.code, "token": "1" * 32}
    _, head, first = ask(party, "POST", "/hello", body)
    cookie = re.search(r"Set-Cookie: (\S+);", head)[1]
    assert ask(party, "POST", "/hello", body | {"token": "2" * 32}, Cookie=cookie)[2] == first


def test_idle_connections_time_out(party, monkeypatch):
    playing = party.guest("Secret")
    monkeypatch.setattr(limits, "SECONDS", 0.5)
    with ExitStack() as stack:
        starts = [b"", b"GET / HT", request("POST", "/wish", b"{}")[:-1], b""]
        idle = [stack.enter_context(closing(Connection(playing.port, s))) for s in starts]
        assert [each.answer()[0] for each in idle] == [408] * 4
    assert playing.move("roll") == ""


def test_connections_that_are_aborted_do_not_end_the_listening(party):
    for _ in range(300):
        with socket.create_connection(("127.0.0.1", party.invitation.port)) as rude:
            linger = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
    assert party.guest("Secret").move("roll") == ""


def test_a_request_that_is_too_large_is_refused(party):
    assert ask(party, "POST", "/wish", b" " * 3000)[0] == 413
    assert ask(party, "GET", "/", Cookie="x" * 9000)[0] == 400


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)
KEYS = st.sampled_from(["code", "token", "id", "do", "at", "name", "choice"])


@settings(max_examples=150)
@given(st.data())
def test_malformed_requests_get_a_4xx_and_change_nothing(party, caplog, data):
    sound = {"code": party.invitation.code, "token": "0" * 32, "do": "roll", "at": "then"}
    body = sound | data.draw(st.dictionaries(KEYS, VALUES | st.just("\ud800")))
    junk = st.binary(min_size=1).map(lambda some: b"?" + some)
    broken = (
        st.just(request("POST", "/wish", json.dumps(body).encode()))
        | (junk | st.just(b"[" * 1900)).map(lambda some: request("POST", "/wish", some))
        | junk.map(lambda some: some + b"\r\n\r\n")
        | st.sampled_from(["/%", "/%ff/%00", "//[", "http://[/", "*", "/events?code=%ff"]).map(
            lambda path: request("GET", path)
        )
        | st.sampled_from(["PUT", "TRACE", "CONNECT"]).map(lambda verb: request(verb, "/wish"))
        | st.sampled_from(["-1", "x", "9" * 30]).map(
            lambda length: request("POST", "/wish", **{"Content-Length": length})
        )
    )
    status, _, _ = Connection(party.invitation.port, data.draw(broken)).answer()
    assert (status // 100, party.seat.game.record.moves, caplog.records) == (4, (), [])


def test_the_likeliest_address_comes_first():
    given = [
        Address("127.0.0.1", "lo"),
        Address("172.17.0.1", "docker0"),
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Address("169.254.3.4", "en5"),
        Address("10.8.0.2", "utun3"),
        Address("10.1.2.3", "eth0"),
        Address("192.168.1.20", "wlan0"),
        Address("192.168.240.1", "waydroid0"),
        Address("10.5.0.2", "nordlynx"),
        Address("84.10.2.3", "eth1"),
    ]
    assert [given.index(each) for each in addresses.ranked(given)] == [6, 5, 9, 2, 7, 4, 8, 1, 3, 0]


def test_another_port_is_taken_if_ours_is_in_use():
    with socket.create_server(("127.0.0.1", 0)) as first:
        port = first.getsockname()[1]
        with addresses.listen("127.0.0.1", port) as second:
            assert second.getsockname()[1] != port


def test_once_it_has_ended_the_next_has_another_code(party):
    guest, code = party.guest("Secret"), party.invitation.code
    party.seat.click("endInvitationButton")
    party.seat.answer("End")
    wait_until(lambda: guest.picture and guest.farewell == "ended")
    wait_until(lambda: "phones" not in [thread.name for thread in threading.enumerate()])
    with pytest.raises(ConnectionRefusedError), socket.create_connection(("127.0.0.1", guest.port)):
        pass
    assert party.seat.find("rollButton").isEnabled()
    party.invite()
    assert party.invitation.code != code
