"""A live quiz, through its API."""

import csv
import sqlite3
import time
from contextlib import closing

import pytest

from judge.web.limits import Limits, Refusal
from judge.web.rooms import Rooms


class Room:
    def __init__(self, client, **quiz):
        opened = client.post("api/rooms", json={"lessons": ["beguiler"]} | quiz).json()
        self.client, self.path, self.host = client, f"api/rooms/{opened['code']}", opened["secret"]

    def call(self, secret, path="", method=None, **body):
        method, headers = method or ("POST" if body else "GET"), {"authorization": f"Bearer {secret}"}
        return self.client.request(method, self.path + path, json=body or None, headers=headers)

    def join(self, nickname):
        return self.call("none", "/learners", nickname=nickname).json()["secret"]

    def move(self, **more):
        step = self.call(self.host, "/host").json()["step"]
        return self.call(self.host, "/moves", step=step, **more).json()


@pytest.fixture
def room(client):
    return Room(client)


def test_nothing_tells_the_answer_before_the_reveal(room):
    options = room.move()["situation"]["options"]
    learners = [room.join(f"voter {place}") for place in range(len(options))]
    for option, learner in enumerate(learners):
        assert room.call(learner, "/votes", question=0, option=option).json() == {"vote": option}
    views = [room.call(each).json() | {"vote": None, "nickname": None} for each in learners]
    assert all(each == views[0] for each in views)
    sent = str(
        [views, *(room.call(room.host, path).text for path in ("/host", "/projection", "/topics.csv"))]
    )
    revealed = room.move()
    solution = revealed["solution"]
    assert revealed["spread"] == [1] * len(options)
    assert not [key for key in ("solution", "spread", solution["reason"], solution["topic"]) if key in sent]
    assert solution["lesson"] == ""  # More of its questions are to come.
    scores = [room.call(each).json()["score"] for each in learners]
    assert scores == [option == solution["answer"] for option in range(len(options))]


def test_only_the_host_drives_and_a_repeated_click_moves_once(room, client):
    for secret in (room.join("Ann"), Room(client).host, "none"):
        assert room.call(secret, "/moves", step=0).status_code == 403
        assert room.call(secret, method="DELETE").status_code == 403
        paths = ("/host", "/projection", "/scores.csv", "/topics.csv")
        assert {room.call(secret, path).status_code for path in paths} == {403}
    assert [room.call(room.host, "/moves", step=0).json()["phase"] for _ in "12"] == ["voting"] * 2
    assert room.call(room.host, method="DELETE").status_code == 200
    assert room.call(room.host, "/host").status_code == 404


def test_a_vote_counts_once_and_only_while_it_is_open(room):
    def vote(question, option, secret=None):
        return room.call(secret or ann, "/votes", question=question, option=option).status_code

    ann = room.join("Ann")
    assert vote(0, 0) == 409
    room.move()
    assert [vote(0, 0), vote(0, 1), vote(1, 0), vote(0, 99), vote(0, 0, "none")] == [200, 200, 409, 400, 403]
    assert room.move()["spread"][:2] == [0, 1]
    assert vote(0, 0) == 409


def test_nicknames_are_checked(room):
    room.join("Ann")
    refused = {" ann ": 409, " ": 400, "a" * 25: 400, "a\u202eb": 400}
    assert {name: room.call("none", "/learners", nickname=name).status_code for name in refused} == refused


def test_the_results_count_what_was_revealed_and_stay_text_in_csv(room):
    names = ["=1+1", 'a";=b', "late"]
    learners = [room.join(name) for name in names]
    room.move()
    for option in (0, 1):
        room.call(learners[option], "/votes", question=0, option=option)
    solution = room.move()["solution"]
    room.move()
    room.call(learners[2], "/votes", question=1, option=0)
    ended = room.move(end=True)
    marks = [int(option == solution["answer"]) for option in (0, 1)]
    assert (ended["phase"], ended["questions"]) == ("ended", 1)
    assert ended["topics"] == [{"topic": solution["topic"], "wrong": marks.count(0), "votes": 2}]
    rows = list(csv.reader(room.call(room.host, "/scores.csv").content.decode("utf-8-sig").splitlines()))
    assert rows[0] == ["Nickname", "Score", "1"]
    assert {name: rest for name, *rest in rows[1:]} == {
        "'=1+1": [str(marks[0])] * 2,
        'a";=b': [str(marks[1])] * 2,
        "late": ["0", ""],
    }


def test_an_exam_is_drawn_in_the_host_s_language(client):
    assert Room(client, exam=1, language="fr").move()["situation"]["facts"][0].startswith("Tour")
    too_many = client.post("api/rooms", json={"lessons": ["beguiler"], "exam": 50})
    assert too_many.status_code == 422 and "50" in too_many.json()["error"]


def test_a_damaged_database_is_named(serving):
    with serving(workers=0) as served, closing(sqlite3.connect(served.database)) as other:
        other.execute("DROP TABLE rooms")
        answer = served.client.get("api/rooms/BCDFG")
    assert answer.status_code == 503 and "no such table" in answer.json()["error"]


def test_rooms_and_learners_are_limited_and_old_rooms_make_way(tmp_path, monkeypatch):
    rooms = Rooms(tmp_path / "rooms.sqlite", Limits(rooms=1, learners=1))
    code, _ = rooms.open([])
    rooms.join(rooms.find(code), "Ann")
    for one_more in (lambda: rooms.open([]), lambda: rooms.join(rooms.find(code), "Bob")):
        with pytest.raises(Refusal) as refused:
            one_more()
        assert refused.value.status == 503
    tomorrow = time.time() + 25 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert rooms.learners(rooms.find(rooms.open([])[0])) == []
    rooms.close()
