"""What a conversation has on its mind: the cards so far, and which of them a name means."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import UnionType
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from judge.games.magic.mechanics.predefined_tokens import PREDEFINED
from judge.kernel.guide import Guide
from judge.kernel.profile import Profile
from judge.record import CardName, say
from judge.talk.frames import Aside, Frame
from judge.talk.guesses import Guesses, NotFollowed
from judge.talk.phrases import CardWord, Mention, When
from judge.talk.story import Ability, Attacks, Beat, Blocks, Card, Party, Story, Time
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


class Readers(NamedTuple):
    """What reads each kind of phrase. They work on a scene, so it is handed them."""

    pronouns: Callable[[Scene], Referents]
    described: Callable[[Scene, Mention, Role, list[Party]], list[Card]]
    ability: Callable[[Scene, Mention, Role], list[Party]]
    describe: Callable[[Scene, Card, Sequence[tuple[str, Any]]], None]


class Scene:
    def __init__(self, guide: Guide, seats: Seats, guesses: Guesses, readers: Readers) -> None:
        self.guide, self.seats, self.guesses = guide, seats, guesses
        self.pronouns, self._readers = readers.pronouns(self), readers
        self.story = Story()
        self.focus: list[list[Party]] = []
        """What has been spoken of, the latest last."""
        self.player_in_view = False
        """Whether the last thing that was aimed at, attacked or given a total is the other player."""
        self.has_no_more: set[tuple[str, str]] = set()
        """The players of whom it is said that what was named is all that they have, with the zone."""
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
            return self.pronouns.meant(mention, role)
        if mention.word in ("trigger", "ability"):
            return self._readers.ability(self, mention, role)
        if mention.det == "no":
            return []
        mention = self.as_a_token(mention)
        if whose := self._owner(mention, role):
            role = role._replace(holder=whose, sure=True)
        if whole := mention.trait("among"):
            self._one_phrase(replace(mention.without("among"), det="the", count=whole), role, taken)
        cards = (
            self._named(mention, role, taken)
            if mention.card
            else self._readers.described(self, mention, role, taken)
        )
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
        if mention.trait("token") and (copies := self.copies()):
            return copies
        found = self.among(known, mention, role)
        wanted = mention.count or (None if mention.plural else 1)
        if found and wanted is None:
            return found
        wanted = wanted or self.pick(
            "several", SEVERAL, say("talk.how_many", what=CardName(mention.card.names[0]))
        )
        if len(found) >= wanted:
            return self.some(found, wanted, mention, role)
        name = self._name(mention, known)
        return [*found, *(self.new(name, role) for _ in range(self.room(wanted - len(found))))]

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

    def among(self, known: list[Card], mention: Mention, role: Role) -> list[Card]:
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

    def room(self, count: int) -> int:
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

    # Stand-ins and tokens.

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

    def copies(self) -> list[Card]:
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

    def no_such(self) -> list[Card]:
        raise NotFollowed

    def describe(self, card: Card, traits: Sequence[tuple[str, Any]]) -> None:
        self._readers.describe(self, card, traits)

    def means_a_player(self, pronoun: Mention) -> bool:
        return not self.pronouns.is_a_card(pronoun, Role(players=True))
