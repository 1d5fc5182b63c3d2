"""Seats a player at their first mention."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace
from rapidfuzz import fuzz

from judge.kernel.errors import Invalid
from judge.names import fold, nearest
from judge.play.meaning import is_a_kind, starting_so
from judge.record import say
from judge.talk.draft import Data, Draft, with_name
from judge.talk.sentences.grammar import known_words
from judge.talk.sentences.rules.names import NO_NAMES
from judge.talk.sentences.scope import Scope

MISSPELT_CARD = 85
"""How like a card's name, out of 100, a word has to be to count as a slip and not as a player."""

FAMOUS = 8
"""A word that starts so many cards' names, as "Liliana" does, is no player's unless it has to be."""

_NAME = re.compile(r"[^\W\d][\w.-]*")


def newcomer(scope: Scope, mapping: Data, draft: Draft, text: str) -> str | None:
    """The first name in what was said that has to be a player who has no seat yet."""
    source = mapping.get("cast") or mapping.get("activate") or ""
    for name, sure in _names(scope, mapping):
        word = fold(name)
        if word in scope.reader.players or word in scope.reader.teams or not _NAME.fullmatch(name):
            continue
        if name.islower() and name.endswith(("s", "ed")) and f"{name} a " in text:
            raise Invalid(say("sentence.not_understood", text=text), fix=say("sentence.fix_examples"))
        if word in NO_NAMES or (word in known_words() and not sure):
            continue
        if sure or (
            draft.head.unnamed and not _is_card(scope, name, source) and not _has_article(name, text)
        ):
            return name[0].upper() + name[1:]
    return None


def seat(draft: Draft, name: str, asked: bool) -> Draft:
    """Unless it was `asked` for, a near namesake or a late third seat is more likely a slip of the keys."""
    head = draft.head
    named = [player for player in head.players if player not in head.unnamed]
    swapped = (player for player in named if sorted(fold(player)) == sorted(fold(name)))
    close = nearest(name, named) or next(swapped, None)
    if not asked and (close or (not head.unnamed and draft.lines)):
        fix = say("play.meant_player", close=close, name=name) if close else say("play.add_player", name=name)
        raise Invalid(say("play.no_such_player", name=name, players=named), fix=fix)
    if head.unnamed:
        return with_name(draft, head.unnamed[0], name)
    return Draft(replace(head, players=head.players | {name: {}}), draft.lines)


def _names(scope: Scope, data: Any, key: str = "") -> Iterator[tuple[str, bool]]:
    """Each word that may be a player's name, and whether it can be nothing else."""
    if isinstance(data, dict):
        for inner, value in data.items():
            if key in ("life", "poison", "zones"):
                yield inner, True
            elif key in ("cards", "attack", "block"):
                yield from _names(scope, inner)
            yield from _names(scope, value, "targets" if key == "attack" else inner)
    elif isinstance(data, list):
        for each in data:
            yield from _names(scope, each, key)
    elif isinstance(data, str):
        owner, _, owned = data.partition("'s ")
        if owned and not scope.card(data) and (scope.card(owned) or "/" in owned or owned.endswith(" Token")):
            yield owner, True
        elif key in ("player", "pass", "active", "controller", "lost") or (key, data != "nobody") == (
            "priority",
            True,
        ):
            yield data, True
        elif key in ("targets", "against", "attached_to") or (key == "choose" and data.istitle()):
            yield data, False


def _has_article(name: str, text: str) -> bool:
    return bool(
        re.search(rf"(?i)\b((the|an?|her|his|my|le|la|les|une?|son|sa) |l'){re.escape(name)}\b", text)
    )


def _is_card(scope: Scope, name: str, source: str) -> bool:
    if scope.is_card(name) or fold(name) in scope.ids or scope.guide.nickname(name) or is_a_kind(name):
        return True
    if len(starting_so(scope, name)) >= (FAMOUS if scope.guide.targets_players(source) else 1):
        return True
    suggestion = scope.guide.suggestion(name)
    return bool(suggestion and fuzz.ratio(fold(name), fold(str(suggestion.values["name"]))) >= MISSPELT_CARD)
