"""Where cards are, how they move, and who controls them."""

from __future__ import annotations

from functools import partial

from judge.record import CardName, CardView, Message, Occurrence, say
from judge.record import Party as Involved
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring.ledger import Finding, Ledger, is_death, is_of_sort
from judge.talk.story import Card, Party, Query, Sort


def zone(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(query, partial(_zone, ledger))


def _zone(ledger: Ledger, query: Query, party: Party) -> Finding:
    moves, zone = ledger.moves(party), ledger.stage.zone(party)
    if not zone and not moves:
        raise Impossible(say("talk.not_there", card=ledger.name(party)))
    if (
        query.detail in ("go", "choice")
        and any(each.destination == query.value for each in moves)
        and zone != query.value
    ):
        raise Impossible(say("talk.passes_through", card=ledger.name(party), zone=query.value))
    if not zone and query.value is None and not _left_with_its_player(ledger, moves[-1]):
        raise Impossible(say("answer.ceases", what=ledger.name(party)))
    if query.value == "phased_out":
        return Finding(zone, say("answer.zone", what=ledger.name(party), zone="battlefield"), moves)
    zone = "battlefield" if zone == "phased_out" else zone
    return Finding(
        zone,
        say("answer.zone", what=ledger.name(party), zone=zone)
        if zone
        else say("answer.ceases", what=ledger.name(party)),
        moves,
    )


def _left_with_its_player(ledger: Ledger, move: Occurrence) -> bool:
    return move.subject is not None and ledger.player(move.subject.player).lost


def whereabouts(ledger: Ledger, party: Party) -> Message:
    return _zone(ledger, Query(measure="zone", value=""), party).text


def owner(ledger: Ledger, query: Query) -> Finding:
    views = [each for party in query.subjects for each in ledger.stage.views(party)]
    if len(views) != 1:
        raise NotFollowed
    view = views[0]
    whose = view.controller if view.zone == "battlefield" else view.owner
    return Finding(
        whose,
        say("answer.whose_zone", what=CardName(view.name), player=whose, zone=view.zone),
        ledger.moves(query.subjects[0]),
    )


def moved(ledger: Ledger, query: Query) -> Finding:
    if query.sort:
        return ledger.counted(
            "so_many",
            (),
            [
                each
                for each in ledger.of("move")
                if _is_moved(each, query.detail) and is_of_sort(each.subject, query.sort)
            ],
        )

    def find(_: Query, party: Party) -> Finding:
        spells = [
            each
            for each in query.sources
            if isinstance(each, Card) and each.is_spell and query.detail != "destroy"
        ]
        moves = [
            each
            for each in ledger.moves(party)
            if _is_moved(each, query.detail) and ledger.is_by(each, spells)
        ]
        return Finding(bool(moves), whereabouts(ledger, party), ledger.moves(party))

    return ledger.for_each(query, find)


def enters(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(
        query,
        lambda _, party: ledger.said(
            "enters",
            any(each.destination == "battlefield" for each in ledger.moves(party)),
            party,
            ledger.moves(party),
        ),
    )


def leaves(ledger: Ledger, query: Query) -> Finding:
    def find(_: Query, party: Party) -> Finding:
        zone, views = ledger.stage.zone(party), ledger.stage.views(party)
        unattached = (
            isinstance(party, Card)
            and "Equipment" in party.kinds
            and bool(views)
            and not views[0].attached_to
        )
        gone = zone not in ("battlefield", "phased_out") or (unattached and not query.negated)
        return Finding(gone, whereabouts(ledger, party), ledger.moves(party))

    return ledger.for_each(query, find)


def returns(ledger: Ledger, query: Query) -> Finding:
    def find(_: Query, party: Party) -> Finding:
        moves, views = ledger.moves(party), ledger.stage.views(party)
        back = any(
            each.destination in ("battlefield", "hand", "command")
            and each.origin not in ("stack", "hand", "library")
            for each in moves
        )
        taken = isinstance(party, Card) and party.taken_by and party.taken_by != party.holder and not back
        if taken and views:
            back = views[0].zone == "battlefield" and views[0].controller == views[0].owner
        back &= bool(views) and (not query.others or views[0].controller in query.others)
        return Finding(
            back,
            whereabouts(ledger, party) if not taken else controller(ledger, party),
            moves,
        )

    return ledger.for_each(query, find)


def gives_up(ledger: Ledger, query: Query) -> Finding:
    moves = [
        each
        for each in ledger.of("move")
        if each.detail == query.detail
        and each.subject
        and (not query.subjects or each.subject.player in query.subjects)
    ]
    moves = [
        each for each in moves if is_of_sort(each.subject, query.sort) and ledger.is_by(each, query.sources)
    ]
    return ledger.counted(
        query.detail + "s",
        ledger.names(query.subjects, (each.subject.player for each in moves if each.subject)),
        moves,
    )


def control(ledger: Ledger, query: Query) -> Finding:
    def find(_: Query, party: Party) -> Finding:
        views = [each for each in ledger.stage.views(party) if each.zone in ("battlefield", "phased_out")]
        if isinstance(party, Card) and party.zone in (
            "library",
            "graveyard",
            "exile",
        ):  # To get it is enough.
            views += [each for each in ledger.stage.views(party) if each.zone == "hand"]
        return Finding(
            bool(views) and all(each.controller in query.subjects for each in views),
            controller(ledger, party),
            ledger.moves(party),
        )

    return ledger.for_each(Query(measure="control", subjects=query.others, all=query.all), find)


def controller(ledger: Ledger, party: Party) -> Message:
    views = [each for each in ledger.stage.views(party) if each.zone == "battlefield"]
    return (
        say("fact.card_controller", card=ledger.name(party), value=views[0].controller)
        if views
        else whereabouts(ledger, party)
    )


def count(ledger: Ledger, query: Query) -> Finding:
    sort = query.sort or Sort()
    players = (
        [sort.player] if sort.player else query.subjects or [each.name for each in ledger.stage.now.players]
    )
    cards = [card for name in players for card in ledger.player(name).zones[query.detail or "battlefield"]]
    cards = [each for each in cards if is_of_sort(_involved(each), sort._replace(player=""))]
    return Finding(
        len(cards),
        say("answer.has_cards", who=ledger.names(players), cards=[CardName(each.name) for each in cards]),
        ledger.of("create"),
    )


def _is_moved(move: Occurrence, how: str) -> bool:
    if how == "any":
        return move.origin in ("hand", "graveyard", "library") and move.destination != "stack"
    if how in ("destroy", "bin"):
        return is_death(move)
    return move.destination == {"bounce": "hand", "blink": "exile"}.get(how, how) or move.detail == how


def _involved(view: CardView) -> Involved:
    kinds = frozenset((*view.types, *view.supertypes, *view.subtypes, *(["token"] if view.token else ())))
    return Involved(view.name, view.controller, view.key, kinds, view.power, view.toughness)
