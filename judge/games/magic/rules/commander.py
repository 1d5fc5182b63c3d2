"""The Commander variant (rule 903): the tax, the way back to the command zone, commander damage."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from judge.games.magic.model.base import Cost
from judge.games.magic.model.effects import PayMana
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.evaluate.filters import STATUSES
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal, Invalid
from judge.kernel.journal import Tracked
from judge.kernel.questions import Question
from judge.kernel.setup import Entry, PlayerSetup, Setup
from judge.kernel.things import named
from judge.record import CardName, say

RULES |= {
    "commander.cast": ("903.8", "903.10"),
    "commander.returns": ("903.9a", None),
    "commander.diverted": ("903.9b", "903.11"),
    "commander.not_exiled": (None, "903.12"),
    "commander.damage": ("903.10a", "903.14a"),
}
LIFE = 40
TEAM_LIFE = 60
TAX = 2
LETHAL = 21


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


def of(obj: object) -> Commander | None:
    if not isinstance(obj, Obj) or obj.is_copy or obj.token:
        return None
    return obj.game.commanders.get(obj.key)


STATUSES["commander"] = of


def cards_of(game: State, player: Player) -> list[Obj]:
    """The player's commanders, wherever they are (rule 903.3e)."""
    return [
        thing for thing in game.things() if isinstance(thing, Obj) and thing.owner is player and of(thing)
    ]


def is_played(setup: Setup) -> bool:
    """A set-up with a commander in it need not also name the format."""
    if "format" in setup.options:
        return bool(setup.options["format"] == "commander")
    zones = (each for player in setup.players for each in player.zones.items())
    return any(_is_commander(entry, zone) for zone, entries in zones for entry in entries)


def starting_life(setup: Setup, shared: bool = False) -> int:
    return 20 if not is_played(setup) else TEAM_LIFE if shared else LIFE


def designate(game: State, setup: Setup, placed: Sequence[tuple[Obj, Entry]]) -> None:
    chosen = [(obj, entry) for obj, entry in placed if _is_commander(entry, obj.zone)]
    for obj, entry in chosen:
        if not is_played(setup):
            raise Invalid(say("commander.other_format"), entry.line, say("commander.other_format_fix"))
        if obj.token or obj.unknown:
            raise Invalid(say("commander.not_a_card"), entry.line, say("commander.not_a_card_fix"))
    game.commanders = {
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
        commander = game.commanders[found[0].key]
        commander.dealt = commander.dealt | {game.seat(player.name): amount}


def awaits_casting(player: Player, card: Obj) -> bool:
    return card.zone == "command" and card.owner is player and of(card) is not None


def tax(player: Player, card: Obj) -> Cost:
    """Counts a casting of the card, and gives what the earlier ones add to its cost (rule 903.8)."""
    commander = of(card)
    if commander is None or card.zone != "command":
        return ()
    earlier, mana = commander.casts, f"{{{TAX * commander.casts}}}"
    commander.casts += 1
    key = "commander.tax" if earlier else "commander.no_tax"
    card.game.log("cost", key, player, rule="commander.cast", card=card, times=earlier, mana=mana)
    return (PayMana(mana),) if earlier else ()


@contextmanager
def explaining_tax(card: Obj) -> Iterator[None]:
    """A refusal to pay says how much of the cost is tax: what was narrated is undone with the action."""
    try:
        yield
    except Illegal as refusal:
        commander = of(card)
        if commander is None or card.zone != "command" or commander.casts < 2:
            raise
        times = commander.casts - 1
        why = say("commander.tax", card=card, times=times, mana=f"{{{TAX * times}}}")
        raise Illegal(
            (*refusal.rules, "commander.cast"), "word.sentences", parts=[refusal.reason, why]
        ) from None


def diverted(game: State, move: Happening) -> Happening:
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


def returning(game: State) -> Iterator[Obj]:
    """The commanders that their owners take back from a graveyard or exile (rule 903.9a)."""
    for player in game.in_order() if game.commanders and game.edition != "2014" else ():
        for card in (*player.graveyard, *player.exile):
            commander = of(card)
            if commander is None or commander.offered is card:
                continue
            commander.offered = card
            question = Question(player, card, say("commander.whether", zone=card.zone), "commander.returns")
            if game.chooser.confirm(question, [card].copy):
                game.log("state", "commander.returns", player, rule="commander.returns", card=card)
                yield card


def note_damage(game: State, damage: Happening) -> None:
    commander, player = of(damage.other), damage.subject
    if commander and isinstance(player, Player) and damage.detail == "combat":
        total = commander.dealt.get(player, 0) + damage.amount
        commander.dealt = commander.dealt | {player: total}
        facts = {"card": CardName(commander.name), "total": total, "lethal": LETHAL}
        game.log("rule", "commander.damage", player, rule="commander.damage", **facts)


def has_beaten(game: State, player: Player) -> bool:
    return any(each.dealt.get(player, 0) >= LETHAL for each in game.commanders.values())


def damage_to(game: State, player: Player) -> dict[str, int]:
    """By commander. Two of one name are told apart by their owners."""
    everyone = list(game.commanders.values())
    names = [each.name for each in everyone]
    return {
        each.name if names.count(each.name) == 1 else f"{each.owner.name}'s {each.name}": each.dealt[player]
        for each in everyone
        if each.dealt.get(player)
    }
