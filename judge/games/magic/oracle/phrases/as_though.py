"""Texts that set a rule of the game aside: hexproof, protection, timing, fizzling, one use of each mode."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword, Spell, Static, entering
from judge.games.magic.model.base import Ability, Filter, every
from judge.games.magic.model.casting import AnyManaWillDo, CastInHaste, Surcharge
from judge.games.magic.model.combat import Alone, Despite
from judge.games.magic.model.conditions import Done, Untrue
from judge.games.magic.model.continuous import (
    AsThoughFlash,
    Cant,
    DealtAsThough,
    Gain,
    LeavesAttached,
    Modify,
    NoLegendRule,
)
from judge.games.magic.model.effects import Move, PayLife, Sacrifice
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PERMANENT, Among, Is, all_of, any_of
from judge.games.magic.model.flow import If, Later, Modal, ResolvesAnyway, seq
from judge.games.magic.model.refs import HOST, ITSELF, THIS, YOU, YOURS, ControllerOf, Target
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasting
from judge.games.magic.oracle.phrases.restrictions import ATTACKS

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


phrases(
    "left_attached",
    {
        "this aura": ITSELF,
        "auras": Is("Aura"),
        "auras and equipment you control that are already attached to it": all_of(
            any_of("Aura", "Equipment"), YOURS
        ),
    },
)


@rule("statics", "<statics> this effect doesn't remove <left_attached> .")
def _leaves_attached(earlier: tuple[Static, ...], attachments: Filter) -> tuple[Static, ...] | None:
    match earlier:
        case (Static((Modify(what, changes) as effect,), None),) if what == HOST:
            given = [each.ability for each in changes if isinstance(each, Gain)]
            qualities = [
                each.quality for each in given if isinstance(each, Keyword) and each.name == "protection"
            ]
            if len(qualities) == 1 and qualities[0]:
                return (Static((effect, LeavesAttached(qualities[0], attachments))),)
    return None


@rule(
    "lasting",
    "<plural> can be the targets of spells and abilities [?you control] as though they didn't have hexproof",
)
def _as_though_no_hexproof(permanents: Filter, yours: bool) -> Lasting:
    return (Despite(On(Kind.TARGET, permanents, player=YOU if yours else None), "hexproof"),)


rule("modal", "choose <number> . you may choose the same mode more than once . <modes>")(
    lambda number, modes: Modal(modes, number, number, repeats=True)
)


@PHRASES.checks.append
def _repeated_modes_are_the_whole_spell(ability: Ability, everything: Parts) -> bool:
    """And none brings its target back, which the next use of the mode would have to take for a new object."""
    repeated = [part for part in everything if isinstance(part, Modal) and part.repeats]
    moves = every(tuple(repeated), Move)
    if any(move.to == "battlefield" and isinstance(move.what, Target) for move in moves):
        return False
    return not repeated or (isinstance(ability, Spell) and repeated == [ability.effect])


rule("instructions", "<instructions> this ability still resolves if its target becomes illegal .")(
    lambda effect: seq(effect, ResolvesAnyway())
)
phrases("did", {"you don't or can't make an exchange": (Untrue(Done()), False)})
phrases("trait", {"can only attack alone": (Alone(ATTACKS, required=True),)})
phrases(
    "lasting",
    {
        "players may spend mana as though it were mana of any color": (AnyManaWillDo(everyone=True),),
        "all damage is dealt as though its source had wither": (DealtAsThough(On(Kind.DAMAGE), "wither"),),
        "all damage is dealt to you as though its source had infect": (
            DealtAsThough(On(Kind.DAMAGE, Among(YOU)), "infect"),
        ),
    },
)
rule("lasting", "<castings> cost an additional <number> life to cast")(
    lambda on, life: (Surcharge(on, (PayLife(life),)),)
)
rule("lasting", "you may activate abilities of <plural> as though those creatures had haste")(
    lambda creatures: (Despite(On(Kind.ACTIVATE, creatures, player=YOU), "summoning sickness"),)
)
rule(
    "lasting",
    "you may activate ((his|her|its) loyalty abilities|loyalty abilities of ~) [on any player 's turn]"
    " any time you could cast an instant",
)(lambda: (AsThoughFlash(On(Kind.ACTIVATE, ITSELF, player=YOU, detail="loyalty")),))


@rule(
    "line",
    "you may cast this spell as though it had flash . if you cast it any time a sorcery couldn't have"
    " been cast , the controller of the permanent it becomes sacrifices it <later> .",
)
def _flash_at_a_price(on: On) -> tuple[Ability, ...]:
    flash = Static((AsThoughFlash(On(Kind.CAST, ITSELF)),), zones=("stack",))
    return flash, entering(If(CastInHaste(), Later(on, Sacrifice(THIS, ControllerOf(THIS)))))


phrases(
    "lasting",
    {"you don't lose the game for having 0 or less life": (Cant(On(Kind.LOSE, player=YOU, detail="life")),)},
)
PHRASES.terminal("legend_rule")(lambda token: True if token.word == '"legend rule"' else None)
rule("lasting", "the <legend_rule> doesn't apply [to <plural>]")(
    lambda _, which: (NoLegendRule(which or PERMANENT),)
)
