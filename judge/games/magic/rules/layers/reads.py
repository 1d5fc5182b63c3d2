"""What the parts of an effect look at, so that the layers know which changes can touch it.

A part reads characteristics, which go by the words of `CHARACTERISTICS`, and tracked attributes, which go by
their own names: `tapped`, `graveyard`, `life`. A mechanic's part names what it reads in a class attribute,
`reads`. Any other part that is not listed here is taken to read `ANYTHING`, which is always right, and slow.
"""

from __future__ import annotations

from functools import cache

from msgspec import Struct

from judge.colors import COLORS
from judge.games.magic.model import amounts as a
from judge.games.magic.model import conditions as k
from judge.games.magic.model import continuous as c
from judge.games.magic.model import filters as f
from judge.games.magic.model import refs as r
from judge.games.magic.model.base import Node, walk
from judge.games.magic.model.casting import WasCast
from judge.games.magic.model.choices import WasChosen
from judge.games.magic.model.combat import Fighting
from judge.games.magic.model.events import On
from judge.games.magic.model.history import Involved, NthThisTurn
from judge.games.magic.model.spending import SpentFrom
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.layers.changes import Copied, Given

ANYTHING = "anything"
FIELDS = {
    "cost": ("cost", "mana_value"),
    "controller": ("controller",),
    "name": ("name",),
    "types": ("types", "subtypes"),
    "colors": ("colors",),
    "abilities": ("abilities",),
    "size": ("power", "toughness", "base_size"),
}
"""The fields of `Traits` that make up each characteristic."""
CHARACTERISTICS = frozenset(FIELDS)
WRITTEN = {
    "1": CHARACTERISTICS - {"controller"},
    "2": frozenset({"controller"}),
    "3": CHARACTERISTICS - {"controller", "cost"},
    "4": frozenset({"types", "abilities"}),  # 305.7
    "5": frozenset({"colors"}),
    "6": frozenset({"abilities"}),
    **dict.fromkeys(("7a", "7b", "7c", "7d"), frozenset({"size"})),
}
"""The layers in order, each with the characteristics that it can change (rule 613.1)."""

_FAR = "far"
"""Marks a part that looks at objects other than the one asked about, the source and the source's host."""
ATTACHMENTS = "attachments"
"""Marks one that looks at what an object is attached to, or wears."""
_WORN = f"{ATTACHMENTS} attached_to types"
_PAST = "far history step turn active controller cast_as"
_PARTNER = "far memory battlefield controller types"
_PLAYER = "lost"
_PARTS: dict[type[Node], str] = {
    **dict.fromkeys(
        (f.AllOf, f.AnyOf, f.Not, f.In, f.Among, f.OwnedBy, f.Such, r.Both, r.Only, r.OwnerOf), ""
    ),
    **dict.fromkeys((k.Compare, k.Fits, k.Untrue, k.AllTrue, k.AnyTrue), ""),
    **dict.fromkeys((a.Count, a.Sum, a.Times, a.Half, a.Variable), ""),
    **dict.fromkeys((c.Retain, c.Control, c.Rename, c.AddTypes, c.SetTypes, c.RemoveTypes, Copied), ""),
    **dict.fromkeys((c.AllCreatureTypes, c.SetColors, c.Gain, c.Lose, c.CantHave, c.LoseAllAbilities), ""),
    **dict.fromkeys((c.LoseThisAbility, c.SetPT, c.Boost, c.SwitchPT, Given), ""),
    f.ControlledBy: "controller",
    f.Named: "name",
    f.Has: "abilities",
    f.HasCounter: "counters",
    f.AttachedTo: f"{ATTACHMENTS} attached_to last_wore",
    r.ControllerOf: "controller",
    r.Target: "far became",
    r.Top: "far library",
    k.During: "step active",
    a.CountersOn: "counters",
    a.Devotion: "far battlefield controller cost chosen",
    a.PartySize: "far battlefield controller types",
    a.TimesPaid: "cast_as",
    a.TimesThisTurn: _PAST,
    NthThisTurn: _PAST,
    Involved: f"{_PAST} battlefield summoning_sick",
    Fighting: "far battlefield attacking blocking",
    On: "",
    f.ExiledWith: "far exiled exile",
    SpentFrom: "far cast_as mana_tracked",
    WasCast: "cast_as",
    WasChosen: "chosen",
    c.GainActivated: "abilities",
}
_WORDS = {
    **dict.fromkeys(
        ("spell", "ability", "activated", "triggered", "object", "source", "player", "opponent"), ""
    ),
    **dict.fromkeys(("permanent", "historic", "outlaw", "with a basic land type"), "types"),
    **dict.fromkeys((*COLORS.values(), "colorless", "monocolored", "multicolored"), "colors"),
    **dict.fromkeys(("card", "token"), "token is_copy"),
    **dict.fromkeys(("tapped", "untapped"), "tapped"),
    **dict.fromkeys(("face-down", "face-up"), "face_down"),
    **dict.fromkeys(("enchanted", "equipped"), _WORN),
    "modified": f"{_WORN} controller counters",
    "paired": _PARTNER,
    "attacking": "attacking",
    "blocking": "is_blocker",
    "blocked": "attacking blocked",
    "unblocked": "attacking blocked step due",
    "still there": "last_known",
    "without abilities": "abilities",
}
_MEASURES = {
    **dict.fromkeys(("power", "toughness", "base power", "base toughness"), "size"),
    **dict.fromkeys(("card type", "permanent type", "basic land type", "creature type"), "types"),
    "mana value": "cost cast_as",
    "loyalty": "counters",
    "life": "life",
    "poison": "poison",
    "hand size": "hand",
    "color": "colors",
    "name": "name",
    "card name": "name",
}
_REFS = {
    r.THIS: "",
    r.YOU: "controller",
    r.HOST: "attached_to",
    r.ACTIVE_PLAYER: "active",
    r.That("each"): "",
    r.Role("paired creature"): _PARTNER,
    r.Role("monarch"): "command",
    r.EXILED_WITH_THIS: "far exiled exile",
}


class Reads(Struct, frozen=True):
    names: frozenset[str]
    far: bool
    """Whether it looks at objects other than the one asked about, the source and the source's host."""

    def changed_in(self, layer: str) -> bool:
        return not self.names.isdisjoint(WRITTEN[layer])

    def settled_before(self, layer: str) -> bool:
        """Whether all that it reads is by then as it will be when the last layer has been applied."""
        return not any(self.changed_in(later) for later in WRITTEN if later >= layer)


@cache
def reads(parts: tuple[Node | None, ...], designations: frozenset[str]) -> Reads:
    names = {name for part in walk(parts) for name in _own(part, designations).split()}
    if ANYTHING in names:
        names |= {_FAR, *CHARACTERISTICS}
    if names & CHARACTERISTICS:
        names |= {"base", "default_controller"}
    return Reads(frozenset(names - {_FAR}), _FAR in names)


def _own(part: Node, designations: frozenset[str]) -> str:
    """What it reads itself, apart from the parts within it."""
    match part:
        case f.Is(word):
            if word[0].isupper():
                return "types"
            return "designations" if word in designations else _WORDS.get(word, ANYTHING)
        case r.Each(filter):
            zones = places(filter) or ("battlefield",)
            return " ".join(_PLAYER if zone == "players" else f"{_FAR} {zone}" for zone in zones)
        case r.Role():
            return _REFS.get(part, ANYTHING)
        case r.That():
            return _REFS.get(part, f"{_FAR} became")
        case f.With(measure) | a.Stat(measure) | a.Variety(measure) | f.Shares(measure):
            return _MEASURES.get(measure, ANYTHING)
        case f.OfChosen(aspect):
            return f"chosen {_MEASURES.get(aspect, ANYTHING)}"
    return _PARTS.get(type(part), getattr(part, "reads", ANYTHING))
