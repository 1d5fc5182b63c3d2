"""Bundled lands, artifacts, enchantments, planeswalkers and planes."""

from judge.games.magic.cards.bundled.shorthand import Texts, cards_in, fetch, mana, one_of_theirs
from judge.games.magic.mechanics.planechase import CHAOS, PLANESWALK, RollPlanarDie
from judge.games.magic.model.abilities import Activated, Keyword, Static, static, when
from judge.games.magic.model.amounts import Count, Times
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

_PLAYER = Target(PLAYER)
_ENCHANT_CREATURE = Keyword("enchant", quality=CREATURE)
_PACIFIED = (Cant(On(Kind.ATTACK, Among(HOST))), Cant(On(Kind.BLOCK, Among(HOST))))
_SHOCK_LAND = static(Replace(enters(ITSELF), AsItEnters(seq(May(PayLife(2)), If(Untrue(Done()), Tap(THIS))))))
_A_PERMANENT = (Sacrifice(one_of_theirs(PERMANENT)),)
_AHEAD = Each(all_of(PLAYER, Leads(Count(Each(all_of(PERMANENT, ControlledBy(That("each"))))), alone=True)))
_ELF = Is("Elf")

TEXTS: Texts = {
    "Steam Vents": _SHOCK_LAND,
    "Watery Grave": _SHOCK_LAND,
    "Crucible of Worlds": static(MayPlay(all_of(In("graveyard"), OwnedBy(YOU), LAND), spells=False)),
    "Damping Engine": Static(
        (
            Cant(On(Kind.PLAY, player=_AHEAD)),
            Cant(On(Kind.CAST, all_of(any_of("Artifact", CREATURE, "Enchantment"), SPELL), player=_AHEAD)),
        ),
        ignorable=Ignorable(_A_PERMANENT, _AHEAD),
    ),
    "Fractured Powerstone": (
        Activated((TAP,), AddMana(("C",))),
        Activated((TAP,), RollPlanarDie(), SorceryTiming()),
    ),
    "Howling Mine": when(
        beginning_of("draw", EACH_PLAYER), Draw(1, That("player")), Fits(THIS, Is("untapped"))
    ),
    "Lightning Greaves": (
        static(Modify(HOST, (Gain(Keyword("haste")), Gain(Keyword("shroud"))))),
        Keyword("equip", mana("{0}")),
    ),
    "Scrabbling Claws": (
        Activated((TAP,), Move(Chosen(cards_in("graveyard", _PLAYER)), "exile", _PLAYER)),
        Activated(
            (PayMana("{1}"), Sacrifice(THIS)),
            seq(Move(Target(all_of("card", In("graveyard"))), "exile"), Draw()),
        ),
    ),
    "Aether Storm": (
        static(Cant(On(Kind.CAST, all_of(CREATURE, SPELL)))),
        Activated((PayLife(4),), Destroy(THIS, regenerable=False), any_player=True),
    ),
    "Exploration": static(ExtraLands()),
    "Humility": static(Modify(Each(CREATURE), (LoseAllAbilities(), SetPT(1, 1)))),
    "Lifegift": when(enters(LAND), May(GainLife(1))),
    "Megrim": when(On(Kind.MOVE, Is("card"), player=OPPONENTS, detail="discard"), Damage(2, That("player"))),
    "Muraganda Petroglyphs": static(Modify(Each(all_of(CREATURE, "without abilities")), (Boost(2, 2),))),
    "Pillory of the Sleepless": (
        _ENCHANT_CREATURE,
        static(*_PACIFIED),
        static(Modify(HOST, (Gain(when(beginning_of("upkeep", YOU), LoseLife(1))),))),
    ),
    "Psychic Possession": (
        Keyword("enchant", quality=OPPONENT),
        static(Replace(beginning_of("draw", YOU), Instead())),
        when(On(Kind.DRAW, player=HOST), May(Draw())),
    ),
    "Volrath's Curse": (
        _ENCHANT_CREATURE,
        Static(
            (*_PACIFIED, Cant(On(Kind.ACTIVATE, Among(HOST)))),
            ignorable=Ignorable(_A_PERMANENT, ControllerOf(HOST)),
        ),
        Activated(mana("{1}{U}"), Move(THIS, "hand")),
    ),
    "Nissa Revane": (
        Activated((), fetch(Named("Nissa's Chosen")), loyalty=1),
        Activated((), GainLife(Times(2, Count(Each(all_of(_ELF, YOURS))))), loyalty=1),
        Activated((), fetch(all_of(_ELF, CREATURE), None), loyalty=-7),
    ),
    "Panopticon": (
        when(On(PLANESWALK, ITSELF), Draw()),
        when(beginning_of("draw", YOU), Draw()),
        when(On(CHAOS), Draw()),
    ),
}
