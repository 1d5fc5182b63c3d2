"""Mutate (rule 702.140)."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.merged import merge
from judge.games.magic.model.abilities import AlternativeCost, Keyword, Spell
from judge.games.magic.model.base import Ability, Quantity
from judge.games.magic.model.conditions import was_paid
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import CREATURE, Is, Not, OwnedBy, all_of
from judge.games.magic.model.flow import If, Note, ResolvesAnyway, seq
from judge.games.magic.model.refs import THIS, OwnerOf, Target
from judge.games.magic.oracle.discourse import ROLE
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.layers.derive import copiable
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided
from judge.kernel.things import Word
from judge.record import CardName, say

MECHANIC = Mechanic({"keyword.mutate": ("702.140c", None), "mutate.alone": ("702.140b", None)})
MECHANIC.layouts.append("mutate")
MUTATE = MECHANIC.event("mutate", cause="mutate.cause")
_TIMES = Memory(0)
_HOST = Target(all_of(CREATURE, Not(Is("Human")), OwnedBy(OwnerOf(THIS))))


class TimesMutated(Quantity, frozen=True):
    pass


@MECHANIC.keyword_with_cost("mutate")
def _mutate(mutate: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("mutate", mutate.cost)
    yield Spell(If(was_paid("mutate"), seq(ResolvesAnyway(), Note(_HOST))))


MECHANIC.phrases("doing", {"mutate[s]": On(MUTATE, ROLE)})
MECHANIC.rule("bare_amount", "the number of times <self> has mutated")(lambda _: TimesMutated())
MECHANIC.quantity(TimesMutated)(lambda _, ctx: _TIMES[ctx.source])


@MECHANIC.merges.append
def _merge(spell: Obj, ctx: Context) -> bool:
    if "mutate" not in ctx.paid:
        return False
    game, hosts = ctx.game, permanents(_HOST, ctx)
    if not hosts:
        game.log("rule", "mutate.alone", rule="mutate.alone", card=spell)
        return False
    (host,) = hosts
    if host.face_down or host.card.layout in ("transform", "modal_dfc", "flip"):  # 730.2e to 730.2j
        raise Undecided("mutate.two_faces", card=host)
    sides = [Word("top", say("mutate.top"), ["over"]), Word("bottom", say("mutate.bottom"), ["under"])]
    on_top = game.chooser.pick(ctx.question("mutate.ask_side", card=host), sides) == sides[:1]
    top, bottom = (copiable(spell), copiable(host)) if on_top else (copiable(host), copiable(spell))
    key, label = "mutate.over" if on_top else "mutate.under", host.label
    is_token = spell.is_copy if on_top else host.token  # 730.2d
    merge(host, spell, replace(top, abilities=top.abilities + bottom.abilities), is_token)
    game.log("effect", key, rule="keyword.mutate", spell=spell, card=label, name=CardName(top.name))
    for effect in game.effects:
        if spell in effect.affected:  # 702.140f
            effect.affected += (host,)
    _TIMES[host] += 1
    announce(game, [Event(MUTATE, host, player=host.controller)])
    return True
