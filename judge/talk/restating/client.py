"""One request to an OpenAI-compatible chat endpoint.

No text from the server or from httpx is passed on, since either can repeat the key.
"""

from __future__ import annotations

from collections.abc import Sequence
from time import monotonic
from typing import Any

import httpx
import msgspec

from judge.talk.restating.endpoint import Endpoint
from judge.talk.restating.faults import NoHelp

LONGEST_RESPONSE = 1_000_000
"""In bytes."""
_PATH = "/chat/completions"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_STATUSES = {401: "restated.unauthorized", 403: "restated.unauthorized", 429: "restated.rate_limited"}


class _Said(msgspec.Struct):
    content: str | None = None


class _Choice(msgspec.Struct):
    message: _Said


class _Completion(msgspec.Struct):
    choices: list[_Choice]


def complete(endpoint: Endpoint, messages: Sequence[dict[str, str]], schema: dict[str, Any]) -> str:
    """What the model says. Raises `NoHelp`."""
    url = _address(endpoint)
    if not (endpoint.key.isascii() and endpoint.key.isprintable()):
        raise NoHelp("restated.bad_key")
    body = {
        "model": endpoint.model,
        "messages": messages,
        "response_format": {"type": "json_schema", "json_schema": {"name": "restatement", "schema": schema}},
    }
    try:
        received = _post(endpoint, url, msgspec.json.encode(body))
        return msgspec.json.decode(received, type=_Completion).choices[0].message.content or ""
    except httpx.TimeoutException:
        raise NoHelp("restated.timeout", seconds=f"{endpoint.seconds:g}") from None
    except (msgspec.DecodeError, IndexError, UnicodeError, RecursionError):
        raise NoHelp("restated.not_a_completion") from None
    except (httpx.HTTPError, OSError, ValueError, ImportError):  # The last two are a proxy's settings.
        raise NoHelp("restated.unreachable") from None


def _address(endpoint: Endpoint) -> httpx.URL:
    if not endpoint.url:
        raise NoHelp("restated.no_address")
    try:
        url = httpx.URL(endpoint.url)
        if url.scheme in ("http", "https") and url.host:
            return url.copy_with(path=url.path.rstrip("/").removesuffix(_PATH) + _PATH)
    except (httpx.InvalidURL, ValueError):
        pass
    raise NoHelp("restated.bad_address")


def _post(endpoint: Endpoint, url: httpx.URL, body: bytes) -> bytes:
    """A redirect is not followed: the call goes to the address that the user gave, and to no other."""
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
    deadline, received = monotonic() + endpoint.seconds, bytearray()
    with (
        httpx.Client(timeout=endpoint.seconds, trust_env=url.host not in _THIS_MACHINE) as client,
        client.stream("POST", url, headers=headers, content=body) as response,
    ):
        if not response.is_success:
            raise NoHelp(_STATUSES.get(response.status_code, "restated.status"), status=response.status_code)
        for chunk in response.iter_bytes():
            received += chunk
            if len(received) > LONGEST_RESPONSE:
                raise NoHelp("restated.not_a_completion")
            if monotonic() > deadline:
                raise httpx.ReadTimeout("the reply is still coming")
    return bytes(received)
