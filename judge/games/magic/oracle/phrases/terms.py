"""Leave to cast on terms: for another cost, for a further one, once a turn, or at an instant's timing."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Static
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Continuous, Cost, Effect, Filter
from judge.games.magic.model.casting import CastOneOf, OfferedCost
from judge.games.magic.model.conditions import During
from judge.games.magic.model.continuous import AsThoughFlash, MayPlay
from judge.games.magic.model.effects import PayLife, PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import In, Targeting, all_of
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import ITSELF, THIS, YOU
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.permissions import FREE, as_card
from judge.games.magic.oracle.phrases.references import in_its_place

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases

_ITS = "(its|their)"
_THIS_WAY = "if you cast a spell this way ,"
_NOT_THE_COST = "rather than pay the mana cost for"
_LIFE = PayLife(Stat("mana value", THIS))

phrases("cost_by", {f"paying life equal to ({_ITS}|the spell 's|that spell 's) mana value": _LIFE})
rule("instead_of_mana", f"by <cost_by> rather than paying {_ITS} mana cost[s]")(lambda cost: (cost,))
rule("besides_mana", f"by <cost_by> in addition to [paying] {_ITS} other costs")(lambda cost: (cost,))


def _from(zone: Filter, spells: Filter, instead: Cost | None, besides: Cost | None) -> MayPlay:
    return MayPlay(all_of(zone, as_card(spells)), lands=False, instead=instead, besides=besides or ())


rule("lasting", "you may cast <spells> from <play_zone> <besides_mana>")(
    lambda spells, zone, cost: (_from(zone, spells, None, cost),)
)
rule("lasting", "you may cast <spells> from <play_zone> <instead_of_mana>")(
    lambda spells, zone, cost: (_from(zone, spells, cost, None),)
)
rule("clause", "you may cast <castable> <instead_of_mana>")(
    lambda cards, cost: CastOneOf(cards, None, None, False, instead=cost)
)

# What can be done once a turn.
phrases("no_mana", {FREE: ()})
same("no_mana", "<instead_of_mana>")
rule("one_use", "you may cast (a|an) <one_spell> [?from your hand] <no_mana>")(
    lambda spell, from_hand, cost: OfferedCost(as_card(spell), cost, from_hand=from_hand, once_a_turn=True)
)
rule("one_use", "you may cast (a|an) <one_spell> from <play_zone> <besides_mana>")(
    lambda spell, zone, cost: replace(_from(zone, spell, None, cost), once_a_turn=True)
)
rule("one_use", f"you may cast (a|an) <one_spell> from <play_zone> {FREE}")(
    lambda spell, zone: replace(_from(zone, spell, None, None), once_a_turn=True, free=True)
)
phrases("offered_from", {"from your hand": In("hand"), "from exile": In("exile")})
rule("one_use", f"you may pay <mana> {_NOT_THE_COST} (a|an) <one_spell> you cast <offered_from>")(
    lambda mana, spell, zone: OfferedCost(all_of(zone, as_card(spell)), (PayMana(mana),), once_a_turn=True)
)
rule("lasting", f"you may <deed_as_cost> {_NOT_THE_COST} <spells> you cast", cost=1)(
    lambda cost, spells: (OfferedCost(as_card(spells), (cost,)),)
)
rule("line", "once during each of your turns , <one_use> .")(lambda use: Static((use,), During((), YOU)))
rule("line", "once each turn , <one_use> .")(lambda use: Static((use,)))


@rule("line", f"<line> {_THIS_WAY} you may cast it as though it had flash .")
def _with_flash(line: object) -> Static | None:
    return _on_terms(line, flash=True)


@rule("line", f"<line> {_THIS_WAY} pay life equal to its mana value rather than pay its mana cost .")
def _for_life(line: object) -> Static | None:
    return _on_terms(line, instead=(_LIFE,))


same("arrival", f"{_THIS_WAY} (it|that (creature|artifact)) enters with a <counter_kind> counter on it .")
rule("line", "<line> <arrival>")(lambda line, kind: _on_terms(line, enters_with=kind))


@rule("instructions", "<instructions> <arrival>")
def _for_a_while_with_a_counter(earlier: Effect, kind: str) -> Effect | None:
    match earlier:
        case Apply(MayPlay(spells=True) as permission):
            return replace(earlier, effect=replace(permission, enters_with=kind))
    return None


def _on_terms(line: object, **terms: object) -> Static | None:
    ability = line[0] if isinstance(line, tuple) and len(line) == 1 else line
    if not isinstance(ability, Static) or not any(map(_lets_cast, ability.effects)):
        return None
    effects = (replace(each, **terms) if _lets_cast(each) else each for each in ability.effects)
    return replace(ability, effects=tuple(effects))


def _lets_cast(effect: Continuous) -> bool:
    return isinstance(effect, MayPlay) and effect.spells


rule("line", "you may cast (this spell|~) as though it had flash if it targets (a|an) <singular> .")(
    lambda target: Static(
        (AsThoughFlash(On(Kind.CAST, all_of(ITSELF, Targeting(in_its_place(target))))),), zones=("stack",)
    )
)
rule("statement", "the next <one_spell> you cast this turn can be cast as though it had flash")(
    lambda spell: Apply(AsThoughFlash(On(Kind.CAST, spell, player=YOU)), once=True)
)
