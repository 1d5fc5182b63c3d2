"""The tool `run_scenario`. Its argument is only ever read as YAML, never as the name of a file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from judge import api
from judge.mcp.narration import narration
from judge.mcp.position import state_of
from judge.mcp.results import Problem, Ruling, Run

MOST_LEGAL_RULINGS = 60
LONGEST_QUOTE = 200
_ERROR = re.compile(r"(?:<text>(?::(?P<line>\d+))?: )?(?P<message>.*)", re.DOTALL)
_BEFORE_DAMAGE = ("declare_attackers", "declare_blockers", "first_strike_damage")
_MEND = (
    "There is no ruling. Mend the scenario as `problem` says and run it again; judge://guide has the format."
)
_ONE_AT_A_TIME = "The text holds {count} scenarios. Send one in each call, with no `---` line."


def run_scenario(scenario: str) -> Run:
    try:
        loaded = api.loads(scenario)
    except api.InvalidScenario as fault:
        return Run(outcome="invalid", next=_MEND, problem=_problem(str(fault), scenario))
    if len(loaded) != 1:
        return Run(outcome="invalid", next=_MEND, problem=Problem(_ONE_AT_A_TIME.format(count=len(loaded))))
    result = api.run(loaded[0])
    problem = _problem(result.error, scenario) if result.error else None
    if result.outcome == "invalid":
        return Run(outcome="invalid", next=_MEND, problem=problem)
    data = result.data
    return Run(
        outcome=result.outcome,
        next=" ".join(_advice(result)),
        problem=problem,
        rulings=tuple(map(_ruling, _notable(data["rulings"]))),
        failed_expectations=tuple(data["failed_expectations"]),
        warnings=result.warnings,
        assumptions=result.assumptions,
        events=narration(data["events"]),
        state=state_of(data["state"]),
    )


def _problem(error: str, scenario: str) -> Problem:
    found = _ERROR.fullmatch(error)
    assert found
    if not found["line"]:
        return Problem(found["message"])
    line = int(found["line"])
    written = "".join(re.split(r"\r\n?|\n", scenario)[line - 1 : line])
    return Problem(found["message"], line, written.strip()[:LONGEST_QUOTE])


def _notable(rulings: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Of a long script's legal steps, only the last."""
    legal = [place for place, each in enumerate(rulings) if each["verdict"] == "legal"]
    left_out = set(legal[:-MOST_LEGAL_RULINGS])
    return [each for place, each in enumerate(rulings) if place not in left_out]


def _ruling(data: dict[str, Any]) -> Ruling:
    return Ruling(
        line=data["line"],
        attempt=data["attempt"],
        verdict=data["verdict"],
        reason="" if data["verdict"] in ("legal", "undecided") else data["reason"],
        rules=tuple(data["rules"]),
        legal_when=tuple(data[key]["text"] for key in ("earlier", "later") if data[key]),
        remedies=tuple(
            " ".join(filter(None, (f"{each['player']}: {each['name']} ({each['section']}).", *_terms(each))))
            for each in data.get("advice", ())
        ),
    )


def _terms(advice: dict[str, Any]) -> tuple[str | None, ...]:
    return advice["remedy"], advice["penalty"], advice["standing"]


def _advice(result: api.Result) -> Iterator[str]:
    """The commonest ways to misread a run, each mentioned only when it could happen."""
    if result.outcome == "undecided":
        yield (
            "The engine stopped early, so `state` is not the end of the story. If `problem` asks for a choice"
            " or a fact, add it and run again. If it is about card text, tell the player that the judge"
            " cannot rule."
        )
        return
    if lines := list(dict.fromkeys(str(each.line) for each in result.rulings if each.verdict == "illegal")):
        yield (
            f"Illegal, and so left out of `state`: line {', '.join(lines[:10])}. If that is the play in"
            " question, this is the ruling. If its reason is a slip in your restatement, mend it and"
            " run again."
        )
    if result.warnings:
        yield "Read `warnings`: a part of the scenario had no effect."
    if result.assumptions:
        yield "If one of the `assumptions` is not what the player said or would do, write it in the script."
    if (state := result.data["state"]) and state["step"] in _BEFORE_DAMAGE:
        yield "The run ended before regular combat damage; to see it dealt, add `go_to: end_of_combat`."
    yield "If `events` tell the player's story, report what the engine found."
