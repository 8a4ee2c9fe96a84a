"""Finds the addresses at which phones can reach this computer."""

import ipaddress
import re
import socket
from typing import NamedTuple

import psutil  # type: ignore[import-untyped]

PORT = 7447

_VIRTUAL = (
    r"(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|podman|cni|tun|tap|utun|wg|zt|ppp|bridge)"
    r"|vpn|virtual|vmware|hyper-v|wireguard|wintun|tailscale|zerotier|bluetooth"
    r"|nordlynx|waydroid|vethernet|mullvad|warp|hamachi|ipsec|flannel|cali"
)
_REAL = r"(?i)wl|en|eth|wi-?fi"
_VIRTUALBOX = ipaddress.ip_network("192.168.56.0/24")
"""VirtualBox is recognised by its network, because Windows calls its adapter "Ethernet 2"."""
_HOMES = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Address(NamedTuple):
    ip: str
    network: str
    """The name of the network adapter."""


LOOPBACK = Address("127.0.0.1", "")


def found() -> list[Address]:
    """Return this computer's IPv4 addresses. The first is the most likely to work for phones.

    Return an empty list only if the system fails to list its network adapters.
    """
    try:
        states, adapters = psutil.net_if_stats(), psutil.net_if_addrs()
    except (RuntimeError, OSError, psutil.Error):
        # On Windows, psutil raises RuntimeError if an adapter is added during the call.
        return []
    up = {name for name, state in states.items() if state.isup}
    own = [
        Address(each.address, name)
        for name, addresses in adapters.items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
    ]
    return ranked(own or [LOOPBACK])


def ranked(addresses: list[Address]) -> list[Address]:
    """Return the addresses sorted so that those on home and school networks come first.

    Public addresses come later, and so do the addresses of VPNs and containers.
    """

    def rank(address: Address) -> tuple[int, ...]:
        ip = ipaddress.ip_address(address.ip)
        home = next((n for n, network in enumerate(_HOMES) if ip in network), len(_HOMES))
        virtual = bool(re.search(_VIRTUAL, address.network)) or ip in _VIRTUALBOX
        unknown = not re.match(_REAL, address.network)
        return ip.is_loopback, ip.is_link_local, virtual, home == len(_HOMES), unknown, home

    return sorted(addresses, key=rank)


def listen(address: str, port: int) -> socket.socket:
    """Listen on `port`, or on a free port if that one is in use. Raises `OSError`."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family, backlog=512)
    except OSError:
        return socket.create_server((address, 0), family=family, backlog=512)
