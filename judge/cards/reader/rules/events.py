"""What a trigger waits for: "a creature dies", "you cast a spell", "the beginning of your upkeep"."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.cards.model.base import Filter
from judge.cards.model.events import On, beginning_of, dies, enters
from judge.cards.model.filters import OPPONENT, PLAYER, Among, Is
from judge.cards.model.refs import EACH_PLAYER, HOST, OPPONENTS, THIS, YOU, That
from judge.cards.reader.discourse import (
    Mention,
    mentioned,
    nouns_of,
    transform,
)
from judge.cards.reader.grammar import Noted, Span, phrases, rule, same
from judge.cards.reader.rules.references import A_PLAYER

Events = tuple[On, ...]


def _about(span: Span, role: str, filter: Filter, value: Any, **facts: Any) -> Noted:
    """From here on, pronouns can mean what had that role in the event."""
    return (
        Noted(value, span.notes)
        if isinstance(filter, Among)
        else mentioned(span, That(role), filter, value, **facts)
    )


# What something does, as events that lack their subject. `ROLE` marks where the subject goes.
ROLE = Is("the subject")
phrases(
    "does",
    {
        "enter[s] [the battlefield]": (enters(ROLE),),
        "die[s]": (dies(ROLE),),
        "(is|are) put into a graveyard from the battlefield": (dies(ROLE),),
        "leave[s] the battlefield": (On("move", ROLE, origin="battlefield"),),
        "attack[s]": (On("attack", ROLE),),
        "blocks": (On("block", ROLE, batch=True),),
        "becomes blocked": (On("blocked", ROLE),),
        "attacks and isn't blocked": (On("unblocked", ROLE),),
        "becomes tapped": (On("tap", ROLE),),
        "becomes untapped": (On("untap", ROLE),),
        "is turned face up": (On("turn_up", ROLE),),
        "is dealt damage": (On("damage", ROLE, batch=True),),
    },
)
rule("does", "<does> or <does>")(lambda first, second: first + second)


@rule("does", "deal[s] [?combat] damage [to <damaged>]")
def _(combat: bool, damaged: Filter | None) -> Events:
    return (On("damage", damaged, ROLE, detail="combat" if combat else None, batch=damaged is None),)


phrases("damaged_player", {"a player": PLAYER, "an opponent": OPPONENT})
rule("damaged", "<damaged_player>", spanned=True)(
    lambda span, filter: mentioned(span, That("player"), A_PLAYER, filter)
)
rule("damaged", "(a|an) <singular>", spanned=True)(
    lambda span, filter: _about(span, "subject", filter, filter, it="no")
)
phrases("damaged", {"you": Among(YOU)})


@rule("event", "<described> <does>", spanned=True)
def _(span: Span, subject: Filter, events: Events) -> Noted | None:
    roles = {"subject" if on.subject == ROLE else "other" for on in events}
    if not isinstance(subject, Among) and (len(roles) > 1 or any(on.batch for on in events)):
        return None  # Once for each such creature is not once for all of them.
    filled = transform(events, lambda node: subject if node == ROLE else None)
    if isinstance(subject, Among):
        return Noted(filled, span.notes)
    return Noted(
        filled,
        (
            Mention(That(roles.pop()), span.start + 1, nouns_of(subject)),
            *(note for note in span.notes if note.ref != THIS),
        ),
    )


phrases("event_player", {"you": YOU})
phrases(
    "other_player", {"an opponent": OPPONENTS, "a player": EACH_PLAYER, "enchanted (player|opponent)": HOST}
)
rule("event_player", "<other_player>", spanned=True)(
    lambda span, ref: mentioned(span, That("player"), A_PLAYER, ref)
)
rule("event", "<event_player> <player_does>")(lambda player, on: (replace(on, player=player),))
phrases(
    "player_does",
    {"gain[s] life": On("gain_life"), "lose[s] life": On("lose_life"), "draw[s] a card": On("draw")},
)
phrases("player_does", {"attack": On("attack", batch=True)})
rule("player_does", "cast[s] <described>", spanned=True)(
    lambda span, spell: _about(span, "subject", spell, On("cast", spell))
)
rule("player_does", "discard[s] <described>", spanned=True)(
    lambda span, card: _about(span, "subject", card, On("move", card, detail="discard"))
)
rule("player_does", "sacrifice[s] <described>", spanned=True)(
    lambda span, card: _about(span, "subject", card, On("move", card, detail="sacrifice"))
)

phrases(
    "step",
    {
        "upkeep": "upkeep",
        "draw step": "draw",
        "end step": "end",
        "(first|precombat) main phase": "precombat_main",
    },
)
phrases("whose_step", {"your": YOU})
phrases("anyones_step", {"(each|the|each player 's)": EACH_PLAYER, "each opponent 's": OPPONENTS})
rule("whose_step", "<anyones_step>", spanned=True)(
    lambda span, ref: mentioned(span, That("player"), A_PLAYER, ref)
)
rule("moment", "the beginning of <whose_step> <step>")(lambda player, step: (beginning_of(step, player),))
phrases(
    "moment",
    {
        "the beginning of combat on your turn": (beginning_of("beginning_of_combat", YOU),),
        "the beginning of each combat": (beginning_of("beginning_of_combat"),),
        "end of combat": (beginning_of("end_of_combat"),),
    },
)
same("trigger", "(when|whenever) <event>", "at <moment>")

phrases(
    "later",
    {
        "at the beginning of the next end step": beginning_of("end"),
        "at the beginning of your next upkeep": beginning_of("upkeep", YOU),
        "at end of combat": beginning_of("end_of_combat"),
    },
)
