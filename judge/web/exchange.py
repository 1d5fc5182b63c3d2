"""From a request to typed arguments, and from data or a refusal to a response."""

from __future__ import annotations

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from judge.record import say
from judge.web.limits import Refusal
from judge.web.wire import refusal_body

T = TypeVar("T")
BODY_SECONDS = 20
LONGEST_FAULT = 200


def language_of(request: Request) -> str:
    return "fr" if request.headers.get("accept-language", "").lower().startswith("fr") else "en"


async def arguments_of(request: Request, kind: type[T], most_bytes: int) -> T:
    """From the body of a POST, or else from the query."""
    try:
        if request.method != "POST":
            return msgspec.convert(dict(request.query_params), kind, strict=False)
        return msgspec.json.decode(await _body(request, most_bytes), type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as fault:
        raise Refusal(400, say("web.bad_request", fault=str(fault)[:LONGEST_FAULT])) from None


async def _body(request: Request, most_bytes: int) -> bytes:
    too_large = Refusal(413, say("web.too_large", kilobytes=most_bytes // 1024))
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, say("web.unfinished")) from None
    return bytes(body)


def as_json(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, media_type="application/json")


def refused(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    headers = {"Retry-After": "2"} if refusal.status in (429, 503) else {}
    return Response(refusal_body(refusal, language_of(request)), refusal.status, headers, "application/json")
