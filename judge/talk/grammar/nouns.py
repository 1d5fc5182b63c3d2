"""Noun phrases: players, cards, stand-ins and pronouns."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.grammar.base import rule, same
from judge.talk.phrases import FOE, ME, CardWord, Mention

Traits = tuple[tuple[str, Any], ...]
PARTS = ("trigger", "ability", "copy")
"""What a card can have one of: "the Titan's trigger"."""
_TYPES = ("artifact", "enchantment", "land", "creature", "instant", "sorcery")
_VAGUE = ("", "creature", "card", "thing", "one", "permanent")
_SIGNS = {"plus": 1, "minus": -1}
_ATTRIBUTIVE = (
    "tapped", "untapped", "sick", "attacking", "blocking", "blocked", "unblocked", "legendary",
    "nonlegendary", "nonbasic", "face_down",
)  # fmt: skip


def described(word: str, plural: bool = False, *traits: tuple[str, Any]) -> Mention:
    return Mention(kind="described", word=word, plural=plural, traits=traits)


def player(word: str) -> Mention:
    return Mention(kind="player", word=word)


# Players.

rule("player", "<person>")(player)
rule("player", "<name>")(player)
rule("player", "[<det>] <relation>", cost=2)(lambda *_: FOE)
rule(
    "player",
    "[<det>] deck [deck] pilot",
    "<det> <color> pilot",
    "[<det>] subtype pilot",
    "(<det>|<whose>) format pilot",
)(lambda *_: FOE)


@rule("player", "<whose> <relation> [[comma] <name>]")
def relative(whose: str, _: str, name: str | None) -> Mention | None:
    return (player(name) if name else FOE) if whose == "me" else None


rule("player", "relation <name>", cost=1)(player)


@rule("player", "<person> [comma] <name>", "<person> open <name> close")
def named_foe(person: str, name: str) -> Mention | None:
    return player(name) if person == "foe" else None


@rule("player", "<name> comma <person> [comma]", "<name> open <person> close")
def foe_by_name(name: str, person: str) -> Mention | None:
    return named_foe(person, name)


@rule("player", "<whose> <person>")
def face(whose: str, person: str) -> Mention | None:
    whom = owner_of(whose)
    return replace(whom, word=whom.word.replace("he:", "him:"), det="face") if person == "face" else None


@rule("player", "<player> possessive <person>")
def face_of(owner: Mention, person: str) -> Mention | None:
    return owner if person == "face" else None


@rule("player", "<player> prep:in <person>")
def in_the_face(player: Mention, person: str) -> Mention | None:
    return face_of(player, person)


@rule("player", "<pronoun> [<filler>] prep:in <person>")
def him_in_the_face(pronoun: str, _: str | None, person: str) -> Mention | None:
    return (
        Mention(kind="pronoun", word=pronoun, det="face") if person == "face" and "him" in pronoun else None
    )


rule("player", "<person> prep:of <player>")(lambda person, owner: face_of(owner, person))


def owner_of(whose: str) -> Mention:
    if whose.startswith("his") or whose == "its":
        return Mention(kind="pronoun", word="it" if whose == "its" else f"he:{whose[-1]}", det="whose")
    return ME if whose == "me" else player(whose)


rule("owner", "<whose>")(owner_of)
same("owner", "<player> possessive")


# The noun itself, and the words before it.


@rule("head", "<card>")
def card(named: CardWord) -> Mention:
    return Mention(kind="card", card=named, plural=named.plural)


rule("head", "<noun>")(lambda noun: described(*noun))
rule("head", "<subtype>", cost=1)(lambda noun: described("", noun[1], ("subtype", noun[0])))
rule("head", "<bearer>")(lambda noun: described("creature", noun[1], ("keyword", noun[0])))
rule("head", "<size>")(lambda size: described("", size[2], ("size", size[:2])))
rule("head", "<ability_word>")(lambda on: described("trigger", False, ("on", on)))
rule("head", "<payoff>", cost=2)(lambda effect: described("trigger", False, ("effect", effect)))
same("nominal", "<head>")


@rule("nominal", "<nominal> <head>", cost=1)
def compound(first: Mention, second: Mention) -> Mention | None:
    """ "1/1 Soldier token", "creature spell", "Titan trigger", "commander Krenko"."""
    if first.kind == "card" and second.word in PARTS:
        return replace(second, of=first)
    if first.word in PARTS:
        return replace(first, plural=second.plural) if second.word in ("trigger", "ability") else None
    if first.card and second.word in ("token", "card", "spell", "commander"):
        return with_role(replace(first, plural=second.plural), second)
    if second.card:
        return with_role(second, first) if first.kind == "described" and not first.plural else None
    if first.card:
        return first.having(*second.traits) if second.trait("size") and not second.word else None
    if second.word in PARTS:
        return replace(second, of=first)
    return _both_described(first, second)


def with_role(card: Mention, role: Mention) -> Mention | None:
    if role.word in ("token", "commander"):
        return card.having((role.word, True), *role.traits)
    fits = role.word in (*_VAGUE, "spell", "planeswalker", "fetchland", "equipment", "aura", *_TYPES)
    fits &= role.word != "fetchland" or bool(card.card and card.card.kinds <= {"Land"})
    sized = card.is_spell and role.trait("size")
    return card.having(*role.traits) if fits and not role.trait("subtype") and not sized else None


def _both_described(first: Mention, second: Mention) -> Mention | None:
    if (first.trait("size") and second.trait("size")) or first.word == second.word != "":
        return None
    if first.word == "one" or (first.plural and second.word and not first.trait("size")):
        return None
    roles = [each for each in (first.word, second.word) if each]
    word = next((each for each in roles if each not in (*_VAGUE, "token", "spell")), "")
    word = "creature" if word in _TYPES and "creature" in roles else word
    marks: list[tuple[str, Any]] = [(each, True) for each in roles if each in ("token", "spell", "card")]
    marks += [("type", each) for each in roles if each in _TYPES and each != word]
    if len(roles) - len(marks) > 1:
        return None
    word = word or next((each for each in ("creature", "token", "spell") if each in roles), "")
    return described(word, first.plural or second.plural, *first.traits, *second.traits, *marks)


rule("modifier", "<color>")(lambda color: ("color", color))
rule("modifier", "<quality>")(lambda quality: ("quality", quality))
rule("modifier", "<keyword>", cost=1)(lambda keyword: ("keyword", keyword))
rule("modifier", "<state>")(lambda state: ("state", state) if state in _ATTRIBUTIVE else None)
rule("modifier", "protection <color>")(lambda color: ("keyword", f"protection from {color}"))
rule("modifier", "<number> <unit>")(lambda n, unit: (unit, n) if unit in ("power", "toughness") else None)
rule("modifier", "<number> <unit>")(lambda n, unit: ("mana_value", n) if unit == "mana" else None)


@rule("modifier", "<how>")
def manner(how: str) -> tuple[str, Any] | None:
    if how == "unkicked":
        return "quality", "plain"
    return ("how", how) if how == "kicker" or how.startswith("way:") else None


@rule("nominal", "<modifier> <nominal>")
def modified(trait: tuple[str, Any], noun: Mention) -> Mention:
    return noun if trait == ("quality", "plain") else noun.having(trait)


@rule("nominal", "<nominal> <modifier>", cost=2)
def modified_after(noun: Mention, trait: tuple[str, Any]) -> Mention | None:
    return None if trait[0] == "quality" and trait[1] not in ("plain", "own") else modified(trait, noun)


@rule("nominal", "<verb> <noun>", cost=2)
def ability_by_effect(verb: Any, noun: tuple[str, bool]) -> Mention | None:
    """ "The damage trigger", "its tap ability"."""
    if noun[0] not in ("trigger", "ability") or verb.card or verb.form or verb.concept in ("be", "have"):
        return None
    occasion = {"die": "dies", "enter": "enters", "attack": "attack", "cast": "cast"}.get(verb.concept)
    return described(noun[0], noun[1], ("on", occasion) if occasion else ("effect", verb.concept))


@rule("nominal", "[<how>] (step|unit|subtype|counter|zone) <noun>", cost=5)
def ability_in_other_words(_: str | None, noun: tuple[str, bool]) -> Mention | None:
    """ "Its extra combat trigger" is clear of a card that has only one."""
    return described(noun[0], noun[1], ("sole", True)) if noun[0] in ("trigger", "ability") else None


@rule("nominal", "<keyword> <payoff>")
def payoff_of_keyword(keyword: str, _: str) -> Mention:
    """ "The prowess bonus"."""
    return described("trigger", False, ("named", keyword))


@rule("nominal", "(<keyword>|<way>) <noun>")
def ability_by_keyword(keyword: str, noun: tuple[str, bool]) -> Mention | None:
    return described(noun[0], noun[1], ("named", keyword)) if noun[0] in ("trigger", "ability") else None


@rule("nominal", "<step> <noun>")
def ability_by_step(step: str, noun: tuple[str, bool]) -> Mention | None:
    return described("trigger", noun[1], ("on", step)) if noun[0] == "trigger" else None


@rule("nominal", "<boost> <noun>")
def ability_by_boost(_: str, noun: tuple[str, bool]) -> Mention | None:
    return described("ability", False, ("effect", "pump")) if noun[0] == "ability" else None


@rule("nominal", "<signed> [<noun>]")
def loyalty_ability(cost: int, noun: tuple[str, bool] | None) -> Mention | None:
    return described("ability", False, ("loyalty", cost)) if not noun or noun[0] == "ability" else None


rule("nominal", "<verb> <number>", cost=2)(
    lambda verb, cost: loyalty_ability(cost * _SIGNS[verb.concept], None) if verb.concept in _SIGNS else None
)


# Whole phrases.


def _is_indefinite_part(noun: Mention) -> bool:
    """ "An angel" is no short name, though "the angel" may be."""
    return bool(noun.card and noun.card.common and not noun.card.whole)


@rule("single", "<nominal>", cost=1)
def bare(noun: Mention) -> Mention | None:
    return None if noun.word in ("one", "thing", "target", "commander") and not noun.traits else noun


@rule("single", "<det> <nominal>")
def determined(det: str, noun: Mention) -> Mention | None:
    if det == "a" and noun.word == "one":
        return None
    if det == "both":
        return replace(noun, det="all", count=2, plural=True)
    if det == "a" and noun.trait("quality") in ("second", "third"):
        return replace(noun.without("quality"), det="another")
    return None if det in ("a", "no", "many") and _is_indefinite_part(noun) else replace(noun, det=det)


@rule("single", "<number> [x] <nominal>", "roughly <number> <nominal>")
def counted(count: int, noun: Mention) -> Mention | None:
    if _is_indefinite_part(noun) or noun.word in ("card", "rule") or (noun.trait("card") and count >= 40):
        return None
    return replace(noun, det="a", count=count, plural=count != 1)


@rule("single", "<det> <number> <nominal>")
def the_counted(det: str, count: int, noun: Mention) -> Mention | None:
    return replace(noun, det="the", count=count, plural=count != 1) if det in ("the", "all") else None


@rule("single", "[<det>] <owner> [<number>] <nominal>")
def owned(det: str | None, owner: Mention, count: int | None, noun: Mention) -> Mention | None:
    if det == "both":
        det, count = "all", 2
    if det not in (None, "all"):
        return None
    if owner.word == "it":
        return replace(noun, det="the", of=noun.of or replace(owner, det=""), count=count)
    return replace(noun, det=det or "the", owner=owner, count=count, plural=noun.plural or (count or 0) > 1)


@rule("single", "<owner> <quality> <number> <nominal>")
def owned_so(owner: Mention, quality: str, count: int, noun: Mention) -> Mention | None:
    """ "My last two lands"."""
    return owned(None, owner, count, modified(("quality", quality), noun))


@rule("single", "<number> prep:of <single>")
def some_of(count: int, whole: Mention) -> Mention | None:
    whole = whole.having(("among", whole.count)) if whole.count else whole
    return replace(whole, det="some", count=count, plural=count > 1) if whole.plural else None


@rule("single", "<number> prep:of <pronoun>")
def some_of_them(count: int, pronoun: str) -> Mention | None:
    return (
        Mention(kind="pronoun", word="one", count=count) if pronoun in ("him:n", "him:p", "those") else None
    )


@rule("single", "<det> <number> [prep:of <pronoun>]")
def all_of_them(det: str, count: int, _: str | None) -> Mention | None:
    return Mention(kind="pronoun", word="both", count=count) if det == "all" and count < 10 else None


@rule("single", "<wh> <nominal>")
def asked(wh: str, noun: Mention) -> Mention | None:
    if wh not in ("how_many", "which", "what", "whose") or _is_indefinite_part(noun):
        return None
    if wh == "what" and noun.card:
        return None
    return replace(noun, det="which" if wh == "what" else wh)


@rule("single", "<wh> prep:of <owner> <number>")
def asked_among_so_many(wh: str, owner: Mention, _: int) -> Mention | None:
    return Mention(kind="described", word="creature", det=wh, owner=owner) if wh == "which" else None


@rule("single", "<wh> prep:of <single>")
def asked_among(wh: str, whole: Mention) -> Mention | None:
    fits = (
        wh in ("how_many", "which")
        and whole.may_be_thing
        and whole.word not in ("rest", "trigger" * bool(whole.count))
    )
    return replace(whole, det=wh) if fits else None


@rule("single", "<pronoun>")
def pronoun(word: str) -> Mention:
    return (
        Mention(kind="pronoun", word="both", traits=(("pair", True),))
        if word == "pair"
        else Mention(kind="pronoun", word=word)
    )


same("single", "<player>")
same("thing", "<single>")
