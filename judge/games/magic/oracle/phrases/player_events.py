"""What a trigger waits for a player to do: "you cast a spell", "an opponent draws their second card"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.base import Filter, Ref, has
from judge.games.magic.model.casting import AbilityKind, WasCast
from judge.games.magic.model.conditions import During, Untrue, in_draw_step
from judge.games.magic.model.events import Kind, On, enters
from judge.games.magic.model.filters import (
    LAND,
    OPPONENT,
    PLAYER,
    SPELL,
    Among,
    ControlledBy,
    Is,
    Not,
    all_of,
)
from judge.games.magic.model.refs import (
    EACH_PLAYER,
    HOST,
    ITSELF,
    OPPONENTS,
    OTHER,
    OTHER_PLAYERS,
    YOU,
    Each,
    That,
)
from judge.games.magic.oracle.discourse import A_PLAYER, about, mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.events import Events, counted_per, either
from judge.games.magic.oracle.phrases.nouns import has_zone, own_parts
from judge.games.magic.oracle.phrases.references import in_its_place
from judge.games.magic.oracle.phrases.this_turn import CRIME
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


phrases("event_player", {"you": YOU})
phrases(
    "other_player", {"an opponent": OPPONENTS, "a player": EACH_PLAYER, "enchanted (player|opponent)": HOST}
)
phrases("other_player", {"another player": OTHER_PLAYERS})

rule("event_player", "<other_player>", spanned=True)(
    lambda span, ref: mentioned(span, That("player"), A_PLAYER, ref)
)
rule("event", "<event_player> <player_deeds>")(
    lambda player, events: tuple(replace(on, player=player) for on in events)
)
rule("player_deeds", "<player_does>")(lambda on: (on,))


@rule("player_deeds", "<player_does> or <player_does>", spanned=True)
def _either_deed(span: Span, first: On, second: On) -> Noted | None:
    """ "Play a land or cast a spell from exile" says where the land is from as well."""
    if first.kind == Kind.PLAY and has(second, WasCast):
        return None
    return either(span, (first,), (second,))


phrases(
    "player_does",
    {
        "gain[s] life": On(Kind.GAIN_LIFE),
        "lose[s] life": On(Kind.LOSE_LIFE),
        "lose[s] the game": On(Kind.LOSE),
        "(scry|scries)": On(Kind.SCRY),
        "surveil[s]": On(Kind.SURVEIL),
        "search[es] (your|their) library": On(Kind.SEARCH),
        "shuffle[s] (your|their) library": On(Kind.SHUFFLE),
        "attack[s]": On(Kind.ATTACK, batch=True),
        "draw[s] a card except the first one (you|they) draw in each of (your|their) draw steps": On(
            Kind.DRAW, whilst=Untrue(in_draw_step(That("player"), 1))
        ),
    },
)
phrases("player_deeds", {"gain[s] or lose[s] life": (On(Kind.GAIN_LIFE), On(Kind.LOSE_LIFE))})
phrases("player_deeds", {"play[s] a card": (On(Kind.PLAY), On(Kind.CAST, Is("card")))})
phrases(
    "player_deeds",
    {
        "play[s] a card from exile": (
            On(Kind.PLAY, origin="exile"),
            On(Kind.CAST, Is("card"), origin="exile"),
        ),
        "play[s] a land from exile or cast[s] a spell from exile": (
            On(Kind.PLAY, origin="exile"),
            On(Kind.CAST, origin="exile"),
        ),
    },
)
rule("event", "one or more <player_noun> <player_does>")(
    lambda players, on: None if on.nth or on.per else (replace(on, player=Each(players), batch=True),)
)
phrases("event", {"you commit a crime": (replace(CRIME, batch=True),)})
phrases("event", {"enchanted player is attacked": (On(Kind.ATTACK, other=Among(HOST), batch=True),)})


@rule("event", "<event_player> (is|are|'re) dealt <damage>")
def _is_dealt_damage(player: Ref, on: On) -> Events:
    return (replace(on, subject=PLAYER, player=player, batch=True, per="subject"),)


# A verb and its object.
_DISCARD, _SACRIFICE = On(Kind.MOVE, detail="discard"), On(Kind.MOVE, detail="sacrifice")
phrases(
    "transitive",
    {
        "cast[s]": On(Kind.CAST),
        "(copy|copies)": On(Kind.COPY),
        "play[s]": On(Kind.PLAY),
        "draw[s]": On(Kind.DRAW),
        "discard[s]": _DISCARD,
        "sacrifice[s]": _SACRIFICE,
        "mill[s]": On(Kind.MOVE, detail="mill"),
        "create[s]": On(Kind.CREATE),
    },
)


def _done_to(on: On, subject: Filter) -> On | None:
    """To play "a card" is also to cast it, and a card is drawn without being shown."""
    parts = set(own_parts(subject))
    if has_zone(subject) or (on.kind == Kind.PLAY and LAND not in parts):
        return None
    if on.kind == Kind.DRAW:
        return on if subject == Is("card") else None
    if on.kind in (Kind.CAST, Kind.COPY) and SPELL not in parts and subject != ITSELF:
        return None
    return replace(on, subject=subject)


def _noted(span: Span, on: On, subject: Filter, plural: bool = False) -> Noted | None:
    event = _done_to(on, subject)
    if event and event.kind == Kind.DRAW:
        return Noted(event, span.notes)
    return about(span, "subject", subject, event, plural=plural) if event else None


rule("player_does", "<transitive> <described>", spanned=True)(_noted)


@rule("player_does", "<transitive> one or more [?other] <plural>", spanned=True)
def _one_or_more(span: Span, on: On, other: bool, subject: Filter) -> Noted | None:
    if on.kind == Kind.DRAW:
        return None
    return _noted(span, replace(on, batch=True), all_of(OTHER, subject) if other else subject, plural=True)


@rule("player_deeds", "<transitive> or <transitive> <described>", spanned=True)
def _either_verb(span: Span, first: On, second: On, subject: Filter) -> Noted | None:
    events = tuple(filter(None, (_done_to(first, subject), _done_to(second, subject))))
    return about(span, "subject", subject, events) if len(events) == 2 else None


@rule("player_does", "<transitive> (your|their) <ordinal> <singular> <in_turns>", spanned=True)
def _nth_each_turn(span: Span, on: On, nth: int, subject: Filter, turns: During) -> Noted | None:
    return _noted(span, replace(on, nth=nth, whilst=turns if turns.player else None), subject)


phrases("in_turns", {"(each turn|in a turn)": During(), "during each of your turns": During((), YOU)})
phrases("in_turns", {"during each opponent 's turn": During((), OPPONENTS)})


@rule("player_does", "cast[s] <described> from <cast_origin>", spanned=True)
def _casts_from(span: Span, spell: Filter, origin: Filter) -> Noted | None:
    return _noted(span, On(Kind.CAST), all_of(spell, origin)) if spell != ITSELF else None


@rule("player_does", "tap[s] <described> for mana", spanned=True)
def _taps_for_mana(span: Span, source: Filter) -> Noted:
    return about(span, "subject", source, On(Kind.MANA, source))


@rule("player_does", "put[s] (a|an) <singular> onto the battlefield", spanned=True)
def _puts_onto_the_battlefield(span: Span, kind: Filter) -> Noted:
    return about(span, "subject", kind, enters(kind))


@rule("player_does", "put[s] <some_counters> on <described>", spanned=True)
def _puts_counters(span: Span, on: On, subject: Filter) -> Noted:
    return about(span, "subject", subject, replace(on, subject=subject))


@rule("player_does", "attack[s] [<under_attack>] with <number> or more [?other] <plural>", spanned=True)
def _attacks_with(span: Span, whom: Filter | None, least: int, other: bool, attackers: Filter) -> Noted:
    subject = all_of(OTHER, attackers) if other else attackers
    on = On(Kind.ATTACK, subject, whom, batch=True, least=least)
    return about(span, "subject", subject, replace(on, per=counted_per(on)), plural=True)


@rule("player_does", "attack[s] <under_attack>", spanned=True)
def _attacks_a_player(span: Span, whom: Filter) -> Noted | On:
    on = On(Kind.ATTACK, other=whom, batch=True)
    if whom in (PLAYER, OPPONENT):
        return mentioned(span, That("other"), A_PLAYER, replace(on, per="other"))
    return on


@rule(
    "player_does",
    "activate[s] (a|an) [<ability_kind>] ability [of <described>] [?that isn't a mana ability]",
    spanned=True,
)
def _activates(span: Span, kind: Filter | None, source: Filter | None, no_mana: bool) -> Noted | None:
    if kind and no_mana:
        return None
    on = On(
        Kind.ACTIVATE, in_its_place(source) if source else None, Not(AbilityKind("mana")) if no_mana else kind
    )
    return mentioned(span, That("other"), Is("ability"), on)


@rule("event", "a spell or ability an opponent controls causes you to discard <described>", spanned=True)
def _caused_to_discard(span: Span, card: Filter) -> Noted:
    on = replace(_DISCARD, subject=card, other=ControlledBy(OPPONENTS), player=YOU)
    return about(span, "subject", card, (on,))
