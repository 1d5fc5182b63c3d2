"""Tells what an unread paragraph is about, where its form leaves no doubt of that."""

from __future__ import annotations

import re
from collections.abc import Callable

from msgspec.structs import replace

from judge.games.magic.model.abilities import (
    Activated,
    CastOnly,
    Spell,
    Triggered,
    Unread,
    UnreadTrigger,
)
from judge.games.magic.model.aside import Aside, ManaIsAssumed
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import AllTrue
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.flow import If, Seq, seq
from judge.games.magic.oracle.tokens import without_labels
from judge.games.magic.oracle.unread import EVENT

_CLAUSE = r'[^.,:"\n]*'
_ABOUT_MANA = re.compile(
    r"(?:^|(?<=\. )|(?<=\n))(?:Spend only [^.,]*|Spend this mana only [^.]*|This mana can't be spent [^.,]*"
    r"|Mana of any type can be spent [^.,]*|You may spend [^.,]*mana [^.,]*as though it were mana [^.,]*)\."
)
_NOTHING = (
    r"(?:players |your opponents )?play with (?:your|their) hands? revealed|reveal this card as you draft it"
    rf"|you may look at {_CLAUSE} any time"
)
_COMBAT = (
    rf"(?:as long as {_CLAUSE}, )?(?P<subject>{_CLAUSE}) (?:(?:can|can't|must) (?:attack|block|be blocked)"
    rf"|(?:attacks?|blocks?) each combat)(?P<rest>{_CLAUSE})"
)
_DOES_MORE = (
    r"\b(?:gets?|ha(?:s|ve)|gains?|loses?|is|are|can't|do(?:es)?n't|may|enters?|when(?:ever)?|at|if)\b"
)
_REPLACED = {
    r"draw [^,]*cards?": On(Kind.DRAW),
    r"(?:deal|be dealt)\b": On(Kind.DAMAGE),
    r"gain life": On(Kind.GAIN_LIFE),
    r"(?:create [^,]*tokens?|be created)": On(Kind.CREATE),
    r"die\b": On(Kind.MOVE, origin="battlefield"),
}
_AWAITED = {
    r"^(?:you|an? (?:player|opponent)) casts? ": On(Kind.CAST),
    r"\battacks?\b": On(Kind.ATTACK),
    r"\bblocks\b": On(Kind.BLOCK),
    r"\b(?:deals?|(?:is|are) dealt) (?:\w+ ){0,4}damage": On(Kind.DAMAGE),
    r"\bdies?$": On(Kind.MOVE, origin="battlefield"),
    r"\benters?\b": On(Kind.MOVE, destination="battlefield"),
}
_HARMLESS_OR = r"\bor (?:more|less|fewer|greater|player|planeswalker|sorcery)\b"


def about(unread: Unread, paragraph: str) -> Unread:
    """A narrower kind of `Unread` for a paragraph that works only on the battlefield, if one is certain."""
    if type(unread) is not Unread or set(unread.zones) != {"battlefield", "stack"}:
        return unread
    text = without_labels(paragraph).lower()
    if on := _awaited(text):
        return UnreadTrigger(unread.clause, (), (on,))
    sentence = text.removesuffix(".")
    if "." in sentence or "\n" in sentence or re.search(r"this (?:spell|card)|cast ~", sentence):
        return unread
    aside = Aside(unread.clause, ("battlefield",))
    if re.fullmatch(_NOTHING, sentence) and " and " not in sentence:
        return aside
    if _ABOUT_MANA.fullmatch(paragraph):
        return replace(aside, mana=True)
    if _is_about_combat(sentence):
        return replace(aside, combat=True)
    return replace(aside, replaces=on) if (on := _replaced(sentence)) else unread


def _is_one_event(words: str) -> bool:
    return not re.search(r"\b(?:or|and)\b", re.sub(_HARMLESS_OR, "", words))


def _awaited(text: str) -> On | None:
    """Any event of the kind that a trigger waits for, going by a verb that is not in a relative clause."""
    found = re.match(EVENT, text)
    if (
        not found
        or re.search(r"this (?:spell|card)|cast ~|graveyard|exile|\n(?!•)", found[1])
        or "\n" in text
    ):
        return None
    opening, _, event = found[1].partition(" ")
    if opening == "at" or not _is_one_event(event) or re.search(r", or |, and when", text.partition(".")[0]):
        return None
    main = re.split(r"\b(?:that|who|which|while|causes?)\b", event)[0].strip()
    kinds = [on for verb, on in _AWAITED.items() if re.search(verb, main)]
    return kinds[0] if len(kinds) == 1 else None


def _is_about_combat(sentence: str) -> bool:
    found = re.fullmatch(_COMBAT, sentence)
    if not found or re.search(_DOES_MORE, found["subject"]):
        return False
    return not re.search(r"\band\b|\bor (?!block|planeswalker)", re.sub(_HARMLESS_OR, "", found["rest"]))


def _replaced(sentence: str) -> On | None:
    if re.fullmatch(rf"prevent (?:all|\d+) {_CLAUSE}damage that would be dealt{_CLAUSE}", sentence):
        return None if " and " in sentence else On(Kind.DAMAGE)
    found = re.match(r"if [^,]*? would ([^,]*), (?!or |and )", sentence)
    if not found or not _is_one_event(found[1]) or re.search(r", or |, and if ", sentence):
        return None
    return next((on for verb, on in _REPLACED.items() if re.match(verb, found[1])), None)


def without_mana_terms(
    paragraph: str, read: Callable[[str], tuple[Ability, ...] | None]
) -> tuple[Ability, ...] | None:
    """The reading of a paragraph but for its sentence on which mana can pay, which waits in its place."""
    found = _ABOUT_MANA.search(paragraph)
    if not found or re.search(r"\b(?:and|if|when)\b(?! (?:sorcery|activate))", found[0]):
        return None
    waiting = ManaIsAssumed(Unread(found[0], ()))
    rest = (paragraph[: found.start()] + paragraph[found.end() :]).strip()
    match read(rest) if rest else ():
        case () if found[0].endswith("to cast this spell."):
            return (CastOnly(waiting),)
        case (Spell() as spell,):
            return CastOnly(waiting), spell
        case (Activated(only=only) as ability,):
            return (replace(ability, only=AllTrue((waiting, only)) if only else waiting),)
        case (Triggered() as trigger,):
            return (replace(trigger, effect=seq(If(waiting, Seq(())), trigger.effect)),)
    return None
