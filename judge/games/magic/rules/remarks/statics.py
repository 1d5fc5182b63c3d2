"""Tells what static abilities do to permanents, since they do it with no event (rule 611.3a)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import Keyword, Static
from judge.games.magic.model.base import Quantity, has
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.describe import differences
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.findings import measures
from judge.games.magic.rules.layers.application import Application, whole_zones
from judge.games.magic.rules.layers.entries import Entry
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.remarks.occasions import CITATIONS, Remark, is_heard, looking, remark, tell
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Traits
from judge.record import Message, say

RULES = Rules(CITATIONS)
MOST_REMARKS = 12


class Stage(NamedTuple):
    """What one effect does to one permanent in one layer."""

    layer: str
    entry: Entry
    before: Traits
    after: Traits
    awaited: Obj | None
    """The source of a later effect that it depends on."""

    @property
    def source(self) -> Obj:
        return self.entry.ctx.source

    @property
    def changes(self) -> tuple[c.Change, ...]:
        return self.entry.shape.changes.get(self.layer, ())

    @property
    def is_static(self) -> bool:
        return isinstance(self.entry.origin, Static) and bool(self.entry.origin.effects)

    @property
    def is_plain(self) -> bool:
        """A fixed bonus or a keyword, as anyone expects of an anthem or an Aura."""
        keywords = (each for each in self.changes if isinstance(each, c.Gain))
        fixed = all(isinstance(each, c.Boost | c.Gain) and not has(each, Quantity) for each in self.changes)
        return fixed and all(isinstance(each.ability, Keyword) for each in keywords)


@RULES.after(Kind.CHANGE)
def _notice(game: State, events: Sequence[Event]) -> None:
    if not is_heard(game):
        return
    changed = subjects(events)
    shaped = any(obj.kit.modifying or obj.base_kit.modifying for obj in game.ability_sources())
    stages = _stages(game) if shaped else {}
    news: list[tuple[Obj, Remark]] = []
    for obj in changed:
        own = stages.get(obj, [])
        deeds = [(stage, deed) for stage in own if stage.is_static for deed in _deeds(obj, stage, own)]
        now, was = tuple((stage.source, deed) for stage, deed in deeds), obj.last_told
        if now != was:
            obj.last_told = now
        if was is None and all(stage.is_plain for stage, _ in deeds):
            continue
        ended = [source for source, _ in was or () if source not in (stage.source for stage in own)]
        news += [
            (obj, remark("ended", source=source)) for source in dict.fromkeys(ended) if source is not obj
        ]
        news += [(obj, remark("own_ended"))] if obj in ended and obj.name == obj.card.name else []
        fresh = [(stage, deed) for stage, deed in deeds if (stage.source, deed) not in (was or ())]
        for stage, deed in fresh:
            news += [(obj, each) for each in looking(game, lambda: _told(obj, stage, deed, own))]  # noqa: B023
        if fresh or ended:
            news += [(obj, each) for each in _outcome(obj, own, [stage for stage, _ in fresh], was is None)]
    tell(game, _grouped(news)[:MOST_REMARKS])


def _stages(game: State) -> dict[Obj, list[Stage]]:
    """The layers are applied afresh, to see each effect at work."""
    found: dict[Obj, list[Stage]] = {}
    order: list[tuple[str, Entry]] = []
    latest: dict[Obj, Traits] = {}

    def watch(layer: str, source: Obj | None, obj: Obj, traits: Traits) -> None:
        before, latest[obj] = latest.get(obj, obj.base), traits
        done = [stage.entry for stage in found.get(obj, ()) if stage.layer == layer]
        due = (each for each in application.entries.values() if layer in each.shape.changes)
        own = [each for each in due if each.ctx.source is source and obj in (each.affected or ())]
        if entry := next((each for each in own if each not in done), None):
            order.append((layer, entry))
            later = (other for at, other in reversed(order) if at == layer and other.rank > entry.rank)
            awaited = next((other.ctx.source for other in later), None)
            found.setdefault(obj, []).append(Stage(layer, entry, before, traits, awaited))

    application = Application(game, {}, whole_zones(game), watcher=watch)
    application.run(game.effects)
    return found


def shrinking(obj: Obj) -> list[Obj]:
    """The sources of the effects that lower its toughness."""
    stages = _stages(obj.game).get(obj, ())
    lower = (each for each in stages if (each.after.toughness or 0) < (each.before.toughness or 0))
    return list(dict.fromkeys(each.source for each in lower))


def _deeds(obj: Obj, stage: Stage, stages: Sequence[Stage]) -> Iterator[Message]:
    """Each lacks its subject and its object, so that permanents that fare alike can be told together."""
    before, after = stage.before, stage.after
    if stage.layer[0] == "7" and not obj.is_a("Creature"):
        return
    if stage.layer == "7c":
        bonus = ((after.power or 0) - (before.power or 0), (after.toughness or 0) - (before.toughness or 0))
        if any(bonus):
            yield say("remark.bonus", size="{:+}/{:+}".format(*bonus))
    elif stage.layer in ("7a", "7b"):
        yield say("remark.size", size=f"{after.power or 0}/{after.toughness or 0}")
    elif c.LoseAllAbilities() in stage.changes and not set(before.abilities) <= set(after.abilities):
        sized = any(ability.zones != ("battlefield",) for ability, _ in obj.base_kit.modifying)
        yield say("remark.loses_all_and_size" if sized else "remark.loses_all")
        for change in differences(replace(after, abilities=()), after):
            yield Message("remark.gains", change.values)
    elif not stage.entry.defining:
        for change in differences(before, after):
            if (what := change.key.partition(".")[2]) in ("gains", "loses", "types", "supertypes", "colors"):
                yield Message(f"remark.{what}", change.values)
    later = [each for each in stages[stages.index(stage) + 1 :] if each.layer == stage.layer]
    for lost in (
        each.keyword for each in stage.changes if isinstance(each, c.Lose) and obj.has(each.keyword)
    ):
        if later:
            yield say("remark.too_old", abilities=[lost], other=later[-1].source)


def _told(obj: Obj, stage: Stage, deed: Message, stages: Sequence[Stage]) -> Iterator[Remark]:
    source = say("remark.own", card=obj) if stage.source is obj else stage.source.label
    said = Message(deed.key, deed.values | say("", source=source).values)
    if deed.key == "remark.too_old":
        yield Remark(said, "layers.timestamp")
        return
    yield Remark(said, "layers.defining" if stage.entry.defining else "layers.static")
    sizes = [each for each in stage.changes if isinstance(each, c.Boost | c.SetPT)]
    ctx = stage.entry.ctx.fork(each=obj)
    found = [each for size in sizes for part in (size.power, size.toughness) for each in measures(part, ctx)]
    if found := [each for place, each in enumerate(found) if each not in found[:place]]:
        yield remark("that_number", findings=found)
    earlier = [each for each in stages[: stages.index(stage)] if each.layer == stage.layer]
    undoes = stage.layer == "7b" or (deed.key.startswith("remark.loses") and stage.layer == "6")
    if stage.awaited and stage.awaited is not stage.source:
        yield remark("depends", rule="layers.dependency", source=stage.source, other=stage.awaited)
    elif undoes and (others := [each.source for each in earlier if each.source is not stage.source]):
        yield Remark(say("lasting.later", source=stage.source, others=others), "layers.timestamp")


def _outcome(obj: Obj, stages: Sequence[Stage], fresh: Sequence[Stage], new: bool) -> Iterator[Remark]:
    """Its size, unless the last line has given it; and why damage that looked lethal is not."""
    power, toughness = obj.traits.power or 0, obj.traits.toughness or 0
    resized = [stage for stage in fresh if stage.layer[0] == "7"]
    last = resized[-1] if resized else None
    if last and (last.layer == "7c" or (last.after.power, last.after.toughness) != (power, toughness)):
        yield remark("comes_to", size=f"{power}/{toughness}")
    hits = [each for each in obj.game.history if each.kind == Kind.DAMAGE and each.subject is obj]
    if resized and hits and not new and hits[-1].source.zone == "stack" and hits[-1].source.gone:
        then = hits[-1].traits_then.get(obj, obj.traits).toughness or 0
        if then <= obj.damage < toughness:
            facts = {"item": hits[-1].source, "damage": obj.damage, "toughness": toughness}
            yield remark("checked_afterwards", rule="state.when", **facts)


def _grouped(news: Sequence[tuple[Obj, Remark]]) -> list[Remark]:
    groups: list[tuple[Remark, list[Obj]]] = []
    for obj, each in news:
        if group := next((cards for other, cards in groups if other == each), None):
            group += [obj] if obj not in group else []
        else:
            groups.append((each, [obj]))
    groups.sort(key=lambda group: group[0].message.key == "remark.comes_to")
    return [
        Remark(say(said.key, cards=cards, count=len(cards), **said.values), rule)
        for (said, rule), cards in groups
    ]
