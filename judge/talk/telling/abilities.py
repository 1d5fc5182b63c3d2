"""Which ability a phrase means: "the damage trigger", "his ultimate"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.kernel.profile import Power
from judge.record import say
from judge.talk.guesses import NotFollowed
from judge.talk.phrases import Mention
from judge.talk.story import Ability, Card, Party, Play
from judge.talk.telling import sketches
from judge.talk.telling.scene import Role, Scene


def ability(scene: Scene, mention: Mention, role: Role) -> list[Party]:
    kind = "triggered" if mention.word == "trigger" and not mention.trait("effect") else ""
    whose = scene.players(mention.owner)[0] if mention.owner and mention.owner.kind == "player" else ""

    def has_it(party: Party) -> bool:
        return (
            isinstance(party, Card)
            and bool(_powers_meant(party, mention, kind))
            and whose in ("", party.controller)
        )

    source = mention.of or mention.trait("maker")
    if source:
        sources = scene.cards(source, Role(whose or role.holder, bool(whose), "", has_it))
    else:
        spoken = [
            each.source if isinstance(each, Ability) else each
            for group in reversed(scene.focus)
            for each in group
        ]
        sources = [each for each in dict.fromkeys(spoken) if isinstance(each, Card) and has_it(each)]
        last: Play | None = scene.latest(Play)
        sources.sort(
            key=lambda each: not (last and last.verb == "activate" and each is last.card and not kind)
        )
        sources.sort(
            key=lambda each: each.controller == role.actor
        ) if not whose and not kind and role.holder != role.actor else None
        sources.sort(key=lambda each: not role.suits(Ability(each, kind)))
        sources = sources or [_with_ability(scene, mention, whose or scene.seats.usual_actor)]
        if not mention.plural:
            rivals = [each for each in sources if each.name != sources[0].name][:1] if kind else []
            sources = [scene.pick("ability", [sources[0], *rivals], say("talk.which_one"))]
    found: list[Party] = []
    for card in sources:
        powers = _powers_meant(card, mention, kind)
        found.append(Ability(card, kind, powers[0] if len(powers) == 1 else None))
    return found


def _with_ability(scene: Scene, mention: Mention, holder: str) -> Card:
    """A general question about a kind of ability is about some card that has one."""
    named, on = mention.trait("named"), mention.trait("on")
    if any(each.name for each in scene.story.cards) or not (named or on in sketches.TRIGGER_TEXTS):
        raise NotFollowed
    blank = [each for each in scene.story.cards if each.sketch and "Creature" in each.kinds and named]
    card = (
        blank[0]
        if blank
        else scene.stand_in(
            Mention(kind="described", word="creature" if named else "enchantment"), Role(holder)
        )
    )
    assert card.sketch
    card.zone = card.zone or "battlefield"
    if named:
        scene.describe(card, (("keyword", named),))
    else:
        card.sketch.text = sketches.TRIGGER_TEXTS[on]
        card.profile = replace(card.profile, powers=(Power(kind="triggered", on=frozenset({on})),))
    return card


def _powers_meant(card: Card, mention: Mention, kind: str) -> list[Power]:
    """The abilities of a card that a phrase such as "the damage trigger" fits."""
    powers = [each for each in card.profile.powers if each.kind != "spell" and kind in ("", each.kind)]
    if mention.trait("sole"):
        powers = [each for each in powers if each.kind != "static"]
        return powers if len(powers) == 1 else []
    if (name := mention.trait("named")) is not None:
        keywords = card.sketch.keywords if card.sketch else card.profile.keywords
        named = [each for each in powers if each.name == name]
        return named or (
            [Power(kind="triggered", name=name)] if any(each.startswith(name) for each in keywords) else []
        )
    if (on := mention.trait("on")) not in (None, "other"):
        powers = [each for each in powers if on in each.on]
    if (loyalty := mention.trait("loyalty")) is not None:
        return [each for each in powers if each.loyalty == loyalty] or powers * ("Planeswalker" in card.kinds)
    if effect := mention.trait("effect"):
        return [each for each in powers if serves(each, effect) or effect in each.costs]
    return powers


_SERVED_BY = {
    "kill": {"destroy", "damage", "exile", "shrink", "fight", "sacrifice", "drain"},
    "destroy": {"destroy", "damage"},
    "damage": {"damage", "fight", "drain"},
    "drain": {"drain", "damage"},
    "save": {"give", "pump", "prevent", "regenerate", "blink", "bounce", "counter"},
    "return": {"return", "bounce"},
    "put": {"return", "search"},
    "make": {"token", "mana", "copy"},
    "give": {"give", "pump", "counters", "shrink", "attach"},
    "lose": {"drain"},
    "edict": {"sacrifice"},
    "counter": {"counter", "prevent"},
    "steal": {"steal", "return", "discard", "exile"},
}


def serves(power: Power, effect: str) -> bool:
    """Whether it can be what a story says was used for that."""
    return bool(power.aims) if effect == "target" else bool(power.effects & _SERVED_BY.get(effect, {effect}))
