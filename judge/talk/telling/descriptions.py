"""Which cards a description means: "my 2/2", "the tokens", "another creature"."""

from __future__ import annotations

from judge.record import say
from judge.talk.guesses import HOW_MANY, NotFollowed
from judge.talk.phrases import Mention
from judge.talk.story import Card, Party, Play
from judge.talk.telling import sketches
from judge.talk.telling.scene import SEVERAL, Role, Scene


def described(scene: Scene, mention: Mention, role: Role, taken: list[Party]) -> list[Card]:
    if mention.word == "copy" and (copies := scene.copies()):
        return copies
    if mention.word == "one" and mention.every("quality") == ["other"]:
        return [
            each
            for each in scene.pronouns.meant(Mention(kind="pronoun", word="other"), role)
            if isinstance(each, Card)
        ]
    if mention.word in ("copy", "target") and mention.det != "a":
        return _last_targets(scene) if mention.word == "target" else scene.no_such()
    definite = mention.det in ("the", "all", "some", "which") or (mention.det == "" and not role.fresh)
    pool = {"attacker": scene.attackers(), "blocker": scene.blockers()}.get(mention.word) or scene.story.cards
    for state, cards in (("attacking", scene.attackers()), ("blocking", scene.blockers())):
        pool = cards if ("state", state) in mention.traits and cards else pool
    pool = [each for each in pool if not (each.sketch and each.sketch.noun == "outlet")]  # Nobody told of it.
    known = [each for each in pool if sketches.fits(each, mention) and each not in taken]
    if mention.word == "card" and "own" in mention.every("quality"):
        known = [each for each in known if each.used] or known
    if (
        mention.word != "spell"
        and not mention.is_spell
        and not mention.trait("zone")
        and role.zone == "battlefield"
    ):
        known = [each for each in known if each.zone in ("battlefield", "") or each.used]
    if mention.word == "card" and mention.det == "the" and not mention.traits:
        aimed = [each for each in scene.story.cards if each.status.get("aimed_at")]
        known = [each for each in aimed if not role.sure or each.holder == role.holder] or known
    if mention.word == "commander" and not known:
        known = _lone_legend(scene, role)
    if "other" in mention.every("quality") and mention.det == "the" and (mention.plural or len(known) > 1):
        lately = [group[0] for group in scene.focus if len(group) == 1 and group[0] in known]
        known = [each for each in known if each not in lately[-1:]]
        mention = mention.without("quality")
    if mention.det == "how_many":
        known = []
    elif not definite:
        known = [each for each in known if _is_spare(scene, each, mention, role)] if not role.fresh else []
    found = scene.among(known, mention, role)
    if not found and definite and (subtype := mention.trait("subtype")):  # "My Giant", cast as Stomp.
        found = [
            each
            for each in pool
            if any(subtype in face.split() for face in each.profile.faces[:1]) and each.is_spell
        ]
    if not found and (made := _made(scene, mention, role, definite)):
        return made
    if (
        not found
        and mention.det == "the"
        and not mention.owner
        and mention.trait("subtype")
        and not mention.plural
    ):
        found = _called_so(scene, mention, role)
    if any(each.made for each in found):
        return [each for each in found if each.made or mention.plural]
    return _enough(scene, found, mention, role, definite)


def _is_spare(scene: Scene, card: Card, mention: Mention, role: Role) -> bool:
    """Whether "a 2/2" or "one of my creatures" is likelier that card than a new one."""
    return (
        card.holder == role.holder
        and bool(
            card.sketch or (mention.word in ("token", "creature") and not mention.traits and mention.count)
        )
        and card.zone == role.zone == "battlefield"
        and not card.singled
        and card not in (*scene.attackers(), *scene.blockers())
    )


def _called_so(scene: Scene, mention: Mention, role: Role) -> list[Card]:
    """ "The bird" is the one creature that was named, even if it is a Phoenix."""
    creatures = [each for each in scene.story.cards if "Creature" in each.kinds and role.suits(each)]
    alone = len(creatures) == 1 and creatures[0].name and not mention.trait("token")
    plain = not (mention.trait("size") or mention.word or mention.of)
    return creatures if alone and plain else []


def _enough(scene: Scene, found: list[Card], mention: Mention, role: Role, definite: bool) -> list[Card]:
    wanted = mention.count or (None if mention.plural or mention.det == "all" else 1)
    if mention.det == "how_many" and not found:
        wanted = scene.guesses.pick(HOW_MANY, range(1, 7))
    if wanted is None and (found or mention.det in ("how_many", "which")):
        return found
    if wanted is None:
        many = (10, 14) if mention.det == "many" and mention.word == "land" else SEVERAL
        wanted = scene.guesses.pick("several", many, say("talk.how_many", what=say("talk.those")))
    if len(found) >= wanted:
        return scene.some(found, wanted, mention, role)
    if (
        definite
        and not (mention.owner or mention.traits or role.sure or mention.word in sketches.CREATURES[1:5])
        and scene.story.cards
    ):
        raise NotFollowed
    return [*found, *(scene.stand_in(mention, role) for _ in range(scene.room(wanted - len(found))))]


def _lone_legend(scene: Scene, role: Role) -> list[Card]:
    """ "My commander", when one legendary creature of that player's has been named."""
    legends = [
        each
        for each in scene.story.cards
        if {"Legendary", "Creature"} <= each.kinds and each.holder == role.holder
    ]
    if len(legends) == 1 and scene.story.settings.get("format") == "commander":
        legends[0].status["commander"] = True
        return legends
    return []


def _made(scene: Scene, mention: Mention, role: Role, definite: bool) -> list[Card]:
    """The tokens that a card of the story makes, if that is what is meant."""
    told = (
        mention.word == "token" or mention.trait("token") or mention.trait("subtype") or mention.trait("size")
    )
    if role.fresh or not (told or (mention.plural and definite)):
        return []
    for maker in reversed(scene.story.cards):
        for token in (
            maker.profile.tokens if maker.used or maker.played or (definite and scene.story.beats) else ()
        ):
            card = Card(
                token.name, token, role.holder or maker.controller, "battlefield", role.sure, made=True
            )
            card.count = mention.count or (None if mention.plural else 1)
            if sketches.fits(card, mention):
                card.holder = card.holder if role.sure else maker.controller
                scene.story.cards.append(card)
                return [card]
    if mention.word == "token" and definite and (copies := scene.copies()):
        return copies
    changed = [
        target
        for beat in scene.story.beats
        if isinstance(beat, Play) and beat.card.profile.effects & {"animate", "resize"}
        for target in beat.targets
    ]
    return [each for each in changed[-1:] if isinstance(each, Card) and definite and mention.trait("subtype")]


def _last_targets(scene: Scene) -> list[Card]:
    play: Play | None = scene.latest(Play)
    return (
        [each for each in play.targets if isinstance(each, Card)]
        if play and play.targets
        else scene.no_such()
    )
