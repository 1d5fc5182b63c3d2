"""From what a player says to the rule that does it: finds the card that is meant, and the ability."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, TypeVar, cast

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.mechanics.planechase import roll
from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.base import every
from judge.games.magic.model.continuous import Gain
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules import special_actions, unread
from judge.games.magic.rules.casting import abilities, spells, spending, ways
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.sources import is_mana_ability
from judge.games.magic.rules.combat import attack, block
from judge.games.magic.rules.layers.derive import as_written
from judge.games.magic.rules.objects import AbilityObj, Obj, Player
from judge.games.magic.rules.refusals import (
    cause,
    deprived,
    explained,
    lines_of,
    misplaced,
    refused,
    with_stage,
)
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Kit, land_abilities
from judge.games.magic.ruleset import RULESET
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.questions import Question
from judge.kernel.setup import Action
from judge.kernel.things import Word, distinct, named
from judge.names import fold
from judge.record import CardName, say

V = TypeVar("V")
Handler = Callable[[Player, Obj, Request, int | None], object]


class _Table(Protocol):
    catalog: Catalog


def take(game: State, action: Action) -> None:
    try:
        _take(game, action)
    except Illegal as refusal:
        if lines_of(refusal):
            from judge.games.magic.quoting import with_lines

            refusal = with_lines(cast(_Table, game).catalog, refusal)
        raise with_stage(refusal) if action.verb in ("cast", "activate") else refusal from None


def _take(game: State, action: Action) -> None:
    if action.verb in ("attack", "block"):
        if game.over:
            raise Illegal("game.over", "priority.game_over")
        (attack if action.verb == "attack" else block).declare(game, action)
        return
    player = game.seat(action.player)
    rules = {"cast": "timing.spell", "activate": "timing.ability"}
    game.require_priority(player, rules.get(action.verb, "timing.special"))
    if action.verb == "roll":
        roll(game, player, action.details)
    else:
        _take_with_card(game, player, action)
    game.give_priority(player, "kept")


def _take_with_card(game: State, player: Player, action: Action) -> None:
    handler, zone, rule = HANDLERS[action.verb]
    things = [*(special_actions.endable(game, player) if action.verb == "end_effect" else ()), *game.things()]
    objects = [thing for thing in things if isinstance(thing, Obj) and not isinstance(thing, AbilityObj)]
    cards = named(action.subject, objects)
    if not cards:
        raise Illegal(rule, "cast.nowhere", player=player, card=CardName(action.subject))
    cards = special_actions.worth_paying_for(action.verb, player, cards)

    def attempt(card: Obj) -> object:
        if card.unknown and action.verb != "ignore":
            raise Undecided("doubt.unknown_card", owner=card.owner, zone=card.zone, asker=player)
        return _with_face(handler, player, card, action)

    if action.verb == "activate":  # Of look-alikes, the one that has done least this turn is meant.
        cards.sort(key=lambda it: sum(game.times_used((it, use)) for use in ("loyalty", *it.kit.activated)))
    cards.sort(key=lambda obj: (obj.controller is not player, obj.zone != zone, obj.zone == "library"))
    legal = _workable(game, distinct(cards), attempt)
    if action.verb == "cast" and "using" not in action.details:  # From elsewhere, the script would say how.
        legal = [card for card in legal if card.zone == "hand"] or legal
    question = Question(player, None, say("ask.which", name=CardName(action.subject)))
    card = game.chooser.one_of(question, legal)
    pending = [item for item in game.stack if card in item.targets]
    try:
        attempt(card)
    except Illegal as refusal:
        if pending and {"cost.alternative", "cast.zone"} & set(refusal.rules):
            raise explained(refusal, say("why.pending", card=card, item=pending[-1])) from None
        paid_with = set(action.details.get("targets", ())) & set(action.details.get("paying", ()))
        if paid_with and refusal.reason.key == "target.elsewhere":
            raise explained(refusal, say("why.targets_first"), "cast.pay") from None
        raise


def _workable(game: State, options: Sequence[V], attempt: Callable[[V], object]) -> list[V]:
    """Those with which the action would be legal; if there are none, the first, to be refused for real."""
    legal = [option for option in options if len(options) == 1 or game.could(attempt, option)]
    return legal or [options[0]]


def _with_face(handler: Handler, player: Player, card: Obj, action: Action) -> object:
    """Play the face that is meant, for a card with more than one that can be. None stands for both."""

    def play(face: int | None) -> object:
        request = action.details
        if face is None and "fuse" not in ways.using(request, card):
            request = {**request, "using": f"{request.get('using', '')}, fuse"}
        return handler(player, card, request, face)

    if card.card.layout in ("transform", "flip") and action.verb in ("cast", "play"):
        _require_front_face(player, card, action)
    if action.verb == "unlock" and not _by_whole_name(card, action):
        return handler(player, card, action.details, _faces_named(card, action.subject)[0])
    if not ways.has_choice_of_face(card) or action.verb not in ("cast", "play"):
        return handler(player, card, action.details, None)
    question = Question(player, card, say("choice.face"))
    faces = _faces(card, action)
    halves = [Word(face.name) for face in card.card.faces]
    if _by_whole_name(card, action) and card.game.chooser.names_one_of(question, halves):
        faces = _fitting(card, action) if "using" not in action.details else faces
    else:
        faces = _workable(card.game, faces, play)
    return play(spells.choose_face(player, card, faces) if _by_whole_name(card, action) else faces[0])


def _require_front_face(player: Player, card: Obj, action: Action) -> None:
    """The other face may be named only if something lets the card be cast transformed (rule 712.11a)."""
    if card.zone == "battlefield" or "//" in action.subject or _faces_named(card, action.subject) != [1]:
        return
    offered = [choice.way for choice in ways.choices(player, card, None)]
    if not any(way.transformed and way.zone in ("hand", card.zone) for way in offered):
        front, back = (CardName(face.name) for face in card.card.faces)
        rule = "cast.flipped" if card.card.layout == "flip" else "cast.front_face"
        raise Illegal(rule, "cast.other_face", front=front, back=back)


def _by_whole_name(card: Obj, action: Action) -> bool:
    return "//" in action.subject or not _faces_named(card, action.subject)


def _faces_named(card: Obj, reference: str) -> list[int]:
    return [place for place, face in enumerate(card.card.faces) if fold(reference).endswith(fold(face.name))]


def _fitting(card: Obj, action: Action) -> Sequence[int | None]:
    lands = action.verb == "play"
    return [place for place, face in enumerate(card.card.faces) if ("Land" in face.types) == lands] or [0]


def _faces(card: Obj, action: Action) -> Sequence[int | None]:
    """What the action can mean, the likeliest first."""
    casting, targets = action.verb == "cast", action.details.get("targets", ())
    if casting and (implied := ways.faces_implied(card, action.details)):
        return implied
    fitting = _fitting(card, action)
    fused = [None] if casting and card.zone == "hand" and card.has("fuse") else []
    if not _by_whole_name(card, action):
        face = _faces_named(card, action.subject)[0]
        return [face or fitting[0], *(fused if len(targets) > 1 else ())]
    if fused and "//" in action.subject and not targets:
        return fused
    return [*fused, *fitting] if len(targets) > 1 else [*fitting, *fused]


def _cast(player: Player, card: Obj, request: Request, face: int | None) -> None:
    if card.zone in ("battlefield", "stack"):
        raise misplaced("cast.zone", "cast.wrong_zone", player, card)
    words = ways.using(request, card)
    rest = {key: value for key, value in request.items() if key != "using"}
    if any([each.name] == words for each in card.kit.activated):
        # Cycling and the like are not ways to cast, but what is meant is plain.
        _activate(player, card, rest | {"keyword": words[0]}, face)
    elif words == ["suspend"] and card.zone == "hand":
        _of_a_mechanic("suspend")(player, card, rest, face)
    else:
        spells.cast(player, card, request, face)


def _activate(player: Player, source: Obj, request: Request, face: int | None) -> None:
    fixed = (each.loyalty for each in source.kit.activated)
    if request.get("loyalty", 0) < 0 and request["loyalty"] not in fixed:  # That may be the X of a -X.
        request = {"x": -request["loyalty"], **request}
    if not source.face_down:
        unread.require_read_ability(source, request.get("ability"), request.get("loyalty"))
    options = _abilities(source, request)
    legal = _workable(source.game, options, lambda each: abilities.activate(player, source, each, request))
    if "ability" not in request:  # Mana is made as needed, so a bare `activate` means the rest.
        others = [ability for ability in options if not is_mana_ability(ability, source.game)]
        legal = [ability for ability in legal if ability in others] or others[:1] or legal
    if request.get("paying"):  # A land that it names could also be tapped for mana, but that is not meant.
        legal = [ability for ability in legal if ways.picks(ability.cost)] or legal
    words = {}
    for each in legal:
        place = source.kit.activated.index(each) + 1
        words[Word(str(place), say("choice.ability", number=place), _own_mana_names(each, legal))] = each
    chooser, question = source.game.chooser, Question(player, source, say("choice.which_ability"))
    waiting = chooser.names_waiting(question)
    chosen = chooser.pick(question, list(words))[0]
    # A colour that named the ability also says which mana it makes, unless the script says that again.
    if said := set(waiting) - set(chooser.names_waiting(question)):
        request = {**request, "mana": min(said)}
    try:
        abilities.activate(player, source, words[chosen], request)
    except Illegal as refusal:
        refusal.hopeless &= len(options) == 1
        raise


def _own_mana_names(ability: Activated, among: Sequence[Activated]) -> list[str]:
    """Where two abilities differ only in their colours, one that both make means the plainer of them."""
    names = _mana_names(ability)
    alike = (_mana_names(each) for each in among if _without_colors(each) == _without_colors(ability))
    plainer = {name for each in alike if len(each) < len(names) for name in each}
    return [name for name in names if name not in plainer]


def _without_colors(ability: Activated) -> Activated:
    effect = ability.effect
    return replace(ability, effect=replace(effect, options=())) if isinstance(effect, AddMana) else ability


def _mana_names(ability: Activated) -> list[str]:
    """A land's mana abilities can be told apart by colour: `red`, `R` or `{R}`."""
    letters = [each for part in every(ability.effect, AddMana) for each in part.options]
    return [fold(name) for each in letters for name in (each, f"{{{each}}}", COLORS.get(each, "colorless"))]


def _printed_abilities(kit: Kit) -> Iterator[Activated]:
    """With those that the card has only at times, such as at a level."""
    for ability in kit.all:
        if isinstance(ability, Activated):
            yield ability
        for static, effect in kit.modifying:
            if static is ability and effect.what == THIS:
                gained = tuple(each.ability for each in effect.changes if isinstance(each, Gain))
                yield from RULESET.kit(gained).activated


def _as_printed(source: Obj, request: Request) -> Activated | None:
    """A script means a printed ability, not one that has taken its place, unless both only make mana."""
    own, now = RULESET.kit(as_written(source).abilities), source.kit.activated
    printed = list(_printed_abilities(own))
    if own.unread or "loyalty" in request or all(each in now for each in printed):
        return None
    if "ability" in request:
        meant: Sequence[Activated] = printed[request["ability"] - 1 : request["ability"]]
        if meant and meant[0] in now:
            return meant[0]
    else:
        meant = own.activated if all(is_mana_ability(each, source.game) for each in now) else ()
    if any(source.zone in each.zones and not is_mana_ability(each, source.game) for each in meant):
        raise refused("activate.what", say("cast.lost_ability", card=source), *deprived(source, meant[:1]))
    return None


def _abilities(source: Obj, request: Request) -> list[Activated]:
    everything = source.kit.activated
    if not everything:
        why = cause(source, lambda traits: not RULESET.kit(traits.abilities).activated, "why.deprived")
        raise refused("activate.what", say("cast.no_abilities", card=source), *why)
    if "keyword" in request:
        return [each for each in dict.fromkeys(everything) if each.name == request["keyword"]]
    if kept := _as_printed(source, request):
        return [kept]
    if "ability" in request:
        printed = unread.activated_in_order(source)
        if not 1 <= request["ability"] <= len(printed):
            raise Illegal("activate.what", "cast.no_such_ability", card=source, count=len(printed))
        meant = cast(Activated, printed[request["ability"] - 1])
        # How many abilities a land's types count for is anyone's guess, but in a hand none of them is meant.
        if source.zone != "hand" or meant not in land_abilities(source.traits.subtypes):
            return [meant]
    if "loyalty" in request:
        fixed = [ability for ability in everything if ability.loyalty == request["loyalty"]]
        variable = [ability for ability in everything if not isinstance(ability.loyalty, int | None)]
        if not fixed and not (variable and request.get("x") == -request["loyalty"]):
            raise Illegal("loyalty.cost", "cast.no_such_loyalty", card=source, cost=f"{request['loyalty']:+}")
        return fixed or variable
    return list(dict.fromkeys([each for each in everything if source.zone in each.zones] or everything))


def _of_a_mechanic(verb: str) -> Handler:
    def handler(player: Player, card: Obj, request: Request, face: int | None) -> None:
        with spending.special_action(verb, card):
            card.game.ruleset.complete().special_actions[verb](player, card, request, face)

    return handler


HANDLERS: dict[str, tuple[Handler, str, str]] = {
    "cast": (_cast, "hand", "cast.zone"),
    "activate": (_activate, "battlefield", "activate.controller"),
    "play": (special_actions.play_land, "hand", "land.play"),
    "turn_up": (_of_a_mechanic("turn_up"), "battlefield", "special.turn_up"),
    "suspend": (_of_a_mechanic("suspend"), "hand", "special.suspend"),
    "foretell": (_of_a_mechanic("foretell"), "hand", "special.foretell"),
    "plot": (_of_a_mechanic("plot"), "hand", "special.plot"),
    "unlock": (_of_a_mechanic("unlock"), "battlefield", "timing.special"),
    "ignore": (special_actions.ignore, "battlefield", "special.ignore"),
    "end_effect": (special_actions.end_effect, "battlefield", "special.end_effect"),
}
"""For each verb that names a card: what does it, where the card usually is, and the rule that says so."""
