"""Questions that need no game, and the official text that may bear on a call with no answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.printed import PrintedFace
from judge.kernel.errors import Invalid
from judge.record import CardName, Excerpt, Message, Reply, say
from judge.render.catalogue import entries
from judge.talk.frames import Outcome

MOST_QUOTED = 4
"""Of the official rules, for a look-up."""
MOST_CARDS = 3
MOST_RULES = 2
LONGEST_EXCERPT = 230


def look_up(about: Outcome, catalog: Catalog, language: str) -> Reply:
    if about.measure == "rule":
        return _rule(about.detail, language)
    if about.measure == "topic":
        return _topic(about.detail, about.value, language)
    assert about.subject and about.subject.card
    card = about.subject.card
    if len(card.names) > 1:
        which = say("talk.which_card", words=card.written, cards=map(CardName, card.names))
        return Reply(outcome="needs", language=language, text=(which,))
    if about.measure == "legality":
        return _legality(card.names[0], about.detail, about.value, catalog, language)
    return Reply(outcome="answered", language=language, text=tuple(_card(card.names[0], catalog, language)))


def _topic(key: str, value: bool | int, language: str) -> Reply:
    from judge.talk.topics import topic

    head = (
        say("answer.yes" if value else "answer.no")
        if isinstance(value, bool)
        else say("answer.value", value=value)
    )
    text = (head, say(f"topic.{key}"))
    return Reply(outcome="answered", language=language, value=value, text=text, rules=tuple(topic(key).rules))


def _card(name: str, catalog: Catalog, language: str) -> Iterator[Message]:
    if catalog.store and (matches := catalog.matches(name)):
        faces = catalog.store.printed(matches[0].key).faces
        french = catalog.store.french_text(matches[0].key) if language == "fr" else ()
        for place, face in enumerate(faces):
            yield _heading(face, face.cost)
            yield from (say("word.verbatim", text=each) for each in face.text.splitlines())
            if french and french[place].text:
                yield say("reply.printed_in_french", text=" ".join(french[place].text.splitlines()))
        return
    from judge.card_wording.parts import word

    for own in catalog.require(name, None)[0].faces:
        size = [None if each is None else str(each) for each in (own.power, own.toughness, own.loyalty)]
        face = PrintedFace(
            name=own.name,
            types=tuple(own.types),
            subtypes=tuple(own.subtypes),
            power=size[0],
            toughness=size[1],
            loyalty=size[2],
        )
        yield _heading(face, own.cost)
        yield from (say("card.reading", words=word(each)) for each in own.abilities)
    yield say("card.not_imported")


def _heading(face: PrintedFace, cost: str | None) -> Message:
    parts: list[Message | str] = [cost] if cost else []
    parts.append(say("reply.kinds", kinds=(*face.types, *face.subtypes)))
    parts += [f"{face.power}/{face.toughness}"] if face.power is not None else []
    parts += [say("reply.loyalty", loyalty=face.loyalty)] if face.loyalty is not None else []
    return say("reply.card", card=CardName(face.name), parts=parts)


def _legality(name: str, format: str, asked: str, catalog: Catalog, language: str) -> Reply:
    """`asked` is `legal`, `illegal` or `banned`."""
    store, matches = catalog.store, catalog.matches(name)
    if store is None or not matches:
        why = say("card.not_imported")
    elif legality := store.legality(matches[0].key, format):
        playable = legality in ("legal", "restricted")
        value = legality == "banned" if asked == "banned" else playable == (asked == "legal")
        found = say("reply.legality", card=CardName(name), legality=legality, format=format)
        head = say("answer.yes" if value else "answer.no")
        return Reply(outcome="answered", language=language, value=value, text=(head, found))
    elif store.card_outdated(matches[0].key):
        why = say("card.outdated")
    else:
        why = say("reply.no_legality", card=CardName(name), format=format)
    return Reply(outcome="undecided", language=language, text=(why,))


def _rule(query: str, language: str) -> Reply:
    from judge.games.magic.ruleset import RULESET
    from judge.rulebook import lookup, summaries

    number = summaries.as_number(query)
    try:
        found = lookup.look_up(query, "current", language, RULESET.citations)
    except Invalid as fault:
        found = lookup.Answer("current", [], {}, None)
        nothing = tuple(each for each in (fault.problem.cause, fault.problem.fix) if each)
    else:
        nothing = (say("rulebook.nothing", query=query), say("rulebook.only_summaries"))
    if number:
        lineage = summaries.lineage(number)
        own = [each for each in found.summaries if each.number in (lineage[1:] or lineage)][-1:]
    else:
        titled = summaries.Summaries(RULESET.citations).by_words(query)
        numbers = [
            each
            for each in titled
            if entries("en", "summary").get(each, "").lower().startswith(f"{query} ::")
        ]
        own = [each for each in found.summaries if each.number in numbers][:1]
    section = found.summaries[0].title if found.summaries else ""
    passages = [(each.number, each.title or section, each.text) for each in own] or list(
        _keyword(number or query, language)
    )
    quoted = list(found.official.items())[:MOST_QUOTED]
    if not passages and not quoted:
        return Reply(outcome="undecided", language=language, text=nothing)
    text = [say("reply.rule", title=title or number, text=text) for number, title, text in passages]
    text += [say("rulebook.quote", number=number, text=text) for number, text in quoted]
    text += [say("rulebook.quote", number=number, text=note) for number, note in found.notes.items()]
    rules = [each[0] for each in (*passages, *quoted) if summaries.as_number(each[0])]
    return Reply(outcome="answered", language=language, text=tuple(text), rules=tuple(dict.fromkeys(rules)))


def _keyword(query: str, language: str) -> Iterator[tuple[str, str, str]]:
    """The number, title and summary of a keyword that the rule book has no summary of."""
    for key, entry in entries(language, "reply").items():
        if key.startswith("keyword_"):
            number, title, text = entry.split(" :: ")
            if query == key.removeprefix("keyword_") or query.rstrip(ascii_lowercase) == number:
                yield number, title, text


def further_reading(
    cards: Sequence[str], words: Sequence[str], catalog: Catalog, language: str
) -> Iterator[Excerpt]:
    """`cards` come most telling first."""
    from judge.games.magic.cards.store.rulings import best_rulings
    from judge.rulebook.search import best_rules

    if catalog.store:
        rulings = [(name, best_rulings(catalog.store, name, words, 2)) for name in cards[:MOST_CARDS]]
        best = [(name, each) for rank in (0, 1) for name, found in rulings for each in found[rank : rank + 1]]
        yield from (Excerpt(CardName(name), _short(each.text)) for name, each in best[: max(len(rulings), 2)])
    for rule in best_rules(words, language, MOST_RULES):
        title = (
            "" if rule.edition else entries(language, "summary").get(rule.number, "").rpartition(" :: ")[0]
        )
        yield Excerpt(f"{rule.number} {title}".strip(), _short(rule.text))


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_EXCERPT else text[:LONGEST_EXCERPT].rpartition(" ")[0] + " …"
