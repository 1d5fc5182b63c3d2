"""Keywords about casting, the frames that go with them, and the phrases that ask how a spell was cast."""

from __future__ import annotations

import re

from msgspec.structs import replace

from judge.games.magic.model.abilities import (
    AdditionalCost,
    AlternativeCost,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Ability, Amount, Condition, Continuous, Effect, Filter, Ref
from judge.games.magic.model.card import Face, token
from judge.games.magic.model.casting import (
    Discover,
    ModesChosen,
    NextSpell,
    PaidFor,
    PayManaCost,
    Promised,
    Prototyped,
    WiderModal,
)
from judge.games.magic.model.conditions import Fits, Untrue, was_paid
from judge.games.magic.model.continuous import AsItEnters, Cant, Gain, Modify, Replace
from judge.games.magic.model.effects import Choose, Create, Draw, PayMana, PutCounters
from judge.games.magic.model.events import On, enters
from judge.games.magic.model.filters import CREATURE, OPPONENT, Among, Is, all_of
from judge.games.magic.model.flow import Apply, If, May, Modal
from judge.games.magic.model.keyword_actions import Encode
from judge.games.magic.model.measures import NthThisTurn, WasCast
from judge.games.magic.model.predefined import predefined
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import ITSELF, OTHER, THIS, YOURS, Chosen, Each, That
from judge.games.magic.model.scope import Do, Remembered
from judge.games.magic.model.turns import ExtraTurn
from judge.games.magic.oracle.discourse import Another, transform
from judge.games.magic.oracle.faces import FINISHERS, LAYOUTS, read_lines
from judge.games.magic.oracle.grammar import phrases, rule
from judge.games.magic.oracle.phrases.keywords import plain, with_cost, with_number
from judge.games.magic.oracle.phrases.lasting import Lasts, applied

LAYOUTS.update({"adventure", "aftermath", "prototype"})

plain(
    "aftermath", "bargain", "cascade", "conspire", "convoke", "delve", "fuse", "improvise", "jump-start",
    "rebound", "retrace", "spree", "storm", "undaunted",
)  # fmt: skip
_ALTERNATIVE = (
    "bestow", "blitz", "cleave", "dash", "disguise", "disturb", "emerge", "escape", "evoke", "foretell",
    "freerunning", "harmonize", "madness", "mayhem", "miracle", "more than meets the eye", "plot", "prowl",
    "sneak", "spectacle", "surge", "warp", "web-slinging",
)  # fmt: skip
_ADDITIONAL = ("buyback", "entwine", "escalate", "offspring", "squad")
with_cost(*_ALTERNATIVE, *_ADDITIONAL)
with_number("casualty", "teamwork")
rule("keyword", "affinity for <plural>")(lambda kind: Keyword("affinity", quality=kind))
rule("keyword", "awaken <number> <keyword_cost>")(lambda number, cost: Keyword("awaken", cost, number))
rule("keyword", "suspend x <keyword_cost> . x can't be 0")(lambda cost: Keyword("suspend", cost, X))
rule("line", "kicker <mana> and/or <mana>")(
    lambda *costs: tuple(Keyword("kicker", (PayMana(mana),)) for mana in costs)
)


@rule("line", "prototype <mana> — <size>")
def _(mana: str, size: tuple[Amount, Amount]) -> Ability | None:  # 718.3
    power, toughness = size
    if not isinstance(power, int) or not isinstance(toughness, int):
        return None
    return AlternativeCost("prototype", (PayManaCost(),), changes=(Prototyped(mana, power, toughness),))


@rule("line", "gift (a|an) <gift>")
def _(effect: Effect) -> tuple[Ability, ...]:  # 702.174
    """A permanent has no use for the spell ability, nor a sorcery for the trigger."""
    promised = was_paid("gift")
    return (
        AdditionalCost((Choose(Remembered(Chosen(OPPONENT), "promised")),), "gift"),
        Spell(If(promised, Do(Promised(), effect))),
        Triggered((enters(ITSELF),), Do(Promised(), effect), promised, ("battlefield", "stack")),
    )


phrases("gift", {"card": Draw(), "extra turn": ExtraTurn()})
rule("gift", "<subtype>")(lambda name: Create(predefined(name)) if name in ("Food", "Treasure") else None)
rule("gift", "tapped fish")(
    lambda: Create(token("Creature — Fish", pt=(1, 1), colors=("blue",)), tapped=True)
)

# Modes with costs of their own (rule 700.2h).
rule("priced_mode", "+ <mana> — <instructions>")(lambda mana, effect: ((mana, effect),))
rule("priced_mode", "<priced_mode> + <mana> — <instructions>")(lambda earlier, *one: (*earlier, one))


@rule("spell", "<priced_mode>")
def _priced(modes: tuple[tuple[str, Effect], ...], most: int | None = None) -> tuple[Ability, ...]:
    costs = (AdditionalCost((PayMana(mana),), times=ModesChosen(n)) for n, (mana, _) in enumerate(modes, 1))
    return (*costs, Spell(Modal(tuple(effect for _, effect in modes), 1, most or len(modes))))


@rule(
    "modal",
    "choose one . if <condition> [as you cast this spell] , [?you may] choose <wider> instead . <modes>",
)
def _(
    condition: Condition, optional: bool, wider: tuple[int, int | None], modes: tuple[Effect, ...]
) -> Effect:
    least, most = wider
    return WiderModal(
        modes, condition=condition, wider=(min(1, least) if optional else least, most or len(modes))
    )


phrases("wider", {"(both|two)": (2, 2), "any number": (0, None), "one or more": (1, None)})
rule("action", "discover[s] <count>")(Discover)

rule("tiers", "• <mana> — <instructions>")(lambda mana, effect: ((mana, effect),))
rule("tiers", "<tiers> • <mana> — <instructions>")(lambda earlier, *one: (*earlier, one))
rule("spell", "tiered <tiers>")(lambda modes: _priced(modes, 1))


@FINISHERS.append
def _cleaved(face: Face, printed: PrintedFace) -> Face:
    """The instructions are read twice: with the words in square brackets, and without (rule 702.148a)."""
    if not any(isinstance(each, Keyword) and each.name == "cleave" for each in face.abilities):
        return face
    texts = (re.sub(r" ?\[[^\]]*\]", "", printed.text), re.sub(r"[\[\]]", "", printed.text))
    short, full = (
        [ability for _, found in read_lines(replace(printed, text=text)) for ability in found]
        for text in texts
    )
    if len(short) != len(full):
        return face
    merged: list[Ability] = []
    for one, other in zip(short, full, strict=True):
        if isinstance(one, Spell) and isinstance(other, Spell):
            merged.append(Spell(If(was_paid("cleave"), one.effect, other.effect)))
        elif one == other:
            merged.append(one)
        else:
            return face
    return replace(face, abilities=tuple(merged))


# How it was cast.
phrases("cost_name", {name: name for name in (*_ALTERNATIVE, "additional", "buyback")})
rule("condition", "<its> <cost_name> cost was paid")(lambda spell, name: Fits(spell, PaidFor(name)))
phrases(
    "object_state",
    {
        "(was|is|'s) bargained": PaidFor("bargain"),
        "was foretold": PaidFor("foretell"),
        "was cast using teamwork": PaidFor("teamwork"),
        "escaped": PaidFor("escape"),
        "was cast using web-slinging": PaidFor("web-slinging"),
    },
)
phrases(
    "condition",
    {"the gift was promised": was_paid("gift"), "the gift wasn't promised": Untrue(was_paid("gift"))},
)
rule("line", "<self> escapes with <count> <counter_kind> counter[s] on it .")(
    lambda this, count, kind: Static(
        (Replace(enters(ITSELF), AsItEnters(PutCounters(kind, count, this))),), was_paid("escape")
    )
)

# Giving these keywords to other cards.
_WORK_ON_THE_STACK = frozenset(
    (
        "affinity",
        "cascade",
        "casualty",
        "conspire",
        "convoke",
        "delve",
        "improvise",
        "split second",
        "storm",
        "undaunted",
    )
)


@rule("lasting", "<castings> (have|has) <keywords>", cost=-1)
def _(on: On, keywords: tuple[Keyword, ...]) -> tuple[Continuous, ...] | None:
    if not on.player or not on.subject or any(each.name not in _WORK_ON_THE_STACK for each in keywords):
        return None
    if on.nth and any(each.name not in ("cascade", "storm") for each in keywords):
        return None  # The others work before the spell counts as cast.
    which = NthThisTurn(replace(on, nth=None), on.nth) if on.nth else WasCast(by=on.player)
    return (Modify(Each(all_of(on.subject, which)), tuple(map(Gain, keywords))),)


@rule("statement", "the next <one_spell> you cast this turn has <keywords>")
def _(spell: Filter, keywords: tuple[Keyword, ...]) -> Effect | None:
    if any(each.name not in _WORK_ON_THE_STACK for each in keywords):
        return None
    return Apply(NextSpell(spell, Modify(That("next"), tuple(map(Gain, keywords)))), once=True)


rule("statement", "the next <one_spell> you cast this turn can't be countered")(
    lambda spell: Apply(NextSpell(spell, Cant(On("counter", Among(That("next"))))), once=True)
)

_ITS_COST = "cost is equal to (its|that card 's|the card 's) mana cost"
phrases("graveyard_way", {name: name for name in ("flashback", "escape", "harmonize")})


def _granted(cards: Ref, name: str, again: str, more: Effect | None) -> Modify | None:
    more = transform(more, lambda node: OTHER if isinstance(node, Another) else None)
    keyword = Keyword(name, (PayManaCost(), more) if more else (PayManaCost(),))
    return Modify(cards, (Gain(keyword),)) if name == again else None


@rule("statement", f"<objects> gain[s] <graveyard_way> <lasts> . (the|its) <graveyard_way> {_ITS_COST}")
def _(cards: Ref, name: str, lasts: Lasts, again: str) -> Effect | None:
    change = _granted(cards, name, again, None)
    return applied((change,), *lasts) if change else None


rule(
    "lasting", f"<group> (has|have) <graveyard_way> . the <graveyard_way> {_ITS_COST} [plus <deed_as_cost>]"
)(lambda *what: (change,) if (change := _granted(*what)) else None)


_ENCODING = May(Encode(Chosen(all_of(CREATURE, YOURS))))
phrases("line", {"cipher": Spell(If(Fits(THIS, Is("card")), _ENCODING))})
