"""How a permanent is: its size, types, abilities and status."""

from __future__ import annotations

from functools import partial
from typing import Any

from judge.names import fold
from judge.record import CardView, Message, say
from judge.referee.evidence import names_in
from judge.talk.guesses import Impossible, NotFollowed
from judge.talk.measuring.ledger import Finding, Ledger
from judge.talk.measuring.zones import controller
from judge.talk.story import Card, Party, Query


def size(ledger: Ledger, query: Query) -> Finding:
    return ledger.for_each(query, partial(size_of, ledger))


def size_of(ledger: Ledger, _: Query, party: Party) -> Finding:
    view = ledger.permanents(party)[0]
    if view.power is None:
        raise Impossible(say("fact.card_not_power", card=ledger.name(party)))
    size = f"{view.power}/{view.toughness}"
    return Finding(
        size, say("answer.size", what=ledger.name(party), size=size), ledger.of("counters", [party])
    )


def turns(ledger: Ledger, query: Query) -> Finding:
    def find(_: Query, party: Party) -> Finding:
        found = ledger.of(query.detail, [party])
        return ledger.said(query.detail + "s", bool(found), party, found)

    return ledger.for_each(query, find)


def traits(ledger: Ledger, query: Query) -> Finding:
    def find(_: Query, party: Party) -> Finding:
        views = ledger.stage.views(party)
        if not views or (
            views[0].zone != "battlefield"
            and any(key not in ("keyword", "color", "noun", "zone", "host") for key, _ in query.value)
        ):
            raise Impossible(say("talk.not_there", card=ledger.name(party)))
        checked = [_trait(ledger, party, views[0], *each) for each in query.value if each[0] != "quality"]
        failed = [each for each in checked if not each[0]]
        return Finding(
            not failed,
            say("word.sentences", parts=[text for _, text in failed or checked]),
            ledger.of("counters", [party]),
        )

    return ledger.for_each(query, find)


def _trait(ledger: Ledger, party: Party, view: CardView, key: str, value: Any) -> tuple[bool, Message]:
    name = ledger.name(party)
    kinds = {each.lower() for each in (*view.types, *view.supertypes, *view.subtypes)} | (
        {"token"} if view.token else set()
    )
    size = say("answer.size", what=name, size=f"{view.power}/{view.toughness}")
    match key:
        case "keyword" | "lacks":
            has = (
                value.split()[0] in view.keywords
                or value in view.keywords
                or (isinstance(party, Card) and value in party.profile.ways)
            )
            return has == (key == "keyword"), say(
                "answer.has" if has else "answer.not_has", what=name, keyword=value
            )
        case "size":
            return (view.power, view.toughness) == value, size
        case "power" | "toughness":
            return getattr(view, key) == value, size
        case "boost" if (
            isinstance(party, Card)
            and (base := party.sketch.size if party.sketch else party.profile.size)
            and view.power is not None
        ):
            more = [int(each) for each in value.split("/")]
            changed = (view.power, view.toughness) != base
            if changed and (view.power, view.toughness) != (base[0] + more[0], base[1] + more[1]):
                raise Impossible(size)
            return changed, size
        case "color":
            return value in view.colors or (value == "colorless" and not view.colors), say(
                "fact.card_colors" if view.colors else "fact.card_not_colors",
                card=name,
                value=view.colors,
            )
        case "noun" | "subtype" | "type" | "token" if (
            value in (True, "creature", "land", "artifact", "enchantment", "planeswalker", "token")
            or key == "subtype"
        ):
            return ("token" if value is True else value.lower()) in kinds, say(
                "answer.is_a", what=name, kinds=(*view.supertypes, *view.types, *view.subtypes)
            )
        case "counters":
            number = view.counters.get(value[0], 0)
            return number == value[1], say("answer.has_counters", what=name, amount=number, kind=value[0])
        case "damage":
            return view.damage == value, say("fact.card_damage", card=name, value=view.damage)
        case "holder":
            return view.controller == value, controller(ledger, party)
        case "zone":
            return view.zone == value, say("answer.zone", what=name, zone=view.zone)
        case "host" | "wears":
            worn, host = (party, value) if key == "host" else (value, party)
            on = any(
                each.attached_to
                and any(fold(other.name) in names_in(each.attached_to) for other in ledger.stage.views(host))
                for each in ledger.stage.views(worn)
            )
            return on, say(
                "answer.attached" if on else "answer.not_attached",
                what=ledger.name(worn),
                other=ledger.name(host),
            )
        case "state" if value in ("tapped", "untapped"):
            return view.tapped == (value == "tapped"), say(
                "fact.card_is_tapped" if view.tapped else "fact.card_not_tapped", card=name
            )
        case "state" if value in ("blocked", "unblocked"):
            return view.blocked == (value == "blocked"), say(
                "fact.card_is_blocked" if view.blocked else "fact.card_not_blocked", card=name
            )
        case "state" if value == "attacking":
            return bool(view.attacking), say(
                "fact.card_is_attacking" if view.attacking else "fact.card_not_attacking", card=name
            )
        case "state" if value in ("legendary", "nonlegendary"):
            return ("legendary" in kinds) == (value == "legendary"), say(
                "answer.is_a", what=name, kinds=(*view.supertypes, *view.types)
            )
        case "state" if value in ("sick", "settled"):
            sick = view.summoning_sick and "haste" not in view.keywords and view.power is not None
            return sick == (value == "sick"), say("answer.sick" if sick else "answer.not_sick", what=name)
    raise NotFollowed
