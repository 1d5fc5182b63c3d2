"""Choosing as an ability resolves or a permanent enters: objects, players, names, piles."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import Static, Triggered
from judge.games.magic.model.base import Ability, Effect, Filter, Ref, has, walk
from judge.games.magic.model.choices import (
    CHOSEN_PLAYER,
    ChooseName,
    ChoosePlayer,
    ChooseX,
    ChosenNumber,
    OnePile,
    Separate,
    WasChosen,
)
from judge.games.magic.model.conditions import AllTrue, Compare, Done, Fits
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import Choose, ChooseWord, Discard, Look, Move, PayMana, Sacrifice
from judge.games.magic.model.filters import (
    OPPONENT,
    Among,
    ControlledBy,
    In,
    Is,
    Not,
    OfChosen,
    OwnedBy,
    With,
    all_of,
)
from judge.games.magic.model.flow import Do, May, seq, steps_of
from judge.games.magic.model.history import CountUse, Uses
from judge.games.magic.model.piles import Rest
from judge.games.magic.model.refs import ACTOR, THIS, Both, Chosen, Each, Remembered, Target, That
from judge.games.magic.model.types import CREATURE_TYPES
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, mentioned
from judge.games.magic.oracle.joining import OfChoice, done_by
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.entering import as_it_enters
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


_THAT_PLAYER = That("chosen player")


def _choose_player(players: Filter) -> Effect:
    return Choose(Remembered(Chosen(players), _THAT_PLAYER.name))


@rule(
    "action", "choose[s] (<from_pile>|<picked>|<object_target>|<player_target>|<mixed_target>)", spanned=True
)
def _choose_things(span: Span, what: Ref) -> Noted:
    notes = (
        replace(note, nouns=note.nouns | {"chosen"})
        if note.ref is what and "player" not in note.nouns
        else note
        for note in span.notes
    )
    return Noted(Choose(what), tuple(notes))


rule("pronoun", "the chosen <that_noun>", spanned=True)(
    lambda span, noun: None if noun == "player" else Pronoun(span.start, "chosen")
)
rule("pronoun", "the chosen <those_noun>", spanned=True)(lambda span, _: Pronoun(span.start, "chosen", True))
rule("action", "choose <target_list>", spanned=True)(
    lambda span, targets: mentioned(
        span,
        Both(targets),
        frozenset.intersection(*(note.nouns for note in span.notes if note.ref in targets)) | {"chosen"},
        Choose(Both(targets)),
        plural=True,
    )
)
rule("action", "choose (a|an) <player_noun>", spanned=True)(
    lambda span, players: mentioned(span, _THAT_PLAYER, A_PLAYER, _choose_player(players))
)
rule("some_opponent", "an opponent", spanned=True)(lambda span: mentioned(span, _THAT_PLAYER, A_PLAYER))
rule("clause", "<some_opponent> <predicate>")(
    lambda player, effect: seq(_choose_player(OPPONENT), done_by(effect, player))
)
phrases(
    "action",
    {
        "choose[s] a color": ChooseWord("color"),
        "choose[s] a creature type": ChooseWord("creature type"),
        "choose[s] a basic land type": ChooseWord("basic land type"),
        "choose[s] (a pile|one of those piles)": Choose(OnePile()),
        "look at an opponent 's hand": seq(
            _choose_player(OPPONENT), Look(Each(all_of("card", In("hand"), OwnedBy(_THAT_PLAYER))))
        ),
    },
)


@rule("action", "choose[s] (a|an|any) <singular> name")
def _choose_a_name(filter: Filter) -> Effect | None:
    return ChooseName(None if filter == Is("card") else filter) if Is("card") in walk(filter) else None


phrases(
    "qualifier",
    {
        "with the chosen name": OfChosen("card name"),
        "with that name": OfChosen("card name", just_now=True),
        "of that color": OfChosen("color", just_now=True),
        "of that type": OfChosen("creature type", just_now=True),
    },
)
rule("condition", "<one_object> has the chosen name")(lambda ref: Fits(ref, OfChosen("card name")))


phrases(
    "giving_up",
    {"sacrifice[s]": Sacrifice(THIS), "discard[s]": Discard(THIS), "exile[s]": Move(THIS, "exile")},
)


@rule("actions", "choose[s] <picked> (and|, then) <giving_up> the rest")
def _choose_and_lose_the_rest(kept: Chosen, giving_up: Sacrifice | Discard | Move) -> Effect | None:
    """All the players choose before any of them gives up the rest."""
    if not has(kept.filter, ControlledBy, OwnedBy):
        return None
    return seq(Choose(kept), replace(giving_up, what=Each(all_of(kept.filter, Not(Among(That("chosen")))))))


rule("action", "separate[s] (<objects>|<from_pile>) into two piles")(Separate)
phrases("from_pile", {"(one|that|the chosen) pile": OnePile(), "the other pile": Rest()})


PHRASES.needs(OnePile(), Separate)


@rule("predicate", "may pay <mana>", cost=1)
def _may_pay_x(mana: str) -> Effect | None:
    return May(seq(ChooseX(0, mana), PayMana(mana))) if "X" in mana else None


@rule("triggered", "<triggered> do this only once each turn .")
def _only_once_each_turn(ability: Triggered) -> Ability | None:
    first, *rest = steps_of(ability.effect)
    if (
        not isinstance(first, May)
        or first.by != ACTOR
        or any(getattr(step, "condition", None) != Done() for step in rest)
    ):
        return None
    unused = Compare(Uses("done"), "=", 0)
    condition = AllTrue((ability.condition, unused)) if ability.condition else unused
    return replace(ability, effect=seq(May(seq(first.effect, CountUse("done"))), *rest), condition=condition)


phrases(
    "qualifier",
    {f"of the {aspect} of your choice": OfChoice(aspect) for aspect in ("color", "creature type")},
)


@PHRASES.checks.append
def _the_word_was_chosen(ability: Ability, everything: Parts) -> bool:
    """ "That name" can also be the name of a card that was mentioned."""
    chosen = {
        getattr(part, "aspect", "card name")
        for part in everything
        if isinstance(part, ChooseWord | ChooseName)
    }
    meant = {part.aspect for part in everything if isinstance(part, OfChosen) and part.just_now}
    return not has(everything, OfChoice) and meant <= chosen


@PHRASES.checks.append
def _the_player_was_chosen_here(ability: Ability, everything: Parts) -> bool:
    """Another ability of the card would not know who it was."""
    names = {part.name for part in everything if isinstance(part, Remembered)}
    return _THAT_PLAYER not in everything or _THAT_PLAYER.name in names


@PHRASES.checks.append
def _you_choose_the_targets(ability: Ability, everything: Parts) -> bool:
    """The engine has no way to let another player pick one (rule 601.2c)."""
    theirs = [part for part in everything if isinstance(part, Do | Choose | May) and part.by != ACTOR]
    return not any(isinstance(part, Choose) and isinstance(part.what, Target) for part in walk(tuple(theirs)))


# What a permanent chooses as it enters.
rule("action", "choose a color other than <color>", cost=1)(
    lambda color: ChooseWord("color", tuple(each for each in COLORS.values() if each != color))
)
rule("action", "choose a creature type other than <subtype>", cost=1)(
    lambda word: ChooseWord("creature type", tuple(sorted(CREATURE_TYPES - {word})))
)
rule("statics", "<as_entering> choose (a|an) <player_noun> .")(
    lambda _, kind: (as_it_enters(ChoosePlayer(kind)),)
)
rule("one_player", "the chosen (player|opponent)", cost=1, spanned=True)(
    lambda span: mentioned(span, CHOSEN_PLAYER, A_PLAYER)
)

# Anchor words (rule 614.12c).
PHRASES.terminal("anchor")(
    lambda token: token.written if token.written.istitle() and token.word.isalpha() else None
)
rule("anchored", "• <anchor> — <line>")(
    lambda word, found: (word, found if isinstance(found, tuple) else (found,))
)


@rule("line", "<as_entering> choose <anchor> or <anchor> . <anchored> <anchored>")
def _anchor_words(
    _: Ref, first: str, second: str, *options: tuple[str, tuple[Ability, ...]]
) -> tuple[Ability, ...] | None:
    if (first, second) != tuple(word for word, _ in options):
        return None
    found: list[Ability] = [as_it_enters(ChooseWord("word", (first, second)))]
    for word, abilities in options:
        for ability in abilities:
            if not isinstance(ability, Static | Triggered):
                return None
            condition = (
                AllTrue((WasChosen(word), ability.condition)) if ability.condition else WasChosen(word)
            )
            found.append(replace(ability, condition=condition))
    return tuple(found)


phrases("quality", {"the chosen player": ControlledBy(CHOSEN_PLAYER)})  # 702.16k


@PHRASES.checks.append
def _protection_is_its_own(ability: Ability, everything: Parts) -> bool:
    """Granted to something else, it would ask that permanent which player it chose."""
    granted = (
        change.ability
        for part in walk(ability)
        if isinstance(part, Modify) and part.what != THIS
        for change in part.changes
        if isinstance(change, Gain)
    )
    return not any(CHOSEN_PLAYER in walk(each) for each in granted)


_NUMBERS = tuple(map(str, range(17)))
"""No card has a higher mana value than these, and an answer that is not among them is not taken."""
rule("statics", "<as_entering> choose a number .")(lambda _: (as_it_enters(ChooseWord("number", _NUMBERS)),))
phrases("possession", {"mana value equal to the chosen number": With("mana value", "=", ChosenNumber())})
