"""What the rest of the script will need, so that an automatic payment can spare it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from judge.games.magic.model.abilities import AdditionalCost, AlternativeCost
from judge.games.magic.model.base import Cost, every, has
from judge.games.magic.model.continuous import Gain
from judge.games.magic.model.effects import Destroy, Move, PayMana, Untap
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.kernel.things import named

MOST_PIPS_SPARED = 12


def spoken_for(ctx: Context, candidates: Sequence[Obj]) -> set[Obj]:
    """Sources that this cost or the player's next actions name, and targets that are worth more untapped."""
    references = list(ctx.offered)
    for action in ctx.game.plans:
        if action.player == ctx.actor.name:
            references += [first for first, _ in action.pairs]
            references += action.details.get("paying", ())
            if action.verb == "activate":
                references.append(action.subject)
    aimed_at = {
        thing
        for effect, chosen in (ctx.item.parts if ctx.item else ())
        if not has(effect, Untap, Move, Destroy)
        for thing in chosen.own_targets()
        if isinstance(thing, Obj)
    }
    found: set[Obj] = set()
    in_order = sorted(candidates, key=aimed_at.__contains__)
    for reference in references:
        found.update(named(reference, (obj for obj in in_order if obj not in found))[-1:])
    return found | aimed_at


def later_pips(game: State, player: Player) -> list[str]:
    """The coloured mana that the player's next actions look like needing, then what they might be offered."""
    pips: list[str] = []
    optional: list[Cost] = []
    cards = [*player.hand, *game.battlefield, *player.graveyard, *player.exile, *player.command]
    for action in game.plans:
        if action.player != player.name or not action.subject or len(pips) >= MOST_PIPS_SPARED:
            continue
        for card in (named(action.subject, cards) or named(action.subject, _further_off(game, player)))[:1]:
            pips += _pips(_likely_cost(card, action.verb, action.subject, action.details))
            optional += [*_offers(card), *(each.cost for each in card.kit.of(AdditionalCost) if each.name)]
        for spliced in action.details.get("splice", ()):
            for card in named(spliced, player.hand)[:1]:
                pips += _pips(_likely_cost(card, "splice", spliced, {}))
    for card in (*game.stack, *game.permanents(player), *player.graveyard, *player.hand, *player.library[:1]):
        optional += _offers(card.source) if card.controller is player else ()
    return (pips + [pip for cost in optional for pip in _pips(_mana_in(cost))])[: 2 * MOST_PIPS_SPARED]


def _further_off(game: State, player: Player) -> list[Obj]:
    """Cards that an action can mean only once something has resolved."""
    others = (card for seat in game.seats for card in (*seat.graveyard, *seat.exile))
    return [*(item.source for item in game.stack), *player.library, *others]


def _offers(card: Obj) -> list[Cost]:
    """Costs that no action foretells: those paid with an answer, and those of abilities that it gives."""
    kit = card.kit
    if not (kit.triggered or kit.modifying):
        return []
    asked = tuple(part for each in kit.triggered for part in every(each.effect, PayMana))
    by_trigger = (way.cost for way in kit.of(AlternativeCost) if way.zone == "effect")
    gains = (change for _, each in kit.modifying for change in each.changes if isinstance(change, Gain))
    return [asked, *by_trigger, *(getattr(gain.ability, "cost", ()) for gain in gains)]


def _pips(mana: str) -> tuple[str, ...]:
    return next(Price.of(mana).bills()).pips if mana else ()


def _likely_cost(card: Obj, verb: str, subject: str, details: Mapping[str, Any]) -> str:
    faces = card.card.faces
    face = next((face for face in faces if face.name.casefold() == subject.casefold()), faces[0])
    if verb == "cast" and not details.get("using"):
        extras = (each for each in card.kit.of(AdditionalCost) if each.name in ("kicker", "replicate"))
        paid = (each.cost * min(MOST_PIPS_SPARED, details.get(each.name or "", 0)) for each in extras)
        return (face.cost or "") + "".join(map(_mana_in, paid))
    if verb == "activate":
        place = details.get("ability", 0)
        abilities = card.kit.activated[place - 1 : place] if place else card.kit.activated
        costs = [ability.cost for ability in abilities]
    else:
        wanted = str(details.get("using", verb)).lower()
        abilities_named = sorted(face.abilities, key=lambda each: getattr(each, "name", "") != wanted)
        costs = [getattr(ability, "cost", ()) for ability in abilities_named]
    own = (face.cost or "") if verb == "cast" else ""  # A way that it is given later tends to cost this.
    return next(filter(None, map(_mana_in, costs)), own)


def _mana_in(cost: Cost) -> str:
    return "".join(part.mana for part in cost if isinstance(part, PayMana))
