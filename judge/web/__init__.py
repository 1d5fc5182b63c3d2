"""`judge serve`: the judge in a browser, and as a JSON API. See docs/serve.md.

The server's process never rules. It hands each of `endpoints` to a `worker`, which runs one of `jobs`.
"""
