"""Bundled creatures."""

from judge.games.magic.cards.bundled.shorthand import (
    A_CARD_IN_HAND,
    BASIC_LAND,
    FLYING,
    FOUND,
    Texts,
    cards_in,
    fetch,
    mana,
    one_of_theirs,
)
from judge.games.magic.model.abilities import EVERYWHERE, Activated, Keyword, Static, static, when
from judge.games.magic.model.amounts import THAT_MUCH, Count, Devotion
from judge.games.magic.model.card import token
from judge.games.magic.model.conditions import Compare, Done, Fits, SorceryTiming
from judge.games.magic.model.continuous import (
    CHOSEN,
    Boost,
    Cant,
    Control,
    CostChange,
    Divert,
    Gain,
    Ignorable,
    LoseThisAbility,
    Modify,
    Must,
    OnlyAsSorcery,
    Redirect,
    RemoveTypes,
    Replace,
    SetColors,
    SetTypes,
)
from judge.games.magic.model.effects import (
    TAP,
    Attach,
    ChangeTarget,
    Choose,
    ChooseWord,
    Counter,
    Create,
    Damage,
    Destroy,
    Discard,
    GainLife,
    Look,
    LoseLife,
    Move,
    PayMana,
    PutCounters,
    Regenerate,
    Reveal,
    Sacrifice,
    Tap,
    Transform,
)
from judge.games.magic.model.events import Kind, On, beginning_of, dies, enters
from judge.games.magic.model.filters import (
    CREATURE,
    LAND,
    PLAYER,
    SPELL,
    Among,
    In,
    Is,
    Not,
    OwnedBy,
    Targeting,
    With,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import Apply, If, Later, May, Unless, seq
from judge.games.magic.model.piles import Rest
from judge.games.magic.model.refs import (
    ACTOR,
    EACH_PLAYER,
    HOST,
    ITSELF,
    OPPONENTS,
    OTHER,
    THIS,
    YOU,
    YOURS,
    Chosen,
    ControllerOf,
    Each,
    Only,
    Own,
    Remembered,
    Target,
    That,
    Top,
)

_CREATURE = Target(CREATURE)
_PLAYER = Target(PLAYER)
_SPELL = Target(SPELL)
_BIRD = token("Enchantment Creature — Bird", FLYING, pt=(2, 2), colors=("blue",))
_GROUP = That("group 1")
_COUNTER_IT = when(On(Kind.TARGET, ITSELF, any_of(SPELL, "ability"), nth=1), Counter(That("other")))
_BECOME_AURA = Modify(
    THIS, (LoseThisAbility(), SetTypes(("Aura", "Enchantment")), Gain(Keyword("enchant", quality=CREATURE)))
)
_OFF_BATTLEFIELD = any_of(*(In(zone) for zone in EVERYWHERE if zone != "battlefield"))
_SPELLS_REVEALED = Only(That("revealed"), all_of(any_of("Instant", "Sorcery"), "card"))
_DELVE = seq(
    Look(Remembered(Top(1, YOU), _GROUP.name)),
    May(Reveal(_GROUP)),
    If(Compare(Count(_SPELLS_REVEALED), ">=", 1), Transform(THIS)),
)


TEXTS: Texts = {
    "Aerie Worshippers": when(On(Kind.UNTAP, ITSELF), seq(May(PayMana("{2}{U}")), If(Done(), Create(_BIRD)))),
    "Argothian Wurm": (
        Keyword("trample"),
        when(
            enters(ITSELF),
            seq(May(Sacrifice(one_of_theirs(LAND)), EACH_PLAYER), If(Done(), Move(THIS, "library"))),
        ),
    ),
    "Beguiler of Wills": Activated(
        (TAP,),
        Apply(
            Modify(
                Target(all_of(CREATURE, With("power", "<=", Count(Each(all_of(CREATURE, YOURS)))))),
                (Control(ACTOR),),
            ),
            "forever",
        ),
    ),
    "Blood Artist": when(
        dies(any_of(ITSELF, all_of(OTHER, CREATURE))), seq(LoseLife(1, _PLAYER), GainLife(1))
    ),
    "Dauthi Slayer": (Keyword("shadow"), static(Must(On(Kind.ATTACK, ITSELF)))),
    "Delver of Secrets": when(beginning_of("upkeep", YOU), _DELVE),
    "Desecration Demon": (
        FLYING,
        when(
            beginning_of("beginning_of_combat"),
            seq(
                May(Sacrifice(one_of_theirs(CREATURE)), OPPONENTS),
                If(Done(), seq(Tap(THIS), PutCounters("+1/+1", 1, THIS))),
            ),
        ),
    ),
    "Dominating Licid": (
        Activated(
            (PayMana("{1}{U}{U}"), TAP),
            seq(Apply(_BECOME_AURA, "forever", ended_by=mana("{U}")), Attach(THIS, _CREATURE)),
        ),
        static(Modify(HOST, (Control(),))),
    ),
    "Drudge Skeletons": Activated(mana("{B}"), Regenerate(THIS)),
    "Exalted Angel": (
        FLYING,
        when(On(Kind.DAMAGE, other=ITSELF, batch=True, per="other"), GainLife(THAT_MUCH)),
        Keyword("morph", mana("{2}{W}{W}")),
    ),
    "Faerie Macabre": (
        FLYING,
        Activated(
            (Discard(THIS),),
            Move(Target(all_of("card", In("graveyard")), count=2, least=0), "exile"),
            zones=("hand",),
        ),
    ),
    "Gideon's Lawkeeper": Activated((PayMana("{W}"), TAP), Tap(_CREATURE)),
    "Goblin Electromancer": static(
        CostChange(On(Kind.CAST, all_of(any_of("Instant", "Sorcery"), SPELL), player=YOU), "{1}", -1)
    ),
    "Insectile Aberration": FLYING,
    "Kira, Great Glass-Spinner": (
        FLYING,
        static(Modify(Each(all_of(CREATURE, YOURS)), (Gain(_COUNTER_IT),))),
    ),
    "Leonin Arbiter": Static(
        (Cant(On(Kind.SEARCH, player=EACH_PLAYER)),), ignorable=Ignorable(mana("{2}"), EACH_PLAYER)
    ),
    "Mogis, God of Slaughter": (
        Keyword("indestructible"),
        Static((Modify(THIS, (RemoveTypes(("Creature",)),)),), Compare(Devotion(("black", "red")), "<", 7)),
        when(
            beginning_of("upkeep", OPPONENTS),
            Unless(Damage(2, That("player")), (Sacrifice(one_of_theirs(CREATURE)),), That("player")),
        ),
    ),
    "Nafs Asp": when(
        On(Kind.DAMAGE, PLAYER, ITSELF),
        Later(beginning_of("draw", That("subject")), LoseLife(1, That("player")), stopped_by=mana("{1}")),
    ),
    "Nissa's Chosen": static(Replace(dies(ITSELF), Divert("library", -1))),
    "Nomads en-Kor": Activated(
        mana("{0}"),
        Apply(Replace(On(Kind.DAMAGE, ITSELF), Redirect(Target(all_of(CREATURE, YOURS)))), shield=1),
    ),
    "Patron Wizard": Activated(
        (Tap(Chosen(all_of("untapped", "Wizard", YOURS))),),
        Unless(Counter(_SPELL), mana("{1}"), ControllerOf(_SPELL)),
    ),
    "Phantom Warrior": static(Cant(On(Kind.BLOCK, other=ITSELF))),
    "Quicksilver Dragon": (
        FLYING,
        Activated(
            mana("{U}"), If(Fits(_SPELL, Targeting(ITSELF, single=True)), ChangeTarget(_SPELL, CREATURE))
        ),
        Keyword("morph", mana("{4}{U}")),
    ),
    "Shadowborn Demon": (
        FLYING,
        when(enters(ITSELF), Destroy(Target(all_of(Not(Is("Demon")), CREATURE)))),
        when(
            beginning_of("upkeep", YOU),
            Sacrifice(one_of_theirs(CREATURE)),
            Compare(Count(Each(cards_in("graveyard", YOU, CREATURE))), "<", 6),
        ),
    ),
    "Sliver Queen": Activated(mana("{2}"), Create(token("Creature — Sliver", pt=(1, 1)))),
    "Teferi, Mage of Zhalfir": (
        Keyword("flash"),
        static(
            Modify(Each(all_of(_OFF_BATTLEFIELD, CREATURE, "card", OwnedBy(YOU))), (Gain(Keyword("flash")),))
        ),
        static(OnlyAsSorcery(On(Kind.CAST, player=OPPONENTS))),
    ),
    "Thalia, Guardian of Thraben": (
        Keyword("first strike"),
        static(CostChange(On(Kind.CAST, all_of(Not(CREATURE), SPELL)), "{1}")),
    ),
    "Thrull Surgeon": Activated(
        (PayMana("{1}{B}"), Sacrifice(THIS)),
        seq(
            Look(Each(cards_in("hand", _PLAYER))),
            Choose(Remembered(Chosen(all_of("card", Among(Rest()))), _GROUP.name)),
            Discard(_GROUP, _PLAYER),
        ),
        SorceryTiming(),
    ),
    "Veteran Explorer": when(dies(ITSELF), May(fetch(BASIC_LAND, 2, found=Own(FOUND)), EACH_PLAYER)),
    "Viridian Emissary": when(dies(ITSELF), May(fetch(BASIC_LAND, tapped=True))),
    "Wild Mongrel": Activated(
        (Discard(A_CARD_IN_HAND),),
        seq(ChooseWord("color"), Apply(Modify(THIS, (Boost(1, 1), SetColors((CHOSEN,)))))),
    ),
}
