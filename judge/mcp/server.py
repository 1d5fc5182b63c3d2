"""The protocol's side: lists the tools and the guide, and hands each call to the worker."""

from __future__ import annotations

from pathlib import Path

import anyio
import msgspec
from mcp import MCPError, types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server

from judge import __version__
from judge.mcp.schemas import schema_of
from judge.mcp.supervisor import Supervisor
from judge.mcp.tools import GUIDE_URI, INSTRUCTIONS, TOOLS

GUIDE = Path(__file__).with_name("guide.md")
_MARKDOWN = "text/markdown"


def serve(seconds: float) -> None:
    """Serve on standard input and output until the client leaves. A call is stopped after `seconds`."""
    anyio.run(_serve, seconds)


async def _serve(seconds: float) -> None:
    supervisor = Supervisor(seconds)

    async def call_tool(_: object, call: types.CallToolRequestParams) -> types.CallToolResult:
        return await _call(supervisor, call)

    server = Server(
        "judge",
        version=__version__,
        instructions=INSTRUCTIONS,
        on_list_tools=_list_tools,
        on_call_tool=call_tool,
        on_list_resources=_list_resources,
        on_read_resource=_read_resource,
    )
    try:
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
    finally:
        await supervisor.stop()


async def _list_tools(*_: object) -> types.ListToolsResult:
    harmless = types.ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
    return types.ListToolsResult(
        tools=[
            types.Tool(
                name=name,
                description=tool.description,
                input_schema=schema_of(tool.arguments),
                output_schema=schema_of(tool.result),
                annotations=harmless,
            )
            for name, tool in TOOLS.items()
        ]
    )


async def _call(supervisor: Supervisor, call: types.CallToolRequestParams) -> types.CallToolResult:
    if call.name not in TOOLS:
        raise MCPError(types.INVALID_PARAMS, f"There is no tool {call.name!r}. There are {', '.join(TOOLS)}.")
    try:
        arguments = msgspec.convert(call.arguments or {}, TOOLS[call.name].arguments)
    except msgspec.ValidationError as fault:
        wanted = ", ".join(TOOLS[call.name].arguments.__struct_fields__)
        return _failure(f"{fault}. The one argument of {call.name} is `{wanted}`.")
    response = await supervisor.call(call.name, msgspec.structs.asdict(arguments))
    if response.result is None:
        return _failure(response.error)
    text = msgspec.json.encode(response.result).decode()
    return types.CallToolResult(content=[types.TextContent(text=text)], structured_content=response.result)


def _failure(text: str) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=text)], is_error=True)


async def _list_resources(*_: object) -> types.ListResourcesResult:
    about = "How to restate a rules question for run_scenario, and how to read the result. Read it first."
    guide = types.Resource(uri=GUIDE_URI, name="guide", description=about, mime_type=_MARKDOWN)
    return types.ListResourcesResult(resources=[guide])


async def _read_resource(_: object, wanted: types.ReadResourceRequestParams) -> types.ReadResourceResult:
    if wanted.uri != GUIDE_URI:
        raise MCPError(types.INVALID_PARAMS, f"The only resource is {GUIDE_URI}.")
    text = GUIDE.read_text(encoding="utf-8")
    return types.ReadResourceResult(
        contents=[types.TextResourceContents(uri=GUIDE_URI, mime_type=_MARKDOWN, text=text)]
    )
