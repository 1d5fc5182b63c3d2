"""What "I", "it" and a part of a card's name are taken to mean."""

from __future__ import annotations

import re
from collections import Counter

from judge.games.magic.model.types import CREATURE_TYPES
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say
from judge.scenario.model import Act, Claim, Resolve
from judge.talk.draft import Data, Head
from judge.talk.lexicon import LANGUAGES, lexicon
from judge.talk.sentences.scope import Scope, strings

IT = ("it", "that", "this", "her", "him", "lui", "elle", "il", "ca")
_ME = ("i", "me", "myself", "je", "j'", "moi")
_FOE = ("my opponent", "the opponent", "opp", "my opp", "mon adversaire", "l'adversaire")
_MOST_SHOWN = 4
_KINDS = ("person", "noun", "subtype", "relation")
"""Labels in the lexicon."""
_FACE = re.compile(r"(?i)\b(his|her|their) (face|head)\b")
_HIS = re.compile(r"(?i)\b(his|her|their|son|sa|ses)\b")
_I = re.compile(r"(?i)(.*\W)?(i|je|j')\b")
_MY = re.compile(r"(?i)\b(?:my|mon|ma|mes)\b")


def persons(head: Head) -> dict[str, str]:
    others = [name for name in head.players if name != head.me]
    if not head.me or not (head.me in head.players or head.unnamed):
        return {}
    return dict.fromkeys(_ME, head.me) | (dict.fromkeys(_FOE, others[0]) if len(others) == 1 else {})


def speaks_of_self(text: str) -> bool:
    return bool(re.search(r"(?i)\b(i|me|my|myself|opp|je|j'|moi|mon|ma|mes)\b", text))


def short_names(scope: Scope) -> dict[str, str]:
    """ "Sheoldred" is the one on the table, though another card has just that name."""
    titled = [(folded.partition(",")[0], name) for folded, name in scope.on_table.items() if "," in folded]
    counts = Counter(short for short, _ in titled)
    others = {*scope.on_table, *scope.reader.players}
    return {short: name for short, name in titled if counts[short] == 1 and short not in others}


def is_a_kind(word: str) -> bool:
    """ "Elf" and "dude" name neither a player nor any one card."""
    folded = fold(word)
    if {folded.title(), folded.title().removesuffix("s")} & CREATURE_TYPES:
        return True
    senses = (sense for language in LANGUAGES for _, sense in lexicon(language).senses([folded], 0))
    return word.islower() and any(sense.label in _KINDS for sense in senses)


def with_third_persons(scope: Scope, said: Data, text: str) -> Data:
    """The sentences take "his" for their own player, which it is not after "I", nor in "at his face"."""
    player = said.get("player")
    others = [name for name in scope.players if name != player]
    if (face := _FACE.search(text)) and player in said.get("targets", ()):
        if len(others) > 1:
            raise Invalid(say("play.unclear_word", word=face[0]), fix=say("play.name_it"))
        return said | {"targets": [others[0] if each == player else each for each in said["targets"]]}
    his, own = _HIS.search(text), (each for each in strings(said) if each.startswith(f"{player}'s "))
    if his and _I.match(text) and sum(1 for _ in own) > len(_MY.findall(text)):
        raise Invalid(say("play.unclear_word", word=his[0]), fix=say("play.name_it"))
    return said


def antecedents(scope: Scope) -> list[str]:
    """The cards that "it" may be, likeliest first: the last action's target, then its own card."""
    for step in reversed(scope.earlier):
        if isinstance(step, Claim):
            named = [fact.path[1] for fact in step.facts if fact.path[0] == "cards"]
        elif isinstance(step, Resolve) and scope.holder(step.what):
            named = [step.what]
        elif isinstance(step, Act):
            action = step.action
            named = [*action.details.get("targets", ()), *(name for name, _ in action.pairs)]
            named = [name for name in named if name not in scope.players]
            foes = (name for _, name in action.pairs if name and name not in scope.players)
            others = [action.subject, *foes]
            spells = {name for item in scope.table.stack for name in item.references} if scope.table else ()
            if action.verb == "cast" and named and fold(named[0]) in spells and not scope.holder(named[0]):
                named, others = others[:1], named  # After a counterspell, it is the counterspell.
            return list(dict.fromkeys(filter(None, named + others))) if len(named) < 2 else []
        else:
            continue
        if named:
            return named[:1] if len(set(named)) == 1 else []
    cards = list(scope.on_table.values())
    return cards if len(cards) == 1 else []


def starting_so(scope: Scope, part: str) -> list[str]:
    """The cards whose names have these as their first words."""
    names = [*scope.guide.names(f"{part},"), *scope.guide.names(f"{part} ")] if len(part) > 2 else []
    whole = (name for name in names if fold(name).startswith((f"{fold(part)},", f"{fold(part)} ")))
    return list(dict.fromkeys(filter(None, map(scope.card, whole))))


def full_name(scope: Scope, part: str) -> str | None:
    """The one card that is not on the table and goes by this. Raises `Invalid` if several do."""
    if nickname := scope.guide.nickname(part) or scope.card(f"{part.title()} Token"):
        return nickname
    cards = [] if is_a_kind(part) else starting_so(scope, part)
    cards = [card for card in cards if fold(card) in scope.on_table] or cards
    if len(cards) > 1:
        shown = [*cards[:_MOST_SHOWN], *([say("play.others")] if cards[_MOST_SHOWN:] else [])]
        raise Invalid(say("play.which_card", name=part, cards=shown), fix=say("play.full_name"))
    return cards[0] if cards else None
