"""The application, and the uvicorn server that runs it."""

from __future__ import annotations

import socket
import sqlite3
from collections.abc import Collection
from pathlib import Path

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from judge.record import say
from judge.web import openapi, pages
from judge.web.endpoints import ENDPOINTS, Endpoint
from judge.web.exchange import arguments_of, as_json, language_of, refused
from judge.web.guard import Guard
from judge.web.limits import Limits, Refusal
from judge.web.live_quiz import LiveQuiz
from judge.web.pool import BUNDLED_SECONDS, Pool
from judge.web.rooms import Rooms
from judge.web.wire import Task

PARTING_SECONDS = 2


class Server(uvicorn.Server):
    def __init__(
        self, database: Path, limits: Limits, address: str = "", names: Collection[str] = (), model: str = ""
    ) -> None:
        """`address` is where learners join, if not where the host is. `names` are the server's own."""
        self._limits = limits
        self._rooms, self._pool = Rooms(database, limits), Pool(limits, model)
        self._quiz = LiveQuiz(self._rooms, self._pool, limits, address)
        described = as_json(openapi.description(self._quiz.operations)).body

        async def describe(_: Request) -> Response:
            return Response(described, media_type="application/json")

        application = Starlette(
            routes=[
                *(self._route(name, each) for name, each in ENDPOINTS.items()),
                *(Route(each.path, each.respond, methods=[each.method]) for each in self._quiz.operations),
                *(Route(path, describe) for path in ("/openapi.json", "/api/openapi.json")),
                *pages.routes(),
            ],
            exception_handlers=dict.fromkeys((Refusal, HTTPException, sqlite3.Error), _refuse),
            lifespan=lambda _: self._pool.running(),
        )
        super().__init__(
            uvicorn.Config(
                Guard(application, limits, names),
                loop="asyncio",
                ws="none",
                lifespan="on",
                log_level="warning",
                proxy_headers=False,
                server_header=False,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=PARTING_SECONDS,
            )
        )

    def _route(self, job: str, endpoint: Endpoint) -> Route:
        seconds = BUNDLED_SECONDS if endpoint.bundled else self._limits.seconds

        async def respond(request: Request) -> Response:
            arguments = await arguments_of(request, endpoint.arguments, self._limits.body_bytes)
            task = Task(job, msgspec.structs.asdict(arguments), language_of(request), seconds)
            outcome = await self._pool.perform(task)
            return as_json(outcome.body, outcome.status)

        return Route(f"/api/{job}", respond, methods=[endpoint.method])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._quiz.release()
        await super().shutdown(sockets)
        self._rooms.close()


async def _refuse(request: Request, fault: Exception) -> Response:
    if isinstance(fault, HTTPException):
        fault = Refusal(fault.status_code, say("web.no_such_request"))
    elif isinstance(fault, sqlite3.Error):
        fault = Refusal(503, say("web.not_kept", reason=str(fault)))
    return refused(request, fault)
