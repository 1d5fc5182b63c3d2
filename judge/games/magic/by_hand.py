"""`by_hand`: the players carry out a card's unread text themselves, and the judge plays the rest of it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.abilities import Activated, Triggered, Unread, UnreadTrigger
from judge.games.magic.model.base import Ability, Node, walk_all
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.flow import Seq
from judge.games.magic.oracle.in_part import read_in_part
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.ruleset import grammar
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.setup import Action
from judge.kernel.things import named
from judge.record import CardName

_NOTHING = Seq(())
_BLANK = Activated((), _NOTHING, zones=("battlefield", "hand", "graveyard", "exile", "command"))
_HAS_A_COST = re.compile(r'[^."]*:')


def hand_over(game: State, catalog: Catalog, name: str) -> None:
    """From now on every card of that name lacks its unread text."""
    objects = [thing for thing in game.things() if isinstance(thing, Obj)]
    cards = dict.fromkeys(obj.card for obj in named(name, objects) if obj.card not in game.by_hand)
    if not named(name, objects) and (found := catalog.find(name)):  # It may be assumed in a hand later.
        cards = {found[0]: None}
    for card in cards:
        if not _unread_in(card):
            game.log("warning", "manual.all_read", card=CardName(card.name))
            continue
        faces, left_out = _sentence_by_sentence(card, catalog)
        clauses = dict.fromkeys((*left_out, *(part.clause for face in faces for part in _unread_in(face))))
        rest = replace(card, faces=tuple(map(_readable, faces)))
        game.by_hand |= {rest}
        for obj in objects:
            if obj.card == card:
                obj.card = rest
        for clause in clauses:
            game.log("assumption", "manual.by_hand", card=CardName(card.name), clause=clause)


def _sentence_by_sentence(card: Card, catalog: Catalog) -> tuple[list[Face], list[str]]:
    """Its faces with what can be read of their unread paragraphs, and the sentences that they then lack."""
    faces, left_out = list(card.faces), []
    for place, printed in enumerate(catalog.printed_faces(card)):
        face, sentences = read_in_part(grammar(), printed)
        if sentences:
            faces[place] = face
            left_out += sentences
    return faces, left_out


def _unread_in(part: Node) -> list[Unread]:
    """At any depth: an ability that it grants may be the unread one."""
    return [each for each in walk_all(part) if isinstance(each, Unread)]


def _readable(face: Face) -> Face:
    if "Creature" in face.types and None in (face.power, face.toughness):
        raise Undecided("manual.needs_size", card=CardName(face.name))
    return replace(face, abilities=tuple(kept for each in face.abilities for kept in _stand_in(each)))


def _stand_in(ability: Ability) -> Iterator[Ability]:
    """An unread ability still uses the stack, where that much of it is known."""
    if not any(_unread_in(ability)):
        yield ability
    elif isinstance(ability, UnreadTrigger):
        yield from [Triggered(ability.on, _NOTHING, zones=ability.listens_in)] if ability.on else ()
    elif isinstance(ability, Triggered | Activated):
        yield replace(ability, effect=_NOTHING)
    elif isinstance(ability, Unread) and (not ability.zones or _HAS_A_COST.match(ability.clause)):
        yield _BLANK


def concerns(game: State, action: Action) -> bool:
    cards = named(action.subject, game.things()) if game.by_hand and action.subject else ()
    return any(isinstance(card, Obj) and card.card in game.by_hand for card in cards)


def act(game: State, action: Action, take: Callable[[State, Action], None]) -> None:
    """Take an action with such a card, leaving out whatever was announced for its unread text."""
    refusals = []
    for details in _less_and_less(action.details):
        mark, earlier = game.journal.mark(), game.stack
        try:
            take(game, replace(action, details=details))
        except Illegal as refusal:
            game.journal.rewind(mark)
            if game.priority is not game.seat(action.player):
                raise
            refusals.append(refusal)
            continue
        except Undecided:
            if not refusals or details.get("targets", ()) == action.details.get("targets", ()):
                raise
            game.journal.rewind(mark)
            continue
        kept = details.get("targets", ())
        if kept != action.details.get("targets", ()) and _targets_added(game, earlier) > len(kept):
            game.journal.rewind(mark)  # A sentence that is read refused its target: pick no other for it.
            continue
        if details != action.details or action.verb == "activate":
            key = "manual.unchecked_activate" if action.verb == "activate" else "manual.unchecked_cast"
            game.log("assumption", key, card=CardName(action.subject))
        return
    # The unread text might have allowed it.
    raise Undecided("manual.might_allow", card=CardName(action.subject), reason=refusals[-1].reason)


def _targets_added(game: State, earlier: tuple[Obj, ...]) -> int:
    """How many targets the spell or activated ability has that has just gone on the stack."""
    new = (item for item in game.stack if item not in earlier)
    return sum(len(item.targets) for item in new if not isinstance(getattr(item, "ability", None), Triggered))


def _less_and_less(details: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield details
    targets = details.get("targets", ())
    for kept in (details, {key: details[key] for key in ("x", "ability") if key in details}, {}):
        rest = {key: value for key, value in kept.items() if key != "targets"}
        for number in range(len(targets), -1, -1):
            yield rest | ({"targets": targets[:number]} if number else {})
