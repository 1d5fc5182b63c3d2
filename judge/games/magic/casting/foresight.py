"""What the rest of the script will need, so that an automatic payment can spare it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from judge.cards.model.abilities import AdditionalCost
from judge.cards.model.base import Cost
from judge.cards.model.effects import PayMana
from judge.games.magic.casting.price import Price
from judge.games.magic.context import Context
from judge.games.magic.objects import Obj, Player
from judge.games.magic.state import State
from judge.kernel.things import named

MOST_PIPS_SPARED = 12


def spoken_for(ctx: Context, candidates: Sequence[Obj]) -> set[Obj]:
    """Sources that this cost or the player's next actions name."""
    references = list(ctx.offered)
    for action in ctx.game.plans:
        if action.player == ctx.actor.name:
            references += [first for first, _ in action.pairs]
            references += action.details.get("paying", ())
            if action.verb == "activate":
                references.append(action.subject)
    found: set[Obj] = set()
    for reference in references:
        found.update(named(reference, (obj for obj in candidates if obj not in found))[-1:])
    return found


def later_pips(game: State, player: Player) -> list[str]:
    """The coloured mana that the player's next actions look like needing."""
    pips: list[str] = []
    cards = [*player.hand, *game.battlefield, *player.graveyard, *player.exile, *player.command]
    for action in game.plans:
        if action.player != player.name or not action.subject or len(pips) >= MOST_PIPS_SPARED:
            continue
        for card in named(action.subject, cards)[:1]:
            pips += next(
                Price.of(_likely_cost(card, action.verb, action.subject, action.details)).bills()
            ).pips
        for spliced in action.details.get("splice", ()):
            for card in named(spliced, player.hand)[:1]:
                pips += next(Price.of(_likely_cost(card, "splice", spliced, {})).bills()).pips
    return pips


def _likely_cost(card: Obj, verb: str, subject: str, details: dict[str, object]) -> str:
    faces = [
        face for face in card.card.faces if face.name.casefold() == subject.casefold()
    ] or card.card.faces
    if verb == "cast" and not details.get("using"):
        times = {"kicker": details.get("kicker", 0), "replicate": details.get("replicate", 0)}
        extras = [
            extra.cost * min(MOST_PIPS_SPARED, cast(int, times.get(extra.name or "", 0)))
            for extra in card.kit.of(AdditionalCost)
        ]
        return (faces[0].cost or "") + "".join(map(_mana_in, extras))
    if verb == "activate":
        place = cast(int, details.get("ability", 0))
        abilities = card.kit.activated[place - 1 : place] if place else card.kit.activated
        costs = [ability.cost for ability in abilities]
    else:
        wanted = str(details.get("using", verb)).lower()
        abilities_named = sorted(faces[0].abilities, key=lambda each: getattr(each, "name", "") != wanted)
        costs = [getattr(ability, "cost", ()) for ability in abilities_named]
    return next(filter(None, map(_mana_in, costs)), "")


def _mana_in(cost: Cost) -> str:
    return "".join(part.mana for part in cost if isinstance(part, PayMana))
