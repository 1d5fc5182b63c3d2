"""Holds a restatement to the call: the same cards, as they are printed, and no outcome set by hand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import product

from judge.names import fold, plain
from judge.record import CardName, Message, say
from judge.scenario.stand_ins import stand_in
from judge.talk.restating import stand_ins
from judge.talk.restating.faults import Refused
from judge.talk.restating.form import Data, Restatement, Scenario
from judge.talk.restating.named import Named, Naming

ZONES = ("battlefield", "hand", "graveyard", "exile", "library", "command")
ACTIONS = ("cast", "activate", "play", "turn_up", "suspend", "foretell", "plot", "attack", "block")
ANSWERS = ("choose", "order", "assign")
MOST_STEPS = 80
MOST_COPIES = 100
BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_VERBS = (*ACTIONS, *ANSWERS, "resolve", "go_to", "pass", "stop", "track_mana")
_STEP_KEYS = {
    *_VERBS, "player", "targets", "x", "modes", "divide", "paying", "pay_life", "using", "kicker",
    "replicate", "splice", "times", "ability", "loyalty", "against", "for", "at", "response", "asked",
    "count_from",
}  # fmt: skip
_PLAYER_KEYS = {*ZONES, "life", "poison", "commander_damage"}
_ENTRY_KEYS = {
    "card", "count", "id", "tapped", "counters", "damage", "attached_to", "face_down", "summoning_sick",
    "owner", "token", "paired_with", "commander", "casts",
}  # fmt: skip
_COUNTED = re.compile(r"(\d{1,9}|\$N) (.+)")
_SEAT = re.compile(r"Player|Opponent(?: \d)?")
_LABEL = re.compile(r"[\w+/-]{1,16}")


def entries(scenario: Scenario) -> Iterator[tuple[str, str, Data]]:
    """Each with its player and zone, and in the long form. Raises `Refused`."""
    for (player, keys), zone in product(scenario.players.items(), ZONES):
        listed = keys.get(zone, [])
        for entry in listed if isinstance(listed, list) else [listed]:
            if isinstance(entry, str):
                counted = _COUNTED.fullmatch(entry)
                count = counted and (int(counted[1]) if counted[1].isdecimal() else counted[1])
                entry = {"card": counted[2], "count": count} if counted else {"card": entry}
            if not isinstance(entry, dict) or not isinstance(entry.get("card"), str):
                raise Refused("restated.invalid", f"An entry of {zone} is a name, or an object with `card`.")
            yield player, zone, entry


def vet(restatement: Restatement, scenario: Scenario, naming: Naming) -> list[Message]:
    """Gives what the model takes some words to name, for the player to see. Raises `Refused`."""
    _vet_form(scenario, naming)
    for name, card in scenario.cards.items():
        if naming.catalog.knows(name) and not naming.is_token(name):
            real = CardName(naming.card(name) or "")
            advice = f"{name!r} is a real card's name, so it cannot be under `cards`."
            raise Refused(say("restated.redefines", card=real), advice)
        stand_ins.vet(name, card)
        anchored = any(each.card == name and naming.quotes(each.words) for each in restatement.names)
        if card.text and naming.named and not anchored:
            advice = f"The stand-in {name!r} has text. Under `names`, quote the call's words for it."
            raise Refused("restated.adds_stand_in", advice)
    names = [entry["card"] for _, _, entry in entries(scenario)]
    return vet_cards(restatement, [each for each in names if each not in scenario.cards], naming)


def vet_cards(restatement: Restatement, names: Iterable[str], naming: Naming) -> list[Message]:
    """These have to be the cards that the call names, give or take stand-ins and basic lands."""
    used = dict.fromkeys(_real(each, naming) for each in names if not _is_plain(each, naming))
    players = [plain(each) for each in restatement.scenario.players] if restatement.scenario else []
    found = {naming.card(card) for each in naming.named for card in each.cards}
    taken = []
    for card in (each for each in used if each not in found and not _is_basic(each)):
        words = [each.words for each in restatement.names if each.card and naming.card(each.card) == card]
        if not (fitting := [each for each in words if _can_name(each, card, naming, players)]):
            advice = f"The call does not name {card}. If it does in other words, quote them under `names`."
            raise Refused(say("restated.adds", card=CardName(card)), advice)
        taken.append((fitting[0], card))
    dismissed = [each.words for each in restatement.names if naming.quotes(each.words)]
    notes = [say("restated.taken_for", words=words, card=CardName(card)) for words, card in taken]
    for each in naming.named:
        if any(naming.card(card) in used for card in each.cards) or plain(each.words) in players:
            continue
        if not (_is_part(each, taken, naming) if each.sure else _is_among(each.words, dismissed)):
            other = "" if each.sure else " If those words mean something else, say so under `names`."
            advice = f"The call names {each.cards[0]} ({each.words!r}), and no zone holds it.{other}"
            raise Refused(say("restated.drops", card=CardName(each.cards[0])), advice)
        notes.append(say("restated.not_taken_for", words=each.words, card=CardName(each.cards[0])))
    return notes


def _vet_form(scenario: Scenario, naming: Naming) -> None:
    if len(scenario.script) > MOST_STEPS:
        raise Refused("restated.invalid", f"A script has at most {MOST_STEPS} steps.")
    for number, step in enumerate(scenario.script, 1):
        if strange := sorted(step.keys() - _STEP_KEYS):
            advice = f"Step {number} has `{strange[0]}`, which the guide does not list. No outcome is a step."
            raise Refused("restated.manual", advice)
        if sum(each in step for each in _VERBS) != 1:
            raise Refused("restated.invalid", f"Step {number} has to have exactly one verb.")
        _vet_count(step.get("times"))
    for player, keys in scenario.players.items():
        if not _SEAT.fullmatch(player) and not (naming.quotes(player) and player.count(" ") < 3):
            raise Refused("restated.invalid", f"The call has no player called {player!r}.")
        _vet_keys(keys, _PLAYER_KEYS, "A player")
    for _, _, entry in entries(scenario):
        _vet_keys(entry, _ENTRY_KEYS, "An entry")
        _vet_count(entry.get("count"))
        counters = entry.get("counters")
        for label in (entry.get("id", "id"), *(counters if isinstance(counters, dict) else ())):
            if not _LABEL.fullmatch(str(label)) and label not in stand_ins.keywords():
                raise Refused("restated.invalid", f"An id or a counter is one short word, unlike {label!r}.")
        if "id" in entry and naming.card(str(entry["id"])) in _sure(naming) - {naming.card(entry["card"])}:
            real = CardName(naming.card(str(entry["id"])) or "")
            raise Refused(say("restated.redefines", card=real), f"The id {entry['id']!r} is another card's.")


def _vet_keys(keys: Data, allowed: set[str], what: str) -> None:
    if strange := sorted(keys.keys() - allowed):
        raise Refused("restated.invalid", f"{what} cannot have `{strange[0]}`.")


def _vet_count(count: object) -> None:
    if count not in (None, "$N") and not (isinstance(count, int) and count <= MOST_COPIES):
        raise Refused("restated.invalid", f"`count` and `times` are numbers up to {MOST_COPIES}.")


def _is_basic(card: str) -> bool:
    return card.removeprefix("Snow-Covered ") in BASICS


def _sure(naming: Naming) -> set[str | None]:
    return {naming.card(each.cards[0]) for each in naming.named if each.sure}


def _is_plain(name: str, naming: Naming) -> bool:
    return fold(name) in ("unknown", stand_ins.UNSIZED) or bool(
        stand_in(name.replace("$N", "1")) or naming.is_token(name)
    )


def _real(name: str, naming: Naming) -> str:
    if card := naming.card(name):
        return card
    advice = f"No card is called {name!r}. Give its full English name, or a stand-in as the guide has them."
    raise Refused("restated.invalid", advice)


def _can_name(words: str, card: str, naming: Naming, players: list[str]) -> bool:
    """They are in the call, are no other card's or player's name, and resemble the card's or are slang."""
    if not naming.quotes(words) or plain(words) in players or words.count(" ") > 7:
        return False
    spelt = [each for each in naming.named if each.sure and _is_among(each.words, [words])]
    if spelt:
        return all(_is_part(each, [(words, card)], naming) for each in spelt)
    if any(each.sure and _is_among(words, [each.words]) for each in naming.named):
        return False
    own = [word for spelling in naming.spellings(card) for word in spelling.split() if len(word) > 2]
    alike = any(len(word) > 2 and word[:4] == other[:4] for word, other in product(plain(words).split(), own))
    return alike or naming.is_jargon(words)


def _is_part(named: Named, taken: list[tuple[str, str]], naming: Naming) -> bool:
    """One card's whole name can be a part of another's, and be what players call that one."""
    return any(
        _is_among(named.words, [words])
        and _is_among(named.words, naming.spellings(card))
        and (plain(words) != plain(named.words) or fold(card).startswith(f"{fold(named.cards[0])},"))
        for words, card in taken
    )


def _is_among(words: str, longer: Iterable[str]) -> bool:
    return any(f" {plain(words)} " in f" {plain(each)} " for each in longer)
