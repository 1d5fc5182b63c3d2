"""Choosing a name, a word, a player, a value for X or a pile; and coins and dice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.colors import COLORS
from judge.games.magic.model.choices import (
    ROLLED,
    ChooseName,
    ChoosePlayer,
    ChooseX,
    ChosenNumber,
    FlipCoin,
    OnePile,
    RollDie,
    Separate,
    WasChosen,
    WonFlip,
)
from judge.games.magic.model.continuous import sizes_itself
from judge.games.magic.model.effects import ChooseWord, PayMana
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import set_pile, single_out
from judge.games.magic.rules.effects.flow import possible
from judge.games.magic.rules.evaluate import actors, count, fits, objects
from judge.games.magic.rules.evaluate.core import execute
from judge.games.magic.rules.evaluate.filters import chosen_word, find
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.layers.unchosen import SET_UP, Choice, aspect_of, being_set_up, entering_choices
from judge.games.magic.rules.objects import AbilityObj, Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.vocabulary import STEPS
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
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
        another = Word("another name", say("instruction.another_name"))
        chosen = game.chooser.pick(question, [another, *(Word(name, CardName(name)) for name in names)])[0]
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


# Choices that a permanent remembers, and how a permanent of the set-up gets to make them.
WORDS = {
    "color": tuple(COLORS.values()),
    "creature type": tuple(sorted(CREATURE_TYPES)),
    "basic land type": tuple(BASIC_LAND_TYPES),
    "card type": CARD_TYPES,
}


def options_for(choice: Choice, ctx: Context) -> Sequence[Word | Thing]:
    match choice:
        case ChooseWord(aspect, words):
            return [Word(word, say("filter.word", word=word)) for word in words or WORDS[aspect]]
        case ChoosePlayer(kind):
            return find(kind, ctx)
    cards = {obj.card for obj in ctx.game.things() if isinstance(obj, Obj)}
    return [Word("another name"), *(Word(face.name) for card in cards for face in card.faces)]


def _question(choice: Choice, ctx: Context) -> Question:
    return ctx.question("naming.which", aspect=aspect_of(choice))


@RULES.effect(ChooseWord, ChoosePlayer)
def _choose(choice: ChooseWord | ChoosePlayer, ctx: Context) -> None:
    for player in actors(choice.by if isinstance(choice, ChooseWord) else ACTOR, ctx):
        for chosen in ctx.game.chooser.pick(_question(choice, ctx), options_for(choice, ctx)):
            assert not isinstance(chosen, Obj)
            ctx.note_choice(aspect_of(choice), chosen.word if isinstance(chosen, Word) else chosen)
            ctx.game.log("choice", "effect.chooses", player, what=chosen)


@RULES.condition(WasChosen)
def _was_chosen(condition: WasChosen, ctx: Context) -> bool:
    return chosen_word("word", ctx) == condition.option


def _chosen_player(ctx: Context) -> Sequence[Thing]:
    player = ctx.choice("player")
    if "chosen player" in ctx.mentioned:
        return ctx.mentioned["chosen player"]
    if not isinstance(player, Player):
        raise Undecided("doubt.never_chosen", card=ctx.source, aspect="player")
    return (player,)


@RULES.at(*STEPS)
def _choose_for_the_set_up(game: State) -> None:
    """An answer at the top of the script is what was chosen. With none, the run stops if it ever matters."""
    if not being_set_up(game):
        return
    for obj in game.battlefield:
        ctx = Context(game, obj)
        for choice in entering_choices(obj):
            if aspect_of(choice) in obj.chosen:  # The set-up has said.
                continue
            options, question = options_for(choice, ctx), _question(choice, ctx)
            if len(options) == 1 or game.chooser.confirm(question, partial(list, options), usual=False):
                execute(choice, ctx)
    game.use(SET_UP)
    game.journal.version += 1  # The layers can now ask what was chosen.


RULES.roles["chosen player"] = _chosen_player


@RULES.quantity(ChosenNumber)
def _chosen_number(_: ChosenNumber, ctx: Context) -> int:
    return int(chosen_word("number", ctx))


@RULES.after(Kind.CHANGE)
def _doubt_its_size(game: State, changes: Sequence[Event]) -> None:
    """A set-up cannot say which form such a creature took."""
    for obj in subjects(changes):
        if obj.from_set_up and obj.base.power is None and any(map(sizes_itself, obj.base_kit.static)):
            raise Undecided("doubt.form_unknown", card=obj)


# Coin flips (rule 705) and dice (rule 706). How they come up is asked, like a choice.
@RULES.effect(FlipCoin)
def _flip(effect: FlipCoin, ctx: Context) -> None:
    outcomes = [Word("win", say("instruction.win"), ["won"]), Word("lose", say("instruction.lose"), ["lost"])]
    for player in actors(effect.by, ctx):
        outcome = ctx.game.chooser.pick(ctx.question("instruction.flip"), outcomes)[0].word
        ctx.notes.won_flip = outcome == "win"
        ctx.game.log("effect", f"instruction.flip_{outcome}", player)


@RULES.condition(WonFlip)
def _won(condition: WonFlip, ctx: Context) -> bool:
    return ctx.notes.won_flip == (not condition.lost)


@RULES.effect(RollDie)
def _roll(effect: RollDie, ctx: Context) -> None:
    written, ctx.notes.die_result = ctx.notes.die_result or "", None
    given = written in map(str, range(1, effect.sides + 1))
    question = ctx.question("instruction.roll", sides=effect.sides)
    result = int(written) if given else ctx.game.chooser.number(question, 1, effect.sides)
    ctx.note_tally(ROLLED.name, result)
    ctx.game.log("effect", "instruction.rolled", ctx.actor, sides=effect.sides, result=result)
