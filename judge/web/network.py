"""Where the server listens, and the address at which a room reaches it."""

from __future__ import annotations

import socket
from contextlib import suppress
from ipaddress import ip_address

BACKLOG = 1024
_ELSEWHERE = ("192.0.2.1", 9)  # Reserved for documentation (RFC 5737).


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listening = socket.create_server(
        (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
    )
    # Connections inherit this. Without it, a response's body waits 40 ms behind its headers.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def is_private(listening: socket.socket) -> bool:
    """Whether only this machine can reach it."""
    return ip_address(listening.getsockname()[0]).is_loopback


def address_of(host: str, port: int) -> str:
    name = _on_the_network() if ip_address(host).is_unspecified else host
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"


def own_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.partition('.')[0]}.local"]


def _on_the_network() -> str:
    """The address that the system would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_ELSEWHERE)
        return str(probe.getsockname()[0])
    return own_names()[-1]
