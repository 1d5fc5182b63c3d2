"""What the abilities that keywords stand for cost."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword, Static
from judge.games.magic.model.amounts import Stat, Variety
from judge.games.magic.model.base import Ability, Cost, every
from judge.games.magic.model.casting import AbilityKind
from judge.games.magic.model.continuous import CostChange
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.flow import If
from judge.games.magic.model.refs import ITSELF, That
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.amounts import times

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases

_TARGETED = That("targeted")

phrases("ability_kind", {name: AbilityKind(name) for name in ("cycling", "ninjutsu")})

rule("discount", "this ability costs <mana> less to activate during <part_of_turn> .")(
    lambda mana, when: (If(when, PayMana(mana)),)
)
same("equip_discount", "<discount>")
rule(
    "equip_discount", "this ability costs <mana> less to activate for each color of the creature it targets ."
)(lambda mana: (PayMana(mana, Variety("color", _TARGETED)),))
phrases(
    "equip_discount",
    {
        "this ability costs {x} less to activate , where x is the power of the creature it targets .": (
            PayMana("{1}", Stat("power", _TARGETED)),
        )
    },
)


@rule("line", "equip <mana> . <equip_discount>")
def _cheaper_equip(mana: str, discount: Cost) -> tuple[Ability, ...]:
    (less,) = every(discount, PayMana)
    change = CostChange(On(Kind.ACTIVATE, ITSELF, AbilityKind("equip")), less.mana, times(-1, less.times))
    condition = next((each.condition for each in every(discount, If)), None)
    return Keyword("equip", (PayMana(mana),)), Static((change,), condition)
