"""Gives a play its targets, using what the card can target to tell what a phrase means."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from judge.kernel.profile import Aim, Power, Profile
from judge.talk.frames import Deed
from judge.talk.phrases import Mention
from judge.talk.story import Ability, Beat, Card, Hint, Party, Play
from judge.talk.telling import fighting
from judge.talk.telling.abilities import serves
from judge.talk.telling.scene import Role, Scene

_ANYTHING = Aim(frozenset({"player", "Creature", "Artifact", "Enchantment", "Land", "Planeswalker"}))
_A_PERMANENT = Aim(_ANYTHING.kinds - {"player"})
_HARMS = frozenset(
    {"destroy", "damage", "counter", "shrink", "steal", "forbid", "exile", "bounce", "tap", "fight"}
)


def admits(aim: Aim, party: Party) -> bool:
    if isinstance(party, str):
        return "player" in aim.kinds
    if isinstance(party, Ability):
        return "ability" in aim.kinds
    if aim.zone == "stack":
        return ("spell" in aim.kinds and party.played) or ("ability" in aim.kinds and not party.is_spell)
    if aim.zone == "battlefield" and (
        party.is_spell or (party.zone in ("graveyard", "hand") and not party.used)
    ):
        return False
    return (
        bool(aim.kinds & party.kinds)
        or ("Creature" in aim.kinds and "animate" in party.profile.effects)
        or not party.kinds
    )


def aim(scene: Scene, play: Play, profile: Profile, deed: Deed, hows: dict[str, Any]) -> list[Beat]:
    """Gives the hints for what the play's trigger or resolution will ask."""
    power = _with_mode(play, deed, hows)
    if (given := str(hows.get("keyword", ""))).startswith("protection from "):
        scene.add(Hint(player=play.player, reply=given.split()[-1], needed=False))
    aims = power.aims if power and play.details.get("using") != "overload" else ()
    if deed.targets is None:
        _supply(scene, play, aims, profile, power)
        return []
    if not aims and play.card.sketch and play.card.is_spell and not play.card.sketch.text:
        play.card.sketch.text, aims = "Target permanent gets +0/+0 until end of turn.", (_A_PERMANENT,)
    if not profile.powers:  # Another game's card, of which nothing is known here.
        aims = (_ANYTHING,)
    if not aims and play.verb in ("cast", "play", "turn_up") and not play.card.is_spell:
        later = [each for each in profile.powers if each.kind in ("triggered", "static")]
        if any(each.aims or "copy" in each.effects for each in later) or not play.asked:
            return for_trigger(scene, play.card, later, deed, play.player)
    if not aims and not (play.asked and deed.effect in ("", "target") and not hows.get("as_verb")):
        return _chosen(scene, play, power, deed)
    targets = _targets(
        scene, deed.targets, aims or (_ANYTHING,), play.player, _is_boon(power, profile, deed), play.card
    )
    fits = deed.effect == "counter" or any(admits(each, target) for each in aims for target in targets)
    if hows.get("purpose") and not fits:
        _supply(scene, play, aims, profile, power)  # "To save my Bears" is why, and not at what.
        return []
    if (
        not play.asked
        and all(isinstance(each, Card) and not any(admits(one, each) for one in aims) for each in targets)
        and all(each.kinds == {"player"} for each in aims)
    ):
        play.targets = [each.controller for each in targets[:1] if isinstance(each, Card)]
        picks = bool(power and "discard" in power.effects)
        for card in (each for each in targets if isinstance(each, Card) and picks and not each.placed):
            card.zone, card.used = "hand", True
        return [
            Hint(player=play.player if picks else each.controller, reply=[each], needed=False)
            for each in targets
            if isinstance(each, Card)
        ]
    play.targets, play.guessed = _in_order(scene, play, aims, targets), False
    again = []
    if (
        len(aims) == 1
        and aims[0].count == 1
        and len(targets) > 1
        and play.verb == "activate"
        and not play.asked
    ):
        play.details.pop("times", None)
        for card in (each for each in targets if isinstance(each, Card)):
            card.singled = True
        again = [replace(play, targets=[each]) for each in targets[1:]]
        play.targets = targets[:1]
    if power and power.modes and "modes" not in play.details:
        fitting = [
            each
            for each in power.modes
            if each.aims and all(any(admits(one, target) for one in each.aims) for target in targets)
        ]
        play.details |= {"modes": [fitting[0].place]} if len(fitting) == 1 else {}
    touch(targets, play.player, power, profile)
    return [*again]


def _with_mode(play: Play, deed: Deed, hows: dict[str, Any]) -> Power | None:
    power = play.power
    if power is None or not power.modes:
        return power
    if "modes" not in play.details:
        wanted = [
            each for each in (hows.get("keyword"), hows.get("mode"), deed.effect) if each and each != "target"
        ]
        fitting = next(
            filter(None, ([mode for mode in power.modes if serves(mode, each)] for each in wanted)), []
        )
        if len(fitting) != 1:
            return power
        play.details["modes"] = [fitting[0].place]
    chosen = [each for each in power.modes if each.place in play.details["modes"]]
    effects = frozenset().union(*(each.effects for each in chosen))
    return Power(kind=power.kind, aims=tuple(aim for each in chosen for aim in each.aims), effects=effects)


def _is_boon(power: Power | None, profile: Profile, deed: Deed) -> bool:
    if (power and power.kind != "spell") or (power and not power.modes and power.effects):
        harms = power.effects & _HARMS - ({"exile"} if "blink" in power.effects else set())
        return (
            not harms
            and (profile.boon is not False or bool(power.effects & {"pump", "give", "attach", "return"}))
            and "drain" not in power.effects
            and "discard" not in power.effects
            and "sacrifice" not in power.effects
        ) or ("return" in power.effects and not harms)
    return profile.boon is True or deed.effect in ("pump", "give", "save")


def _targets(
    scene: Scene, said: Mention, aims: Sequence[Aim], actor: str, boon: bool, source: Card
) -> list[Party]:
    found: list[Party] = []
    for place, mention in enumerate(said.members):
        own = aims if len(said.members) != len(aims) else aims[place : place + 1]
        last = own[-1] if not boon or len(own) == 1 else own[0]
        mine = (
            last.own
            if last.own is not None
            else boon or (last.zone == "graveyard" and "exile" not in source.profile.effects)
        )
        if mention.word in ("mine", "theirs") and _was_at_a_player(scene):
            found += scene.players(mention)
            continue
        reflexive = mention.word == "self" and any(admits(each, source) for each in own)
        role = Role(
            actor if mine else scene.seats.other_than(actor),
            zone="" if last.zone == "stack" else last.zone,
            suits=partial(_is_free_for, own, [source, *found]),
            players=True,
            actor=actor,
        )
        if reflexive:
            found.append(source)
            continue
        try_loosely = role._replace(suits=lambda party: party is not source and not isinstance(party, str))
        nothing_fits = (
            mention.kind == "pronoun"
            and not (mention.may_be_player and any("player" in each.kinds for each in own))
            and not any(role.suits(each) for group in scene.focus for each in group)
        )
        meant = scene.parties(mention, try_loosely if nothing_fits else role)
        for card in (
            each
            for each in meant
            if isinstance(each, Card) and not each.sure and not each.used and not each.played
        ):
            scene.hand_over(card, role.holder)
        if boon and set(meant) & set(scene.attackers()):
            fighting.settle_sides(scene, actor)
        found += [on_the_stack(scene, each, last) for each in meant]
    scene.note(found)
    return found


def _was_at_a_player(scene: Scene) -> bool:
    last: Play | None = scene.latest(Play)
    return bool(last and last.targets and isinstance(last.targets[0], str))


def _is_free_for(aims: Sequence[Aim], taken: Sequence[Party], party: Party) -> bool:
    return party not in taken and any(admits(each, party) for each in aims)


def on_the_stack(scene: Scene, party: Party, aim: Aim) -> Party:
    """A card that is countered has been cast, whether or not the story says so."""
    if isinstance(party, Ability) and not party.source.used and party.kind != "triggered":
        for power in party.source.profile.of_kind("activated")[-1:]:
            party.source.zone, party.source.used = party.source.zone or power.zone, True
            scene.add(Play(player=party.source.controller, verb="activate", card=party.source, power=power))
    if not isinstance(party, Card):
        return party
    if aim.zone == "stack" and "spell" not in aim.kinds:
        party.zone = party.zone or "battlefield"
        return Ability(party)
    if aim.zone == "stack" and (
        not party.zone or (party.zone == "hand" and not (party.placed or party.played or party.used))
    ):
        party.zone, party.played = "command" if party.status.get("commander") else "hand", True
        party.supplied = not party.sketch and party.zone == "hand"
        spell = Play(
            player=party.holder, verb="cast", card=party, power=next(iter(party.profile.powers), None)
        )
        spell.details |= dict(party.status.get("cast_so", ()))
        _supply(scene, spell, spell.power.aims if spell.power else (), party.profile, spell.power)
        scene.add(spell)
    party.zone = party.zone or "battlefield"
    return party


def _in_order(scene: Scene, play: Play, aims: Sequence[Aim], targets: list[Party]) -> list[Party]:
    """For a card with two targets of which one is told, as a fight is, the other is the obvious one."""
    if (
        len(aims) != 2
        or len(targets) != 1
        or aims[0].own is not True
        or aims[1].optional
        or (play.power and play.power.modes)
    ):
        return targets
    (told,) = targets
    if isinstance(told, Card) and told.controller != play.player:
        own = [each for each in scene.story.cards if each.controller == play.player and admits(aims[0], each)]
        return [scene.pick("own target", own[::-1][:2]), told] if own else targets
    return targets


def _supply(scene: Scene, play: Play, aims: Sequence[Aim], profile: Profile, power: Power | None) -> None:
    """A response is aimed at what it responds to, and a question about timing needs some target."""
    if (
        len(aims) != 1
        or aims[0].optional
        or (play.power and play.power.modes and "modes" not in play.details)
        or play.live
    ):
        return
    (only,), play.guessed = aims, True
    earlier = [each for each in reversed(scene.story.beats) if isinstance(each, Play)]
    boon = _is_boon(power, profile, Deed(verb="use")) if only.own is None else only.own
    if only.zone == "stack":
        other = next(
            (each for each in earlier if each.player != play.player or "copy" in profile.effects), None
        )
        if other:
            ability = other.verb == "activate" or "spell" not in only.kinds
            play.targets = [Ability(other.card) if ability else other.card]
            return
    twin = next(
        (each for each in earlier[:1] if (each.card.name, each.player) == (play.card.name, play.player)), None
    )
    if twin and twin.targets and play.card.name and not play.asked:
        play.targets = [*twin.targets]
        return
    fitting = [
        each
        for each in scene.story.cards
        if each is not play.card
        and admits(only, each)
        and (only.zone == "battlefield" or each.zone == only.zone)
    ]
    likely = [each for each in fitting if (each.controller == play.player) == boon]
    if "player" in only.kinds and not (likely and only.kinds != {"player"}):
        if not boon and len(scene.seats.all) == 2:
            play.targets = [scene.seats.other_than(play.player)]
    elif "player" in only.kinds and play.asked and len(scene.seats.all) == 2 and not play.card.profile.boon:
        play.targets = [scene.seats.other_than(play.player)]
    elif len(likely) == 1 and "player" not in only.kinds:
        play.targets = [*likely]
    elif not likely and only.zone in ("battlefield", "graveyard", "stack") and "player" not in only.kinds:
        kind = next(
            (
                each
                for each in ("Creature", "Artifact", "Enchantment", "Land", "Instant")
                if each in only.kinds
            ),
            "",
        )
        if kind and not (play.asked and fitting):
            holder = play.player if boon else scene.seats.other_than(play.player)
            for _ in range(only.count or 1):
                card = scene.stand_in(Mention(kind="described", word=kind.lower()), Role(holder))
                card.zone, card.status["spare"] = "" if only.zone == "stack" else only.zone, True
                play.targets = [*play.targets, on_the_stack(scene, card, only)]
    touch(play.targets, play.player, play.power, profile)


def for_trigger(scene: Scene, card: Card, powers: Sequence[Power], deed: Deed, player: str) -> list[Beat]:
    assert deed.targets
    aimed = [each for each in powers if each.aims]
    power = next(
        (each for each in aimed if deed.effect and serves(each, deed.effect)), next(iter(aimed), None)
    )
    if (
        power
        and deed.targets.trait("zone") == "hand"
        and all(each.kinds == {"player"} for each in power.aims)
    ):
        taken = scene.cards(deed.targets, Role(scene.seats.other_than(player), zone="hand"))
        if not card.sure:
            card.holder = scene.seats.other_than(taken[0].holder)
        touch(taken, player, None)
        return [Hint(player=card.holder, reply=[*taken], needed=False)]
    if deed.effect == "put" and not power:
        brought = scene.cards(deed.targets.without("state"), Role(player, True, "hand"))
        touch(brought, player, None)
        return [Hint(player=player, reply=[*brought], asker=card)]
    boon = _is_boon(power, card.profile, deed) if power else deed.effect == "copy" and not deed.targets.owner
    targets = _targets(scene, deed.targets, power.aims if power else (_ANYTHING,), player, boon, card)
    touch(targets, player, power)
    card.status |= {"copy": True} if deed.effect == "copy" else {}
    return [
        Hint(
            player=player,
            reply=targets,
            topic=deed.effect,
            asker=card,
            needed=bool(power) or deed.effect == "copy",
        )
    ]


def _chosen(scene: Scene, play: Play, power: Power | None, deed: Deed) -> list[Beat]:
    """A card with no target can be said to be used on something, which is then there and may be chosen."""
    assert deed.targets
    effects = power.effects if power else frozenset()
    zone = (
        "library"
        if "search" in effects
        else "hand"
        if "return" in effects and "graveyard" not in play.card.profile.looks_at
        else "graveyard"
        if "return" in effects
        else "battlefield"
    )
    boon = zone != "battlefield" or not effects & {*_HARMS, "sacrifice"}
    holder = play.player if boon else scene.seats.other_than(play.player)
    if (
        deed.targets.word in ("everything", "team")
        and not any(each.controller == holder and "Creature" in each.kinds for each in scene.story.cards)
        and not play.asked
    ):
        return []
    parties = scene.parties(deed.targets, Role(holder, zone=zone, players=True, actor=play.player))
    cards: list[Party] = [each for each in parties if isinstance(each, Card)]
    touch(cards, play.player, None)
    return (
        [Hint(player=play.player, reply=cards, needed=False)]
        if cards and (zone != "battlefield" or "copy" in effects)
        else []
    )


def touch(targets: Sequence[Party], actor: str, power: Power | None, profile: Profile | None = None) -> None:
    """Note what a play does to its targets, as far as it bears on the words that follow."""
    effects = (power.effects if power else frozenset()) | (
        profile.effects if profile and "Aura" in profile.kinds else frozenset()
    )
    for card in (each for each in targets if isinstance(each, Card)):
        card.used = card.status["aimed_at"] = True
        if "steal" in effects or ("return" in effects and card.zone == "graveyard"):
            card.taken_by = actor
