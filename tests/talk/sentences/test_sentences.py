"""Each sentence loads as the same step as the mapping beside it."""

# ruff: noqa: E501

import re
import subprocess
import sys
from pathlib import Path

import pytest
from loading import load_text
from msgspec.structs import replace
from playing import clean, play

from judge.kernel.errors import Invalid
from judge.render.catalogue import Catalogue
from judge.scenario.nodes import Scalar
from judge.talk.sentences import reading
from judge.talk.sentences.scope import Scope
from judge.talk.table import reader_for

TABLE = """
cards:
  Wear: {type: Artifact}
  Tear: {type: Artifact}
  Wear and Tear: {type: Artifact}
  Marn, Lord of Owls: {power: 2, toughness: 2}
  Stone Golem: {power: 3, toughness: 3}
  Clay Golem: {power: 3, toughness: 3}
players:
  Ann:
    battlefield: [Gideon's Lawkeeper, "Marn, Lord of Owls", 2 Plains, Stone Golem, Clay Golem]
    hand: [Shock, Forest]
  Bob: {battlefield: [Grizzly Bears, {card: Island, id: isle}], hand: [Shock]}
script:
  - {player: Ann, cast: Shock}
"""
MAGIC = """
Ann activates Gideon's Lawkeeper targeting Grizzly Bears | activate: Gideon's Lawkeeper, targets: [Grizzly Bears]
ann uses the lawkeeper on the bears. | activate: Gideon's Lawkeeper, targets: [Grizzly Bears]
Ann responds with Shock on Bob. | cast: Shock, targets: [Bob]
Ann responds with Gideon’s Lawkeeper | activate: Gideon's Lawkeeper
Ann lance Shock en ciblant Bob | cast: Shock, targets: [Bob]
Ann plays Shock | cast: Shock
Ann plays a Forest | play: Forest
Ann joue Forest | play: Forest
Ann casts Swords to Plowshares on Bob's Grizzly Bears | cast: Swords to Plowshares, targets: [Bob's Grizzly Bears]
Ann lance Shock sur les Grizzly Bears de Bob | cast: Shock, targets: [Bob's Grizzly Bears]
Ann casts Shock on herself, holding priority | cast: Shock, targets: [Ann], hold: true
Ann casts Shock on her own Marn | cast: Shock, targets: ["Ann's Marn, Lord of Owls"]
Ann casts Shock on Marn, Lord of Owls, isle and Bob | cast: Shock, targets: ["Marn, Lord of Owls", isle, Bob]
Ann casts Shock with X=3, kicked twice, modes 1 and 2 | cast: Shock, x: 3, kicker: 2, modes: [1, 2]
Ann casts Shock with flashback, sacrificing two Plains | cast: Shock, using: flashback, paying: [2 Plains]
Ann casts Shock on Bob and Ann divided 2 and 1 | cast: Shock, targets: [Bob, Ann], divide: [2, 1]
Ann casts Shock replicated 2 times, splicing Shock | cast: Shock, replicate: 2, splice: [Shock]
Ann casts Shock paying 2 life | cast: Shock, pay_life: 2
Ann casts Stone Golem face down | cast: Stone Golem, using: morph
Ann casts Shock on Soldier token 3 times (illegal) | cast: Shock, targets: [Soldier Token], times: 3, ruling: illegal
Ann activates Marn +1 | activate: "Marn, Lord of Owls", loyalty: 1
Ann active Marn pour -3 sur Bob | activate: "Marn, Lord of Owls", loyalty: -3, targets: [Bob]
Ann activates Marn, ability 2 | activate: "Marn, Lord of Owls", ability: 2
Ann equips Wear to Stone Golem | activate: Wear, targets: [Stone Golem]
Ann turns Stone Golem face up | turn_up: Stone Golem
Ann suspends Shock | suspend: Shock
Ann pays to ignore Grizzly Bears | ignore: Grizzly Bears
Ann met fin à l'effet de Grizzly Bears | end_effect: Grizzly Bears
Ann rolls the planar die and gets chaos | roll: planar, result: chaos
Before that, Ann casts Shock | cast: Shock, before: Shock
Avant cela, Ann lance Shock | cast: Shock, before: Shock
Before the attack, Ann casts Shock | cast: Shock, before: attack
At end of turn, Ann casts Shock on Bob | cast: Shock, targets: [Bob], at: end
Ann casts Shock on Bob at end of turn | cast: Shock, targets: [Bob], at: end
À la fin du tour, Ann lance Shock | cast: Shock, at: end
During Bob's upkeep, Ann casts Shock | cast: Shock, at: {player: Bob, step: upkeep}
Pendant l'entretien de Bob, Ann lance Shock | cast: Shock, at: {player: Bob, step: upkeep}
Ann attacks with Marn and Stone Golem | attack: ["Marn, Lord of Owls", Stone Golem]
Ann attaque Bob avec Stone Golem | attack: [Stone Golem], against: Bob
Ann attacks Bob with Stone Golem and isle with Clay Golem | attack: {Stone Golem: Bob, Clay Golem: isle}
Ann does not attack | attack: []
Ann blocks Grizzly Bears with Stone Golem and Clay Golem | block: {Stone Golem: Grizzly Bears, Clay Golem: Grizzly Bears}
Ann bloque Grizzly Bears avec Stone Golem | block: {Stone Golem: Grizzly Bears}
Ann blocks with Stone Golem on Grizzly Bears | block: {Stone Golem: Grizzly Bears}
Ann assigns 2 to Grizzly Bears and 1 to Bob with Stone Golem | assign: {Stone Golem: {Grizzly Bears: 2, Bob: 1}}
Ann proposes to go to combat | propose: combat
Ann termine son tour | propose: end_turn
Ann chooses Grizzly Bears for Shock | choose: Grizzly Bears, for: Shock
Ann choisit le vert | choose: green
Ann chooses 2 | choose: 2
Ann does not pay for Shock | choose: no, for: Shock
Ann says yes | choose: yes
Ann orders Stone Golem, then Clay Golem | order: [Stone Golem, Clay Golem]
Ann claims Grizzly Bears is dead | claim: {cards: {Grizzly Bears: {zone: graveyard}}}
Ann affirme que Grizzly Bears est mort | claim: {cards: {Grizzly Bears: {zone: graveyard}}}
Ann says she has priority and Bob is at 18 life | claim: {priority: Ann, life: {Bob: 18}}
Ann claims Bob has lost | claim: {lost: [Bob]}
Ann claims Bob is dead | claim: {lost: [Bob]}
Ann claims the Bears are 4/4 and have flying | claim: {cards: {Grizzly Bears: {power: 4, toughness: 4, has: [flying]}}}
Ann claims Marn has 2 +1/+1 counters | claim: {cards: {"Marn, Lord of Owls": {counters: {+1/+1: 2}}}}
Ann claims it is Bob's upkeep | claim: {active: Bob, step: upkeep}
Ann claims Bob has no cards in hand | claim: {zones: {Bob: {hand: 0}}}
Ann claims Bob's Bird Token is dead | claim: {zones: {Bob: {battlefield: {Bird Token: 0}}}}
"""
WITHOUT_PLAYER = """
the stack resolves | resolve: all
La pile se résout. | resolve: all
it resolves | resolve: top
Shock resolves | resolve: Shock
Ann and Bob pass | pass: [Ann, Bob]
Bob passe la priorité | pass: Bob
go to the end step | go_to: end
go to the upkeep of turn 3 | go_to: {turn: 3, step: upkeep}
on passe à la déclaration des bloqueurs | go_to: declare_blockers
expect the stack is empty | expect: {stack: []}
stop | stop: true
"""
OTHER_GAMES = """
wow | Ann plays Fire Blast on Bob | play: Fire Blast, targets: [Bob]
wow | Ann responds with Fire Blast | play: Fire Blast
wow | Ann places Fire Blast as a resource | resource: Fire Blast
wow | Ann protège avec Guard | protect: Guard
wow | Ann strikes with Axe | strike: Axe
wow | Ann attacks Bob with Guard | attack: [Guard], against: Bob
calamyths | Ann invoque Guard gratuitement | play: Guard, free: true
calamyths | Ann takes a mulligan | mulligan: true
"""


def rows(table):
    return [tuple(row.split(" | ")) for row in table.strip().splitlines()]


def last_step(table, step):
    (scenario,) = load_text(f"{table}  - {step}\n")
    assert not isinstance(scenario, Invalid), Catalogue().text(scenario.problem.cause)
    return replace(scenario.script[-1], line=0)


def refusal(sentence):
    (fault,) = load_text(f"{TABLE}  - {sentence}\n")
    assert fault.problem.line == TABLE.count("\n") + 1
    return " ".join(map(Catalogue().text, (fault.problem.cause, fault.problem.fix)))


@pytest.mark.parametrize(("sentence", "keys"), rows(MAGIC))
def test_what_a_player_does(sentence, keys):
    assert last_step(TABLE, sentence) == last_step(TABLE, f"{{player: Ann, {keys}}}")


@pytest.mark.parametrize(("sentence", "keys"), rows(WITHOUT_PLAYER))
def test_what_happens(sentence, keys):
    assert last_step(TABLE, sentence) == last_step(TABLE, keys)


@pytest.mark.parametrize(("game", "sentence", "keys"), rows(OTHER_GAMES))
def test_other_games(game, sentence, keys):
    table = f"game: {game}\nplayers: [Ann, Bob]\nscript:\n"
    assert last_step(table, sentence) == last_step(table, f"{{player: Ann, {keys}}}")


def test_two_readings_are_both_shown():
    said = refusal("Ann casts Shock on Wear and Tear")
    assert "targets: [Wear and Tear]" in said
    assert "targets: [Wear, Tear]" in said
    assert last_step(TABLE, 'Ann casts Shock on "Wear" and "Tear"').action.details == {
        "targets": ("Wear", "Tear")
    }


def test_a_short_name_that_fits_two_cards_is_refused():
    said = refusal("Ann attacks with Golem")
    assert "[Stone Golem]" in said
    assert "[Clay Golem]" in said


@pytest.mark.parametrize(
    ("sentence", "part"),
    [
        ("Ann csats Shock", "a slip for “casts”"),
        ("Anne casts Shock", "Ann"),
        ("Ann suspends Shock on Bob", "`targets`"),
        ("Ann casts " + "Shock and " * 60, "more than 80 words"),
    ],
)
def test_a_fault_names_its_cause(sentence, part):
    assert part in refusal(sentence)


def test_stand_ins_are_creatures_with_their_keywords():
    answer = clean("""
        choices: assume
        players:
          Ann: {battlefield: [green 5/5 with trample and deathtouch, 2/2 avec le vol]}
          Bob: {}
        script:
          - Ann attacks with the 5/5 and the 2/2
          - Bob blocks the 2/2 with a 3/3 (illegal)
          - Bob blocks the 5/5 with a 3/3
          - damage is dealt
          - expect Bob is at 14 life and the 3/3 is dead
    """)
    assert "Bob has 3/3 (battlefield)." in answer["assumptions"]


def test_a_players_step_is_in_their_turn():
    answer = play("""
        mana: assumed
        players: {Ann: {hand: [Shock]}, Bob: {}}
        script:
          - At Bob's end step, Ann casts Shock on Bob
    """)
    assert [answer["state"][key] for key in ("turn", "step")] == [2, "end"]


def documented(start, end):
    text = (Path(__file__).parents[3] / "docs/sentences.md").read_text("utf-8")
    rows = [row.split(" | ")[:2] for row in text[text.index(start) : text.index(end)].splitlines()]
    return [each for row in rows if len(row) == 2 for each in re.findall("`([^`]+)`", " ".join(row))]


@pytest.mark.parametrize(
    "sentence",
    [
        *documented("## Actions", "These follow"),
        *(f"Ann casts Shock {each}" for each in documented("These follow", "These go")),
        *(f"{each}, Ann casts Shock" for each in documented("These go", "## Other steps")),
        *documented("## Other steps", "## Facts"),
    ],
)
def test_each_sentence_of_the_manual_has_one_reading(sentence):
    (scenario,) = load_text(TABLE)
    scope = Scope(reader_for(scenario, lambda _: False), scenario.setup, scenario.script)
    assert reading.read(scope, Scalar(1, "", sentence))


def test_readings_are_shown_from_left_to_right():
    said = refusal("Ann casts Shock on Golem and Golem")
    shown = re.findall(r"targets: \[(\w+) Golem, (\w+) Golem\]", said)
    assert shown == [("Stone", "Stone"), ("Stone", "Clay"), ("Clay", "Stone"), ("Clay", "Clay")]


@pytest.mark.parametrize(("step", "imported"), [("{pass: Ann}", False), ("Ann passes", True)])
def test_only_a_file_with_a_sentence_imports_the_grammar(step, imported):
    code = (
        "import sys; from judge import batch;"
        f"batch.load_text({TABLE + '  - ' + step!r}); print('judge.talk.sentences' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == str(imported)


def test_a_loader_with_no_reader_of_sentences_says_so():
    with pytest.raises(TypeError, match="no `sentences`"):
        load_text(f"{TABLE}  - Ann passes\n", sentences=None)
