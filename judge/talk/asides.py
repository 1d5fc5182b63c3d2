"""Clauses that are not parsed, because their words alone show that they add nothing to the story."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from judge.parser import Reading, Senses
from judge.talk.frames import Aside

_SMALL = frozenset({
    "person", "pronoun", "whose", "det", "joint", "filler", "aux", "not", "chatter", "relation", "name",
    "format", "seats", "there", "possessive", "number", "when", "deck", "pilot", "particle", "quality",
    "color", "rivals", "asking", "which_turn", "and", "or", "comma", "tag",
})  # fmt: skip
_GRAMMATICAL = _SMALL - {"chatter", "filler", "deck", "quality", "when", "format"}
_SMALL_VERBS = frozenset(
    ["be", "have", "say", "wonder", "get", "go", "play", "need", "happen", "use", "start", "mean", "keep"]
)
_NEEDING_A_THING = _SMALL_VERBS | {
    "see",
    "let",
    "make",
    "bring",
    "work",
    "give",
    "put",
    "forget",
    "stop",
    "affect",
}
_CHECKED = ("card", "keyword", "bearer", "subtype", "noun")
"""What a remark may name, if the cards of the story bear it out."""
_DENIABLE = frozenset({*_CHECKED, "how", "way", "payoff", "counter", "verb", "thereon", "ability_word"})
_NEVER_DENIED = frozenset({"pay", "block", "attack", "untap", "tap", "choose", "put", "draw", "land", "card"})
_WEIGHTY = (
    "card", "number", "size", "keyword", "state", "counter", "unit", "zone", "step", "noun", "pronoun",
    "wh",
)  # fmt: skip

_OF_BEING_THERE = frozenset({"be", "have", "control", "bring", "see", "forget", "stay"})
_HERE_AND_NOW = frozenset({
    "battlefield", "turn=long", "turn=last", "turn=past", "order=now", "mine", "theirs", "he:m", "he:f",
    "he:n", "be", "have", "do", "pause", "while",
})  # fmt: skip
_WISHED_FOR = ("det", "whose", "number", "subtype", "noun", "size", "chatter", "filler", "unit", "keyword")
_NO = ("no", "nothing", "nobody")
Path = list[tuple[str, Any]]


def _is_small(label: str, value: Any) -> bool:
    return label in _SMALL or label.startswith("prep:") or (label == "verb" and value.concept in _SMALL_VERBS)


def _senses(here: Senses) -> Iterator[tuple[str, Reading]]:
    return ((label, each) for label, readings in here.items() for each in readings if each.cost < 3)


def _path(senses: Sequence[Senses], start: int, end: int, allowed: Callable[[str, Any], bool]) -> Path | None:
    """Some way through the words by senses that are allowed. A card's name is taken for nothing else."""
    reached: dict[int, Path] = {start: []}
    for at in (at for at in range(start, end) if at in reached):
        named = any(each.cost < 2 for each in senses[at].get("card", ())) and "chatter" not in senses[at]
        for label, each in _senses(senses[at]):
            if allowed(label, each.value) and (label == "card" or not named):
                reached.setdefault(each.end, [*reached[at], (label, each.value)])
    return reached.get(end)


def is_small_talk(senses: Sequence[Senses], start: int, end: int) -> bool:
    """Whether it has a word of small talk, and none that could be about the game."""
    words = senses[start:end]
    marked = any(
        here.keys() & {"chatter", "deck", "format"} and not here.keys() & _GRAMMATICAL for here in words
    )
    numbers = (
        at for at, here in enumerate(words) if "number" in here and not here.keys() & {"pronoun", "det"}
    )
    counted = all(any(map(_is_counted, words[max(at - 1, 0) : at + 2])) for at in numbers)
    of_the_game = sum(bool(here.keys() & {"unit", "zone", "step", "size"}) for here in words)
    path = _path(senses, start, end, _is_small) if marked and counted and of_the_game < 2 else None
    return path is not None and not any(_is_a_repeat(here) for here in words)


def has_nothing_of_the_game(senses: Sequence[Senses], start: int, end: int) -> bool:
    """With no card, figure or thing to act on, only a few verbs can say something of the game."""

    def allowed(label: str, value: Any) -> bool:
        if label == "verb":
            return not value.card and value.concept in _NEEDING_A_THING
        if label == "noun":
            return value[0] in ("thing", "rule", "one")
        if label == "pronoun":
            return value.startswith("he:") or value in ("that", "anything", "nothing")
        return label in ("x", "topic", "numbered") or (
            label not in ("number", "when") and _is_small(label, value)
        )

    marked = any(here.keys() & {"idle", "x"} for here in senses[start:end])
    return marked and _path(senses, start, end, allowed) is not None


def is_off_topic(senses: Sequence[Senses], start: int, end: int, unknown: Collection[int]) -> bool:
    """Small talk may have one word that is not known, if nothing in it could be what that word is about."""
    strange = [at for at in range(start, end) if at in unknown]
    rest = [senses[at] for at in range(start, end) if at not in unknown]
    pointing = any(here.keys() & {"pronoun", "number", "card"} and "det" not in here for here in rest)
    acts = any(here.keys() & {"person", "name"} for here in senses[start : strange[0]][-2:])
    marked = any(here.keys() & {"idle", "format"} for here in rest)
    patched = [
        {"chatter": [Reading("", at + 1, (), 0)]} if at in unknown else here for at, here in enumerate(senses)
    ]
    return len(strange) == 1 and marked and not (pointing or acts) and is_small_talk(patched, start, end)


def _is_counted(word: Senses) -> bool:
    """Whether a number next to it is no figure of the game: "round 3", "4 players"."""
    return bool(word.keys() & {"chatter", "seats", "rivals", "format"}) and not word.keys() & {
        "unit",
        "zone",
        "filler",
        "available",
    }


def _is_a_repeat(word: Senses) -> bool:
    """ "And again" tells of a deed."""
    return any(each.value == "again" for each in word.get("how", ()))


def is_idle(senses: Sequence[Senses], start: int, end: int) -> bool:
    """Whether each of its words can be small talk."""
    return all(here.keys() & {"chatter", "deck", "format", "filler", "comma"} for here in senses[start:end])


def is_a_gesture(senses: Sequence[Senses], start: int, end: int) -> bool:
    """ "He reaches for a Treasure token" says what he hopes for, and nothing of the game."""
    at = next((at for at in range(start, end) if "gesture" in senses[at]), None)
    if at is None or _path(senses, start, at, _is_small) is None:
        return False
    after = senses[at]["gesture"][0].end
    return _path(senses, after, end, lambda label, _: label in _WISHED_FOR) is not None


def is_a_heading(senses: Sequence[Senses], start: int, end: int) -> bool:
    """ "Board wipe question", "Elves mirror": whatever it names, it tells nothing."""
    words = senses[start:end]
    plain = not any(here.keys() & {"aux", "person", "pronoun", "whose", "number", "wh"} for here in words)
    return 1 < len(words) < 5 and "topic" in words[-1] and plain


def is_a_motive(senses: Sequence[Senses], joint: str, start: int, end: int) -> bool:
    """What a player does it for, or does instead, changes nothing unless it names something of the game."""
    labels = {label for here in senses[start:end] for label in here}
    weighty = _WEIGHTY if joint == "to" else (*_WEIGHTY[:3], "state", "counter", "zone", "step", "wh")
    return (joint == "instead" and "comma" not in labels) or (
        joint in ("to", "because") and labels.isdisjoint(weighty)
    )


def is_a_side_question(senses: Sequence[Senses], start: int, end: int) -> bool:
    """It begins with "does" or "is", and brings in no figure, no card and no "if"."""
    words = senses[start:end]
    opening = {each.value.concept for each in words[0].get("aux", ())} if words else set()
    telling = any(
        here.keys() & {"card", "size", "signed"} or ("number" in here and "pronoun" not in here)
        for here in words
    )
    hanging = any(
        each.value not in ("and", "to", "or") for here in words[1:] for each in here.get("joint", ())
    )
    return bool(opening & {"do", "be"}) and not telling and not hanging


def is_an_afterthought(senses: Sequence[Senses], start: int, unknown: Collection[int]) -> bool:
    """Whether the rest of a sentence only offers the question's other answer: "or am I too late?"."""
    words = senses[start:]
    opens = bool(words) and "aux" in words[0]
    telling = any(here.keys() & {"card", "size", "signed"} for here in words)
    hanging = any(each.value not in ("to", "which") for here in words for each in here.get("joint", ()))
    return opens and not (telling or hanging) and not any(at >= start for at in unknown)


def is_a_presence(senses: Sequence[Senses], start: int, end: int) -> bool:
    """Whether it says no more of some permanents than that they are there: "his Orb is lying around"."""
    of_a_deck = any(here.keys() & {"deck", "format"} for here in senses[start:end])

    def allowed(label: str, value: Any) -> bool:
        if label == "verb":
            return value.concept in _OF_BEING_THERE or (of_a_deck and value.concept == "play")
        if label == "card":
            return not value.is_spell and not (
                value.kinds & {"Equipment", "Aura"} and "prep:on" in senses[end - 1]
            )
        if label in ("place", "zone", "when", "joint", "pronoun", "aux"):
            return getattr(value, "concept", value) in _HERE_AND_NOW
        return value not in _NO and label not in ("number", "not", "asking") and _is_small(label, value)

    path = _path(senses, start, end, allowed) or []
    return any(label == "card" for label, _ in path)


def gloss(senses: Sequence[Senses], start: int, end: int, asks: bool) -> Aside | None:
    """It points to a card of the story: "the Giant's adventure", or in a question "counting the Shock"."""

    def is_a_mark(label: str, value: Any) -> bool:
        return (label, value) == ("way", "adventure") or (asks and label == "counting")

    def allowed(label: str, value: Any) -> bool:
        return label in ("card", "det", "whose", "possessive", "comma") or is_a_mark(label, value)

    path = _path(senses, start, end, allowed) or []
    cards = tuple(value for label, value in path if label == "card")
    return Aside(cards=cards) if cards and any(is_a_mark(*each) for each in path) else None


def remark(senses: Sequence[Senses], start: int, end: int) -> Aside | None:
    """One that repeats what a card says ("it is a sorcery"), or denies what nobody told ("no pumps")."""
    if any("wh" in here or _is_a_repeat(here) for here in senses[start:end]):
        return None
    words = [(label, each.value) for here in senses[start:end] for label, each in _senses(here)]
    denies = any(label == "not" or value in _NO for label, value in words)

    def allowed(label: str, value: Any) -> bool:
        if label in ("number", "format", "seats", "name", "color", "asking", "which_turn") or (
            label == "when" and not denies
        ):
            return False
        if label == "verb":
            return not value.card and (
                value.concept not in _NEVER_DENIED if denies else value.concept in ("be", "have", "say")
            )
        if label == "noun" and denies:
            return value[0] not in _NEVER_DENIED
        return _is_small(label, value) or label in (_DENIABLE if denies else _CHECKED)

    if (path := _path(senses, start, end, allowed)) is None:
        return None
    cards = tuple(value for label, value in path if label == "card")
    pointing = any(
        label == "pronoun" and value in ("other", "last", "one", "both", "pair", "rest")
        for label, value in path
    )
    denial = next((at for at, (label, value) in enumerate(path) if label == "not" or value in _NO), 0)
    acts = any(label == "verb" and not _is_small(label, value) for label, value in path[:denial])
    if pointing or acts or (cards and any(label == "verb" for label, _ in path) and denies):
        return None
    if (
        not denies
        and not any(label in (*_CHECKED, "chatter", "deck") for label, _ in path)
        and any(label in ("aux", "verb") for label, _ in path)
    ):
        return None
    said = (value if label == "keyword" else value[0] for label, value in path if label in _CHECKED[1:])
    return Aside(cards=cards, words=tuple(said), denies=denies)
