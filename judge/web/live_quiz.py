"""The routes of a live quiz. A secret comes as `Authorization: Bearer`, and says who is asking."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response

from judge.record import say
from judge.render.catalogue import Catalogue
from judge.web import results
from judge.web.endpoints import Arguments, Quiz
from judge.web.exchange import arguments_of, as_json, language_of
from judge.web.limits import Limits, Refusal
from judge.web.pool import BUNDLED_SECONDS, Pool
from judge.web.questions import Question
from judge.web.rooms import Room, Rooms
from judge.web.wire import Task

WAIT_SECONDS = 20


class Joining(Arguments, frozen=True):
    nickname: str


class Vote(Arguments, frozen=True):
    question: int
    option: int


class Move(Arguments, frozen=True):
    """`step` is the one that the host saw, so that a click that is sent twice moves the room once."""

    step: int
    end: bool = False


class Watching(Arguments, frozen=True):
    seen: str = ""


class Operation(NamedTuple):
    method: str
    path: str
    respond: Callable[[Request], Awaitable[Response]]
    arguments: type[Arguments] | None = None
    needs_secret: bool = True


class LiveQuiz:
    def __init__(self, rooms: Rooms, pool: Pool, limits: Limits, address: str) -> None:
        self._rooms, self._pool, self._limits, self._address = rooms, pool, limits, address
        self._moves: dict[str, asyncio.Event] = {}
        self._drawing = asyncio.Lock()  # An exam takes seconds, so they get one worker between them.
        self._opening = 0
        room = "/api/rooms/{code}"
        self.operations = (
            Operation("POST", "/api/rooms", self.open, Quiz, needs_secret=False),
            Operation("GET", room, self.watch, Watching),
            Operation("DELETE", room, self.delete),
            Operation("POST", f"{room}/learners", self.join, Joining, needs_secret=False),
            Operation("POST", f"{room}/votes", self.vote, Vote),
            Operation("GET", f"{room}/host", self.oversee),
            Operation("POST", f"{room}/moves", self.move, Move),
            Operation("GET", f"{room}/projection", self.project),
            Operation("GET", f"{room}/scores.csv", self.scores),
            Operation("GET", f"{room}/topics.csv", self.topics),
        )

    def release(self) -> None:
        """Answers everyone who is waiting for a move, so that the server can stop."""
        for code in list(self._moves):
            self._announce(code)

    async def open(self, request: Request) -> Response:
        """Open a room. Gives its `code` and the host's `secret`."""
        quiz = await arguments_of(request, Quiz, self._limits.body_bytes)
        self._rooms.check_space()
        if self._opening >= self._limits.rooms:
            raise Refusal(503, say("web.busy"))
        task = Task("quiz", msgspec.structs.asdict(quiz), language_of(request), BUNDLED_SECONDS)
        self._opening += 1
        try:
            async with self._drawing:
                self._rooms.check_space()
                outcome = await self._pool.perform(task)
        finally:
            self._opening -= 1
        if outcome.status != 200:
            return as_json(outcome.body, outcome.status)
        code, secret = self._rooms.open(msgspec.json.decode(outcome.body, type=list[Question]))
        return as_json({"code": code, "secret": secret}, 201)

    async def join(self, request: Request) -> Response:
        """Join a room, at any time. Gives the learner's `secret`."""
        joining = await arguments_of(request, Joining, self._limits.body_bytes)
        return as_json({"secret": self._rooms.join(self._room(request), joining.nickname)}, 201)

    async def watch(self, request: Request) -> Response:
        """The room as a learner sees it. If `seen` is its `stamp`, the answer waits for the host to move."""
        watching = await arguments_of(request, Watching, 0)
        room = self._room(request)
        learner = self._rooms.learner(room, _secret(request))
        if watching.seen == _stamp(room):
            with suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    await self._moves.setdefault(room.code, asyncio.Event()).wait()
            room = self._room(request)
        votes = self._rooms.votes_of(learner)
        score = results.score(learner.nickname, votes, self._rooms.solutions(room))
        own = {"nickname": learner.nickname, "score": score.right, "vote": votes.get(room.place)}
        return as_json(self._shown(room) | own)

    async def vote(self, request: Request) -> Response:
        """Vote, or change a vote, before the reveal. Questions and options count from 0."""
        vote = await arguments_of(request, Vote, self._limits.body_bytes)
        room = self._room(request)
        self._rooms.vote(room, self._rooms.learner(room, _secret(request)), vote.question, vote.option)
        return as_json({"vote": vote.option})

    async def oversee(self, request: Request) -> Response:
        """The room as its host sees it. It is projected, so it too has no answer before the reveal."""
        room = self._hosted(request)
        shown = self._shown(room) | {
            "learners": [each.nickname for each in self._rooms.learners(room)],
            "voted": sum(self._rooms.spread(room).values()),
        }
        ending = results.results(self._rooms, room)._asdict() if room.phase == "ended" else {}
        return as_json(shown | ending)

    async def move(self, request: Request) -> Response:
        """For the host: start, reveal, go to the next question, or `end` early."""
        move = await arguments_of(request, Move, self._limits.body_bytes)
        room = self._hosted(request)
        if move.step == room.step:
            (self._rooms.end if move.end else self._rooms.advance)(room)
            self._announce(room.code)
        return await self.oversee(request)

    async def project(self, request: Request) -> Response:
        """For the host: the address to join at, its QR code, and the question's board."""
        room = self._hosted(request)
        address = f"{self._address or request.base_url}#join/{room.code}"
        picture = segno.make(address, micro=False).svg_data_uri(light="#fff", omitsize=True)
        return as_json({"address": address, "qr": picture, "board": self._rooms.board(room)})

    async def scores(self, request: Request) -> Response:
        """For the host: each learner's score and marks, as CSV."""
        room, words = self._hosted(request), Catalogue(language_of(request))
        table = results.scores_csv(results.results(self._rooms, room).scores, room.revealed, words)
        return Response(table, media_type="text/csv")

    async def topics(self, request: Request) -> Response:
        """For the host: the wrong votes by topic, as CSV."""
        room, words = self._hosted(request), Catalogue(language_of(request))
        table = results.topics_csv(results.results(self._rooms, room).topics, words)
        return Response(table, media_type="text/csv")

    async def delete(self, request: Request) -> Response:
        """For the host: delete the room, with its nicknames and votes."""
        room = self._hosted(request)
        self._rooms.delete(room)
        self._announce(room.code)
        return as_json({})

    def _shown(self, room: Room) -> dict[str, Any]:
        shown: dict[str, Any] = {"stamp": _stamp(room), "step": room.step, "phase": room.phase}
        shown |= {"questions": room.size, "revealed": room.revealed}
        if room.phase in ("voting", "revealed"):
            situation = self._rooms.situation(room)
            shown |= {"question": room.place, "situation": situation}
            if room.phase == "revealed":
                votes = self._rooms.spread(room)
                shown["spread"] = [votes.get(option, 0) for option in range(len(situation.options))]
                shown["solution"] = self._rooms.solutions(room)[-1]
        return shown

    def _room(self, request: Request) -> Room:
        return self._rooms.find(request.path_params["code"])

    def _hosted(self, request: Request) -> Room:
        room = self._room(request)
        if not room.is_hosted_by(_secret(request)):
            raise Refusal(403, say("web.not_the_host"))
        return room

    def _announce(self, code: str) -> None:
        if moved := self._moves.pop(code, None):
            moved.set()


def _secret(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def _stamp(room: Room) -> str:
    return f"{room.step}-{room.phase}"
