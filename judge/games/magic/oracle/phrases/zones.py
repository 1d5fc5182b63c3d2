"""Verbs that move cards: destroy, exile, return, sacrifice, draw, discard, shuffle."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.amounts import THAT_MUCH, Count, Half, Sum
from judge.games.magic.model.base import Ability, Amount, Effect, Filter, Ref, has
from judge.games.magic.model.effects import Destroy, Discard, Draw, Mill, Move, Reveal, Sacrifice, Shuffle
from judge.games.magic.model.filters import Among, ControlledBy, In, Is, Not, OwnedBy, all_of, any_of
from judge.games.magic.model.flow import OneOf, seq
from judge.games.magic.model.piles import Exiled, ExileUntil, ShuffleIn, exiles
from judge.games.magic.model.refs import (
    ACTOR,
    EACH_PLAYER,
    OPPONENTS,
    THIS,
    YOU,
    Both,
    Chosen,
    Each,
    FromEach,
    Only,
    Own,
    OwnerOf,
    SoleOpponent,
    Target,
    That,
)
from judge.games.magic.oracle.discourse import Pronoun, mentioned
from judge.games.magic.oracle.joining import is_one
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.references import located, narrowed, picked
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


IN_HAND = (In("hand"), OwnedBy(ACTOR))


def cards_in(zone: str, owner: Ref) -> Ref:
    return Each(all_of("card", In(zone), OwnedBy(owner)))


@rule("picked", "<some> [of their choice] [?at random]", spanned=True)
def _picked(span: Span, some: Chosen, at_random: bool) -> Noted | None:
    ref = replace(some, at_random=True) if at_random else some
    return mentioned(span, ref, some.filter, plural=some.count != 1) if located(some.filter) else None


@rule("picked", "<some> at random (from|in) <zone>", spanned=True)
def _picked_at_random(span: Span, some: Chosen, zone: Filter) -> Noted | None:
    if located(some.filter):
        return None
    ref = replace(some, filter=all_of(some.filter, zone), at_random=True)
    return mentioned(span, ref, ref.filter, plural=ref.count != 1)


phrases(
    "each_graveyard", {"each [player 's] graveyard": EACH_PLAYER, "each opponent 's graveyard": OPPONENTS}
)


@rule("picked", "<some> (from|in) <each_graveyard>", spanned=True, cost=-1)
def _picked_from_each_graveyard(span: Span, some: Chosen, players: Ref) -> Noted | None:
    one = replace(some, filter=all_of(some.filter, In("graveyard"), OwnedBy(That("each"))))
    picks = Both((FromEach(players, one),))  # A pronoun can stand for a `Both`.
    return None if located(some.filter) else mentioned(span, picks, one.filter, plural=True)


phrases("zone_owner", {"your": ACTOR})
rule("zone_owner", "<whose>")(lambda player: None if player == YOU else player)
rule("whole_zone", "<zone_owner> hand[s]")(lambda owner: cards_in("hand", owner))
rule("whole_zone", "[all] the cards (in|from) <zone_owner> hand")(lambda owner: cards_in("hand", owner))
rule("whole_zone", "[all the cards from] <zone_owner> graveyard[s]")(
    lambda owner: cards_in("graveyard", owner)
)
rule("whole_zone", "[all cards from] <zone_owner> hand and graveyard")(
    lambda owner: Both((cards_in("hand", owner), cards_in("graveyard", owner)))
)
phrases(
    "whole_zone",
    {
        "all graveyards": Each(all_of("card", In("graveyard"))),
        "all cards from all opponents 's hands and graveyards": Both(
            (cards_in("hand", OPPONENTS), cards_in("graveyard", OPPONENTS))
        ),
        "all opponents 's graveyards": cards_in("graveyard", OPPONENTS),
        "all cards from all hands and graveyards": Each(all_of("card", any_of(In("hand"), In("graveyard")))),
    },
)

same("movable", "<objects>", "<picked>", "<from_pile>")
same("movable", "<whole_zone>", "<exiled_cards>", cost=1)
PHRASES.series("target_list", "object_target", "and")
rule("movable", "<target_list>", cost=1)(Both)
rule("target_card", "[<how_many>] target <singular>", spanned=True)(
    lambda span, many, kind: None if located(kind) else Target(kind, span.start, *(many or ()))
)
PHRASES.series("target_cards", "target_card", "(and|and/or)")


@rule("movable", "<target_cards> from <zone>", spanned=True)
def _targets_in_one_zone(span: Span, targets: tuple[Target, ...], zone: Filter) -> Noted:
    cards = Both(tuple(replace(each, filter=all_of(each.filter, zone)) for each in targets))
    return mentioned(span, cards, Is("card"), plural=True)


phrases("exiled_cards", {"the exiled (card|cards)": Exiled()})

rule("action", "destroy[s] <movable>")(
    lambda what: None if has(what, In) and not has(what, Count) else Destroy(what)
)
rule("action", "destroy all <plural> or all <plural>")(
    lambda *kinds: OneOf(tuple(Destroy(Each(kind)) for kind in kinds)) if all(map(located, kinds)) else None
)
rule("action", "exile[s] <movable>")(lambda what: Move(what, "exile"))
rule("action", "exile[s] <movable> face down")(lambda what: Move(what, "exile", face_down=True))
rule("action", "exile[s] <movable> with <count> <counter_kind> counter[s] on (it|them)")(
    lambda what, count, kind: Move(what, "exile", counters=((kind, count),))
)
rule("action", "exile[s] <movable> until <jailer> leaves the battlefield")(ExileUntil)
rule("jailer", "<self>", spanned=True)(lambda span, this: Noted(this, ()))
rule("action", "sacrifice[s] <objects>")(Sacrifice)


@rule("action", "sacrifice[s] <some> [of their choice] [?at random] [<for_each>]", spanned=True)
def _sacrifice(span: Span, some: Chosen, at_random: bool, each: Amount | None) -> Noted | None:
    chosen = _several(some, at_random, each)
    return picked(span, chosen, Sacrifice, ControlledBy(ACTOR)) if chosen else None


@rule("action", "discard[s] <some> [?at random] [<for_each>]", spanned=True)
def _discard(span: Span, some: Chosen, at_random: bool, each: Amount | None) -> Noted | None:
    chosen = _several(some, at_random, each)
    return picked(span, chosen, Discard, *IN_HAND) if chosen else None


@rule("action", "sacrifice[s] <some> of their choice <qualifier>", spanned=True)
def _sacrifice_such(span: Span, some: Chosen, more: Filter) -> Noted | None:
    return picked(span, narrowed(some, more), Sacrifice, ControlledBy(ACTOR))


@rule("some", "half [of] the <plural> [of their choice] , <rounding>")
def _half_of_them(kind: Filter, up: bool) -> Chosen | None:
    return Chosen(kind, Half(Count(Each(kind)), up)) if has(kind, ControlledBy, OwnedBy) else None


def _several(some: Chosen, at_random: bool, each: Amount | None) -> Chosen | None:
    if each is not None and (not some.count or some.least is not None):
        return None
    return replace(
        some, count=times(some.count, each) if some.count and each else some.count, at_random=at_random
    )


rule("discarded_count", "that many cards")(lambda: THAT_MUCH)
same("discarded_count", "[a number of] cards equal to <amount>")
rule("action", "discard[s] <discarded_count> [?at random]")(
    lambda count, at_random: Discard(Chosen(all_of("card", *IN_HAND), count, at_random=at_random))
)
rule("action", "sacrifice[s] that many <plural> [of their choice]")(
    lambda filter: (
        Sacrifice(Chosen(all_of(filter, ControlledBy(ACTOR)), THAT_MUCH)) if located(filter) else None
    )
)
rule("action", "discard[s] (<self>|<pronoun>|<from_pile>)")(Discard)
rule("action", "discard[s] all <plural>")(
    lambda filter: None if located(filter) else Discard(Each(all_of(filter, *IN_HAND)))
)
phrases(
    "action",
    {
        "discard[s] [all the cards in] (your|their) hand": Discard(cards_in("hand", ACTOR)),
        "shuffle[s] [(your|their) library]": Shuffle(),
    },
)
rule("action", "shuffle[s] <movable> into (your|their) library")(ShuffleIn)
rule(
    "action",
    "shuffle[s] <movable> into ((its|his|her|their) (owner|owners)|that player) 's (library|libraries)",
)(lambda what: ShuffleIn(what, own=False))

same("cards", "<quantity> [additional] card[s]", "[a number of] cards equal to <amount>")
rule("cards", "<count> [additional] card[s] <for_each>")(times)
rule("cards", "that many cards plus <number>")(lambda number: Sum((THAT_MUCH, number)))
rule("cards", "that many cards minus <number>")(lambda number: Sum((THAT_MUCH, -number)))
rule("cards", "half (your|their) library , <rounding>")(
    lambda up: Half(Count(cards_in("library", ACTOR)), up)
)
phrases(
    "cards",
    {
        "another card": 1,
        "as many cards as they discarded this way": Count(Only(That("discarded"), OwnedBy(ACTOR))),
    },
)
rule("actions", "draw a card and reveal it", spanned=True, cost=-1)(
    lambda span: mentioned(span, That("drawn"), Is("card"), seq(Draw(), Reveal(That("drawn"))))
)
rule("cards", "half <count> cards , <rounding>")(Half)
rule("action", "draw[s] <cards>")(Draw)
rule("action", "draw[s] up to <count> cards")(lambda most: Draw(most, up_to=True))
rule("action", "mill[s] <cards>", spanned=True)(
    lambda span, count: mentioned(span, That("milled"), Is("card"), Mill(count), plural=count != 1, it="no")
)
phrases("pronoun", {"the milled card": That("milled")})

# Where something goes, as a move that lacks what moves. Whoever is named, a card only ever goes to its
# owner's hand, library or graveyard (rule 400.3).
_OWN = "(your|their|that player 's|(its|his|her|their) (owner|owners) 's)"
_LIBRARY = f"{_OWN} (library|libraries)"
phrases(
    "destination",
    {
        f"(to|into) {_OWN} hand[s]": Move(THIS, "hand"),
        f"(to|into) {_OWN} graveyard[s]": Move(THIS, "graveyard"),
        f"[back] on top [of {_LIBRARY}] [in any order]": Move(THIS, "library"),
        "back [in any order]": Move(THIS, "library"),
        f"on the bottom [of ({_LIBRARY}|that library)] [in any order]": Move(THIS, "library", position=-1),
        f"on the bottom [of ({_LIBRARY}|that library)] in a random order": Move(
            THIS, "library", position=-1, random_order=True
        ),
        "(to|onto) the battlefield": Move(THIS, "battlefield"),
    },
)
rule("destination", f"into {_LIBRARY} <ordinal> from the top")(
    lambda place: Move(THIS, "library", position=place - 1)
)
phrases(
    "arrival",
    {
        "tapped": (("tapped", True),),
        "tapped and attacking": (("tapped", True), ("attacking", True)),
        "attacking": (("attacking", True),),
        "transformed": (("transformed", True),),
        "tapped and transformed": (("tapped", True), ("transformed", True)),
        "under your control": (("controller", YOU),),
        "under (its|his|her|their) (owner|owners) 's control": (("controller", OwnerOf(That("each"))),),
    },
)
rule("arrival", "with <count> [additional] <counter_kind> counter[s] on (it|him|her|them|each of them)")(
    lambda count, kind: (("counters", ((kind, count),)),)
)
rule("arrival", "attached to (<one_object>|<picked>|<one_player>|<player_target>)")(
    lambda host: (("attached_to", host),)
)
rule("arrival", "under (their|that player 's) control", spanned=True)(
    lambda span: (("controller", Pronoun(span.start, "player")),)
)
rule("arrival", "under the control of <one_player>")(lambda player: (("controller", player),))
rule("destination", "<destination> <arrival>")(
    lambda move, fields: replace(move, **dict(fields)) if move.to == "battlefield" else None
)

rule("arrival", "with <counter_list> on (it|him|her|them)")(lambda counters: (("counters", counters),))
rule("placement", "<movable> <destination>")(lambda what, move: replace(move, what=what))


@rule("placement", "<some> <destination> from <zone>", spanned=True, cost=1)
def _placed_from(span: Span, some: Chosen, move: Move, zone: Filter) -> Noted | None:
    ref = narrowed(some, zone)
    return (
        None
        if located(some.filter)
        else mentioned(span, ref, ref.filter, replace(move, what=ref), plural=ref.count != 1)
    )


@rule("placement", "all <plural> <destination> except for <plural>")
def _all_placed_except(kind: Filter, move: Move, spared: Filter) -> Move | None:
    return replace(move, what=Each(all_of(kind, Not(spared)))) if located(kind) else None


same("action", "(return[s]|put[s]) <placement>")
PHRASES.series("placements", "placement", "(and|, and)")
rule("action", "(return[s]|put[s]) <placements>", cost=1)(lambda moves: seq(*moves))
rule("action", "(return[s]|put[s]) <destination> (<group>|<object_target>)")(
    lambda move, what: replace(move, what=what)
)


@rule("action", "put[s] <movable> on (your|their) choice of the top or bottom of " + _LIBRARY)
@rule("action", "put[s] <movable> on the top or bottom of " + _LIBRARY)
def _on_top_or_bottom(what: Ref) -> Effect | None:
    single = isinstance(what, Pronoun | Target) and getattr(what, "count", 1) == 1
    return OneOf((Move(what, "library"), Move(what, "library", position=-1))) if single else None


@rule("action", f"put[s] <pronoun> into {_LIBRARY} <ordinal> from the top or on the bottom")
def _near_the_top_or_bottom(what: Ref, place: int) -> Effect | None:
    places = (Move(what, "library", position=each) for each in (place - 1, -1))
    return OneOf(tuple(places)) if is_one(what) else None


@PHRASES.checks.append
def _one_exiling_is_meant(ability: Ability, everything: Parts) -> bool:
    """ "The exiled card" is either this ability's own or the linked ability's, and never the source."""
    mentioned_yet = False
    for part in everything:
        if exiles(part) and (mentioned_yet or getattr(part, "what", None) == THIS):
            return Exiled() not in everything
        mentioned_yet = mentioned_yet or part == Exiled()
    return True


@rule("actions", "draw <number> cards , then discard <number> of them", cost=-1)
def _draw_then_discard_of_them(drawn: int, discarded: int) -> Effect:
    return seq(Draw(drawn), Discard(Chosen(Among(That("drawn")), discarded)))


phrases("movable", {"all cards they exiled this way": Own(That("exiled"))})


rule("arrival", "tapped and attacking that (player|opponent)", spanned=True)(
    lambda span: (("tapped", True), ("attacking", True), ("defender", Pronoun(span.start, "player")))
)


@rule("picked", "<some> of an opponent 's choice from <zone>", spanned=True)
def _picked_by_an_opponent(span: Span, some: Chosen, zone: Filter) -> Noted | None:
    ref = replace(some, filter=all_of(some.filter, zone), by=SoleOpponent())
    return None if located(some.filter) else mentioned(span, ref, ref.filter, plural=ref.count != 1)
