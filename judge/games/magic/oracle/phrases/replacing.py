"""Replacement effects on moves, draws, life, counters and tokens: "if ... would ..., ... instead"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Static
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Filter, Ref, has
from judge.games.magic.model.conditions import Untrue, in_draw_step
from judge.games.magic.model.continuous import (
    Divert,
    Instead,
    Outcome,
    Regenerated,
    Replace,
    Scale,
    ShuffledIn,
)
from judge.games.magic.model.effects import GainLife, LoseLife, PayLife, PayMana
from judge.games.magic.model.events import Kind, On, dies
from judge.games.magic.model.filters import (
    PLAYER,
    Among,
    ControlledBy,
    In,
    Is,
    Such,
    all_of,
    any_of,
    conjuncts,
)
from judge.games.magic.model.flow import Apply, May
from judge.games.magic.model.making import OtherTokens
from judge.games.magic.model.refs import ITSELF, OPPONENTS, YOU, Chosen, Each, Target, That
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasting

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


# Moves.
same("mover", "<described>")
phrases("mover", {"a card or token": any_of("card", "token")})
rule("mover", "that creature or planeswalker", spanned=True)(
    lambda span: Among(Pronoun(span.start, "Creature"))
)
rule("would_move", "<mover> would die")(dies)
rule("would_move", "<mover> would leave the battlefield")(
    lambda what: On(Kind.MOVE, what, origin="battlefield")
)


@rule("would_move", "<mover> would be put into <graveyard> from <whence>")
def _would_be_buried(what: Filter, subject: Filter, origin: str) -> On:
    whose = conjuncts(subject)[1:]
    return On(Kind.MOVE, all_of(what, *whose), origin=origin or None, destination="graveyard")


_IT = "(it|that card|that creature|that permanent|him|her|~|this creature|this card)"
phrases(
    "diversion",
    {
        f"exile {_IT}": Divert("exile"),
        f"put {_IT} on top of its owner 's library": Divert("library"),
        f"put {_IT} on the bottom of its owner 's library": Divert("library", -1),
        "that card is revealed and put on the bottom of that player 's library": Divert("library", -1),
        f"return {_IT} to its owner 's hand": Divert("hand"),
        f"[reveal {_IT} and] shuffle it into its owner 's library": ShuffledIn(),
    },
)
rule("diversion", f"exile {_IT} with <count> <counter_kind> counter[s] on it")(
    lambda count, kind: Divert("exile", counters=((kind, count),)) if isinstance(count, int) else None
)

rule("lasting", "if (<self>|<host>) would be destroyed , regenerate it")(
    lambda what: (Replace(On(Kind.DESTROY, Among(what), detail="regenerable"), Instead(Regenerated())),)
)
same("diverted", "<diversion> instead [of putting it anywhere else]", "instead <diversion>")
rule("lasting", "if <would_move> , <diverted>")(lambda on, outcome: (Replace(on, outcome),))


rule("statement", "if <would_move> this turn , <diverted>")(lambda on, outcome: Apply(Replace(on, outcome)))


@rule("sentence", "if <pronoun> would leave the battlefield , <diverted>")
def _would_leave_the_battlefield(what: Ref, outcome: Outcome) -> Effect:
    return Apply(Replace(On(Kind.MOVE, Among(what), origin="battlefield"), outcome), "forever")


@rule(
    "line",
    "if a spell or ability an opponent controls causes you to discard <self> ,"
    " put it onto the battlefield [with <count> <counter_kind> counters on it] instead of"
    " putting it into your graveyard .",
)
def _discarded_by_an_opponent(_: Ref, count: Amount | None, kind: str | None) -> Ability:
    discarded = On(Kind.MOVE, ITSELF, ControlledBy(OPPONENTS), detail="discard", destination="graveyard")
    counters = ((kind, count),) if kind and isinstance(count, int) else ()
    return Static((Replace(discarded, Divert("battlefield", counters=counters)),), zones=("hand",))


# What a player would do.
phrases(
    "would_do",
    {
        "draw a card": Kind.DRAW,
        "gain life": Kind.GAIN_LIFE,
        "lose life": Kind.LOSE_LIFE,
        "lose the game": Kind.LOSE,
    },
)
rule("would", "<event_player> would <would_do>")(lambda who, kind: On(kind, player=who))


def _only_if(on: On, condition: Condition) -> On:
    """The condition is about the player, as `That("each")`."""
    assert on.player is not None
    return replace(on, player=Each(all_of(PLAYER, Among(on.player), Such(condition))))


@rule("would", "you would draw a card while <condition>")
def _draw_while(condition: Condition) -> On:
    return _only_if(On(Kind.DRAW, player=YOU), condition)


@rule(
    "would",
    "<event_player> would draw a card except the first one (you|they) draw in each of"
    " (your|their) draw steps",
)
def _draw_except_the_first(who: Ref) -> On:
    return _only_if(On(Kind.DRAW, player=who), Untrue(in_draw_step(That("each"), 0)))


same("in_its_place", "<clauses> instead", "instead <clauses>")
phrases("skipping", {"(that player skips|skip) that draw": True})


@rule("lasting", "if <would> , <in_its_place>")
def _replaced(on: On, effect: Effect) -> Lasting | None:
    if has(effect, May, Target):
        return None
    if on.kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE) and isinstance(
        effect, GainLife if on.kind == Kind.GAIN_LIFE else LoseLife
    ):
        return None  # More of the same is a `Scale`.
    return (Replace(on, Instead(effect)),)


rule("lasting", "if <would> , (<skipping> instead|instead <skipping>)")(
    lambda on, _: (Replace(on, Instead()),)
)
rule("statement", "the next time <would> this turn , <in_its_place>")(
    lambda on, effect: None if has(effect, May) else Apply(Replace(on, Instead(effect)), once=True)
)

rule("scaled_life", "<multiple> that much life")(Scale)
rule("scaled_life", "that much life plus <number>")(lambda more: Scale(plus=more))
phrases("life_verb", {"gain[s]": Kind.GAIN_LIFE, "lose[s]": Kind.LOSE_LIFE})
rule("lasting", "if <would> , (you|they|that player) <life_verb> <scaled_life> instead")(
    lambda on, kind, scale: (Replace(on, scale),) if kind == on.kind else None
)


# How many counters are put on, and how many tokens are created.
phrases(
    "scaled",
    {
        "twice that many": Scale(2),
        "three times that many": Scale(3),
        "that many minus one": Scale(plus=-1),
        "half that many": Scale(halved=True),
    },
)
rule("scaled", "that many plus <number>")(lambda more: Scale(plus=more))
_ON_IT = "on (it|that creature|that permanent [or player])"


rule("scaled_counters", "<scaled> <counter_kind> counters")(lambda scale, kind: (scale, kind))
rule("scaled_counters", "<scaled> of [each of] those [kinds of] counters")(lambda scale: (scale, None))


@rule(
    "lasting",
    "if one or more [<counter_kind>] counters would be put on <victims> ,"
    f" <scaled_counters> are put {_ON_IT} instead",
)
def _more_counters(
    kind: str | None, what: Filter, scaled: tuple[Scale, str | None], effects_only: bool = False
) -> Lasting | None:
    on = On(Kind.COUNTERS, all_of(what, In("battlefield")), detail=kind)
    return (Replace(on, scaled[0], effects_only=effects_only),) if kind == scaled[1] else None


rule(
    "lasting",
    f"if an effect would put one or more counters on <victims> , it puts <scaled_counters> {_ON_IT} instead",
)(lambda what, scaled: _more_counters(None, what, scaled, effects_only=True))


@rule(
    "lasting",
    "if <event_player> would put one or more counters on <victims> ,"
    f" [they] put <scaled> of each of those kinds of counters {_ON_IT} instead [?, rounded down]",
)
def _more_counters_by_a_player(who: Ref, what: Filter, scale: Scale, rounded: bool) -> Lasting | None:
    in_play = all_of(what, any_of(In("battlefield"), PLAYER))
    return (Replace(On(Kind.COUNTERS, in_play, player=who), scale),) if rounded == scale.halved else None


@rule(
    "lasting",
    "if one or more [<types>] tokens would be created [?under your control] ,"
    " <scaled> of those tokens are created instead",
    "if an effect would create one or more [<types>] tokens [?under your control] ,"
    " it creates <scaled> of those tokens instead",
)
def _more_tokens(kind: Filter | None, yours: bool, scale: Scale) -> Lasting:
    return (Replace(On(Kind.CREATE, kind, player=YOU if yours else None), scale),)


rule("other_tokens", "those tokens plus that many <token> are created")(
    lambda face: OtherTokens((face,), as_well=True)
)


@rule("lasting", "if <would> , you may (<actions> instead|instead <actions>)")
def _optionally_replaced(on: On, effect: Effect) -> Lasting | None:
    """Only what can always be done: the offer is not made to depend on it."""
    costly = has(effect, Chosen, Target, PayMana, PayLife)
    return (
        (Replace(on, Instead(effect), optional=True),)
        if on == On(Kind.DRAW, player=YOU) and not costly
        else None
    )


rule("lasting", "if you would get one or more {e} , you get <scaled> {e} instead")(
    lambda scale: (Replace(On(Kind.COUNTERS, Among(YOU), detail="energy"), scale),)
)


@rule(
    "lasting",
    "if you would create one or more <subtype> tokens ,"
    " instead create those tokens plus an additional <subtype> token",
)
def _other_tokens_instead(kind: str, again: str) -> Lasting | None:
    return (Replace(On(Kind.CREATE, Is(kind), player=YOU), Scale(plus=1)),) if kind == again else None
