"""The page's files and its words. All are read once, so that no request ever leads to the disk."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from judge.record import say
from judge.render.catalogue import PLACEHOLDER, Catalogue, entries

_FOLDER = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json"}
_FRAME_POLICY = (
    "sandbox allow-scripts allow-forms; default-src 'none'; img-src data:; style-src 'unsafe-inline';"
    " script-src 'unsafe-inline'; form-action 'none'; frame-ancestors 'self'"
)
"""The frame takes an exported page, which brings a stricter policy. It has no origin, so sees no secret."""


def routes() -> Iterator[Route]:
    for path in _FOLDER.iterdir():
        if path.suffix in _TYPES:
            yield _route(path.name, path.read_bytes())
    for language in ("en", "fr"):
        yield _route(f"words-{language}.json", msgspec.json.encode(_words(language)))


def _words(language: str) -> dict[str, str]:
    """With their placeholders left for the page to fill."""
    words = Catalogue(language)
    return {
        key: words.text(say(f"web.{key}", **{name: f"{{{name}}}" for name, _ in PLACEHOLDER.findall(text)}))
        for key, text in entries("en", "web").items()
    }


def _route(name: str, content: bytes) -> Route:
    headers = {"ETag": f'"{sha256(content).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    if name == "frame.html":
        headers["Content-Security-Policy"] = _FRAME_POLICY

    async def send(request: Request) -> Response:
        if request.headers.get("if-none-match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=_TYPES[Path(name).suffix])

    return Route("/" if name == "index.html" else f"/{name}", send)
