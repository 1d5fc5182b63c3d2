"""Text that the reader gives up on: which clause is at fault, and from which zones it could matter."""

from __future__ import annotations

import re

from judge.cards.model.abilities import EVERYWHERE, Unread
from judge.cards.reader.tokens import tokenize

_SELF = r"(?:~|this card|this creature|this permanent|this artifact|this enchantment|this land|this spell)"
_ACTIVATED = re.compile(r"(?!when|at |if |as )[^.\"]*:", re.IGNORECASE)
_ELSEWHERE = {
    # What a card is, wherever it is; and what happens as it moves between other zones.
    rf"from anywhere|{_SELF}'s (?:power|toughness)|{_SELF} is (?:all|every|also|colorless|the chosen)"
    r"|isn't on the battlefield|^(?:changeling|devoid)\b": EVERYWHERE,
    rf"{_SELF}[^.]* (?:in|from|into) (?:your|a) graveyard|(?:return|exile|cast) this card"
    r"|^(?:dredge|recover|haunt)\b": ("graveyard",),
    rf"discards? {_SELF}|{_SELF} is discarded|{_SELF}[^.]* (?:in|from) your hand|reveal {_SELF}"
    rf"|(?:cycle|draw) {_SELF}|^(?:madness|miracle)\b": ("hand", "graveyard"),
    rf"{_SELF}[^.]* (?:exile|exiled|suspended|plotted)\b|this card": ("exile",),
    rf"{_SELF}[^.]* (?:in|from|of) your library|searching your library": ("library",),
    r"command zone": ("command",),
}


def unread(clause: str, paragraph: str) -> Unread:
    """`paragraph` has `~` for the card's name."""
    if _ACTIVATED.match(paragraph) and "\n" not in paragraph.partition(":")[0]:
        # It does nothing until someone activates it, which a payment may do unasked if it makes mana.
        return Unread(clause, ("battlefield",) if re.search(r"\badds?\b", paragraph, re.IGNORECASE) else ())
    zones = {"battlefield", "stack"}
    for pattern, more in _ELSEWHERE.items():
        if re.search(pattern, paragraph, re.IGNORECASE | re.MULTILINE):
            zones.update(more)
    return Unread(clause, tuple(zone for zone in EVERYWHERE if zone in zones))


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
