"""Everything that each word of a sentence can be: a name, a number, or what the lexicon says."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace

from judge.games.magic.model.mana import mana_value
from judge.games.magic.model.types import ARTIFACT_TYPES, CREATURE_TYPES
from judge.names import plain
from judge.parser import Reading, Senses
from judge.render.catalogue import entries
from judge.talk.lexicon import Lexicon, Sense, lexicon
from judge.talk.names import Names, is_announced
from judge.talk.phrases import CardWord, Verb
from judge.talk.spelling import slips_for
from judge.talk.words import Word

MOST_DIGITS = 9
_BARE_MANA = re.compile(r"[1-9]?[WUBRG]{1,5}")
_SIZE = re.compile(r"([+-]?\d{1,4})/([+-]?\d{1,4})(s?)")
_NOT_SUBTYPES = frozenset({
    "Qu", "Blood", "Book", "Stone", "Map", "Gold", "Infinity", "Child", "Eye", "Guest", "Hero", "Villain",
    "Spike", "Weird", "Noble", "Ally", "Coward", "Survivor", "Equipment", "Vehicle", "Toy",
    "Gamer", "Pilot", "Doctor", "Time", "Sand", "Mount", "Elder", "Eternal",
})  # fmt: skip
"""Ordinary words more often than they are types."""


class Known(NamedTuple):
    """What the conversation has named so far."""

    cards: Sequence[str] = ()
    players: Sequence[str] = ()
    commander: bool = False
    """Whether it has said that this is a game of Commander."""


class Sensed(NamedTuple):
    senses: list[Senses]
    unknown: frozenset[int]
    """The places of the words that mean nothing, unless as a new player's name."""
    cards: list[str]
    """Those that it surely names."""


@cache
def vocabulary(language: str) -> Lexicon:
    """The lexicon, with the game's subtypes in that language."""
    words, translated = lexicon(language), entries(language, "quality") if language != "en" else {}
    for subtype in sorted((CREATURE_TYPES | ARTIFACT_TYPES) - _NOT_SUBTYPES):
        spellings = {subtype, re.sub(r"\{.*?\}", "", translated.get(subtype, subtype))}
        words.add("subtype", subtype, "|".join(f"{each}+" for each in sorted(spellings)))
    return words


def sense(words: Sequence[Word], message: str, language: str, names: Names, known: Known) -> Sensed:
    lexicon, texts = vocabulary(language), [word.text for word in words]
    senses: list[Senses] = [{} for _ in words]

    def add(start: int, end: int, label: str, value: Any, cost: int = 0) -> None:
        readings = senses[start].setdefault(label, [])
        if not any(each[:2] == (value, end) for each in readings):
            readings.append(Reading(value, end, (), cost))

    kinds = dict(_token_kinds(texts))
    found = [
        each
        for each in names.find(words, lexicon, known.cards)
        if each.end - each.start > 1 or each.start not in kinds
    ]
    for at, kind in kinds.items():
        add(at, at + 1, "subtype", (kind, False))
    for at, word in enumerate(words):
        if _BARE_MANA.fullmatch(written := message[word.start : word.end]):
            add(
                at,
                at + 1,
                "symbols",
                len(written.lstrip("123456789")) + int(written[0] if written[0].isdigit() else 0),
            )
    for each in found:
        if each.noun:
            add(each.start, each.end, "card", each.card, each.cost)
        ends = [each.end, *([each.end + 1] if texts[each.end : each.end + 1] in (["'s"], ["would"]) else [])]
        for end in ends if each.form is not None else ():
            form = "ed" if texts[end - 1] == "would" else each.form or ""
            add(each.start, end, "verb", Verb("card", form, each.card), each.cost + 2 - each.card.is_spell)
    for at, end, label, value in _meanings(texts, lexicon):
        sure = [each.card for each in found if each.start == at and each.cost < (2 if at else 4)]
        named = words[at].capital and any(at > 0 or (each.is_spell and each.whole) for each in sure)
        add(at, end, label, value, 4 * named)
    for here, following in pairwise(senses):
        if (
            "joint" in here
            and "prep:before" in here
            and following.keys() & {"person", "pronoun", "whose", "det"}
        ):
            here["when"] = [each for each in here.get("when", ()) if each.value != "turn=past"]
    for at in range(len(words)):
        if senses[at].keys() <= {"chatter", "deck"}:
            senses[at]["idle"] = list(senses[at].get("chatter", ()))
    near = {each.start for each in found if not each.card.whole and each.cost < 2 and not each.card.common}
    inside = {
        at
        for each in found
        if each.card.whole and each.cost < 2 and each.end - each.start > 1
        for at in range(each.start, each.end)
    }
    for at in (at for at in inside if texts[at] == ","):  # No clause ends within a name.
        senses[at].clear()
    for at in (at for at in range(len(words)) if at not in near | inside):
        loose = lexicon.is_ordinary(texts[at]) and not (words[at].capital or is_announced(words, at, lexicon))
        for end, card, form in _nicknames(texts, at, lexicon, names):
            if loose and end == at + 1 and card.names[0] not in known.cards and not card.is_spell:
                continue
            rival = next((each for each in known.cards if plain(each).startswith(f"{card.written} ")), "")
            if rival and card.names[0] not in known.cards:
                card = names.card(rival, card.written, False) or card
            cost = 0 if words[at].capital or not senses[at].keys() - {"card", "verb"} else 2
            for label in ("card", "verb"):
                kept = (
                    each
                    for each in senses[at].get(label, ())
                    if each.end != end or (label == "verb" and not each.value.card)
                )
                senses[at][label] = list(kept)
            if form in ("", "s"):
                add(at, end, "card", replace(card, plural=form == "s"), cost)
            if card.kinds & {"Instant", "Sorcery"}:
                add(at, end, "verb", Verb("card", form.strip("s"), card), cost + 1)
    for at in _unknown(senses, 2):
        for meant in _meant(texts[at], lexicon):
            for start, end, label, value in _meanings([*texts[:at], meant, *texts[at + 1 :]], lexicon):
                if start <= at < end and (label != "subtype" or len(meant) > 5):
                    add(start, end, label, value, 2)
    senses = [{label: readings for label, readings in each.items() if readings} for each in senses]
    unknown = set(_unknown(senses))
    inside |= {at for each in found if each.card.whole for at in range(each.start + 1, each.end)}
    for at in (at for at in range(len(words)) if at not in inside):
        if (price := _as_name(words[at], senses, at, lexicon, known)) is not None:
            written = message[words[at].start : words[at].end]
            name = next((each for each in known.players if each.casefold() == written.casefold()), None)
            add(at, at + 1, "name", name or written[0].upper() + written[1:], price)
            unknown -= {at} if price < 3 else set()
    cards = [each.card.names[0] for each in found if each.card.whole and each.cost < 2]
    return Sensed(senses, frozenset(unknown), cards)


def _token_kinds(texts: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Before "token", a word such as Blood or Map is a subtype, and no card."""
    for at, (first, second) in enumerate(pairwise(texts)):
        if second in ("token", "tokens") and first.title() in _NOT_SUBTYPES:
            yield at, first.title()


def _meanings(texts: Sequence[str], lexicon: Lexicon) -> Iterator[tuple[int, int, str, Any]]:
    for at, text in enumerate(texts):
        yield from ((at, at + 1, label, value) for label, value in _figures(text))
        for end, meaning in lexicon.senses(texts, at):
            if meaning.label not in ("nickname", "name"):
                yield at, end, *_valued(meaning)


def _meant(word: str, lexicon: Lexicon) -> list[str]:
    """The words that it may be a slip for. A short one can only have two letters the wrong way round."""
    if not word.isalpha():
        return []
    swapped = (f"{word[:at]}{word[at + 1]}{word[at]}{word[at + 2 :]}" for at in range(len(word) - 1))
    return slips_for(word, lexicon.words(word[0])) or [each for each in swapped if lexicon.knows(each)][:1]


def _unknown(senses: Sequence[Senses], dear: int = 100) -> list[int]:
    """The places that no sense covers, or only `dear` ones."""
    readings = ((start, each) for start, here in enumerate(senses) for some in here.values() for each in some)
    covered = {at for start, each in readings if each.cost < dear for at in range(start, each.end)}
    return [at for at in range(len(senses)) if at not in covered]


def gender(name: str) -> str:
    """`m`, `f`, or `n` if the name does not tell."""
    senses = lexicon("en").senses([name.casefold()], 0)
    return next((each.concept for _, each in senses if each.label == "name"), "n")


def _valued(meaning: Sense) -> tuple[str, Any]:
    label, concept, form = meaning
    if label in ("verb", "aux"):
        return label, Verb(concept, form)
    if label == "count":
        return "number", int(concept)
    if label in ("noun", "subtype", "bearer"):
        return label, (concept, form == "s")
    return (f"{label}:{concept}" if label == "prep" else label), concept


def _figures(text: str) -> Iterator[tuple[str, Any]]:
    if text.isdecimal() and len(text) <= MOST_DIGITS:
        yield "number", int(text)
    elif re.fullmatch(r"[+-]\d{1,4}", text):
        yield "signed", int(text)
    elif found := _SIZE.fullmatch(text):
        if text[0] in "+-":
            yield "boost", f"{found[1]}/{found[2]}"
        else:
            yield "size", (int(found[1]), int(found[2]), bool(found[3]))
    elif re.fullmatch(r"(\{(\d{1,3}|[wubrgc])\})+", text):
        yield "symbols", mana_value(text.upper())


def _nicknames(
    texts: list[str], at: int, lexicon: Lexicon, names: Names
) -> Iterator[tuple[int, CardWord, str]]:
    stems = {
        texts[at].removesuffix(ending): form for ending, form in (("ing", "ing"), ("ed", "ed"), ("s", "s"))
    }
    for stem, form in (stems | {texts[at].removesuffix("es"): "s", texts[at]: ""}).items():
        for end, meaning in lexicon.senses([*texts[:at], stem, *texts[at + 1 :]], at) if stem else ():
            if meaning.label == "nickname" and (
                card := names.card(meaning.concept, " ".join(texts[at:end]), False)
            ):
                yield end, card, form


def _as_name(word: Word, senses: list[Senses], at: int, lexicon: Lexicon, known: Known) -> int | None:
    """What it costs to take the word for a player's name. None if it cannot be one."""
    if not word.text[0].isalpha() or len(word.text) < 2 or re.fullmatch(r"[tg]\d", word.text):
        return None
    if word.text in (player.casefold() for player in known.players):
        return 0
    labels = senses[at].keys() - {"card", "verb"} or {
        "verb" for each in senses[at].get("verb", ()) if not each.value.card
    }
    if any(meaning.label == "name" for _, meaning in lexicon.senses([word.text], 0)):
        if any(each.value.names[0] in known.cards for each in senses[at].get("card", ())):
            return 4
        following = senses[at + 1] if at + 1 < len(senses) else {}
        reveals = any(each.value.concept in ("transform", "trigger") for each in following.get("verb", ()))
        if reveals and "card" in senses[at]:  # A card's nickname: players neither flip nor trigger.
            return None
        if (
            "aux" in labels
            and not at
            and senses[1:]
            and "verb" not in senses[1]
            and "possessive" not in senses[1]
        ):
            return None
        return 0 if word.capital and (at or not labels) else 3 if labels else 1
    if labels or lexicon.knows(word.text) or any(each.value.whole for each in senses[at].get("card", ())):
        return None
    if any(each.cost < 2 or "Legendary" in each.value.kinds for each in senses[at].get("card", ())):
        return None if any(each.cost < 2 for each in senses[at]["card"]) else 9
    following = senses[at + 1] if at + 1 < len(senses) else {}
    opens = not at or senses[at - 1].keys() & {"joint", "aux"}
    subject = opens and following.keys() & {"verb", "possessive"} and not lexicon.is_ordinary(word.text)
    if not word.capital and any(each.value.concept in ("be", "have") for each in following.get("verb", ())):
        return None
    if word.capital and "possessive" in following and "card" not in senses[at]:
        return 2
    return 4 if word.capital else 7 if subject else None
