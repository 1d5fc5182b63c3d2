"""What an ability has done so far: "for each creature destroyed this way", "the life lost this way"."""

from __future__ import annotations

from judge.games.magic.model.abilities import Spell, Triggered
from judge.games.magic.model.amounts import THAT_MUCH, Count, GreatestShare, Stat, Tally
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Filter, Ref, every, has, walk
from judge.games.magic.model.conditions import Compare, Fits, any_in
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import (
    Counter,
    Damage,
    Destroy,
    Discard,
    Draw,
    LoseLife,
    Mill,
    Move,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Tap,
)
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    PLAYER,
    Among,
    Comparison,
    ControlledBy,
    ExiledWith,
    In,
    Is,
    Not,
    OwnedBy,
    Such,
    all_of,
)
from judge.games.magic.model.flow import ForEach, If, May, Process, Reflexive, seq, steps_of
from judge.games.magic.model.history import Involved
from judge.games.magic.model.piles import Dig, Exiled, ExileUntil, exiles
from judge.games.magic.model.refs import ACTOR, EXILED_WITH_THIS, YOU, Chosen, Each, Only, SourceOf, That
from judge.games.magic.oracle.discourse import A_PLAYER, Another, mentioned
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.conditions import SoMany
from judge.games.magic.oracle.phrases.references import located, narrowed
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_DONE_BY: dict[str, tuple[type, ...]] = {
    "destroyed": (Destroy,),
    "exiled": (Move, Dig, ExileUntil),
    "sacrificed": (Sacrifice,),
    "discarded": (Discard,),
    "milled": (Mill,),
    "revealed": (Reveal, Dig),
    "drawn": (Draw,),
    "tapped": (Tap,),
    "countered": (Counter,),
    "moved": (Move,),
    "damaged": (Damage,),
    "put into a graveyard": (Destroy, Mill, Move, Sacrifice, Discard),
}
PHRASES.needs(Tally("life lost"), LoseLife)
PHRASES.needs(Tally("damage dealt"), Damage)
PHRASES.needs(Tally("excess damage"), Damage)
PHRASES.needs(Tally("counters removed"), RemoveCounters)
_FROM_A_HAND = Involved(On(Kind.MOVE, origin="hand", destination="exile"), "result")
_IN_A_HAND = Only(That("moved"), In("hand"))
phrases("this_way", {f"{verb} this way": That(verb) for verb in _DONE_BY if verb not in ("moved", "damaged")})
phrases(
    "this_way",
    {
        "returned this way": That("moved"),
        "dealt damage this way": That("damaged"),
        "put into your graveyard this way": Only(That("put into a graveyard"), OwnedBy(YOU)),
        "put into their graveyard this way": That("put into a graveyard"),
        "put into graveyards this way": That("put into a graveyard"),
        "returned to its owner 's hand this way": _IN_A_HAND,
        "(returned to|put into) your hand this way": Only(_IN_A_HAND, OwnedBy(YOU)),
        "put onto the battlefield this way": Only(That("moved"), In("battlefield")),
        "exiled from their hand this way": Only(That("exiled"), Among(_FROM_A_HAND)),
    },
)


def _so_treated(filter: Filter, things: Ref) -> Ref | None:
    if has(filter, In):
        return None
    return things if filter == Is("card") and things != That("exiled") else Only(things, filter)


def _count(filter: Filter, things: Ref) -> Amount | None:
    ref = _so_treated(filter, things)
    return Count(ref) if ref else None


rule("counted", "<singular> <this_way>")(_count)
rule("bare_amount", "the number of <plural> <this_way>")(_count)
phrases(
    "bare_amount",
    {
        "the [total] [amount of] life lost this way": Tally("life lost"),
        "the [amount of] damage dealt this way": Tally("damage dealt"),
        "the greatest number of cards a player discarded this way": GreatestShare(That("discarded")),
        "the [amount of] excess damage dealt [to that creature] this way": Tally("excess damage"),
    },
)
rule("bare_amount", "the number of [<counter_kind>] counters removed this way")(
    lambda _: Tally("counters removed")
)
rule("counted", "[<counter_kind>] counter removed this way")(lambda _: Tally("counters removed"))
phrases("counted", {"1 life lost this way": Tally("life lost")})

phrases(
    "active",
    {
        "(discard|discards|discarded)": That("discarded"),
        "(exile|exiles|exiled)": That("exiled"),
        "(sacrifice|sacrifices|sacrificed)": That("sacrificed"),
        "(reveal|reveals|revealed)": That("revealed"),
        "(mill|mills|milled)": That("milled"),
        "(draw|draws|drew)": That("drawn"),
        "(return|returns|returned)": That("moved"),
    },
)


@rule("condition", "(a|an|at least one) <singular> (is|was) <this_way>", spanned=True)
def _any_so_treated(span: Span, filter: Filter, things: Ref) -> Noted | None:
    ref = _so_treated(filter, things)
    return mentioned(span, ref, filter, any_in(ref)) if ref else None


def _by(player: Ref, things: That) -> Ref | None:
    """Other players may have done the same. Anyone's cards can be exiled, revealed or returned."""
    if things.name in ("exiled", "revealed", "moved"):
        return things if player == YOU else None
    return Only(things, ControlledBy(player) if things.name == "sacrificed" else OwnedBy(player))


@rule("done_this_way", "<you_or_one> <active> <so_many> this way", spanned=True)
def _did_this_way(span: Span, player: Ref, things: That, many: SoMany) -> Noted | None:
    own = _by(player, things)
    return _so_many_treated(span, many, own) if own else None


@rule("done_this_way", "<so_many> (is|are|was|were) <this_way>", spanned=True)
def _so_many_treated(span: Span, many: SoMany, things: Ref) -> Noted | None:
    limit, kind = many
    ref = None if has(kind, Another) else _so_treated(kind, things)
    return mentioned(span, ref, kind, Compare(Count(ref), *limit), plural=limit[1] > 1) if ref else None


same("condition", "<done_this_way>", cost=1)
rule("condition", "<you_or_one> (don't|doesn't|didn't) <active> (a|an) <singular> this way")(
    lambda player, things, kind: (own := _by(player, things)) and Compare(Count(Only(own, kind)), "=", 0)
)
rule("this_way", "<you_or_one> <active> this way")(_by)
rule("this_way", "<you_or_one> controlled that (was|were) <this_way>")(
    lambda player, things: Only(things, ControlledBy(player))
)


@rule("instructions", "<instructions> when <done_this_way> , <sentence> .")
def _when_done_this_way(earlier: Effect, done: Compare, effect: Effect) -> Effect | None:
    """A reflexive trigger (rule 603.12), which would trigger several times if several things were."""
    last = steps_of(earlier)[-1]
    acted = last.effect if isinstance(last, May) else last
    what = getattr(steps_of(acted)[-1], "what", None)
    once = isinstance(what, Chosen) and (what.count == 1 or what.least is not None or what.count is None)
    if not once or (done.comparison, done.right) != (">=", 1):
        return None
    return seq(earlier, If(done, Reflexive(Triggered((), substituted(effect, THAT_MUCH, done.left)))))


@rule("picked", "<some> <this_way>", spanned=True, cost=1)
def _picked_this_way(span: Span, some: Chosen, things: Ref) -> Noted | None:
    ref = narrowed(some, Among(Only(things, Is("object"))))
    return None if located(some.filter) else mentioned(span, ref, some.filter, plural=some.count != 1)


@rule("objects", "(each|all|the) <either_number> <this_way>", spanned=True, cost=1)
def _things_this_way(span: Span, filter: Filter, things: Ref) -> Noted | None:
    ref = _so_treated(filter, things)
    return mentioned(span, ref, filter, plural=True) if ref else None


@rule("each_thing", "for each <singular> <this_way>", spanned=True)
def _for_each_this_way(span: Span, filter: Filter, things: Ref) -> Noted | None:
    ref = _so_treated(filter, things)
    return mentioned(span, That("each"), filter, ref) if ref else None


@PHRASES.checks.append
def _it_was_done(ability: Ability, everything: Parts) -> bool:
    """ "This way" is about an instruction that keeps count, or about a spell's additional cost."""
    counted = {part.ref for part in everything if isinstance(part, Only | Count)}
    paid = ("sacrificed", "revealed", "tapped") if isinstance(ability, Spell) else ()
    return all(
        has(everything, *kinds)
        for verb, kinds in _DONE_BY.items()
        if That(verb) in counted and verb not in paid
    )


@PHRASES.checks.append
def _a_process_counts_one_round(ability: Ability, everything: Parts) -> bool:
    within = set(walk(tuple(part for part in everything if isinstance(part, Process))))
    return not within or all(part in within for part in everything if isinstance(part, Only))


@PHRASES.checks.append
def _what_is_gone_is_not_changed(ability: Ability, everything: Parts) -> bool:
    """In "for each Spirit sacrificed this way, that creature gets...", it is some other creature."""
    gone = (That("sacrificed"), That("destroyed"))
    loops = [
        part for part in everything if isinstance(part, ForEach) and getattr(part.ref, "ref", None) in gone
    ]
    return all(change.what != That("each") for change in every(tuple(loops), Modify))


phrases("did_it", {"discarded": That("discarded"), "sacrificed": That("sacrificed"), "drew": That("drawn")})


phrases("did_not", {"discard": That("discarded"), "sacrifice": That("sacrificed")})
rule("whether_done", "<did_it>")(lambda things: (things, ">="))
rule("whether_done", "didn't <did_not>")(lambda things: (things, "<"))


@rule("subject", "each <player_noun> who <whether_done> (a|an) <singular> this way", spanned=True)
def _players_who_did_this_way(
    span: Span, players: Filter, done: tuple[Ref, Comparison], filter: Filter
) -> Noted:
    things, sign = done
    theirs = ControlledBy(That("each")) if things == That("sacrificed") else OwnedBy(That("each"))
    did = Compare(Count(Only(things, all_of(filter, theirs))), sign, 1)
    return mentioned(span, Each(all_of(players, Such(did))), A_PLAYER, plural=True, each=ACTOR)


phrases("arrived", {"into your hand": "hand", "onto the battlefield": "battlefield"})
rule("qualifier", "dealt damage this way", cost=2)(lambda: Among(That("damaged")))


@rule(
    "condition",
    "you put (a|an) <singular> <arrived> this way",
    "(a|an) <singular> is put <arrived> this way",
    spanned=True,
)
def _put_there_this_way(span: Span, filter: Filter, zone: str) -> Noted | None:
    return None if has(filter, In) else _any_so_treated(span, filter, Only(That("moved"), In(zone)))


phrases("buried", {"dies": That("died"), "is put into a graveyard": That("put into a graveyard")})
rule("condition", "<one_object> <buried> this way")(lambda ref, things: any_in(Only(things, Among(ref))))


rule("condition", "a player is dealt damage this way", spanned=True)(
    lambda span: _any_so_treated(span, PLAYER, That("damaged"))
)
phrases(
    "condition",
    {
        "excess damage was dealt this way": Compare(Tally("excess damage"), ">=", 1),
        "you (don't|didn't) cast (it|that card|a spell) this way": Compare(Count(That("cast")), "=", 0),
    },
)


@rule(
    "condition",
    "you (don't|didn't) put (it|the card|that card|the revealed card|a card) <arrived> [this way]",
)
def _not_put_there(zone: str) -> Condition:
    return Compare(Count(Only(That("moved"), In(zone))), "=", 0)


phrases("ruled_players", {"players dealt damage this way": Only(That("damaged"), PLAYER)})


@rule(
    "condition",
    "(an ability of (a|an) <singular>|a <singular> 's ability) is countered this way",
    spanned=True,
)
def _ability_of_a_source(span: Span, kind: Filter) -> Noted:
    source = Only(SourceOf(That("countered")), all_of(kind, In("battlefield")))
    return mentioned(span, source, kind, any_in(source))


# Linked abilities (rule 607): "the exiled card", "cards exiled with this artifact".
rule("qualifier", "exiled with <known_object>")(lambda source: all_of(In("exile"), ExiledWith(source)))
_REVEALED = Only(That("revealed"), Is("card"))


@rule("card_set_apart", "the exiled [<card_type>] card", spanned=True)
def _the_exiled_card(span: Span, kind: str | None) -> Noted:
    return mentioned(span, Only(Exiled(), Is(kind)) if kind else Exiled(), Is("card"))


rule("card_set_apart", "the revealed card", spanned=True)(lambda span: mentioned(span, _REVEALED, Is("card")))
same("its", "<card_set_apart> 's")
same("compared", "<card_set_apart>")
rule("bare_amount", "the <stat> of <card_set_apart>")(Stat)
rule("condition", "<card_set_apart> <object_state>")(Fits)


@PHRASES.checks.append
def _one_card_was_revealed(ability: Ability, everything: Parts) -> bool:
    """A spell may have revealed it as a cost. Digging reveals more cards than the one that is meant."""
    if _REVEALED not in everything:
        return True
    reveals = sum(isinstance(part, Reveal) for part in everything)
    return not has(everything, Dig) and (reveals == 1 or (not reveals and isinstance(ability, Spell)))


_EXILED_CREATURE = Only(That("exiled"), Is("Creature"))
phrases("its", {"the exiled creature 's": _EXILED_CREATURE})


@PHRASES.checks.append
def _a_creature_was_exiled_for_it(ability: Ability, everything: Parts) -> bool:
    """That of a cost, which is asked about as it last was on the battlefield."""
    paid = [
        part.what for part in getattr(ability, "cost", ()) if isinstance(part, Move) and part.to == "exile"
    ]
    asked = [part for part in everything if isinstance(part, Stat) and part.ref is _EXILED_CREATURE]
    return not asked or (len(paid) == 1 and not has(paid[0], In))


rule("movable", "each other card exiled with <self>", cost=-1)(
    lambda _: Only(EXILED_WITH_THIS, Not(Among(That("exiled"))))
)


@PHRASES.checks.append
def _the_link_is_not_handed_on(ability: Ability, everything: Parts) -> bool:
    """What is given an ability about "the exiled card" would not know what this one exiled."""
    given = [part.ability for part in everything if isinstance(part, Gain)]
    asks = any(Exiled() in walk(each) and not any(map(exiles, walk(each))) for each in given)
    return not asks or not any(map(exiles, everything))
