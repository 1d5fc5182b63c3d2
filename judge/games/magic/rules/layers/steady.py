"""Whether the layers' result outlasts changes on the surface of the game (`Tracked.surface`).

Most effects look only at what things are and who controls them. While all do, tapping or damaging each of
many creatures does not mean applying the layers again after each. A part that is not listed here is taken
to look at anything.
"""

from __future__ import annotations

from functools import cache

from judge.colors import COLORS
from judge.games.magic.model import continuous as c
from judge.games.magic.model import filters as f
from judge.games.magic.model.base import Node, walk
from judge.games.magic.model.refs import HOST, THIS, YOU, Each

_PLAIN_PARTS = frozenset({
    c.Modify, c.Control, c.AddTypes, c.AllCreatureTypes, c.SetTypes, c.RemoveTypes, c.SetColors, c.Gain,
    c.Lose, c.LoseAllAbilities, c.SetPT, c.Boost, c.SwitchPT,
    Each, f.AllOf, f.AnyOf, f.Not, f.Among, f.ControlledBy, f.OwnedBy, f.Has, f.Named,
})  # fmt: skip
_PLAIN_WORDS = frozenset({
    *COLORS.values(), "colorless", "multicolored", "permanent", "token", "player",
    "opponent", "without abilities",
})  # fmt: skip


@cache
def is_steady(effect: c.Modify, fixed: bool) -> bool:
    """`fixed`: what it applies to was settled when it began."""
    return all(map(_is_plain, walk(effect.changes if fixed else effect)))


def _is_plain(part: Node) -> bool:
    if isinstance(part, f.Is):
        return part.word[0].isupper() or part.word in _PLAIN_WORDS
    return type(part) in _PLAIN_PARTS or part in (THIS, YOU, HOST)
