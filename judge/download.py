"""Fetches a file over HTTP, trying again after a fault that may pass."""

from __future__ import annotations

import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from importlib.metadata import version
from pathlib import Path

import httpx

from judge.kernel.errors import Invalid
from judge.record import Message, say

ATTEMPTS = 4
TIMEOUT = 30.0
"""Seconds of silence, not seconds in all."""
RATE_LIMIT_WAIT = 30.0
"""After a 429 that gives no delay: how long Scryfall limits a client."""
LONGEST_WAIT = 120.0
_PASSING = frozenset({408, 429, 500, 502, 503, 504})

Progress = Callable[[int, int | None], None]
"""Told the bytes received so far, and the total if the server gives it."""


class _Setback(Exception):
    """A failure that is worth another attempt."""

    def __init__(self, reason: Message, wait: float | None = None) -> None:
        self.reason = reason
        self.wait = wait


def download(
    url: str,
    to: Path,
    progress: Progress = lambda received, total: None,
    notice: Callable[[Message], None] = lambda message: None,
    timeout: float = TIMEOUT,
) -> None:
    """Write the whole file, or raise `Invalid` and leave none. `notice` is told of each new attempt."""
    headers = {"User-Agent": f"judge/{version('judge')}", "Accept": "*/*"}
    try:
        with httpx.Client(headers=headers, timeout=timeout, follow_redirects=True) as client:
            for attempt in range(1, ATTEMPTS + 1):
                try:
                    return _fetch(client, url, to, progress)
                except _Setback as setback:
                    wait = 2.0 ** (attempt - 1) if setback.wait is None else setback.wait
                    if attempt == ATTEMPTS or wait > LONGEST_WAIT:
                        raise _failed(url, setback.reason, say("download.later")) from setback
                    notice(say("download.again", reason=setback.reason, seconds=round(wait)))
                    time.sleep(wait)
    except BaseException:
        to.unlink(missing_ok=True)
        raise


def _fetch(client: httpx.Client, url: str, to: Path, progress: Progress) -> None:
    try:
        with client.stream("GET", url) as response:
            status = say("download.status", code=response.status_code, phrase=response.reason_phrase)
            if response.status_code in _PASSING:
                raise _Setback(status, _requested_wait(response))
            if response.status_code != 200:
                raise _failed(url, status, say("download.check_address"))
            length = response.headers.get("Content-Length", "")
            with to.open("wb") as file:
                for chunk in response.iter_bytes():
                    file.write(chunk)
                    progress(response.num_bytes_downloaded, int(length) if length.isdigit() else None)
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.TooManyRedirects, UnicodeError) as error:
        raise _failed(
            url, say("word.verbatim", text=str(error).rstrip(".")), say("download.check_address")
        ) from error
    except httpx.TimeoutException as error:
        raise _Setback(say("download.timed_out")) from error
    except (httpx.ConnectError, httpx.ProxyError) as error:
        raise _Setback(say("download.no_connection", error=str(error))) from error
    except httpx.RequestError as error:
        raise _Setback(say("download.cut")) from error
    except OSError as error:
        raise _failed(url, say("download.cannot_write", path=str(to), error=error.strerror or "")) from error


def _requested_wait(response: httpx.Response) -> float | None:
    """`Retry-After` is a number of seconds or a date."""
    asked = response.headers.get("Retry-After", "").strip()
    if asked.isdecimal():
        return float(asked)
    if date := parsedate_tz(asked):
        return max(0.0, mktime_tz(date) - time.time())
    return RATE_LIMIT_WAIT if response.status_code == 429 else None


def _failed(url: str, reason: Message, fix: Message | None = None) -> Invalid:
    return Invalid(say("download.failed", url=url, reason=reason), fix=fix)
