"""Creating tokens, copies of permanents, and emblems."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import EVERYWHERE, Static
from judge.games.magic.model.base import Ability, Amount, Condition, Effect, Ref, every, has
from judge.games.magic.model.card import Face, token
from judge.games.magic.model.continuous import SetPT
from judge.games.magic.model.effects import Create
from judge.games.magic.model.filters import Is, all_of
from judge.games.magic.model.flow import If, OneOf, Together, seq, steps_of
from judge.games.magic.model.making import CreateCopy, CreateEmblem
from judge.games.magic.model.refs import ACTOR, That
from judge.games.magic.model.types import CARD_TYPES
from judge.games.magic.oracle.discourse import Pronoun, mentioned
from judge.games.magic.oracle.joining import amended
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


Size = tuple[Amount, Amount]

phrases("token_colors", {"colorless": ()})
rule("token_colors", "<color> [and <color>]", "<color> , <color> , and <color>")(
    lambda *colors: tuple(color for color in COLORS.values() if color in colors)
)
rule("type_words", "<subtype>", "<card_type>", "<snow>")(lambda word: (word,))
rule("type_words", "<type_words> (<subtype>|<card_type>)")(lambda earlier, word: (*earlier, word))
phrases("snow", {"snow": "Snow"})


@rule("token_kind", "[?legendary] [<size>] <token_colors> <type_words> token[s]")
def _token_kind(
    legendary: bool, size: Size | None, colors: tuple[str, ...], words: tuple[str, ...]
) -> Create | None:
    types = " ".join(word for word in words if word in (*CARD_TYPES, "Snow"))
    subtypes = " ".join(word for word in words if word not in (*CARD_TYPES, "Snow"))
    if not types or (size and {"Creature", "Vehicle"}.isdisjoint(words)):
        return None
    face = token(f"{'Legendary ' * legendary}{types} — {subtypes}", colors=colors)
    match size:
        case (int(power), int(toughness)):
            return Create(replace(face, power=power, toughness=toughness))
    return Create(face, size=size)


def _with(create: Create, abilities: tuple[Ability, ...] | None, name: str | None = None) -> Create:
    face = create.token
    return replace(
        create, token=replace(face, name=name or face.name, abilities=face.abilities + (abilities or ()))
    )


rule("new_token", "<token_kind> [with <abilities>] [named <proper_name>]")(_with)
rule("new_token", "<token_kind> named <proper_name> with <abilities>")(
    lambda create, name, abilities: _with(create, abilities, name)
)
rule("new_token", "<token>")(Create)


@rule("new_token", "<size> <type_words> token[s] that ('s|are) <token_colors>")
def _colors_afterwards(size: Size, words: tuple[str, ...], colors: tuple[str, ...]) -> Create | None:
    return _token_kind(False, size, colors, words)


@rule("token", "<token_kind> [with <abilities>]")
def _token_with_abilities(create: Create, abilities: tuple[Ability, ...] | None) -> Face | None:
    sizeless = create.token.power is None and "Creature" in create.token.types
    return None if sizeless else _with(create, abilities).token


phrases("token_state", {"tapped": (True, False), "tapped and attacking": (True, True)})
phrases(
    "token_state_after",
    {"that ('s|are) tapped and attacking": (True, True), "that ('s|are) attacking": (False, True)},
)
State = tuple[bool, bool]


@rule("tokens", "<quantity> [<token_state>] <new_token> [<token_state_after>] [<for_each>]")
def _tokens(
    count: Amount, state: State | None, create: Create, after: State | None, each: Amount | None
) -> Create:
    tapped, attacking = (
        any(flags) for flags in zip(state or (False, False), after or (False, False), strict=True)
    )
    return replace(create, count=times(count, each) if each else count, tapped=tapped, attacking=attacking)


rule("tokens", "a number of [<token_state>] <new_token> [<token_state_after>] equal to <amount>")(
    lambda state, create, after, count: _tokens(count, state, create, after, None)
)
rule("tokens", "<proper_name> , a <new_token>")(lambda name, create: _with(create, None, name))


@rule("action", "create[s] <tokens>", spanned=True)
def _create(span: Span, create: Create) -> Noted:
    nouns = all_of("token", *create.token.types, *create.token.subtypes)
    return mentioned(span, That("created"), nouns, create, plural=create.count != 1)


PHRASES.series("token_list", "tokens", "(and|, and)")
PHRASES.series("token_options", "tokens", "or")
rule("action", "create[s] <token_list>", spanned=True)(
    lambda span, tokens: mentioned(span, That("created"), Is("token"), Together(tokens), plural=True)
)
rule("action", "create[s] [your choice of] <token_options>", spanned=True)(
    lambda span, tokens: mentioned(span, That("created"), Is("token"), OneOf(tokens))
)


@rule(
    "instructions",
    "<instructions> (it has|the token has|(they|those tokens|the tokens|those creatures) have) <abilities> .",
    cost=-1,
)
def _the_token_has(earlier: Effect, abilities: tuple[Ability, ...]) -> Effect | None:
    """The abilities are part of the token's own text (rule 111.3)."""
    creates = every(earlier, Create)
    return amended(earlier, Create, token=_with(creates[-1], abilities).token) if creates else None


@rule(
    "instructions",
    "<instructions> its power is equal to <amount> and its toughness is equal to <amount> .",
    cost=-1,
)
def _the_tokens_size(earlier: Effect, *size: Amount) -> Effect | None:
    return amended(earlier, Create, size=size)


@rule(
    "token_copy",
    "<quantity> [<token_state>] token[s] that ('s a copy|are copies) of "
    "(<one_object>|<picked>|<exiled_cards>)",
)
def _token_copy(count: Amount, state: State | None, original: Ref) -> CreateCopy:
    return CreateCopy(original, count, ACTOR, *(state or ()))


rule("token_copy", "<token_copy> and <token_state_after>")(
    lambda create, state: replace(create, tapped=state[0], attacking=state[1])
)
rule("token_copy", "<token_copy> [,] except <copy_exceptions>")(
    lambda create, exceptions: None if create.exceptions else replace(create, exceptions=exceptions)
)
rule("action", "create[s] <token_copy>", spanned=True)(
    lambda span, create: mentioned(span, That("created"), Is("token"), create, plural=create.count != 1)
)


rule("action", "get[s] an emblem with <abilities>")(CreateEmblem)


@PHRASES.checks.append
def _creatures_have_a_size(ability: Ability, everything: Parts) -> bool:
    creates = [part for part in everything if isinstance(part, Create) and "Creature" in part.token.types]
    return all(each.size or each.token.power is not None or _defines_size(each.token) for each in creates)


def _defines_size(face: Face) -> bool:
    defining = [each for each in face.abilities if isinstance(each, Static) and each.zones == EVERYWHERE]
    sizes = [part for ability in defining for part in every(ability, SetPT)]
    return all(any(getattr(size, stat) is not None for size in sizes) for stat in ("power", "toughness"))


same("more_tokens", "create <count> of those tokens")


@rule(
    "instructions",
    "<instructions> if <condition> , (<more_tokens> instead|instead <more_tokens>) .",
)
def _more_tokens(earlier: Effect, condition: Condition, count: Amount) -> Effect | None:
    *before, last = steps_of(earlier)
    if not isinstance(last, Create | CreateCopy) or has(condition, Pronoun):
        return None
    return seq(*before, If(condition, replace(last, count=count), last))


rule("instructions", "<instructions> <more_tokens> instead if <condition> .")(
    lambda earlier, count, condition: _more_tokens(earlier, condition, count)
)


rule("tokens", "a <new_token> that 's blocking <one_object>")(
    lambda create, attacker: replace(create, blocking=attacker)
)
