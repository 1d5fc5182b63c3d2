"""Whether a spell or an ability has its effect, and on what."""

from __future__ import annotations

from collections.abc import Sequence

from judge.names import fold
from judge.record import Occurrence, say
from judge.referee.evidence import names_in
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring.ledger import Finding, Ledger, is_death, source_of
from judge.talk.story import Ability, Card, Party, Query

_FELT = ("move", "damage", "counter", "gain_life", "lose_life", "create", "draw", "counters")
"""The occurrences that show an effect."""
_UNSEEN = frozenset({
    "pump", "give", "shrink", "prevent", "steal", "forbid", "resize", "animate", "tap", "untap", "attach",
    "copy",
})  # fmt: skip
"""The effects that need no occurrence to show for themselves."""
_IN_LAYERS = frozenset({"pump", "shrink", "give", "resize"})
_OWN_DOINGS = ("trigger", "resolve", "cast", "pay", "activate")


def works(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(query, lambda _, party: _works(ledger, party))


def _works(ledger: Ledger, party: Party) -> Finding:
    card, vague = source_of(party), Impossible(say("talk.what_effect", card=ledger.name(party)))
    names_a_kind = isinstance(party, Ability) and party.kind
    if isinstance(card, str) or not (names_a_kind or ledger.was_used([party])):
        raise vague
    acts_on_resolving = card.is_spell or "Aura" in card.kinds
    resolved = [
        each
        for each in ledger.of("resolve", [party])
        if each.subject and (acts_on_resolving or "ability" in each.subject.kinds)
    ]
    if party is card and card.played and not card.is_spell and not resolved:
        raise vague
    felt = [
        each
        for each in ledger.happened
        if each.kind in _FELT
        and ledger.is_among(each.cause, [party])
        and not ledger.is_among(each.subject, [party])
    ]
    return ledger.said("works", bool(resolved and (felt or card.profile.effects & _UNSEEN)), party, felt)


def affects(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(query, lambda _, party: _affects(ledger, query.sources, party))


def _affects(ledger: Ledger, sources: Sequence[Party], party: Party) -> Finding:
    felt = [
        each for each in ledger.happened if _befalls(ledger, each, party) and _involves(ledger, each, sources)
    ]
    names = {each.name for each in ledger.stage.views(party)}
    copied = any(view.name in names for each in sources if each != party for view in ledger.stage.views(each))
    changed = copied or _is_modified(ledger, party, sources) or _shrank_to_nothing(ledger, party, sources)
    does_more = any(isinstance(each, Card) and each.profile.effects - _IN_LAYERS for each in sources)
    if does_more and not (felt or changed or ledger.was_used(sources)):
        raise Impossible(say("talk.what_effect", card=ledger.names(sources)))
    resolved = any(ledger.of("resolve", [each]) for each in sources)
    true = changed or any(resolved or each.kind != "target" for each in felt)
    key = "answer.affects" if true else "answer.not_affects"
    return Finding(true, say(key, what=ledger.names(sources), other=ledger.name(party)), felt)


def _befalls(ledger: Ledger, occurrence: Occurrence, party: Party) -> bool:
    drained = occurrence.kind == "lose_life" and occurrence.player == party
    return drained or (occurrence.kind not in _OWN_DOINGS and ledger.is_among(occurrence.subject, [party]))


def _involves(ledger: Ledger, occurrence: Occurrence, sources: Sequence[Party]) -> bool:
    return ledger.is_by(occurrence, sources) or ledger.is_among(occurrence.other, sources)


def _shrank_to_nothing(ledger: Ledger, party: Party, sources: Sequence[Party]) -> bool:
    """A creature that has died no longer shows the effects that applied to it."""
    cards = [card for card in map(source_of, sources) if isinstance(card, Card)]
    deaths = [each.subject for each in ledger.moves(party) if is_death(each) and each.subject]
    withered = any(each.toughness is not None and each.toughness <= 0 for each in deaths)
    return withered and any(card.profile.effects & _IN_LAYERS for card in cards)


def _is_modified(ledger: Ledger, party: Party, sources: Sequence[Party]) -> bool:
    """Whether a continuous effect of one of those applies to it."""
    names = {fold(str(ledger.name(source_of(each)))) for each in sources}
    return any(
        effect.source and names.intersection(names_in(effect.source))
        for view in ledger.stage.views(party)
        for each in ledger.stage.game.explain(view.name)
        for effect in each.effects
    )


def performs(ledger: Ledger, query: Query) -> Finding:
    kinds = {"scry": ("scry", "surveil")}.get(query.detail, (query.detail,))
    players = [each for each in query.subjects if isinstance(each, str)]
    found = [
        each for each in ledger.happened if each.kind in kinds and (not players or each.player in players)
    ]
    cards = [each for each in ledger.stage.story.cards if query.detail in each.profile.effects]
    if query.detail in ("connive", "explore", "proliferate"):
        found = (
            [
                each
                for each in ledger.of("resolve", cards)
                if each.subject and ("ability" in each.subject.kinds or "Creature" not in each.subject.kinds)
            ]
            if cards
            else []
        )
    if not cards:
        raise NotFollowed
    return Finding(len(found), say("answer.happens" if found else "answer.not_happens"), found)
