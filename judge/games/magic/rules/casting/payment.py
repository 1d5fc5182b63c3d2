"""The search for mana to pay one bill: from the pool, from sources that only tap, then from the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations, product

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.continuous import CostChange
from judge.games.magic.model.effects import TAP, AddMana, PayMana, Sacrifice, TapSymbol
from judge.games.magic.model.events import Kind
from judge.games.magic.model.mana_making import Strings
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.casting import convoke, planner, sources, spending
from judge.games.magic.rules.casting.convoke import StandIn
from judge.games.magic.rules.casting.foresight import later_pips, spoken_for
from judge.games.magic.rules.casting.price import Bill, Price
from judge.games.magic.rules.casting.sources import Way, involves_choice
from judge.games.magic.rules.casting.spending import can_spend
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, fits
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Mana, Obj
from judge.kernel.errors import Illegal, Undecided

MOST_FILTERS = 24
"""How many abilities that themselves cost mana, or can be used again, one payment may go through."""
MOST_TRIES = 400
MOST_PIPS_ORDERED = 6


class Payment:
    """The search for a way to pay one bill. It leaves the game untouched unless it succeeds."""

    def __init__(
        self,
        ctx: Context,
        bill: Bill,
        price: Price,
        spare: Sequence[StandIn],
        doubts: list[Undecided],
        spared: Sequence[Obj],
    ) -> None:
        self.ctx, self.bill, self.price, self.spare, self.doubts = ctx, bill, price, spare, doubts
        self.spared, self.floating = spared, ctx.actor.pool
        self.later = (*ctx.notes.sparing, *later_pips(ctx.game, ctx.actor))
        self.seen: set[object] = set()
        self.tries = 0
        self.orders: list[tuple[str, ...]] = [bill.pips]
        """In which orders the bill's colours are spared when a filter's own cost is paid."""
        self.enough = False
        """Whether the search has seen enough mana, if not of the right colours."""

    @property
    def too_involved(self) -> Undecided:
        return Undecided("doubt.mana_too_involved", player=self.ctx.actor, cost=self.price.written)

    def make(self) -> bool:
        if self._search(0):
            return True
        if not (self.enough and self.seen and self.bill.pips):
            return False
        if len(self.bill.pips) > MOST_PIPS_ORDERED:
            self.doubts.append(self.too_involved)
            return False
        self.orders, self.seen = sorted({(), *permutations(self.bill.pips)}), set()
        return self._search(0)

    def _search(self, depth: int) -> bool:
        ctx, game = self.ctx, self.ctx.game
        uses = self._plan()
        if uses is not None:
            self._carry_out(uses)
            return True
        if ctx.notes.mana_option is not None or (not self.spare and self._is_hopeless()):
            return False
        for (obj, ability, option), order in product(self._filters(), self.orders):
            self.tries += 1
            if self.tries > MOST_TRIES or depth == MOST_FILTERS:
                self.doubts.append(self.too_involved)
                return False
            mark = game.journal.mark()
            try:
                sources.use(obj, ability, option, sparing=order)
                game.log("cost", "cost.filter", ctx.actor, card=obj)
                if self._is_new_position() and self._search(depth + 1):
                    return True
            except Undecided as doubt:
                self.doubts.append(doubt)
            except Illegal:
                pass
            game.journal.rewind(mark)
        return False

    def _is_hopeless(self) -> bool:
        """Whether plain filters, each tapped once, would leave it short of a colour or of mana at best."""
        ctx, game = self.ctx, self.ctx.game
        taxed = any(each.effect.on.kind == Kind.ACTIVATE for each in active(game, CostChange))
        if taxed or sources.meddled_with(game):
            return False
        ways = sources.ways(ctx)
        every_mana = (*ctx.actor.pool, *(mana for each in ways for way in each for mana in way.mana))
        letters = {mana.color for mana in every_mana} | {"S"}
        total = len(ctx.actor.pool) + sum(max(len(way.mana) for way in each) for each in ways)
        for _, ability in sources.mana_abilities(ctx.actor, game):
            effect = ability.effect
            if sources.is_single_use(ability):
                continue
            plain = TAP in ability.cost and all(isinstance(it, PayMana | TapSymbol) for it in ability.cost)
            if not plain or ability.discount or not isinstance(effect, AddMana):
                return False
            if not effect.is_fixed or not isinstance(effect.times, int):
                return False
            cost = sum(Price.of(part.mana).size for part in ability.cost if isinstance(part, PayMana))
            total += max(0, max(map(len, effect.options)) * effect.times - cost)
            letters.update(*effect.options)
        return total < self.bill.size or any(letters.isdisjoint(pip) for pip in self.bill.pips)

    def _filters(self) -> list[tuple[Obj, Activated, int]]:
        """One of each that could make a difference: colours that nothing here asks for are all alike."""
        game = self.ctx.game
        options = list(sources.options(self.ctx, single_use=False))
        lost = [each for each in options if each[0] in self.spared and Sacrifice(THIS) in each[1].cost]
        options = [each for each in options if each not in lost]
        costs = (part.mana for _, ability, _ in options for part in ability.cost if isinstance(part, PayMana))
        wanted = set("".join((*self.bill.pips, *costs)))
        found: dict[object, tuple[Obj, Activated, int]] = {}
        for obj, ability, option in options:
            made: object = option
            if isinstance(effect := ability.effect, AddMana) and effect.is_fixed:
                made = "".join(sorted(each if each in wanted else "?" for each in effect.options[option]))
            kind = (obj.likeness(), ability, game.times_used((obj, ability)), made)
            found.setdefault(kind, (obj, ability, option))
        return sorted(found.values(), key=lambda each: involves_choice(each[1]))

    def _is_new_position(self) -> bool:
        game, player = self.ctx.game, self.ctx.actor
        own = game.permanents(player)
        uses = {obj: [game.times_used((obj, each)) for each in obj.kit.activated] for obj in own}
        permanents = Counter((obj.name, obj.tapped, *obj.counters.items(), *uses[obj]) for obj in own)
        pool = tuple(sorted(_units(player.pool, self.ctx)))
        position = (frozenset(permanents.items()), pool, len(player.pool), player.team.life, len(player.hand))
        new = position not in self.seen
        self.seen.add(position)
        return new

    def _plan(self) -> list[Way | StandIn] | None:
        ctx = self.ctx
        pool = _units(ctx.actor.pool, ctx)
        unwanted = list(pool)  # A filter's cost leaves alone, if it can, what earlier filters made.
        for pip in ctx.notes.sparing:
            for unit in [unit for unit in unwanted if planner.suits(unit, pip)][:1]:
                unwanted.remove(unit)
        plans = (self._plan_with(floating) for floating in dict.fromkeys((tuple(unwanted), pool)))
        return next((uses for uses in plans if uses is not None), None)

    def _plan_with(self, pool: tuple[planner.Unit, ...]) -> list[Way | StandIn] | None:
        ctx, bill = self.ctx, self.bill
        if planner.plan(bill.pips, bill.generic, pool, ()) is not None:
            return []
        everything = sources.ways(ctx, self.doubts, self.spared)
        needed = spoken_for(ctx, [*(ways[0].source for ways in everything), *(s.card for s in self.spare)])
        everything.sort(key=lambda ways: (not ways[0].free, ways[0].source in needed))
        free = [[way for way in ways if way.free] for ways in everything if ways[0].free]
        unneeded = [ways for ways in free if ways[0].source not in needed]
        tiers: list[Sequence[Sequence[Way | StandIn]]] = [unneeded, free, everything]
        if ctx.notes.mana_option is not None:  # A filter's cost must see every colour that could be spared.
            tiers = [everything]
        if preferred := ctx.notes.preferred:
            everything.sort(key=lambda ways: ways[0].source not in preferred)
            tiers = [[ways for ways in everything if ways[0].source in preferred], everything]
        if self.spare:
            by_card: dict[Obj, list[Way | StandIn]] = {ways[0].source: [*ways] for ways in everything}
            for each in sorted(self.spare, key=lambda each: each.card in needed):
                by_card.setdefault(each.card, []).append(each)
            tiers = [list(by_card.values())]
        for tier in tiers:
            yields = [
                tuple(_units(way.mana, ctx) if isinstance(way, Way) else (way.colors,) for way in ways)
                for ways in tier
            ]
            ctx.game.journal.spend(len(tier) * min(bill.size, len(tier)) // 8)
            uses = planner.plan(bill.pips, bill.generic, pool, yields, () if self.spare else self.later)
            if uses is not None:
                return [tier[use.source][use.way] for use in uses]
        self.enough |= planner.plan((), bill.size, pool, yields) is not None
        return None

    def _carry_out(self, uses: Sequence[Way | StandIn]) -> None:
        ctx, game, player = self.ctx, self.ctx.game, self.ctx.actor
        ways = [way for way in uses if isinstance(way, Way)]
        helpers = [each for each in uses if isinstance(each, StandIn)]
        for way in ways:
            if way.source.zone == "hand":
                game.log("assumption", "paying.from_hand", player, card=way.source)
            try:
                sources.use(way.source, way.ability, way.option)
            except Illegal:  # An earlier one used up what this one needs.
                raise self.too_involved from None
            way.source.tapped_by_judge = TAP in way.ability.cost
        convoke.use(helpers, ctx, assumed=True)
        if ways or player.pool:
            key = "cost.pays_with" if ways else "cost.pays_from_pool"
            key = "paying.rest_with" if ways and (helpers or ctx.notes.helped) else key
            game.log("cost", key, player, cost=self.price.written, sources=[way.source for way in ways])
        if not any(self._spend(rest) for rest in self.bill.after(each.colors for each in helpers)):
            raise self.too_involved

    def _spend(self, bill: Bill) -> bool:
        ctx, player = self.ctx, self.ctx.actor
        usable = [place for place, mana in enumerate(player.pool) if can_spend(mana, ctx)]
        usable.sort(key=lambda place: player.pool[place].only_for is None)
        yields = [(_units([player.pool[place]], ctx),) for place in usable]
        uses = planner.plan(bill.pips, bill.generic, (), yields, self.later)
        if uses is None:
            return False
        places = {usable[use.source] for use in uses}
        spent = [player.pool[place] for place in sorted(places)]
        ctx.notes.mana_spent = "".join(mana.color for mana in spent)
        player.pool = tuple(mana for place, mana in enumerate(player.pool) if place not in places)
        spending.note_sources(spent, self.floating, ctx)
        for mana in spent:
            pull_strings(mana, ctx)
        return True


def bears_on(mana: Mana, ctx: Context) -> bool:
    """Whether spending it does something to the spell that is being paid for (rule 106.6)."""
    strings, purpose = mana.only_for, ctx.notes.purpose
    if not (isinstance(strings, Strings) and purpose and purpose.kind == Kind.CAST):
        return False
    return can_spend(mana, ctx) and fits(strings.when, ctx.source, Context(ctx.game, mana.source, ctx.actor))


def pull_strings(mana: Mana, ctx: Context) -> None:
    if isinstance(mana.only_for, Strings) and bears_on(mana, ctx):
        own = Context(ctx.game, mana.source, ctx.actor)
        execute(mana.only_for.then, own.fork(None, **{"paid for": ctx.source}))


def _units(mana: Iterable[Mana], ctx: Context) -> tuple[planner.Unit, ...]:
    return tuple(each.color + "S" * each.source.is_a("Snow") for each in mana if can_spend(each, ctx))
