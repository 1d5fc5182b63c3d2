"""Keyword actions (rule 701) with steps of their own."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model import keyword_actions as k
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Ref
from judge.games.magic.model.card import Card, token
from judge.games.magic.model.conditions import Untrue, there_is
from judge.games.magic.model.continuous import AddTypes, Modify
from judge.games.magic.model.effects import Create, Discard, Draw, Move, Reveal
from judge.games.magic.model.filters import CREATURE, LAND, In, OwnedBy, all_of
from judge.games.magic.model.flow import Apply, If, May, Unless, seq
from judge.games.magic.model.predefined import CreateRole, incubator, predefined
from judge.games.magic.model.refs import ACTOR, YOU, YOURS, Chosen, That, Top
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import can_attach, put_counters
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import (
    EFFECTS,
    actors,
    count,
    execute,
    fits,
    inspect,
    permanents,
    select,
    value,
)
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided
from judge.kernel.things import Word

RULES |= {
    "action.investigate": ("701.16a", None),
    "action.clash": ("701.30a", "701.20a"),
    "action.proliferate": ("701.34a", "701.24a"),
    "action.exert": ("701.43a", None),
    "action.explore": ("701.44a", None),
    "action.amass": ("701.47a", None),
    "action.learn": ("701.48a", None),
    "action.connive": ("701.50a", None),
    "action.incubate": ("701.53a", None),
    "action.endure": ("701.63a", None),
}
_IN_HAND = all_of("card", In("hand"), OwnedBy(ACTOR))
_IT = That("doer")


def _begin(action: str, doer: Thing, ctx: Context) -> None:
    ctx.game.log("effect", f"mechanic.{action}", rule=f"action.{action}", subject=doer)


def finished(action: str, player: Player, subject: Obj | None = None, detail: str | None = None) -> Happening:
    return Happening(action, subject, player=player, detail=detail, wording=f"mechanic.did_{action}")


def _afresh(ctx: Context, player: Player, **mentions: Thing) -> Context:
    """A context in which the action's own steps do not count as those of the ability."""
    own = ctx.fork(player, **mentions)
    own.mentioned = {name: (thing,) for name, thing in mentions.items()}
    return own


def _one_by_one(action: str, what: Ref, ctx: Context) -> Iterator[tuple[Obj, Context]]:
    """A permanent that has left still does it, for its last controller (rules 701.44c, 701.44d)."""
    doers = [thing for thing in inspect(what, ctx) if isinstance(thing, Obj)]
    for player in ctx.game.in_order():
        own = [obj for obj in doers if obj.controller is player]
        question = ctx.question("mechanic.ask_order", player)
        for obj in ctx.game.chooser.pick(question, own, len(own), len(own), ordered=True):
            _begin(action, obj, ctx)
            yield obj, _afresh(ctx, player, doer=obj)
            announce(ctx.game, [finished(action, player, obj)])


def _grow(obj: Obj, number: int, ctx: Context) -> None:
    if obj.on_battlefield:
        put_counters(ctx.game, obj, "+1/+1", number, ctx.actor)


@EFFECTS.case(k.Investigate)
def _investigate(effect: k.Investigate, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        for _ in range(count(effect.times, ctx)):
            _begin("investigate", player, ctx)
            zones.create_tokens(ctx.game, Card((predefined("Clue"),)), player, 1)
            announce(ctx.game, [finished("investigate", player)])


@EFFECTS.case(k.Proliferate)
def _proliferate(effect: k.Proliferate, ctx: Context) -> None:
    game = ctx.game
    for player in actors(effect.by, ctx):
        _begin("proliferate", player, ctx)
        everything: list[Thing] = [*game.battlefield, *game.in_order()]
        options = [thing for thing in everything if _kinds(thing)]
        poisoned = set()
        for thing in game.chooser.pick(ctx.question("mechanic.ask_proliferate"), options, 0, len(options)):
            kinds = _kinds(thing)
            if game.edition == "2014":  # One counter, of one of the kinds.
                question = ctx.question("mechanic.ask_kind", thing=thing)
                kinds = [game.chooser.pick(question, list(map(Word, kinds)))[0].word]
            for kind in kinds:
                if isinstance(thing, Player) and kind == "poison":
                    if thing.team in poisoned:  # 701.34b
                        continue
                    poisoned.add(thing.team)
                put_counters(game, thing, kind, 1, player)
        announce(game, [finished("proliferate", player)])


def _kinds(thing: Thing) -> list[str]:
    return [*thing.counters, *(["poison"] if isinstance(thing, Player) and thing.team.poison else [])]


@EFFECTS.case(k.Explore)
def _explore(effect: k.Explore, ctx: Context) -> None:
    for obj, own in _one_by_one("explore", effect.what, ctx):
        execute(Reveal(Top(1, YOU)), own)
        cards = select(That("revealed"), own)
        if cards and fits(LAND, cards[0], own):
            execute(Move(That("revealed"), "hand"), own)
            continue
        _grow(obj, 1, own)
        if cards and ctx.game.chooser.confirm(
            own.question("mechanic.ask_explore", card=cards[0]), cards.copy
        ):
            execute(Move(That("revealed"), "graveyard"), own)


@EFFECTS.case(k.Connive)
def _connive(effect: k.Connive, ctx: Context) -> None:
    number = count(effect.count, ctx)
    for obj, own in _one_by_one("connive", effect.what, ctx) if number else ():  # 701.50e
        execute(seq(Draw(number), Discard(Chosen(_IN_HAND, number))), own)
        _grow(obj, sum(not fits(LAND, card, own) for card in own.mentioned.get("discarded", ())), own)


@EFFECTS.case(k.Endure)
def _endure(effect: k.Endure, ctx: Context) -> None:
    number = count(effect.count, ctx)
    spirit = Create(token("Creature — Spirit", pt=(number, number), colors=("white",)))
    for _, own in _one_by_one("endure", effect.what, ctx) if number else ():  # 701.63b
        execute(Unless(spirit, (k.plus_counters(number, _IT),)), own)


@EFFECTS.case(k.Amass)
def _amass(effect: k.Amass, ctx: Context) -> None:
    army, armies = all_of("Army", CREATURE, YOURS), []
    for player in actors(effect.by, ctx):
        number, own = count(effect.count, ctx), _afresh(ctx, player)
        _begin("amass", player, ctx)
        recruit = token(f"Creature — {effect.subtype} Army", pt=(0, 0), colors=("black",))
        execute(If(Untrue(there_is(army)), Create(recruit)), own)
        for obj in permanents(Chosen(army), own):
            armies.append(obj)
            _grow(obj, number, own)
            if not obj.is_a(effect.subtype):
                execute(Apply(Modify(_IT, (AddTypes((effect.subtype,)),)), "forever"), own.fork(doer=obj))
    ctx.mention("amassed", armies)


@EFFECTS.case(k.Incubate)
def _incubate(effect: k.Incubate, ctx: Context) -> None:
    game = ctx.game
    for player in actors(effect.by, ctx):
        _begin("incubate", player, ctx)
        moves = zones.token_moves(game, incubator(), player, 1)
        for move in moves:
            move.counters = (("+1/+1", count(effect.count, ctx)),)
        zones.enter_as_tokens(game, moves)


@EFFECTS.case(CreateRole)
def _create_role(effect: CreateRole, ctx: Context) -> None:
    game, card, made = ctx.game, Card((predefined(effect.role),)), []
    for host in permanents(effect.on, ctx):
        if can_attach(game.new_object(card, ctx.actor, "battlefield", token=True), host):  # 303.4i
            made += zones.create_tokens(game, card, ctx.actor, 1, attached_to=host)
    ctx.mention("created", made)


@EFFECTS.case(k.Learn)
def _learn(effect: k.Learn, ctx: Context) -> None:
    own = _afresh(ctx, ctx.actor)
    _begin("learn", ctx.actor, ctx)
    execute(May(Discard(Chosen(_IN_HAND))), own)
    if own.done:
        execute(Draw(), own)
    elif ctx.game.chooser.confirm(ctx.question("mechanic.ask_lesson"), usual=False):
        raise Undecided("mechanic.no_sideboard", player=ctx.actor)
    else:
        ctx.game.log("assumption", "mechanic.no_lesson", ctx.actor)


@EFFECTS.case(k.Clash)
def _clash(effect: k.Clash, ctx: Context) -> None:
    game, player = ctx.game, ctx.actor
    _begin("clash", player, ctx)
    rival = game.chooser.pick(ctx.question("mechanic.ask_rival"), game.opponents(player))[0]
    cards = {each: top_of(game, each, 1) for each in game.in_order() if each in (player, rival)}
    sizes = {}
    for each, top in cards.items():
        game.log("effect", "move.revealed", each, cards=top)
        sizes[each] = value(Stat("mana value", _IT), ctx.fork(doer=top[0])) if top else -1
    for each, top in cards.items():
        if away := game.chooser.pick(ctx.question("choice.scry", each), top, 0, 1, usual=()):
            zones.arrange(each, away, -1)
            game.log("move", "move.library_bottom", each, cards=away)
    winners = [each for each in cards if sizes[each] > min(sizes.values())]
    game.log("effect", "mechanic.clash_won" if winners else "mechanic.clash_tied", players=winners)
    announce(game, [finished("clash", each, detail="won" if each in winners else None) for each in cards])
    ctx.done = player in winners


@EFFECTS.case(k.Exert)
def _exert(effect: k.Exert, ctx: Context) -> None:
    exerted = permanents(effect.what, ctx)
    ctx.require(exerted, "cost.gone", card=ctx.source)
    for obj in exerted:
        _begin("exert", obj, ctx)
        obj.exerted_by |= {ctx.actor}
    announce(ctx.game, [finished("exert", ctx.actor, obj) for obj in exerted])
    ctx.mention("exerted", exerted)


@EFFECTS.case(k.Heal)
def _heal(effect: k.Heal, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        if obj.damage:
            ctx.game.log("effect", "mechanic.healed", card=obj)
        obj.damage, obj.deathtouched = 0, False
