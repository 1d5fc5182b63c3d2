"""Tells when a message rewords an earlier one, and finds likely readings of unclear words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import chain, groupby, islice, takewhile
from typing import NamedTuple

from judge.names import fold
from judge.talk.frames import Chatter, Question
from judge.talk.senses import vocabulary
from judge.talk.story import SPELL_TYPES
from judge.talk.transcript import Doubt, Lines, Listener, Term, unclear

NEAR = 2 / 3
"""The share of its words that a rewording has in common with what it rewords."""
NEAR_IF_SAID = 1 / 2
"""The same, after "I mean"."""
MOST_TRIED = 12
LONGEST_GUESSED = 30
"""In words. A longer clause is too far from any plain sentence."""
_NEAR_SPELLING = 72


class Forms(NamedTuple):
    """Plain sentences. Where there are two, the first is the speaker's and the second the opponent's."""

    players: tuple[str, str]
    have: tuple[str, str]
    cast: tuple[str, str]
    activate: tuple[str, str]
    attack: tuple[str, str]
    block: tuple[str, str]
    on: str
    both: str
    may_cast: tuple[str, str]
    may_attack: str
    may_block: str
    dies: str
    triggers: str
    resolves: str
    life: str
    what_happens: str


FORMS = {
    "en": Forms(
        ("me", "my opponent"),
        ("I have {}", "my opponent has {}"),
        ("I cast {}", "my opponent casts {}"),
        ("I activate {}", "my opponent activates {}"),
        ("I attack with {}", "my opponent attacks with {}"),
        ("I block with {}", "my opponent blocks with {}"),
        "{} on {}",
        " and ",
        ("can I cast {}", "can my opponent cast {}"),
        "can {} attack",
        "can {} block",
        "does {} die",
        "does {} trigger",
        "does {} resolve",
        "what is my life total",
        "what happens",
    ),
    "fr": Forms(
        ("moi", "mon adversaire"),
        ("j'ai {}", "mon adversaire a {}"),
        ("je lance {}", "mon adversaire lance {}"),
        ("j'active {}", "mon adversaire active {}"),
        ("j'attaque avec {}", "mon adversaire attaque avec {}"),
        ("je bloque avec {}", "mon adversaire bloque avec {}"),
        "{} sur {}",
        " et ",
        ("est-ce que je peux lancer {}", "est-ce que mon adversaire peut lancer {}"),
        "est-ce que {} peut attaquer",
        "est-ce que {} peut bloquer",
        "est-ce que {} meurt",
        "est-ce que {} se déclenche",
        "est-ce que {} se résout",
        "j'ai combien de points de vie",
        "que se passe-t-il",
    ),
}


def swapped(message: str, old: str, new: str) -> str:
    """The message with other words for a clause, or none. A clause that it does not quote is all of it."""
    found = re.search(rf"(?<!\w){re.escape(old)}(?!\w)", message) if old else None
    if found is None:
        return new
    before, after = message[: found.start()], message[found.end() :]
    if not new and not re.search(r"[^.?!\s]\s*$", before):
        return (before + after.lstrip(" ,;.?!")).strip()
    if not new:  # Its question mark would make a question of the clause before.
        return before.rstrip(" ,;:") + re.sub(r"^\s*\?+", ".", after)
    return before + (new.rstrip(" .?!") if after.strip() else new) + after


def shared(old: Sequence[Term], new: Sequence[Term]) -> float:
    """The share of the longer one's words that both have, in the same order."""
    matcher = SequenceMatcher(None, [each.text for each in old], [each.text for each in new], autojunk=False)
    return sum(each.size for each in matcher.get_matching_blocks()) / max(len(old), len(new), 1)


def is_near(old: Sequence[Term], new: Sequence[Term]) -> bool:
    """Whether they have the same cards, the same players and mostly the same words."""
    return (
        all(_all(old, label) == _all(new, label) for label in ("card", "person")) and shared(old, new) >= NEAR
    )


def _all(terms: Sequence[Term], label: str) -> set[str]:
    return {
        each.text if label == "card" else each.meanings[label] for each in terms if label in each.meanings
    }


def asks(clause: str, message: str, terms: Sequence[Term]) -> bool:
    """Whether it looks like a question, or the end of one."""
    first = terms[0].meanings if terms else {}
    inverted = (
        "aux" in first and first["aux"].concept in ("do", "be", "can", "will") and not first["aux"].form
    )
    opens = inverted or "wh" in first or "asking" in first
    return opens or clause.endswith("?") or bool(re.search(rf"{re.escape(clause)}\s*\?", message))


def likely_readings(listener: Listener, lines: Lines, doubt: Doubt) -> Iterator[tuple[str, Lines]]:
    """Other words that can be heard, each with the call as it would be. Raises `TooMuchWork`."""
    heard = lines[doubt.place].heard
    terms = listener.terms(doubt.text, lines, heard.language)
    if len(terms) > LONGEST_GUESSED:
        return
    asking = asks(doubt.text, heard.text, terms)
    plain = _Plain(listener, doubt.text, terms, heard.language)
    tried = chain(
        _respelt(listener, doubt.text, terms, heard.language),
        plain.questions() if asking else plain.statements(),
    )
    seen, others = {fold(doubt.text)}, len(unclear(lines[doubt.place : doubt.place + 1])) - 1
    for text in islice(tried, MOST_TRIED):
        if fold(text) in seen:
            continue
        seen.add(fold(text))
        text += (" ?" if heard.language == "fr" else "?") * asking
        line = listener.line(swapped(heard.text, doubt.text, text), lines[: doubt.place])
        listener.allowance.spend(0)
        own = [each for each in line.heard.frames if each.text in text or each.text not in heard.text]
        telling = [each for each in own if not isinstance(each, Chatter)]
        if len(unclear((line,))) > max(others, 0) or not telling:
            continue
        if asking == any(isinstance(each, Question) and each.asked for each in telling):
            yield text, listener.reworded(lines, doubt.place, line.heard.text)


def _respelt(listener: Listener, clause: str, terms: Sequence[Term], language: str) -> Iterator[str]:
    """With a near word, or else a near card's name, for whatever is unknown."""
    from rapidfuzz import fuzz, process

    def near_words(word: str) -> list[str]:
        known = sorted(vocabulary(language).words(word[0]))
        return [
            each[0] for each in process.extract(word, known, scorer=fuzz.ratio, score_cutoff=_NEAR_SPELLING)
        ]

    unknown = [each for each in terms if not each.meanings]
    options = [near_words(each.text) for each in unknown]
    for rank in range(min(3, max(map(len, options))) if options and all(options) else 0):
        text = clause
        for term, words in reversed(list(zip(unknown, options, strict=True))):
            text = text[: term.start] + words[min(rank, len(words) - 1)] + text[term.end :]
        yield text
    if len(unknown) == 1 and any(is_spell(each) for each in terms) and not _all(terms, "verb"):
        verb = FORMS[language].cast[_actor(terms)].split()[-2]
        yield clause[: unknown[0].start] + verb + clause[unknown[0].end :]
    runs = (list(run) for naming, run in groupby(terms, _may_be_of_a_name) if naming)
    for run in islice((run for run in runs if any(not each.meanings for each in run)), 2):
        listener.allowance.spend(0)
        start, end = run[0].start, run[-1].end
        if close := listener.catalog.suggestion(clause[start:end]):
            yield f"{clause[:start]}{close.values['name']}{clause[end:]}"


def _may_be_of_a_name(term: Term) -> bool:
    return term.meanings.keys() <= {"card", "subtype", "name"}


class _Plain:
    """Plain sentences about the players and cards that a clause names."""

    def __init__(self, listener: Listener, clause: str, terms: Sequence[Term], language: str) -> None:
        self.forms, self.spells, self.things, self.owned = (
            FORMS[language],
            list[str](),
            list[str](),
            list[str](),
        )
        for at, term in enumerate(terms):
            card = term.meanings.get("card")
            if not card and "size" not in term.meanings:
                continue
            name = listener.catalog.french(term.text) if card and language == "fr" else term.text
            if is_spell(term):
                self.spells.append(name)
                continue
            leading = list(takewhile(_may_lead, reversed(terms[:at])))
            self.owned.append(clause[leading[-1].start : term.start] + name if leading else name)
            self.things.append(name if card else self.owned[-1])
        self.verbs = {each.meanings["verb"].concept for each in terms if "verb" in each.meanings}
        self.of_life = "life" in _all(terms, "unit")
        self.actor = _actor(terms)

    def statements(self) -> Iterator[str]:
        forms, actor, things = self.forms, self.actor, self.things
        if self.spells:
            for target in self.owned[:2] or [forms.players[not actor]]:
                yield forms.cast[actor].format(forms.on.format(self.spells[0], target))
            yield forms.cast[actor].format(self.spells[0])
        elif things:
            deeds = {"attack": forms.attack, "block": forms.block, "activate": forms.activate}
            deeds |= {"cast": forms.cast, "play": forms.cast}
            for form in (form for verb, form in deeds.items() if verb in self.verbs):
                yield form[actor].format(things[0])
            yield forms.have[actor].format(forms.both.join(things))
            yield forms.cast[actor].format(things[0])

    def questions(self) -> Iterator[str]:
        forms = self.forms
        for spell in self.spells[:1]:
            aimed = forms.on.format(spell, self.owned[0]) if self.owned else spell
            yield forms.may_cast[self.actor].format(aimed)
        about = {"attack": forms.may_attack, "block": forms.may_block, "trigger": forms.triggers}
        for thing in self.owned[:2]:
            yield from (form.format(thing) for verb, form in about.items() if verb in self.verbs)
            yield forms.dies.format(thing)
        yield from (forms.resolves.format(spell) for spell in self.spells[:1] if not self.owned)
        yield from [forms.life] * self.of_life
        yield forms.what_happens


def is_spell(term: Term) -> bool:
    return "card" in term.meanings and bool(term.meanings["card"].kinds & SPELL_TYPES)


def _may_lead(term: Term) -> bool:
    """Whether it can stand before a name or a size: "his creature 2/2"."""
    return bool(term.meanings.keys() & {"whose", "det", "noun", "color"})


def _actor(terms: Sequence[Term]) -> int:
    """0 if the first player to be mentioned is the speaker, or none is; else 1."""
    for term in terms:
        if person := term.meanings.get("person"):
            return int(person not in ("me", "me_object", "you"))
        if term.meanings.get("pronoun", "").startswith("he:"):
            return 1
    return 0


def with_word(clause: str, terms: Sequence[Term], meant: str, new: Sequence[Term]) -> str | None:
    """The clause with a word or a name in place of its unknown words, or of its one card of that sort."""
    found = [each for each in terms if not each.meanings]
    if not found and len(new) == 1 and "card" in new[0].meanings:
        found = [each for each in terms if "card" in each.meanings and is_spell(each) == is_spell(new[0])]
    if not found or any(each.meanings for each in terms if found[0].start < each.start <= found[-1].start):
        return None
    return clause[: found[0].start] + meant.rstrip(" .!") + clause[found[-1].end :]
