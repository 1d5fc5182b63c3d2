"""Cycling (rule 702.29)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import THIS_IS_CAST, by_discarding, fetch
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Triggered, static, when
from judge.games.magic.model.base import Ability, Effect, Filter, Ref
from judge.games.magic.model.casting import AbilityKind
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.effects import Draw
from judge.games.magic.model.events import Kind, On, dies
from judge.games.magic.model.filters import Has, Is, all_of
from judge.games.magic.model.refs import ITSELF, OTHER
from judge.games.magic.model.types import BASIC_LAND_TYPES, CREATURE_TYPES
from judge.games.magic.oracle.discourse import x_of_the_event
from judge.games.magic.oracle.tokens import Token
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic()
CYCLE = MECHANIC.event("cycle", cause="cycling.cause_cycle")


class Cycled(Effect, frozen=True):
    """Ends a cycling cost: the card that was just discarded has been cycled."""


@MECHANIC.keyword_with_cost("cycling")
def _cycling(cycling: Keyword) -> Iterator[Ability]:
    yield by_discarding(cycling, fetch(cycling.quality) if cycling.quality else Draw(), Cycled())


@MECHANIC.effect(Cycled)
def _cycled(effect: Cycled, ctx: Context) -> None:
    announce(ctx.game, [Event(CYCLE, ctx.source.became, player=ctx.actor, amount=ctx.x)])


@MECHANIC.terminal("cycled_type")
def _cycled_type(token: Token) -> Filter | None:
    word = token.word.removesuffix("cycling").title()
    known = word == "Land" or word in CREATURE_TYPES or word in BASIC_LAND_TYPES
    return Is(word) if known and token.word.endswith("cycling") else None


MECHANIC.phrases(
    "cycled_type", {f"{word.lower()} landcycling": all_of(word, "Land") for word in ("Basic", "Artifact")}
)
MECHANIC.rule("keyword", "<cycled_type> <keyword_cost>")(
    lambda kind, cost: Keyword("cycling", cost, quality=kind)
)


@MECHANIC.rule("line", "when you cycle <self> , <whole_effect>")
def _when_cycled(this: Ref, effect: Effect) -> Ability:
    """It triggers from wherever the card went (rule 702.29c)."""
    return Triggered(
        (On(CYCLE, ITSELF, batch=True),), x_of_the_event(effect), zones=("graveyard", "exile", "library")
    )


@MECHANIC.rule("line", "when you cycle <self> and when this creature dies , <whole_effect>")
def _when_cycled_or_dies(this: Ref, effect: Effect) -> tuple[Ability, ...]:
    return _when_cycled(this, effect), when(dies(ITSELF), effect)


MECHANIC.phrases(
    "player_does",
    {
        "cycle[s] a card": On(CYCLE),
        "cycle[s] another card": On(CYCLE, OTHER),
        "cycle[s] or discard[s] a card": On(Kind.MOVE, detail="discard"),
        "cycle[s] or discard[s] another card": On(Kind.MOVE, OTHER, detail="discard"),
    },
)
MECHANIC.phrases(
    "qualifier", {"(with|that has|that have) (a cycling ability|cycling abilities)": Has("cycling")}
)
MECHANIC.phrases(
    "line",
    {
        "players can't cycle cards .": static(Cant(On(Kind.ACTIVATE, other=AbilityKind("cycling")))),
    },
)


@MECHANIC.rule("line", "when you cast or cycle <self> , <whole_effect>")
def _when_cast_or_cycled(this: Ref, effect: Effect) -> tuple[Ability, ...]:
    return Triggered((THIS_IS_CAST,), effect, zones=("stack",)), _when_cycled(this, effect)
