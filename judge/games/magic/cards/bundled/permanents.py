"""Bundled lands, artifacts, enchantments, planeswalkers and planes."""

from judge.games.magic.cards.bundled.shorthand import cards_in, fetch, mana, one_of_theirs
from judge.games.magic.mechanics.planechase import CHAOS, PLANESWALK, RollPlanarDie
from judge.games.magic.model.abilities import Activated, Keyword, Static, static, when
from judge.games.magic.model.amounts import Count, Times
from judge.games.magic.model.card import face
from judge.games.magic.model.conditions import Done, Fits, SorceryTiming, Untrue
from judge.games.magic.model.continuous import (
    AsItEnters,
    Boost,
    Cant,
    ExtraLands,
    Gain,
    Ignorable,
    Instead,
    LoseAllAbilities,
    MayPlay,
    Modify,
    Replace,
    SetPT,
)
from judge.games.magic.model.effects import (
    TAP,
    AddMana,
    Damage,
    Destroy,
    Draw,
    GainLife,
    LoseLife,
    Move,
    PayLife,
    PayMana,
    Sacrifice,
    Tap,
)
from judge.games.magic.model.events import Kind, On, beginning_of, enters
from judge.games.magic.model.filters import (
    CREATURE,
    LAND,
    OPPONENT,
    PERMANENT,
    PLAYER,
    SPELL,
    Among,
    ControlledBy,
    In,
    Is,
    Leads,
    Named,
    OwnedBy,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import If, May, seq
from judge.games.magic.model.refs import (
    EACH_PLAYER,
    HOST,
    ITSELF,
    OPPONENTS,
    THIS,
    YOU,
    YOURS,
    Chosen,
    ControllerOf,
    Each,
    Target,
    That,
)
from judge.games.magic.model.types import BASIC_LAND_TYPES

_PLAYER = Target(PLAYER)
_ENCHANT_CREATURE = Keyword("enchant", quality=CREATURE)
_PACIFIED = (Cant(On(Kind.ATTACK, Among(HOST))), Cant(On(Kind.BLOCK, Among(HOST))))
_SHOCK_LAND = static(Replace(enters(ITSELF), AsItEnters(seq(May(PayLife(2)), If(Untrue(Done()), Tap(THIS))))))
_A_PERMANENT = (Sacrifice(one_of_theirs(PERMANENT)),)
_AHEAD = Each(all_of(PLAYER, Leads(Count(Each(all_of(PERMANENT, ControlledBy(That("each"))))), alone=True)))
_ELF = Is("Elf")

FACES = (
    *(face(name, None, f"Basic Land — {name}") for name in BASIC_LAND_TYPES),
    face("Steam Vents", None, "Land — Island Mountain", _SHOCK_LAND),
    face("Watery Grave", None, "Land — Island Swamp", _SHOCK_LAND),
    face(
        "Crucible of Worlds",
        "{3}",
        "Artifact",
        static(MayPlay(all_of(In("graveyard"), OwnedBy(YOU), LAND), spells=False)),
    ),
    face(
        "Damping Engine",
        "{4}",
        "Artifact",
        Static(
            (
                Cant(On(Kind.PLAY, player=_AHEAD)),
                Cant(
                    On(Kind.CAST, all_of(any_of("Artifact", CREATURE, "Enchantment"), SPELL), player=_AHEAD)
                ),
            ),
            ignorable=Ignorable(_A_PERMANENT, _AHEAD),
        ),
    ),
    face(
        "Fractured Powerstone",
        "{2}",
        "Artifact",
        Activated((TAP,), AddMana(("C",))),
        Activated((TAP,), RollPlanarDie(), SorceryTiming()),
    ),
    face(
        "Howling Mine",
        "{2}",
        "Artifact",
        when(beginning_of("draw", EACH_PLAYER), Draw(1, That("player")), Fits(THIS, Is("untapped"))),
    ),
    face(
        "Lightning Greaves",
        "{2}",
        "Artifact — Equipment",
        static(Modify(HOST, (Gain(Keyword("haste")), Gain(Keyword("shroud"))))),
        Keyword("equip", mana("{0}")),
    ),
    face(
        "Scrabbling Claws",
        "{1}",
        "Artifact",
        Activated((TAP,), Move(Chosen(cards_in("graveyard", _PLAYER)), "exile", _PLAYER)),
        Activated(
            (PayMana("{1}"), Sacrifice(THIS)),
            seq(Move(Target(all_of("card", In("graveyard"))), "exile"), Draw()),
        ),
    ),
    face(
        "Aether Storm",
        "{3}{U}",
        "Enchantment",
        static(Cant(On(Kind.CAST, all_of(CREATURE, SPELL)))),
        Activated((PayLife(4),), Destroy(THIS, regenerable=False), any_player=True),
    ),
    face("Exploration", "{G}", "Enchantment", static(ExtraLands())),
    face(
        "Humility",
        "{2}{W}{W}",
        "Enchantment",
        static(Modify(Each(CREATURE), (LoseAllAbilities(), SetPT(1, 1)))),
    ),
    face("Lifegift", "{2}{G}", "Enchantment", when(enters(LAND), May(GainLife(1)))),
    face(
        "Megrim",
        "{2}{B}",
        "Enchantment",
        when(On(Kind.MOVE, Is("card"), player=OPPONENTS, detail="discard"), Damage(2, That("player"))),
    ),
    face(
        "Muraganda Petroglyphs",
        "{3}{G}",
        "Enchantment",
        static(Modify(Each(all_of(CREATURE, "without abilities")), (Boost(2, 2),))),
    ),
    face(
        "Pillory of the Sleepless",
        "{1}{W}{B}",
        "Enchantment — Aura",
        _ENCHANT_CREATURE,
        static(*_PACIFIED),
        static(Modify(HOST, (Gain(when(beginning_of("upkeep", YOU), LoseLife(1))),))),
    ),
    face(
        "Psychic Possession",
        "{2}{U}{U}",
        "Enchantment — Aura",
        Keyword("enchant", quality=OPPONENT),
        static(Replace(beginning_of("draw", YOU), Instead())),
        when(On(Kind.DRAW, player=HOST), May(Draw())),
    ),
    face(
        "Volrath's Curse",
        "{1}{U}",
        "Enchantment — Aura",
        _ENCHANT_CREATURE,
        Static(
            (*_PACIFIED, Cant(On(Kind.ACTIVATE, Among(HOST)))),
            ignorable=Ignorable(_A_PERMANENT, ControllerOf(HOST)),
        ),
        Activated(mana("{1}{U}"), Move(THIS, "hand")),
    ),
    face(
        "Nissa Revane",
        "{2}{G}{G}",
        "Legendary Planeswalker — Nissa",
        Activated((), fetch(Named("Nissa's Chosen")), loyalty=1),
        Activated((), GainLife(Times(2, Count(Each(all_of(_ELF, YOURS))))), loyalty=1),
        Activated((), fetch(all_of(_ELF, CREATURE), None), loyalty=-7),
        loyalty=2,
    ),
    face(
        "Panopticon",
        None,
        "Plane — Mirrodin",
        when(On(PLANESWALK, ITSELF), Draw()),
        when(beginning_of("draw", YOU), Draw()),
        when(On(CHAOS), Draw()),
    ),
)
