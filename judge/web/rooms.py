"""Live quizzes, in SQLite: whatever a client has been told is done outlasts the server."""

from __future__ import annotations

import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from judge.record import say
from judge.web.limits import Limits, Refusal
from judge.web.questions import Question, Situation, Solution

LONGEST_NICKNAME = 24
_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKMNPQRSTVWXZ", 5
_SCHEMA = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, secret TEXT, size INT, step INT, moved REAL);
CREATE TABLE IF NOT EXISTS questions (
    room TEXT REFERENCES rooms ON DELETE CASCADE, place INT, situation BLOB, solution BLOB, board TEXT,
    PRIMARY KEY (room, place));
CREATE TABLE IF NOT EXISTS learners (
    id INTEGER PRIMARY KEY, room TEXT REFERENCES rooms ON DELETE CASCADE, secret TEXT UNIQUE, nickname TEXT,
    folded TEXT, UNIQUE (room, folded));
CREATE TABLE IF NOT EXISTS votes (
    learner INT REFERENCES learners ON DELETE CASCADE, place INT, option INT, PRIMARY KEY (learner, place));
"""


class Room(NamedTuple):
    code: str
    secret: str
    """The digest of the host's."""
    size: int
    step: int
    """0 is the lobby. Then each question takes two, its vote and its reveal, and the last is the end."""

    @property
    def phase(self) -> Literal["lobby", "voting", "revealed", "ended"]:
        if self.step > 2 * self.size:
            return "ended"
        return "voting" if self.step % 2 else "revealed" if self.step else "lobby"

    @property
    def place(self) -> int:
        """Of the question in hand, from 0."""
        return (self.step - 1) // 2

    @property
    def revealed(self) -> int:
        """How many questions have been."""
        return self.step // 2

    def is_hosted_by(self, secret: str) -> bool:
        return secrets.compare_digest(self.secret, _digest(secret))


class Learner(NamedTuple):
    id: int
    nickname: str


class Rooms:
    def __init__(self, path: Path, limits: Limits) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._limits = limits
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.executescript(_SCHEMA)
        self._forget_the_old()

    def close(self) -> None:
        self._db.close()

    def check_space(self) -> None:
        self._forget_the_old()
        if self._db.execute("SELECT count(*) FROM rooms").fetchone()[0] >= self._limits.rooms:
            raise Refusal(503, say("web.too_many_rooms", most=self._limits.rooms))

    def _forget_the_old(self) -> None:
        with self._db:
            self._db.execute("DELETE FROM rooms WHERE moved < ?", (self._oldest(),))

    def _oldest(self) -> float:
        return time.time() - 3600 * self._limits.room_hours

    def open(self, questions: Sequence[Question]) -> tuple[str, str]:
        """The new room's code, and its host's secret."""
        self.check_space()
        code, secret, encode = "", secrets.token_urlsafe(18), msgspec.json.encode
        while not code or self._db.execute("SELECT 1 FROM rooms WHERE code = ?", (code,)).fetchone():
            code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        with self._db:
            room = (code, _digest(secret), len(questions), time.time())
            self._db.execute("INSERT INTO rooms VALUES (?, ?, ?, 0, ?)", room)
            for place, each in enumerate(questions):
                row = (code, place, encode(each.situation), encode(each.solution), each.board)
                self._db.execute("INSERT INTO questions VALUES (?, ?, ?, ?, ?)", row)
        return code, secret

    def find(self, code: str) -> Room:
        query = "SELECT code, secret, size, step FROM rooms WHERE code = ? AND moved >= ?"
        if row := self._db.execute(query, (code.upper(), self._oldest())).fetchone():
            return Room(*row)
        raise Refusal(404, say("web.no_room"))

    def advance(self, room: Room) -> None:
        if room.phase != "ended":
            self._move(room, room.size, room.step + 1)

    def end(self, room: Room) -> None:
        """The questions that were not revealed do not count."""
        self._move(room, room.revealed, 2 * room.revealed + 1)

    def _move(self, room: Room, size: int, step: int) -> None:
        with self._db:
            change = "UPDATE rooms SET size = ?, step = ?, moved = ? WHERE code = ?"
            self._db.execute(change, (size, step, time.time(), room.code))

    def delete(self, room: Room) -> None:
        with self._db:
            self._db.execute("DELETE FROM rooms WHERE code = ?", (room.code,))

    def join(self, room: Room, nickname: str) -> str:
        """The new learner's secret."""
        nickname = " ".join(unicodedata.normalize("NFC", nickname).split())
        if not (0 < len(nickname) <= LONGEST_NICKNAME and nickname.isprintable()):
            raise Refusal(400, say("web.bad_nickname", most=LONGEST_NICKNAME))
        if len(self.learners(room)) >= self._limits.learners:
            raise Refusal(503, say("web.room_full", most=self._limits.learners))
        secret = secrets.token_urlsafe(18)
        try:
            with self._db:
                row = (room.code, _digest(secret), nickname, nickname.casefold())
                self._db.execute("INSERT INTO learners VALUES (NULL, ?, ?, ?, ?)", row)
        except sqlite3.IntegrityError:
            raise Refusal(409, say("web.nickname_taken")) from None
        return secret

    def learner(self, room: Room, secret: str) -> Learner:
        query = "SELECT id, nickname FROM learners WHERE room = ? AND secret = ?"
        if row := self._db.execute(query, (room.code, _digest(secret))).fetchone():
            return Learner(*row)
        raise Refusal(403, say("web.not_joined"))

    def learners(self, room: Room) -> list[Learner]:
        rows = self._db.execute("SELECT id, nickname FROM learners WHERE room = ? ORDER BY id", (room.code,))
        return [Learner(*row) for row in rows]

    def vote(self, room: Room, learner: Learner, place: int, option: int) -> None:
        """A vote can be changed until the reveal."""
        if room.phase != "voting" or place != room.place:
            raise Refusal(409, say("web.vote_closed"))
        if not 0 <= option < len(self.situation(room).options):
            raise Refusal(400, say("web.no_option"))
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO votes VALUES (?, ?, ?)", (learner.id, place, option))

    def votes_of(self, learner: Learner) -> dict[int, int]:
        """By the question's place."""
        return dict(self._db.execute("SELECT place, option FROM votes WHERE learner = ?", (learner.id,)))

    def spread(self, room: Room) -> dict[int, int]:
        """How many have voted for each option of the question in hand."""
        query = """SELECT option, count(*) FROM learners JOIN votes ON learner = id
            WHERE room = ? AND place = ? GROUP BY option"""
        return dict(self._db.execute(query, (room.code, room.place)))

    def situation(self, room: Room) -> Situation:
        query = "SELECT situation FROM questions WHERE room = ? AND place = ?"
        (situation,) = self._db.execute(query, (room.code, room.place)).fetchone()
        return msgspec.json.decode(situation, type=Situation)

    def board(self, room: Room) -> str:
        query = "SELECT board FROM questions WHERE room = ? AND place = ?"
        return "".join(board for (board,) in self._db.execute(query, (room.code, room.place)))

    def solutions(self, room: Room) -> list[Solution]:
        """Only those that have been revealed: there is no other way to read one."""
        query = "SELECT solution FROM questions WHERE room = ? AND place < ? ORDER BY place"
        rows = self._db.execute(query, (room.code, room.revealed))
        return [msgspec.json.decode(solution, type=Solution) for (solution,) in rows]


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
