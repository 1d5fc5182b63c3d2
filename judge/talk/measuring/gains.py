"""The life, cards, tokens and counters that are gained or lost."""

from __future__ import annotations

from collections.abc import Sequence

from judge.record import CardName, Occurrence, say
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring.ledger import Finding, Ledger, is_of_sort
from judge.talk.story import Card, Party, Query, Sort


def gain(ledger: Ledger, query: Query) -> Finding:
    return _life(ledger, "gain_life", "gains_life", query)


def lose(ledger: Ledger, query: Query) -> Finding:
    return _life(ledger, "lose_life", "loses_life", query)


def _life(ledger: Ledger, kind: str, key: str, query: Query) -> Finding:
    linked = [
        each
        for each in query.sources
        if isinstance(each, Card)
        and any(one.detail == "combat" and ledger.is_among(one.other, [each]) for one in ledger.of("damage"))
    ]
    found = _for(ledger, kind, Query(measure=kind, subjects=query.subjects) if linked else query)
    players = [each for each in query.subjects if isinstance(each, str)]
    if len(players) > 1:
        return ledger.for_each(
            query,
            lambda _, player: ledger.counted(
                key, (ledger.name(player),), [each for each in found if each.player == player]
            ),
        )
    return ledger.counted(key, ledger.names(players, (each.player or "" for each in found)), found)


def draws(ledger: Ledger, query: Query) -> Finding:
    found = _for(ledger, "draw", query)
    if ledger.stage.game.step != "draw" and query.detail != "for_turn":
        # The turn's own draw is not what is asked about.
        found = [
            each for each in found if each.cause or ledger.stage.table.events[each.told - 1].step != "draw"
        ]
    return ledger.counted("draws", ledger.names(query.subjects, (each.player or "" for each in found)), found)


def makes(ledger: Ledger, query: Query) -> Finding:
    sort = query.sort or Sort()
    kind = "copy" if "copy" in sort.kinds and ledger.of("copy") else "create"
    sort = sort._replace(
        kinds=sort.kinds - {"copy"},
        player="",
        names=sort.names if "copy" not in sort.kinds else frozenset(),
    )
    players = [each for each in query.subjects if isinstance(each, str)]
    cards = [each for each in (*query.subjects, *query.sources) if not isinstance(each, str)]
    found = [
        each
        for each in ledger.of(kind)
        if is_of_sort(each.subject, sort)
        and (not players or each.player in players)
        and ledger.is_by(each, cards)
    ]
    if not found and not _could_be_made(ledger, sort):
        raise Impossible(say("talk.nothing_makes"))
    if len({each.player for each in found}) > 1:
        raise Impossible(say("talk.which_player", players=dict.fromkeys(each.player for each in found)))
    names = [CardName(each.subject.name) for each in found if each.subject]
    return Finding(
        len(found),
        say("answer.makes", who=ledger.names(players, (each.player or "" for each in found)), cards=names),
        found,
    )


def _could_be_made(ledger: Ledger, sort: Sort) -> bool:
    kinds = sort.kinds - {"token"}
    tokens = (token for card in ledger.stage.story.cards for token in card.profile.tokens)
    return not kinds or any(kinds <= token.kinds for token in tokens)


def counters_put(ledger: Ledger, query: Query) -> Finding:
    def find(_: Query, party: Party) -> Finding:
        found = [
            each
            for each in ledger.of("counters", [party])
            if query.detail in ("counters", each.detail) and ledger.is_by(each, query.sources)
        ]
        return ledger.counted(
            "gets_counters",
            (ledger.name(party),),
            found,
            kind=found[0].detail if found else "" if query.detail == "counters" else query.detail,
        )

    return ledger.for_each(query, find)


def _for(ledger: Ledger, kind: str, query: Query) -> list[Occurrence]:
    """Those that happen to the players of the query."""
    players = [each for each in query.subjects if isinstance(each, str)] or _whoever(ledger, kind)
    cards = [each for each in query.subjects if not isinstance(each, str)]
    theirs = [each for each in ledger.of(kind) if each.player in players]
    found = [each for each in theirs if ledger.is_by(each, [*query.sources, *cards])]
    if theirs and not found and any(each.cause for each in theirs):
        return _set_off_by(ledger, theirs, query.sources)
    return found


def _set_off_by(ledger: Ledger, results: Sequence[Occurrence], spells: Sequence[Party]) -> list[Occurrence]:
    """What comes of the triggers that one of these spells set off: "a card off her Cultivate"."""
    causes = {each.cause.key for each in results if each.cause}
    waiting: list[Occurrence] = []
    found, resolving, any_was = [], False, False
    for each in ledger.happened:
        is_own = each.subject is not None and each.subject.key in causes
        if each.kind == "trigger" and is_own:
            waiting.append(each)
        elif each.kind == "resolve" and is_own and waiting:
            resolving = ledger.is_among(waiting.pop().other, spells)
            any_was |= resolving
        elif resolving and each in results:
            found.append(each)
    if not any_was or len(causes) > 1:
        raise NotFollowed
    return found


def _whoever(ledger: Ledger, kind: str) -> list[str]:
    players = list(dict.fromkeys(each.player for each in ledger.of(kind) if each.player))
    if len(players) > 1:
        raise Impossible(say("talk.which_player", players=players))
    return players
