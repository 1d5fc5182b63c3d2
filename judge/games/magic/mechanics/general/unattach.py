"""Unattach (rule 701.3d)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.filters import Among, AttachedTo, all_of
from judge.games.magic.model.refs import Each
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents

MECHANIC = Mechanic()


class Unattach(Effect, frozen=True):
    """What they were on is `That("left")`."""

    what: Ref


@MECHANIC.effect(Unattach)
def _unattach(effect: Unattach, ctx: Context) -> None:
    hosts = {obj: obj.attached_to for obj in permanents(effect.what, ctx) if obj.attached_to}
    ctx.require(hosts, "unattach.not_attached", card=ctx.source)
    for obj, host in hosts.items():
        obj.attached_to = None
        ctx.game.log("effect", "unattach.comes_off", card=obj, host=host)
    ctx.mention("left", hosts.values())
    ctx.mention("unattached", hosts)


MECHANIC.rule("action", "unattach <host>")(Unattach)
MECHANIC.rule("action", "unattach all <plural> from <objects>")(
    lambda kind, hosts: Unattach(Each(all_of(kind, AttachedTo(Among(hosts)))))
)
