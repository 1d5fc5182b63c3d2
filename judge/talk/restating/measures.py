"""What each kind of question comes to in a game that has been played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from judge.colors import COLORS
from judge.games.magic.model.mana import mana_value
from judge.games.magic.model.types import CARD_TYPES, SUBTYPES_OF, SUPERTYPES
from judge.names import fold
from judge.record import CardName, CardView, Message, Occurrence, Value, say
from judge.talk.restating import stand_ins
from judge.talk.restating.form import Question
from judge.talk.restating.ledger import Ledger, Subject, fits, is_by, party_of, unfit, views
from judge.talk.restating.vetting import ZONES

_IN_PLAY = ("battlefield", "phased_out")
_HOW_MOVED = ("die", "sacrifice", "discard", "mill", "destroy")
_STATES = ("tapped", "attacking", "blocking", "blocked")


class Finding(NamedTuple):
    value: bool | int | str
    text: Message
    """What is so, as a sentence."""


class Measures:
    """Each kind is the method of that name. Raises `Refused` for a question that does not fit the game."""

    def __init__(self, ledger: Ledger, question: Question, of: Sequence[Subject]) -> None:
        self.ledger, self.question, self.of = ledger, question, of
        self.by = [ledger.subject(each) for each in question.by]
        self.what, self.end = fold(question.what), ledger.run.end
        self.names = tuple(each.name for each in of)

    def find(self) -> Finding:
        measure: Callable[[], Finding] = getattr(self, self.question.kind)
        return measure()

    # One answer for all the subjects.

    def _agreed(self, found: Sequence[Finding], strictly: bool = False) -> Finding:
        """Several yeses and noes come to "all of them?", unless one name stood for them all."""
        if not found:
            raise unfit("It needs `of`.")
        values = {each.value for each in found}
        if len(values) > 1 and (strictly or not isinstance(found[0].value, bool)):
            raise unfit("The answer is not the same for all that `of` fits. Name one, by an `id` if need be.")
        text = say("word.sentences", parts=list({repr(each.text): each.text for each in found}.values()))
        return Finding(len(values) == 1 and found[0].value, text)

    def _of_cards(self, find: Callable[[Value, int], Finding]) -> Finding:
        if any(not each.keys for each in self.of):
            raise unfit(f"`{self.question.kind}` is about a card.")
        each_one = ([find(each.name, key) for key in sorted(each.keys)] for each in self.of)
        return self._agreed([self._agreed(found, strictly=True) for found in each_one])

    def _of_permanents(self, find: Callable[[Value, CardView], Finding]) -> Finding:
        def there(name: Value, key: int) -> Finding:
            if (card := self.ledger.view(key)) and card.zone in _IN_PLAY:
                return find(name, card)
            raise unfit(f"{name} is not on the battlefield at the end. `stop` ends the story earlier.")

        return self._of_cards(there)

    def _of_players(self, find: Callable[[str], Finding]) -> Finding:
        return self._agreed([find(self.ledger.player(each).name) for each in self.of])

    @staticmethod
    def _whether(key: str, true: bool, name: Value) -> Finding:
        return Finding(true, say(f"answer.{key}" if true else f"answer.not_{key}", what=name))

    def _summed(self, kind: str, key: str) -> Finding:
        def find(player: str) -> Finding:
            found = [each for each in self.ledger.happened(kind) if each.player == player]
            if self.by and any(not each.cause for each in found) and kind != "draw":
                raise unfit("Some of that comes from combat or a cost, so leave `by` out.")
            amount = sum(each.amount for each in found if is_by(each, self.by))
            return Finding(amount, say(f"answer.{key}", who=(player,), amount=amount))

        return self._of_players(find)

    def _involving(self, *kinds: str) -> list[Occurrence]:
        return [
            each for each in self.ledger.happened(*kinds) if any(one.is_(each.subject) for one in self.of)
        ]

    # Cards.

    def dies(self) -> Finding:
        return self._of_cards(lambda name, key: self._whether("dies", self._died(key), name))

    def _died(self, key: int) -> bool:
        return any(map(_is_death, self.ledger.moves(key)))

    def survives(self) -> Finding:
        def find(name: Value, key: int) -> Finding:
            card = self.ledger.view(key)
            there = bool(card and card.zone in _IN_PLAY)
            if self._died(key) and not there:
                return Finding(False, say("answer.dies", what=name))
            return Finding(there, self._zone(name, key).text)

        return self._of_cards(find)

    def zone(self) -> Finding:
        found = self._of_cards(self._zone)
        if not found.value and self.question.equals is None:
            raise unfit("It has ceased to exist, and is in no zone. Ask `what_happens`.")
        return found

    def _zone(self, name: Value, key: int) -> Finding:
        if not (card := self.ledger.view(key)):
            waiting = any(each.key == key for each in self.end.stack)
            return (
                Finding("stack", say("answer.zone", what=name, zone="stack"))
                if waiting
                else Finding("", say("answer.ceases", what=name))
            )
        zone = "battlefield" if card.zone in _IN_PLAY else card.zone
        return Finding(zone, say("answer.zone", what=name, zone=zone))

    def controller(self) -> Finding:
        return self._of_permanents(
            lambda name, card: Finding(
                card.controller, say("fact.card_controller", card=name, value=card.controller)
            )
        )

    def owner(self) -> Finding:
        def find(name: Value, key: int) -> Finding:
            if not (card := self.ledger.view(key)) or card.zone in _IN_PLAY:
                raise unfit(f"{name} is in no player's own zone at the end. Ask `zone` or `controller`.")
            return Finding(card.owner, say("answer.whose_zone", what=name, player=card.owner, zone=card.zone))

        return self._of_cards(find)

    def size(self) -> Finding:
        return self._sized(lambda power, toughness: f"{power}/{toughness}")

    def power(self) -> Finding:
        return self._sized(lambda power, _: power)

    def toughness(self) -> Finding:
        return self._sized(lambda _, toughness: toughness)

    def _sized(self, value: Callable[[int, int], int | str]) -> Finding:
        def find(name: Value, card: CardView) -> Finding:
            if card.power is None or card.toughness is None:
                raise unfit(f"{name} is not a creature at the end.")
            text = say("answer.size", what=name, size=f"{card.power}/{card.toughness}")
            return Finding(value(card.power, card.toughness), text)

        return self._of_permanents(find)

    def counters(self) -> Finding:
        def find(name: Value, card: CardView) -> Finding:
            kinds = [each for each in card.counters if self.what in ("", fold(each))]
            if card.counters and not kinds and self.what not in ("+1/+1", "-1/-1", "loyalty"):
                raise unfit(f"The kinds of counter on {name} are {', '.join(card.counters)}.")
            amount = sum(card.counters[each] for each in kinds)
            kind = kinds[0] if len(kinds) == 1 else ""
            return Finding(amount, say("answer.has_counters", what=name, amount=amount, kind=kind))

        def or_dead(name: Value, key: int) -> Finding:
            if (card := self.ledger.view(key)) and card.zone in _IN_PLAY:
                return find(name, card)
            return Finding(0, self._zone(name, key).text)

        return self._of_cards(or_dead) if self.what == "loyalty" else self._of_permanents(find)

    def has(self) -> Finding:
        return self._of_permanents(self._has)

    def _has(self, name: Value, card: CardView) -> Finding:
        what = self.what
        if what in _STATES:
            true = bool(getattr(card, what))
            return Finding(true, say(f"fact.card_{'is' if true else 'not'}_{what}", card=name))
        if what == "summoning sick":
            sick = card.summoning_sick and "haste" not in card.keywords and card.power is not None
            return self._whether("sick", sick, name)
        if what == "attached":
            key = "restated.attached" if card.attached_to else "restated.unattached"
            return Finding(bool(card.attached_to), say(key, what=name, other=card.attached_to or ""))
        if what in (*COLORS.values(), "colorless"):
            text = say(
                "fact.card_colors" if card.colors else "fact.card_not_colors", card=name, value=card.colors
            )
            return Finding(what in (card.colors or ("colorless",)), text)
        if what in _kinds():
            kinds = (*card.supertypes, *card.types, *card.subtypes)
            every = "changeling" in card.keywords and what in map(fold, SUBTYPES_OF.get("Creature", ()))
            return Finding(every or fits(party_of(card), what), say("answer.is_a", what=name, kinds=kinds))
        if what not in stand_ins.keywords() or what.startswith("protection from"):
            raise unfit("For `has`, `what` is one keyword, type, colour or state that the guide lists.")
        has = what in card.keywords
        return Finding(has, say("answer.has" if has else "answer.not_has", what=name, keyword=what))

    def mana_value(self) -> Finding:
        def find(name: Value, key: int) -> Finding:
            known = (each for each in views(self.ledger.run.opening) if each.key == key)
            card = self.ledger.view(key) or next(known, None)
            if card is None or ("X" in card.cost and any(each.key == key for each in self.end.stack)):
                raise unfit(f"The mana value of {name} is not on record.")
            amount = mana_value(card.cost)
            return Finding(amount, say("answer.mana_value", what=name, amount=amount))

        return self._of_cards(find)

    # The stack.

    def triggers(self) -> Finding:
        if not self.of or any(not each.keys for each in self.of):
            raise unfit("`triggers` is about a card.")
        found = [
            each
            for each in self.ledger.happened("trigger")
            if any(one.is_(each.subject) and one.trigger in ("", each.detail) for one in self.of)
        ]
        key = "not_triggers" if not found else "triggers" if len(found) == 1 else "triggers_times"
        return Finding(len(found), say(f"answer.{key}", what=self.names, amount=len(found)))

    def resolves(self) -> Finding:
        return self._leaves_stack("resolve", "resolves")

    def countered(self) -> Finding:
        return self._leaves_stack("counter", "countered")

    def _leaves_stack(self, kind: str, key: str) -> Finding:
        def find(subject: Subject) -> Finding:
            done = {each.kind for each in self.ledger.run.occurrences if subject.is_(each.subject)}
            ability = self.what == "ability" or bool("cast" not in done and done & {"activate", "trigger"})
            found = any(
                each.subject
                and each.subject.key in subject.keys
                and ("ability" in each.subject.kinds) == ability
                for each in self.ledger.happened(kind)
            )
            return self._whether(
                key, found, say("name.ability", source=subject.name) if ability else subject.name
            )

        return self._agreed([find(each) for each in self.of])

    def first(self) -> Finding:
        return self._in_order(0)

    def last(self) -> Finding:
        return self._in_order(-1)

    def _in_order(self, place: int) -> Finding:
        found = self._involving("resolve") if self.of else self.ledger.happened("resolve")
        if not found or not (item := found[place].subject):
            raise unfit("None of those resolves.")
        name = CardName(item.name)
        what = say("name.ability", source=name) if "ability" in item.kinds else name
        return Finding(
            item.player if self.what == "player" else name, say(f"answer.{self.question.kind}", what=what)
        )

    def cost(self) -> Finding:
        if len(self.of) != 1:
            raise unfit("`cost` is about one card or one player.")
        if self.of[0].keys:
            if not (done := self._involving("cast", "activate")):
                raise unfit(f"{self.names[0]} is neither cast nor activated in the script.")
            earlier = done[-2].told if len(done) > 1 else -1
            paid = [each for each in self._involving("pay") if earlier < each.told <= done[-1].told]
            player = done[-1].player or ""
        else:
            player = self.names[0]
            paid = [each for each in self.ledger.happened("pay") if each.player == player]
        amount, cost = sum(each.amount for each in paid), "".join(each.detail or "" for each in paid)
        return Finding(amount, say("answer.costs", who=(player,), amount=amount, cost=cost or "{0}"))

    # Players.

    def _total(self, unit: str) -> Finding:
        def find(player: str) -> Finding:
            value: int = getattr(self.ledger.player(Subject(player)), unit)
            return Finding(value, say(f"fact.{unit}", player=player, value=value))

        return self._of_players(find)

    def life(self) -> Finding:
        return self._total("life")

    def poison(self) -> Finding:
        return self._total("poison")

    def mana(self) -> Finding:
        def find(player: str) -> Finding:
            view = self.ledger.player(Subject(player))
            return Finding(view.mana_count(), say("answer.mana", mana=view.mana or "0"))

        return self._of_players(find)

    def commander_damage(self) -> Finding:
        def find(player: str) -> Finding:
            taken = self.ledger.player(Subject(player)).commander_damage
            dealers = [each.name for each in self.by] or list(taken)
            amount = max((taken.get(each, 0) for each in dealers), default=0)
            return Finding(amount, say("answer.commander_damage", who=player, amount=amount))

        return self._of_players(find)

    def life_gained(self) -> Finding:
        return self._summed("gain_life", "gains_life")

    def life_lost(self) -> Finding:
        return self._summed("lose_life", "loses_life")

    def draws(self) -> Finding:
        return self._summed("draw", "draws")

    def damage(self) -> Finding:
        if not self.of and not self.by:
            raise unfit("`damage` needs `of` or `by`.")
        found = self._involving("damage") if self.of else self.ledger.happened("damage")
        amount = sum(each.amount for each in found if is_by(each, self.by) and self.what in ("", each.detail))
        if self.of:
            return Finding(amount, say("answer.takes", who=self.names, amount=amount))
        return Finding(amount, say("answer.deals", who=[each.name for each in self.by], amount=amount))

    most_damage = damage

    def loses(self) -> Finding:
        return self._of_players(
            lambda name: self._whether("loses", self.ledger.player(Subject(name)).lost, name)
        )

    def wins(self) -> Finding:
        left = [each.name for each in self.end.players if not each.lost]
        if self.of:
            return self._of_players(lambda name: self._whether("wins", left == [name], name))
        if len(left) != 1:
            raise unfit("Nobody has won at the end. Ask `what_happens`.")
        return Finding(left[0], say("answer.wins", what=left[0]))

    def priority(self) -> Finding:
        if not (holder := self.end.priority):
            raise unfit("Nobody has priority at the end of the script.")
        return Finding(holder, say("fact.priority", value=holder))

    # Counts.

    def count(self) -> Finding:
        zone, players, sort = self._zone_asked() or "battlefield", self._players(), self._sort(self.what)
        there = (
            card for each in self.end.players if each.name in players for card in each.zones.get(zone, ())
        )
        cards = [CardName(each.name) for each in there if fits(party_of(each), sort)]
        return Finding(len(cards), say("restated.count", amount=len(cards), zone=zone))

    def created(self) -> Finding:
        kind, sort = ("copy", "") if self.what == "copy" else ("create", self._sort(self.what))
        made = [
            each
            for each in self.ledger.happened(kind)
            if each.player in self._players() and is_by(each, self.by)
        ]
        cards = [CardName(each.subject.name) for each in made if each.subject and fits(each.subject, sort)]
        if not cards:
            return Finding(0, say("restated.none_made"))
        return Finding(
            len(cards), say("answer.makes", who=dict.fromkeys(each.player for each in made), cards=cards)
        )

    def moved(self) -> Finding:
        how, _, rest = self.what.partition(" ")
        how, what = (how, rest) if how in _HOW_MOVED else ("", self.what)
        zone, sort = self._zone_asked(), self._sort(what)
        moves = [each for each in self.ledger.happened("move") if is_by(each, self.by)]
        moves = [each for each in moves if (_is_death(each) if how == "die" else how in ("", each.detail))]
        found = [each.subject for each in moves if each.subject and zone in ("", each.destination)]
        if self.of:
            found = [
                each for each in found if any(one.is_(each) or one.name == each.player for one in self.of)
            ]
        cards = [CardName(each.name) for each in found if fits(each, sort)]
        return Finding(len(cards), say("restated.moved", cards=cards) if cards else say("answer.not_happens"))

    def _players(self) -> list[str]:
        return [self.ledger.player(each).name for each in self.of] or [each.name for each in self.end.players]

    def _zone_asked(self) -> str:
        if self.question.zone not in ("", *ZONES):
            raise unfit(f"`zone` is one of {', '.join(ZONES)}.")
        return self.question.zone

    def _sort(self, what: str) -> str:
        """A word that nothing could fit would give a confident zero."""
        words = (each.removeprefix("non").lstrip("-") for each in what.split())
        if all(each in (*_kinds(), "card", "permanent") or "/" in each for each in words):
            return what
        return self.ledger.subject(what).name


def _is_death(move: Occurrence) -> bool:
    return (move.origin, move.destination) == ("battlefield", "graveyard")


@cache
def _kinds() -> frozenset[str]:
    subtypes = (word for words in SUBTYPES_OF.values() for word in words)
    return frozenset(map(fold, (*CARD_TYPES, *SUPERTYPES, *subtypes, "token")))
