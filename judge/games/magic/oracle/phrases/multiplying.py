"""Replacement effects on how many counters are put on, and how many tokens are created."""

from __future__ import annotations

from judge.games.magic.model.base import Filter, Ref
from judge.games.magic.model.continuous import Replace, Scale
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PLAYER, Among, In, Is, all_of, any_of
from judge.games.magic.model.making import OtherTokens
from judge.games.magic.model.refs import YOU
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasting

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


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
rule("scaled_counters", "that many <counter_kind> counters minus one")(lambda kind: (Scale(plus=-1), kind))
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


same("counter_bearers", "<victims>")
rule("counter_bearers", "<victims> or on yourself")(lambda what: any_of(what, Among(YOU)))


@rule(
    "lasting",
    "if <event_player> would put one or more counters on <counter_bearers> ,"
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


rule("other_tokens", "those tokens plus that many <token> are created")(
    lambda face: OtherTokens((face,), as_well=True)
)
rule("other_tokens", "that many <token> are created")(lambda face: OtherTokens((face,)))
rule(
    "lasting", "if one or more [<types>] tokens would be created under your control , <other_tokens> instead"
)(lambda kind, outcome: (Replace(On(Kind.CREATE, kind, player=YOU), outcome),))
