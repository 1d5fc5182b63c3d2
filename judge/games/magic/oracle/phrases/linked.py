"""Things known by what an ability did to them: "the exiled card", "cards exiled with this artifact"."""

from __future__ import annotations

from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Ability, has, walk
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Gain
from judge.games.magic.model.effects import Move, Reveal
from judge.games.magic.model.filters import Among, ExiledWith, In, Is, Not, all_of
from judge.games.magic.model.piles import Dig, Exiled, exiles
from judge.games.magic.model.refs import EXILED_WITH_THIS, Only, That
from judge.games.magic.oracle.discourse import mentioned
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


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
