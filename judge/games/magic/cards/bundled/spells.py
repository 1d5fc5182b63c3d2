"""Bundled instants and sorceries."""

from judge.games.magic.cards.bundled.shorthand import (
    A_CARD_IN_HAND,
    BASIC_LAND,
    Texts,
    cards_in,
    fetch,
    mana,
    one_of_theirs,
)
from judge.games.magic.model.abilities import AdditionalCost, CastOnly, Keyword, Spell
from judge.games.magic.model.amounts import Count, Stat, TimesThisTurn, X
from judge.games.magic.model.conditions import AFTER_BLOCKS, AllTrue, Compare, During, was_paid
from judge.games.magic.model.continuous import (
    AsThoughFlash,
    Boost,
    Cant,
    Gain,
    Instead,
    Modify,
    Must,
    Prevent,
    Replace,
)
from judge.games.magic.model.effects import (
    BecomeBlocked,
    Damage,
    Destroy,
    Discard,
    Draw,
    EmptyManaPool,
    GainLife,
    Move,
    Reveal,
    Sacrifice,
    Tap,
)
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import (
    ANY_TARGET,
    CREATURE,
    LAND,
    PERMANENT,
    PLAYER,
    SPELL,
    Among,
    ControlledBy,
    Has,
    Is,
    Not,
    Shares,
    Such,
    all_of,
)
from judge.games.magic.model.flow import Apply, If, Later, May, Modal, seq
from judge.games.magic.model.refs import (
    ACTIVE_PLAYER,
    ACTOR,
    EACH_PLAYER,
    OPPONENTS,
    YOU,
    YOURS,
    Both,
    ControllerOf,
    Each,
    Own,
    Target,
    That,
)

_CREATURE = Target(CREATURE)
_PLAYER = Target(PLAYER)
_ANY = Target(ANY_TARGET)
_SWEEP = Spell(Destroy(Each(CREATURE), regenerable=False))
_BEFORE_ATTACKERS = ("untap", "upkeep", "draw", "precombat_main", "beginning_of_combat")
_NO_ATTACK_YET = Compare(TimesThisTurn(On(Kind.STEP, detail="declare_attackers")), "=", 0)  # 506.7d
_THEIR_ARMY = all_of(CREATURE, ControlledBy(ACTIVE_PLAYER))
_STAYED_HOME = all_of(
    Not(Is("Wall")),
    _THEIR_ARMY,
    Not(Such(Compare(TimesThisTurn(On(Kind.ATTACK, Among(That("each")))), ">=", 1))),
    Not(Is("summoning sick")),
)
_VINES = Target(all_of("attacking", CREATURE), count=X)

TEXTS: Texts = {
    "Ancestral Recall": Spell(Draw(3, _PLAYER)),
    "Ancestral Vision": (Keyword("suspend", mana("{U}"), 4), Spell(Draw(3, _PLAYER))),
    "Arc Lightning": Spell(Damage(3, Target(ANY_TARGET, count=3, least=1), divided=True)),
    "Burst Lightning": (
        Keyword("kicker", mana("{4}")),
        Spell(If(was_paid("kicker"), Damage(4, _ANY), Damage(2, _ANY))),
    ),
    "Choking Vines": (
        CastOnly(During(("declare_blockers",))),
        Spell(seq(BecomeBlocked(_VINES), Damage(1, _VINES))),
    ),
    "Curtain of Light": (
        CastOnly(AFTER_BLOCKS),
        Spell(seq(BecomeBlocked(Target(all_of("unblocked", "attacking", CREATURE))), Draw())),
    ),
    "Damnation": _SWEEP,
    "Dispatch": Spell(
        seq(
            Tap(_CREATURE),
            If(Compare(Count(Each(all_of("Artifact", YOURS))), ">=", 3), Move(_CREATURE, "exile")),
        )
    ),
    "Doom Blade": Spell(Destroy(Target(all_of(Not(Is("black")), CREATURE)))),
    "Earthquake": Spell(Damage(X, Both((Each(all_of(CREATURE, Not(Has("flying")))), EACH_PLAYER)))),
    "Funeral Charm": Spell(
        Modal(
            (
                Discard(A_CARD_IN_HAND, _PLAYER),
                Apply(Modify(Target(CREATURE, 1), (Boost(2, -1),))),
                Apply(Modify(Target(CREATURE, 2), (Gain(Keyword("landwalk", quality=Is("Swamp"))),))),
            )
        )
    ),
    "Gigadrowse": (Keyword("replicate", mana("{U}")), Spell(Tap(Target(PERMANENT)))),
    "Glacial Ray": (Spell(Damage(2, _ANY)), Keyword("splice", mana("{1}{R}"), quality=Is("Arcane"))),
    "Gut Shot": Spell(Damage(1, _ANY)),
    "Healing Salve": Spell(
        Modal(
            (
                GainLife(3, _PLAYER),
                Apply(Replace(On(Kind.DAMAGE, Among(Target(ANY_TARGET, 1))), Prevent()), shield=3),
            )
        )
    ),
    "Lightning Bolt": Spell(Damage(3, _ANY)),
    "Living Death": Spell(
        seq(
            Move(Each(cards_in("graveyard", ACTOR, CREATURE)), "exile", EACH_PLAYER),
            Sacrifice(Each(all_of(CREATURE, ControlledBy(ACTOR))), EACH_PLAYER),
            Move(Own(That("exiled")), "battlefield", EACH_PLAYER),
        )
    ),
    "Mana Short": Spell(seq(Tap(Each(all_of(LAND, ControlledBy(_PLAYER)))), EmptyManaPool(_PLAYER))),
    "Mind Extraction": (
        AdditionalCost((Sacrifice(one_of_theirs(CREATURE)),)),
        Spell(
            seq(
                Reveal(Each(cards_in("hand", ACTOR)), _PLAYER),
                Discard(Each(all_of(cards_in("hand", ACTOR), Shares("color", That("sacrificed")))), _PLAYER),
            )
        ),
    ),
    "Panic": (
        CastOnly(During(("beginning_of_combat", "declare_attackers"))),
        Spell(seq(Apply(Cant(On(Kind.BLOCK, Among(_CREATURE)))), Later(beginning_of("upkeep"), Draw()))),
    ),
    "Path to Exile": Spell(
        seq(Move(_CREATURE, "exile"), May(fetch(BASIC_LAND, tapped=True), ControllerOf(_CREATURE)))
    ),
    "Plagiarize": Spell(Apply(Replace(On(Kind.DRAW, player=_PLAYER), Instead(Draw())))),
    "Quicken": Spell(
        seq(Apply(AsThoughFlash(On(Kind.CAST, all_of("Sorcery", SPELL), player=YOU)), once=True), Draw())
    ),
    "Rampant Growth": Spell(fetch(BASIC_LAND, tapped=True)),
    "Shock": Spell(Damage(2, _ANY)),
    "Silence": Spell(Apply(Cant(On(Kind.CAST, SPELL, player=OPPONENTS)))),
    "Siren's Call": (
        CastOnly(AllTrue((During(_BEFORE_ATTACKERS, OPPONENTS), _NO_ATTACK_YET))),
        Spell(
            seq(
                Apply(Must(On(Kind.ATTACK, _THEIR_ARMY))),
                Later(beginning_of("end"), Destroy(Each(_STAYED_HOME))),
            )
        ),
    ),
    "Swords to Plowshares": Spell(
        seq(Move(_CREATURE, "exile"), GainLife(Stat("power", _CREATURE), ControllerOf(_CREATURE)))
    ),
    "Think Twice": (Spell(Draw()), Keyword("flashback", mana("{2}{U}"))),
    "Wrath of God": _SWEEP,
}
