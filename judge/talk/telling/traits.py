"""Takes in what is said of a card: into the set-up where it can be, and else as something to check."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from judge.talk.frames import Block
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import IT, Mention
from judge.talk.story import Attacks, Blocks, Card, Hint, Play, Query, Told
from judge.talk.telling import fighting, sketches
from judge.talk.telling.scene import Role, Scene

_STATUS = {
    "tapped": ("tapped", True), "untapped": ("tapped", False), "sick": ("summoning_sick", True),
    "settled": ("summoning_sick", False), "face_down": ("face_down", True),
}  # fmt: skip
_TEXTS = {"uncounterable": "This spell can't be countered.", "unblockable": "This creature can't be blocked."}
_SAID_BY_THE_NOUN = (
    "quality", "subtype", "type", "spell", "maker", "how", "noun", "total", "on", "named", "effect",
    "aimed", "for", "among", "worn", "pair",
)  # fmt: skip


def describe(scene: Scene, card: Card, traits: Sequence[tuple[str, Any]], now: bool = False) -> None:
    """With `now`, it may be how the story has left the card, and not how it was at the start."""
    for key, value in traits:
        card.status |= {"worn": True} if key == "worn" else {}
        if key in _SAID_BY_THE_NOUN or (key == "card" and value is True):
            continue
        counts = key == "size" and "card types" in card.profile.looks_at
        changeable = (
            not counts and key in ("counters", "damage", "size", "keyword", "wears", "host")
        ) or value in (
            "tapped",
            "untapped",
        )
        if changeable and not _is_open(card, key) and _is_a_result(scene, card, key, now):
            _check(scene, card, key, value)
            continue
        if not (card.sketch and _sketch(card, key, value)) and not _set_up(scene, card, key, value):
            _check(scene, card, key, value)


def _is_a_result(scene: Scene, card: Card, key: str, now: bool) -> bool:
    return card.played or card.made or (now and card.used and scene.pick(f"result {key}", [True, False]))


def _is_open(card: Card, key: str) -> bool:
    """A stand-in is what the story says, whenever it says it."""
    return card.sketch is not None and (key == "keyword" or (key == "size" and not card.sketch.size))


def _sketch(card: Card, key: str, value: Any) -> bool:
    sketch = card.sketch
    assert sketch
    if key == "size" and sketch.size in (None, value):
        sketch.size = value
    elif key in ("power", "toughness") and not sketch.size:
        sketch.size = (value, value)
        card.status["half_sized"] = key
    elif key in ("keyword", "color"):
        listed = sketch.keywords if key == "keyword" else sketch.colors
        listed += [value] * (value not in listed)
        card.profile = sketches.profile_of(sketch)
    elif key == "mana_value":
        sketch.mana_value = value
    elif key == "state" and value == "legendary":
        sketch.kinds += ["Legendary"] * ("Legendary" not in sketch.kinds)
    elif key == "state" and value in _TEXTS:
        sketch.text += f"\n{_TEXTS[value]}" * (_TEXTS[value] not in sketch.text)
    elif key == "card":
        raise NotFollowed
    else:
        return (key == "lacks" and value not in sketch.keywords) or value in ("nonlegendary", "nonbasic")
    return True


def _set_up(scene: Scene, card: Card, key: str, value: Any) -> bool:
    status = card.status
    if key == "state" and value in _STATUS:
        if not card.played:
            status[_STATUS[value][0]] = _STATUS[value][1]
    elif key == "state":
        return _in_combat(scene, card, value)
    elif key == "counters":
        kind, number = value
        status["counters"] = status.get("counters", {}) | {kind or usual_counter(card): number}
    elif key in ("damage", "token", "commander", "cast_so"):
        status[key] = value
        scene.story.settings |= {"format": "commander"} if key == "commander" else {}
    elif key == "zone":
        if not card.used and not card.played:
            card.zone, card.placed = value, True
    elif key == "holder":
        card.holder, card.sure = scene.players(value)[0], True
    elif key in ("wears", "host"):
        _attach(scene, card, key, value)
    elif key == "blocks":
        scene.note([card])
        fighting.block(scene, Block(blockers=IT, attacker=value), card.controller, False)
    elif key == "chose":
        _played_with_choice(scene, card, value)
    elif key == "copy_of":
        _copy(scene, card, value)
    else:
        return False
    card.singled |= key in ("wears", "commander")
    return True


def usual_counter(card: Card) -> str:
    return "loyalty" if "Planeswalker" in card.kinds else "+1/+1" if "Creature" in card.kinds else "charge"


def _attach(scene: Scene, card: Card, key: str, other: Mention) -> None:
    focus = scene.focus
    if key == "host":
        holder = card.holder if card.profile.boon is not False else scene.seats.other_than(card.holder)
        role = Role(holder, suits=lambda each: each is not card, players=True)
        pairs = [(card, scene.parties(other, role)[0])]
    else:
        pairs = [
            (each, card)
            for each in scene.cards(other, Role(card.holder, suits=lambda each: each is not card))
        ]
    for worn, host in pairs:
        if not isinstance(host, Card | str):
            raise NotFollowed
        worn.host, worn.zone = host, "battlefield"
        if isinstance(host, Card):
            host.singled, host.zone = True, host.zone or "battlefield"
            if worn.sure and not host.sure and worn.profile.boon:
                host.holder, host.sure = worn.holder, True
            if not worn.sure:
                worn.holder = (
                    host.holder if worn.profile.boon is not False else scene.seats.other_than(host.holder)
                )
            if "steal" in worn.profile.effects and "Aura" in worn.kinds:
                host.taken_by = worn.holder
    scene.focus = [*scene.focus, *focus[-1:]] if key == "wears" else scene.focus


def _copy(scene: Scene, card: Card, original: Mention) -> None:
    """A set-up cannot hold a copy, so the card is cast before the story begins."""
    if card.played or "copy" not in card.profile.effects:
        raise NotFollowed
    (model, *_) = scene.cards(
        original, Role(scene.seats.other_than(card.holder), suits=lambda each: each is not card)
    )
    card.zone, card.played, card.supplied = "hand", True, True
    scene.add(
        Play(
            player=card.holder,
            verb="cast",
            card=card,
            power=card.profile.powers[0],
            details={"long_ago": True},
        )
    )
    model.singled = True
    scene.focus = [each for each in scene.focus if each != [model]]
    scene.add(Hint(player=card.holder, reply=[model], topic="copy", asker=card))
    scene.note([card])


def _played_with_choice(scene: Scene, card: Card, chosen: Mention) -> None:
    """A set-up cannot hold what was named as a card entered, so it is played before the story begins."""
    if card.played or card.used:
        raise NotFollowed
    reply = chosen.card.names[0] if chosen.card else chosen.trait("subtype")
    if reply is None:
        raise NotFollowed
    card.zone, card.played, card.supplied = "hand", True, True
    verb, power = "play" if "Land" in card.kinds else "cast", next(iter(card.profile.powers), None)
    scene.story.beats[:0] = [
        Play(player=card.holder, verb=verb, card=card, power=power, details={"long_ago": True}),
        Hint(player=card.holder, reply=reply, needed=False),
    ]


def _in_combat(scene: Scene, card: Card, state: str) -> bool:
    if state == "attacking" and card.zone == "hand" and scene.attackers():
        return True  # 508.4: an effect has put it into combat, so it was never declared.
    if state in ("attacking", "unblocked", "blocked") and card not in scene.attackers():
        card.zone, card.used = card.zone or "battlefield", True
        scene.add(Attacks(player=card.controller, pairs=[(card, None)]))
    if state == "unblocked":
        scene.add(Blocks(player=scene.seats.other_than(card.controller), pairs=[]))
    if state == "blocked":
        return any(
            card is attacker for _, attacker in (scene.latest(Blocks).pairs if scene.blockers() else ())
        )
    return state in ("attacking", "unblocked") or (state == "blocking" and card in scene.blockers())


def _check(scene: Scene, card: Card, key: str, value: Any) -> None:
    if value == "uncounterable" and card.name:
        return  # Its text tells.
    if key in ("wears", "host"):
        value = scene.cards(value, Role(card.holder, suits=lambda each: each is not card))[0]
    if key == "size" and "card types" in card.profile.looks_at and scene.story.graveyard_types is None:
        scene.story.graveyard_types = value[0]
    if key == "counters":
        value = (value[0] or usual_counter(card), value[1])
    if key == "keyword" and value[-1].isdigit():
        value = value.rpartition(" ")[0]
    scene.add(Told(query=Query(measure="traits", subjects=[card], value=((key, value),))))
