"""Cipher (rule 702.99): a spell card that is encoded on a creature, and copied when that connects."""

from __future__ import annotations

from judge.games.magic.model.abilities import when
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import there_is
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import PLAYER, In, all_of
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.keyword_actions import Encode
from judge.games.magic.model.making import CopyCard
from judge.games.magic.model.refs import ITSELF, THIS, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import Pinned, These
from judge.games.magic.rules.evaluate import EFFECTS, execute, objects, permanents


@EFFECTS.case(Encode)
def _encode(effect: Encode, ctx: Context) -> None:
    for creature in permanents(effect.creature, ctx):
        execute(Move(THIS, "exile"), ctx)
        cards = tuple(objects(THIS, ctx))
        recast = seq(CopyCard(These(cards)), CastOneOf(That("copy"), count=None))
        connects = when(On("damage", PLAYER, ITSELF, detail="combat"), recast)
        encoded = there_is(all_of(In("exile"), Pinned(cards)))
        ctx.game.log("effect", "instruction.encoded", card=ctx.source, creature=creature)
        execute(Apply(Modify(These((creature,)), (Gain(connects),)), "forever", encoded), ctx)
