"""Looking at cards, revealing them and searching for them, and picking from what has turned up."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.games.magic.model.amounts import THAT_MUCH, Count
from judge.games.magic.model.base import Ability, Amount, Effect, Filter, Ref, has, walk
from judge.games.magic.model.choices import Separate
from judge.games.magic.model.effects import (
    Choose,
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
from judge.games.magic.model.filters import PERMANENT, Among, In, Is, OwnedBy, all_of, any_of
from judge.games.magic.model.flow import seq
from judge.games.magic.model.piles import PILE, Dig, Rest, SearchesTop, Sees, exiles
from judge.games.magic.model.refs import (
    ACTOR,
    OPPONENTS,
    THIS,
    YOU,
    Both,
    Chosen,
    Only,
    Remembered,
    Target,
    That,
    Top,
)
from judge.games.magic.oracle.discourse import Mention, Pronoun, mentioned, nouns_of
from judge.games.magic.oracle.joining import makes_pile
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.nouns import is_card
from judge.games.magic.oracle.phrases.references import HowMany, located, narrowed
from judge.games.magic.oracle.phrases.zones import cards_in
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


CARD = Is("card")

rule("action", "scry <count>", "scries <count>")(Scry)
rule("action", "surveil[s] <count>")(Surveil)
phrases("action", {"reveal[s] (your|their) hand": Reveal(cards_in("hand", ACTOR))})
rule("action", "reveal[s] (<pronoun>|<top_cards>|<from_pile>)")(Reveal)
rule("action", "reveal[s] <picked>")(lambda what: Reveal(what) if In("hand") in walk(what) else None)
rule("action", "reveal[s] a number of cards from their hand equal to <amount>")(
    lambda count: Reveal(Chosen(all_of(CARD, In("hand"), OwnedBy(ACTOR)), count))
)

rule("action", "look[s] at <top_cards>")(Look)
rule("action", "look[s] at <pronoun>", cost=1)(Look)
rule("clause", "you may look at <pronoun> for as long as (it|they) remain[s] exiled", cost=-1)(Look)


rule("action", "look[s] at <whose> hand")(lambda player: Look(cards_in("hand", player)))
rule("action", "look[s] at <object_target>")(
    lambda what: Look(what) if Is("face-down") in walk(what) else None
)
rule("lasting", "you may look at <group> [any time]")(
    lambda cards: (Sees(cards),) if has(cards, In) or Is("face-down") in walk(cards) else None
)
rule("lasting", "<ruled_players> play with their hands revealed")(
    lambda players: (Sees(cards_in("hand", players), revealed=True),)
)
phrases("lasting", {"play with your hand revealed": (Sees(cards_in("hand", YOU), revealed=True),)})


@rule("top_cards", "that many cards from the top of <whose> library", spanned=True)
def _that_many_from_the_top(span: Span, player: Ref) -> Noted:
    return mentioned(span, Top(THAT_MUCH, player), CARD, plural=True)


phrases("digging", {"reveal[s]": False, "exile[s]": True})


@rule(
    "action",
    "<digging> cards from the top of (your|their) library until (you|they) <digging> <some>",
    spanned=True,
)
def _dig_until(span: Span, exiling: bool, again: bool, some: Chosen) -> Noted | None:
    if exiling != again or some.count is None or some.least is not None or located(some.filter):
        return None
    found = Mention(That("found"), span.end, nouns_of(some.filter) | {"card"}, plural=some.count != 1)
    turned = Mention(PILE, span.end, frozenset({"card"}), plural=True, it="no")
    return Noted(
        Dig(some.filter, some.count, exiling), (*span.notes, found, *([] if found.plural else [turned]))
    )


@rule(
    "action",
    "reveal[s] cards from the top of (your|their) library until <some> (is|are) revealed",
    spanned=True,
)
def _dig_until_revealed(span: Span, some: Chosen) -> Noted | None:
    return _dig_until(span, False, False, some)


rule(
    "action",
    "<digging> cards from the top of (your|their) library until (you|they) <digging> that many <plural>",
    spanned=True,
)(lambda span, exiling, again, kind: _dig_until(span, exiling, again, Chosen(kind, THAT_MUCH)))


_EVERYWHERE = ("library", "graveyard", "hand")
phrases(
    "searched",
    {
        "(your|their) library": Search(None),
        "your library and graveyard": Search(None, zones=_EVERYWHERE[:2], thorough=True),
        "your (library and/or graveyard|graveyard and/or library)": Search(None, zones=_EVERYWHERE[:2]),
        "your (library|graveyard) , hand [,] and/or (library|graveyard)": Search(None, zones=_EVERYWHERE),
    },
)
rule("searched", "<whose> graveyard , hand , and library")(
    lambda owner: Search(None, library=owner, zones=_EVERYWHERE, thorough=True)
)
rule("searched", "(<player_target>|<one_player>) 's library")(lambda owner: Search(None, library=owner))


def _finding(span: Span, search: Search, kind: Filter, count: Amount | None, **fields: Any) -> Noted:
    search = replace(search, **{"filter": kind, "count": count, **fields})
    return mentioned(span, That("found"), kind, search, plural=count != 1)


@rule("action", "search[es] <searched> for <some>", spanned=True)
def _search(span: Span, search: Search, some: Chosen) -> Noted | None:
    if has(some.filter, In) and not has(some.filter, Count):
        return None
    exactly = some.filter == CARD and some.least is None and some.count is not None
    return _finding(
        span, search, all_of(some.filter, CARD), some.count, filter=None if exactly else some.filter
    )


phrases(
    "search_limit",
    {"with different names": ("different_names", True), "that share a land type": ("one_land_type", True)},
)


@rule("action", "search[es] <searched> for <some> <search_limit>", spanned=True)
def _search_within_a_limit(span: Span, search: Search, some: Chosen, limit: tuple[str, int]) -> Noted | None:
    return None if located(some.filter) else _finding(span, search, some.filter, some.count, **dict([limit]))


@rule("action", "search[es] <searched> for all <plural>", spanned=True)
def _search_for_all(span: Span, search: Search, kind: Filter) -> Noted | None:
    return None if located(kind) else _finding(span, search, kind, None, all=True)


rule("action", "search[es] <searched> for [up to] that many <plural>", spanned=True)(
    lambda span, search, kind: (
        None if located(kind) or kind == CARD else _finding(span, search, kind, THAT_MUCH)
    )
)


rule("one_card", "(a|an) <singular>")(lambda filter: None if located(filter) else filter)
PHRASES.series("card_list", "one_card", "(and|and/or)")
PHRASES.series("card_options", "one_card", "or")


@rule("action", "search[es] <searched> for <card_list>", spanned=True)
def _search_for_each(span: Span, search: Search, kinds: tuple[Filter, ...]) -> Noted:
    return mentioned(span, That("found"), CARD, replace(search, filter=kinds[0], also=kinds[1:]), plural=True)


@rule("action", "search[es] <searched> for <card_options>", spanned=True, cost=1)
def _search_for_either(span: Span, search: Search, filters: tuple[Filter, ...]) -> Noted:
    return mentioned(span, That("found"), CARD, replace(search, filter=any_of(*filters)))


@rule(
    "instructions",
    "<instructions> if you (search|searched) your library this way , shuffle .",
    "<instructions> then each player who searched their library this way shuffles .",
    "<sentence> , then those players shuffle [their libraries] .",
)
def _shuffle_if_searched(earlier: Effect) -> Effect | None:
    return seq(earlier, Shuffle(That("searched"))) if has(earlier, Search) else None


# Picking from the pile.
_THEM = "(them|those cards|the (revealed|milled|exiled) cards|[the] cards (revealed|milled|exiled) this way)"
phrases("in_pile", {f"from among {_THEM}": True, "from it": True})


def _pick(span: Span, some: Chosen) -> Noted | None:
    if has(some.filter, In) and not has(some.filter, Count):
        return None
    ref = narrowed(some, Among(Rest() if some.filter == CARD else PILE))
    return mentioned(span, ref, all_of(some.filter, CARD), plural=some.count != 1)


rule("from_pile", "<some> <in_pile> [<qualifier>]", spanned=True)(
    lambda span, some, _, more: _pick(span, narrowed(some, more) if more else some)
)
rule("from_pile", "<some> (revealed|milled) this way", spanned=True)(_pick)
rule("from_pile", "<card_options> <in_pile>", spanned=True, cost=1)(
    lambda span, filters, _: _pick(span, Chosen(any_of(*filters)))
)
rule("from_pile", f"<so_many_of> {_THEM} [?[chosen] at random]", spanned=True)(
    lambda span, many, at_random: _pick(span, Chosen(CARD, many[0], many[1], at_random=at_random))
)
same("so_many_of", "<how_many> of")
phrases("so_many_of", {"any number of": (None, None)})


@rule("one_of_them", "<so_many_of> <plural_pronoun> [?[chosen] at random]", spanned=True)
def _some_of_them(span: Span, many: HowMany, group: Pronoun, at_random: bool) -> Noted:
    ref = Chosen(Among(group), *many, at_random=at_random)
    return mentioned(span, ref, Is(group.noun or "object"), plural=ref.count != 1)


same("picked", "<one_of_them>", cost=2)
rule("action", "sacrifice[s] <one_of_them>")(Sacrifice)
rule("from_pile", "<number>", spanned=True, cost=1)(lambda span, number: _pick(span, Chosen(CARD, number)))


PHRASES.series("optional_cards", "one_card", "and/or")


@rule("from_pile", "<optional_cards> <in_pile>", spanned=True)
def _some_from_the_pile(span: Span, filters: tuple[Filter, ...], _: bool) -> Noted:
    picks = Both(tuple(Chosen(all_of(filter, Among(PILE)), 1, 0) for filter in filters))
    return mentioned(span, picks, CARD, plural=True)


rule("from_pile", "the revealed card[s]")(lambda: That("last revealed"))


@rule("from_pile", "all <plural> (from among " + _THEM + "|(revealed|milled) this way)", spanned=True)
def _all_from_the_pile(span: Span, filter: Filter) -> Noted | None:
    return None if located(filter) else mentioned(span, Only(PILE, filter), filter, plural=True)


phrases(
    "left_over",
    {
        "the rest [of (the [revealed] cards|those cards|the cards revealed this way)]": True,
        "(all other cards revealed|the other cards (revealed|exiled)) this way": True,
        "the other cards": True,
        "(the|all) [exiled|revealed] cards (not|that weren't) cast this way": True,
        "(the|all) cards revealed this way that weren't put onto the battlefield": True,
        "the other [card]": False,
    },
)


@rule("from_pile", "<left_over>", spanned=True)
def _rest_of_the_pile(span: Span, plural: bool) -> Noted:
    return mentioned(span, That("the rest"), PERMANENT, Remembered(Rest(), "the rest"), plural=plural)


@PHRASES.checks.append
def _pile_is_made(ability: Ability, everything: Parts) -> bool:
    """Whatever picks from the pile comes after an instruction that makes one."""
    made = revealed = False
    for part in everything:
        if isinstance(part, Mill | Dig | Search | Separate | Choose | Look | Reveal | Move):
            sets_apart = exiles(part) and not has(part, Among) and getattr(part, "what", None) != THIS
            made = made or sets_apart or makes_pile(part)
            revealed = revealed or isinstance(part, Reveal | Dig)
        elif (part == That("last revealed") and not revealed) or (part in (PILE, Rest()) and not made):
            return False
    return True


@PHRASES.checks.append
def _the_pile_is_of_cards_in_place(ability: Ability, everything: Parts) -> bool:
    """Several targets may be tokens, and a shuffle leaves no pile of what was looked at."""
    picks = [place for place, part in enumerate(everything) if part == Among(Rest())]
    before = everything[: max(picks, default=0)]
    targets = (part.what for part in before if isinstance(part, Choose) and isinstance(part.what, Target))
    shuffled = any(
        isinstance(part, Look) and has(before[place:], Shuffle) for place, part in enumerate(before)
    )
    return not shuffled and all(each.count == 1 or is_card(each.filter) for each in targets)


@PHRASES.checks.append
def _all_that_were_revealed_are_the_pile(ability: Ability, everything: Parts) -> bool:
    """When only some of the pile were revealed, "all cards revealed this way" are not the pile."""
    picked = any(
        isinstance(part, Reveal) and has(part.what, Chosen) and PILE in walk(part) for part in everything
    )
    return not picked or not any(isinstance(part, Only) and part.ref == PILE for part in everything)


rule(
    "lasting",
    "if an opponent would search a library ,"
    " that player searches the top <number> cards of that library instead",
)(lambda count: (SearchesTop(OPPONENTS, count),))

rule("action", "search[es] <searched> for any card", spanned=True)(
    lambda span, search: mentioned(span, That("found"), CARD, search)
)
