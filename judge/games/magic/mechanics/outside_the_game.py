"""Cards from outside the game (rule 400.11). A set-up lists none: the player names one that they own."""

from __future__ import annotations

from judge.games.magic.mechanics import commander
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Filter
from judge.games.magic.model.effects import Move
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import Named
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import execute, fits
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided
from judge.kernel.things import named

MECHANIC = Mechanic({"outside": ("400.11a", "400.10a"), "outside.commander": ("903.11", None)})


class FromOutside(Effect, frozen=True):
    """Puts such a card into your hand; with `or_exiled`, it may be one that you own in exile instead.

    Even where the text gives no choice, the answer can be no: the player may own no such card.
    """

    card: Filter
    or_exiled: bool = False


MECHANIC.same("own_card", "(a|an) <singular> you own")
MECHANIC.rule("own_card", "a card you own named <proper_name>")(Named)
MECHANIC.rule("statement", "you may reveal <own_card> from outside the game and put it into your hand")(
    FromOutside
)
MECHANIC.rule("statement", "[you may] put <own_card> from outside the game into your hand")(FromOutside)
MECHANIC.rule(
    "statement",
    "you may reveal <own_card> from outside the game or choose a face-up <singular> you own in exile ."
    " put that card into your hand",
)(lambda card, again: FromOutside(card, or_exiled=True) if card == again else None)


@MECHANIC.effect(FromOutside)
def _from_outside(effect: FromOutside, ctx: Context) -> None:
    take_from_outside(effect, ctx, usual=False if ctx.game.chooser.assuming else None)


def take_from_outside(effect: FromOutside, ctx: Context, usual: bool | None) -> None:
    game, player, question = ctx.game, ctx.actor, ctx.question("outside_the_game.ask")
    exiled = [card for card in player.exile if effect.or_exiled and fits(effect.card, card, ctx)]
    names = (name for name in game.chooser.names_waiting(question) if not named(name, exiled))
    outside = [game.new_object(card, player, "hand") for card in map(game.card_called, names) if card]
    options = [*exiled, *(card for card in outside if fits(effect.card, card, ctx))]
    ctx.done = False
    if commander.is_in_game(game) and game.edition != "2014":
        game.log("rule", "outside_the_game.not_in_commander", rule="outside.commander")
        if not (options := exiled):
            return
    if not game.chooser.confirm(ctx.question("outside_the_game.ask_whether"), options.copy, usual):
        game.log("choice", "outside_the_game.nothing", player)
        return
    if not options:
        raise Undecided("outside_the_game.name_it", player=player)
    (card,) = game.chooser.pick(question, options)
    if card in exiled:
        execute(Move(These((card,)), "hand"), ctx)
        return
    game.add([card])
    game.log("assumption", "outside_the_game.owned", player, card=card)
    game.log("move", "outside_the_game.takes", player, rule="outside", card=card)
    announce(game, [Event(Kind.MOVE, card, ctx.item, player, destination="hand", result=card)])
    ctx.done = True
