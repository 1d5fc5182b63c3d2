"""What has happened this turn, as a condition or as a number."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.amounts import Count, TimesThisTurn
from judge.games.magic.model.base import Ability, Amount, Condition, Filter, Ref
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Untrue, happened
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    OPPONENT,
    PERMANENT,
    SPELL,
    Among,
    Became,
    ControlledBy,
    In,
    Is,
    Not,
    OwnedBy,
    all_of,
    any_of,
    conjuncts,
)
from judge.games.magic.model.history import Involved, NthThisTurn, SpellsLastTurn, Uses
from judge.games.magic.model.refs import ITSELF, OPPONENTS, THIS, YOU, YOURS
from judge.games.magic.oracle.discourse import Another
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.conditions import SoMany, Threshold
from judge.games.magic.oracle.phrases.nouns import has_zone, own_parts
from judge.games.magic.oracle.phrases.references import SOMEONE, in_its_place

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_ONCE: Threshold = (">=", 1)
_ANOTHER_SPELL = Not(Became(THIS))


def _to(on: On, subject: Filter) -> On | None:
    """The event with its subject. A spell's "another" also leaves out the spell that this permanent was."""
    wanted = {"cast": SPELL, "draw": Is("card"), "discard": Is("card")}.get(on.detail or on.kind)
    if has_zone(subject) or (wanted and wanted not in own_parts(subject)):
        return None
    if on.kind == Kind.CAST:
        subject = all_of(
            *(_ANOTHER_SPELL if isinstance(part, Another) else part for part in conjuncts(subject))
        )
    if subject == Is("card") and (wanted or on.origin == "graveyard"):
        return on
    return replace(on, subject=all_of(on.subject, subject) if on.subject else subject)


def _so_many(on: On, many: SoMany) -> Condition | None:
    event = _to(on, many[1])
    return happened(event, many[0]) if event else None


def _times(subject: Filter, on: On) -> Amount | None:
    event = _to(on, subject)
    return TimesThisTurn(event) if event else None


@PHRASES.checks.append
def _another_spell_is_clear(ability: Ability, everything: Parts) -> bool:
    """When a spell is what triggered, "another spell" means one besides that, not besides this."""
    others = any(on.kind == Kind.CAST and on.subject != ITSELF for on in getattr(ability, "on", ()))
    return not others or _ANOTHER_SPELL not in everything


# What players have done.
phrases(
    "did_to",
    {
        "cast": On(Kind.CAST),
        "(drew|drawn)": On(Kind.DRAW),
        "discarded": On(Kind.MOVE, detail="discard"),
        "sacrificed": On(Kind.MOVE, detail="sacrifice"),
        "created": On(Kind.CREATE),
        "played": On(Kind.PLAY),
        "cycled or discarded": On(Kind.MOVE, detail="discard"),
    },
)
phrases("do_to", {"cast": On(Kind.CAST), "play": On(Kind.PLAY), "discard": On(Kind.MOVE, detail="discard")})
phrases("life_change", {"gained": On(Kind.GAIN_LIFE), "lost": On(Kind.LOSE_LIFE)})
CRIME = On(
    Kind.TARGET,
    any_of(
        OPPONENT,
        all_of(any_of(In("battlefield"), In("stack")), ControlledBy(OPPONENTS)),
        all_of(In("graveyard"), OwnedBy(OPPONENTS)),
    ),
    player=YOU,
)  # 700.13


def _by(on: On, player: Ref = SOMEONE) -> On:
    return replace(on, player=player)


rule("past", "<did_to> <so_many>")(lambda on, many: _so_many(_by(on), many))
rule("past", "cast <so_many> from your hand")(lambda many: _so_many(_by(On(Kind.CAST, origin="hand")), many))
rule("past", "<life_change> [<threshold>] life")(
    lambda on, threshold: happened(_by(on), threshold or _ONCE, summed=True)
)
rule("past", "attacked with <so_many>")(
    lambda many: Compare(Count(Involved(On(Kind.ATTACK, many[1], player=SOMEONE))), *many[0])
)
rule("past", "had <so_many> enter the battlefield under (your|their) control")(
    lambda many: _so_many(_by(On(Kind.MOVE, destination="battlefield")), many)
)

rule("past", "(was|were|been) dealt [<threshold>] [?combat] damage")(
    lambda threshold, combat: happened(
        On(Kind.DAMAGE, Among(SOMEONE), detail="combat" if combat else None), threshold or _ONCE, summed=True
    )
)
phrases(
    "past",
    {
        "attacked": happened(_by(On(Kind.ATTACK))),
        "gained or lost life": AnyTrue(
            (happened(_by(On(Kind.GAIN_LIFE))), happened(_by(On(Kind.LOSE_LIFE))))
        ),
        "descended": happened(
            On(Kind.MOVE, all_of(PERMANENT, "card", OwnedBy(SOMEONE)), destination="graveyard")
        ),
        "gained and lost life": AllTrue(
            (happened(_by(On(Kind.GAIN_LIFE))), happened(_by(On(Kind.LOSE_LIFE))))
        ),
        "surveilled": happened(_by(On(Kind.SURVEIL))),
        "searched (your|their) library": happened(_by(On(Kind.SEARCH, Among(SOMEONE)))),
    },
)
same("player_state", "[(has|have|'ve)] <past> this turn")
rule("player_state", "(hasn't|haven't) <past> this turn")(Untrue)
rule("player_state", "didn't <do_to> <so_many> this turn")(
    lambda on, many: (done := _so_many(_by(on), many)) and Untrue(done)
)
phrases(
    "player_state",
    {
        "didn't attack [with a creature] this turn": Untrue(happened(_by(On(Kind.ATTACK)))),
        "didn't lose life this turn": Untrue(happened(_by(On(Kind.LOSE_LIFE)))),
    },
)
phrases(
    "condition",
    {
        "you ['ve] committed a crime this turn": happened(CRIME),
        "no spells were cast last turn": Compare(SpellsLastTurn(), "=", 0),
        "a player cast two or more spells last turn": Compare(SpellsLastTurn(), ">=", 2),
    },
)

# What has happened to objects.
_DIED = On(Kind.MOVE, origin="battlefield", destination="graveyard")
_LEFT, _ENTERED = On(Kind.MOVE, origin="battlefield"), On(Kind.MOVE, destination="battlefield")
_IN_YOUR_GRAVEYARD = On(Kind.MOVE, OwnedBy(YOU), destination="graveyard")
phrases(
    "befell",
    {
        "died": _DIED,
        "died under your control": replace(_DIED, subject=YOURS),
        "died under an opponent 's control": replace(_DIED, subject=ControlledBy(OPPONENTS)),
        "(was|were) put into (a graveyard|graveyards) from the battlefield": _DIED,
        "(was|were) put into your graveyard from anywhere": _IN_YOUR_GRAVEYARD,
        "(was|were) put into your graveyard from the battlefield": replace(_DIED, subject=OwnedBy(YOU)),
        "(was|were) put into graveyards from anywhere": On(Kind.MOVE, destination="graveyard"),
        "(was|were) put into exile": On(Kind.MOVE, destination="exile"),
        "(was|were) put into your hand from the battlefield": replace(
            _LEFT, subject=OwnedBy(YOU), destination="hand"
        ),
        "left the battlefield": _LEFT,
        "left the battlefield under your control": replace(_LEFT, subject=YOURS),
        "left your graveyard": On(Kind.MOVE, OwnedBy(YOU), origin="graveyard"),
        "entered [the battlefield] under your control": replace(_ENTERED, subject=YOURS),
    },
)
rule("condition", "<so_many> <befell> this turn")(lambda many, on: _so_many(on, many))
rule("condition", "<so_many> you controlled <befell> this turn")(
    lambda many, on: _so_many(on, (many[0], all_of(many[1], YOURS)))
)
rule("counted", "<each_such> that <befell> this turn")(_times)
rule("tally", "<all_such> that <befell> this turn")(_times)
rule("done_by_someone", "you ['ve] <did_to>")(lambda on: _by(on, YOU))
rule("done_by_someone", "your opponents [have] <did_to>")(lambda on: _by(on, OPPONENTS))
rule("done_by_someone", "(<one_player>|<player_target>) [(has|have|'ve)] <did_to>")(
    lambda who, on: _by(on, who)
)
phrases("done_by_someone", {"cast": On(Kind.CAST)})
rule("counted", "<each_such> <done_by_someone> this turn")(_times)
rule("tally", "<all_such> <done_by_someone> this turn")(_times)
PHRASES.countable("creature# that attacked this turn")(lambda: Count(Involved(On(Kind.ATTACK))))


@rule("bare_amount", "the [total] [amount of] life <player> [(has|have|'ve)] <life_change> this turn")
@rule("counted", "1 life <player> [(has|have|'ve)] <life_change> this turn")
def _life_gained_or_lost(player: Ref, on: On) -> Amount:
    return TimesThisTurn(_by(on, player), summed=True)


rule("bare_amount", "the total life lost by <life_among> this turn")(
    lambda players: TimesThisTurn(On(Kind.LOSE_LIFE, player=players), summed=True)
)


rule(
    "condition", "this is the <ordinal> time this ability has resolved this turn", "it 's the <ordinal> time"
)(lambda nth: Compare(Uses("resolved"), "=", nth))
rule(
    "bare_amount",
    "the [total] [amount of] damage [already] dealt to (<known_object>|<player>) [so far] this turn",
)(lambda ref: TimesThisTurn(On(Kind.DAMAGE, Among(ref)), summed=True))
rule("condition", "<so_many> attacked this turn")(
    lambda many: Compare(Count(Involved(On(Kind.ATTACK, many[1]))), *many[0])
)
rule("counted", "<each_such> you attacked with this turn")(
    lambda kind: Count(Involved(On(Kind.ATTACK, kind, player=YOU)))
)
PHRASES.countable("opponent# you attacked this turn")(
    lambda: Count(Involved(On(Kind.ATTACK, other=OPPONENT, player=YOU), "other"))
)
rule("counted", "<each_such> put into your graveyard from the battlefield this turn")(
    lambda kind: _times(kind, replace(_DIED, subject=OwnedBy(YOU)))
)
rule("past", "put (a|one or more) [<counter_kind>] counter[s] on <described>")(
    lambda kind, subject: happened(_by(On(Kind.COUNTERS, in_its_place(subject), detail=kind)))
)
rule("condition", "a [<counter_kind>] counter was put on <described> this turn")(
    lambda kind, subject: happened(On(Kind.COUNTERS, in_its_place(subject), detail=kind))
)
rule("past", "<did_to> both <so_many> and <so_many>")(
    lambda on, *kinds: (
        AllTrue(each)
        if len(each := tuple(filter(None, (_so_many(_by(on), one) for one in kinds)))) == 2
        else None
    )
)
rule("past", "(was|were|been) dealt <damage> by <described>")(
    lambda on, source: happened(replace(on, subject=Among(SOMEONE), other=in_its_place(source)))
)
rule("condition", "<threshold> damage was dealt to <known_object> this turn")(
    lambda threshold, victim: happened(On(Kind.DAMAGE, Among(victim)), threshold, summed=True)
)
rule("counted", "<each_such> you controlled that <befell> this turn")(
    lambda kind, on: _times(all_of(kind, YOURS), on)
)
phrases("condition", {"a spell was warped this turn": happened(On(Kind.CAST, detail="warp"))})


@rule("state", "the <ordinal> <singular> [?you] ['ve] cast this turn")
def _nth_spell_this_turn(nth: int, kind: Filter, yours: bool) -> Filter | None:
    on = On(Kind.CAST, kind, player=YOU if yours else None)
    return NthThisTurn(on, nth) if SPELL in own_parts(kind) else None
