"""The Commander variant (rule 903): the tax, the way back to the command zone, commander damage."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import COMPONENTS
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Ability, Palette, Quantity, Ref, walk_all
from judge.games.magic.model.conditions import there_is
from judge.games.magic.model.continuous import CostChange
from judge.games.magic.model.effects import AddMana, Move, PayMana
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import SPELL, In, KindOfCreature, Not, OwnedBy, all_of, any_of
from judge.games.magic.model.mana import ANY_COLOR, letters_of
from judge.games.magic.model.refs import YOU, YOURS, Chosen, Each
from judge.games.magic.oracle.discourse import Noun, about
from judge.games.magic.rules.actions.zones import going
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.registry import Tax
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import land_abilities
from judge.kernel.errors import Invalid, Undecided
from judge.kernel.journal import Tracked
from judge.kernel.questions import Question
from judge.kernel.setup import Entry, PlayerSetup, Setup
from judge.kernel.things import named
from judge.record import CardName, say

MECHANIC = Mechanic(
    {
        "state.commander": ("704.6c", "704.5v"),
        "commander.cast": ("903.8", "903.10"),
        "commander.returns": ("903.9a", None),
        "commander.diverted": ("903.9b", "903.11"),
        "commander.not_exiled": (None, "903.12"),
        "commander.damage": ("903.10a", "903.14a"),
    }
)


class Commander(Tracked):
    """What stays with a commander's card through every change of zone (rule 903.3)."""

    name: str
    owner: Player
    casts = 0
    """From the command zone."""
    dealt: dict[Player, int] = {}  # noqa: RUF012
    """Its combat damage so far in the game."""
    offered: Obj
    """The latest object that it was when its owner could have returned it, or that it was set up as."""


class IsCommander(KindOfCreature, frozen=True):
    reads = "memory"


class Commanders(Ref, frozen=True):
    """Yours."""


class CommanderIdentity(Palette, frozen=True):
    reads = "controller memory"


class CommanderCasts(Quantity, frozen=True):
    """How often you have cast your commanders from the command zone."""


class IdentitySize(Quantity, frozen=True):
    """How many colours your commanders' colour identity has."""

    measured = "measured.IdentitySize"


LIFE = 40
TEAM_LIFE = 60
TAX = 2
LETHAL = 21


_COMMANDERS: Memory[dict[int, Commander]] = Memory({})
"""By `Obj.key`."""


def of(obj: object) -> Commander | None:
    """A melded or merged permanent is one if any of its cards is (rules 903.3b, 903.3c)."""
    if not isinstance(obj, Obj) or not (commanders := _COMMANDERS[obj.game]):
        return None
    return next((commanders[each.key] for each in (obj, *COMPONENTS[obj]) if each.key in commanders), None)


def is_in_game(game: State) -> bool:
    return bool(_COMMANDERS[game])


def is_played(setup: Setup, is_card: Callable[[str], bool]) -> bool:
    """A set-up with a commander need not also name the format. `is_card` rules out the monarch or a plane."""
    if "format" in setup.options:
        return bool(setup.options["format"] == "commander")
    zones = (each for player in setup.players for each in player.zones.items())
    return any(
        _is_commander(entry, zone) and is_card(entry.card) for zone, entries in zones for entry in entries
    )


def designate(game: State, setup: Setup, placed: Sequence[tuple[Obj, Entry]]) -> None:
    chosen = [(obj, entry) for obj, entry in placed if _is_commander(entry, obj.zone)]
    for obj, entry in chosen:
        if setup.options.get("format", "commander") != "commander":
            raise Invalid(say("commander.other_format"), entry.line, say("commander.other_format_fix"))
        if obj.token or obj.unknown:
            raise Invalid(say("commander.not_a_card"), entry.line, say("commander.not_a_card_fix"))
    _COMMANDERS[game] = {
        obj.key: Commander(game.journal, name=obj.card.name, owner=obj.owner, casts=entry.casts, offered=obj)
        for obj, entry in chosen
    }
    for player in setup.players:
        _note_earlier_damage(game, player, [obj for obj, _ in chosen])


def _is_commander(entry: Entry, zone: str) -> bool:
    return entry.commander or entry.casts > 0 or zone == "command"


def _note_earlier_damage(game: State, player: PlayerSetup, cards: Sequence[Obj]) -> None:
    for name, amount in player.details.get("commander_damage", {}).items():
        found = named(name, cards)
        if len(found) != 1:
            cause = say("commander.several" if found else "commander.none", name=name)
            raise Invalid(cause, player.line, say("setup.ambiguous_fix" if found else "commander.none_fix"))
        commander = _COMMANDERS[game][found[0].key]
        commander.dealt = commander.dealt | {game.seat(player.name): amount}


@MECHANIC.permissions.append
def _awaits_casting(player: Player, card: Obj) -> bool:
    return card.zone == "command" and card.owner is player and of(card) is not None


@MECHANIC.taxes.append
def _tax(player: Player, card: Obj) -> Tax | None:
    """Counts a casting of the card, and gives what the earlier ones add to its cost (rule 903.8)."""
    commander = of(card)
    if commander is None or card.zone != "command":
        return None
    earlier, mana = commander.casts, f"{{{TAX * commander.casts}}}"
    commander.casts += 1
    key, facts = (
        "commander.tax" if earlier else "commander.no_tax",
        {"card": card, "times": earlier, "mana": mana},
    )
    card.game.log("cost", key, player, rule="commander.cast", **facts)
    return Tax((PayMana(mana),), "commander.cast", say(key, **facts)) if earlier else None


@MECHANIC.last_replacements.append
def _diverted(game: State, move: Event) -> Event:
    """Where a commander's owner sends it instead: from a hand or library today, from the others in 2014."""
    card, to = move.subject, move.destination
    avoidable = ("graveyard", "exile") if game.edition == "2014" else ("hand", "library")
    if not isinstance(card, Obj) or to not in avoidable or to == card.zone or not of(card):
        return move
    rule = "commander.not_exiled" if to == "exile" else "commander.diverted"
    question = Question(card.owner, card, say("commander.whether_instead", zone=to), rule)
    if not game.chooser.confirm(question, lambda: [card]):
        return move
    game.log("rule", "commander.diverted", card.owner, rule=rule, card=card, zone=to)
    return replace(move, destination="command", result=None, position=0, counters=())


@MECHANIC.state_based_actions.append
def _returning(game: State) -> Iterator[Event]:
    """The commanders that their owners take back from a graveyard or exile (rule 903.9a)."""
    for player in game.in_order() if _COMMANDERS[game] and game.edition != "2014" else ():
        for card in (*player.graveyard, *player.exile):
            commander = of(card)
            if commander is None or commander.offered is card:
                continue
            commander.offered = card
            question = Question(player, card, say("commander.whether", zone=card.zone), "commander.returns")
            if game.chooser.confirm(question, [card].copy):
                game.log("state", "commander.returns", player, rule="commander.returns", card=card)
                yield going(card, "command")


@MECHANIC.after(Kind.DAMAGE)
def _note_damage(game: State, dealt: Sequence[Event]) -> None:
    for damage in dealt:
        commander, player = of(damage.other), damage.subject
        if commander and isinstance(player, Player) and damage.detail == "combat":
            total = commander.dealt.get(player, 0) + damage.amount
            commander.dealt = commander.dealt | {player: total}
            facts = {"card": CardName(commander.name), "total": total, "lethal": LETHAL}
            game.log("rule", "commander.damage", player, rule="commander.damage", **facts)


def _has_beaten(player: Player, game: State) -> bool:
    return any(each.dealt.get(player, 0) >= LETHAL for each in _COMMANDERS[game].values())


MECHANIC.losses["commander"] = _has_beaten


def damage_to(game: State, player: Player) -> dict[str, int]:
    """By commander. Two of one name are told apart by their owners."""
    everyone = list(_COMMANDERS[game].values())
    names = [each.name for each in everyone]
    return {
        each.name if names.count(each.name) == 1 else f"{each.owner.name}'s {each.name}": each.dealt[player]
        for each in everyone
        if each.dealt.get(player)
    }


@MECHANIC.palette(CommanderIdentity)
def _identity(palette: CommanderIdentity, ctx: Context) -> Iterator[str]:  # 903.4
    for card in commanders(ctx.controller, ctx):
        for face in card.card.faces:
            yield from (*letters_of(face.colors), *(face.cost or ""))
            yield from _symbols_in((*land_abilities(face.subtypes), *face.abilities), card)


@MECHANIC.quantity(IdentitySize)
def _identity_size(amount: IdentitySize, ctx: Context) -> int:
    return len(set(_identity(CommanderIdentity(), ctx)).intersection(ANY_COLOR))


@MECHANIC.quantity(CommanderCasts)
def _casts(amount: CommanderCasts, ctx: Context) -> int:
    return sum(each.casts for each in _COMMANDERS[ctx.game].values() if each.owner is ctx.controller)


def commanders(player: Player, ctx: Context) -> list[Obj]:
    """Wherever they are (rule 903.3e)."""
    found = [obj for obj in ctx.game.things() if isinstance(obj, Obj) and obj.owner is player and of(obj)]
    if not found:
        raise Undecided("commander.no_commander", card=ctx.source, player=player)
    return found


def _symbols_in(abilities: tuple[Ability, ...], card: Obj) -> Iterator[str]:
    for part in walk_all(abilities):
        if isinstance(part, Unread):
            raise Undecided("doubt.unread", card=card, clause=part.clause)
        if isinstance(part, AddMana) and not set(ANY_COLOR) <= set(part.options):
            yield from "".join(part.options)
        elif isinstance(part, PayMana | CostChange):
            yield from part.mana


@MECHANIC.filter(IsCommander)
def _fits_commander(filter: IsCommander, thing: Thing, ctx: Context) -> bool:
    if _COMMANDERS[ctx.game]:
        return of(thing) is not None
    if not isinstance(thing, Obj) or thing.token or "Legendary" not in thing.card.faces[0].types:
        return False
    return any(each.key == thing.key for each in commanders(thing.owner, ctx))


@MECHANIC.ref(Commanders)
def _commanders(ref: Commanders, ctx: Context) -> Sequence[Thing]:
    return commanders(ctx.controller, ctx)


_YOURS = all_of(IsCommander(), OwnedBy(YOU))
_YOUR_SPELL = all_of(SPELL, _YOURS)
MECHANIC.rule("player_does", "cast[s] your commander", spanned=True)(
    lambda span: about(span, "subject", _YOUR_SPELL, On(Kind.CAST, _YOUR_SPELL))
)
MECHANIC.phrases("condition", {"you control your commander": there_is(all_of(YOURS, _YOURS))})
MECHANIC.phrases("described", {"your commander": _YOURS})
MECHANIC.phrases("spent_on", {"your commander": _YOUR_SPELL})
MECHANIC.phrases("compared", {"your commander": Commanders()})
MECHANIC.phrases("condition", {"you control a commander": there_is(all_of(YOURS, IsCommander()))})


MECHANIC.rule("action", "put your commander into your hand from the command zone")(
    lambda: Move(Chosen(all_of(In("command"), OwnedBy(YOU), IsCommander())), "hand")
)


MECHANIC.rule("type", "commander", cost=1)(IsCommander)
MECHANIC.phrases("head", {"commanders": Noun(IsCommander(), True)})


MECHANIC.phrases(
    "one_mana",
    {"of any color in your commander 's color identity": AddMana(ANY_COLOR, palette=CommanderIdentity())},
)
MECHANIC.phrases("adjective", {"noncommander": Not(IsCommander())})
MECHANIC.countable("time# you 've cast (your|a) commander from the command zone this game")(CommanderCasts)
MECHANIC.countable("color# in your (commander|commanders) 's color identity")(IdentitySize)
_AT_HAND = Each(all_of(any_of(In("battlefield"), In("command")), _YOURS))
MECHANIC.phrases(
    "bare_amount",
    {
        "the greatest mana value among your commanders": Stat("mana value", Commanders(), "greatest"),
        "the greatest mana value of a commander you own on the battlefield or in the command zone": Stat(
            "mana value", _AT_HAND, "greatest"
        ),
    },
)
