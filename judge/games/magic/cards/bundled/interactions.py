"""The cards of the chapters on how effects meet: replacement, copies, layers, targets that go away."""

from judge.games.magic.cards.bundled.shorthand import FLYING, Texts, cards_in, mana
from judge.games.magic.model.abilities import EVERYWHERE, Activated, Keyword, Spell, Static, static, when
from judge.games.magic.model.amounts import Count, Stat, Sum, Variety, X
from judge.games.magic.model.continuous import (
    AddTypes,
    AllCreatureTypes,
    AsItEnters,
    Boost,
    Cant,
    Control,
    CopyOf,
    Divert,
    Gain,
    LoseAllAbilities,
    Modify,
    Replace,
    Scale,
    SetColors,
    SetPT,
    SetTypes,
    SwitchPT,
)
from judge.games.magic.model.effects import (
    TAP,
    AddMana,
    CopySpell,
    Counter,
    Damage,
    Destroy,
    Discard,
    Draw,
    Fight,
    GainLife,
    Move,
    PutCounters,
    Sacrifice,
    Untap,
)
from judge.games.magic.model.events import Kind, On, enters
from judge.games.magic.model.filters import (
    ANY_TARGET,
    CREATURE,
    LAND,
    PERMANENT,
    PLAYER,
    SPELL,
    In,
    Is,
    Not,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import Apply, May, seq
from judge.games.magic.model.refs import (
    ACTOR,
    EACH_PLAYER,
    HOST,
    ITSELF,
    OTHER,
    THIS,
    YOU,
    YOURS,
    Chosen,
    Each,
    Target,
    That,
)

_CREATURE = Target(CREATURE)
_ANY = Target(ANY_TARGET)
_YOUR_CREATURE = Target(all_of(CREATURE, YOURS))
_ANTHEM = Modify(Each(all_of(CREATURE, YOURS)), (Boost(1, 1),))
_GRAVEYARDS = Each(all_of("card", In("graveyard")))
_TYPES_BURIED = Variety("card type", _GRAVEYARDS)
_HAND_SIZE = Count(Each(cards_in("hand", YOU)))
_ITS_MANA_VALUE = Stat("mana value", That("each"))
_BECOME_A_COPY = Apply(Modify(THIS, (CopyOf(Chosen(all_of(CREATURE, PERMANENT))),)), "forever")
_AWAKEN = Apply(Modify(THIS, (AddTypes(("Creature",)), SetPT(2, 2), AllCreatureTypes())))
_FROG = (LoseAllAbilities(), SetTypes(("Frog",)), SetColors(("blue",)), SetPT(1, 1))

TEXTS: Texts = {
    "Act of Treason": Spell(
        seq(
            Apply(Modify(_CREATURE, (Control(ACTOR),))),
            Untap(_CREATURE),
            Apply(Modify(_CREATURE, (Gain(Keyword("haste")),))),
        )
    ),
    "Akrasan Squire": Keyword("exalted"),
    "Battlegrowth": Spell(PutCounters("+1/+1", 1, _CREATURE)),
    "Blood Moon": static(Modify(Each(all_of(Not(Is("Basic")), LAND)), (SetTypes(("Mountain",)),))),
    "Charge": Spell(Apply(_ANTHEM)),
    "Clone": static(Replace(enters(ITSELF), AsItEnters(May(_BECOME_A_COPY)))),
    "Cloudshift": Spell(
        seq(Move(_YOUR_CREATURE, "exile"), Move(_YOUR_CREATURE, "battlefield", controller=YOU))
    ),
    "Control Magic": (Keyword("enchant", quality=CREATURE), static(Modify(HOST, (Control(),)))),
    "Counterspell": Spell(Counter(Target(SPELL))),
    "Disenchant": Spell(Destroy(Target(any_of("Artifact", "Enchantment")))),
    "Disfigure": Spell(Apply(Modify(_CREATURE, (Boost(-2, -2),)))),
    "Electrolyze": Spell(seq(Damage(2, Target(ANY_TARGET, count=2, least=1), divided=True), Draw())),
    "Elvish Visionary": when(enters(ITSELF), Draw()),
    "Endless One": static(Replace(enters(ITSELF), AsItEnters(PutCounters("+1/+1", X, THIS)))),
    "Furnace of Rath": static(Replace(On(Kind.DAMAGE, any_of(PERMANENT, PLAYER), Is("object")), Scale(2))),
    "Ghitu Fire-Eater": Activated((TAP, Sacrifice(THIS)), Damage(Stat("power", THIS), _ANY)),
    "Giant Growth": Spell(Apply(Modify(_CREATURE, (Boost(3, 3),)))),
    "Glorious Anthem": static(_ANTHEM),
    "Hardened Scales": static(
        Replace(On(Kind.COUNTERS, all_of(CREATURE, YOURS, In("battlefield")), detail="+1/+1"), Scale(plus=1))
    ),
    "Jump": Spell(Apply(Modify(_CREATURE, (Gain(FLYING),)))),
    "Lightning Helix": Spell(seq(Damage(3, _ANY), GainLife(3))),
    "Maro": Static((Modify(THIS, (SetPT(_HAND_SIZE, _HAND_SIZE),)),), zones=EVERYWHERE),
    "Mutavault": (Activated((TAP,), AddMana(("C",))), Activated(mana("{1}"), _AWAKEN)),
    "Opalescence": static(
        Modify(
            Each(all_of(OTHER, Not(Is("Aura")), "Enchantment")),
            (AddTypes(("Creature",)), SetPT(_ITS_MANA_VALUE, _ITS_MANA_VALUE)),
        )
    ),
    "Prey Upon": Spell(Fight(_YOUR_CREATURE, Target(all_of(CREATURE, Not(YOURS)), 1))),
    "Prodigal Pyromancer": Activated((TAP,), Damage(1, _ANY)),
    "Rest in Peace": (
        when(enters(ITSELF), Move(_GRAVEYARDS, "exile")),
        static(Replace(On(Kind.MOVE, any_of("card", "token"), destination="graveyard"), Divert("exile"))),
    ),
    "Scar": Spell(PutCounters("-1/-1", 1, _CREATURE)),
    "Skullcrack": Spell(
        seq(
            Apply(Cant(On(Kind.GAIN_LIFE, player=EACH_PLAYER))),
            Apply(Cant(On(Kind.PREVENT))),
            Damage(3, Target(any_of(PLAYER, "Planeswalker"))),
        )
    ),
    "Tarmogoyf": Static((Modify(THIS, (SetPT(_TYPES_BURIED, Sum((_TYPES_BURIED, 1))),)),), zones=EVERYWHERE),
    "Task Force": when(
        On(Kind.TARGET, ITSELF, any_of(SPELL, "ability")), Apply(Modify(THIS, (Boost(0, 3),)))
    ),
    "Turn to Frog": Spell(Apply(Modify(_CREATURE, _FROG))),
    "Twincast": Spell(CopySpell(Target(all_of(any_of("Instant", "Sorcery"), SPELL)))),
    "Twisted Image": Spell(seq(Apply(Modify(_CREATURE, (SwitchPT(),))), Draw())),
    "Unsummon": Spell(Move(_CREATURE, "hand")),
    "Urborg, Tomb of Yawgmoth": static(Modify(Each(LAND), (AddTypes(("Swamp",)),))),
    "Vampire Nighthawk": (FLYING, Keyword("deathtouch"), Keyword("lifelink")),
    "Wheel of Fortune": Spell(seq(Discard(Each(cards_in("hand", ACTOR)), EACH_PLAYER), Draw(7, EACH_PLAYER))),
}
