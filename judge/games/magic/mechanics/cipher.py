"""Cipher (rule 702.99): a spell card that is encoded on a creature, and copied when that connects."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Spell, when
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Fits, there_is
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, PLAYER, In, Is, all_of
from judge.games.magic.model.flow import Apply, If, May, seq
from judge.games.magic.model.making import CopyCard
from judge.games.magic.model.refs import ITSELF, THIS, YOURS, Chosen, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import Pinned, These
from judge.games.magic.rules.evaluate import execute, objects, permanents

MECHANIC = Mechanic()


class Encode(Effect, frozen=True):
    """Cipher: exiles this card, encoded on the creature (rule 702.99)."""

    creature: Ref


@MECHANIC.effect(Encode)
def _encode(effect: Encode, ctx: Context) -> None:
    for creature in permanents(effect.creature, ctx):
        execute(Move(THIS, "exile"), ctx)
        cards = tuple(objects(THIS, ctx))
        recast = seq(CopyCard(These(cards)), CastOneOf(That("copy"), count=None))
        connects = when(On(Kind.DAMAGE, PLAYER, ITSELF, detail="combat"), recast)
        encoded = there_is(all_of(In("exile"), Pinned(cards)))
        ctx.game.log("effect", "cipher.encoded", card=ctx.source, creature=creature)
        execute(Apply(Modify(These((creature,)), (Gain(connects),)), "forever", encoded), ctx)


_ENCODING = May(Encode(Chosen(all_of(CREATURE, YOURS))))
MECHANIC.phrases("line", {"cipher": Spell(If(Fits(THIS, Is("card")), _ENCODING))})
