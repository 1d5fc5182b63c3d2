"""What a trigger waits for an object to do: "a creature dies", "this blocks", "one or more tokens enter"."""

from __future__ import annotations

from typing import Literal

from msgspec.structs import replace

from judge.games.magic.model.amounts import THAT_MUCH, Count, CountersOn, Sum, Times
from judge.games.magic.model.base import Condition, Filter, Ref, walk
from judge.games.magic.model.conditions import AllTrue, Compare, During
from judge.games.magic.model.events import Kind, On, dies, enters
from judge.games.magic.model.filters import (
    CREATURE,
    OPPONENT,
    PLAYER,
    SPELL,
    Among,
    ControlledBy,
    In,
    Is,
    Not,
    OwnedBy,
    all_of,
    any_of,
)
from judge.games.magic.model.refs import (
    DEFENDING_PLAYER,
    HOST,
    ITSELF,
    OPPONENTS,
    OTHER,
    THIS,
    YOU,
    YOURS,
    Each,
    That,
)
from judge.games.magic.oracle.discourse import A_PLAYER, ROLE, Mention, about, mentioned, nouns_of, whose
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.nouns import has_zone, is_card, own_parts
from judge.games.magic.oracle.phrases.references import in_its_place
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


Events = tuple[On, ...]


def _once_for(role: Literal["subject", "other"], on: On) -> On:
    return replace(on, batch=True, per=role)


_LEAVES = On(Kind.MOVE, ROLE, origin="battlefield")
_ONE_ATTACKER = Compare(Count(Each(Is("attacking"))), "=", 1)
phrases(
    "doing",
    {
        "enter[s] [the battlefield]": enters(ROLE),
        "enter[s] tapped": enters(all_of(ROLE, "tapped")),
        "enter[s] untapped": enters(all_of(ROLE, "untapped")),
        "enter[s] under your control": enters(all_of(ROLE, YOURS)),
        "enter[s] under an opponent 's control": enters(all_of(ROLE, ControlledBy(OPPONENTS))),
        "enter[s] from a graveyard": replace(enters(ROLE), origin="graveyard"),
        "enter[s] from your graveyard": replace(enters(all_of(ROLE, OwnedBy(YOU))), origin="graveyard"),
        "enter[s] from exile": replace(enters(ROLE), origin="exile"),
        "are put into exile": On(Kind.MOVE, ROLE, destination="exile"),
        "die[s]": dies(ROLE),
        "leave[s] the battlefield": _LEAVES,
        "(is|are) (put into exile|exiled) from the battlefield": replace(_LEAVES, destination="exile"),
        "leave[s] your graveyard": On(Kind.MOVE, all_of(ROLE, OwnedBy(YOU)), origin="graveyard"),
        "(is|are) returned to (a player 's|its owner 's) hand": replace(_LEAVES, destination="hand"),
        "(is|are) returned to your hand": On(
            Kind.MOVE, all_of(ROLE, OwnedBy(YOU)), origin="battlefield", destination="hand"
        ),
        "(is|are) milled": On(Kind.MOVE, ROLE, detail="mill"),
        "attack[s]": On(Kind.ATTACK, ROLE),
        "attacks alone": On(Kind.ATTACK, ROLE, whilst=_ONE_ATTACKER),
        "block[s]": _once_for("subject", On(Kind.BLOCK, ROLE)),
        "become[s] blocked": On(Kind.BLOCKED, ROLE),
        "attacks and isn't blocked": On(Kind.UNBLOCKED, ROLE),
        "become[s] tapped": On(Kind.TAP, ROLE),
        "become[s] untapped": On(Kind.UNTAP, ROLE),
        "is turned face up": On(Kind.TURN_UP, ROLE),
        "transforms [into ~]": On(Kind.TRANSFORM, ROLE),
        "enter[s] from your hand": replace(enters(all_of(ROLE, OwnedBy(YOU))), origin="hand"),
        "leave[s] an opponent 's graveyard": On(
            Kind.MOVE, all_of(ROLE, OwnedBy(OPPONENTS)), origin="graveyard"
        ),
        "(is|are) put into exile from anywhere": On(Kind.MOVE, ROLE, destination="exile"),
        "(is|are) put into exile from your graveyard": On(
            Kind.MOVE, all_of(ROLE, OwnedBy(YOU)), origin="graveyard", destination="exile"
        ),
        "is tapped for mana": On(Kind.MANA, ROLE),
    },
)
rule("does", "<doing>")(lambda on: (on,))
rule("doing", "transforms into (a|an) <singular>")(lambda kind: On(Kind.TRANSFORM, all_of(ROLE, kind)))
rule("does", "<does> or <doing>")(lambda earlier, on: (*earlier, on))
rule("does", "<doing> , <doing> , or <doing>")(lambda *events: events)
phrases(
    "does",
    {
        "dies or is put into exile": (dies(ROLE), replace(_LEAVES, destination="exile")),
        "leave[s] the battlefield without dying": tuple(
            replace(_LEAVES, destination=zone) for zone in ("exile", "hand", "library", "command")
        ),
    },
)

phrases(
    "graveyard",
    {
        "(a graveyard|graveyards|a player 's graveyard)": ROLE,
        "your graveyard": all_of(ROLE, OwnedBy(YOU)),
        "an opponent 's graveyard": all_of(ROLE, OwnedBy(OPPONENTS)),
        "enchanted player 's graveyard": all_of(ROLE, OwnedBy(HOST)),
    },
)
phrases("whence", {"the battlefield": "battlefield", "(your|a) library": "library", "your hand": "hand"})
phrases("whence", {"anywhere": ""})
rule("doing", "(is|are) put into <graveyard> from <whence>")(
    lambda subject, origin: On(Kind.MOVE, subject, origin=origin or None, destination="graveyard")
)
rule("event", "<host> is put into a graveyard")(lambda host: (dies(Among(host)),))


# Combat.
@rule("doing", "attack[s] <under_attack>", spanned=True)
def _attacks(span: Span, whom: Filter) -> Noted | On:
    on = On(Kind.ATTACK, ROLE, whom)
    return mentioned(span, That("other"), A_PLAYER, on) if whom in (PLAYER, OPPONENT) else on


rule("foe", "(a|an) <singular>", spanned=True)(lambda span, foe: about(span, "other", foe, foe, it="no"))
rule("doing", "blocks <foe>")(lambda attacker: On(Kind.BLOCK, ROLE, attacker))
rule("doing", "becomes blocked by <foe>", cost=1)(lambda blocker: On(Kind.BLOCK, blocker, ROLE, swapped=True))
rule("does", "blocks or becomes blocked by <foe>")(
    lambda foe: (On(Kind.BLOCK, ROLE, foe), On(Kind.BLOCK, foe, ROLE, swapped=True))
)
rule("does", "blocks or becomes blocked by one or more <plural>")(
    lambda foes: (
        _once_for("subject", On(Kind.BLOCK, ROLE, foes)),
        _once_for("other", On(Kind.BLOCK, foes, ROLE, swapped=True)),
    )
)


@rule("event", "(<self>|<host>) and at least <number> [?other] <either_number> attack")
def _attack_together(one: Ref, number: int, other: bool, kind: Filter) -> Events:
    enough = Compare(Count(Each(all_of(*[Not(Among(one))] * other, kind, "attacking"))), ">=", number)
    return (On(Kind.ATTACK, Among(one), whilst=enough),)


# Damage.
phrases("damage", {"damage": On(Kind.DAMAGE)})
phrases("damage", {f"{kind} damage": On(Kind.DAMAGE, detail=kind) for kind in ("combat", "noncombat")})
rule("doing", "(is|are) dealt [<number> or more] <damage>")(
    lambda least, on: _once_for("subject", replace(on, subject=ROLE, least=least or 0))
)
rule("doing", "blocks one or more <plural>")(lambda foes: _once_for("subject", On(Kind.BLOCK, ROLE, foes)))
rule("doing", "deal[s] <damage>")(lambda on: _once_for("other", replace(on, other=ROLE)))
rule("doing", "deal[s] [<number> or more] <damage> to <damaged>")(
    lambda least, on, damaged: replace(on, subject=damaged, other=ROLE, least=least or 0)
)
phrases("damaged_player", {"a player": PLAYER, "(an opponent|one of your opponents)": OPPONENT})
phrases("damaged_player", {"enchanted player": Among(HOST), "defending player": Among(DEFENDING_PLAYER)})
rule("damaged", "<damaged_player>", spanned=True)(
    lambda span, filter: mentioned(span, That("player"), A_PLAYER, filter)
)
rule("damaged", "<described>", spanned=True)(
    lambda span, filter: about(span, "subject", filter, filter, it="no")
)
rule("damaged", "<damaged_player> or [a] <battle_or_walker>", spanned=True)(
    lambda span, player, kind: mentioned(
        span, That("subject"), any_of(player, kind), any_of(player, kind), it="no"
    )
)
phrases("battle_or_walker", {"battle": Is("Battle"), "planeswalker": Is("Planeswalker")})
phrases(
    "damaged",
    {
        "you": Among(YOU),
        "a creature or opponent": any_of(CREATURE, OPPONENT),
        "a creature or player": any_of(CREATURE, PLAYER),
    },
)


@rule("damage_source", "(a|an) [<adjectives>] source [<player> control[s]]")
def _damage_source(adjectives: Filter | None, controller: Ref | None) -> Filter:
    return all_of(*filter(None, (adjectives, Is("source"), ControlledBy(controller) if controller else None)))


@rule("doing", "become[s] the target of (a|an) <singular>", spanned=True)
def _becomes_a_target(span: Span, item: Filter) -> Noted | None:
    if not {SPELL, Is("ability")} & set(own_parts(item)):
        return None
    return about(span, "other", item, On(Kind.TARGET, ROLE, item), it="no")


def _filled(subject: Filter, on: On) -> On | None:
    """The event with its subject, unless that is something that it could not be judged of."""
    if on.kind == Kind.TARGET:
        subject = in_its_place(subject)
    if on.kind == Kind.MOVE and not isinstance(subject, Among):
        off_the_battlefield = on.origin != "battlefield" and on.destination != "battlefield"
        if has_zone(subject) or (off_the_battlefield and on.detail != "sacrifice" and not is_card(subject)):
            return None
    return substituted(on, ROLE, subject)


def with_subject(span: Span, subject: Filter, events: Events, plural: bool = False) -> Noted | None:
    roles = {"subject" if on.swapped or ROLE in walk(on.subject) else "other" for on in events}
    filled = tuple(filter(None, (_filled(subject, on) for on in events)))
    if len(filled) < len(events):
        return None
    if isinstance(subject, Among) and (subject.ref != HOST or len(roles) > 1):
        return Noted(filled, span.notes)
    if len(roles) > 1:
        return None
    that = That(roles.pop())
    if isinstance(subject, Among):  # The creature that did it, though the Equipment has moved on since.
        return Noted(filled, tuple(replace(n, ref=that) if n.ref == HOST else n for n in span.notes))
    named = [each.ref for each in own_parts(subject) if isinstance(each, Among)]
    nouns = nouns_of(subject).union(*(note.nouns for note in span.notes if note.ref in named))
    within = set(walk(subject))  # What its description speaks of comes second to the subject itself.
    later = (
        replace(note, at=span.start) if note.ref in within and not note.nouns <= A_PLAYER else note
        for note in span.notes
        if note.ref not in named
    )
    mention = Mention(that, span.start + 1, nouns, plural)
    fully = filled[0].subject if len(filled) == 1 and ROLE in walk(events[0].subject) else None
    return Noted(filled, (*whose(mention, fully or subject), mention, *later))


rule("event", "(<described>|<damage_source>) <does>", spanned=True)(with_subject)


@rule("event", "you [or <described>] become[s] the target of (a|an) <singular>", spanned=True)
def _you_become_a_target(span: Span, permanent: Filter | None, item: Filter) -> Noted:
    you = all_of(PLAYER, Among(YOU))
    on = On(Kind.TARGET, any_of(you, in_its_place(permanent)) if permanent else you, item)
    return about(span, "other", item, (on,), it="no" if permanent else "yes")


@rule("event", "<number> or more [?other] <plural> <does>", spanned=True)
def _so_many_do(span: Span, least: int, other: bool, subject: Filter, events: Events) -> Noted | None:
    """Once for all that do it together; for damage, once for each that is dealt some."""
    if len(events) > 1 and len({on.kind for on in events}) < len(events):
        return None  # What happens at once could be heard by two of the patterns.
    if any(on.least or (least > 1 and on.kind not in (Kind.ATTACK, Kind.MOVE)) for on in events):
        return None
    batches = tuple(replace(on, batch=True, per=counted_per(on), least=least * (least > 1)) for on in events)
    return with_subject(span, all_of(OTHER, subject) if other else subject, batches, plural=True)


phrases("several_players", {"[one or more of] your opponents": OPPONENT, "one or more players": PLAYER})
rule("event", "one or more <plural> deal <damage> to <several_players>", spanned=True)(
    lambda span, sources, on, players: with_subject(
        span, sources, (replace(on, subject=players, other=ROLE, batch=True),), plural=True
    )
)
rule("doing", "deals <damage> to one or more <plural>")(
    lambda on, victims: _once_for("other", replace(on, subject=victims, other=ROLE))
)


def counted_per(on: On) -> Literal["subject", "other"] | None:
    if on.kind == Kind.DAMAGE and on.other == ROLE and on.subject:
        return "subject"
    one_by_one = on.other in (PLAYER, OPPONENT, all_of("Planeswalker", YOURS))
    return "other" if on.kind == Kind.ATTACK and one_by_one else None


@rule("event", "<some_counters> (is|are) put on <described>", spanned=True)
def _counters_are_put_on(span: Span, on: On, subject: Filter) -> Noted | None:
    return with_subject(span, subject, (replace(on, subject=ROLE),))


rule("some_counters", "one or more [<counter_kind>] counters")(lambda kind: On(Kind.COUNTERS, detail=kind))
rule("some_counters", "(a|an) [<counter_kind>] counter")(
    lambda kind: On(Kind.COUNTERS, detail=kind, per="amount")
)

# What narrows or joins events.
same("whilst", "while <condition>", "during <part_of_turn>")


@rule("event", "<event> <whilst>")
def _event_while(events: Events, condition: Condition) -> Events | None:
    if any(on.whilst or (on.nth and not isinstance(condition, During)) for on in events):
        return None
    return tuple(replace(on, whilst=condition) for on in events)


@rule("event", "<event> for the first time <in_turns>")
def _first_time_each_turn(events: Events, turns: During) -> Events | None:
    on = events[0]
    one_doer = isinstance(on.subject, Among) or (on.subject is None and on.other is None)
    if len(events) > 1 or on.whilst or on.least or not (one_doer or (on.batch and not on.per)):
        return None
    return (replace(on, nth=1, whilst=turns if turns.player else None),)


def either(span: Span, first: Events, second: Events) -> Noted:
    """What only one of the two events has cannot be referred to."""
    refs = [note.ref for note in span.notes]
    shared = [note for note in span.notes if note.ref == THIS or refs.count(note.ref) > 1]
    one_sided = len(shared) < len(refs) or (THIS in refs and len(set(refs)) > 1)
    vague = (Mention(THIS, span.end, frozenset(), it="unclear"),) if one_sided else ()
    return Noted(first + second, (*shared, *vague))


rule("event", "<event> or <event>", spanned=True, cost=2)(either)
same("trigger", "(when|whenever) <event>", "at <moment>")
rule("trigger", "<trigger> (and|or) <trigger>", spanned=True)(either)


@rule("event", "the <ordinal> <counter_kind> counter is put on <self>")
def _nth_counter(nth: int, kind: str, this: Ref) -> Events:
    now = CountersOn(kind, this)
    reached = AllTrue((Compare(now, ">=", nth), Compare(Sum((now, Times(-1, THAT_MUCH))), "<", nth)))
    return (On(Kind.COUNTERS, ITSELF, detail=kind, whilst=reached),)


@rule("event", "the last <counter_kind> counter is removed from <self>")
def _last_counter_removed(kind: str, this: Ref) -> Events:
    return (On(Kind.REMOVE_COUNTERS, ITSELF, detail=kind, whilst=Compare(CountersOn(kind, this), "=", 0)),)


rule("event", "<some_counters> (is|are) removed from <self>")(
    lambda on, _: (replace(on, kind=Kind.REMOVE_COUNTERS, subject=ITSELF),)
)
rule("event", "<event> while it 's exiled")(
    lambda events: (
        tuple(replace(on, subject=all_of(ITSELF, In("exile"))) for on in events)
        if all(on.kind == Kind.REMOVE_COUNTERS and on.subject == ITSELF for on in events)
        else None
    )
)


@rule("event", "(a|an) <singular> is put into <graveyard>", spanned=True)
def _put_into_a_graveyard(span: Span, kind: Filter, subject: Filter) -> Noted | None:
    """What is called a permanent can only come from the battlefield (rule 109.2)."""
    elsewhere = is_card(kind) or SPELL in walk(kind) or Is("token") in walk(kind)
    return None if elsewhere else with_subject(span, kind, (dies(subject),))


@rule("event", "<self> and/or one or more other <plural> <doing>", spanned=True)
def _this_or_others(span: Span, this: Ref, others: Filter, on: On) -> Noted | None:
    subject = any_of(ITSELF, all_of(OTHER, others))
    return with_subject(span, subject, (replace(on, batch=True, per=counted_per(on)),), plural=True)


rule("does", "is put into <graveyard> from anywhere other than the battlefield")(
    lambda subject: tuple(
        On(Kind.MOVE, subject, origin=zone, destination="graveyard")
        for zone in ("hand", "library", "stack", "exile", "command")
    )
)


rule("event", "an ability of <host> is activated", spanned=True)(
    lambda span, host: mentioned(span, That("other"), Is("ability"), (On(Kind.ACTIVATE, Among(host)),))
)


rule("doing", "becomes <designation>")(lambda word: On(Kind.DESIGNATE, ROLE, detail=word))

rule("event", "<event> , or <event> , or <event>", spanned=True, cost=2)(
    lambda span, first, second, third: either(span, first + second, third)
)
