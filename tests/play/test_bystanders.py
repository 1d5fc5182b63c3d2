"""A permanent that is put into a call without playing it again gives what playing it again would."""

import os
import random

import pytest
from calling import Call
from msgspec import Struct
from msgspec.structs import asdict, replace

from judge.play import bystanders, table
from judge.record import StackShot
from judge.referee.stepper import Stepper

ROUND = """
Ann casts Shock on Bob
Bob responds with Healing Salve, mode 1, on Bob
the stack resolves
Bob claims Ann has 20 life
"""
LONG = ROUND * 3


def unnumbered(value):
    """Without the keys of objects, which only tell them apart."""
    if isinstance(value, Struct):
        fields = asdict(value)
        return unnumbered(fields | {"key": 0} if isinstance(fields.get("key"), int) else fields)
    if isinstance(value, dict):
        return {name: unnumbered(each) for name, each in value.items()}
    return [unnumbered(each) for each in value] if isinstance(value, tuple | list | StackShot) else value


def state(stepper):
    game = stepper.game
    objects = [each for each in game.things() if hasattr(each, "card")]
    by_age = sorted(range(len(objects)), key=lambda place: objects[place].timestamp)
    keys = [each.key for each in objects]
    events = [
        replace(each, ruling=each.ruling and replace(each.ruling, earlier=None, later=None))
        for each in game.journal.events
    ]  # A step that is played again does not have its legal moments sought again.
    seen = unnumbered([events, game.snapshot(), stepper.opening])
    stuck = stepper.stuck and (stepper.stuck.place, stepper.stuck.doubt.reason)
    return seen, stuck, game.clock, by_age, [keys.index(each) for each in keys]


def assert_as_if_played_again(call):
    kept = call.session.table
    scenario = replace(kept.scenario(call.session.draft.head), script=tuple(kept.stepper.referee.script))
    assert state(kept.stepper) == state(Stepper(scenario, len(scenario.script)))


def is_kept(call, line):
    game = call.session.table.game
    call.say(line)
    assert_as_if_played_again(call)
    return call.session.table.game is game


@pytest.mark.parametrize(
    "line",
    [
        "Bob has a 1/3",
        "Ann has Grizzly Bears and two Islands",
        "Bob has Drudge Skeletons",
        "Bob has Blood Artist",
        "Ann casts Shock on Grizzly Bears",
    ],
)
def test_a_permanent_that_took_no_part_is_put_in_and_taken_out(line):
    call = Call(LONG)
    assert is_kept(call, line)
    assert is_kept(call, "undo")


@pytest.mark.parametrize(
    ("earlier", "line"),
    [
        ("", "Bob has Thalia, Guardian of Thraben"),
        ("", "Bob has a 1/0"),
        ("", "Bob has a tapped 2/2"),
        ("", "Bob has Nissa Revane"),
        ("", "Bob has Shock in graveyard"),
        ("Ann has Muraganda Petroglyphs", "Bob has Grizzly Bears"),
        ("Ann casts Wrath of God\nit resolves", "Bob has Grizzly Bears"),
        ("Ann casts Doom Blade", "Bob has Grizzly Bears"),
        ("Ann casts Shock on Grizzly Bears\nit resolves", "Bob has Blood Artist"),
        ("Ann has Grizzly Bears\nAnn attacks with Grizzly Bears", "Bob has Grizzly Bears"),
        ("{player: Ann, claim: {zones: {Bob: {battlefield: 0}}}}", "Bob has Grizzly Bears"),
        ("mana: tracked", "Ann has Mountain"),
    ],
)
def test_where_it_could_matter_the_call_is_played_again(earlier, line):
    assert not is_kept(Call(LONG + earlier), line)


def test_a_trigger_with_a_target_is_in_the_way_only_once_it_has_triggered():
    call = Call("Bob has Blood Artist" + LONG)
    assert is_kept(call, "Ann has Grizzly Bears")
    call.say("Ann casts Shock on Grizzly Bears\nit resolves\nAnn")
    assert not is_kept(call, "Ann has a 1/3")


def test_a_later_shuffle_comes_out_as_in_the_saved_scenario():
    call = Call("Ann has Forest on top\nAnn has Shock in library\nAnn has Island in library\n" + LONG)
    assert is_kept(call, "Bob has Grizzly Bears")
    assert "shuffles" in call.say("Ann casts Rampant Growth\nAnn finds Forest")
    assert_as_if_played_again(call)


def test_it_was_there_at_earlier_moments():
    call = Call(LONG + "Ann passes the turn")
    assert is_kept(call, "Bob has Drudge Skeletons")
    assert "LEGAL" in call.say("{player: Bob, activate: Drudge Skeletons, before: Healing Salve}")
    assert_as_if_played_again(call)


CREATURES = [
    "Grizzly Bears", "Drudge Skeletons", "Gideon's Lawkeeper", "Wild Mongrel", "Phantom Warrior",
    "Blood Artist", "Viridian Emissary", "Sliver Queen", "Nafs Asp", "Desecration Demon",
]  # fmt: skip
PERMANENTS = [*CREATURES, "a 1/3", "a 4/4", "Forest", "two Islands", "Megrim", "Howling Mine", "Lifegift"]
LINES = {
    "{player} has {permanent}": 12,
    "{player} casts Shock on {other}": 4,
    "{player} casts Lightning Bolt on {creature}": 3,
    "{player} casts Doom Blade on {creature}": 1,
    "{player} casts Healing Salve, mode 2, on {creature}": 1,
    "{player} casts Ancestral Recall on {other}": 1,
    "{player} casts {creature}": 2,
    "{player} plays Forest": 1,
    "{player} activates Drudge Skeletons": 1,
    "{player} activates Gideon's Lawkeeper on {creature}": 1,
    "{player} attacks with {creature}": 3,
    "{player} blocks with {creature}": 2,
    "{player} passes the turn": 2,
    "{player} claims {other} has 18 life": 1,
    "the stack resolves": 6,
    "what happens": 2,
    "what if {player} casts Shock on {creature}": 1,
    "undo": 4,
    "{player} casts Rampant Growth": 0.2,
    "{player} casts Wrath of God": 0.2,
    "{player} casts Doom Blade": 0.2,
}


def random_call(seed):
    chance = random.Random(seed)
    yield from ("Ann is at 20 life", "Bob is at 20 life")
    for line in chance.choices(list(LINES), list(LINES.values()), k=24):
        player, other = chance.sample(["Ann", "Bob"], 2)
        creature = chance.choice(CREATURES[: 3 + seed % 8])
        yield line.format(player=player, other=other, creature=creature, permanent=chance.choice(PERMANENTS))


def test_random_calls_are_told_and_end_as_if_played_again(monkeypatch):
    outcomes, rearrange = [], bystanders.rearrange
    monkeypatch.setattr(
        bystanders, "rearrange", lambda *given: outcomes.append(rearrange(*given)) or outcomes[-1]
    )
    for seed in (*range(int(os.environ.get("EXAMPLES", "10"))), 71):
        quick, slow = Call(), Call()
        quick.session.call.takes_stories = slow.session.call.takes_stories = False
        for line in random_call(seed):
            monkeypatch.setattr(table, "LONG_ENOUGH", 1)
            said = quick.say(line)
            assert_as_if_played_again(quick)
            monkeypatch.setattr(table, "LONG_ENOUGH", 1000)
            assert said == slow.say(line), (seed, line)
    assert outcomes.count(True) > 20 and outcomes.count(False) > 20
