"""From what the user names (files, folders, bundled scenarios) to records."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from judge import lessons
from judge.card_references import in_english
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid
from judge.kernel.setup import Setup
from judge.names import nearest
from judge.record import Problem, Record, say
from judge.referee import run_scenario
from judge.referee.faults import internal
from judge.scenario import load_file
from judge.scenario import load_text as parse
from judge.scenario.model import Scenario, Step, rewritten
from judge.scenario.reader import Reader
from judge.scenario.script import ReadSentence


def expand(names: Iterable[str]) -> Iterator[str]:
    """A folder stands for the scenario files in it, at any depth."""
    for name in names:
        inside = sorted(Path(name).rglob("*.y*ml")) if name and Path(name).is_dir() else []
        yield from map(str, inside) if inside else [name]


def load(name: str, rules: str | None = None) -> list[Scenario | Record]:
    """Each scenario in a file, or the record of why it cannot be used. `rules` overrides the edition."""
    path = Path(name)
    if name != "-" and not path.exists() and path.name == name:
        if not (lesson := lessons.find(path.stem)):
            close = nearest(path.stem, lessons.bundled())
            fix = say("setup.did_you_mean", name=close) if close else say("view.see_list")
            return [_invalid(name, None, Problem(cause=say("view.no_such_scenario", name=name), fix=fix))]
        path = lesson
    catalog = Catalog()
    return _prepared(load_file(path, catalog.knows, sentence_reader), name, catalog, rules)


def load_text(text: str, name: str = "<text>") -> list[Scenario | Record]:
    catalog = Catalog()
    return _prepared(parse(text, name, catalog.knows, sentence_reader), name, catalog, None)


def sentence_reader(reader: Reader, setup: Setup, earlier: Sequence[Step]) -> ReadSentence:
    """The loader's `SentenceReader`. A file with no sentence does not pay for importing their grammar."""
    from judge.talk.sentences.reading import read
    from judge.talk.sentences.scope import Scope

    return partial(read, Scope(reader, setup, earlier))


def _prepared(
    loaded: list[Scenario | Invalid], name: str, catalog: Catalog, rules: str | None
) -> list[Scenario | Record]:
    return [
        _invalid(name, place if len(loaded) > 1 else None, each.problem)
        if isinstance(each, Invalid)
        else _under(in_english(replace(each, file=name), catalog), rules)
        for place, each in enumerate(loaded)
    ]


def run_file(
    name: str, rules: str | None = None, filming: bool = False, explain: Sequence[str] = ()
) -> list[Record]:
    try:
        loaded = load(name, rules)
    except Exception as fault:
        return [internal(Record(file=name, outcome="undecided"), fault)]
    return [run_scenario(each, filming, explain) if isinstance(each, Scenario) else each for each in loaded]


def _under(scenario: Scenario, rules: str | None) -> Scenario:
    if rules is None:
        return scenario
    setup, script = scenario.setup, scenario.script
    if scenario.game == "magic" and rules != (own := setup.options.get("rules", "current")):
        if scenario.fixed_rules:
            notice = say("course.fixed_rules", own=own, asked=rules)
            return replace(scenario, warnings=(*scenario.warnings, notice))
        # The rules that its author names have other numbers in this edition.
        script = rewritten(script, lambda step: replace(step, rules=()))
    return replace(scenario, script=script, setup=replace(setup, options=setup.options | {"rules": rules}))


def _invalid(file: str, document: int | None, problem: Problem) -> Record:
    return Record(file=file, document=document, outcome="invalid", problem=problem)
