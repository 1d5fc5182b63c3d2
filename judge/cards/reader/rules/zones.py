"""Verbs that move cards: destroy, exile, return, sacrifice, draw, discard, search."""

from __future__ import annotations

from msgspec.structs import replace

from judge.cards.model.effects import (
    Destroy,
    Discard,
    Draw,
    Look,
    Mill,
    Move,
    Reveal,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
    Surveil,
)
from judge.cards.model.filters import ControlledBy, In, Is, OwnedBy, all_of
from judge.cards.model.refs import ACTOR, THIS, YOU, Chosen, Each, OwnerOf, That
from judge.cards.reader.discourse import (
    mentioned,
)
from judge.cards.reader.grammar import Noted, Span, phrases, rule, same
from judge.cards.reader.rules.amounts import times
from judge.cards.reader.rules.references import picked

IN_HAND = (In("hand"), OwnedBy(ACTOR))

rule("action", "destroy[s] <objects>")(Destroy)
rule("action", "exile[s] <objects>")(lambda what: Move(what, "exile"))
rule("action", "exile[s] <some>", spanned=True)(
    lambda span, some: picked(span, some, lambda ref: Move(ref, "exile"))
)
rule("action", "sacrifice[s] <objects>")(Sacrifice)
rule("action", "sacrifice[s] <some> [of their choice]", spanned=True)(
    lambda span, some: picked(span, some, Sacrifice, ControlledBy(ACTOR))
)
rule("action", "discard[s] <some> [?at random]", spanned=True)(
    lambda span, some, random: picked(span, replace(some, at_random=random), Discard, *IN_HAND)
)
rule("action", "discard[s] (<self>|<pronoun>)")(Discard)
phrases(
    "action",
    {
        "discard[s] (your|their) hand": Discard(Each(all_of("card", *IN_HAND))),
        "shuffle[s] [(your|their) library]": Shuffle(),
    },
)
phrases("action", {"reveal[s] (your|their) hand": Reveal(Each(all_of("card", *IN_HAND)))})
rule("action", "reveal[s] (<pronoun>|<top_cards>)")(Reveal)
rule("action", "look[s] at <top_cards>")(Look)
rule("action", "look[s] at <whose> hand")(
    lambda player: Look(Each(all_of("card", In("hand"), OwnedBy(player))))
)
rule("action", "scry <count>")(Scry)
rule("action", "surveil <count>")(Surveil)

same("cards", "<quantity> [additional] card[s]", "cards equal to <amount>")
rule("cards", "<count> card[s] <for_each>")(times)
rule("action", "draw[s] <cards>")(Draw)
rule("action", "mill[s] <cards>")(Mill)

# Where something goes, as a move that lacks what moves.
_OWN = "(your|their|its owner 's|their owner 's|their owners 's)"
phrases(
    "destination",
    {
        f"(to|into) {_OWN} hand[s]": Move(THIS, "hand"),
        f"into {_OWN} graveyard[s]": Move(THIS, "graveyard"),
        f"on top of {_OWN} library [in any order]": Move(THIS, "library"),
        f"on the bottom of {_OWN} library [in any order]": Move(THIS, "library", position=-1),
        "(to|onto) the battlefield": Move(THIS, "battlefield"),
    },
)
phrases(
    "arrival",
    {
        "tapped": (("tapped", True),),
        "tapped and attacking": (("tapped", True), ("attacking", True)),
        "transformed": (("transformed", True),),
        "under your control": (("controller", YOU),),
        "under (its owner|their owner|their owners) 's control": (("controller", OwnerOf(That("each"))),),
    },
)
rule("arrival", "with <count> <counter_kind> counter[s] on it")(
    lambda count, kind: (("counters", ((kind, count),)),)
)
rule("destination", "<destination> <arrival>")(
    lambda move, fields: replace(move, **dict(fields)) if move.to == "battlefield" else None
)
rule("action", "(return[s]|put[s]) <objects> <destination>")(lambda what, move: replace(move, what=what))


@rule("action", "(return[s]|put[s]) <some> <destination>", spanned=True)
def _(span: Span, some: Chosen, move: Move) -> Noted | None:
    return picked(span, some, lambda ref: replace(move, what=ref))


@rule("action", "search[es] (your|their) library for <some>", spanned=True)
def _(span: Span, some: Chosen) -> Noted:
    search = Search(None if some.filter == Is("card") and some.count == 1 else some.filter, some.count)
    return mentioned(span, That("found"), some.filter, search, plural=some.count != 1)
