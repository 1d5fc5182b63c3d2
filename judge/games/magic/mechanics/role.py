"""Role tokens (rules 111.10, 303.7)."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, static, when
from judge.games.magic.model.amounts import Count, Stat
from judge.games.magic.model.base import Ability, Effect, Ref
from judge.games.magic.model.card import Card, Face, face
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.continuous import Boost, Change, Gain, Modify, SetPT
from judge.games.magic.model.effects import LoseLife, PayMana, Scry, plus_counters
from judge.games.magic.model.events import Kind, On, dies
from judge.games.magic.model.filters import CREATURE, all_of
from judge.games.magic.model.refs import HOST, ITSELF, OPPONENTS, THIS, YOURS, Each
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import can_attach
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import fate_of

MECHANIC = Mechanic({"state.role": ("704.5z", None)})


class CreateRole(Effect, frozen=True):
    """One Role token attached to each of the creatures."""

    role: str
    on: Ref


def _role(name: str, changes: tuple[Change, ...], *more: Ability) -> Face:
    enchant = Keyword("enchant", quality=CREATURE)
    return face(name, None, "Enchantment — Aura Role", enchant, static(Modify(HOST, changes)), *more)


def _virtuous() -> Face:
    enchantments = Count(Each(all_of("Enchantment", YOURS)))
    return _role("Virtuous", (Boost(enchantments, enchantments),))


def _young_hero() -> Face:
    grows = when(On(Kind.ATTACK, ITSELF), plus_counters(1), Compare(Stat("toughness", THIS), "<=", 3))
    return _role("Young Hero", (Gain(grows),))


ROLE_TOKENS: dict[str, Callable[[], Face]] = {
    "Cursed": lambda: _role("Cursed", (SetPT(1, 1),)),
    "Monster": lambda: _role("Monster", (Boost(1, 1), Gain(Keyword("trample")))),
    "Royal": lambda: _role("Royal", (Boost(1, 1), Gain(Keyword("ward", (PayMana("{1}"),))))),
    "Sorcerer": lambda: _role("Sorcerer", (Boost(1, 1), Gain(when(On(Kind.ATTACK, ITSELF), Scry(1))))),
    "Virtuous": _virtuous,
    "Wicked": lambda: _role("Wicked", (Boost(1, 1),), when(dies(ITSELF), LoseLife(1, OPPONENTS))),
    "Young Hero": _young_hero,
}


@MECHANIC.effect(CreateRole)
def _create_role(effect: CreateRole, ctx: Context) -> None:
    game, card, made = ctx.game, Card((ROLE_TOKENS[effect.role](),)), []
    for host in permanents(effect.on, ctx):
        if can_attach(game.new_object(card, ctx.actor, "battlefield", token=True), host):  # 303.4i
            made += zones.create_tokens(game, card, ctx.actor, 1, attached_to=host)
    ctx.mention("created", made)


@MECHANIC.state_based_actions.append
def _older_roles(game: State) -> Iterator[Event]:
    roles = [obj for obj in game.permanents_with("Role") if obj.attached_to]
    for role in roles:
        alike = (each for each in roles if each.attached_to is role.attached_to)
        if any(each.controller is role.controller and each.timestamp > role.timestamp for each in alike):
            game.log("state", "role.older_role", rule="state.role", card=role, fate=fate_of(role))
            yield zones.going(role, "graveyard")


MECHANIC.phrases("role", {name.lower(): name for name in ROLE_TOKENS})
MECHANIC.rule("action", "create[s] a <role> role token attached to <one_object>")(CreateRole)
