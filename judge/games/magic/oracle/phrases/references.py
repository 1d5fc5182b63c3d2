"""Phrases that point at things: "target creature", "each opponent", "it", "a land you control"."""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from judge.games.magic.model.amounts import THAT_MUCH, Tally
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Filter, Ref, every, has, walk
from judge.games.magic.model.combat import AttackedBy
from judge.games.magic.model.effects import Move
from judge.games.magic.model.filters import (
    ANY_TARGET,
    OPPONENT,
    PLAYER,
    SPELL,
    AllOf,
    Among,
    ControlledBy,
    In,
    Is,
    Not,
    OwnedBy,
    Such,
    With,
    all_of,
    any_of,
    conjuncts,
)
from judge.games.magic.model.refs import (
    ACTIVE_PLAYER,
    ACTOR,
    DEFENDING_PLAYER,
    EACH_PLAYER,
    HOST,
    ITSELF,
    OPPONENTS,
    OTHER,
    OTHER_PLAYERS,
    THIS,
    YOU,
    YOUR_TEAM,
    YOURS,
    AsAGroup,
    Both,
    Chosen,
    ControllerOf,
    Each,
    Only,
    OwnerOf,
    Target,
    That,
    Top,
)
from judge.games.magic.oracle.discourse import (
    A_CHARACTER,
    A_PLAYER,
    EITHER,
    WHAT_WAS_CAST,
    Pronoun,
    again,
    mentioned,
    other_than_before,
)
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.nouns import has_zone, is_card, own_parts
from judge.games.magic.oracle.tokens import SELF
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


AN_OBJECT: frozenset[str] = frozenset()
"""No "that ..." means it, only "it"."""

_SELF_NOUNS = (
    "creature|artifact|enchantment|land|permanent|planeswalker|card|spell|token|aura|equipment|vehicle|saga|class"
    "|case|spacecraft|emblem"
)
rule("self", SELF, f"this ({_SELF_NOUNS})", spanned=True)(lambda span: mentioned(span, THIS, AN_OBJECT))


@rule("host", "(enchanted|equipped) <that_noun>", spanned=True)
def _host(span: Span, noun: str) -> Noted | None:
    return None if noun == "player" else mentioned(span, HOST, Is(noun))


phrases("that_noun", {word: word for word in ("card", "spell", "permanent", "token", "player")})
phrases("that_noun", {"source": "source", "[spell or] ability": "ability"})
phrases("those_noun", {f"{word}s": word for word in ("card", "spell", "permanent", "token")})
same("that_noun", "<card_type>", "<subtype>")
same("those_noun", "<card_types>", "<subtypes>")


SOMEONE = That("the player in question")
"""Marks the subject's place in what is said of a player."""


def said_of(player: Ref, state: Condition) -> Condition:
    return substituted(state, SOMEONE, player)


def in_its_place(filter: Filter) -> Filter:
    """For something that could be anywhere, such as a target: "a creature" is no creature card or spell."""
    placed = any(part in (SPELL, Is("card"), Is("ability")) for part in own_parts(filter))
    return filter if placed or isinstance(filter, Among) else all_of(filter, In("battlefield"))


def besides(span: Span, other: bool, filter: Filter) -> Filter:
    return other_than_before(span, filter, aside=True) if other else filter


def narrowed(some: Chosen, *more: Filter) -> Chosen:
    return replace(some, filter=all_of(some.filter, *more))


def located(filter: Filter) -> bool:
    """A card has to be somewhere; anything else is on the battlefield or the stack."""
    return has_zone(filter) or not is_card(filter)


# How many targets: the most (None for any number), the least (None for exactly that), and whether "other".
phrases("how_many", {"any number of": (None, None), "one or two": (2, 1), "one , two , or three": (3, 1)})
rule("how_many", "up to <count>")(lambda count: (count, 0))
rule("how_many", "<count>")(lambda count: (count, None))
phrases("how_many", {"one or more": (None, 1), "up to that many": (THAT_MUCH, 0)})
rule("how_many", "exactly <number>")(lambda count: (count, None))


@PHRASES.checks.append
def _targets_are_counted_beforehand(ability: Ability, everything: Parts) -> bool:
    counts = tuple(part.count for part in every(ability, Target))
    return That("result") not in walk(counts) and not has(counts, Tally, Target)


HowMany = tuple[Amount | None, int | None]


def _target(
    span: Span, how_many: HowMany | None, other: bool, filter: Filter, together: AsAGroup | None = None
) -> Noted | None:
    if not located(filter):
        return None
    count, least = how_many or (1, None)
    if count != 1 and {In("graveyard"), OwnedBy(OPPONENTS)} <= set(conjuncts(filter)):
        together = together or AsAGroup("one owner")  # "From an opponent's graveyard" is from one.
    target = Target(other_than_before(span, filter) if other else filter, span.start, count, least, together)
    return mentioned(span, target, filter, plural=count != 1)


rule("object_target", "[<how_many>] [?(another|other|second|third)] target <either_number>", spanned=True)(
    _target
)


@rule("object_target", "<how_many> [?other] target <plural> <together> [(in|from) <zone>]", spanned=True)
def _targets_as_a_group(
    span: Span, how_many: HowMany, other: bool, filter: Filter, together: AsAGroup, zone: Filter | None
) -> Noted | None:
    if together.rule == "one owner":
        zone = None if zone else In("graveyard")
    filter = all_of(filter, zone) if zone else filter
    return _target(span, how_many, other, filter, together) if is_card(filter) == has_zone(filter) else None


phrases(
    "together",
    {
        "from a single graveyard": AsAGroup("one owner"),
        "controlled by different players": AsAGroup("different controllers"),
        "with different names": AsAGroup("different names"),
    },
)
rule("together", "with total mana value <count> or less")(lambda most: AsAGroup("mana value", most))
rule("together", "with total power <count> or less")(lambda most: AsAGroup("power", most))

phrases("player_noun", {"player[s]": PLAYER, "opponent[s]": OPPONENT})
rule("mixed_noun", "<player_noun> or planeswalker")(lambda player: any_of(player, "Planeswalker"))
rule("mixed_noun", "<singular> or <player_noun>")(any_of)
rule("mixed_noun", "<player_noun> or battle")(lambda player: any_of(player, "Battle"))
rule("mixed_noun", "<singular> , <singular> , or <player_noun>")(any_of)
rule("player_target", "[<how_many>] target <players_described>", spanned=True)(
    lambda span, many, noun: _target(span, many, False, noun)
)
same("players_described", "<player_noun>")
rule("players_described", "<player_noun> who <player_state>")(
    lambda noun, state: all_of(noun, Such(said_of(That("each"), state)))
)
rule("players_described", "<player_noun> with <threshold> cards in hand")(
    lambda players, limit: all_of(players, With("hand size", *limit))
)
rule("players_described", "<player_noun> with <threshold> <score>")(
    lambda players, limit, score: all_of(players, With(score, *limit))
)
rule("players_described", "<player_noun> other than (<one_player>|<player_target>)")(
    lambda players, one: all_of(players, Not(Among(one)))
)
rule("mixed_target", "[<how_many>] target <mixed_noun>", spanned=True)(
    lambda span, many, noun: _target(span, many, False, noun)
)
rule("mixed_target", "any [?other] target", spanned=True)(
    lambda span, other: _target(span, None, other, ANY_TARGET)
)
rule("mixed_target", "<how_many> [?other] targets", spanned=True)(
    lambda span, many, other: _target(span, many, other, ANY_TARGET)
)
rule("mixed_target", "(another|a third) target", spanned=True, cost=2)(
    lambda span: _target(span, None, True, ANY_TARGET)
)


def _each(span: Span, other: bool, filter: Filter, one_by_one: bool = False) -> Noted | None:
    if not located(filter):
        return None
    everyone = Each(other_than_before(span, filter) if other else filter)
    return mentioned(span, everyone, filter, plural=True, each=That("each") if one_by_one else None)


rule("group", "[all] [?other] <plural>", spanned=True)(_each)
rule("group", "each [?other] <after_each>", spanned=True)(
    lambda span, other, filter: _each(span, other, filter, True)
)


def _pronoun(span: Span, noun: str | None = None, plural: bool = False, or_player: bool = False) -> Noted:
    return Noted(Pronoun(span.start, noun, plural, or_player), ())


rule("pronoun", "it", spanned=True)(_pronoun)
rule("pronoun", "itself", spanned=True)(lambda span: Pronoun(span.start, reflexive=True))
rule("pronoun", "he", "she", "him", "her", "himself", spanned=True)(lambda span: _pronoun(span, A_CHARACTER))
rule("pronoun", "them", "they", "each of them", spanned=True)(lambda span: _pronoun(span, None, True))
rule("pronoun", "(that|the) <that_noun>", spanned=True)(
    lambda span, noun: None if noun == "player" else again(span, noun)
)
rule("pronoun", "[each of] those <those_noun>", spanned=True)(lambda span, noun: _pronoun(span, noun, True))


@rule("pronoun", "the <that_noun> <whose_it_is>", spanned=True)
def _the_noun_that(span: Span, noun: str, having: Filter) -> Noted:
    pronoun = Pronoun(span.start, noun, having=having)
    return mentioned(span, pronoun, AN_OBJECT)


phrases(
    "whose_it_is",
    {"you control": YOURS, "you don't control": Not(YOURS), "an opponent controls": ControlledBy(OPPONENTS)},
)
rule("pronoun", "the sacrificed <that_noun>", spanned=True)(
    lambda span, noun: mentioned(span, That("sacrificed"), Is(noun))
)
rule("pronoun", "the sacrificed <those_noun>", cost=1)(lambda _: That("sacrificed"))
rule("pronoun", "the discarded card[s]")(lambda: That("discarded"))


@rule("top_cards", "the top [<count>] card[s] of <whose> library", spanned=True)
def _top_cards(span: Span, count: Amount | None, player: Ref) -> Noted:
    return mentioned(span, Top(count or 1, player), Is("card"), plural=count is not None)


@rule(
    "top_cards",
    "<count> card[s] from the top of <whose> library",
    "[a number of] cards equal to <amount> from the top of <whose> library",
    spanned=True,
)
def _cards_from_the_top(span: Span, count: Amount, player: Ref) -> Noted:
    return mentioned(span, Top(count, player), Is("card"), plural=count != 1)


rule("top_cards", "[a number of] cards from the top of <whose> library equal to <amount>", spanned=True)(
    lambda span, player, count: _cards_from_the_top(span, count, player)
)


same(
    "objects",
    "<self>",
    "<host>",
    "<object_target>",
    "each of <object_target>",
    "<group>",
    "<pronoun>",
    "<top_cards>",
)
rule("objects", "<self> from your <zone_name>")(lambda _, zone: Only(THIS, In(zone)))
rule("objects", "<self> from exile")(lambda _: Only(THIS, In("exile")))
rule("objects", "<pronoun> from (your|a|their) graveyard")(lambda card: Only(card, In("graveyard")))
same("one_object", "<self>", "<host>", "<object_target>", "<pronoun>")


@rule("objects", "<group> and <group>", cost=2)
def _both_groups(first: Each, second: Each) -> Ref | None:
    """A "you control" at the end alone may be meant for both."""
    whose = [
        any(isinstance(part, ControlledBy) for part in own_parts(each.filter)) for each in (first, second)
    ]
    return None if whose == [False, True] else Both((first, second))


@rule("objects", "<one_object> and (<object_target>|<group>|<self>|<host>|<pronoun>)", spanned=True)
def _object_and_object(span: Span, first: Ref, second: Ref) -> Noted:
    return mentioned(
        span, Both((first, second)), span.notes[-1].nouns if span.notes else AN_OBJECT, plural=True
    )


# What a player picks as the instruction is carried out. The verb says among what: see `picked`.
rule("some", "<how_many> <such_things>")(lambda many, filter: Chosen(filter, *many))
rule("some", "<another>")(Chosen)
rule("such_things", "[?other] <either_number>", spanned=True)(besides)
rule("another", "another <singular>", spanned=True)(lambda span, filter: besides(span, True, filter))


def picked(span: Span, chosen: Chosen, build: Callable[[Ref], Effect], *among: Filter) -> Noted | None:
    filter = all_of(chosen.filter, *(each for each in among if each not in walk(chosen.filter)))
    if not located(filter):
        return None
    ref = replace(chosen, filter=filter)
    return mentioned(span, ref, filter, build(ref), plural=chosen.count != 1, it="unclear")


# Players.
phrases("player", {"you": YOU, "(your opponents|an opponent)": OPPONENTS, "the active player": ACTIVE_PLAYER})
phrases("you_or_all", {"you": YOU, "players": EACH_PLAYER})
phrases("you_or_one", {"you": YOU})
same("you_or_one", "<one_player>")
same("player", "<one_player>", "<player_target>", "<each_player>")
rule("one_player", "that (player|opponent)", "the player", "they", "them", spanned=True)(
    lambda span: _pronoun(span, "player")
)


def _player(span: Span, ref: Ref) -> Noted:
    return mentioned(span, ref, A_PLAYER)


@rule("one_player", "that player or that planeswalker 's controller", spanned=True)
@rule(
    "one_player",
    "that (player|permanent 's controller) or that (player|permanent 's controller)",
    spanned=True,
)
def _that_player_or_controller(span: Span) -> Noted:
    return _player(span, ControllerOf(Pronoun(span.start, EITHER)))


rule("recipient", "that (player or planeswalker|permanent or player|creature or player)", spanned=True)(
    lambda span: _pronoun(span, EITHER)
)
rule("one_player", "the controller of <one_object>", "<its> controller", spanned=True)(
    lambda span, ref: _player(span, ControllerOf(ref))
)
rule("one_player", "the owner of <one_object>", spanned=True)(lambda span, ref: _player(span, OwnerOf(ref)))
rule("one_player", "[the] defending player", spanned=True)(lambda span: _player(span, DEFENDING_PLAYER))
rule("one_player", "enchanted (player|opponent)", spanned=True)(lambda span: _player(span, HOST))
rule("one_player", "<its> owner", spanned=True)(lambda span, ref: _player(span, OwnerOf(ref)))
phrases(
    "everyone",
    {
        "each player": EACH_PLAYER,
        "each opponent": OPPONENTS,
        "each of your opponents": OPPONENTS,
        "each other player": OTHER_PLAYERS,
    },
)
rule("everyone", "each <players_described>")(
    lambda filter: Each(filter) if isinstance(filter, AllOf) else None
)
rule("each_player", "<everyone>", spanned=True)(
    lambda span, ref: mentioned(span, ref, A_PLAYER, plural=True, each=That("each"))
)

# The subject of a verb. "An opponent" is left out: it would be a choice.
same("subject", "<one_player>", "<player_target>")
phrases("subject", {"you": YOU})
rule("subject", "<everyone>", spanned=True)(
    lambda span, ref: mentioned(span, ref, A_PLAYER, plural=True, each=ACTOR)
)

rule("its", "its", spanned=True)(_pronoun)
rule("its", "his", "her", spanned=True)(lambda span: _pronoun(span, A_CHARACTER))
same("its", "<one_object> 's")
phrases("whose", {"your": YOU, "your opponents 's": OPPONENTS})
rule("whose", "their", spanned=True)(lambda span: _pronoun(span, "player"))
same("whose", "(<one_player>|<player_target>|<each_player>) 's")

phrases("recipient", {"you": YOU})
same("recipient", "<objects>", "<one_player>", "<player_target>", "<each_player>", "[each of] <mixed_target>")
same("recipients", "<recipient>")
rule("recipients", "<recipient> and <recipient>", cost=1)(lambda first, second: Both((first, second)))

# A description that an event's subject fits: "a creature you control", "this creature".
rule("described", "<self>", "<host>", "<pronoun>")(Among)
same("described", "(a|an) <singular>")
rule("described", "another <singular>")(lambda filter: all_of(OTHER, filter))
rule("described", "<self> or another <singular>")(lambda _, filter: any_of(ITSELF, all_of(OTHER, filter)))
rule("described", "<self> or (a|an) <singular>")(lambda _, filter: any_of(ITSELF, filter))
rule("described", "<self> or <host>")(lambda this, host: any_of(Among(this), Among(host)))
rule("described", "<host> or another <singular>")(
    lambda host, filter: any_of(Among(host), all_of(Not(Among(host)), filter))
)
rule("described", "(a|an) <singular> or (a|an) <singular>", cost=1)(
    lambda first, second: any_of(first, second) if places_alike(first, second) else None
)


def places_alike(first: Filter, second: Filter) -> bool:
    """Whether "a ... or a ..." is one description, with no qualifier that could be meant for both."""
    qualified = [any(isinstance(p, ControlledBy | In) for p in own_parts(each)) for each in (first, second)]
    return qualified[0] == qualified[1] and is_card(first) == is_card(second)


def fitting(ref: Ref) -> Filter:
    """The description for a lasting rule: one that covers later arrivals too, for a group (rule 611.2c)."""
    return ref.filter if isinstance(ref, Each) else Among(ref)


@rule("recipients", "each opponent and each <after_each> they control")
def _opponents_and_theirs(filter: Filter) -> Ref:
    return Both((OPPONENTS, Each(all_of(filter, ControlledBy(OPPONENTS)))))


rule("recipient", "the player or planeswalker <known_object> (is|'s) attacking")(AttackedBy)
rule("one_player", "[(the|that)] attacking player", spanned=True)(lambda span: _player(span, ACTIVE_PLAYER))


@rule("subject", "<player_target> each", spanned=True)
def _targets_each(span: Span, players: Target) -> Noted | None:
    return (
        None
        if players.count == 1
        else Noted(players, (*span.notes[:-1], replace(span.notes[-1], each=ACTOR)))
    )


@rule("everyone", "each other opponent", spanned=True)
def _each_other_opponent(span: Span) -> Ref:
    return Each(all_of(OPPONENT, Not(Among(Pronoun(span.start, "player")))))


rule("spell_in_question", "it", "her", spanned=True)(lambda span: _pronoun(span, WHAT_WAS_CAST))


same("spell_in_question", "<self>")
rule("spell_in_question", "that <that_noun>", spanned=True)(_pronoun)
phrases("player", {"your team": YOUR_TEAM})


@rule("destination", "to its owner 's hand", spanned=True, cost=5)
def _to_its_owners_hand(span: Span) -> Noted:
    """The dearer reading, for when a later "that player" has nobody else to be."""
    return mentioned(span, OwnerOf(Pronoun(span.start)), A_PLAYER, Move(THIS, "hand"))


@rule("some", "<one_such> or <one_such>", cost=1)
def _one_or_another(first: Filter, second: Filter) -> Chosen | None:
    return Chosen(any_of(first, second)) if places_alike(first, second) else None


same("one_such", "<another>", "(a|an) <singular>")

rule("mixed_noun", "<singular> , <player_noun> , or planeswalker")(
    lambda first, player: any_of(first, player, "Planeswalker")
)

rule("players_described", "<player_noun> with exactly <number> life")(
    lambda players, life: all_of(players, With("life", "=", life))
)


@rule("mixed_target", "any [?other] target that isn't (a|an) <subtype>", spanned=True)
def _any_target_except(span: Span, other: bool, kind: str) -> Noted | None:
    return _target(span, None, other, all_of(ANY_TARGET, Not(Is(kind))))
