"""Where phones can reach this machine."""

import ipaddress
import re
import socket
from typing import NamedTuple

import ifaddr

PORT = 7447

_VIRTUAL = (
    r"(?i)^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|podman|cni|tun|tap|utun|wg|zt|ppp|bridge)"
    r"|vpn|virtual|vmware|hyper-v|wireguard|wintun|tailscale|zerotier|bluetooth"
)
_HOMES = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


class Address(NamedTuple):
    ip: str
    network: str
    """The name of its adapter."""


def found() -> list[Address]:
    """The likeliest first. Only IPv4, which can be typed."""
    pairs = ((ip.ip, adapter.nice_name) for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    own = [Address(ip, name) for ip, name in pairs if isinstance(ip, str)]
    return ranked(own or [Address("127.0.0.1", "")])


def ranked(addresses: list[Address]) -> list[Address]:
    """A home or school network comes before a VPN or a container's bridge."""

    def rank(address: Address) -> tuple[bool, bool, bool, int]:
        ip = ipaddress.ip_address(address.ip)
        home = next((n for n, network in enumerate(_HOMES) if ip in network), len(_HOMES))
        return ip.is_loopback, ip.is_link_local, bool(re.search(_VIRTUAL, address.network)), home

    return sorted(addresses, key=rank)


def listen(address: str, port: int) -> socket.socket:
    """On that port, or on a free one if it is in use. Raises `OSError`."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family, backlog=512)
    except OSError:
        return socket.create_server((address, 0), family=family, backlog=512)
