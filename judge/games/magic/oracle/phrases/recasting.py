"""Copying a card in order to cast it, and leave to play a card for a while."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.base import Ability, Effect, Filter, Ref, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.effects import Choose, Discard, Mill
from judge.games.magic.model.filters import SPELL, Among, In, all_of
from judge.games.magic.model.flow import Apply, Duration, If
from judge.games.magic.model.making import CopyCard
from judge.games.magic.model.piles import PILE, Dig, Exiled, exiles
from judge.games.magic.model.refs import THIS, That
from judge.games.magic.model.scope import Do
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.permissions import FREE, as_card

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


COPY = That("copy")

same("playable", "<pronoun>", "<exiled_cards>")
rule("playable", "<object_target>")(lambda target: target if In("graveyard") in walk(target) else None)
same("playable", "<pronoun> from your graveyard")
phrases("playable", {"[the] card[s] exiled this way": That("exiled")})
phrases("castable", {"the (copy|copies)": COPY})
same("castable", "<exiled_cards>", "<pronoun> from your graveyard")
phrases(
    "cast_from",
    {"among (the (revealed|milled|exiled) cards|[the] cards (revealed|milled|exiled) this way)": PILE},
)
rule("clause", f"<one_player> may cast <castable> [?{FREE}]")(
    lambda player, cards, free: Do(player, CastOneOf(cards, None, None, free))
)
rule("action", "copy (<one_object>|<exiled_cards>)")(CopyCard)


phrases(
    "play_window",
    {
        "(until end of turn|this turn)": "turn",
        "until the end of your next turn": "end of your next turn",
        "until your next turn": "your next turn",
        "until your next end step": "your next end step",
        "for as long as (it|that card|they) remain[s] exiled": "forever",
    },
)
phrases("play_or_cast", {"[look at and] play": True, "[look at and] cast": False})


def _may_play(lands: bool, cards: Ref, free: bool, until: Duration) -> Effect:
    """It is leave to play the card from where it is now: once it has moved, it is a new object."""
    return Apply(MayPlay(Among(cards), lands=lands, free=free), until)


_IMPULSE = f"you may <play_or_cast> <playable> [?{FREE}]"
rule("impulse", f"{_IMPULSE} <play_window>")(_may_play)
rule("impulse", f"<play_window> , {_IMPULSE}")(
    lambda until, lands, cards, free: _may_play(lands, cards, free, until)
)
rule("impulse", f"you may <play_or_cast> <playable> <play_window> {FREE}")(
    lambda lands, cards, until: _may_play(lands, cards, True, until)
)
same("clause", "<impulse>", cost=-1)
rule("permission", f"<one_player> may <play_or_cast> <playable> [?{FREE}]")(
    lambda player, lands, cards, free: Apply(MayPlay(Among(cards), player, lands=lands, free=free))
)
rule("permission", "you may play one of <plural_pronoun>")(
    lambda cards: Apply(MayPlay(Among(cards)), once=True)
)


@rule("permission", f"you may cast <plural> <in_pile> [?{FREE}]")
def _may_cast_from_the_pile(spells: Filter, _: bool, free: bool) -> Effect | None:
    return (
        Apply(MayPlay(all_of(as_card(spells), Among(PILE)), lands=False, free=free))
        if SPELL in walk(spells)
        else None
    )


rule("impulse", "<permission> <play_window>")(lambda permission, until: replace(permission, until=until))
rule("impulse", "<play_window> , <permission>")(lambda until, permission: replace(permission, until=until))


@PHRASES.checks.append
def _there_is_a_card_to_cast(ability: Ability, everything: Parts) -> bool:
    """It has to be a card that was put somewhere or pointed at, and not the spell that is resolving."""
    cast = [part.cards for part in everything if isinstance(part, CastOneOf)]
    copied = [part.what for part in everything if isinstance(part, CopyCard)]
    allowed = [
        part.effect.cards.ref
        for part in everything
        if isinstance(part, Apply)
        and isinstance(part.effect, MayPlay)
        and isinstance(part.effect.cards, Among)
    ]
    if (
        bool(copied) != (COPY in cast)
        or THIS in copied
        or (isinstance(ability, Spell) and THIS in cast + allowed)
    ):
        return False
    put = has(everything, Choose) or any(
        isinstance(part, Mill | Dig | Discard) or exiles(part) or getattr(part, "to", None) == "exile"
        for part in everything
    )
    return all(put or has(ref, In, Exiled) or ref in (THIS, That("subject")) for ref in allowed) and not any(
        SPELL in walk(ref) for ref in copied
    )


@PHRASES.checks.append
def _a_card_is_not_a_spell_yet(ability: Ability, everything: Parts) -> bool:
    return not any(
        isinstance(part, If)
        and has(part.then, CastOneOf, MayPlay)
        and isinstance(part.condition, Fits)
        and SPELL in walk(part.condition.filter)
        for part in everything
    )
