"""What can follow a noun phrase: whose it is, what it has, where it is; and lists of them."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.grammar.base import rule, same
from judge.talk.grammar.nouns import PARTS, Traits, owner_of, with_role
from judge.talk.phrases import FOE, ME, SPELLS, Amount, Mention, Place

_ATTACHMENTS = frozenset({"Aura", "Equipment"})


@rule("thing", "<thing> possessive <nominal>")
def part_of(source: Mention, part: Mention) -> Mention | None:
    return replace(part, det="the", of=source) if part.word in PARTS and source.may_be_thing else None


@rule("thing", "<thing> (prep:of|prep:from) <single>", cost=1)
def belonging(thing: Mention, other: Mention) -> Mention | None:
    """ "The trigger of the Titan", "l'ange de Bob", "a Bolt of mine"."""
    if thing.kind not in ("card", "described"):
        return None
    if other.is_player or other.word in ("mine", "theirs"):
        owner = {"mine": ME, "theirs": FOE}.get(other.word, other)
        return None if thing.owner or (thing.is_spell and thing.det != "a") else replace(thing, owner=owner)
    if thing.word in PARTS and not thing.of:
        return replace(thing, of=other)
    return thing.having(("maker", other)) if other.card and thing.kind == "described" else None


@rule("thing", "<thing> <whose_after>")
def owned_after(thing: Mention, whose: str) -> Mention | None:
    return replace(thing, owner=owner_of(whose)) if thing.kind in ("card", "described") else None


@rule("thing", "<thing> [relative] <single> [<aux>] <verb>", cost=1)
def controlled(thing: Mention, owner: Mention, _: Any, verb: Any) -> Mention | None:
    """ "The creatures I control", "the Beast he gets"."""
    had = verb.concept in ("have", "get", "make") and thing.det == "the" and thing.kind != "pronoun"
    fits = (had and owner.word != "me_object") or (verb.concept == "control" and thing.kind == "described")
    return replace(thing, owner=owner) if fits and (owner.is_player or owner.word.startswith("he:")) else None


@rule("thing", "<thing> open <thing> close", "<thing> (comma|colon) <thing> [comma]", cost=1)
def apposed(first: Mention, second: Mention) -> Mention | None:
    """ "My commander, Atraxa", "Atraxa (my commander)", "the Angel (4/4)"."""

    if (
        first.kind == "described"
        and second.card
        and first.word in ("equipment", "aura")
        and first.det == "the"
    ):
        return second
    if first.card and second.word in ("permanent", "creature") and "only" in second.every("quality"):
        return replace(first, owner=first.owner or second.owner)
    if first.card and second.word == "commander":
        first, second = second, first
    if first.card and second.trait("size") and second.det in ("", "a") and not second.word:
        return None
    if first.kind != "described" or not second.card or first.det == "a" or not first.word or first.plural:
        return None
    named = with_role(second, first)
    return named and replace(named, owner=first.owner or second.owner, det=first.det)


@rule("thing", "<single> open <single> close")
def glossed(short: Mention, whole: Mention) -> Mention | None:
    """ "Bob (Dark Confidant)"."""
    return short if short.card and whole.card and whole.card.names[0] in short.card.names else None


@rule("thing", "<thing> open <noun> close")
def glossed_as_commander(thing: Mention, noun: tuple[str, bool]) -> Mention | None:
    return thing.having(("commander", True)) if thing.card and noun[0] == "commander" else None


@rule("thing", "<thing> open [<det>] <size> [<features>] close")
def sized(thing: Mention, _: str | None, size: tuple[int, int, bool], more: Traits | None) -> Mention | None:
    return thing.having(("size", size[:2]), *(more or ())) if thing.may_be_thing else None


@rule("thing", "<thing> prep:with <features>", "<thing> open [prep:with] <features> close", cost=1)
def featuring(thing: Mention, features: Traits) -> Mention | None:
    return thing.having(*features) if thing.kind in ("card", "described") and not thing.is_spell else None


@rule(
    "thing",
    "<thing> open <amount> close",
    "<thing> open prep:at <amount> close",
    "<player> comma (prep:at|prep:on) <amount> comma",
)
def player_at(thing: Mention, amount: Amount) -> Mention | None:
    if thing.is_player:
        return thing.having(("total", amount))
    return thing.having(("counters", ("", amount.number))) if not amount.unit else None


@rule("thing", "<player> (prep:at|prep:to) <amount>", cost=6)
def player_at_life(player: Mention, amount: Amount) -> Mention | None:
    return (
        player_at(player, amount)
        if amount.unit in ("life", "") and amount.number is not None and player.word != "me"
        else None
    )


@rule("thing", "<thing> prep:without <keyword>")
def lacking(thing: Mention, keyword: str) -> Mention:
    return thing.having(("lacks", keyword))


rule("thing", "<thing> prep:without <condition>")(lambda thing, _: thing if thing.card else None)


@rule("thing", "<thing> prep:without [<det>] <measure>")
def without_counters(thing: Mention, _: str | None, measure: Amount) -> Mention | None:
    return featuring(thing, (("counters", (measure.kind, 0)),)) if measure.unit == "counters" else None


rule("thing", "<thing> comma [prep:with] <features> comma", cost=3)(featuring)


@rule("thing", "<thing> (prep:on|prep:at) <single>", "<thing> prep:to <player>", cost=6)
def aimed(spell: Mention, target: Mention) -> Mention | None:
    """ "What does Murder on it cost"."""
    return (
        spell.having(("aimed", target))
        if spell.card and spell.is_spell and not spell.trait("aimed")
        else None
    )


@rule("thing", "<thing> <verb> (prep:on|prep:at) <single>", cost=3)
def aimed_at(spell: Mention, verb: Any, target: Mention) -> Mention | None:
    return aimed(spell, target) if (verb.concept, verb.form) == ("target", "ed") else None


@rule(
    "thing",
    "<thing> prep:for [x] [equals] <number>",
    "<thing> (prep:with|prep:at) x [equals] <number>",
    cost=6,
)
def for_so_many(spell: Mention, number: int) -> Mention | None:
    """ "Does a Toxic Deluge for 8 kill it"."""
    return spell.having(("for", Amount(number=number))) if spell.card and spell.is_spell else None


@rule("thing", "<thing> comma [relative] [<aux>] [<aux>] [<place>] <when> comma", cost=1)
def long_there(thing: Mention, *said: Any) -> Mention | None:
    """ "My Elves, out since last turn,"."""
    return thing if said[-1] == "turn=long" and thing.kind in ("card", "described") else None


@rule("thing", "<thing> [(<when>|<filler>)] <state>", cost=7)
def left_so(thing: Mention, _: str | None, state: str) -> Mention | None:
    """ "With Mom now tapped"."""
    return thing.having(("state", state)) if thing.card and state in ("tapped", "untapped") else None


rule("casting", "<verb>")(lambda verb: _cast_so(verb))
rule("casting", "<casting> (prep:for|prep:with) x [equals|prep:of] <number>")(lambda how, x: (*how, ("x", x)))
rule("casting", "<casting> prep:for <amount>")(
    lambda how, amount: how if how[1:] and amount.unit == "mana" else None
)


def _cast_so(verb: Any) -> Traits | None:
    kind, _, way = verb.concept.partition(":")
    if verb.form or verb.concept == "cast":
        return {"cast": (("cast", True),), "way": (("cast", True), ("using", way))}.get(kind)
    return None


@rule("thing", "<thing> [relative <aux> [<aux>]] <casting>", cost=4)
def being_cast(thing: Mention, _: Any, __: Any, how: Traits) -> Mention | None:
    """ "A Ballista cast for X=1"."""
    return thing.having(("cast_so", how[1:])) if thing.card and how[1:] else None


@rule("thing", "<thing> (prep:at|prep:on|prep:to) <amount>", cost=3)
def standing_at(thing: Mention, amount: Amount) -> Mention | None:
    """ "Jace on 3", "Chalice on 1"."""
    if not thing.may_be_thing or thing.is_spell or thing.kind == "pronoun" or amount.number is None:
        return None
    return thing.having(*amount_traits(amount)) if amount.unit in ("", "loyalty", "counters") else None


@rule("thing", "<thing> [both] <where>", cost=3)
def located(thing: Mention, place: Place) -> Mention | None:
    if thing.kind not in ("card", "described") or place.prep in ("to", "into"):
        return None
    if thing.trait("zone") and not (thing.trait("zone") == place.zone and place.whose):
        return None
    return replace(thing.having(("zone", place.zone)), owner=thing.owner or place.whose)


@rule("thing", "<thing> available", cost=2)
def available(thing: Mention) -> Mention | None:
    is_land = thing.word == "land" or (thing.card and "Land" in thing.card.kinds)
    return thing.having(("state", "untapped")) if is_land else None


@rule("thing", "<thing> [relative aux] <verb> [prep:with|prep:by|prep:of] <single>", cost=1)
def wearing(thing: Mention, verb: Any, worn: Mention) -> Mention | None:
    """ "A Bogle wearing Rancor", "the Bears enchanted with Pacifism"."""
    worn_so = (verb.concept, verb.form) in (("wear", "ing"), ("equip", "ed"), ("enchant", "ed"))
    if not worn_so or not attaches(worn) or thing.kind not in ("card", "described") or attaches(thing):
        return None
    return thing.having(("wears", worn))


@rule("thing", "<thing> prep:in <single>", cost=2)
def dressed(thing: Mention, worn: Mention) -> Mention | None:
    return featuring(thing, (("wears", worn),)) if attaches(worn) and not attaches(thing) else None


@rule("thing", "<thing> <verb> (prep:of|prep:by) <single>", cost=1)
def wearing_of(thing: Mention, verb: Any, worn: Mention) -> Mention | None:
    """ "Équipé de": the participle is spelt like the present."""
    return wearing(thing, verb._replace(form="ed"), worn)


@rule("thing", "<thing> [relative [<aux>]] <verb> <single>", cost=5)
def blocking(thing: Mention, _: Any, verb: Any, attacker: Mention) -> Mention | None:
    """ "The creature blocking my attacker"."""
    fits = (verb.concept, verb.form) == ("block", "ing") and thing.det == "the" and attacker.may_be_thing
    return thing.having(("blocks", attacker)) if fits and thing.kind == "described" else None


@rule("thing", "<thing> relative [<aux>] [<person>] <verb> [<person>]", cost=2)
def which_attacks(thing: Mention, _: Any, before: str | None, verb: Any, after: str | None) -> Mention | None:
    """ "The Angel that is attacking me"."""
    at_me = (before, after) in (("me_object", None), (None, "me"))
    fits = at_me and verb.concept == "attack" and thing.det == "the" and not thing.is_spell
    return thing.having(("state", "attacking")) if fits else None


@rule("thing", "<thing> <verb> <person>", cost=4)
def attacking_me(thing: Mention, verb: Any, whom: str) -> Mention | None:
    """ "The Angel coming at me"."""
    return which_attacks(thing, None, None, verb, whom) if verb.form == "ing" else None


@rule("thing", "<thing> [comma] relative [<filler>] <verb> [<filler>] <features>", cost=2)
def which_has(thing: Mention, _: str | None, verb: Any, __: str | None, features: Traits) -> Mention | None:
    return featuring(thing, features) if verb.concept in ("have", "be", "wear") else None


@rule("thing", "<thing> [comma] relative <verb> [<filler>] <modifier>", cost=2)
def which_is(thing: Mention, verb: Any, _: str | None, trait: tuple[str, Any]) -> Mention | None:
    return featuring(thing, (trait,)) if verb.concept == "be" and trait[0] in ("state", "color") else None


@rule("thing", "<thing> [comma] relative <verb> <where>", cost=2)
def which_lies(thing: Mention, verb: Any, place: Place) -> Mention | None:
    return located(thing, place) if verb.concept == "be" else None


@rule("lately", "[<aux>] [<filler>] [<filler>] <verb> [<where>] [<when>]")
def lately(_: Any, __: Any, ___: Any, verb: Any, place: Place | None, when: str | None) -> str | None:
    if verb.concept == "have":
        return when if when == "turn=long" and not place else None
    arrived = verb.concept in ("cast", "play", "enter", "make") and (not place or place.zone == "hand")
    return (when or "turn=this") if arrived else None


rule("doer", "<pronoun>")(lambda word: Mention(kind="pronoun", word=word) if word.startswith("he:") else None)
same("doer", "<player>")


@rule("thing", "<thing> [[comma] relative] <doer> <lately>", cost=2)
def which_was_cast(spell: Mention, caster: Mention, _: str) -> Mention | None:
    """ "The Wrath that Eli just cast"."""
    return replace(spell, owner=caster) if spell.is_spell and spell.det == "the" else None


@rule("thing", "<thing> [[comma] relative] <player> <lately>", cost=2)
@rule("thing", "<thing> relative [<player>] <lately>", cost=5)
def which_came(thing: Mention, holder: Mention | None, when: str) -> Mention | None:
    """ "A creature I just cast", "the Elves that came in last turn"."""
    if thing.kind not in ("card", "described") or thing.is_spell or not when.startswith("turn"):
        return None
    state = "sick" if when == "turn=this" else "settled"
    return replace(thing.having(("state", state)), owner=thing.owner or holder)


@rule("thing", "<thing> <verb>")
def in_use(thing: Mention, verb: Any) -> Mention | None:
    """ "She has Greaves equipped"."""
    fits = attaches(thing) and (verb.concept, verb.form) == ("equip", "ed") and not thing.parts
    return thing.having(("worn", True)) if fits else None


@rule("thing", "<thing> prep:on <thing>", cost=4)
def worn(thing: Mention, host: Mention) -> Mention | None:
    """ "The Pacifism on my Dragon"."""
    return (
        thing.having(("host", host))
        if attaches(thing) and host.may_be_thing and not (host.trait("host") or host.trait("zone"))
        else None
    )


def attaches(thing: Mention) -> bool:
    return all(
        bool(each.card.kinds & _ATTACHMENTS) if each.card else each.word in ("equipment", "aura")
        for each in thing.members
    )


# What a thing has.


def amount_traits(amount: Amount) -> Traits:
    if amount.number is None:
        return ()
    if amount.unit in ("", "counters", "loyalty"):
        return (
            ("counters", (amount.kind or ("loyalty" if amount.unit == "loyalty" else ""), amount.number)),
        )
    return (
        ((amount.unit, amount.number),)
        if amount.unit in ("damage", "power", "toughness", "mana_value")
        else ()
    )


rule("on_it", "prep:on <pronoun>")(lambda word: word if word == "it" or word.startswith("him") else None)
rule("on_it", "<thereon>")(lambda word: word if word == "on" else None)
rule("on_it", "<verb>")(lambda verb: "on" if (verb.concept, verb.form) == ("equip", "ed") else None)
rule("quirk", "[<det>] sickness")(lambda det: (("state", "settled" if det == "no" else "sick"),))
rule("quirk", "[<det>] protection <color>")(lambda _, color: (("keyword", f"protection from {color}"),))


@rule("quirk", "[<det>] <keyword> [<number>|<symbols>]")
def keyword(det: str | None, word: str, number: int | None) -> Traits | None:
    if number is not None and word not in ("ward", "toxic", "annihilator", "bushido", "afflict", "modular"):
        return None
    return (("lacks", word),) if det == "no" else (("keyword", f"{word} {number}" if number else word),)


same("quirks", "<quirk>")
rule("quirks", "<quirks> (and|comma|comma and) <quirk>")(lambda first, more: first + more)
rule("quirks", "<quirks> <quirk>", cost=1)(lambda first, more: first + more)
same("feature", "<quirk>")
rule("feature", "<amount> [<on_it>]")(lambda amount, _: (amount.unit and amount_traits(amount)) or None)
rule("feature", "<single> [<on_it>]")(lambda thing, _: (("wears", thing),) if attaches(thing) else None)
same("features", "<feature>")
rule("features", "<features> (and|comma|comma and) <feature>")(lambda first, more: first + more)


# Lists.

same("things", "<thing>")


@rule("things", "<things> and <thing>", cost=1)
@rule("things", "<things> comma and <thing>", cost=2)
@rule("things", "<series> [comma] and <thing>")
def listed(first: Mention, last: Mention) -> Mention | None:
    if last.trait("loyalty") is not None:
        return None
    if first.card and (first.det, first.count) == ("all", 2):  # "Both X and Y"
        first = replace(first, det="", count=None, plural=False)
    if first.count and first.word in SPELLS and last.word in SPELLS and last.plural and not last.det:
        return None  # The number may be of both kinds together.
    members = (*first.members, last)
    zone = last.trait("zone")
    if zone in ("graveyard", "hand", "exile") and all(_goes_with_the_last(each) for each in first.members):
        members = (*(replace(each.having(("zone", zone)), owner=last.owner) for each in first.members), last)
    if any(
        each.word.startswith("he:") or (each.det in ("all", "no") and each.word == "trigger")
        for each in members
    ) or (last.word in ("me", "everyone") and (last in first.members or not first.is_player)):
        return None
    return Mention(kind="list", parts=members)


def _goes_with_the_last(thing: Mention) -> bool:
    """In "a land and an instant in my graveyard", both are there."""
    return thing.kind == "described" and thing.det == "a" and not (thing.trait("zone") or thing.trait("size"))


@rule("series", "<thing> comma <thing>", "<series> comma <thing>", cost=1)
def enumerated(first: Mention, last: Mention) -> Mention | None:
    members = (*first.members, last)
    alike = len({each.is_player for each in members}) == 1
    alike &= all(each.kind != "pronoun" and each.det != "no" for each in members)
    return Mention(kind="list", parts=members) if alike else None


same("things", "<series>", cost=9)


@rule("alternatives", "<thing> or <thing>")
def alternatives(first: Mention, second: Mention) -> Mention | None:
    return None if second.word == "anything" else Mention(kind="list", word="or", parts=(first, second))


# Places.


def _place(prep: str) -> None:
    rule("where", f"prep:{prep} [<det>] <zone> [<whose_after>]")(
        lambda _, zone, whose: Place(zone, prep, owner_of(whose) if whose else None)
    )
    rule("where", f"prep:{prep} <owner> [<quality>] <zone>")(
        lambda whose, _, zone: Place(zone, "on" if (prep, zone) == ("from", "battlefield") else prep, whose)
    )
    rule("where", f"prep:{prep} <det> <zone> prep:of <player>")(
        lambda _, zone, whose: Place(zone, prep, whose)
    )
    rule("where", f"prep:{prep} <det> <quality> <zone>")(
        lambda _, quality, zone: Place(zone, prep, FOE) if quality == "other" else None
    )


for _prep in ("in", "on", "to", "into", "from"):
    _place(_prep)
rule("where", "<place>")(Place)
rule("where", "prep:chez <single>")(
    lambda whose: Place("battlefield", "on", whose) if whose.may_be_player else None
)


rule("where", "<across>")(lambda zone: Place(zone, "on", FOE))
rule("player", "[<det>] <name> pilot", cost=2)(lambda *_: FOE)
rule("player", "[<det>] <card> pilot", cost=2)(lambda _, deck: None if deck.whole else FOE)


@rule("thing", "<thing> [open|comma] <verb> <single> [close]", cost=3)
def naming(thing: Mention, verb: Any, named: Mention) -> Mention | None:
    """ "Pithing Needle naming Wasteland"."""
    return (
        thing.having(("chose", named))
        if thing.card and (verb.concept, verb.form) == ("choose", "ing") and not thing.is_spell
        else None
    )
