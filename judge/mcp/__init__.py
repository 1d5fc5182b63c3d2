"""`judge mcp`: the judge as a set of tools for an assistant. See docs/mcp.md.

Only `server` imports the SDK. The tools themselves run in `worker`, a process of its own.
"""
