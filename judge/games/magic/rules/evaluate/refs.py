"""What a reference points to."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model import casting as c
from judge.games.magic.model import refs as r
from judge.games.magic.model.combat import AttackedBy
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import Among, In, conjuncts
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import count, fits, inspect, players, recall, select
from judge.games.magic.rules.evaluate.filters import candidates, find, places, to_choose_from
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import distinct, named
from judge.record import CardName

RULES = Rules()


def defending_players(ctx: Context) -> list[Player]:
    """The player whom the creature in question attacks, or else everyone who is attacked (rule 508.5)."""
    game, source = ctx.game, ctx.source
    meant = (*ctx.mentioned.get("subject", ()), *ctx.mentioned.get("other", ()), source, source.attached_to)
    for attacker in meant:
        if isinstance(attacker, Obj) and attacker.attacking:
            return [defender_of(attacker)]
    for past in reversed(game.history):  # It has been removed from combat since.
        if past.kind == Kind.ATTACK and past.subject in meant and past.other:
            return [_defending(past.other)]
    return game.opponents(game.active)


def defender_of(attacker: Obj) -> Player:
    assert attacker.attacking is not None
    return _defending(attacker.attacking)


def _defending(attacked: Thing) -> Player:  # 310.8d
    return attacked if isinstance(attacked, Player) else attacked.protector or attacked.controller


def top_of(game: State, player: Player, number: int) -> tuple[Obj, ...]:
    cards = player.library[:number]
    if any(card.shuffled for card in cards):
        game.log("assumption", "doubt.shuffled", player)
    return cards


def exiled_with(ctx: Context) -> list[Obj]:
    """A set-up cannot say which permanent exiled which of its cards."""
    source = ctx.source
    unknown = source.from_set_up and source.zone == "battlefield" and source.exiled is None
    if unknown and any(card.from_set_up for card in ctx.game.objects("exile")):
        raise Undecided("instruction.exiled_unknown", card=source)
    return [card for card in source.exiled or () if not card.gone]


RULES.roles |= {
    "this": lambda ctx: (ctx.source,),
    "you": lambda ctx: (ctx.controller,),
    "host": lambda ctx: (ctx.source.attached_to,) if ctx.source.attached_to else (),
    "active player": lambda ctx: (ctx.game.active,),
    "defending player": defending_players,
    "exiled with this": exiled_with,
}


@RULES.ref(r.Role)
def _role(ref: r.Role, ctx: Context) -> Sequence[Thing]:
    return ctx.game.ruleset.roles[ref.name](ctx)


@RULES.ref(r.That)
def _that(ref: r.That, ctx: Context) -> Sequence[Thing]:
    return (ctx.actor,) if ref.name == "actor" else ctx.mentioned.get(ref.name, ())


@RULES.ref(r.Target)
def _target(ref: r.Target, ctx: Context) -> Sequence[Thing]:
    if "overload" in ctx.paid:  # 702.96a
        return ctx.targets.setdefault(ref.slot, tuple(find(ref.filter, ctx)))
    return ctx.targets.get(ref.slot, ())


@RULES.ref(r.Each)
def _each(ref: r.Each, ctx: Context) -> Sequence[Thing]:
    return find(ref.filter, ctx)


@RULES.ref(r.Chosen)
def _chosen(ref: r.Chosen, ctx: Context) -> Sequence[Thing]:
    options = _options(ref, ctx)
    most = len(options) if ref.count is None else count(ref.count, ctx)
    least = (0 if ref.count is None else most) if ref.least is None else ref.least
    if ctx.offered and most:
        chosen = _offered(ctx, options, least, most)
    else:
        ctx.require(len(options) >= least, "cost.too_few", needed=least, count=len(options), card=ctx.source)
        chosen = _picked(ref, ctx, options, least, most)
    ctx.mentioned["chosen"] = tuple(chosen)
    return chosen


def _options(ref: r.Chosen, ctx: Context) -> list[Thing]:
    """What can be chosen: from a group mentioned earlier if the filter names one, wherever that is."""
    parts = conjuncts(ref.filter)
    group = next((part.ref for part in parts if isinstance(part, Among)), None)
    pool = select(group, ctx) if group and not places(ref.filter) else candidates(ref.filter, ctx)
    choosers = players(ref.by, ctx) if ref.by else [ctx.actor]
    question = ctx.question("choice.things", choosers[0]) if choosers and not ref.at_random else None
    return to_choose_from(pool, lambda thing: fits(ref.filter, thing, ctx), question, ctx)


def _picked(ref: r.Chosen, ctx: Context, options: list[Thing], least: int, most: int) -> list[Thing]:
    game = ctx.game
    choosers = players(ref.by, ctx) if ref.by else [ctx.actor]
    if not choosers:
        return []
    usual = None
    if ref.at_random:
        usual = game.random().sample(options, min(most, len(options)))
    question = ctx.question(
        "choice.at_random" if ref.at_random else "choice.things",
        choosers[0],
        verb=ctx.notes.verb,
        count=most,
    )
    return game.chooser.pick(question, options, least, most, usual=usual)


def _offered(ctx: Context, options: list[Thing], least: int, most: int) -> list[Thing]:
    """The things that the script lists under `paying`."""
    chosen: list[Thing] = []
    for reference in list(ctx.offered):
        rest = [option for option in options if option not in chosen]
        matches = named(reference, rest)
        if matches and len(chosen) < most:
            all_needed = ctx.offered.count(reference) >= len(matches)
            which = ctx.question("ask.which", name=CardName(reference))
            chosen.append(matches[0] if all_needed else ctx.game.chooser.one_of(which, distinct(matches)))
            ctx.offered.remove(reference)
    rest = [option for option in options if option not in chosen]
    if chosen and not ctx.offered and len(chosen) + len(rest) == least:  # What it leaves out is no choice.
        chosen += rest
    if len(chosen) < least:
        raise Illegal(
            ("cost.resources", "cast.pay"),
            "cost.not_with_that" if ctx.offered else "cost.too_few",
            player=ctx.actor,
            offered=map(CardName, ctx.offered),
            options=distinct(options),
            needed=least,
            count=len(chosen),
            card=ctx.source,
        )
    return chosen


@RULES.ref(r.ControllerOf)
def _controller_of(ref: r.ControllerOf, ctx: Context) -> Sequence[Thing]:
    return [thing.controller if isinstance(thing, Obj) else thing for thing in inspect(ref.ref, ctx)]


@RULES.ref(r.OwnerOf)
def _owner_of(ref: r.OwnerOf, ctx: Context) -> Sequence[Thing]:
    return [thing.owner for thing in recall(ref.ref, ctx) if isinstance(thing, Obj)]


@RULES.ref(r.Top)
def _top(ref: r.Top, ctx: Context) -> Sequence[Thing]:
    number = count(ref.count, ctx)
    cards: list[Obj] = []
    for player in players(ref.player, ctx):
        ctx.require(len(player.library) >= number, "cost.library", count=number)
        cards += player.library[:number] if ctx.game.reading_layers else top_of(ctx.game, player, number)
    return cards


@RULES.ref(r.Both)
def _both(ref: r.Both, ctx: Context) -> Sequence[Thing]:
    return list(dict.fromkeys(thing for each in ref.refs for thing in recall(each, ctx)))


@RULES.ref(r.Only)
def _only(ref: r.Only, ctx: Context) -> Sequence[Thing]:
    """ "From your graveyard" is about where it is now, even if it was last known on the battlefield."""
    look = select if isinstance(ref.filter, In) else inspect
    return [thing for thing in look(ref.ref, ctx) if fits(ref.filter, thing, ctx)]


@RULES.ref(AttackedBy)
def _attacked_by(ref: AttackedBy, ctx: Context) -> Sequence[Thing]:
    return [obj.attacking for obj in inspect(ref.attacker, ctx) if isinstance(obj, Obj) and obj.attacking]


@RULES.filter(c.OnTop)
def _on_top(filter: c.OnTop, thing: Thing, ctx: Context) -> bool:
    return (
        isinstance(thing, Obj) and thing in thing.owner.library[:1] and bool(top_of(ctx.game, thing.owner, 1))
    )


@RULES.ref(r.SourceOf)
def _source_of(ref: r.SourceOf, ctx: Context) -> Sequence[Thing]:
    return [item.source for item in recall(ref.abilities, ctx) if isinstance(item, AbilityObj)]
