"""Stand-ins: the card that a description such as "a 2/2 flier" or "a removal spell" is taken for."""

from __future__ import annotations

from typing import Any

from judge.games.magic.model.types import ARTIFACT_TYPES, CARD_TYPES
from judge.kernel.profile import Aim, Power, Profile
from judge.talk.phrases import Mention
from judge.talk.story import Card, Sketch, Sort

CREATURES = (
    "", "creature", "attacker", "blocker", "commander", "token", "team", "thing", "one", "permanent",
    "target",
)  # fmt: skip
_KINDS = {
    "fetchland": ["Land"], "equipment": ["Artifact", "Equipment"], "aura": ["Enchantment", "Aura"],
    "vehicle": ["Artifact", "Vehicle"], "commander": ["Legendary", "Creature"], "spell": ["Instant"],
    "removal": ["Instant"], "counterspell": ["Instant"], "edict": ["Instant"], "wipe": ["Sorcery"],
    "card": ["Instant"],
}  # fmt: skip
_TEXTS = {
    "removal": "Destroy target creature.",
    "counterspell": "Counter target spell.",
    "edict": "Target player sacrifices a creature.",
    "wipe": "Destroy all creatures.",
    "equipment": "Equip {1}",
    "aura": "Enchant creature",
    "vehicle": "Crew 1",
    "planeswalker": "+1: Scry 1.\n−1: Scry 2.",
    "fetchland": "{T}, Pay 1 life, Sacrifice this land: Search your library for a basic land card,"
    " put it onto the battlefield, then shuffle.",
}
USUAL_SIZES = {
    **dict.fromkeys(("Army", "Germ"), (0, 0)),
    **dict.fromkeys(("Goblin", "Soldier", "Saproling", "Thopter", "Servo", "Squirrel"), (1, 1)),
    "Zombie": (2, 2),
}
"""Those of the tokens that nearly always have one size. The story as understood shows it."""
EFFECT_TEXTS = {
    "kill": "Destroy target {kind}.",
    "destroy": "Destroy target {kind}.",
    "exile": "Exile target {kind}.",
    "bounce": "Return target {kind} to its owner's hand.",
    "counter": "Counter target spell.",
    "blink": "Exile target {kind}, then return it to the battlefield under its owner's control.",
    "steal": "Gain control of target {kind}.",
    "tap": "Tap target {kind}.",
    "untap": "Untap target {kind}.",
    "regenerate": "Regenerate target {kind}.",
    "return": "Put target creature card from a graveyard onto the battlefield under your control.",
    "target": "Target {kind} gets +0/+0 until end of turn.",
}
"""The spell that is taken to have done it, when a story says only what was done."""
TRIGGER_TEXTS = {
    "dies": "Whenever a creature dies, you gain 1 life.",
    "enters": "Whenever a creature enters, you gain 1 life.",
}
_POWERS = {
    "removal": ("Creature", "destroy"), "counterspell": ("spell", "counter"), 
    "edict": ("player", "sacrifice"), "aura": ("Creature", "give"),
}  # fmt: skip


def kinds_said(mention: Mention) -> list[str]:
    """The words of the type line that a description calls for."""
    word = mention.word
    kinds = [*_KINDS.get(word, [word.title()] if word.title() in CARD_TYPES else [])]
    if word in ("spell", "card"):
        kinds = []
    kinds += [each.title() for each in mention.every("type")] + mention.every("subtype")
    kinds += ["Legendary"] * (("state", "legendary") in mention.traits)
    creature = mention.trait("size") or word in ("attacker", "blocker") or (word == "team" and not kinds)
    return list(dict.fromkeys(kinds + ["Creature"] * bool(creature)))


def sketch_of(mention: Mention) -> Sketch:
    kinds = kinds_said(mention)
    if not set(kinds) & set(CARD_TYPES):
        fallback = "Artifact" if set(kinds) & ARTIFACT_TYPES else "Creature"
        kinds += _KINDS.get(mention.word, [fallback]) if not kinds else [fallback]
    noun = "creature" if mention.word in CREATURES and mention.word != "commander" else mention.word
    return Sketch(noun, kinds=kinds, text=_TEXTS.get(mention.word, ""))


def profile_of(sketch: Sketch) -> Profile:
    """As much as it takes to follow a story about it."""
    kind, effect = _POWERS.get(sketch.noun, ("", "destroy" if sketch.noun == "wipe" else ""))
    zone = "stack" if kind == "spell" else "battlefield"
    aims = (Aim(frozenset({kind, *(CARD_TYPES if kind == "spell" else ())}), zone),) if kind else ()
    slow = "Instant" not in sketch.kinds and "flash" not in sketch.keywords
    powers = [Power(kind="spell", aims=aims, effects=frozenset({effect}), slow=slow, zone="hand")]
    creature = (Aim(frozenset({"Creature"}), own=True),)
    own: dict[str, dict[str, Any]] = {
        "equipment": {"name": "equip", "aims": creature, "slow": True},
        "vehicle": {"name": "crew", "costs": frozenset({"crew"})},
        "planeswalker": {"loyalty": 1, "slow": True},
        "fetchland": {"costs": frozenset({"tap", "sacrifice", "itself"}), "effects": frozenset({"search"})},
        "land": {"costs": frozenset({"tap"}), "effects": frozenset({"mana"})},
    }
    powers += [Power(kind="activated", place=1, **own[sketch.noun])] if sketch.noun in own else []
    boon = True if sketch.noun in ("equipment", "aura") else False if effect else None
    return Profile(kinds=frozenset(sketch.kinds), powers=tuple(powers), boon=boon)


def fits(card: Card, mention: Mention) -> bool:
    """Whether a description could be of that card. What a stand-in lacks so far can still be said of it."""
    sketch, size = card.sketch, mention.trait("size")
    wanted = set(kinds_said(mention))
    if mention.word == "commander":
        return bool(card.status.get("commander"))
    if mention.word in ("removal", "wipe", "counterspell", "edict", "fetchland"):
        needs = {"counterspell": {"counter"}, "edict": {"sacrifice"}, "fetchland": {"search"}}
        return bool(
            card.profile.effects & needs.get(mention.word, {"destroy", "exile", "damage", "shrink"})
        ) and ("Land" in card.kinds if mention.word == "fetchland" else card.is_spell)
    if (mention.word == "token" or mention.trait("token")) and not (card.made or card.status.get("token")):
        return False
    if mention.word == "spell" and not (card.is_spell or card.played):
        return False
    if mention.word == "permanent" and card.is_spell:
        return False
    own = sketch.size if sketch else card.profile.size
    keywords = sketch.keywords if sketch else card.profile.keywords
    if size and own != size and not (card.made and own in (None, (0, 0))):
        return False
    return wanted <= card.kinds and all(each in keywords for each in mention.every("keyword"))


def sort_of(mention: Mention, player: str = "") -> Sort:
    token = mention.word == "token" or mention.trait("token")
    kinds = {
        *kinds_said(mention),
        *(["token"] if token else []),
        *([mention.word] if mention.word in ("copy", "trigger") else []),
    }
    names = frozenset(mention.card.names if mention.card else ())
    return Sort(frozenset(kinds), names, mention.trait("size"), player)
