"""Mana that does something to the spell that it pays for (rule 106.6), where costs only count as paid."""

from __future__ import annotations

from contextlib import suppress

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.base import every, has
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.events import Kind
from judge.games.magic.model.mana_making import Strings
from judge.games.magic.rules.casting import bulk, planner, sources
from judge.games.magic.rules.casting.payment import bears_on, pull_strings
from judge.games.magic.rules.casting.price import Bill
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Mana, Obj
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.record import say

_COULD_HAVE_PAID: Memory[tuple[tuple[Mana, Activated | None], ...]] = Memory(())
"""For a spell: mana that would have made it uncounterable, and that nobody said was or was not spent."""


def _tied(obj: Obj, ability: Activated, bill: Bill) -> list[Mana]:
    """Such mana as the ability makes, in a colour that the bill can use."""
    return [
        Mana(letter, obj, part.only_for)
        for part in every(ability.effect, AddMana)
        if isinstance(part.only_for, Strings)
        for letter in [each for each in "".join(part.options) or "WUBRG" if _has_use(each, bill)][:1]
    ]


def _has_use(letter: str, bill: Bill) -> bool:
    return bill.generic > 0 or any(planner.suits(letter, pip) for pip in bill.pips)


def _may_bear_on(mana: Mana, ctx: Context) -> bool:
    """A doubt, such as a creature type that the set-up leaves open, can wait until it matters."""
    try:
        return bears_on(mana, ctx)
    except Undecided:
        if not has(mana.only_for, Cant):
            raise
        return True


def _use_named_sources(ctx: Context, bill: Bill) -> None:
    """A source that `paying` lists is tapped or sacrificed, though only such mana is kept."""
    player, pool = ctx.actor, ctx.actor.pool
    for source in ctx.notes.preferred:
        abilities = [each for obj, each in sources.mana_abilities(player, ctx.game) if obj is source]
        made = [(each, mana) for each in abilities for mana in _tied(source, each, bill)]
        if bearing := next((each for each in made if _may_bear_on(each[1], ctx)), None):
            sources.use(source, bearing[0], 0)
            pool += (bearing[1],)
        else:
            ctx.game.activate_to_pay(player, source, abilities[0])
    player.pool = pool


def spend(ctx: Context, bill: Bill) -> None:
    """What the script has put in the pool is spent. What could have been made is noted."""
    _use_named_sources(ctx, bill)
    game, player, spell = ctx.game, ctx.actor, ctx.source
    runs = [
        run for run in bulk.runs_of(player.pool) if _has_use(run[0].color, bill) and _may_bear_on(run[0], ctx)
    ]
    floating = bulk.pool_of(runs)
    for mana in floating[: bill.size]:
        place = player.pool.index(mana)
        player.pool = player.pool[:place] + player.pool[place + 1 :]
        _narrate(mana, ctx)
        try:
            bears_on(mana, ctx)
        except Undecided:
            _COULD_HAVE_PAID[spell] += ((mana, None),)
        else:
            pull_strings(mana, ctx)
    for obj, ability in list(sources.mana_abilities(player, game)):
        for mana in _tied(obj, ability, bill):
            with suppress(Undecided):  # It is asked again if it comes to matter.
                if not bears_on(mana, ctx):
                    continue
            if has(mana.only_for, Cant):
                _COULD_HAVE_PAID[spell] += ((mana, ability),)
            else:
                game.log("assumption", "paying.without_strings", player, source=obj, card=spell)


def _narrate(mana: Mana, ctx: Context) -> None:
    facts = {"source": mana.source, "card": ctx.source}
    ctx.game.log("cost", "paying.with_strings", ctx.actor, "mana.restricted", **facts)


def settle_before_countering(spell: Obj) -> None:
    """Now it matters which mana paid for it."""
    game, candidates = spell.game, _COULD_HAVE_PAID[spell]
    _COULD_HAVE_PAID[spell] = ()
    for mana, ability in candidates:
        assert spell.cast_as
        ctx, player = spell.cast_as.fork(), spell.cast_as.controller
        ctx.notes.purpose = Event(Kind.CAST, spell, player=player)
        if forbidding(game, Event(Kind.COUNTER, spell)) or not bears_on(mana, ctx):
            continue
        prompt = say("paying.whether_strings", source=mana.source, card=spell)
        if game.chooser.confirm(Question(player, mana.source, prompt), [mana.source].copy):
            pool = player.pool
            if ability and game.could(sources.use, mana.source, ability, 0):
                sources.use(mana.source, ability, 0)
            player.pool = pool
            _narrate(mana, ctx)
            pull_strings(mana, ctx)
