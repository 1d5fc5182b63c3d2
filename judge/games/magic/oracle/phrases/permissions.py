"""What may be cast or played, from where and when; and what can't be cast or activated."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Activated, AlternativeCost, Spell, Static, Triggered, entering
from judge.games.magic.model.amounts import Count, TimesPaid, TimesThisTurn
from judge.games.magic.model.base import Ability, Condition, Effect, Filter, Ref, every, has, walk
from judge.games.magic.model.casting import (
    AbilityKind,
    AnyManaWillDo,
    CastInHaste,
    CastOneOf,
    OfferedCost,
    OnTop,
    PayManaCost,
    SeesTop,
    WasCast,
)
from judge.games.magic.model.conditions import Compare, During, Fits, any_in
from judge.games.magic.model.continuous import AsThoughFlash, Cant, Divert, MayPlay, OnlyAsSorcery, Replace
from judge.games.magic.model.effects import Choose, Discard, Mill, Move, PayLife, PayMana, Sacrifice
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    LAND,
    SPELL,
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    In,
    Is,
    Not,
    OwnedBy,
    SpellMadeOf,
    Such,
    With,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import Apply, If, Later, seq, steps_of
from judge.games.magic.model.history import Involved
from judge.games.magic.model.making import CopyCard
from judge.games.magic.model.piles import PILE, Dig, Exiled, exiles
from judge.games.magic.model.refs import (
    ACTIVE_PLAYER,
    EACH_PLAYER,
    EXILED_WITH_THIS,
    ITSELF,
    THIS,
    YOU,
    YOURS,
    ControllerOf,
    Each,
    Target,
    That,
)
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.joining import done_by
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.cost_changes import of_sources
from judge.games.magic.oracle.phrases.lasting import Lasting
from judge.games.magic.oracle.phrases.references import HowMany, narrowed

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


FREE = "without paying (its|their) mana cost[s]"
_OWN_GRAVEYARD = all_of(In("graveyard"), OwnedBy(YOU))
_OWN_HAND = all_of(In("hand"), OwnedBy(YOU))


def as_card(spells: Filter) -> Filter:
    """A description of spells, as one of the cards that would become them."""
    if isinstance(spells, AllOf | AnyOf):
        return type(spells)(tuple(map(as_card, spells.filters)))
    return Is("object") if spells == SPELL else spells


# Standing permissions.
phrases(
    "play_zone",
    {
        "your graveyard": _OWN_GRAVEYARD,
        "the top of your library": all_of(In("library"), OwnedBy(YOU), OnTop()),
        "among cards exiled with (~|this creature|this artifact|this enchantment)": Among(EXILED_WITH_THIS),
    },
)
rule("lands", "<plural>")(
    lambda lands: lands if lands == LAND or LAND in getattr(lands, "filters", ()) else None
)
rule("plays", "play <lands>")(lambda lands: (MayPlay(lands, spells=False),))
rule("plays", "cast <spells>")(lambda spells: (MayPlay(as_card(spells), lands=False),))
rule("plays", "<plays> and <plays>")(lambda first, second: first + second)
rule("lasting", "you may <plays> from <play_zone>")(
    lambda plays, zone: tuple(replace(each, cards=all_of(zone, each.cards)) for each in plays)
)
rule("lasting", "you may play cards exiled with <self>")(lambda _: (MayPlay(Among(EXILED_WITH_THIS)),))


@rule("line", "once <each_turn> , you may cast (a|an) <one_spell> from <play_zone> .")
def _once_a_turn(yours: bool, spell: Filter, zone: Filter) -> Static:
    leave = MayPlay(all_of(zone, as_card(spell)), lands=False, once_a_turn=True)
    return Static((leave,), During((), YOU) if yours else None)


phrases("each_turn", {"each turn": False, "during each of your turns": True})
phrases(
    "lasting",
    {
        "you may look at the top card of your library any time": (SeesTop(),),
        "play with the top card of your library revealed": (SeesTop(revealed=True),),
        "players play with the top card of their libraries revealed": (SeesTop(EACH_PLAYER, True),),
        "players can cast spells only during their own turns": (
            Cant(On(Kind.CAST, Not(ControlledBy(ACTIVE_PLAYER)))),
        ),
        "you can cast spells only during your turn": (
            Cant(On(Kind.CAST, Not(ControlledBy(ACTIVE_PLAYER)), player=YOU)),
        ),
        "you may activate ((his|her|its) loyalty abilities|loyalty abilities of ~) [on any player 's turn]"
        " any time you could cast an instant": (
            AsThoughFlash(On(Kind.ACTIVATE, ITSELF, player=YOU, detail="loyalty")),
        ),
    },
)

phrases(
    "own_zones",
    {
        "your graveyard": ("graveyard",),
        "exile": ("exile",),
        "your graveyard or from exile": ("graveyard", "exile"),
    },
)
rule("line", "you may cast <self> from <own_zones> [(as long as|if) <condition>] .")(
    lambda _, zones, condition: Static((MayPlay(ITSELF, lands=False),), condition, zones)
)


rule("cost_by", "discarding <some>")(lambda some: Discard(narrowed(some, _OWN_HAND)))


rule("cost_by", "paying <number> life")(PayLife)
rule("cost_by", "paying <mana>")(PayMana)
rule("cost_by", "sacrificing <some>")(lambda some: Sacrifice(narrowed(some, YOURS)))
rule("cost_by", "exiling <some>")(lambda some: Move(some, "exile") if In("graveyard") in walk(some) else None)


@rule("line", "you may cast <self> from your graveyard by <cost_by> [and <cost_by>] <mana_too> .")
def _from_the_graveyard_by(_: Ref, first: Effect, second: Effect | None, mana_too: bool) -> Ability:
    cost = (*[PayManaCost()] * mana_too, first, *filter(None, [second]))
    return AlternativeCost("alternative", cost, zone="graveyard")


phrases(
    "mana_too", {"in addition to paying its other costs": True, "rather than paying its mana cost": False}
)


_THEM = "(it|that spell|those spells|them)"
phrases(
    "any_mana",
    {
        f"you may spend mana as though it were mana of any color to cast {_THEM}": "color",
        f"mana of any type can be spent to cast {_THEM}": "type",
        f"you may spend mana as though it were mana of any type to cast {_THEM}": "type",
    },
)


@rule("impulse", "<impulse> (, and|and|. if you cast a spell this way ,) <any_mana>")
def _with_any_mana(permission: Effect, kind: str) -> Effect | None:
    if not isinstance(permission, Apply) or not isinstance(permission.effect, MayPlay):
        return None
    cards = [part.ref for part in every(permission.effect.cards, Among)]
    if len(cards) != 1 or permission.once or isinstance(cards[0], Target):
        return None
    on = On(Kind.CAST, SpellMadeOf(cards[0]), player=YOU)
    return seq(permission, replace(permission, effect=AnyManaWillDo(on, kind == "type")))


# Other costs for other cards.
rule("lasting", f"you may cast <spells> [?from your hand] {FREE}")(
    lambda spells, from_hand: (OfferedCost(as_card(spells), from_hand=from_hand),)
)
rule("lasting", "you may pay <mana> rather than pay the mana cost for <spells> you cast")(
    lambda mana, spells: (OfferedCost(as_card(spells), (PayMana(mana),)),)
)


# Flash.
phrases("may_caster", {"you": YOU, "any player": EACH_PLAYER})
rule("lasting", "<may_caster> may cast <spells> as though they had flash")(
    lambda player, spells: (AsThoughFlash(On(Kind.CAST, spells, player=player)),)
)
rule("statement", "you may cast <spells> this turn as though they had flash")(
    lambda spells: Apply(AsThoughFlash(On(Kind.CAST, spells, player=YOU)))
)


def _own_flash(condition: Condition | None) -> Static | None:
    """A condition about its targets or costs is not known yet when the engine checks the timing."""
    if THIS in walk(condition) or has(condition, Pronoun, TimesPaid):
        return None
    return Static((AsThoughFlash(On(Kind.CAST, ITSELF)),), condition, ("stack",))


rule("line", "you may cast (this spell|~) as though it had flash [if <condition>] .")(_own_flash)
rule("line", "(if|as long as) <condition> , you may cast (this spell|~) as though it had flash .")(_own_flash)

# Prohibitions, as events that lack their player.
_CASTER = ControllerOf(That("each"))
_NOT_FOR_MANA = Not(AbilityKind("mana"))
phrases(
    "banned_origin",
    {
        "graveyards": WasCast("graveyard"),
        "graveyards or libraries": any_of(WasCast("graveyard"), WasCast("library")),
        "graveyards or exile": any_of(WasCast("graveyard"), WasCast("exile")),
        "anywhere other than their hand[s]": Not(WasCast("hand")),
    },
)
rule("ban", "cast <spells> [from <banned_origin>]")(
    lambda spells, origin: (On(Kind.CAST, all_of(spells, origin) if origin else spells),)
)


@rule("ban", "cast more than <number> <either_number> each turn")
def _beyond(most: int, spell: Filter) -> tuple[On, ...]:
    enough = Compare(TimesThisTurn(On(Kind.CAST, spell, player=_CASTER)), ">=", most)
    return (On(Kind.CAST, all_of(spell, Such(enough))),)


rule("ban", "play <lands>")(lambda lands: (On(Kind.PLAY, lands),))
rule("ban", "activate abilities of <plural>")(lambda sources: (of_sources(sources),))
phrases(
    "ban",
    {
        "activate abilities that aren't mana abilities": (On(Kind.ACTIVATE, other=_NOT_FOR_MANA),),
        "activate planeswalkers 's loyalty abilities": (
            On(Kind.ACTIVATE, Is("Planeswalker"), detail="loyalty"),
        ),
        "play lands or cast spells from your hand": (
            On(Kind.PLAY, origin="hand"),
            On(Kind.CAST, origin="hand"),
        ),
    },
)
rule("ban", "<ban> or <ban>")(lambda first, second: first + second)


@rule("lasting", "<ruled_players> can't <ban> [during <part_of_turn>]")
def _banned(who: Ref, bans: tuple[On, ...], when: Condition | None = None) -> Lasting:
    timed = (replace(on, subject=all_of(on.subject or "object", Such(when))) if when else on for on in bans)
    return tuple(Cant(replace(on, player=who)) for on in timed)


rule("lasting", "<spells> can't be cast")(lambda spells: (Cant(On(Kind.CAST, spells)),))


@rule("lasting", "<activations> can't be activated [?unless they 're mana abilities]")
def _cant_be_activated(on: On, but_for_mana: bool) -> Lasting | None:
    if but_for_mana and on.other:
        return None
    return (Cant(replace(on, other=_NOT_FOR_MANA) if but_for_mana else on),)


# Casting as an instruction (rule 608.2g).
same("castable", "<pronoun>", "<object_target>")
phrases("cast_from", {"your hand": Each(_OWN_HAND), "your graveyard": Each(_OWN_GRAVEYARD)})
same("cast_from", "among <pronoun>")


@rule("clause", f"you may cast <how_many> <either_number> from <cast_from> [?{FREE}]", cost=-1)
def _may_cast_from_among(how_many: HowMany, spells: Filter, cards: Ref, free: bool) -> Effect | None:
    return CastOneOf(cards, as_card(spells), how_many[0], free)


@rule(
    "instructions",
    "<instructions> if (that spell|a spell cast this way) would be put into (a|your) graveyard , "
    "exile it instead .",
    cost=-2,
)
def _exiled_after_casting(earlier: Effect) -> Effect | None:
    def exiled(spell: Filter) -> Effect:
        return Apply(Replace(On(Kind.MOVE, spell, origin="stack", destination="graveyard"), Divert("exile")))

    if has(earlier, CastOneOf):
        return seq(earlier, If(any_in(That("cast")), exiled(Among(That("cast")))))
    match steps_of(earlier)[-1]:
        case Apply(MayPlay(Among(card)), "turn"):
            return seq(earlier, exiled(SpellMadeOf(card)))
    return None


@PHRASES.checks.append
def _only_what_resolves_casts(ability: Ability, everything: Parts) -> bool:
    casts = has(everything, CastOneOf)
    return not casts or isinstance(ability, Spell | Activated | Triggered)


rule("ban", "attack with <plural>")(lambda attackers: (On(Kind.ATTACK, attackers),))
rule("ban", "block with <plural>")(lambda blockers: (On(Kind.BLOCK, blockers),))
rule("clause", f"you may play <exiled_cards> {FREE}", cost=1)(lambda cards: CastOneOf(cards, lands=True))
rule("clause", f"you may cast <castable> [?{FREE}] if (that|the) spell 's mana value is <comparison>")(
    lambda cards, free, limit: CastOneOf(cards, With("mana value", *limit), None, free)
)
rule("cast_from", "among (them|those cards)", cost=1)(lambda: PILE)


@rule("line", "<line> if a spell cast this way would be put into (a|your) graveyard , exile it instead .")
def _exiled_if_cast_this_way(line: object) -> Static | None:
    match line if isinstance(line, tuple) else (line,):
        case (Static((MayPlay(lands=False) as permission,)) as ability,):
            return replace(ability, effects=(replace(permission, then_exiled=True),))
    return None


@rule(
    "line",
    "you may cast this spell as though it had flash . if you cast it any time a sorcery couldn't have"
    " been cast , the controller of the permanent it becomes sacrifices it <later> .",
)
def _flash_at_a_price(on: On) -> tuple[Ability, ...]:
    flash = Static((AsThoughFlash(On(Kind.CAST, ITSELF)),), zones=("stack",))
    return flash, entering(If(CastInHaste(), Later(on, Sacrifice(THIS, ControllerOf(THIS)))))


# Copying a card in order to cast it, and leave to play a card for a while.
COPY = That("copy")

same("playable", "<pronoun>", "<exiled_cards>")
rule("playable", "<object_target>")(lambda target: target if In("graveyard") in walk(target) else None)
phrases("playable", {"[the] card[s] exiled this way": That("exiled")})
phrases("castable", {"the (copy|copies)": COPY})
same("castable", "<exiled_cards>", "<pronoun> from your graveyard")
phrases(
    "cast_from",
    {"among (the (revealed|milled|exiled) cards|[the] cards (revealed|milled|exiled) this way)": PILE},
)
rule("clause", f"<you_or_one> may cast <castable> [?{FREE}]")(
    lambda player, cards, free: done_by(CastOneOf(cards, None, None, free), player)
)
rule("action", "copy (<one_object>|<exiled_cards>)")(CopyCard)


phrases(
    "play_window",
    {
        "(until end of turn|this turn)": "turn",
        "until the end of your next turn": "end of your next turn",
        "until your next turn": "your next turn",
        "until your next end step": "your next end step",
        "for as long as (it|that card|they) remain[s] exiled": "forever",
    },
)
phrases("play_or_cast", {"[look at and] play": True, "[look at and] cast": False})


# It is leave to play the card from where it is now: once it has moved, it is a new object.
rule("impulse", f"you may <play_or_cast> <playable> <play_window> {FREE}")(
    lambda lands, cards, until: Apply(MayPlay(Among(cards), lands=lands, free=True), until)
)
same("clause", "<impulse>", cost=-1)
rule("permission", f"<you_or_one> may <play_or_cast> <playable> [?{FREE}]")(
    lambda player, lands, cards, free: Apply(MayPlay(Among(cards), player, lands=lands, free=free))
)
rule("permission", "you may play one of <plural_pronoun>")(
    lambda cards: Apply(MayPlay(Among(cards)), once=True)
)


@rule("permission", f"you may cast <spells> <in_pile> [?{FREE}]")
def _may_cast_from_the_pile(spells: Filter, _: bool, free: bool) -> Apply:
    return Apply(MayPlay(all_of(as_card(spells), Among(PILE)), lands=False, free=free))


rule("impulse", "<permission> <play_window>")(lambda permission, until: replace(permission, until=until))
rule("impulse", "<play_window> , <permission>")(lambda until, permission: replace(permission, until=until))


@PHRASES.checks.append
def _there_is_a_card_to_cast(ability: Ability, everything: Parts) -> bool:
    """It has to be a card that was put somewhere or pointed at, and not the spell that is resolving."""
    cast = [part.cards for part in everything if isinstance(part, CastOneOf)]
    copied = [part.what for part in everything if isinstance(part, CopyCard)]
    allowed = [
        part.effect.cards.ref
        for part in everything
        if isinstance(part, Apply)
        and isinstance(part.effect, MayPlay)
        and isinstance(part.effect.cards, Among)
    ]
    if (
        bool(copied) != (COPY in cast)
        or THIS in copied
        or (isinstance(ability, Spell) and THIS in cast + allowed)
    ):
        return False
    put = has(everything, Choose) or any(
        isinstance(part, Mill | Dig | Discard) or exiles(part) or getattr(part, "to", None) == "exile"
        for part in everything
    )
    return all(put or has(ref, In, Exiled) or ref in (THIS, That("subject")) for ref in allowed) and not any(
        SPELL in walk(ref) for ref in copied
    )


@PHRASES.checks.append
def _a_card_is_not_a_spell_yet(ability: Ability, everything: Parts) -> bool:
    return not any(
        isinstance(part, If)
        and has(part.then, CastOneOf, MayPlay)
        and isinstance(part.condition, Fits)
        and SPELL in walk(part.condition.filter)
        for part in everything
    )


rule("lasting", "<ruled_players> can cast spells only any time (they|you) could cast a sorcery")(
    lambda who: (OnlyAsSorcery(On(Kind.CAST, player=who)),)
)

rule("lasting", "each player who has cast (a|an) <one_spell> this turn can't cast additional <spells>")(
    lambda spell, again: tuple(map(Cant, _beyond(1, spell))) if spell == again else None
)

rule("cast_from", "among cards exiled with <self>")(lambda _: EXILED_WITH_THIS)
rule("permission", f"you may cast (a|an) <one_spell> from among cards exiled with <self> [?{FREE}]")(
    lambda spell, _, free: Apply(
        MayPlay(all_of(as_card(spell), Among(EXILED_WITH_THIS)), lands=False, free=free), once=True
    )
)
rule("impulse", f"you may cast <spells> <in_pile> <play_window> {FREE}")(
    lambda spells, pile, until: replace(_may_cast_from_the_pile(spells, pile, True), until=until)
)
rule("attack_force", "(a|an) <singular>")(lambda kind: (kind, 1))
rule("attack_force", "<self>")(lambda _: (ITSELF, 1))
rule("attack_force", "<number> or more <plural>")(lambda least, kind: (kind, least))


@rule("impulse", "during any turn you attacked with <attack_force> , you may <play_or_cast> <playable>")
def _in_turns_of_attack(force: tuple[Filter, int], lands: bool, cards: Ref) -> Effect:
    attacked = Compare(Count(Involved(On(Kind.ATTACK, force[0], player=YOU))), ">=", force[1])
    return Apply(MayPlay(all_of(Among(cards), Such(attacked)), lands=lands), "forever")
