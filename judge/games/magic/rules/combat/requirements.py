"""The most requirements that a declaration of attackers or blockers can obey (rules 508.1d, 509.1c)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from judge.games.magic.model.base import has
from judge.games.magic.model.continuous import Must
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import Not
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, applying
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.refusals import (
    because,
    refused,
)
from judge.games.magic.rules.state import State
from judge.kernel.errors import Undecided
from judge.record import say

MOST_TRIES = 20_000
"""How many partial declarations one search may look at."""

Declaration = tuple[Event, ...]


class Requirement(NamedTuple):
    """One effect's demand on one creature: that it attack, block, or be blocked."""

    key: object
    source: Obj
    creature: Thing | None


def obeyed(game: State, declared: Iterable[Event]) -> dict[Requirement, Event]:
    """Each with an attack or block that obeys it."""
    found: dict[Requirement, Event] = {}
    for event in declared:
        blocked = [Event(Kind.BLOCKED, event.other, event.subject)] if event.kind == Kind.BLOCK else []
        for side in (event, *blocked):
            distinct = {  # Goading again by the same player adds nothing (rule 701.15d).
                (each.context.controller, not each.effect.on.other) if each.effect.goad else each.key: each
                for each in applying(game, Must, side)
            }
            found |= {Requirement(each.key, each.source, side.subject): event for each in distinct.values()}
    return found


def _likeness(event: Event) -> Hashable:
    """Whom a creature attacks is asked later, so it tells no two attacks apart."""
    return event.subject and event.subject.likeness(), event.other if event.kind == Kind.BLOCK else None


class Solver:
    """`options` has what each creature could do, apart from nothing.

    `overfull` is true of a declaration that nothing added could make legal, and `legal` of a whole one.
    """

    def __init__(
        self,
        game: State,
        player: Player,
        options: Iterable[Sequence[Declaration]],
        overfull: Callable[[Declaration], bool],
        legal: Callable[[Declaration], bool],
    ) -> None:
        self.game, self.player, self.overfull, self.legal = game, player, overfull, legal
        scored = ([(each, frozenset(obeyed(game, each))) for each in ((), *own)] for own in options if own)
        self.options = [sorted(own, key=lambda each: (-len(each[1]), len(each[0]))) for own in scored]
        self.options.sort(key=lambda own: -len(own[0][1]))
        self.gains = [0, *accumulate(len(own[0][1]) for own in self.options)]
        """The most that the first so many creatures obey, each taken alone."""
        self.open_to = [frozenset[Requirement]()]
        """What the creatures from each place on could obey."""
        for own in reversed(self.options):
            self.open_to.insert(0, self.open_to[0].union(*(met for _, met in own)))

    def best(self, least: int = 1, barred: Callable[[Declaration], bool] | None = None) -> Declaration | None:
        """The smallest of the declarations that obey the most, if that is at least `least`."""
        gains, open_to = self.gains, self.open_to
        found: Declaration | None = None
        pending: list[tuple[int, Declaration, frozenset[Requirement], bool]] = [(0, (), frozenset(), False)]
        for _ in range(MOST_TRIES):
            if not pending:
                return found
            place, declared, met, grown = pending.pop()
            most = min(len(met | open_to[place]), len(met) + gains[-1] - gains[place])
            if most < least:
                continue
            more = next(n for n, gain in enumerate(gains[place:]) if len(met) + gain - gains[place] >= least)
            if found is not None and most == least and len(declared) + more >= len(found):
                continue
            if grown and (self.overfull(declared) or (barred and barred(declared))):
                continue
            smaller = found is None or len(declared) < len(found)
            if grown and (len(met) > least or (len(met) == least and smaller)) and self.legal(declared):
                found, least = declared, len(met)
            for events, gained in reversed(self.options[place]) if place < len(self.options) else ():
                pending.append((place + 1, declared + events, met | gained, bool(events)))
        raise Undecided("doubt.too_many_declarations", player=self.player)

    def require_obeyed(self, declared: Sequence[Event]) -> None:
        met = obeyed(self.game, declared)
        better = self.best(len(met) + 1)
        if better is None:
            return
        possible = obeyed(self.game, better)
        lack = Counter(each.creature for each in possible) - Counter(each.creature for each in met)
        missed = next(each for each in possible if each not in met and lack[each.creature])
        event = possible[missed]
        took_part = any(missed.creature in (each.subject, each.other) for each in declared)
        how = "be_blocked" if missed.creature is not event.subject else f"{event.kind}{'_that' * took_part}"
        effect = next(each for each in active(self.game, Must) if each.key == missed.key)
        facts: dict[str, object] = {"source": missed.source, "card": event.subject, "other": event.other}
        if how == "attack_that" and has(effect.effect.on.other, Not):  # 701.15b
            how, facts["player"] = "attack_another", effect.context.controller
        if (
            how == "be_blocked"
            and len(group := [each.subject for each in better if each.other is event.other]) > 1
        ):
            how, facts["card"] = "be_blocked_by_several", group
        parts = [say(f"combat.must_{how}", **facts)]
        if not met.keys() <= possible.keys():
            parts.append(say("combat.obeys_fewer", count=len(met), most=len(possible)))
        raise refused(f"{event.kind}.requirements", parts[0], *parts[1:], *because(effect))

    def unwritten(self) -> Declaration:
        """The least that has to be declared."""
        best = self.best()
        if best is None:
            return ()
        kinds = {event: _likeness(event) for own in self.options for events, _ in own for event in events}
        for one, number in Counter(map(kinds.get, best)).items():

            def as_many(declared: Declaration, one: Hashable = one, number: int = number) -> bool:
                return len(declared) > len(best) or sum(kinds[each] == one for each in declared) >= number

            if self.best(len(obeyed(self.game, best)), as_many):
                if not self.game.chooser.assuming:
                    raise Undecided(f"doubt.{best[0].kind}s_needed", player=self.player)
                self.game.log("assumption", f"doubt.{best[0].kind}s_assumed", self.player)
                break
        return best
