"""Puts on the table the cards that a step mentions and nobody had."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold, nearest
from judge.record import CardName, Message, say
from judge.referee.evidence import names_in
from judge.scenario.data import to_pairs
from judge.scenario.mentions import Mention, mentions
from judge.scenario.model import Act, Choose
from judge.scenario.nodes import Pairs
from judge.scenario.stand_ins import stand_in
from judge.talk.draft import Data, Draft, Head, Line
from judge.talk.sentences.rules.names import NO_NAMES
from judge.talk.sentences.scope import Scope
from judge.talk.table import Table


class Placed(NamedTuple):
    head: Head
    line: Line
    assumed: list[Message]
    cards: tuple[str, ...]


class _Card(NamedTuple):
    name: str
    player: str
    zone: str
    sure: bool


class UnknownCard(Invalid):
    def __init__(self, table: Table, scope: Scope, name: str) -> None:
        if fold(name) in NO_NAMES:
            super().__init__(say("play.unclear_word", word=name), fix=say("play.name_it"))
        elif name.partition(" ")[0] in (*scope.players, *NO_NAMES):
            super().__init__(say("sentence.not_understood", text=name), fix=say("play.fix_not_understood"))
        else:
            super().__init__(say("setup.unknown_card", name=name), fix=lambda: _fix(table, scope, name))
        self.name = name


def require_card(table: Table, scope: Scope, name: str) -> None:
    if not stand_in(name) and (fold(name) in NO_NAMES or not table.knows(name)):
        raise UnknownCard(table, scope, name)


def with_card(head: Head, player: str, zone: str, entry: Data) -> Head:
    """In a library, it goes under the cards that are known and above the others."""
    keys = head.players[player]
    there = keys.get(zone, [{"card": "unknown", "count": 39}] if zone == "library" else [])
    unknown = (place for place, each in enumerate(there) if each["card"] == "unknown" and zone == "library")
    place = next(unknown, len(there))
    return replace(
        head, players=head.players | {player: keys | {zone: [*there[:place], entry, *there[place:]]}}
    )


def placements(table: Table, scope: Scope, draft: Draft, line: Line) -> Iterator[Placed]:
    """Ways to give a step its cards, the likeliest first. The table is as it was before the step."""
    step = line.step
    assert step and isinstance(line.node, Pairs)
    players = list(draft.head.players)
    named = list(mentions(step, players))
    own = next((each for each in named if each.action and each.name == each.action.subject), None)
    if isinstance(step, Act) and own and _supplied(table, scope, step, own):
        named.remove(own)
        if not step.assumed:
            pairs = (*line.node.pairs, *to_pairs({"assumed": True}, 0).pairs)
            line = Line(replace(line.node, pairs=pairs), line.said)
    missing = list(_missing(table, scope, named))
    ways = [missing]
    if isinstance(step, Act):
        actor = step.action.player
        if scope.guide.helps(scope.parts(step.action.subject)[1]):
            ways.insert(0, [card if card.sure else card._replace(player=actor) for card in missing])
        for changes in ({"player": actor}, {"player": actor, "zone": "graveyard"}, {"zone": "graveyard"}):
            ways.append([card if card.sure else card._replace(**changes) for card in missing])  # type: ignore[arg-type]
        paid = step.action.details.get("paying", ())
        ways.append([card._replace(zone="hand") if card.name in paid else card for card in missing])
    elif isinstance(step, Choose):
        ways += [missing + each for each in _chosen(table, scope, step)]
    for way in dict.fromkeys(map(tuple, ways)):
        head = draft.head
        for card in way:
            head = with_card(head, card.player, card.zone, {"card": card.name})
        yield Placed(head, line, [_assumption(card) for card in way], tuple(card.name for card in way))


def _chosen(table: Table, scope: Scope, step: Choose) -> Iterator[list[_Card]]:
    """Where the cards that an answer names might be, if nobody has them."""
    replies = step.reply if isinstance(step.reply, tuple) else (step.reply,)
    names = [each for each in replies if isinstance(each, str) and scope.is_card(each)]
    names = [name for name in names if not held(table, Mention(name, step.player, False), None)]
    others = [each for each in scope.players if each != step.player][:1]
    for zone in ("battlefield", "graveyard", "hand", "library") if names else ():
        if zone != "battlefield" or all(scope.guide.zone(name) == zone for name in names):
            for player in [*others, step.player] if zone == "battlefield" else [step.player, *others]:
                yield [_Card(name, player, zone, False) for name in names]


def _supplied(table: Table, scope: Scope, step: Act, subject: Mention) -> bool:
    """Whether the card can turn up in the hand at that moment, with no need to play the game again."""
    return (
        scope.guide.supplies
        and subject.player == step.action.player
        and scope.guide.zone(subject.name, step.action) == "hand"
        and scope.card(subject.name) is not None
        and not held(table, subject, "exile") + held(table, subject, "command")
    )


def _missing(table: Table, scope: Scope, named: list[Mention]) -> Iterator[_Card]:
    needed: Counter[tuple[str, str]] = Counter()
    placed: set[str] = set()
    for mention in sorted(named, key=lambda each: not each.sure):
        name = mention.name
        if fold(name).endswith(" token") and not stand_in(name):
            _require_token(table, mention)
            continue
        require_card(table, scope, name)
        zone = scope.guide.zone(name, mention.action)
        needed[fold(name), mention.player] += 1
        if mention.sure:
            from_hand = zone == "hand" and mention.action is not None and not scope.guide.supplies
            lacking = needed[fold(name), mention.player] > held(table, mention, "hand" if from_hand else None)
        else:
            lacking = fold(name) not in placed and not held(table, mention, None)
        if lacking:
            placed.add(fold(name))
            yield _Card(name, mention.player, zone, mention.sure)


def held(table: Table, mention: Mention, zone: str | None) -> int:
    """How many there are in the game, with that player if the mention says whose."""
    snapshot, name = table.snapshot(), fold(mention.name)
    found = {
        card.key
        for player in snapshot.players
        for cards in player.zones.values()
        for card in cards
        if name in card.references and zone in (None, card.zone)
        if not mention.sure or mention.player in (card.owner, card.controller)
    }
    spells = [item for item in snapshot.stack if name in item.references and zone is None]
    return len(found) or sum(not mention.sure or item.controller == mention.player for item in spells)


def _require_token(table: Table, mention: Mention) -> None:
    if not held(table, mention._replace(sure=False), None) and not any(
        fold(mention.name) in name
        for event in table.events
        if event.kind != "ruling"
        for name in names_in(event.message)
    ):
        raise Invalid(say("play.no_such_token", name=mention.name), fix=say("play.token_stand_in"))


def _fix(table: Table, scope: Scope, name: str) -> Message:
    if fold(name).endswith(" token"):
        return say("play.token_stand_in")
    first, *rest = name.split()
    for cut in range(len(rest) - 1, -1, -1):
        if scope.is_card(card := " ".join([first, *rest[:cut]])):
            return say("play.stray_words", card=card, words=" ".join(rest[cut:]))
    near = {word: card for card in scope.on_table.values() for word in card.split() if len(word) > 3}
    if not rest and (close := nearest(name, [*near, *scope.reader.players.values()])):
        return say("setup.did_you_mean", name=near.get(close, close))
    return scope.guide.suggestion(name) or say(
        "play.use_stand_in" if table.catalog.store else "play.no_store"
    )


def _assumption(card: _Card) -> Message:
    key = "sentence.assumed_card" if card.sure else "play.guessed_card"
    return say(key, player=card.player, card=CardName(card.name), zone=card.zone)
