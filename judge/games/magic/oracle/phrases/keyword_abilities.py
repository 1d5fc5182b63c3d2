"""Keyword abilities that are not about casting, and the phrases that refer to them."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Activated, Keyword, Spell, Static, Triggered, static, when
from judge.games.magic.model.amounts import THAT_MUCH, X
from judge.games.magic.model.base import Ability, Effect, Filter, Ref, walk
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import During, Fits
from judge.games.magic.model.continuous import Change, Gain, Modify
from judge.games.magic.model.designations import PARTNER, Ascend
from judge.games.magic.model.effects import PayMana, Reveal
from judge.games.magic.model.events import On, dies, enters
from judge.games.magic.model.filters import CREATURE, Is, Named, Not, all_of
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.keyword_actions import CrewsBetter, Exploiting, plus_counters
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, OTHER, THIS, YOU, Both, Only, Target
from judge.games.magic.model.scope import SetX
from judge.games.magic.model.types import BASIC_LAND_TYPES, CREATURE_TYPES
from judge.games.magic.oracle.discourse import transform
from judge.games.magic.oracle.faces import FINISHERS
from judge.games.magic.oracle.grammar import phrases, rule, same, terminal
from judge.games.magic.oracle.phrases.keywords import plain, with_cost, with_number
from judge.games.magic.oracle.tokens import Token

plain(
    "ascend", "battle cry", "changeling", "daybound", "decayed", "dethrone", "devoid", "enlist", "evolve",
    "exalted", "exploit", "extort", "flanking", "increment", "ingest", "job select", "living metal",
    "living weapon", "melee", "mentor", "myriad", "nightbound", "partner", "persist", "phasing", "provoke",
    "ravenous", "read ahead", "riot", "soulbond", "station", "sunburst", "training", "umbra armor", "undying",
    "unleash",
)  # fmt: skip
with_cost(
    "commander ninjutsu", "cumulative upkeep", "cycling", "echo", "embalm", "encore", "eternalize", "fortify",
    "level up", "ninjutsu", "outlast", "reconfigure", "recover", "scavenge", "transmute", "unearth",
)  # fmt: skip
with_number(
    "absorb", "afflict", "afterlife", "amplify", "annihilator", "bloodthirst", "bushido", "crew", "devour",
    "dredge", "fabricate", "fading", "firebending", "frenzy", "graft", "hideaway", "mobilize", "modular",
    "poisonous", "rampage", "renown", "saddle", "soulshift", "tribute", "vanishing",
)  # fmt: skip
phrases(
    "keyword",
    {
        "vanishing": Keyword("vanishing"),
        "bloodthirst x": Keyword("bloodthirst", amount=X),
        "for mirrodin !": Keyword("for mirrodin!"),
        "start your engines !": Keyword("start your engines!"),
        "choose a background": Keyword("choose a background"),
        "doctor 's companion": Keyword("doctor's companion"),
        "partner — (friends forever|survivors|father & son|character select)": Keyword("partner"),
    },
)
rule("line", "<self> can be your commander .")(lambda _: Keyword("can be your commander"))
rule("keyword", "reinforce <number> <keyword_cost>")(lambda number, cost: Keyword("reinforce", cost, number))
phrases("counted_on_resolution", {name: name for name in ("annihilator", "firebending", "mobilize")})
rule("line", "<counted_on_resolution> x , where x is <amount> [.]")(
    lambda name, amount: Keyword(name, amount=amount)
)
rule("keyword", "devour <type> <number>")(lambda kind, number: Keyword("devour", amount=number, quality=kind))
rule("keyword", "champion (a|an) <singular>")(lambda kind: Keyword("champion", quality=kind))


@terminal("name_word")
def _(token: Token) -> str | None:
    word = token.written
    return word if word[0].isupper() or word in (",", "'s", "the", "of") else None


same("partner_name", "<name_word>")
rule("partner_name", "<partner_name> <name_word>")(
    lambda name, word: name + word if word[0] in ",'" else f"{name} {word}"
)
rule("line", "partner with <partner_name>")(lambda name: Keyword("partner with", quality=Named(name)))


rule("line", "a deck can have (any number of|up to seven|up to nine) cards named (<partner_name>|<self>) .")(
    lambda _: Keyword("deck limit")
)
rule("line", "craft with [<number>] <either_number> <mana>")(
    lambda number, kind, mana: (
        Keyword("craft", (PayMana(mana),), number or 1, kind)
        if isinstance(kind, Is) and kind.word[0].isupper()
        else None
    )
)


@terminal("cycled_type")
def _(token: Token) -> Filter | None:
    word = token.word.removesuffix("cycling").title()
    known = word == "Land" or word in CREATURE_TYPES or word in BASIC_LAND_TYPES
    return Is(word) if known and token.word.endswith("cycling") else None


phrases(
    "cycled_type", {f"{word.lower()} landcycling": all_of(word, "Land") for word in ("Basic", "Artifact")}
)
rule("keyword", "<cycled_type> <keyword_cost>")(lambda kind, cost: Keyword("cycling", cost, quality=kind))


def x_of_the_event(effect: Effect) -> Effect:
    """An X that the effect does not define is the one paid for what triggered it (rules 107.3e, 701.37c)."""
    defined = any(
        isinstance(part, SetX) or (isinstance(part, PayMana) and "X" in part.mana) for part in walk(effect)
    )
    return effect if defined else transform(effect, lambda node: THAT_MUCH if node == X else None)


@rule("line", "when <self> becomes monstrous , <whole_effect>", cost=1)
def _(this: Ref, effect: Effect) -> Ability:
    return when(On("designate", ITSELF, detail="monstrous", batch=True), x_of_the_event(effect))


@rule("line", "when you cycle <self> , <whole_effect>")
def _when_cycled(this: Ref, effect: Effect) -> Ability:
    """It triggers from wherever the card went (rule 702.29c)."""
    return Triggered(
        (On("cycle", ITSELF, batch=True),), x_of_the_event(effect), zones=("graveyard", "exile", "library")
    )


@rule("line", "when you cycle <self> and when this creature dies , <whole_effect>")
def _(this: Ref, effect: Effect) -> tuple[Ability, ...]:
    return _when_cycled(this, effect), when(dies(ITSELF), effect)


phrases(
    "player_does",
    {
        "cycle[s] a card": On("cycle"),
        "cycle[s] another card": On("cycle", OTHER),
        "cycle[s] or discard[s] a card": On("move", detail="discard"),
        "cycle[s] or discard[s] another card": On("move", OTHER, detail="discard"),
    },
)
rule("event", "<self> exploits a creature")(
    lambda _: (On("move", CREATURE, Exploiting(ITSELF), detail="sacrifice"),)
)

rule(
    "line",
    "as long as <self> is paired with another creature , (both creatures|each of those creatures) <traits> .",
)(
    lambda this, traits: (
        Static((Modify(Both((this, PARTNER)), traits),), Fits(this, Is("paired")))
        if all(isinstance(trait, Change) for trait in traits)
        else None
    )
)
phrases("crewing", {"crews vehicles": ("crew",), "saddles mounts and crews vehicles": ("crew", "saddle")})
rule("line", "<self> <crewing> as though its power were <number> greater .")(
    lambda _, purposes, bonus: static(CrewsBetter(bonus, purposes))
)
rule("event", "<self> crews a vehicle")(lambda _: (On("crew", ITSELF),))
rule("line", "forecast — <mana> , reveal <self> from your hand : <whole_effect>")(  # 702.57
    lambda mana, this, effect: Activated(
        (PayMana(mana), Reveal(this)),
        effect,
        During(("upkeep",), YOU),
        ("hand",),
        per_turn=1,
        name="forecast",
    )
)
phrases("condition", {"tribute wasn't paid": Fits(THIS, Not(Is("paid tribute")))})

rule("backup", "backup <number>")(lambda number: (Keyword("backup", amount=number),))
rule("backup", "<backup> , <backup>")(lambda earlier, more: earlier + more)
same("line", "<backup>")


def _is(ability: Ability, name: str) -> bool:
    return isinstance(ability, Keyword) and ability.name == name


@FINISHERS.append
def _spell_out_backup(face: Face, printed: PrintedFace) -> Face:  # 702.165
    abilities: list[Ability] = []
    for place, ability in enumerate(face.abilities):
        abilities.append(ability)
        if isinstance(ability, Keyword) and ability.name == "backup":
            helped = Target(CREATURE)
            lent = tuple(Gain(each) for each in face.abilities[place:] if not _is(each, "backup"))
            effect = seq(plus_counters(ability.amount or 0, helped), Apply(Modify(Only(helped, OTHER), lent)))
            abilities.append(when(enters(ITSELF), effect))
    return replace(face, abilities=tuple(abilities))


@FINISHERS.append
def _ascend_as_it_resolves(face: Face, printed: PrintedFace) -> Face:  # 702.131a
    if not any(_is(ability, "ascend") for ability in face.abilities):
        return face
    abilities = (
        replace(a, effect=seq(Ascend(), a.effect)) if isinstance(a, Spell) else a for a in face.abilities
    )
    return replace(face, abilities=tuple(abilities))
