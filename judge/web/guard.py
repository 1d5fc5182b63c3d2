"""What every request passes first: its Host, its Origin and its rate. Responses get their headers here."""

from __future__ import annotations

import time
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.record import say
from judge.web.exchange import refused
from judge.web.limits import Limits, Refusal

LOOPBACK = ("localhost", "127.0.0.1", "::1")
MOST_ADDRESSES = 10_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none';"
    " form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    def __init__(self, app: ASGIApp, limits: Limits, names: Collection[str]) -> None:
        self._app, self._limits = app, limits
        self._names = {*LOOPBACK, *map(str.lower, names)}
        self._allowances: dict[str, tuple[float, float]] = {}
        """By address: how many requests it had left, and when."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request, respond = Request(scope), self._app
        try:
            self._check_names(request)
            if scope["path"].startswith("/api/"):
                self._count(request.client.host if request.client else "")
        except Refusal as refusal:
            respond = refused(request, refusal)
        await respond(scope, receive, with_headers)

    def _check_names(self, request: Request) -> None:
        """Another site can neither call from its own pages, nor point its own name at this server."""
        host = request.headers.get("host", "").lower()
        try:
            name = None if set(host) & set("@/?#") else urlsplit(f"//{host}").hostname
        except ValueError:
            name = None
        reached_at = request.scope["server"][0].removeprefix("::ffff:")  # IPv4, on a socket for both.
        if name != reached_at and name not in self._names:
            raise Refusal(400, say("web.wrong_host"))
        if request.headers.get("origin") not in (None, f"http://{host}", f"https://{host}"):
            raise Refusal(403, say("web.wrong_origin"))

    def _count(self, address: str) -> None:
        now, limits = time.monotonic(), self._limits
        left, then = self._allowances.pop(address, (limits.burst, now))
        left = min(limits.burst, left + (now - then) * limits.per_second)
        self._allowances[address] = left - 1 if left >= 1 else left, now
        if len(self._allowances) > MOST_ADDRESSES:
            del self._allowances[next(iter(self._allowances))]
        if left < 1:
            raise Refusal(429, say("web.too_often"))
