"""Keywords about what helped to pay for a spell."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.amounts import Count
from judge.games.magic.model.base import Ability
from judge.games.magic.model.casting import PayManaCost
from judge.games.magic.model.effects import PayMana, Sacrifice
from judge.games.magic.model.filters import PERMANENT, all_of
from judge.games.magic.model.refs import YOURS, Chosen, Role
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Thing

MECHANIC = Mechanic()
CONVOKERS = Role("creatures that convoked this")


@MECHANIC.keyword("offering")
def _offering(offering: Keyword) -> Iterator[Ability]:  # 702.48
    victim = Sacrifice(Chosen(all_of(offering.quality or PERMANENT, YOURS)))
    yield AlternativeCost("offering", (PayManaCost(), victim), flash=True, less_by="mana cost")


MECHANIC.rule("keyword", "<type> offering")(lambda kind: Keyword("offering", quality=kind))
MECHANIC.rule("line", "emerge from <type> <mana>")(  # 702.119b
    lambda kind, mana: AlternativeCost(
        "emerge", (PayMana(mana), Sacrifice(Chosen(all_of(kind, YOURS)))), less_by="mana value"
    )
)


def _convokers(ctx: Context) -> Sequence[Thing]:  # 702.51c
    casting = ctx.source.cast_as
    creatures = casting.mentioned.get("convoking", ()) if casting else ()
    if casting and not creatures and ctx.game.mana_assumed:
        ctx.game.log("assumption", "convoked.by_none", card=ctx.source)
    return creatures


MECHANIC.roles[CONVOKERS.name] = _convokers
_THIS = "(it|this creature|this spell)"
MECHANIC.countable(f"creature# that convoked {_THIS}")(lambda: Count(CONVOKERS))
MECHANIC.phrases("objects", {f"each creature that convoked {_THIS}": CONVOKERS})
