"""The loader knows a game only by its vocabulary."""

import pytest

from judge import games
from judge.kernel.setup import Entry
from judge.kernel.vocabulary import Verb, Vocabulary
from judge.scenario.model import Fact

QUEST = Vocabulary(
    steps=("dawn", "dusk"),
    default_step="dawn",
    zones=("battlefield", "hand"),
    verbs={"play": Verb(keys={"extra": "any"}), "slay": Verb(), "rest": Verb("flag")},
    player_keys={"hero": "entry"},
    key_synonyms={"camp": "battlefield", "cast": "play", "weary": "tapped"},
)
SCRIPT = "players: [Ann, Bob]\nscript:\n- "


@pytest.fixture(autouse=True)
def two_games(monkeypatch):
    vocabularies = {"magic": games.vocabulary("magic"), "quest": QUEST}
    monkeypatch.setattr(games, "names", lambda: list(vocabularies))
    monkeypatch.setattr(games, "vocabulary", vocabularies.__getitem__)


def test_another_games_words(load):
    scenario = load(
        """game: Quest
players: {Ann: {hero: {card: Knight, weary: true}, camp: [Squire]}, Bob: {}}
script:
- {player: Ann, cast: Sword, extra: {gold: [1, yes, ore]}}
- {player: Ann, rest: true}
- expect: {cards: {Squire: {zone: camp}}}"""
    )
    ann = scenario.setup.players[0]
    play, rest, expect = scenario.script
    assert (scenario.game, scenario.setup.step, list(ann.zones)) == ("quest", "dawn", ["battlefield"])
    assert ann.details == {"hero": Entry(card="Knight", tapped=True, line=2)}
    assert (play.action.verb, play.action.details) == ("play", {"extra": {"gold": (1, True, "ore")}})
    assert rest.action.details == {"rest": True}
    assert expect.facts == (Fact(("cards", "Squire", "zone"), "battlefield"),)


def test_a_foreign_step_names_this_games_steps(refusal):
    line, message = refusal(f"game: quest\n{SCRIPT}go_to: upkeep")
    assert line == 4
    assert "“upkeep” is a step in magic" in message
    assert "dawn, dusk" in message


def test_a_foreign_verb_names_this_games_verbs(refusal):
    _, message = refusal(SCRIPT + "{player: Ann, slay: Dragon}")
    assert "“slay” is a verb in quest" in message
    assert "cast, activate, play" in message
