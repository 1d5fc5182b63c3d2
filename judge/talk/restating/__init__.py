"""A language model as the judge's ear: it restates an unclear call, and the engine rules. See docs/model.md.

the cards that are `named` → `prompt` → `client` → `form` → `vetting` → `scripting` → `playing` → `ruling`
"""
