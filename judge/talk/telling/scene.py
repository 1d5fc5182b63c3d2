"""What a conversation has on its mind: the cards so far, and which of them a phrase means."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import UnionType
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from judge.games.magic.mechanics.predefined_tokens import PREDEFINED
from judge.kernel.guide import Guide
from judge.kernel.profile import Power, Profile
from judge.record import CardName, say
from judge.talk.frames import Aside, Frame
from judge.talk.guesses import HOW_MANY, Guesses, NotFollowed
from judge.talk.phrases import CardWord, Mention, When
from judge.talk.story import Ability, Attacks, Beat, Blocks, Card, Party, Play, Story, Time
from judge.talk.telling import sketches
from judge.talk.telling.seats import Seats, mentions

MOST_CARDS = 250
SEVERAL = (2, 3)
"""How many a bare plural may be."""


class Role(NamedTuple):
    """What the place of a phrase in its clause says of the card that it means."""

    holder: str = ""
    """Whose it most likely is."""
    sure: bool = False
    """It can be nobody else's."""
    zone: str = "battlefield"
    """Where it has to be, if the story has not said."""
    suits: Callable[[Party], bool] = lambda _: True
    players: bool = False
    """Whether "him" can be a player here."""
    fresh: bool = False
    """A description brings in a new card, even if one like it is there."""
    actor: str = ""


class Referents(Protocol):
    """Tells what a pronoun means."""

    def meant(self, mention: Mention, role: Role) -> Sequence[Party]: ...

    def is_a_card(self, mention: Mention, role: Role) -> bool: ...


class Scene:
    def __init__(
        self,
        guide: Guide,
        seats: Seats,
        guesses: Guesses,
        pronouns: Callable[[Scene], Referents],
        describe: Callable[[Scene, Card, Sequence[tuple[str, Any]]], None],
    ) -> None:
        self.guide, self.seats, self.guesses = guide, seats, guesses
        self._pronouns, self._describe = pronouns(self), describe
        self.story = Story()
        self.focus: list[list[Party]] = []
        """What has been spoken of, the latest last."""
        self.player_in_view = False
        """Whether the last thing that was aimed at, attacked or given a total is the other player."""
        self.has_no_more: set[str] = set()
        """The players of whom it is said that what was named is all that they have."""
        self.last_unit = ""
        """That of the last total, which a bare "how many?" goes on with."""
        self.met_ahead: dict[Mention, list[Party]] = {}
        """The phrases that were taken before their clause, for a pronoun that points to them."""
        self.in_mind: Mention | None = None
        """A card that was named outside the story, in a heading or a claim."""
        self.place = 0
        """The number of the frame that is being taken, which tells its guesses from others."""

    # The story so far.

    def add(self, beat: Beat) -> None:
        self.story.beats.append(beat)

    def latest(self, kind: type[Any] | UnionType) -> Any:
        return next((each for each in reversed(self.story.beats) if isinstance(each, kind)), None)

    def attackers(self) -> list[Card]:
        attack: Attacks | None = self.latest(Attacks)
        return [card for card, _ in attack.pairs] if attack else []

    def blockers(self) -> list[Card]:
        block = self.latest(Attacks | Blocks)
        return list(dict.fromkeys(card for card, _ in block.pairs)) if isinstance(block, Blocks) else []

    def note(self, parties: Sequence[Party]) -> None:
        if things := [each for each in parties if not isinstance(each, str)]:
            self.focus = [*(each for each in self.focus[-40:] if each != things), list(things)]

    def mention_of(self, card: Card) -> Mention:
        return Mention(kind="card", det="the", card=CardWord((card.name,), card.name, kinds=card.kinds))

    def bear_in_mind(self, frame: Frame) -> None:
        parts = (frame, *getattr(frame, "said", ()))
        remarked = (card for each in parts if isinstance(each, Aside) for card in each.cards if card.whole)
        named = (
            *(each for each in mentions(frame) if each.card),
            *(Mention(kind="card", card=each) for each in remarked),
        )
        self.in_mind = next(iter(named), self.in_mind)

    def pick(self, name: str, options: Sequence[Any], ask: Any = None) -> Any:
        return self.guesses.pick((name, self.place), options, ask)

    def time(self, when: When) -> Time:
        whose = self.players(when.whose)[0] if when.whose else ""
        to = next(iter(self.parties(when.to, Role(zone="", players=True))), None) if when.to else None
        return Time(
            when.order,
            when.turn.replace("arrival", "this"),
            when.step,
            whose,
            None if isinstance(to, str) else to,
        )

    # Phrases.

    def players(self, mention: Mention, besides: str = "") -> list[str]:
        for each in mention.members:
            if (amount := each.trait("total")) and amount.number is not None:
                (player, *_) = self.seats.players(each, self.place)
                self.story.totals.setdefault(player, {})[amount.unit or "life"] = amount.number
        return self.seats.players(mention, self.place, besides)

    def cards(self, mention: Mention, role: Role) -> list[Card]:
        found = self.parties(mention, role._replace(players=False))
        if any(isinstance(each, str) for each in found):
            raise NotFollowed
        return [
            each.source if isinstance(each, Ability) else each for each in found if not isinstance(each, str)
        ]

    def parties(self, mention: Mention, role: Role) -> list[Party]:
        if found := self.met_ahead.pop(mention, []):
            for card in (each for each in found if isinstance(each, Card)):
                card.zone = card.zone or role.zone
            self.note(found)
            return found
        owner = None
        for each in mention.members:
            owner = each.owner or (owner if each.det == "" and each.kind != "pronoun" else None)
            found += self._one_phrase(replace(each, owner=owner), role, found)
        self.note(found)
        if found and role.players:
            self.player_in_view = isinstance(found[-1], str) and found[-1] != self.seats.me
        return found

    def _one_phrase(self, mention: Mention, role: Role, taken: list[Party]) -> Sequence[Party]:
        if mention.kind == "player":
            return self.players(mention, role.actor)
        if mention.kind == "pronoun":
            return self._pronouns.meant(mention, role)
        if mention.word in ("trigger", "ability"):
            return self._ability(mention, role)
        if mention.det == "no":
            return []
        mention = self.as_a_token(mention)
        if whose := self._owner(mention, role):
            role = role._replace(holder=whose, sure=True)
        if whole := mention.trait("among"):
            self._one_phrase(replace(mention.without("among"), det="the", count=whole), role, taken)
        cards = self._named(mention, role, taken) if mention.card else self._described(mention, role, taken)
        for card in cards:
            self.describe(card, mention.traits)
            if not card.zone:
                card.zone = role.zone
        return cards

    def _owner(self, mention: Mention, role: Role) -> str:
        owner = mention.owner
        if owner is None or owner.word in ("owner", "everyone"):
            return ""
        if (
            owner.word == "he:x" and ("quality", "own") in mention.traits and role.actor
        ):  # "Sa propre créature"
            return role.actor
        if owner.kind != "pronoun" or (self.seats.speaks and len(self.seats.all) == 2):
            return self.players(owner)[0]
        own = ("quality", "own") in mention.traits or role.holder == role.actor
        if (
            mention.card
            and not own
            and len(held := {each.controller for each in self._namesakes(mention)}) == 1
        ):
            return held.pop()
        if role.actor and (role.actor != self.seats.me or not self.seats.speaks):
            return role.actor if own else self.seats.other_than(role.actor)
        return self.players(owner)[0]

    # Named cards.

    def _namesakes(self, mention: Mention) -> list[Card]:
        assert mention.card
        names = set(mention.card.names)
        return [
            each for each in self.story.cards if not each.made and names & {each.name, *each.profile.faces}
        ]

    def _named(self, mention: Mention, role: Role, taken: list[Party]) -> list[Card]:
        assert mention.card
        known = [each for each in self._namesakes(mention) if each not in taken]
        if mention.trait("token") and (copies := self._copies()):
            return copies
        found = self._among(known, mention, role)
        wanted = mention.count or (None if mention.plural else 1)
        if found and wanted is None:
            return found
        wanted = wanted or self.pick(
            "several", SEVERAL, say("talk.how_many", what=CardName(mention.card.names[0]))
        )
        if len(found) >= wanted:
            return self.some(found, wanted, mention, role)
        name = self._name(mention, known)
        return [*found, *(self.new(name, role) for _ in range(self._room(wanted - len(found))))]

    def _name(self, mention: Mention, known: list[Card]) -> str:
        assert mention.card
        names = mention.card.names
        name: str = (
            known[0].name
            if known and len(names) > 1
            else self.guesses.pick(
                ("name", names),
                names,
                say("talk.which_card", words=mention.card.written, cards=map(CardName, names)),
            )
        )
        taken = say("play.taken_for", word=mention.card.written, card=CardName(name))
        if not mention.card.whole and not known and taken not in self.story.assumed:
            self.story.assumed.append(taken)
        return name

    def _among(self, known: list[Card], mention: Mention, role: Role) -> list[Card]:
        """Those that the phrase can mean. One whose holder was only guessed changes hands."""
        qualities = mention.every("quality")
        if (
            mention.det == "another"
            or (role.fresh and mention.det != "the")
            or ("other" in qualities and mention.det != "the")
        ):
            return []
        if zone := mention.trait("zone"):
            known = [each for each in known if each.zone in (zone, "") or each.used or not each.placed]
        if not role.sure:
            return [each for each in known if role.suits(each)] or known
        own = [each for each in known if role.holder in (each.controller, each.holder, each.owner)]
        guessed = [] if own else [each for each in known if not each.sure]
        for card in guessed:
            card.holder, card.sure = role.holder, True
        return (
            own
            or guessed
            or (known if mention.det == "the" and not mention.owner and len(known) == 1 else [])
        )

    def some(self, cards: list[Card], wanted: int, mention: Mention, role: Role) -> list[Card]:
        """So many of them: by their order, or else the ones last spoken of."""
        if len(cards) == wanted:
            return cards
        places = {"first": 0, "second": 1, "third": 2}
        place = next((places[each] for each in mention.every("quality") if each in places), None)
        alone = [group[0] for group in reversed(self.focus) if len(group) == 1 and group[0] in cards]
        if place is not None and place < len(cards):
            chosen = [cards[place]]
        elif "other" in mention.every("quality") or mention.word == "other":
            chosen = [each for each in cards if each not in alone[:1]][:wanted]
        else:
            order = (
                [*alone, *cards]
                if mention.det not in ("some", "a")
                else [each for each in cards if each not in alone] + cards
            )
            ranked = sorted(dict.fromkeys(order), key=lambda each: not (role.suits(each)))
            ranked.sort(
                key=lambda each: each.controller != role.holder
            ) if role.holder and not alone else None
            chosen = ranked[:wanted]
            unlike = [
                each
                for each in ranked
                if each.controller != chosen[0].controller
                or each.name != chosen[0].name
                or bool(each.sketch and chosen[0].sketch and each.sketch.size != chosen[0].sketch.size)
            ]
            rival = unlike and role.suits(unlike[0]) and unlike[0].controller == chosen[0].controller
            if (
                wanted == 1
                and rival
                and (
                    not alone
                    or (
                        not mention.card
                        and not (alone[0].used and (alone[0].played or "Equipment" not in alone[0].kinds))
                    )
                )
            ):
                chosen = [self.pick("which", [chosen[0], unlike[0]], say("talk.which_one"))]
        for card in chosen:
            card.singled = True
        return chosen

    def _room(self, count: int) -> int:
        if len(self.story.cards) + count > MOST_CARDS:
            raise NotFollowed(say("play.too_many"))
        return count

    def new(self, name: str, role: Role, profile: Profile | None = None) -> Card:
        holder = role.holder or self.seats.usual_actor
        card = Card(name, profile or self.guide.profile(name), holder, sure=role.sure)
        self.story.cards.append(card)
        return card

    def hand_over(self, card: Card, holder: str) -> None:
        """Guess anew whose it is. What it wears goes with it, unless that has been said."""
        for each in (each for each in self.story.cards if each.host is card and not each.sure):
            each.holder = holder if each.holder == card.holder else card.holder
        card.holder = holder

    # Descriptions.

    def _described(self, mention: Mention, role: Role, taken: list[Party]) -> list[Card]:
        if mention.word == "copy" and (copies := self._copies()):
            return copies
        if mention.word == "one" and mention.every("quality") == ["other"]:
            return [
                each
                for each in self._pronouns.meant(Mention(kind="pronoun", word="other"), role)
                if isinstance(each, Card)
            ]
        if mention.word in ("copy", "target") and mention.det != "a":
            return self._last_targets() if mention.word == "target" else self.no_such()
        definite = mention.det in ("the", "all", "some", "which") or (mention.det == "" and not role.fresh)
        pool = {"attacker": self.attackers(), "blocker": self.blockers()}.get(
            mention.word
        ) or self.story.cards
        for state, cards in (("attacking", self.attackers()), ("blocking", self.blockers())):
            pool = cards if ("state", state) in mention.traits and cards else pool
        known = [each for each in pool if sketches.fits(each, mention) and each not in taken]
        if (
            mention.word != "spell"
            and not mention.is_spell
            and not mention.trait("zone")
            and role.zone == "battlefield"
        ):
            known = [each for each in known if each.zone in ("battlefield", "") or each.used]
        if mention.word == "card" and mention.det == "the" and not mention.traits:
            aimed = [each for each in self.story.cards if each.status.get("aimed_at")]
            known = [each for each in aimed if not role.sure or each.holder == role.holder] or known
        if mention.word == "commander" and not known:
            known = self._lone_legend(role)
        if (
            "other" in mention.every("quality")
            and mention.det == "the"
            and (mention.plural or len(known) > 1)
        ):
            lately = [group[0] for group in self.focus if len(group) == 1 and group[0] in known]
            known = [each for each in known if each not in lately[-1:]]
            mention = mention.without("quality")
        if mention.det == "how_many":
            known = []
        elif not definite:
            known = [each for each in known if self._is_spare(each, mention, role)] if not role.fresh else []
        found = self._among(known, mention, role)
        if not found and definite and (subtype := mention.trait("subtype")):  # "My Giant", cast as Stomp.
            found = [
                each
                for each in pool
                if any(subtype in face.split() for face in each.profile.faces[:1]) and each.is_spell
            ]
        if not found and (made := self._made(mention, role, definite)):
            return made
        if (
            not found
            and mention.det == "the"
            and not mention.owner
            and mention.trait("subtype")
            and not mention.plural
        ):
            found = self._called_so(mention, role)
        if any(each.made for each in found):
            return [each for each in found if each.made or mention.plural]
        return self._enough(found, mention, role, definite)

    def _is_spare(self, card: Card, mention: Mention, role: Role) -> bool:
        """Whether "a 2/2" or "one of my creatures" is likelier that card than a new one."""
        return (
            card.holder == role.holder
            and bool(
                card.sketch
                or (mention.word in ("token", "creature") and not mention.traits and mention.count)
            )
            and card.zone == role.zone == "battlefield"
            and not card.singled
            and card not in (*self.attackers(), *self.blockers())
        )

    def _called_so(self, mention: Mention, role: Role) -> list[Card]:
        """ "The bird" is the one creature that was named, even if it is a Phoenix."""
        creatures = [each for each in self.story.cards if "Creature" in each.kinds and role.suits(each)]
        alone = len(creatures) == 1 and creatures[0].name and not mention.trait("token")
        plain = not (mention.trait("size") or mention.word or mention.of)
        return creatures if alone and plain else []

    def _enough(self, found: list[Card], mention: Mention, role: Role, definite: bool) -> list[Card]:
        wanted = mention.count or (None if mention.plural or mention.det == "all" else 1)
        if mention.det == "how_many" and not found:
            wanted = self.guesses.pick(HOW_MANY, range(1, 7))
        if wanted is None and (found or mention.det in ("how_many", "which")):
            return found
        if wanted is None:
            many = (10, 14) if mention.det == "many" and mention.word == "land" else SEVERAL
            wanted = self.guesses.pick("several", many, say("talk.how_many", what=say("talk.those")))
        if len(found) >= wanted:
            return self.some(found, wanted, mention, role)
        if (
            definite
            and not (mention.owner or mention.traits or role.sure or mention.word in sketches.CREATURES[1:5])
            and self.story.cards
        ):
            raise NotFollowed
        return [*found, *(self.stand_in(mention, role) for _ in range(self._room(wanted - len(found))))]

    def stand_in(self, mention: Mention, role: Role) -> Card:
        if (
            mention.word in ("one", "thing", "team", "rule", "target", "priority")
            and not mention.trait("size")
            and mention.det != "the"
        ):
            raise NotFollowed
        subtypes = mention.every("subtype")
        if len(subtypes) == 1 and subtypes[0] in PREDEFINED and not mention.trait("size"):
            card = self.new(f"{subtypes[0]} Token", role)
            card.status["token"] = True
            return card
        sketch = sketches.sketch_of(mention)
        sketch.keywords += mention.every("keyword")
        card = self.new("", role, sketches.profile_of(sketch))
        card.sketch = sketch
        usual = sketches.USUAL_SIZES.get(subtypes[0]) if len(subtypes) == 1 else None
        is_token = mention.word == "token" or mention.trait("token") or usual == (0, 0)
        if usual and is_token and not mention.trait("size"):
            sketch.size, card.status["token"] = usual, True
        card.status |= {key: True for key in ("token", "commander") if mention.word == key}
        return card

    def _lone_legend(self, role: Role) -> list[Card]:
        """ "My commander", when one legendary creature of that player's has been named."""
        legends = [
            each
            for each in self.story.cards
            if {"Legendary", "Creature"} <= each.kinds and each.holder == role.holder
        ]
        if len(legends) == 1 and self.story.settings.get("format") == "commander":
            legends[0].status["commander"] = True
            return legends
        return []

    def _made(self, mention: Mention, role: Role, definite: bool) -> list[Card]:
        """The tokens that a card of the story makes, if that is what is meant."""
        told = (
            mention.word == "token"
            or mention.trait("token")
            or mention.trait("subtype")
            or mention.trait("size")
        )
        if role.fresh or not (told or (mention.plural and definite)):
            return []
        for maker in reversed(self.story.cards):
            for token in (
                maker.profile.tokens if maker.used or maker.played or (definite and self.story.beats) else ()
            ):
                card = Card(
                    token.name, token, role.holder or maker.controller, "battlefield", role.sure, made=True
                )
                card.count = mention.count or (None if mention.plural else 1)
                if sketches.fits(card, mention):
                    card.holder = card.holder if role.sure else maker.controller
                    self.story.cards.append(card)
                    return [card]
        if mention.word == "token" and definite and (copies := self._copies()):
            return copies
        changed = [
            target
            for beat in self.story.beats
            if isinstance(beat, Play) and beat.card.profile.effects & {"animate", "resize"}
            for target in beat.targets
        ]
        return [
            each for each in changed[-1:] if isinstance(each, Card) and definite and mention.trait("subtype")
        ]

    def as_a_token(self, mention: Mention) -> Mention:
        """ "The Beast" is the token that Beast Within makes, and "the 1/1 vampire" is no Nighthawk."""
        card = mention.card
        if card is None or card.whole or not card.common:
            return mention
        token = replace(mention, kind="described", card=None).having(("subtype", card.written.title()))
        unlike = card.is_spell or mention.trait("size") not in (None, self.guide.profile(card.names[0]).size)
        return token if unlike and self.would_be_made(token) else mention

    def would_be_made(self, mention: Mention) -> bool:
        """Whether a description is of the tokens that a card of the story makes."""
        told = mention.word == "token" or any(map(mention.trait, ("token", "subtype", "size")))
        tokens = (
            Card(token.name, token, "", made=True)
            for each in self.story.cards
            for token in each.profile.tokens
        )
        return mention.kind == "described" and told and any(sketches.fits(each, mention) for each in tokens)

    def _with_ability(self, mention: Mention, holder: str) -> Card:
        """A general question about a kind of ability is about some card that has one."""
        named, on = mention.trait("named"), mention.trait("on")
        if any(each.name for each in self.story.cards) or not (named or on in sketches.TRIGGER_TEXTS):
            raise NotFollowed
        blank = [each for each in self.story.cards if each.sketch and "Creature" in each.kinds and named]
        card = (
            blank[0]
            if blank
            else self.stand_in(
                Mention(kind="described", word="creature" if named else "enchantment"), Role(holder)
            )
        )
        assert card.sketch
        card.zone = card.zone or "battlefield"
        if named:
            self.describe(card, (("keyword", named),))
        else:
            card.sketch.text = sketches.TRIGGER_TEXTS[on]
            card.profile = replace(card.profile, powers=(Power(kind="triggered", on=frozenset({on})),))
        return card

    def _copies(self) -> list[Card]:
        """What "the copy" is: a card that became one, or what a card that copies has made."""
        for card in reversed(self.story.cards):
            if card.made and not card.name:
                return [card]
            powers = [each for each in card.profile.powers if "copy" in each.effects]
            if powers and (card.used or card.played or card.status.get("copy")):
                if all(each.kind == "static" for each in powers):
                    return [card]
                copy = Card(
                    "", Profile(kinds=frozenset({"Creature"})), card.controller, "battlefield", made=True
                )
                self.story.cards.append(copy)
                return [copy]
        return []

    def _last_targets(self) -> list[Card]:
        play: Play | None = self.latest(Play)
        return (
            [each for each in play.targets if isinstance(each, Card)]
            if play and play.targets
            else self.no_such()
        )

    def no_such(self) -> list[Card]:
        raise NotFollowed

    def describe(self, card: Card, traits: Sequence[tuple[str, Any]]) -> None:
        self._describe(self, card, traits)

    # Abilities.

    def _ability(self, mention: Mention, role: Role) -> list[Party]:
        kind = "triggered" if mention.word == "trigger" and not mention.trait("effect") else ""
        whose = self.players(mention.owner)[0] if mention.owner and mention.owner.kind == "player" else ""

        def has_it(party: Party) -> bool:
            return (
                isinstance(party, Card)
                and bool(powers_meant(party, mention, kind))
                and whose in ("", party.controller)
            )

        source = mention.of or mention.trait("maker")
        if source:
            sources = self.cards(source, Role(whose or role.holder, bool(whose), "", has_it))
        else:
            spoken = [
                each.source if isinstance(each, Ability) else each
                for group in reversed(self.focus)
                for each in group
            ]
            sources = [each for each in dict.fromkeys(spoken) if isinstance(each, Card) and has_it(each)]
            last: Play | None = self.latest(Play)
            sources.sort(
                key=lambda each: not (last and last.verb == "activate" and each is last.card and not kind)
            )
            sources.sort(
                key=lambda each: each.controller == role.actor
            ) if not whose and not kind and role.holder != role.actor else None
            sources.sort(key=lambda each: not role.suits(Ability(each, kind)))
            sources = sources or [self._with_ability(mention, whose or self.seats.usual_actor)]
            if not mention.plural:
                rivals = [each for each in sources if each.name != sources[0].name][:1] if kind else []
                sources = [self.pick("ability", [sources[0], *rivals], say("talk.which_one"))]
        found: list[Party] = []
        for card in sources:
            powers = powers_meant(card, mention, kind)
            found.append(Ability(card, kind, powers[0] if len(powers) == 1 else None))
        return found

    # Pronouns.

    def means_a_player(self, pronoun: Mention) -> bool:
        return not self._pronouns.is_a_card(pronoun, Role(players=True))


def powers_meant(card: Card, mention: Mention, kind: str) -> list[Power]:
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
