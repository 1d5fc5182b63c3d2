"""Types, colours and size: "becomes a 3/3 green Elk creature", "is an Island", "power is equal to"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import EVERYWHERE, Static
from judge.games.magic.model.amounts import Stat, Sum
from judge.games.magic.model.base import Amount, Effect, Node, Ref, has, walk
from judge.games.magic.model.continuous import (
    CHOSEN,
    AddTypes,
    AllCreatureTypes,
    Boost,
    LoseAllAbilities,
    LoseThisAbility,
    Modify,
    RemoveTypes,
    Rename,
    SetColors,
    SetPT,
    SetTypes,
    SwitchPT,
)
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.flow import Apply, seq, steps_of
from judge.games.magic.model.refs import Target, That
from judge.games.magic.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, LAND_TYPES
from judge.games.magic.oracle.discourse import transform
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Asking, Lasting, Lasts, Traits, applied, gaining

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_ITS = "(its|their|his|her)"

rule("new_colors", "<color>")(lambda color: (color,))
PHRASES.series("new_colors", "color", "and")
phrases(
    "new_colors",
    {"colorless": (), "all colors": tuple(COLORS.values()), "(the chosen|that) color": (CHOSEN,)},
)
same("type_word", "<card_type>", "<subtype>", "<supertype>")
rule("new_types", "<type_word>", "<card_types>", "<subtypes>")(lambda word: (word,))
rule("new_types", "<type_word> <new_types>")(lambda word, rest: (word, *rest))


def _set_types(words: tuple[str, ...]) -> Traits:
    """An "artifact creature" keeps its types, though new creature types replace old ones (rule 205.1b)."""
    if not {"Artifact", "Creature"} <= set(words):
        return (SetTypes(words),)
    subtypes = tuple(word for word in words if word in CREATURE_TYPES)
    added = AddTypes(tuple(word for word in words if word not in subtypes))
    return (added, SetTypes(subtypes)) if subtypes else (added,)


def _keeping_types(node: Node) -> Node | None:
    return AddTypes(node.words) if isinstance(node, SetTypes) else None


def _keeping_colors(node: Node) -> Node | None:
    return replace(node, keep_others=True) if isinstance(node, SetColors) else None


# A `form` is what something is or becomes.
@rule("form", "[a|an] [?legendary] [<size>] [<new_colors>] <new_types>")
def _form(
    legendary: bool,
    size: tuple[Amount, Amount] | None,
    colors: tuple[str, ...] | None,
    words: tuple[str, ...],
) -> Traits | None:
    if legendary and size is None and colors is None:
        return None  # It is one of the type words.
    return (
        *_set_types(("Legendary", *words) if legendary else words),
        *(() if colors is None else (SetColors(colors),)),
        *(() if size is None else (SetPT(*size),)),
    )


rule("form", "<new_colors>")(lambda colors: (SetColors(colors),))
rule("form", "<size>")(lambda size: (SetPT(*size),))
phrases(
    "form",
    {
        "(the chosen|that) type": (SetTypes((CHOSEN,)),),
        "the color of your choice": (Asking("color"), SetColors((CHOSEN,))),
        "the creature type of your choice": (Asking("creature type"), SetTypes((CHOSEN,))),
        "the basic land type of your choice": (Asking("basic land type"), SetTypes((CHOSEN,))),
        "the chosen creature type": (SetTypes((CHOSEN,)),),
        "every nonbasic land type": (AddTypes(tuple(sorted(LAND_TYPES - BASIC_LAND_TYPES.keys()))),),
        "every land type": (AddTypes(tuple(sorted(LAND_TYPES))),),
        "(every creature type|all creature types)": (AllCreatureTypes(),),
        "every basic land type": (SetTypes(tuple(BASIC_LAND_TYPES)),),
    },
)

rule("base_size", "base power and [base] toughness <size>")(lambda size: (SetPT(*size),))
rule("base_size", "base power <count>")(lambda power: (SetPT(power, None),))
rule("base_size", "base toughness <count>")(lambda toughness: (SetPT(None, toughness),))


@rule("base_size", "[base] power and [base] toughness each equal to <amount>")
def _base_size_equal_to(amount: Amount) -> Traits:
    return (SetPT(amount, amount),)


same("feature", "<base_size>")
rule("feature", "<abilities>")(gaining)
phrases("feature", {"all creature types": (AllCreatureTypes(),)})
same("features", "<feature>")
rule("features", "<features> (and|,|, and) <feature>", cost=1)(lambda earlier, more: earlier + more)
rule("form", "<form> with <features>")(lambda form, features: form + features)
rule(
    "form",
    f"<form> in addition to {_ITS} other [creature|land] types",
    "<form> that ('s|are) still <same_type>",
)(lambda form, *_: transform(form, _keeping_types))
rule("form", f"<form> in addition to {_ITS} other colors")(lambda form: transform(form, _keeping_colors))
rule("form", f"<form> in addition to {_ITS} other (colors and types|types and colors)")(
    lambda form: transform(transform(form, _keeping_types), _keeping_colors)
)
rule("form", "<form> named <capitalised>")(lambda form, name: (*form, Rename(name)))
PHRASES.terminal("capital_word")(lambda token: token.written if token.written.istitle() else None)
same("capitalised", "<capital_word>")
rule("capitalised", "<capitalised> <capital_word>")(lambda first, last: f"{first} {last}")
same("same_type", "(a|an) <card_type>", "<card_types>")

same("new_trait", "become[s] <form>")
same("trait", "(is|are|'s|'re) <form>", "(has|have) <base_size>")

rule("trait", "(isn't|aren't|'s not|'re not|is not|is no longer|are no longer) [a|an] <new_types>")(
    lambda words: (RemoveTypes(words),) if len(words) == 1 else None
)
PHRASES.series("also_types", "subtype", "and")
rule("trait", "is also (a|an) <also_types>")(lambda words: (AddTypes(words),))
phrases(
    "new_trait",
    {
        "gain[s] all creature types": (AllCreatureTypes(),),
        "lose[s] all creature types": (AllCreatureTypes(lost=True),),
        "lose[s] all land types and abilities": (RemoveTypes(tuple(sorted(LAND_TYPES))), LoseAllAbilities()),
        "gain[s] all basic land types": (AddTypes(tuple(BASIC_LAND_TYPES)),),
        "loses this ability": (LoseThisAbility(),),
    },
)


@rule("traits", "<traits> (and|, and) [it] loses all other <losses>")
def _loses_all_other(traits: Traits, abilities: bool) -> Traits | None:
    """The types that it was just given are all that it has."""
    words = tuple(word for each in traits if isinstance(each, AddTypes | SetTypes) for word in each.words)
    rest = tuple(each for each in traits if not isinstance(each, AddTypes | SetTypes))
    if set(words).isdisjoint(CARD_TYPES) or ("Creature" in words and CREATURE_TYPES.isdisjoint(words)):
        return None
    return (SetTypes(words), *rest, *((LoseAllAbilities(),) if abilities else ()))


phrases(
    "losses",
    {
        "card types [and creature types]": False,
        "card types and abilities": True,
        "abilities , card types , and creature types": True,
    },
)

same("still", "(it 's|he 's|she 's|they 're) still <same_type> .")


@rule("instructions", "<instructions> <still>")
@rule("statics", "<statics> <still>")
def _still_its_types(earlier: Effect | tuple[Static, ...], _: str) -> object:
    """ "It's still a land" keeps all of its types (rule 205.1b)."""
    parts = earlier if isinstance(earlier, tuple) else (earlier,)
    if sum(isinstance(node, SetTypes | AddTypes) for part in parts for node in walk(part)) not in (1, 2):
        return None
    kept = tuple(transform(part, _keeping_types) for part in parts)
    return kept if isinstance(earlier, tuple) else kept[0]


# Power and toughness that the card defines for itself (rule 604.3).
def _defined(this: Ref, power: Amount | None, toughness: Amount | None) -> Static:
    return Static((Modify(this, (SetPT(power, toughness),)),), zones=EVERYWHERE)


rule("line", "<self> 's power and toughness are each equal to <amount> .")(
    lambda this, amount: _defined(this, amount, amount)
)
rule("line", "<self> 's power is equal to <amount> .")(lambda this, amount: _defined(this, amount, None))
rule("line", "<self> 's toughness is equal to <amount> .")(lambda this, amount: _defined(this, None, amount))

rule(
    "line", "<self> 's power is equal to <amount> and its toughness is equal to that number plus <number> ."
)(lambda this, amount, more: _defined(this, amount, Sum((amount, more))))

phrases("sides", {"power": (True, False), "toughness": (False, True), "power and toughness": (True, True)})


def _doubled(what: Ref, sides: tuple[bool, bool], lasts: Lasts) -> Effect:  # 701.10b
    power, toughness = (
        Stat(stat, That("each")) if doubled else 0
        for stat, doubled in zip(("power", "toughness"), sides, strict=True)
    )
    return applied((Modify(what, (Boost(power, toughness),)),), *lasts)


rule("action", "double <its> <sides> <lasts>")(_doubled)
rule("action", "double the <sides> of <objects> <lasts>")(
    lambda sides, what, lasts: _doubled(what, sides, lasts)
)
rule("statement", "<lasts> , double <its> <sides>")(lambda lasts, what, sides: _doubled(what, sides, lasts))

# "Its base power becomes 4", "change its base power and toughness to that creature's".
rule("base_of", "<its> base <sides>")(lambda what, sides: (what, sides))
rule("base_of", "the base <sides> of <objects>")(lambda sides, what: (what, sides))
rule("new_size", "<size>")(lambda size: size)
rule("new_size", "[equal to] (<amount>|<count>)")(lambda amount: (amount, amount))
rule("new_size", "[equal to] <its> power and toughness")(
    lambda it: (Stat("power", it), Stat("toughness", it))
)


@rule("resizing", "<base_of> become[s] <new_size>", "change <base_of> to <new_size>")
def _resizing(base: tuple[Ref, tuple[bool, bool]], size: tuple[Amount, Amount]) -> Lasting | None:
    what, sides = base
    if has(what, Target) and has(size, Target):
        return None  # With an illegal target for a model, there would be no numbers to take.
    return (
        Modify(what, (SetPT(*(new if changed else None for new, changed in zip(size, sides, strict=True))),)),
    )


rule("statement", "<resizing> <lasts>")(lambda effects, lasts: applied(effects, *lasts))
rule("statement", "<lasts> , <resizing>")(lambda lasts, effects: applied(effects, *lasts))
rule("action", "change <base_of> to <new_size> <lasts>", cost=1)(
    lambda base, size, lasts: (effects := _resizing(base, size)) and applied(effects, *lasts)
)
rule("for_good", "<resizing>")(lambda effects: applied(effects, "forever"))
rule(
    "action",
    "switch <its> power and toughness <lasts>",
    "switch the power and toughness of <objects> <lasts>",
    "switch <group> 's power and toughness <lasts>",
)(lambda what, lasts: applied((Modify(what, (SwitchPT(),)),), *lasts))


@rule("instructions", "<instructions> you may pay <mana> to end this effect .")
def _pay_to_end_it(earlier: Effect, mana: str) -> Effect | None:
    first, *rest = steps_of(earlier)
    if not isinstance(first, Apply) or has(tuple(rest), Apply):
        return None
    return seq(replace(first, ended_by=(PayMana(mana),)), *rest)
