"""Mana abilities (rule 605), and what a player's permanents could produce with them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from judge.cards.model.abilities import Activated
from judge.cards.model.base import walk
from judge.cards.model.continuous import Cant, Replace
from judge.cards.model.effects import TAP, AddMana, PayMana, Sacrifice
from judge.cards.model.refs import THIS
from judge.games.magic.context import Context
from judge.games.magic.happening import Happening
from judge.games.magic.in_force import active
from judge.games.magic.objects import Mana, Obj, Player
from judge.games.magic.triggers import adds_mana, listeners
from judge.kernel.errors import Illegal


class Way(NamedTuple):
    """One way to get mana from a permanent."""

    source: Obj
    ability: Activated
    option: int
    mana: tuple[Mana, ...]

    @property
    def free(self) -> bool:
        """It only taps, and only adds mana."""
        return self.ability.cost == (TAP,) and isinstance(self.ability.effect, AddMana)


def is_mana_ability(ability: Activated) -> bool:
    return ability.loyalty is None and adds_mana(ability)


def is_single_use(ability: Activated) -> bool:
    """Whether it uses its source up for no mana, as a land does; a filter or an altar is not."""
    spent = TAP in ability.cost or Sacrifice(THIS) in ability.cost
    return spent and not any(isinstance(part, PayMana) for part in ability.cost)


def options(
    player: Player, game_objects: tuple[Obj, ...], single_use: bool
) -> Iterator[tuple[Obj, Activated, int]]:
    for obj in game_objects:
        if obj.controller is player:
            for ability in obj.kit.activated:
                if (
                    is_mana_ability(ability)
                    and is_single_use(ability) == single_use
                    and obj.zone in ability.zones
                ):
                    choices = [
                        len(part.options) for part in walk(ability.effect) if isinstance(part, AddMana)
                    ]
                    yield from ((obj, ability, option) for option in range(max(choices)))


def ways(ctx: Context) -> list[list[Way]]:
    """For each permanent that can make mana now, how. Those that the player would miss least come first."""
    game, player = ctx.game, ctx.actor
    patterns = [each.effect.on for each in active(game, Cant)] + [
        each.effect.on for each in active(game, Replace)
    ]
    meddling = "mana" in listeners(game) or any(on.kind in ("mana", "activate", "tap") for on in patterns)
    found: dict[Obj, list[Way]] = {}
    for obj, ability, option in list(options(player, game.battlefield, single_use=True)):
        if mana := _produced(obj, ability, option, meddling):
            found.setdefault(obj, []).append(Way(obj, ability, option, mana))
    plenty = Counter(obj.name for obj in found)

    def worth(obj: Obj) -> tuple[object, ...]:
        other_uses = any(not is_mana_ability(ability) for ability in obj.kit.activated)
        return (obj.is_a("Creature"), other_uses, len(found[obj]), -plenty[obj.name])

    return [sorted(found[obj], key=lambda way: not way.free) for obj in sorted(found, key=worth)]


def _produced(obj: Obj, ability: Activated, option: int, meddling: bool) -> tuple[Mana, ...]:
    if obj.tapped and TAP in ability.cost:
        return ()
    effect, player = ability.effect, obj.controller
    simple = ability == Activated((TAP,), effect) and not (meddling or obj.is_a("Creature"))
    if simple and isinstance(effect, AddMana) and isinstance(effect.times, int):
        return tuple(Mana(letter, obj, effect.only_for) for letter in effect.options[option] * effect.times)
    before = len(player.pool)
    with obj.game.trial():
        try:
            use(obj, ability, option)
        except Illegal:
            return ()
        return player.pool[before:]


def use(obj: Obj, ability: Activated, option: int, sparing: tuple[str, ...] = ()) -> None:
    """Activate a mana ability as part of a payment."""
    from judge.games.magic.casting.abilities import activate

    activate(obj.controller, obj, ability, {}, {"option": option, "sparing": sparing})


def tapped_for_mana(ctx: Context) -> Happening:
    return Happening("mana", ctx.source, player=ctx.controller, detail=str(ctx.notes.get("added", "")))
