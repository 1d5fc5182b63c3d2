"""Takes in what a story says of the table: who has what, totals, and whose turn it is."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.types import BASIC_LAND_TYPES
from judge.record import CardName, say
from judge.talk.frames import Aside, Holding, Moment, Outcome, Standing, Table, Total
from judge.talk.guesses import WHOSE, NotFollowed
from judge.talk.phrases import IT, Mention
from judge.talk.story import Act, Attacks, Card, GoOn, Party, Play, Query, Told
from judge.talk.telling import fighting
from judge.talk.telling.scene import Role, Scene
from judge.talk.telling.traits import describe

_CONDITIONS = {
    "delirium": ("graveyard", ("land", "sorcery", "artifact", "creature")),
    "threshold": ("graveyard", ("land",) * 7),
    "metalcraft": ("battlefield", ("artifact",) * 3),
    "revolt": ("", ("enchantment",)),
    "morbid": ("", ("creature",)),
}
"""Where so many cards of which types have to be. With no zone, they have left the battlefield this turn."""
_RETURNS_WITH = {"persist": "-1/-1", "undying": "+1/+1"}
_ANY_CARD = ("spell", "card", "thing", "one", "ability", "trigger", "permanent", "target", "rule")
_LAND = Mention(kind="described", word="land", det="a")


def table(scene: Scene, said: Table) -> None:
    seats = scene.seats
    if said.format == "commander":
        scene.story.settings["format"] = "commander"
    seats.least = max(seats.least, said.seats, 3 * (said.format == "multiplayer" and not seats.named))
    if said.players:
        seats.sit([player for each in said.players for player in scene.players(each)])


def moment(scene: Scene, said: Moment) -> None:
    story, time = scene.story, scene.time(said.when)
    first = not any(
        isinstance(each, Act | GoOn) and getattr(each, "verb", "") != "track_mana" for each in story.beats
    )
    if first and not (story.start and time.turn):
        story.start |= {"player": time.whose} if time.whose else {}
        if time.step:
            scene.add(GoOn(time=time._replace(turn="")))
    elif (
        time.order != "now"
        and said.joint not in ("then", "when")
        and not time.turn
        and not time.step
        and not story.start
        and not said.moved_on
    ):
        story.start["said"] = time.whose
        scene.add(GoOn(time=time))
    else:
        scene.add(GoOn(time=time))


def holding(scene: Scene, said: Holding, usual: str) -> None:
    holders = scene.players(said.holder) if said.holder else [usual]
    *others, last = said.things.members
    if (zone := last.trait("zone")) and all(_is_a_bare_type(each) for each in others):
        said = replace(said, zone=zone)  # "Instant, land and artifact in my graveyard"
    for holder in holders:
        for mention in said.things.members:
            _hold(scene, replace(said, things=mention), holder, sure=bool(said.holder))
    if said.things.parts and len(holders) == 1:
        scene.note([each for group in scene.focus[-len(said.things.parts) :] for each in group])
    if said.holder and len(holders) == 1:
        scene.seats.holder = holders[0]


def _is_a_bare_type(mention: Mention) -> bool:
    return mention.kind == "described" and not (mention.traits or mention.owner or mention.det)


def _hold(scene: Scene, said: Holding, holder: str, sure: bool) -> None:
    mention = said.things
    zone = mention.trait("zone") or ("battlefield" if mention.trait("state") == "untapped" else said.zone)
    if mention.det == "no" or said.only or "only" in mention.every("quality"):
        anywhere = (
            mention.kind == "pronoun"
            or mention.word == "card"
            or any(each.is_spell for each in mention.members)
        )
        zones = [zone] if zone else ["battlefield", "hand"][: 1 + anywhere]
        scene.has_no_more |= {(holder, each) for each in zones}
    if mention.det == "no":
        if mention.word == "land" or (mention.word == "card" and zone in ("hand", "library")):
            _track(scene, holder) if mention.word == "land" else scene.story.totals.setdefault(
                holder, {}
            ).update({zone: 0})
        return
    if zone == "stack":
        scene.parties(mention, Role(holder, zone=""))
        return
    new = (mention.det in ("a", "another", "many") and not mention.card) or (
        mention.kind == "described" and mention.det == ""
    )
    known = set(scene.story.cards)
    role = Role(
        holder if sure or mention.kind != "pronoun" else "",
        sure,
        "",
        fresh=new,
        suits=lambda each: isinstance(each, Card),
        actor=holder,
    )
    if (
        mention.card
        and zone
        and any(each.name in mention.card.names and each.placed and each.zone != zone for each in known)
        and mention.det != "the"
    ):
        role = role._replace(fresh=True)
    cards = scene.cards(mention.without("zone"), role)
    for card in cards:
        card.status["held"] = True
        card.status["anybodys"] = not sure and said.joint not in ("with", "and") and "Land" not in card.kinds
        if card in known and (card.used or card.played):
            if zone and not (said.past and card.zone == zone):
                scene.add(
                    Told(
                        query=Query(measure="zone", subjects=[card], value=zone),
                        follows=mention.kind == "pronoun",
                    )
                )
        elif zone:
            card.zone, card.placed = zone, True
        elif not card.status.get("commander"):
            card.zone = card.zone or ("hand" if card.is_spell else "battlefield")
    lands = [each for each in cards if "Land" in each.kinds and each.zone == "battlefield"]
    marked = any(
        each in ("tapped", "untapped") for each in mention.every("state")
    ) or "only" in mention.every("quality")
    if lands and (marked or said.only):
        _track(scene, holder)
    elif len(lands) > 1 or (lands and said.things.count):
        scene.story.totals.setdefault(holder, {})["lands"] = True


def _track(scene: Scene, player: str) -> None:
    scene.add(GoOn(verb="track_mana", player=player))


def standing(scene: Scene, said: Standing, usual: str) -> None:
    about_creature = any(
        key in ("size", "keyword", "lacks", "wears") or value in ("sick", "blocked")
        for key, value in said.traits
    )

    def suits(party: Party) -> bool:
        if dict(said.traits).get("keyword") in (
            "flash",
            "split second",
            "storm",
            "cascade",
            "flashback",
            "kicker",
        ):
            return isinstance(party, Card)
        return fighting.can_fight(party) if about_creature else isinstance(party, Card)

    holder = usual if said.subject.kind != "pronoun" else ""
    named = dict(said.traits).get("card")
    if named and said.subject.kind == "pronoun" and (unnamed := named_by(scene, named, True)):
        name(scene, unnamed, named)
        return
    cards = scene.cards(said.subject, Role(holder, zone="", suits=suits))
    for card in cards:
        if named:
            name(scene, card, named)
            continue
        describe(scene, card, said.traits, now=not said.past and said.joint != "which")
        if not card.status.get("commander") or any(
            key not in ("commander", "holder") for key, _ in said.traits
        ):
            card.zone = card.zone or ("hand" if card.is_spell else "battlefield")
    if ("state", "tapped") in said.traits and said.subject.word == "land" and said.subject.plural:
        _track(scene, cards[0].holder)
    scene.note(cards)


def name(scene: Scene, card: Card, named: Mention) -> None:
    """ "It is a Serra Angel", of what was only a creature so far."""
    if not card.sketch or not named.card:
        raise NotFollowed
    card.name, card.sketch = named.card.names[0], None
    card.profile = scene.guide.profile(card.name)
    for beat in scene.story.beats:
        if isinstance(beat, Play) and beat.card is card:
            beat.power = card.profile.powers[0]
    describe(scene, card, named.traits)


def total(scene: Scene, said: Total, usual: str) -> None:
    amount, subject = said.amount, said.subject
    unit = amount.unit or ("mana" if amount.spare else "")
    if (
        unit == "loyalty"
        or (subject and not subject.may_be_player)
        or (not unit and _is_walker(scene, subject))
    ):
        if unit not in ("", "loyalty"):
            raise NotFollowed
        traits = (("counters", (unit, amount.number)),)
        standing(
            scene, Standing(subject=subject or IT, traits=traits, past=said.past, joint=said.joint), usual
        )
        return
    for player in scene.players(subject) if subject else [usual]:
        scene.last_unit = unit
        totals, number = scene.story.totals.setdefault(player, {}), amount.number or 0
        if not (subject and subject.word in ("everyone", "foes")):
            scene.seats.holder, scene.player_in_view = player, player != scene.seats.me
        if unit == "mana" and amount.number is None:
            _track(scene, player)
        elif unit == "mana":
            _mana(scene, player, number, amount.kind)
        elif unit == "commander_damage":
            _commander_damage(scene, said, player)
        elif unit == "types":
            scene.story.graveyard_types = number
        elif (
            not unit
            and amount.kind == "had"
            and not any("life" in each for each in scene.story.totals.values())
        ):
            raise NotFollowed
        elif unit == "cards":
            totals[said.zone or "hand"] = number
        elif unit in _CONDITIONS:
            _meet(scene, player, unit)
        elif unit in ("energy", "experience"):
            if number:
                scene.add(
                    Told(query=Query(measure="counters_put", subjects=[player], detail=unit, value=number))
                )
        elif (
            (said.past and said.joint != "so") or said.joint == "while" or not number or not scene.latest(Act)
        ):
            totals[unit or "life"] = number
        else:
            query = Query(measure="total", subjects=[player], detail=unit or "life", value=number)
            scene.add(Told(query=query, at_once=said.joint != "so" and said.when.order != "now"))


def _is_walker(scene: Scene, subject: Mention | None) -> bool:
    """Whether "she is at 3" is about the planeswalker that was just named."""
    last = scene.focus[-1][0] if scene.focus else None
    walker = isinstance(last, Card) and "Planeswalker" in last.kinds
    return bool(
        subject
        and subject.kind == "pronoun"
        and walker
        and (subject.word == "it" or scene.pick("walker", [True, False]))
    )


def _meet(scene: Scene, player: str, condition: str) -> None:
    """See to it that an ability word's condition holds, with stand-ins."""
    zone, words = _CONDITIONS[condition]
    cards = [scene.stand_in(Mention(kind="described", word=word), Role(player, True)) for word in words]
    for card in cards:
        card.zone, card.placed = zone or "battlefield", True
    if not zone:
        scene.add(Told(query=Query(measure="dies", subjects=[*cards])))


def _mana(scene: Scene, player: str, number: int, color: str) -> None:
    """Mana to spend is so many untapped lands, counting those that were named."""
    told = [
        each
        for each in scene.story.cards
        if each.holder == player and "Land" in each.kinds and each.zone == "battlefield"
    ]
    spare = [each for each in told if not each.status.get("tapped")]
    for card in spare[number:] if not color else ():
        card.status["tapped"] = True
    basic = next((land for land, letter in BASIC_LAND_TYPES.items() if COLORS[letter] == color), None)
    for _ in range(min(number, 40) - (0 if basic else len(spare))):
        role = Role(player, True)
        card = scene.new(basic, role) if basic else scene.stand_in(_LAND, role)
        card.zone = "battlefield"
    _track(scene, player)


def _commander_damage(scene: Scene, said: Total, player: str) -> None:
    source = said.source or Mention(kind="described", word="commander", det="the")
    (card, *_) = scene.cards(source, Role(scene.seats.other_than(player), zone="", suits=fighting.can_fight))
    card.status["commander"] = True
    scene.story.settings["format"] = "commander"
    scene.story.totals[player].setdefault("commander_damage", {})[card] = said.amount.number


def check_aside(scene: Scene, aside: Aside) -> None:
    """A remark that was not parsed may only name what the story has anyway."""
    cards = scene.story.cards
    names = {name for each in cards for name in (each.name, *each.profile.faces)}
    profiles = [profile for each in cards for profile in (each.profile, *each.profile.tokens)]
    words = {
        word.lower() for each in profiles for word in (*each.kinds, *each.keywords, *each.effects, *each.ways)
    }
    words |= {word for each in cards if each.sketch for word in each.sketch.keywords}
    words |= {word for each in cards for word in ("token", "commander") if each.status.get(word)}
    words |= {"token"} if any(each.profile.tokens for each in cards) else set()
    unfounded = [each for each in aside.words if each.lower() not in words and each not in _ANY_CARD]
    if any(names.isdisjoint(each.names) for each in aside.cards) or (unfounded and not aside.denies):
        raise NotFollowed(text=aside.text)
    scene.story.ignored.append(aside.text)


def named_by(scene: Scene, named: Mention, in_apposition: bool) -> Card | None:
    """The stand-in that a bare name is the name of: "one creature, Serra Angel"."""
    if not named.card or any(each.name in named.card.names for each in scene.story.cards):
        return None
    unnamed = [each for each in scene.story.cards if each.sketch and each.status.get("commander")]
    last = scene.focus[-1] if scene.focus and in_apposition else []
    unnamed += [
        each
        for each in last
        if isinstance(each, Card) and each.sketch and not each.sketch.size and len(last) == 1
    ]
    return next((each for each in unnamed if each.kinds <= named.card.kinds), None)


def is_commander_damage(scene: Scene, said: Outcome, query: Query) -> bool:
    """Take "it has already hit me for 12" for a total, if it is said of a commander."""
    dealers = [each for each in (*query.subjects, *query.sources) if isinstance(each, Card)]
    if query.detail in ("commander_damage", "combat_damage") and not dealers:
        dealers = [each for each in scene.story.cards if each.status.get("commander")]
    if query.measure != "damage" or not (
        (said.past or said.when.turn in ("last", "past"))
        and query.value
        and len(dealers) == 1 == len(query.others)
    ):
        return False
    (dealer,), (victim,) = dealers, query.others
    in_commander = scene.story.settings.get("format") == "commander" and "Legendary" in dealer.kinds
    known = dealer.status.get("commander") or query.detail == "commander_damage" or in_commander
    if not known or not isinstance(victim, str) or scene.latest(Attacks):
        return False
    scene.describe(dealer, (("commander", True),))
    if not dealer.sure:
        dealer.holder = scene.seats.other_than(victim)
    scene.story.totals.setdefault(victim, {}).setdefault("commander_damage", {})[dealer] = query.value
    return True


def is_how_it_stands(scene: Scene, said: Outcome, query: Query) -> bool:
    """Take "it has flipped" or "it took 2 damage" into the set-up, if nothing in the story has led to it."""
    cards = [each for each in query.others or query.subjects if isinstance(each, Card)]
    if len(cards) != 1 or cards[0].used or cards[0].played or query.negated or query.sources:
        return False
    (card,) = cards
    if (query.measure, query.detail) == ("turns", "transform") and len(card.profile.faces) == 2:
        card.name = card.profile.faces[1]
        return True
    mark = next((kind for word, kind in _RETURNS_WITH.items() if word in card.profile.keywords), "")
    if query.measure == "returns" and said.past and mark:
        card.status["counters"] = {mark: 1}
        return True
    if (query.measure, query.detail) == ("damage", "taken") and query.value and not query.subjects:
        card.status |= {"damage": query.value} if said.when.turn not in ("last", "long") else {}
        return True
    return False


def fill_hands(scene: Scene, query: Query) -> None:
    """Whoever is said to discard so many cards had them."""
    if (query.measure, query.detail) != ("gives_up", "discard") or not query.value:
        return
    for player in (each for each in query.subjects if isinstance(each, str)):
        held = [each for each in scene.story.cards if each.holder == player and each.zone == "hand"]
        if all(each.played for each in held):
            scene.story.totals.setdefault(player, {}).setdefault("hand", query.value + len(held))


def doubt_sides(scene: Scene) -> None:
    """A permanent that is only said to be there may be anybody's."""
    question = scene.story.question
    asked_about = question.query.subjects if question and question.query else []
    for card in scene.story.cards:
        idle = not (card.sure or card.used or card.played or card.made or card.sketch or card.host)
        if idle and card.status.get("anybodys") and card.zone == "battlefield" and card not in asked_about:
            sides = (card.holder, scene.seats.other_than(card.holder))
            ask = say("talk.whose_card", card=CardName(card.name))
            scene.hand_over(card, scene.guesses.pick((WHOSE, card.name), sides, ask))


def give_auras_hosts(scene: Scene) -> None:
    """If the story has no creature, it does not matter which one an Aura is on."""
    cards = scene.story.cards
    for aura in [each for each in cards if "Aura" in each.kinds and each.zone == "battlefield"]:
        aims = [aim for power in aura.profile.powers[:1] for aim in power.aims]
        creatures = [each for each in cards if "Creature" in each.kinds]
        if (
            "counters" in (creatures[0].status if creatures else ())
            and aura.status.get("held")
            and not aura.host
        ):
            aura.host = creatures[0]  # "It has two counters, plus a Rancor"
        if aura.host or aura.played or creatures:
            continue
        if any("Creature" in each.kinds for each in aims):
            holder = aura.holder if aura.profile.boon is not False else scene.seats.other_than(aura.holder)
            aura.host = scene.stand_in(Mention(kind="described", word="creature"), Role(holder))
