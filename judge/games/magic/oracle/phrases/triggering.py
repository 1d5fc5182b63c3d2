"""Abilities about other abilities' triggering: "an additional time", "don't cause abilities to trigger"."""

from __future__ import annotations

from judge.games.magic.model.abilities import Static
from judge.games.magic.model.base import Continuous, Filter
from judge.games.magic.model.events import Kind, On, dies, enters
from judge.games.magic.model.filters import PLAYER, ControlledBy, all_of, any_of
from judge.games.magic.model.refs import OPPONENTS, OTHER, YOU, YOURS
from judge.games.magic.model.triggering import CausesNoTriggers, TriggersAgain
from judge.games.magic.oracle.discourse import ROLE, transform
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.events import Events
from judge.games.magic.oracle.phrases.nouns import own_parts
from judge.games.magic.oracle.phrases.references import in_its_place

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_AGAIN = ", (it|that ability) triggers an additional time"
phrases(
    "event",
    {
        "entering [the battlefield]": (enters(ROLE),),
        "entering under an opponent 's control": (enters(all_of(ROLE, ControlledBy(OPPONENTS))),),
        "dying": (dies(ROLE),),
        "entering [the battlefield] or dying": (enters(ROLE), dies(ROLE)),
        "entering or leaving the battlefield": (enters(ROLE), On(Kind.MOVE, ROLE, origin="battlefield")),
        "attacking": (On(Kind.ATTACK, ROLE),),
        "being dealt damage": (On(Kind.DAMAGE, ROLE),),
        "dealing combat damage to a player": (On(Kind.DAMAGE, PLAYER, ROLE, detail="combat"),),
    },
)


def _of(subject: Filter, events: Events) -> Events:
    return transform(events, lambda node: subject if node == ROLE else None)


rule("trigger_cause", "<described> <event>")(_of)
rule("trigger_cause", "you casting or copying <described>")(
    lambda spell: (On(Kind.CAST, spell, player=YOU), On(Kind.COPY, spell, player=YOU))
)
phrases("trigger_cause", {"turning a face-down permanent face up": (On(Kind.TURN_UP),)})
rule("trigger_source", "<described>")(in_its_place)


@rule("trigger_source", "(a|an) <singular> or another <singular>")
def _either_source(first: Filter, second: Filter) -> Filter:
    """A "you control" at the end is about both."""
    yours = [YOURS] if YOURS in own_parts(second) and YOURS not in own_parts(first) else []
    return any_of(in_its_place(all_of(first, *yours)), in_its_place(all_of(OTHER, second)))


rule("echo", f"if <trigger_cause> causes a triggered ability of <trigger_source> to trigger {_AGAIN}")(
    lambda causes, source: Static((TriggersAgain(source, causes),))
)
rule("echo", f"if (a triggered|an) ability of <trigger_source> triggers [while <condition>] {_AGAIN}")(
    lambda source, condition: Static((TriggersAgain(source),), condition)
)
same("line", "<echo> .")


@rule("static_effect", "<plural> <event> don't cause abilities [of <plural>] to trigger")
def _causes_no_triggers(subject: Filter, events: Events, source: Filter | None) -> tuple[Continuous, ...]:
    return (CausesNoTriggers(_of(subject, events), in_its_place(source) if source else None),)
