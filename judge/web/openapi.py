"""The OpenAPI description, made from the types that requests are checked against."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from judge import __version__
from judge.web.endpoints import ENDPOINTS, Arguments
from judge.web.live_quiz import Operation


class Error(Struct):
    error: Annotated[str, Meta(description="The cause, in the language of `Accept-Language`.")]


class Answer(Struct):
    value: bool | int | str | None
    text: str
    rules: list[str]


class Reply(Struct):
    """The main keys of `judge ask --format json`."""

    outcome: Literal["answered", "unclear", "needs", "undecided"]
    language: str
    answer: Answer | None
    reason: Annotated[str | None, Meta(description="Why there is no answer.")]
    understood: list[str]
    ignored: list[str]
    assumptions: list[str]
    scenario: str | None
    state: dict[str, Any] | None


class Ruling(Struct):
    index: int
    line: int
    player: str | None
    verdict: Literal["legal", "illegal", "upheld", "rejected", "undecided"]
    rules: list[str]
    reason: str


class Run(Struct):
    """The main keys of `judge run --format json`."""

    outcome: Literal["clean", "flagged", "invalid", "undecided"]
    error: str | None
    warnings: list[str]
    assumptions: list[str]
    rulings: list[Ruling]
    events: list[dict[str, Any]]
    state: dict[str, Any] | None


_RESULTS: dict[str, type] = {"ask": Reply, "converse": Reply, "run": Run, "position": Run}
_REFUSED = "400 bad arguments, 403 not allowed, 404 not found, 413 too large, 429 too often, 503 over a limit"


def description(operations: Iterable[Operation]) -> dict[str, Any]:
    schemas: dict[str, Any] = {}

    def schema(kind: type) -> dict[str, Any]:
        (reference,), found = msgspec.json.schema_components(
            [kind], ref_template="#/components/schemas/{name}"
        )
        schemas.update(found)
        return {"application/json": {"schema": reference}}

    def taking(method: str, path: str, arguments: type[Arguments] | None) -> dict[str, Any]:
        code = {"name": "code", "in": "path", "required": True, "schema": {"type": "string"}}
        parameters = [code] if "{code}" in path else []
        if arguments and method == "POST":
            return {"parameters": parameters, "requestBody": {"required": True, "content": schema(arguments)}}
        if arguments:
            fields = msgspec.json.schema(arguments)["$defs"][arguments.__name__]
            parameters += [
                {"name": name, "in": "query", "required": name in fields["required"], "schema": each}
                for name, each in fields["properties"].items()
            ]
        return {"parameters": parameters}

    refused = {"default": {"description": _REFUSED, "content": schema(Error)}}
    paths: dict[str, dict[str, Any]] = {}
    for name, endpoint in ENDPOINTS.items():
        served = {"description": "Whatever the outcome.", "content": schema(_RESULTS.get(name, dict))}
        paths[f"/api/{name}"] = {
            endpoint.method.lower(): taking(endpoint.method, name, endpoint.arguments)
            | {"operationId": name, "summary": endpoint.summary, "responses": {"200": served} | refused}
        }
    for each in operations:
        paths.setdefault(each.path, {})[each.method.lower()] = taking(
            each.method, each.path, each.arguments
        ) | {
            "operationId": f"room_{each.respond.__name__}",
            "summary": each.respond.__doc__,
            "security": [{"secret": []}] if each.needs_secret else [],
            "responses": {"2XX": {"description": "Done."}} | refused,
        }
    return {
        "openapi": "3.1.0",
        "info": {"title": "judge", "version": __version__},
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"secret": {"type": "http", "scheme": "bearer"}},
        },
    }
