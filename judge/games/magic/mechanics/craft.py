"""Craft (rule 702.167)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import as_a_sorcery
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.amounts import Stat, Variety
from judge.games.magic.model.base import Ability, Effect, Filter
from judge.games.magic.model.effects import Move, PayMana
from judge.games.magic.model.filters import In, Is, OwnedBy, all_of, any_of
from judge.games.magic.model.refs import OTHER, THIS, YOU, YOURS, Chosen, Remembered, Role, That
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import objects
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.kernel.errors import Undecided

MECHANIC = Mechanic()
_MADE_OF: Memory[tuple[Obj, ...] | None] = Memory(None)
_MATERIALS = That("materials")
CRAFTED_WITH = Role("cards used to craft this")


class Assemble(Effect, frozen=True):
    """Returns this card transformed. It remembers the cards that were exiled with it for the cost."""


@MECHANIC.keyword("craft")
def _craft(craft: Keyword) -> Iterator[Ability]:
    """With no amount, it takes one or more."""
    kind = craft.quality or Is("object")
    at_hand = any_of(
        all_of(kind, OTHER, In("battlefield"), YOURS), all_of(kind, "card", In("graveyard"), OwnedBy(YOU))
    )
    materials = Remembered(Chosen(at_hand, craft.amount, None if craft.amount else 1), _MATERIALS.name)
    yield as_a_sorcery(craft, Assemble(), Move(materials, "exile"), Move(THIS, "exile"))


@MECHANIC.effect(Assemble)
def _assemble(effect: Assemble, ctx: Context) -> None:
    """The materials are known while it enters, for its size and its triggers."""
    for card in objects(THIS, ctx):
        if card.zone == "exile" and card.card.layout == "transform":
            arrival = zones.arriving(card, card.owner, ctx.item, face=1)
            assert arrival.result
            _MADE_OF[arrival.result] = tuple(obj for obj in objects(_MATERIALS, ctx) if not obj.token)
            zones.move(ctx.game, [arrival])


def _crafted_with(ctx: Context) -> list[Obj]:  # 702.167c
    cards = _MADE_OF[ctx.source]
    if cards is None and ctx.source.from_set_up and ctx.source.on_battlefield:
        raise Undecided("craft.unknown", card=ctx.source)
    return [card for card in cards or () if not card.gone]


MECHANIC.roles[CRAFTED_WITH.name] = _crafted_with


def _is_a_type(kind: Filter) -> bool:
    return isinstance(kind, Is) and kind.word[0].isupper()


MECHANIC.rule("line", "craft with [<number>] <either_number> <mana>")(
    lambda number, kind, mana: (
        Keyword("craft", (PayMana(mana),), number or 1, kind) if _is_a_type(kind) else None
    )
)
MECHANIC.rule("line", "craft with one or more [<plural>] <mana>")(
    lambda kind, mana: (
        Keyword("craft", (PayMana(mana),), None, kind) if not kind or _is_a_type(kind) else None
    )
)
MECHANIC.phrases(
    "materials", {"the exiled card[s] used to craft (it|this creature|this artifact)": CRAFTED_WITH}
)
MECHANIC.rule("bare_amount", "the [total] <craft_stat> of <materials>")(Stat)
MECHANIC.phrases("craft_stat", {word: word for word in ("power", "mana value")})
MECHANIC.countable("color# among <materials>")(lambda cards: Variety("color", cards))
