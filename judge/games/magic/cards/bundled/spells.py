"""Bundled instants and sorceries."""

from judge.games.magic.cards.bundled.shorthand import (
    A_CARD_IN_HAND,
    BASIC_LAND,
    cards_in,
    fetch,
    mana,
    one_of_theirs,
)
from judge.games.magic.model.abilities import AdditionalCost, CastOnly, Keyword, Spell
from judge.games.magic.model.amounts import Count, Stat, TimesThisTurn, X
from judge.games.magic.model.card import face
from judge.games.magic.model.conditions import AFTER_BLOCKS, Compare, During, was_paid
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
_THEIR_ARMY = all_of(CREATURE, ControlledBy(ACTIVE_PLAYER))
_STAYED_HOME = all_of(
    Not(Is("Wall")),
    _THEIR_ARMY,
    Not(Such(Compare(TimesThisTurn(On(Kind.ATTACK, Among(That("each")))), ">=", 1))),
    Not(Is("summoning sick")),
)
_VINES = Target(all_of("attacking", CREATURE), count=X)

FACES = (
    face("Ancestral Recall", "{U}", "Instant", Spell(Draw(3, _PLAYER))),
    face(
        "Ancestral Vision",
        None,
        "Sorcery",
        Keyword("suspend", mana("{U}"), 4),
        Spell(Draw(3, _PLAYER)),
        colors=("blue",),
    ),
    face(
        "Arc Lightning",
        "{2}{R}",
        "Sorcery",
        Spell(Damage(3, Target(ANY_TARGET, count=3, least=1), divided=True)),
    ),
    face(
        "Burst Lightning",
        "{R}",
        "Instant",
        Keyword("kicker", mana("{4}")),
        Spell(If(was_paid("kicker"), Damage(4, _ANY), Damage(2, _ANY))),
    ),
    face(
        "Choking Vines",
        "{X}{G}",
        "Instant",
        CastOnly(During(("declare_blockers",))),
        Spell(seq(BecomeBlocked(_VINES), Damage(1, _VINES))),
    ),
    face(
        "Curtain of Light",
        "{1}{W}",
        "Instant",
        CastOnly(AFTER_BLOCKS),
        Spell(seq(BecomeBlocked(Target(all_of("unblocked", "attacking", CREATURE))), Draw())),
    ),
    face("Damnation", "{2}{B}{B}", "Sorcery", _SWEEP),
    face(
        "Dispatch",
        "{W}",
        "Instant",
        Spell(
            seq(
                Tap(_CREATURE),
                If(Compare(Count(Each(all_of("Artifact", YOURS))), ">=", 3), Move(_CREATURE, "exile")),
            )
        ),
    ),
    face("Doom Blade", "{1}{B}", "Instant", Spell(Destroy(Target(all_of(Not(Is("black")), CREATURE))))),
    face(
        "Earthquake",
        "{X}{R}",
        "Sorcery",
        Spell(Damage(X, Both((Each(all_of(CREATURE, Not(Has("flying")))), EACH_PLAYER)))),
    ),
    face(
        "Funeral Charm",
        "{B}",
        "Instant",
        Spell(
            Modal(
                (
                    Discard(A_CARD_IN_HAND, _PLAYER),
                    Apply(Modify(Target(CREATURE, 1), (Boost(2, -1),))),
                    Apply(Modify(Target(CREATURE, 2), (Gain(Keyword("landwalk", quality=Is("Swamp"))),))),
                )
            )
        ),
    ),
    face("Gigadrowse", "{U}", "Instant", Keyword("replicate", mana("{U}")), Spell(Tap(Target(PERMANENT)))),
    face(
        "Glacial Ray",
        "{1}{R}",
        "Instant — Arcane",
        Spell(Damage(2, _ANY)),
        Keyword("splice", mana("{1}{R}"), quality=Is("Arcane")),
    ),
    face("Gut Shot", "{R/P}", "Instant", Spell(Damage(1, _ANY))),
    face(
        "Healing Salve",
        "{W}",
        "Instant",
        Spell(
            Modal(
                (
                    GainLife(3, _PLAYER),
                    Apply(Replace(On(Kind.DAMAGE, Among(Target(ANY_TARGET, 1))), Prevent()), shield=3),
                )
            )
        ),
    ),
    face("Lightning Bolt", "{R}", "Instant", Spell(Damage(3, _ANY))),
    face(
        "Living Death",
        "{3}{B}{B}",
        "Sorcery",
        Spell(
            seq(
                Move(Each(cards_in("graveyard", ACTOR, CREATURE)), "exile", EACH_PLAYER),
                Sacrifice(Each(all_of(CREATURE, ControlledBy(ACTOR))), EACH_PLAYER),
                Move(Own(That("exiled")), "battlefield", EACH_PLAYER),
            )
        ),
    ),
    face(
        "Mana Short",
        "{2}{U}",
        "Instant",
        Spell(seq(Tap(Each(all_of(LAND, ControlledBy(_PLAYER)))), EmptyManaPool(_PLAYER))),
    ),
    face(
        "Mind Extraction",
        "{2}{B}",
        "Sorcery",
        AdditionalCost((Sacrifice(one_of_theirs(CREATURE)),)),
        Spell(
            seq(
                Reveal(Each(cards_in("hand", ACTOR)), _PLAYER),
                Discard(Each(all_of(cards_in("hand", ACTOR), Shares("color", That("sacrificed")))), _PLAYER),
            )
        ),
    ),
    face(
        "Panic",
        "{R}",
        "Instant",
        CastOnly(During(("beginning_of_combat", "declare_attackers"))),
        Spell(seq(Apply(Cant(On(Kind.BLOCK, Among(_CREATURE)))), Later(beginning_of("upkeep"), Draw()))),
    ),
    face(
        "Path to Exile",
        "{W}",
        "Instant",
        Spell(seq(Move(_CREATURE, "exile"), May(fetch(BASIC_LAND, tapped=True), ControllerOf(_CREATURE)))),
    ),
    face(
        "Plagiarize",
        "{3}{U}",
        "Instant",
        Spell(Apply(Replace(On(Kind.DRAW, player=_PLAYER), Instead(Draw())))),
    ),
    face(
        "Quicken",
        "{U}",
        "Instant",
        Spell(
            seq(Apply(AsThoughFlash(On(Kind.CAST, all_of("Sorcery", SPELL), player=YOU)), once=True), Draw())
        ),
    ),
    face("Rampant Growth", "{1}{G}", "Sorcery", Spell(fetch(BASIC_LAND, tapped=True))),
    face("Shock", "{R}", "Instant", Spell(Damage(2, _ANY))),
    face("Silence", "{W}", "Instant", Spell(Apply(Cant(On(Kind.CAST, SPELL, player=OPPONENTS))))),
    face(
        "Siren's Call",
        "{U}",
        "Instant",
        CastOnly(During(_BEFORE_ATTACKERS, OPPONENTS)),
        Spell(
            seq(
                Apply(Must(On(Kind.ATTACK, _THEIR_ARMY))),
                Later(beginning_of("end"), Destroy(Each(_STAYED_HOME))),
            )
        ),
    ),
    face(
        "Swords to Plowshares",
        "{W}",
        "Instant",
        Spell(seq(Move(_CREATURE, "exile"), GainLife(Stat("power", _CREATURE), ControllerOf(_CREATURE)))),
    ),
    face("Think Twice", "{1}{U}", "Instant", Spell(Draw()), Keyword("flashback", mana("{2}{U}"))),
    face("Wrath of God", "{2}{W}{W}", "Sorcery", _SWEEP),
)
