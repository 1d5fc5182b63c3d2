"""Convoke (rule 702.51), and delve, improvise and waterbending: cards that stand in for mana."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from judge.games.magic.model.mana import letters_of
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.actions.permanents import set_tapped
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj
from judge.kernel.errors import Illegal
from judge.kernel.things import distinct, named
from judge.record import CardName

KEYWORDS = ("convoke", "delve", "improvise")
_TAPS = {"convoke": ("Creature",), "improvise": ("Artifact",), "waterbend": ("Artifact", "Creature")}


class StandIn(Struct, frozen=True):
    card: Obj
    how: str
    colors: str = ""
    """The letters of the coloured mana that it can pay for."""


class Help(Struct, frozen=True):
    named: tuple[StandIn, ...] = ()
    """Those that the script lists, all of which are used."""
    spare: tuple[StandIn, ...] = ()
    """Those that the judge may use if the mana falls short."""


NO_HELP = Help()


def available(ctx: Context, waterbend: int) -> list[StandIn]:
    spell, player = ctx.source, ctx.actor
    ways = ["waterbend"] if waterbend else list(filter(spell.has, KEYWORDS))
    found = [StandIn(card, "delve") for card in player.graveyard if "delve" in ways]
    for obj in (obj for obj in ctx.game.permanents(player) if not obj.tapped):
        for how in [how for how in ways if any(map(obj.is_a, _TAPS.get(how, ())))][:1]:
            found.append(StandIn(obj, how, "".join(letters_of(obj.traits.colors)) * (how == "convoke")))
    return found


def take(references: Sequence[str], ctx: Context, waterbend: int = 0) -> Help:
    """The help that these entries of `paying` name, which are struck off; with none, all there is."""
    options = {each.card: each for each in available(ctx, waterbend)}
    if waterbend and len(references) > waterbend:
        raise Illegal(("cast.pay", "keyword.waterbend"), "paying.waterbend_limit", count=waterbend)
    if not references:
        spare = sorted(options.values(), key=lambda each: bool(each.card.kit.activated))
        return Help(spare=tuple(spare[: waterbend or None]))
    chosen = []
    for place, reference in enumerate(references):
        matches = named(reference, options)
        if not matches:
            how = "waterbend" if waterbend else next(filter(ctx.source.has, KEYWORDS))
            raise Illegal(("cast.pay", f"keyword.{how}"), f"paying.cannot_{how}", card=CardName(reference))
        which = ctx.question("ask.which", name=CardName(reference))
        all_needed = references[place:].count(reference) >= len(matches)
        card = matches[0] if all_needed else ctx.game.chooser.one_of(which, distinct(matches))
        chosen.append(options.pop(card))
        ctx.offered.remove(reference)
    return Help(tuple(chosen))


def use(stand_ins: Sequence[StandIn], ctx: Context, assumed: bool = False) -> None:
    game, player = ctx.game, ctx.actor
    for how in (*KEYWORDS, "waterbend"):
        if not (cards := [each.card for each in stand_ins if each.how == how]):
            continue
        ctx.notes.helped = True
        if how == "convoke":  # 702.51c
            ctx.mentioned["convoking"] = tuple(cards)
        if assumed:
            game.log("assumption", "paying.help_assumed", player, cards=cards, how=how, card=ctx.source)
        game.log("cost", f"paying.{how}", player, rule=f"keyword.{how}", cards=cards)
        if how == "delve":
            moves = zones.move(game, [zones.going(card, "exile", player) for card in cards], quietly=True)
            ctx.notes.delved = tuple(zones.arrived(moves, "exile"))
        else:
            set_tapped(game, cards, True, "quietly")
