"""JSON Schemas that any client can read: an object at the top, and no references."""

from __future__ import annotations

from typing import Any

import msgspec


def schema_of(kind: type[msgspec.Struct]) -> dict[str, Any]:
    (top,), definitions = msgspec.json.schema_components([kind], ref_template="{name}")

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(each) for each in node]
        if not isinstance(node, dict):
            return node
        named = definitions[node["$ref"]] if "$ref" in node else {}
        return {key: inlined(value) for key, value in (named | node).items() if key not in ("$ref", "title")}

    schema: dict[str, Any] = inlined(top)
    return schema
