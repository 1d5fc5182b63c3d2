"""Choices that a permanent remembers, and how a permanent of the set-up gets to make them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.colors import COLORS
from judge.games.magic.model.continuous import sizes_itself
from judge.games.magic.model.effects import ChooseWord
from judge.games.magic.model.events import Kind
from judge.games.magic.model.naming import ChoosePlayer, ChosenNumber, WasChosen
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors
from judge.games.magic.rules.evaluate.core import execute
from judge.games.magic.rules.evaluate.filters import chosen_word, find
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.layers.unchosen import SET_UP, Choice, aspect_of, being_set_up, entering_choices
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.vocabulary import STEPS
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.kernel.things import Word
from judge.record import say

RULES = Rules()
WORDS = {
    "color": tuple(COLORS.values()),
    "creature type": tuple(sorted(CREATURE_TYPES)),
    "basic land type": tuple(BASIC_LAND_TYPES),
    "card type": CARD_TYPES,
}


def _options(choice: Choice, ctx: Context) -> Sequence[Word | Thing]:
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
        for chosen in ctx.game.chooser.pick(_question(choice, ctx), _options(choice, ctx)):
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
            options = _options(choice, ctx)
            if len(options) == 1 or game.chooser.confirm(
                _question(choice, ctx), partial(list, options), usual=False
            ):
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
            raise Undecided("doubt.never_chosen", card=obj, aspect="word")
