"""Crew (rule 702.122), and saddle (702.171) and teamwork (702.194), which have the same cost."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate

from judge.games.magic.mechanics.definitions import ANIMATED, as_a_sorcery, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, AdditionalCost, Keyword, static
from judge.games.magic.model.base import Ability, Continuous, Effect
from judge.games.magic.model.effects import Designate, TapForPower
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, Among, Is, all_of
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.history import Involved
from judge.games.magic.model.refs import ITSELF, OTHER, THIS, YOURS, Chosen, Each, That
from judge.games.magic.oracle.discourse import ROLE, mentioned
from judge.games.magic.oracle.phrases.lasting import WHO
from judge.games.magic.rules.actions.permanents import set_tapped
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal

MECHANIC = Mechanic(
    {
        "keyword.crew": ("702.122a", None),
        "keyword.saddle": ("702.171a", None),
        "designation.saddled": ("702.171b", None),
        "keyword.teamwork": ("702.194a", None),
    }
)
MECHANIC.designation("saddled", "crew.saddled")
MECHANIC.phrases("adjective", {"saddled": Is("saddled")})
CREW = MECHANIC.event("crew", cause="crew.cause")
CREWED = MECHANIC.event("crewed", cause="crew.cause_crewed")
SADDLE = MECHANIC.event("saddle", cause="crew.cause_saddle")
TEAMWORK = MECHANIC.event("teamwork", cause="crew.cause_teamwork")


class CrewsBetter(Continuous, frozen=True):
    """This creature counts as having more power for crew, or for saddle as well."""

    bonus: int
    purposes: tuple[str, ...]
    by_toughness: bool = False


class Crewed(Effect, frozen=True):
    """A crew ability of this Vehicle has resolved (rule 702.122e)."""


@MECHANIC.effect(Crewed)
def _crewed(effect: Crewed, ctx: Context) -> None:
    announce(ctx.game, [Event(CREWED, obj, player=ctx.controller) for obj in permanents(THIS, ctx)])


@MECHANIC.keyword_with_number("crew")
def _crew(crew: Keyword) -> Iterator[Ability]:  # 702.122
    yield Activated((TapForPower(number(crew), CREW),), seq(Apply(ANIMATED), Crewed()), name="crew")


@MECHANIC.keyword_with_number("saddle")
def _saddle(saddle: Keyword) -> Iterator[Ability]:  # 702.171
    yield as_a_sorcery(saddle, Designate(THIS, "saddled"), TapForPower(number(saddle), SADDLE))


@MECHANIC.keyword_with_number("teamwork")
def _teamwork(teamwork: Keyword) -> Iterator[Ability]:  # 702.194
    yield AdditionalCost((TapForPower(teamwork.amount or 0, TEAMWORK),), "teamwork")


_HELPER = all_of(OTHER, "untapped", CREATURE, YOURS)


@MECHANIC.effect(TapForPower)
def _tap_for_power(effect: TapForPower, ctx: Context) -> None:
    game, needed = ctx.game, count(effect.power, ctx)

    def deed(obj: Obj) -> Event:
        return Event(effect.purpose, obj, ctx.source, ctx.actor)

    offered = bool(ctx.offered)
    able = permanents(Chosen(_HELPER, None) if offered else Each(_HELPER), ctx)
    able = [obj for obj in able if not forbidding(game, deed(obj))]
    powers = {obj: obj.traits.power or 0 for obj in able}
    for each in active(game, CrewsBetter):
        if each.source in powers and effect.purpose in each.effect.purposes:
            size = each.source.traits
            swap = (size.toughness or 0) - (size.power or 0) if each.effect.by_toughness else 0
            powers[each.source] += each.effect.bonus + swap
    chosen = able if offered else _pick_crew(powers, needed, ctx)
    if (power := sum(powers[obj] for obj in chosen)) < needed:
        rules = (f"keyword.{effect.purpose}", "cost.resources")
        raise Illegal(rules, "crew.too_weak", card=ctx.source, needed=needed, power=power)
    ctx.mention("tapped", set_tapped(game, chosen, True))
    announce(game, [deed(obj) for obj in chosen])


def _pick_crew(powers: dict[Obj, int], needed: int, ctx: Context) -> list[Obj]:
    """Unanswered, the judge takes the fewest creatures if it may assume, or if there is no other way."""
    useful = sorted((obj for obj in powers if powers[obj] > 0), key=lambda obj: -powers[obj])
    totals = accumulate((powers[obj] for obj in useful), initial=0)
    fewest = next((useful[:size] for size, total in enumerate(totals) if total >= needed), None)
    if fewest is None:
        return useful
    obvious = len(fewest) == len(useful) or len({obj.likeness() for obj in useful}) == 1
    usual = fewest if obvious or ctx.game.chooser.assuming else None
    question = ctx.question("crew.ask_crew", needed=needed)
    return ctx.game.chooser.pick(question, list(powers), min(needed, 1), len(powers), usual=usual)


MECHANIC.phrases(
    "crewing", {"crews vehicles": ("crew",), "saddles mounts and crews vehicles": ("crew", "saddle")}
)
MECHANIC.rule("line", "<self> <crewing> as though its power were <number> greater .")(
    lambda _, purposes, bonus: static(CrewsBetter(bonus, purposes))
)
MECHANIC.rule("event", "<self> crews a vehicle", spanned=True)(
    lambda span, _: mentioned(span, That("other"), frozenset({"Vehicle"}), (On(CREW, ITSELF),), it="no")
)
MECHANIC.rule("line", "<self> <crewing> using its toughness rather than its power .")(
    lambda _, purposes: static(CrewsBetter(0, purposes, by_toughness=True))
)
MECHANIC.rule("event", "<self> becomes crewed")(lambda _: (On(CREWED, ITSELF),))
MECHANIC.phrases("deed", {"crew vehicles": (On(CREW, WHO),)})
MECHANIC.phrases("doing", {"attacks while saddled": On(Kind.ATTACK, all_of(ROLE, "saddled"))})


@MECHANIC.at("cleanup")
def _unsaddle(game: State) -> None:  # 702.171b
    for obj in (*game.battlefield, *game.phased_out):
        if "saddled" in obj.designations:
            obj.designations -= {"saddled"}


MECHANIC.phrases("designation", {"saddled": "saddled"})
MECHANIC.rule("statement", "<one_object> becomes saddled until end of turn")(
    lambda what: Designate(what, "saddled")
)
MECHANIC.phrases("boarded", {"crewed": CREW, "saddled": SADDLE})
MECHANIC.rule("qualifier", "that <boarded> (it|this creature|this vehicle|~) this turn")(
    lambda deed: Among(Involved(On(deed, other=ITSELF)))
)
MECHANIC.rule("event", "<self> saddles a mount or crews a vehicle")(
    lambda _: (On(SADDLE, ITSELF), On(CREW, ITSELF))
)
MECHANIC.phrases("pronoun", {"that mount or vehicle": That("other")})
MECHANIC.rule("event", "<self> becomes tapped to pay a teamwork cost")(lambda _: (On(TEAMWORK, ITSELF),))

MECHANIC.phrases("deed", {"crew vehicles": (On(CREW, WHO),)})
