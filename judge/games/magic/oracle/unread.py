"""Text that the reader gives up on: which clause is at fault, and from which zones it could matter.

Casting, playing or activating a card stops on its unread text wherever the card is, so the zones here are
only those in which the text could act without being asked.
"""

from __future__ import annotations

import re

from judge.games.magic.model.abilities import EVERYWHERE, Triggered, Unread, UnreadMana, UnreadTrigger
from judge.games.magic.oracle import lines
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import tokenize

_SELF = r"(?:~|\bthis (?:card|creature|permanent|artifact|enchantment|land|aura|equipment|vehicle))"
_LIES = rf"{_SELF} (?:is|isn't|was|remains) (?!put|dealt)[^.,]*"
_LEAVES = r"(?:this card|(?:return|exile|put|shuffle|reveal|cast) ~)(?: (?:and|or) [^.,]*)? from (?:\w+ )?"
_IN = rf"(?:{_LIES}|{_LEAVES})"
_ELSEWHERE = {
    # What a card is, wherever it is.
    rf"{_SELF}'s (?:power|toughness)(?: and toughness)? (?:is|are) (?:each )?equal|isn't on the battlefield"
    rf"|(?:^|\. ){_SELF} is (?:all|every|also|colorless|the chosen color)"
    r"|^(?:changeling|devoid)\b": EVERYWHERE,
    # What happens as it is discarded, milled or the like: the run stops where the card then ends up.
    rf"{_SELF} (?:is|would be) put into (?:a|your) graveyard from (?!the battlefield)|discards? {_SELF}"
    rf"|{_SELF} is (?:discarded|milled)|^madness\b": ("graveyard", "exile"),
    rf"{_IN}graveyard|^(?:dredge|recover)\b": ("graveyard",),
    rf"{_IN}\bhand|draw {_SELF}|{_SELF} is put into your hand|^miracle\b": ("hand",),
    rf"{_IN}(?:exile|suspended|foretold)|{_SELF} (?:is (?:exiled|suspended|put into exile)|becomes plotted)"
    rf"|haunts|{_SELF} while it's exiled": ("exile",),
    rf"{_IN}library|searching your library": ("library",),
    rf"{_IN}command zone": ("command",),
}
LABEL = r"(?:[^.:\"—]+ — )?"
_ACTIVATED = rf"{LABEL}(?!when|at |if |as )[^.\"\n]*:"
_PERMISSION = rf"^{LABEL}(?:as long as [^.,]*, )?you may (?:cast|play) (?:this card|~) from your graveyard"
_BEFORE_THE_GAME = (
    r"companion —|if (?:this card|~) is in your opening hand|any time you could mulligan|a deck can have"
    r"|remove this card from your deck before playing|you may reveal this card from your opening hand"
)
_EFFECT_BEGINS = (
    "you|if|it|its|they|target|each|that|this|~|the|for each|until|up to|any|put|draw|create|exile|destroy"
    "|return|choose|search|look|reveal|mill|sacrifice|discard|tap|untap|counter|copy|roll|flip|gain|add"
    "|attach|remove|scry|surveil|double|venture|open|manifest|starting"
)
EVENT = rf"({LABEL}(?:when|whenever|at) [^.,]*), (?:{_EFFECT_BEGINS})(?!\w)"


def unread(book: Phrasebook, clause: str, paragraph: str) -> Unread:
    """`paragraph` has `~` for the card's name."""
    text = paragraph.lower()
    if re.match(_ACTIVATED, text):
        clause = _with_loyalty_cost(clause, paragraph)
        if not re.search(r"\badds?\b", re.sub(r'"[^"]*"', "", text)):
            return Unread(clause, ())
        source = re.search(r"this card from your (hand|graveyard):", text)
        return UnreadMana(clause, (source[1] if source else "battlefield",))
    if re.match(_BEFORE_THE_GAME, text):
        return UnreadTrigger(clause, ())
    zones: set[str] = set()
    for pattern, more in _ELSEWHERE.items():
        if re.search(pattern, re.sub(_PERMISSION, "", text), re.MULTILINE):
            zones.update(more)
    if not zones and "this card" not in text.partition(",")[0] and (trigger := _trigger(book, paragraph)):
        return UnreadTrigger(clause, (), trigger.on, trigger.zones)
    return Unread(clause, tuple(zone for zone in EVERYWHERE if zone in {"battlefield", "stack", *zones}))


def _with_loyalty_cost(clause: str, paragraph: str) -> str:
    """The cost tells the engine which of a planeswalker's abilities is the unread one."""
    cost = re.match(r"\[?[-+]?\d+\]?: ", paragraph)
    return f"{cost[0]}... {clause}" if cost and not clause.startswith(cost[0]) else clause


def unread_spell(book: Phrasebook, clause: str, text: str) -> Unread:
    """All that was not read of an instant or sorcery, which always matters once that is cast."""
    zones = {zone for paragraph in text.split("\n") for zone in unread(book, clause, paragraph).zones}
    return Unread(clause, tuple(zone for zone in EVERYWHERE if zone == "stack" or zone in zones))


def _trigger(book: Phrasebook, paragraph: str) -> Triggered | None:
    """The trigger with a stand-in for its effect, if its event surely ends at the first comma."""
    found = re.match(EVENT, paragraph, re.IGNORECASE)
    sentence = paragraph.partition(".")[0]
    if not found or re.search(r", or |, and when|for mana", sentence) or re.search(r"\n(?!•)", paragraph):
        return None
    match lines.read(book, f"{found[1]}, you draw a card.", "line").abilities:
        case (Triggered(condition=None) as trigger,):
            return trigger
    return None


def sentence_at(text: str, progress: float) -> str:
    """The sentence that lies so far through the text, as a fraction of its tokens."""
    sentences = re.split(r"(?<=\.)\s+(?=[A-Z•])|\n", text)
    sizes = [len(tokenize(sentence)) for sentence in sentences]
    reached = progress * sum(sizes)
    for sentence, size in zip(sentences, sizes, strict=True):
        reached -= size
        if reached < 0:
            return sentence
    return text
