"""Lays out a scenario's starting position, and cards that turn up in a hand. Nothing triggers from them."""

from __future__ import annotations

from collections.abc import Container, Sequence
from functools import partial

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.mechanics import commander, soulbond
from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.base import every, walk
from judge.games.magic.model.card import UNKNOWN, Card
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import BroughtByThis
from judge.games.magic.model.flow import Later
from judge.games.magic.model.refs import Target
from judge.games.magic.rules.casting.spells import give_shape
from judge.games.magic.rules.combat.damage import first_strikers
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.filters import places
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.objects import Obj, Player, Team, Thing
from judge.games.magic.rules.state import State
from judge.games.magic.ruleset import RULESET
from judge.games.magic.vocabulary import COMBAT
from judge.kernel.errors import Invalid, Undecided
from judge.kernel.journal import Journal
from judge.kernel.setup import Entry, Setup
from judge.kernel.things import all_alike, named
from judge.names import fold
from judge.record import CardName, say

DEFAULT_LIBRARY = (Entry(card="unknown", count=40),)
_NO_COMMANDERS = frozenset({"Emblem", "Plane"})


def _could_command(catalog: Catalog, name: str) -> bool:
    """The command zone also holds designations, emblems and planes."""
    return fold(name) not in map(fold, RULESET.markers) and not catalog.type_words(name) & _NO_COMMANDERS


def seat_players(journal: Journal, setup: Setup, catalog: Catalog) -> list[Player]:
    teams: dict[str, Team] = {}
    commanders = commander.is_played(setup, partial(_could_command, catalog))
    alone, shared = (commander.LIFE, commander.TEAM_LIFE) if commanders else (20, 20)
    for team in setup.teams:
        members = [player.details for player in setup.players if player.name in team.players]
        life = (
            next((each["life"] for each in members if "life" in each), shared)
            if team.life is None
            else team.life
        )
        poison = team.poison or sum(each.get("poison", 0) for each in members)
        teams |= dict.fromkeys(team.players, Team(journal, name=team.name, life=life, poison=poison))
    seats = [
        Player(
            journal,
            name=player.name,
            team=teams.get(player.name)
            or Team(journal, life=player.details.get("life", alone), poison=player.details.get("poison", 0)),
        )
        for player in setup.players
    ]
    for seat in seats:  # 103.4, whatever the totals are by now
        seat.team.starting_life = (shared if commanders else 30) if seat.name in teams else alone
    return seats


def lay_out(game: State, setup: Setup, catalog: Catalog) -> None:
    placed: list[tuple[Obj, Entry]] = []
    for player in setup.players:
        seat = game.seat(player.name)
        for zone, entries in ({"library": DEFAULT_LIBRARY} | player.zones).items():
            for entry in entries:
                if zone == "command" and (marker := _marker(game, entry.card)):
                    game.add([game.new_object(marker, seat, zone, counters=dict(entry.counters))])
                    continue
                card, face = catalog.require(entry.card, entry.line)
                placed += [(_object(game, seat, zone, entry, card, face), entry) for _ in range(entry.count)]
    game.add([obj for obj, _ in placed])
    commander.designate(game, setup, [each for each in placed if not each[0].base.types & _NO_COMMANDERS])
    for obj, entry in placed:
        if entry.chosen:
            from judge.games.magic.set_up_choices import note_choices

            note_choices(obj, entry)
    attackers = {obj for obj, entry in placed if entry.attacking}
    for obj, entry in placed:
        _tie(game, obj, entry, attackers)
        for place in game.ruleset.placings if obj.zone == "battlefield" else ():
            place(obj, entry.card)
    for imply in game.ruleset.set_up:
        imply(game)
    for obj in game.battlefield:
        _explain_attachment(obj)
    for obj in game.battlefield:
        _explain_control(obj)
    planes = [
        catalog.require(name, setup.lines.get("plane", 0))[0] for name in setup.options.get("plane", ())
    ]
    if planes:
        game.add([game.new_object(planes[0], game.active, "command")])
        game.planes = tuple(planes[1:])
    game.attack_happened = any(obj.attacking for obj in game.battlefield)
    if game.step == "combat_damage":
        game.struck_first = first_strikers(game)
    if game.step not in ("untap", "upkeep"):
        game.active.upkeeps = (game.tick(),)
    for obj in game.battlefield:
        if obj.summoning_sick:
            obj.controlled_since = game.tick()
        if (obj.attacking or obj.is_blocker) and not obj.is_a("Creature"):
            raise Undecided("doubt.how_in_combat", card=obj)
        if obj.attacking:
            game.history += (Event(Kind.ATTACK, obj, obj.attacking, obj.controller),)
        obj.last_controller = obj.controller


def _marker(game: State, name: str) -> Card | None:
    return next((card for each, card in game.ruleset.markers.items() if fold(each) == fold(name)), None)


def _object(game: State, seat: Player, zone: str, entry: Entry, card: Card, face: int | None) -> Obj:
    in_play = zone == "battlefield"
    counters = dict(entry.counters)
    loyalty = card.faces[face or 0].loyalty
    if in_play and loyalty is not None and not entry.face_down:
        counters.setdefault("loyalty", loyalty)
    if in_play and not entry.face_down:
        _require_permanent(card, face, entry)
    owner = game.seat(entry.owner) if entry.owner and in_play else seat
    return game.new_object(
        card,
        owner,
        zone,
        default_controller=seat,
        from_set_up=True,
        id=entry.id,
        face=face if in_play else None,
        counters={kind: number for kind, number in counters.items() if number},
        token=entry.token or card.name.endswith(" Token"),
        tapped=entry.tapped,
        damage=entry.damage,
        face_down=entry.face_down,
        summoning_sick=entry.summoning_sick,
    )


def _require_permanent(card: Card, face: int | None, entry: Entry) -> None:
    if card is not UNKNOWN and {"Instant", "Sorcery"}.intersection(card.faces[face or 0].types):
        raise Invalid(
            say("setup.not_a_permanent", card=entry.card), entry.line, say("setup.not_a_permanent_fix")
        )


def _tie(game: State, obj: Obj, entry: Entry, attackers: Container[Obj]) -> None:
    if entry.attached_to:
        obj.attached_to = _find(game, entry.attached_to, entry, obj)
    if entry.paired_with and isinstance(partner := _find(game, entry.paired_with, entry, obj), Obj):
        soulbond.pair(obj, partner)
    if entry.attacking or entry.blocking:
        _require_combat(game, entry, earliest="declare_blockers" if entry.blocking else "declare_attackers")
    if entry.attacking:
        obj.attacking = _find(game, entry.attacking, entry, obj)
        obj.tapped = entry.tapped or not obj.has("vigilance")
    if entry.blocking and isinstance(attacker := _find(game, entry.blocking, entry, obj, attackers), Obj):
        obj.blocking, obj.is_blocker, attacker.blocked = (attacker,), True, True


def _explain_attachment(obj: Obj) -> None:
    """A creature with bestow that is attached was cast for it. Other odd attachments have an unknown past."""
    host = obj.attached_to
    if not isinstance(host, Obj) or obj.base_kit.keyword("reconfigure"):
        return
    kinds = [keyword.quality for keyword in obj.base_kit.keyword("enchant") if keyword.quality]
    if way := next((each for each in obj.base_kit.of(AlternativeCost) if each.name == "bestow"), None):
        obj.cast_as = ctx = Context(obj.game, obj, obj.default_controller)
        ctx.way, ctx.paid = way, {way.name: 1}
        give_shape(obj)
    elif host.on_battlefield and _assume_raised(obj, host):
        return
    elif "Creature" in obj.base.types or (host.on_battlefield and ("graveyard",) in map(places, kinds)):
        raise Undecided("doubt.how_attached", card=obj, host=host)


def _explain_control(obj: Obj) -> None:
    """If an effect on the table accounts for who controls it, it goes back to its owner with that effect."""
    holder = obj.default_controller
    if holder is not obj.owner:
        obj.default_controller = obj.owner
        if obj.controller is not holder:
            obj.default_controller = holder


def _require_combat(game: State, entry: Entry, earliest: str) -> None:
    if game.step not in COMBAT[COMBAT.index(earliest) :]:
        raise Invalid(
            say("setup.not_in_combat", card=entry.card), entry.line, say("setup.start_in", step=earliest)
        )


def _find(game: State, reference: str, entry: Entry, asking: Obj, likely: Container[Thing] = ()) -> Thing:
    game.journal.spend(len(game.battlefield))
    places: Sequence[Sequence[Thing]] = ((*game.seats, *game.battlefield), game.objects("graveyard"))
    matches = next((found for place in places if (found := named(reference, place))), [])
    matches = [thing for thing in matches if thing is not asking]
    if not matches:
        raise Invalid(
            say("setup.not_on_battlefield", name=reference), entry.line, say("setup.not_on_battlefield_fix")
        )
    matches = [thing for thing in matches if thing in likely] or matches
    if len({getattr(thing, "default_controller", thing) for thing in matches}) > 1:
        raise Invalid(say("setup.ambiguous", name=reference), entry.line, say("setup.ambiguous_fix"))
    if not all_alike(matches):
        game.log("assumption", "setup.first_listed", line=entry.line, name=CardName(reference))
    return matches[0]


def _assume_raised(aura: Obj, host: Obj) -> bool:
    """For a set-up: if the Aura can only be on what it brought back, leave what its trigger would have."""
    for ability in aura.base_kit.triggered:
        gains = [part.ability for part in every(ability, Gain)]
        if not any(BroughtByThis() in walk(each) for each in gains):
            continue
        ctx = Context(aura.game, aura, aura.default_controller)
        ctx.targets = {part.slot: (host,) for part in every(ability, Target)}
        aura.brought = frozenset({host})
        for part in walk(ability):
            if isinstance(part, Modify):
                put_in_force(part, ctx, "forever", affected=(aura,))
            elif isinstance(part, Later):
                put_in_force(part, ctx, "forever", once=True)
        return True
    return False


def supply(game: State, player: Player, card: Card, count: int) -> bool:
    """Unknown cards in that hand turn out to be the missing ones, as far as they go."""
    missing = count - sum(held.card.name == card.name for held in player.hand)
    if missing <= 0:
        return False
    card = next((each for each in game.by_hand if each.name == card.name), card)
    game.remove([held for held in player.hand if held.unknown][:missing])
    game.add([game.new_object(card, player, "hand") for _ in range(missing)])
    return True
