"""An invitation copes with errors from the libraries that ask the operating system."""

from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from pig_qt.phones import awake
from pig_qt.phones.server import addresses
from pig_qt.phones.server.addresses import found as real_search
from tests.support.seat import ring


@pytest.fixture(params=[RuntimeError, OSError])
def network(request, seat, monkeypatch):
    """A made-up adapter, behind psutil. While its `address` is None, psutil raises an error."""
    adapter = SimpleNamespace(family=2, address="127.0.0.1", isup=True)

    def list_adapters():
        if adapter.address is None:
            raise request.param("the adapters are changing")
        return {"eth0": [adapter]}

    monkeypatch.setattr(addresses, "found", real_search)
    monkeypatch.setattr(addresses, "ranked", list)
    monkeypatch.setattr(addresses.psutil, "net_if_addrs", list_adapters)
    monkeypatch.setattr(addresses.psutil, "net_if_stats", lambda: {"eth0": adapter})
    return adapter


def test_the_link_stays_while_the_adapters_change_and_then_follows_them(seat, party, network):
    network.address = "localhost"
    seat.set_up()
    party.invite()
    link, network.address = party.invitation.link, None
    ring(party.invitation)
    assert party.invitation.link == link
    network.address = "127.0.0.1"
    ring(party.invitation)
    assert party.invitation.link.startswith("http://127.0.0.1:")


def test_an_invitation_opens_while_the_adapters_change(seat, party, network):
    network.address = None
    seat.set_up()
    party.invite()
    assert party.phone().come() == ""
    network.address = "localhost"
    ring(party.invitation)
    assert party.invitation.link.startswith("http://localhost:")


@pytest.mark.parametrize("failing", ["start", "end"])
def test_an_invitation_ends_although_the_screen_saver_service_fails(
    seat, party, monkeypatch, failing
):
    steps = []

    def step(name):
        steps.append(name)
        if name == failing:
            raise RuntimeError("the service has gone")

    @contextmanager
    def presenting(on_fail):
        step("start")
        yield
        step("end")

    monkeypatch.setattr(awake, "keep", SimpleNamespace(presenting=presenting))
    seat.set_up(("Ann", "Bo"))
    party.invite()
    party.guest("Bo")
    seat.click("endInvitationButton")
    if seat.dialog:
        seat.answer("End")
    assert (party.invitation, seat.session.settings.invitation) == (None, "")
    assert steps.count(failing) == 1
