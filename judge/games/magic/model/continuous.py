"""Lasting effects: changes to characteristics, changes to the rules, and replacements."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import (
    Ability,
    Amount,
    Continuous,
    Cost,
    Effect,
    Filter,
    Node,
    Ref,
    has,
    walk,
)
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import THIS, YOU

CHOSEN = "chosen"
"""Stands for the colour or type that `ChooseWord` chose."""


class Change(Node, frozen=True):
    """A change to characteristics, made in one layer."""


class CopyOf(Change, frozen=True):
    original: Ref
    exceptions: tuple[Change, ...] = ()


class Retain(Change, frozen=True):
    """An exception to a copy effect: the copy keeps its own `name`, or has `this ability`."""

    what: Literal["name", "this ability"]


class Control(Change, frozen=True):
    player: Ref = YOU


class AddTypes(Change, frozen=True):
    """Supertypes, card types and subtypes alike."""

    words: tuple[str, ...]


class SetTypes(Change, frozen=True):
    """Card types replace the card types, and subtypes replace those of their own kind."""

    words: tuple[str, ...]


class AllCreatureTypes(Change, frozen=True):
    lost: bool = False


class RemoveTypes(Change, frozen=True):
    words: tuple[str, ...]


class SetColors(Change, frozen=True):
    colors: tuple[str, ...]
    keep_others: bool = False


class Gain(Change, frozen=True):
    ability: Ability


class GainActivated(Change, frozen=True):
    """Every activated ability of these cards."""

    cards: Ref


class Lose(Change, frozen=True):
    keyword: str


class CantHave(Change, frozen=True):
    """No effect gives it the keyword, whatever its timestamp (rule 113.11)."""

    keyword: str


class Rename(Change, frozen=True):
    name: str


class LoseAllAbilities(Change, frozen=True):
    pass


class LoseThisAbility(Change, frozen=True):
    pass


class SetPT(Change, frozen=True):
    power: Amount | None
    toughness: Amount | None


class Boost(Change, frozen=True):
    power: Amount
    toughness: Amount


class SwitchPT(Change, frozen=True):
    pass


class Modify(Continuous, frozen=True):
    what: Ref
    changes: tuple[Change, ...]


class OnEvent(Continuous, frozen=True):
    """A base for the effects that apply to what matches a pattern."""

    on: On


class Cant(OnEvent, frozen=True):
    """It cannot happen (rule 101.2)."""


class Must(OnEvent, frozen=True):
    """An `attack` or `block` that has to happen if able."""

    goad: bool = False


class CostChange(OnEvent, frozen=True):
    """A `cast` or `activate` costs `mana` more, `times` over; less, if `times` is negative."""

    mana: str
    times: Amount = 1
    limit: Literal["colored only", "leaves one"] | None = None
    """A reduction takes only the coloured symbols that it names, or leaves at least one mana."""


class AsThoughFlash(OnEvent, frozen=True):
    """Such a `cast` or `activate` has an instant's timing."""


class OnlyAsSorcery(OnEvent, frozen=True):
    """Such a `cast` has a sorcery's timing."""


class MayPlay(Continuous, frozen=True):
    """Cards may be played from where they are. `lands` or `spells` narrows it."""

    cards: Filter
    player: Ref = YOU
    lands: bool = True
    spells: bool = True
    free: bool = False
    then_exiled: bool = False
    """A spell that is cast this way is exiled if it would go to a graveyard."""
    once_a_turn: bool = False
    instead: Cost | None = None
    """What is paid in place of the mana cost."""
    besides: Cost = ()
    flash: bool = False
    enters_with: str | None = None
    """The kind of counter that a permanent enters with, if its spell was cast this way."""


class ExtraLands(Continuous, frozen=True):
    count: int = 1
    player: Ref = YOU


class MaximumHandSize(Continuous, frozen=True):
    player: Ref
    size: Amount | None
    """None: there is no maximum."""
    relative: bool = False


class InNextTurn(Continuous, frozen=True):
    """Waits for the player's next turn, and then has the effect, which lasts for that turn."""

    player: Ref
    effect: Effect


class BeginsOnBattlefield(Continuous, frozen=True):
    """An option from the opening hand (rule 103.6a). A scenario's set-up says how it was taken."""


class LifeFloor(Continuous, frozen=True):
    """Damage does not take a life total that is at least this below it."""

    least: int
    player: Ref = YOU


class Outcome(Node, frozen=True):
    """What a replacement effect makes of an event."""


class Instead(Outcome, frozen=True):
    """The event does not happen, and the effect does."""

    effect: Effect | None = None


class Divert(Outcome, frozen=True):
    zone: str
    position: int = 0
    counters: tuple[tuple[str, int], ...] = ()
    """What it has on it when it gets there."""


class ShuffledIn(Outcome, frozen=True):
    """The card is revealed and shuffled into its owner's library."""


class EntersOnlyIf(Outcome, frozen=True):
    """The permanent enters if this is carried out, and else goes to the graveyard."""

    effect: Effect


class EntersUnder(Outcome, frozen=True):
    """The permanent enters under your control."""


class Regenerated(Effect, frozen=True):
    """What regeneration does in place of a destruction (rule 701.19a)."""


class Prevent(Outcome, frozen=True):
    amount: Amount | None = None
    """None: all of it."""


class Redirect(Outcome, frozen=True):
    to: Ref


class Scale(Outcome, frozen=True):
    times: int = 1
    plus: Amount = 0
    halved: bool = False
    """And rounded down."""


class AsItEnters(Outcome, frozen=True):
    """The effect is carried out on the permanent, `That("subject")`, just before it is there."""

    effect: Effect


class Replace(OnEvent, frozen=True):
    outcome: Outcome
    also: Effect | None = None
    """Done as well; "that much" is the amount that was prevented or redirected."""
    optional: bool = False
    effects_only: bool = False
    """ "If an effect would": not for the results of combat damage."""


class DamageSource(Ref, frozen=True):
    """ "A source of your choice" (rule 609.7a)."""

    filter: Filter | None = None


class While(Effect, frozen=True):
    """A rule that holds only as one instruction is carried out: "the damage can't be prevented"."""

    rule: Continuous
    effect: Effect


class Ignorable(Node, frozen=True):
    """A player whom a static ability restrains may pay this to ignore it for the turn."""

    cost: Cost
    by: Ref


def sizes_itself(ability: Ability) -> bool:
    """Whether it gives its permanent a power and toughness that are chosen as it enters."""
    return has(ability, AsItEnters) and any(
        isinstance(part, CopyOf)
        and part.original == THIS
        and any(isinstance(each, SetPT) for each in part.exceptions)
        for part in walk(ability)
    )


class NoLegendRule(Continuous, frozen=True):
    permanents: Filter


class DealtAsThough(OnEvent, frozen=True):
    """Such damage has the results that it would have from a source with the keyword."""

    keyword: Literal["infect", "wither"]


class LeavesAttached(Continuous, frozen=True):
    """The protection from `quality` that this Aura gives does not make these fall off (rule 702.16n)."""

    quality: Filter
    attachments: Filter


class TriggersAgain(Continuous, frozen=True):
    """Abilities of such a source trigger once more; with `causes`, only when one of those sets them off."""

    source: Filter
    causes: tuple[On, ...] = ()


class CausesNoTriggers(Continuous, frozen=True):
    causes: tuple[On, ...]
    source: Filter | None = None
