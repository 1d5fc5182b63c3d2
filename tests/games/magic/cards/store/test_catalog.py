import json
import subprocess
import sys
import textwrap

import pytest
from loading import load_text

from judge.card_references import in_english
from judge.games.magic.cards import bundled
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid
from judge.kernel.setup import CardSetup
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json


def refusal(name):
    with pytest.raises(Invalid) as caught:
        Catalog().require(name, 1)
    return Catalogue().text(caught.value.problem.cause) + " " + Catalogue().text(caught.value.problem.fix)


def play(text):
    catalog = Catalog()
    (scenario,) = load_text(textwrap.dedent(text), is_card=catalog.knows)
    return json.loads(to_json(run_scenario(in_english(scenario, catalog)), Catalogue()))


@pytest.mark.parametrize(
    ("written", "front", "face"),
    [
        ("  moss   BEAR", "Moss Bear", None),
        ("Ours de mousse", "Moss Bear", None),
        ("jotun’s aether cub", "Jötun's Æther Cub", None),
        ("OURSON D’ETHER", "Jötun's Æther Cub", None),
        ("Dull Cub", "Dull Cub", None),
        ("Bright Bear", "Dull Cub", 1),
        ("ours vif", "Dull Cub", 1),
        ("Dull Cub // Bright Bear", "Dull Cub", None),
        ("Ebb/Flow", "Ebb", None),
        ("Reflux // Flux", "Ebb", None),
        ("Elan", "Elan", None),
        ("Élan", "Moose", None),
    ],
)
def test_a_name_in_any_spelling(stocked, written, front, face):
    card, place = Catalog().require(written, 1)
    assert (card.faces[0].name, place) == (front, face)


def test_the_scenario_comes_first_then_the_bundled_cards(stocked):
    own = Catalog([CardSetup(name="Moss Bear", details={"power": "7", "toughness": "7"})])
    assert [own.find(name)[0].faces[0].power for name in ("Moss Bear", "Ours de mousse")] == [7, 7]
    assert Catalog().find("Moss Bear")[0].faces[0].power == 2
    assert Catalog().find("Choc")[0] is bundled.cards()["shock"]


def test_a_card_is_read_once(stocked):
    assert Catalog().find("Moss Bear")[0] is Catalog().find("ours de mousse")[0]


def test_english_to_french(stocked):
    names = ["Moss Bear", "Bright Bear", "Ebb // Flow", "Odd Bear", "No Such Card"]
    french = ["Ours de mousse", "Ours vif", "Reflux // Flux", "Odd Bear", "No Such Card"]
    assert list(map(Catalog().french, names)) == french


def test_a_near_miss_is_suggested_and_not_taken(stocked):
    assert 'Did you mean "Moss Bear"?' in refusal("Mos Bear")
    assert 'Did you mean "Ours de mousse"?' in refusal("Ours de mouse")
    assert "Did you mean" not in refusal("Zzyzx")


def test_a_shared_french_name_is_refused_with_the_candidates(stocked):
    assert '"Ash Bear" or "Cave Bear"' in refusal("Ours gris")


def test_with_no_store_an_unknown_name_says_how_to_get_cards(home):
    assert all("judge cards update" in refusal(name) for name in ("Zzyzx", "Shok"))
    assert not home.exists()


def test_a_token_is_usable_unless_several_share_its_name(importing):
    token = {"object": "card", "layout": "token", "name": "Yak", "type_line": "Token Creature — Yak"}
    importing(token | {"power": "1", "toughness": "4"})
    answer = play("""
        players: {Ann: {battlefield: [Yak Token]}, Bob: {}}
        script: [{expect: {cards: {Yak Token: {toughness: 4}}}}]
    """)
    assert answer["outcome"] == "clean"
    importing(token | {"power": "2", "toughness": "2"})
    assert "2 different tokens" in refusal("Yak Token")


@pytest.mark.parametrize(("listed", "cast"), [("Shock", "Choc"), ("Choc", "Shock"), ("Choc", "choc")])
def test_references_in_either_language(stocked, listed, cast):
    answer = play(f"""
        mana: assumed
        players:
          Ann: {{hand: [{listed}]}}
          Bob: {{battlefield: [Moss Bear, Ulna, mère des oursons]}}
        script:
          - {{player: Ann, cast: {cast}, targets: [Bob's Ours de mousse]}}
          - expect: {{stack: [Choc]}}
          - resolve: Choc
          - expect:
              zones: {{Bob: {{graveyard: {{Ours de mousse: 1}}, battlefield: [Ulna, Mother of Cubs]}}}}
              cards: {{Choc: {{zone: graveyard}}}}
    """)
    assert (answer["outcome"], answer["rulings"][0]["verdict"]) == ("clean", "legal")


def test_combat_in_french_and_names_that_are_not_cards(stocked):
    answer = play("""
        players:
          Choc: {battlefield: [Moss Bear, {card: Cave Bear, id: Flux}]}
          Bob: {battlefield: [Moose]}
        script:
          - {player: Choc, attack: [Ours de mousse, Flux]}
          - {player: Bob, block: {Élan: Ours de mousse}}
          - expect: {cards: {Élan: {blocking: Ours de mousse}, Flux: {tapped: true}}}
    """)
    assert answer["outcome"] == "clean"


def test_a_damaged_store_stops_only_a_scenario_that_needs_it(home):
    home.mkdir()
    (home / "cards.sqlite").write_text("not a database, by any means")
    text = "players: {Ann: {hand: [2 Island, %s]}, Bob: {}}\nscript: [{expect: {active: Ann}}]"
    assert play(text % "Shock")["outcome"] == "clean"
    assert "is damaged" in json.dumps(play(text % "Moss Bear")["error"])


def test_a_bundled_card_loads_neither_sqlite_nor_the_reader(stocked):
    code = (
        "import sys; from judge.games.magic.cards.catalog import Catalog; Catalog().require('Shock', 1);"
        "Catalog().knows('Forest, 2 Island');"
        "print({'sqlite3', 'judge.games.magic.oracle.grammar'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_a_token_that_the_rules_define_needs_no_store():
    answer = play("""
        players: {Ann: {battlefield: [Treasure Token], hand: [Shock]}, Bob: {}}
        script:
          - {player: Ann, cast: Shock, targets: [Bob]}
          - expect: {stack: [Shock], zones: {Ann: {battlefield: 0, graveyard: 0}}}
    """)
    assert answer["outcome"] == "clean"


def test_a_bundled_card_answers_to_its_french_name_with_no_store():
    catalog = Catalog()
    assert catalog.store is None
    assert catalog.require("lame du destin", None)[0].name == "Doom Blade"
    assert (catalog.canonical("Foret"), catalog.canonical("Forêt vierge")) == ("Forest", None)
