"""Says why a finding is so: the cause that decides it first, and nothing twice."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from judge.names import fold
from judge.record import CardName, Event, Explanation, Message, Occurrence, Ruling, say
from judge.talk.answering.causes import causes, names_any
from judge.talk.measuring.ledger import Finding, Ledger, source_of
from judge.talk.staging.stage import Stage
from judge.talk.story import Card, Party, Query

MOST_EFFECTS = 4
_SAID_BY = {
    "answer.triggers": ("trigger",),
    "answer.keyword_triggers": ("trigger",),
    "answer.dies": ("state", "move"),
    "answer.loses": ("state",),
    "answer.wins": ("game",),
    "answer.zone": ("state", "move"),
    "answer.whose_zone": ("move",),
    "answer.enters": ("move",),
    "answer.countered": ("effect",),
    "answer.fizzles": ("resolve",),
    "answer.deals": ("damage",),
    "answer.takes": ("damage",),
    "answer.gains_life": ("life",),
    "answer.loses_life": ("life",),
    "answer.gets_counters": ("effect",),
    "answer.makes": ("move",),
    "answer.happens": ("trigger", "effect"),
    "fact.life": ("life",),
    "answer.resolves": ("move",),
    "answer.first": ("order",),
    "fact.card_controller": ("effect",),
}
"""For a finding, the kinds of event that leave no need to state it."""
_LIFE = ("gain_life", "lose_life")


class Grounds(NamedTuple):
    text: Sequence[Message] = ()
    rules: tuple[str, ...] = ()


def explain(ledger: Ledger, query: Query, found: Finding) -> Grounds:
    """What follows the word or the number of an answer."""
    finding = _alone(found.text)
    if _is_derived(query) and (layers := _layers(ledger.stage, query.subjects[:1])).text:
        is_repeat = finding.key == "answer.size" and not isinstance(found.value, bool)
        return layers._replace(text=[*layers.text, *[finding] * (not is_repeat)])
    if shares := _life_by_source(found.occurrences):
        return Grounds([*shares, *[finding] * (query.measure == "total")])
    about = folded_names([*query.subjects, *query.others, *query.sources]) | {
        fold(each.subject.name) for each in found.occurrences[-6:] if each.subject
    }
    events = causes(
        ledger.stage.table.events[ledger.since :],
        () if query.measure == "damage" and not found.occurrences else about,
        query.measure,
        counts=lambda event: _bears_on(event, query, found),
    )
    lost = Grounds()
    if query.measure in ("triggers", "works", "mana") and not found.occurrences:
        lost = lost_abilities(ledger.stage, query.subjects)
    is_said = _is_a_move(finding, events) if finding.key == "answer.zone" else _is_said(finding, events)
    ending = [] if is_said else [finding]
    return Grounds(
        [*lost.text, *(each.message for each in events), *ending], (*lost.rules, *rules_of(events))
    )


def lost_abilities(stage: Stage, parties: Sequence[Party], which: str = "") -> Grounds:
    """The effects that have taken abilities from them. `which` is a keyword, or `ability` for any other."""
    text, rules = [], list[str]()
    for each in _explanations(stage, parties):
        for effect in each.effects:
            losses = [change for change in effect.changes if change.key == "change.loses"]
            if effect.source and any(not which or names_any(change, [which]) for change in losses):
                text.append(say("answer.lost_abilities", source=effect.source, card=each.card))
                rules += each.rules
    return Grounds(text, tuple(dict.fromkeys(rules)))


def folded_names(parties: Iterable[Party]) -> set[str]:
    return {fold(each if isinstance(each, str) else each.name) for each in map(source_of, parties)}


def rules_of(events: Sequence[Event | Ruling]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(number for each in events for number in each.rules))


def _alone(text: Message) -> Message:
    match text:
        case Message("word.sentences", {"parts": (Message() as only,)}):
            return only
    return text


def _is_said(finding: Message, events: Sequence[Event]) -> bool:
    """A nil amount is in no event."""
    kinds = _SAID_BY.get(finding.key, ()) if finding.values.get("amount") != 0 else ()
    return any(each.kind in kinds for each in events)


def _is_a_move(finding: Message, events: Sequence[Event]) -> bool:
    """Whether what is told first already puts the card in that zone."""
    zone = finding.values["zone"]
    keys = {
        "graveyard": (
            "move.destroy",
            "move.sacrifice",
            "move.graveyard",
            "state.lethal",
            "state.deathtouch",
            "state.toughness",
        ),
        "battlefield": ("move.enters",),
    }
    return any(each.message.key in keys.get(str(zone), (f"move.{zone}",)) for each in events[:1])


def _bears_on(event: Event, query: Query, found: Finding) -> bool:
    """To name a party is not enough: it has to be in the role that is asked about."""
    facts = event.message.values
    subjects = folded_names(query.subjects)
    if query.measure == "triggers" and event.kind == "trigger":
        return bool(found.occurrences) and (not subjects or names_any(facts.get("source", ()), subjects))
    if query.measure == "damage" and event.kind == "life":
        return any(each.kind == "lose_life" for each in found.occurrences)
    if query.measure == "damage" and event.kind == "damage" and found.occurrences:
        victims = {fold(each.subject.name) for each in found.occurrences if each.subject}
        return names_any(facts.get("to", ()), victims)
    if query.measure in ("dies", "total", "gain", "lose") and event.kind == "damage" and subjects:
        return names_any(facts.get("to", ()), subjects)
    return True


def _life_by_source(occurrences: Sequence[Occurrence]) -> list[Message]:
    """Several changes of life, summed by what caused them. Nothing unless each has a cause."""
    shares: Counter[tuple[str, str | None, str]] = Counter()
    for each in occurrences:
        if each.kind not in _LIFE or each.cause is None:
            return []
        shares[each.kind, each.player, each.cause.name] += each.amount
    return [
        say(f"answer.{kind}_by", who=player, amount=amount, source=CardName(source))
        for (kind, player, source), amount in shares.items()
        if len(occurrences) > 1
    ]


def _is_derived(query: Query) -> bool:
    """Whether the layers explain it."""
    is_a_stat = query.measure == "total" and query.detail in ("power", "toughness")
    return is_a_stat or query.measure in ("size", "traits")


def _explanations(stage: Stage, parties: Sequence[Party]) -> Iterator[Explanation]:
    for card in map(source_of, parties):
        if isinstance(card, Card) and stage.zone(card) == "battlefield":
            yield from stage.game.explain(stage.references(card)[0])[:1]


def _layers(stage: Stage, parties: Sequence[Party]) -> Grounds:
    """One sentence for each source in turn."""
    for explanation in _explanations(stage, parties):
        felt = (each for each in explanation.effects if each.changes)
        text = [
            say(
                "explain.effect",
                source=source or say("explain.counters"),
                changes=list({change.key: change for each in effects for change in each.changes}.values()),
            )
            for source, effects in groupby(felt, key=lambda each: each.source)
        ]
        return Grounds(text[-MOST_EFFECTS:], explanation.rules)
    return Grounds()
