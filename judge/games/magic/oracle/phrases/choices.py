"""Choosing as an ability resolves or a permanent enters: objects, players, names, piles."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import Static, Triggered
from judge.games.magic.model.base import (
    Ability,
    Effect,
    Filter,
    Node,
    Ref,
    every,
    has,
    rebuilt,
    walk,
    walk_all,
)
from judge.games.magic.model.card import Face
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
from judge.games.magic.model.effects import (
    Choose,
    ChooseWord,
    Destroy,
    Discard,
    Look,
    Move,
    PayMana,
    Sacrifice,
)
from judge.games.magic.model.filters import (
    OPPONENT,
    Among,
    ControlledBy,
    In,
    Is,
    Not,
    OfChosen,
    OwnedBy,
    Such,
    all_of,
    any_of,
    conjuncts,
)
from judge.games.magic.model.flow import Do, May, seq, steps_of
from judge.games.magic.model.history import CountUse, Uses
from judge.games.magic.model.piles import Rest
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.refs import (
    ACTOR,
    EACH_PLAYER,
    OTHER_PLAYERS,
    THIS,
    Both,
    Chosen,
    Each,
    Remembered,
    Target,
    That,
)
from judge.games.magic.model.types import CARD_TYPES, CREATURE_TYPES, PERMANENT_TYPES
from judge.games.magic.oracle.discourse import A_PLAYER, CHOSEN_ONES, Pronoun, mentioned
from judge.games.magic.oracle.joining import OfChoice, done_by
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.entering import as_it_enters
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


_THAT_PLAYER = That("chosen player")


def _choose_player(players: Filter, at_random: bool = False) -> Effect:
    return Choose(Remembered(Chosen(players, at_random=at_random), _THAT_PLAYER.name))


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
rule("action", "choose <a_player> [?at random]", spanned=True)(
    lambda span, *which: mentioned(span, _THAT_PLAYER, A_PLAYER, _choose_player(*which))
)
same("a_player", "(a|an) <players_described>")
phrases("a_player", {"another player": OTHER_PLAYERS.filter, "one of your opponents": OPPONENT})
rule("some_opponent", "an opponent", spanned=True)(lambda span: mentioned(span, _THAT_PLAYER, A_PLAYER))
rule("clause", "<some_opponent> <predicate>")(
    lambda player, effect: seq(_choose_player(OPPONENT), done_by(effect, player))
)
phrases(
    "action",
    {
        "choose[s] a color": ChooseWord("color"),
        "choose[s] a creature type": ChooseWord("creature type"),
        "choose[s] a card type": ChooseWord("card type"),
        "choose[s] a permanent type": ChooseWord("card type", tuple(sorted(PERMANENT_TYPES))),
        "choose[s] odd or even": ChooseWord("word", ("odd", "even")),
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


@rule("instructions", "<sentence> (, then|. [then]) destroy the rest .")
def _destroy_the_rest(earlier: Effect) -> Effect | None:
    """The others of the kind that was chosen from, whoever's they are."""
    choice = steps_of(earlier)[-1]
    if not isinstance(choice, Choose) or not isinstance(choice.what, Chosen) or has(choice.what, In, Among):
        return None
    kind = [part for part in conjuncts(choice.what.filter) if not isinstance(part, ControlledBy)]
    if has(choice.what, ControlledBy) and choice.by != EACH_PLAYER:
        return None
    return seq(earlier, Destroy(Each(all_of(*kind, Not(Among(That("chosen")))))))


phrases("qualifier", {"not chosen this way": Not(Among(CHOSEN_ONES))})
phrases("this_way", {"chosen this way": CHOSEN_ONES})


@PHRASES.checks.append
def _one_choice_is_meant(ability: Ability, everything: Parts) -> bool:
    """Whatever else is picked on the way would be taken for it."""
    choices = [part for part in everything if isinstance(part, Choose)]
    picks = {part for part in everything if isinstance(part, Chosen)}
    if CHOSEN_ONES in walk(tuple(every(ability, PayMana))):
        return False  # Nothing would keep the player from choosing more than they can pay for.
    return CHOSEN_ONES not in everything or (len(choices) == 1 and picks <= set(walk(choices[0])))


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
    chosen |= {"creature type"} if "card type" in chosen else set()  # "That type" may be either.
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

PHRASES.series("card_type_options", "card_type", "or")
rule("action", "choose[s] <card_type_options>")(lambda words: ChooseWord("card type", words))
rule("action", "choose a card type other than <card_type> [or <card_type>]")(
    lambda *but: ChooseWord("card type", tuple(word for word in CARD_TYPES if word not in but))
)
rule("action", "choose a number between <number> and <number>")(
    lambda least, most: ChooseWord("number", tuple(map(str, range(least, most + 1))))
)
phrases("bare_amount", {"the chosen number": ChosenNumber()})
_PARITY = any_of(*(all_of(f"of {word} mana value", Such(WasChosen(word))) for word in ("odd", "even")))
phrases("possession", {"[a] mana value of the chosen quality": _PARITY})


@PHRASES.finishers.append
def _the_chosen_type(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:
    """ "The chosen type" is of whichever sort the card has its player choose (rule 607.2d)."""
    if "type" not in printed.text:
        return face
    sorts = {part.aspect for part in walk_all(face) if isinstance(part, ChooseWord) and "type" in part.aspect}
    if len(sorts) != 1 or "creature type" in sorts:
        return face

    def of_that_sort(part: Node) -> Node:
        meant = isinstance(part, OfChosen) and part.aspect == "creature type"
        return OfChosen(min(sorts), getattr(part, "just_now", False)) if meant else part

    finished: Face = rebuilt(face, of_that_sort)
    return finished
