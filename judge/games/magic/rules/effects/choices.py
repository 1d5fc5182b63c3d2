"""Choosing a card name, a value for X or one of two piles."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model.choices import ChooseName, ChooseX, OnePile, Separate
from judge.games.magic.model.effects import PayMana
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import set_pile, single_out
from judge.games.magic.rules.effects.flow import possible
from judge.games.magic.rules.evaluate import actors, count, fits, objects
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided
from judge.kernel.things import Word, named
from judge.record import CardName, say

RULES = Rules()


NAME = "card name"


@RULES.effect(ChooseName)
def _choose_name(effect: ChooseName, ctx: Context) -> None:
    """The names that no card in this game has, and no answer gives, come to the same and are one option."""
    game = ctx.game
    cards = {
        obj.card: obj.owner
        for obj in game.things()
        if isinstance(obj, Obj) and not (obj.token or obj.unknown or isinstance(obj, AbilityObj))
    }
    for player in actors(effect.by, ctx):
        question = ctx.question("instruction.name")._replace(wants_name=True)
        absent = (name for name in game.chooser.names_waiting(question) if not named(name, game.things()))
        cards |= {card: player for name in absent if (card := game.card_called(name))}
        names = [
            face.name
            for card, owner in cards.items()
            for place, face in enumerate(card.faces)
            if fits(effect.filter, game.new_object(card, owner, "exile", face=place), ctx)
        ]
        words = [
            Word("another name", say("instruction.another_name")),
            *(Word(name, CardName(name)) for name in names),
        ]
        chosen = game.chooser.pick(question, words)[0]
        ctx.note_choice(NAME, chosen.word)
        game.log("choice", "effect.chooses", player, what=chosen)


@RULES.effect(ChooseX)
def _choose_x(effect: ChooseX, ctx: Context) -> None:
    ctx.x = ctx.game.chooser.number(ctx.question("choice.x"), count(effect.amount, ctx), None)
    if not possible(PayMana(effect.mana), ctx):
        ctx.require(False, "instruction.cannot_pay_x", x=ctx.x)
        raise Undecided("instruction.cannot_pay_x", player=ctx.actor, x=ctx.x)


@RULES.effect(Separate)
def _separate(effect: Separate, ctx: Context) -> None:
    things = objects(effect.what, ctx)
    set_pile(things, ctx)
    ctx.mentioned.pop("one pile", None)
    for player in actors(effect.by, ctx):
        first = ctx.game.chooser.pick(ctx.question("instruction.first_pile"), things, 0, len(things))
        second = [thing for thing in things if thing not in first]
        ctx.mentioned |= {"pile 1": tuple(first), "pile 2": tuple(second)}
        ctx.game.log("choice", "instruction.separates", player, first=first, second=second)


@RULES.ref(OnePile)
def _one_pile(ref: OnePile, ctx: Context) -> Sequence[Thing]:
    """A script names a pile by its number, or by a card in it."""
    if "one pile" not in ctx.mentioned:
        piles = {}
        for number in "12":
            pile = ctx.mentioned.get(f"pile {number}", ())
            names = [name for thing in pile for name in thing.references]
            piles[Word(number, say("instruction.pile", number=number, cards=pile), names)] = pile
        chosen = ctx.game.chooser.pick(ctx.question("instruction.which_pile"), list(piles))[0]
        ctx.mentioned["one pile"] = piles[chosen]
        single_out(piles[chosen], ctx)
    return ctx.mentioned["one pile"]
