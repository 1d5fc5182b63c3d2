"""A permanent that is several cards, by meld (rule 712.21) or mutate (730), and how it comes apart."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics import commander
from judge.games.magic.mechanics.definitions import COMPONENTS
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.continuous import Change, Modify, Replace
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, put_in_force
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Undecided
from judge.kernel.questions import Question
from judge.record import say

MECHANIC = Mechanic({"merged.leaves": ("730.3", None)})
_OWN_CARD_IS_A_TOKEN: Memory[bool | None] = Memory(None)


class Merged(Change, frozen=True):
    """The copiable values that its cards give it together."""

    reads = ""

    traits: Traits


MECHANIC.change(Merged, layer="1")(
    lambda change, traits, _: replace(change.traits, controller=traits.controller)
)


def merge(permanent: Obj, component: Obj, traits: Traits, is_token: bool = False) -> None:
    game = permanent.game
    game.remove([component])
    if not COMPONENTS[permanent]:
        _OWN_CARD_IS_A_TOKEN[permanent] = permanent.token
    COMPONENTS[permanent] += (component,)
    permanent.token = is_token
    put_in_force(Modify(THIS, (Merged(traits),)), Context(game, permanent), "forever", affected=(permanent,))


@MECHANIC.last_replacements.append
def _each_card_goes(game: State, move: Event) -> Event:
    permanent, zone = move.subject, move.destination
    if not isinstance(permanent, Obj) or not zone or not COMPONENTS[permanent]:
        return move
    _require_one_fate(permanent, move)
    move.result = card = move.result or zones.successor(move)
    card.token = bool(_OWN_CARD_IS_A_TOKEN[permanent])
    card.came_with = tuple(
        zones.successor(zones.going(each, zone), counters=card.counters) for each in COMPONENTS[permanent]
    )
    return move


def _require_one_fate(permanent: Obj, move: Event) -> None:
    """Its cards can part ways if one is a commander (rule 903.9c), or if it is a token (730.3e)."""
    about_moves = (each.effect.on for each in active(permanent.game, Replace))
    diverted = permanent.token and any(
        on.kind == Kind.MOVE and on.destination == move.destination for on in about_moves
    )
    if diverted or (commander.of(permanent) and move.destination in ("hand", "library", "command")):
        raise Undecided("merged.parts_ways", card=permanent)


@MECHANIC.after(Kind.MOVE)
def _the_others_arrive(game: State, moves: Sequence[Event]) -> None:
    for move in moves:
        if not (card := move.result) or not (others := card.came_with):
            continue
        game.add(others, move.position)
        game.log("rule", "merged.comes_apart", rule="merged.leaves", cards=[card, *others], zone=card.zone)
        if card.zone == "library" and not card.shuffled:  # 730.3a
            cards = [each for each in (card, *others) if not each.token]
            question = Question(card.owner, card, say("choice.library_order"))
            order = game.chooser.pick(question, cards, len(cards), len(cards), usual=cards, ordered=True)
            zones.arrange(card.owner, order, move.position)
        # One permanent has left, but each card has been put somewhere (rule 712.21e).
        announce(
            game, [replace(move, subject=each, result=each, origin=None, detail=None) for each in others]
        )
