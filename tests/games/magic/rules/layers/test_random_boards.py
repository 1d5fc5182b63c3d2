"""However a position came about, what the layers have kept is what the plain derivation gives."""

import json
import os
import random

import pytest
from loading import load_text
from plain_layers import changed, characteristics

from judge.games.magic.game import Magic
from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.filters import Is
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.layers.changes import Copied
from judge.games.magic.rules.layers.derive import Kept, copiable

BOARDS = int(os.environ.get("EXAMPLES", "40"))
ENCHANTMENTS = [
    "All creatures lose all abilities and have base power and toughness 1/1.",
    "Nonbasic lands are Mountains.",
    "Each other non-Aura enchantment is a creature in addition to its other types and has base power and "
    "base toughness each equal to its mana value.",
    "All lands are 2/2 creatures that are still lands.",
    "All permanents are artifacts in addition to their other types.",
    "All Mountains are Plains.",
    "All Plains are Mountains.",
    "Creatures you control are Goblins in addition to their other types.",
    "All Goblins are black.",
    "All creatures are white.",
    "White creatures get +1/+1.",
    "Creatures you control have flying.",
    "Creatures with flying have vigilance.",
    "Creatures without flying get -1/-0.",
    "Creatures your opponents control lose flying and can't have or gain flying.",
    "Attacking creatures you control get +2/+0.",
    "Untapped artifacts you control have hexproof.",
    "Creatures you control with +1/+1 counters on them have trample.",
    "Creatures you control get +1/+1 for each charge counter on ~.",
    "Goblins you control get +1/+0 for each Mountain you control.",
    "As long as you have 25 or more life, creatures you control get +3/+3.",
    "Goblins get +1/+0 for each card you've drawn this turn.",
    "During your turn, creatures you control have first strike.",
    'Goblins have "This creature gets +1/+1 as long as you control a Plains."',
    'Artifacts you control have "Other creatures you control have reach."',
    "Equipped creatures you control have lifelink.",
    "Modified creatures you control have trample.",
    "Enchanted permanents are Goblins in addition to their other types.",
    "Each creature gets +1/+1 for each other creature on the battlefield that shares a creature "
    "type with it.",
    "Other creatures that share a color with ~ have menace.",
    "Creature spells you control are red.",
    "Spells you control that share a color with a creature you control have lifelink.",
    "Creature cards in your graveyard have deathtouch.",
]
WHOLESALE = [
    "Creatures with power 3 or greater get +0/+1.",
    "As long as you control a creature with flying, creatures you control have haste.",
    "Creatures you control get +X/+0, where X is the greatest power among creatures you control.",
]
"""While one of these is there, any change that matters has all derived again."""
CREATURES = [
    "Vigilance",
    "Flying",
    "Changeling",
    "Other Goblins you control get +1/+1 and have haste.",
    "~ gets +1/+1 for each artifact you control.",
    "As long as ~ is untapped, it has flying.",
    "As long as your devotion to red is less than three, ~ isn't a creature.",
    "~ gets +1/+0 for each creature card in your graveyard.",
]
AURAS = [
    "You control enchanted permanent.",
    "Enchanted permanent is a Swamp.",
    "Enchanted permanent has flying.",
]
CARDS = [
    *({"type": "Enchantment", "cost": "{2}{W}", "text": text} for text in ENCHANTMENTS),
    *(
        {"type": "Creature — Goblin", "cost": "{R}", "power": 2, "toughness": 2, "text": each}
        for each in CREATURES
    ),
    *({"type": "Enchantment — Aura", "cost": "{U}", "text": f"Enchant permanent\n{text}"} for text in AURAS),
    {"type": "Artifact — Equipment", "cost": "{1}", "text": "Equipped creature gets +1/+1 and loses flying."},
    {"type": "Land", "text": "Each land is a Swamp in addition to its other land types."},
    {"type": "Land"},
    {"type": "Basic Land — Plains"},
    {
        "type": "Creature — Elemental",
        "power": "*",
        "toughness": "*",
        "text": "~'s power and toughness are each equal to the number of creatures you control.",
    },
    *({"type": "Enchantment", "text": text} for text in WHOLESALE),
]
NAMES = [f"Piece {number}" for number in range(len(CARDS))]
CHANGES = [
    (c.Control(),),
    (c.AddTypes(("Artifact", "Creature")), c.SetPT(3, 3)),
    (c.SetTypes(("Mountain",)),),
    (c.SetTypes(("Enchantment",)),),
    (c.SetColors(("white",)),),
    (c.Gain(Keyword("flying")),),
    (c.Lose("flying"),),
    (c.LoseAllAbilities(),),
    (c.Boost(2, -1),),
    (c.SwitchPT(),),
]


@pytest.fixture(scope="module")
def scenario():
    named = zip(NAMES, CARDS, strict=True)
    cards = {name: json.loads(json.dumps(card).replace("~", name)) for name, card in named}
    players = {name: {"library": ["3 unknown"]} for name in ("Ann", "Bob", "Cleo")}
    return load_text(json.dumps({"cards": cards, "players": players, "script": [{"stop": True}]}))[0]


class Board:
    """Changes a position at random, and without regard to the rules."""

    def __init__(self, game, cards, seed):
        self.game, self.cards, self.dice = game, cards, random.Random(seed)
        self.marks = [game.journal.mark()]

    def some(self):
        return self.dice.choice(self.game.battlefield)

    def make(self, zone):
        obj = self.game.new_object(self.dice.choice(self.cards), self.dice.choice(self.game.seats), zone)
        if obj.base.subtypes & {"Aura", "Equipment"} and zone == "battlefield" and self.game.battlefield:
            obj.attached_to = self.some()
        return obj

    def arrive(self):
        self.game.add([self.make("battlefield")])

    def enter(self):
        entering, self.game.entering = self.game.entering, ()
        self.game.add(entering)
        if not entering:
            self.game.entering = (self.make("battlefield"),)

    def leave(self):
        self.game.remove([self.some()])

    def elsewhere(self):
        zone = self.dice.choice(["graveyard", "stack"])
        if self.game.objects(zone) and self.dice.random() < 0.4:
            self.game.remove([self.game.objects(zone)[0]])
        else:
            self.game.add([self.make(zone)])

    def status(self):
        obj, name = self.some(), self.dice.choice(["tapped", "tapped", "attacking", "face_down"])
        setattr(
            obj, name, None if getattr(obj, name) else self.game.seats[1] if name == "attacking" else True
        )

    def count(self):
        obj, kind = self.some(), self.dice.choice(["+1/+1", "-1/-1", "flying", "charge"])
        obj.counters = {} if kind in obj.counters else obj.counters | {kind: 2}
        obj.counter_timestamps = obj.counter_timestamps | {kind: self.game.tick()}

    def attach(self):
        for obj in [each for each in self.game.battlefield if each.attached_to][:1]:
            obj.attached_to, obj.timestamp = self.some(), self.game.tick()

    def begin(self):
        changes = self.dice.choice([*CHANGES, (Copied(copiable(self.some())),)])
        ctx = Context(self.game, self.some(), self.dice.choice(self.game.seats))
        among = self.game.objects(self.dice.choice(["battlefield"] * 3 + ["graveyard", "stack"])) or [
            self.some()
        ]
        affected = tuple({self.dice.choice(among): None for _ in range(self.dice.randint(1, 3))})
        duration = Fits(THIS, Is("untapped")) if self.dice.random() < 0.2 else None
        put_in_force(c.Modify(THIS, changes), ctx, "turn", affected=affected, as_long_as=duration)

    def end(self):
        self.game.end_effects(lambda _: self.dice.random() < 0.3)

    def players(self):
        self.game.active = self.dice.choice(self.game.seats)
        self.game.active.team.life = self.dice.choice([20, 30])

    def undo(self):
        mark = self.dice.choice(self.marks[-3:])
        undone = self.game.journal.rewind(mark)
        if self.dice.random() < 0.3:
            self.game.changed_traits()
            self.game.journal.redo(undone)
        else:
            self.marks = [each for each in self.marks if each <= mark]

    def change(self):
        kinds = "arrive arrive enter leave elsewhere status status count attach begin begin end players undo"
        for kind in self.dice.choices(kinds.split(), k=self.dice.randint(1, 2)):
            getattr(self, kind if self.game.battlefield else "arrive")()
        self.marks.append(self.game.journal.mark())


def board(scenario, seed):
    game = Magic(scenario.setup)
    game.checked, game.edition = 0, "current" if seed % 5 else "2014"
    names = NAMES if seed % 4 == 0 else NAMES[: -len(WHOLESALE)]
    cards = [
        game.card_called(name)
        for name in random.Random(seed).sample(names, 11) + NAMES[len(ENCHANTMENTS) :][:2] * 2
    ]
    made = Board(game, cards, seed)
    for _ in range(10):
        made.arrive()
    made.marks = [game.journal.mark()]
    return made


def test_every_card_here_is_read(scenario):
    game = Magic(scenario.setup)
    unread = {
        name: game.new_object(game.card_called(name), game.active, "hand").base_kit.unread for name in NAMES
    }
    assert not {name: clauses for name, clauses in unread.items() if clauses}


@pytest.mark.parametrize("seed", range(BOARDS))
def test_what_is_kept_is_what_the_plain_derivation_gives(scenario, seed):
    table = board(scenario, seed)
    for _ in range(25):
        assert changed(table.game.changed_traits()) == characteristics(table.game)
        table.change()


def _look(obj):
    return [(obj, obj.traits, obj.tapped, obj.attached_to, obj.counters)]


@pytest.mark.parametrize("seed", range(BOARDS // 4))
def test_what_is_kept_of_the_permanents_follows_them(scenario, seed):
    table = board(scenario, seed)
    game, before = table.game, {}
    for _ in range(25):
        now = {obj: _look(obj)[0] for obj in game.battlefield}
        assert game.derived("looks", lambda _: game.collect(_look, game.battlefield), ["permanents"]) == [
            *now.values()
        ]
        assert game.permanents_with("Creature") == [obj for obj in now if obj.is_a("Creature")]
        assert game.permanents_with("flying") == [obj for obj in now if obj.has("flying")]
        assert {obj for obj in now if now[obj] != before.get(obj)} <= set(game.stirred(game.battlefield))
        game.note_calm()
        before = now
        table.change()


def test_most_changes_leave_most_of_the_table_alone(scenario, monkeypatch):
    derive_all, times = Kept._derive_all, []
    monkeypatch.setattr(Kept, "_derive_all", lambda kept: times.append(derive_all(kept)))
    for seed in range(10):
        table = board(scenario, seed)
        for _ in range(25):
            table.change()
            table.game.changed_traits()
    assert 10 < len(times) < 125


def test_base_power_is_from_before_bonuses_and_switches(scenario):
    game = Magic(scenario.setup)
    goblin = game.new_object(game.card_called(NAMES[len(ENCHANTMENTS)]), game.active, "battlefield")
    game.add([goblin])
    goblin.counters = {"+1/+1": 1}
    for change in (c.SwitchPT(), c.Boost(2, 0), c.SetPT(0, 5)):
        put_in_force(c.Modify(THIS, (change,)), Context(game, goblin), "turn", affected=(goblin,))
    stats = ("base power", "base toughness", "power", "toughness")
    assert [stat_of(each, goblin) for each in stats] == [0, 5, 6, 3]
