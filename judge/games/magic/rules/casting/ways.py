"""Which alternative and additional costs a spell is cast with (rule 601.2b)."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from judge.games.magic.model.abilities import AdditionalCost, AlternativeCost, Keyword, Spell
from judge.games.magic.model.base import every, has
from judge.games.magic.model.casting import OfferedCost, Waterbend
from judge.games.magic.model.effects import PayMana, TapForPower
from judge.games.magic.model.filters import CREATURE
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.refs import Chosen
from judge.games.magic.rules.casting import convoke, permissions, timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, holds, recall
from judge.games.magic.rules.in_force import Active, active
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.registry import Ruleset
from judge.games.magic.rules.traits import Kit, printed
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.questions import Question
from judge.record import say

NAMELESS = "alternative"
MOST_TIMES = 200
"""How often the judge will pay one repeatable cost."""
_NOT_ALTERNATIVE = frozenset({"prototype", "retrace", "jump-start", "offering", "aftermath"})
"""They are played as alternative costs, which they are not."""
_SYNONYMS = {
    NAMELESS: ("alternate", "alt", "free", "pitch", "without paying", "without paying its mana", "trap"),
    "additional": (
        "extra",
        "optional",
        "behold",
        "blight",
        "collect evidence",
        "evidence",
        "forage",
        "waterbend",
    ),
    "kicker": ("kicked", "kick", "multikicker"),
    "morph": ("megamorph", "face down", "face-down", "morphed"),
    "jump-start": ("jumpstart", "jump start"),
    "web-slinging": ("webslinging", "web slinging"),
    "foretell": ("foretold",),
    "plot": ("plotted",),
    "more than meets the eye": ("converted",),
    "gift": ("promise", "promised"),
}


class Choice(Struct, frozen=True):
    way: AlternativeCost
    offered_by: Active[OfferedCost] | None = None


def _name(word: str, ruleset: Ruleset) -> str:
    word = word.strip().removesuffix(" cost")
    stems = (word, word.removesuffix("d"), word.removesuffix("ed"))
    own = next((name for name, others in _SYNONYMS.items() if word in others), None)
    return own or next((stem for stem in stems if stem in ruleset.keywords), word)


def using(request: Request, card: Obj) -> list[str]:
    """The costs that the script names: one word, or several joined by commas or "and"."""
    words = re.split(r",| and |\+", request.get("using", "").lower())
    return [_name(word, card.game.ruleset) for word in words if word.strip()]


def has_choice_of_face(card: Obj) -> bool:
    return len(card.card.faces) > 1 and card.card.layout in ("split", "aftermath", "adventure", "modal_dfc")


def faces_implied(card: Obj, request: Request) -> list[int | None]:
    """The face that `using` leaves no doubt about; None stands for both halves."""
    words, faces, kit = using(request, card), card.card.faces, card.game.ruleset.kit
    if "fuse" in words:
        return [None]
    names = [{*map(str.lower, face.subtypes), *kit(face.abilities).keywords} for face in faces]
    fitting: list[int | None] = [place for place, own in enumerate(names) if own & set(words)]
    return fitting if len(fitting) == 1 else []


def _kit(card: Obj, face: int | None) -> Kit:
    """The abilities of that face, with any that the card has been given and without any that it has lost."""
    own, now = printed(card.card).abilities, card.traits.abilities
    kept = (each for each in printed(card.card, face).abilities if each in now or each not in own)
    return card.game.ruleset.kit((*kept, *(each for each in now if each not in own)))


def choices(player: Player, card: Obj, face: int | None) -> Iterator[Choice]:
    game = card.game
    yield from map(Choice, _kit(card, face).of(AlternativeCost))
    for each in list(active(game, OfferedCost)):
        offer = each.effect
        if (offer.from_hand and card.zone != "hand") or (offer.once_a_turn and game.times_used(each.key)):
            continue
        with permissions.as_played(card, face):
            covered = player in recall(offer.player, each.context) and fits(offer.spells, card, each.context)
        if covered:
            yield Choice(AlternativeCost(NAMELESS, offer.cost, flash=offer.flash), each)


def named(player: Player, card: Obj, request: Request, face: int | None) -> list[Choice]:
    """The alternative costs that `using` can mean."""
    kit, faces = _kit(card, face), card.card.faces
    others = {
        *(extra.name for extra in kit.of(AdditionalCost)),
        *(word.lower() for each in faces[1:] for word in each.subtypes),
        *(word for word in ("fuse", "spree", "escalate") if word in kit.keywords),
    }
    words = [word for word in using(request, card) if word not in others and not _may_be_given(word, card)]
    if not words:
        return []
    if len(words) > 1:
        for word in words if len(set(words) - _NOT_ALTERNATIVE) < 2 else ():
            require_true_alternative(word, card)
        raise Illegal(("cast.choices", "cost.alternative"), "ways.two_alternatives", names=words)
    everything = list(choices(player, card, face))
    found = [each for each in everything if words[0] == each.way.name]
    found = found or [each for each in everything if words[0] == "morph" and each.way.face_down]
    found = found or [each for each in everything if words[0] == NAMELESS and each.way.zone != "effect"]
    offers = [] if found else permissions.offers_for(player, card, face)
    if words[0] == NAMELESS and any(each.effect.free or each.effect.instead for each in offers):
        return []
    if not found:
        if words[0] not in (*card.game.ruleset.keywords, *_SYNONYMS, "adventure", "omen", "prototype"):
            raise Undecided("ways.unknown_word", word=words[0], card=card)
        rules = ("cast.choices", "cost.alternative") if card.zone == "hand" or offers else ("cast.zone",)
        raise Illegal(rules, "cast.no_such_cost", card=card, name=words[0])
    if found[0].way.zone == "effect":
        if any(item.source is card for item in card.game.stack):
            raise Undecided("ways.cast_by_trigger", card=card, name=words[0])
        raise Illegal(("cost.alternative", f"keyword.{words[0]}"), f"ways.only_{words[0]}", card=card)
    return _able(found, Context(card.game, card, player))


def require_true_alternative(name: str, card: Obj) -> None:
    """Before a way to cast it is refused for being a second alternative cost (rule 118.9a)."""
    if name in _NOT_ALTERNATIVE:
        raise Undecided("ways.not_combined", card=card, name=name)


def as_prototype(player: Player, card: Obj, face: int | None, free: bool) -> Choice | None:
    """A card that an effect says to cast may still be prototyped (rule 718.3)."""
    for way in (each for each in _kit(card, face).of(AlternativeCost) if each.name == "prototype"):
        question = Question(player, card, say("choice.use_cost", name=way.name), optional_cost=True)
        if card.game.chooser.confirm(question, usual=False):
            return Choice(replace(way, cost=()) if free else way)
    return None


def _may_be_given(word: str, card: Obj) -> bool:
    """A way to pay or an optional cost, which a spell may have only once it is on the stack."""
    ruleset = card.game.ruleset
    any_such = Keyword(word, amount=1, quality=CREATURE)
    extras = ruleset.kit((any_such,)).of(AdditionalCost) if word in ruleset.keywords else ()
    return word in convoke.KEYWORDS or any(extra.name == word for extra in extras)


def _able(choices: list[Choice], ctx: Context, required: bool = True) -> list[Choice]:
    """Those whose condition holds. If one is `required` and there is none, the first is refused."""
    able = [each for each in choices if holds(each.way.condition, ctx)]
    if required and choices and not able:
        way = choices[0].way
        if way.name in ("foretell", "plot", "spectacle", "surge", "prowl", "mayhem", "sneak", "freerunning"):
            raise Illegal("cost.alternative", f"ways.only_{way.name}", card=ctx.source, player=ctx.controller)
        timing.require_condition(way.condition, ctx, "cost.alternative", "cast.only_that_way")
    return able


def open_to(player: Player, card: Obj, face: int | None, in_reach: bool) -> list[Choice]:
    """The alternative costs that could be chosen now. `in_reach`: it could be cast for its mana cost."""
    here = [
        each
        for each in choices(player, card, face)
        if (in_reach if each.way.zone == "hand" else each.way.zone == card.zone and card.owner is player)
    ]
    return _able(here, Context(card.game, card, player), required=not in_reach)


def wanted(choice: Choice, player: Player, card: Obj, request: Request, face: int | None) -> bool:
    """Whether the script means an alternative cost that it does not name."""
    way, kit = choice.way, _kit(card, face)
    extras = tuple(extra.cost for extra in kit.of(AdditionalCost))
    others_pick = picks(extras) or kit.keywords.intersection(convoke.KEYWORDS)
    if "paying" in request and picks(way.cost) and not others_pick:
        return True
    for_nothing = way.name == NAMELESS and way.cost in ((), (PayMana("{0}"),)) and not request.get("x")
    question = Question(player, card, say("choice.use_cost", name=way.name), optional_cost=True)
    return card.game.chooser.confirm(question, usual=for_nothing)


def picks(cost: object) -> bool:
    return has(cost, Chosen, TapForPower, Waterbend)


def announce_additional(
    spell: Obj, ctx: Context, request: Request, others_pick: bool
) -> list[tuple[AdditionalCost, int]]:
    """The additional costs that will be paid, and how often. `others_pick`: `paying` has another use."""
    extras = spell.kit.of(AdditionalCost)
    names = {extra.name for extra in extras}
    asked = [name for name in using(request, spell) if name not in convoke.KEYWORDS]
    written = {name: 1 for name in asked if name in names or _may_be_given(name, spell)}
    written |= {name: request[name] for name in ("kicker", "replicate") if name in request}
    modal = next((part for each in spell.kit.of(Spell) for part in every(each, Modal)), None)
    if "entwine" in names and modal and len(request.get("modes", ())) > modal.most:
        written["entwine"] = 1
    picking = [extra for extra in extras if picks(extra.cost)]
    if request.get("paying") and not others_pick and len(picking) == 1 and picking[0].name:
        written.setdefault(picking[0].name, 1)
    for word in using(request, spell):
        if word in convoke.KEYWORDS and not spell.has(word):
            raise Illegal("cast.choices", "ways.lacks", card=spell, name=word)
    paid = []
    for extra in extras:
        times = 1
        if extra.name:
            times = _times(extra, ctx) if extra.name not in written else written[extra.name]
            times = times if extra.repeatable else min(times, 1)
            if extra.name in written:
                alike = [each for each in extras if each.name == extra.name]
                if extra is alike[0] and 0 < written[extra.name] < len(set(alike)):
                    raise Undecided("ways.which_kicker", card=spell, name=extra.name)
                written[extra.name] -= times
            if times > MOST_TIMES:
                raise Undecided("ways.too_large", card=spell, number=times, most=MOST_TIMES)
            if times:
                ctx.paid = ctx.paid | {extra.name: ctx.paid.get(extra.name, 0) + times}
        paid.append((extra, times))
    for name, unpaid in written.items():
        if unpaid:
            key = "cast.only_once" if name in ctx.paid else "cast.no_such_cost"
            raise Illegal("cast.choices", key, card=spell, name=name)
    return paid


def _times(extra: AdditionalCost, ctx: Context) -> int:
    """An optional cost that is not written is paid only if an answer is waiting."""
    chooser, question = ctx.game.chooser, ctx.question("choice.use_cost", name=extra.name or "")
    question = question._replace(optional_cost=True)
    times = chooser.number(question, 0, None, usual=0) if extra.repeatable else 0
    while (extra.repeatable or not times) and chooser.confirm(question, usual=False):
        times += 1
    return times
