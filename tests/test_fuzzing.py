"""Whatever our parsers are given, they end in a result or in an error that can be put into words."""

import gzip
import json

from hypothesis import given
from hypothesis import strategies as st
from random_games import quick, scenarios
from typer.testing import CliRunner

from judge import api, lessons
from judge.cli import app
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.faces import read_face
from judge.games.magic.ruleset import grammar

SCRAPS = st.sampled_from(
    [*"{}[]:,-#&*!|>'\"\n\t ?%@`", "---\n", "null", "-1", "0", "1e9", "yes", "é", "\x1b[31m", "Ann"]
)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 10**10)
    | st.sampled_from(["", "Ann", "Shock", "end", "2 Forest", "*"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["card", "Ann", "step", "name"]), inner, max_size=2)
    ),
    max_leaves=4,
)
SENTENCE_WORDS = (
    "Ann Bob casts activates attacks blocks with targeting on and passes claims is dead Before that ,"
    " At end of turn the stack resolves Shock Forest Grizzly Bears 2/2 flying lance Choc en ciblant "
    "chooses X = 3 's ."
)
CARD_WORDS = (
    "target creature player you may draw a card cards destroy exile return it that each opponent gets"
    " +1/+1 until end of turn . . , : when whenever enters dies if X {T} {2} {G} — • choose one where"
    ' is the number deals 2 damage to any " flying has and or then counter create 1/1 white token for'
    " its controller ~ ( ) \n instead"
)


def words(vocabulary, most):
    return st.lists(st.sampled_from(vocabulary.split(" ")), min_size=1, max_size=most).map(" ".join)


def settles(text):
    try:
        results = [api.run(scenario) for scenario in api.loads(text)]
    except api.InvalidScenario as error:
        return bool(str(error))
    return all("internal" not in result.data for result in results)


def spoil(data, value):
    """The same data with one value, at any depth, replaced."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 6)):
        key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        changed = value.copy()
        changed[key] = spoil(data, value[key])
        return changed
    return data.draw(VALUES)


@quick
@given(st.sampled_from(sorted(lessons.bundled().values())), st.data())
def test_a_lesson_with_characters_changed(path, data):
    text = path.read_text(encoding="utf-8")
    cut = data.draw(st.integers(text.index("players:"), len(text)))
    assert settles(text[:cut] + data.draw(SCRAPS) + text[cut + data.draw(st.integers(0, 6)) :])


@quick
@given(scenarios(), st.data())
def test_a_scenario_with_a_value_of_the_wrong_kind(scenario, data):
    assert settles(json.dumps(spoil(data, scenario)))


@quick
@given(words(SENTENCE_WORDS, 9))
def test_sentences(sentence):
    players = {"Ann": {"hand": ["Shock"], "battlefield": ["Grizzly Bears"]}, "Bob": {}}
    assert settles(json.dumps({"mana": "assumed", "players": players, "script": [sentence]}))


@quick
@given(words(CARD_WORDS, 14), st.sampled_from(["Creature", "Instant", "Planeswalker"]))
def test_card_text(text, kind):
    face = read_face(grammar(), PrintedFace(name="Oddity", types=(kind,), text=text))
    assert face.abilities or "(" in text or not text.strip()


CARD = {
    "name": "Oddity",
    "layout": "normal",
    "text": "Flying",
    "power": "1",
    "toughness": "1",
    "colors": ["G"],
}
CARD_FILES = [
    {
        "meta": {},
        "data": {
            "Oddity": [CARD | {"type": "Creature", "foreignData": [], "rulings": [{"date": "", "text": ""}]}]
        },
    },
    [
        CARD
        | {"object": "card", "type_line": "Creature", "legalities": {}, "card_faces": [{"name": "Oddity"}]}
    ],
]


@quick
@given(st.sampled_from(CARD_FILES), st.data())
def test_card_files(tmp_path_factory, cards, data):
    folder = tmp_path_factory.mktemp("cards")
    content = json.dumps(spoil(data, cards)).encode()
    content = gzip.compress(content) if data.draw(st.booleans()) else content
    (folder / "cards").write_bytes(content[: data.draw(st.sampled_from([None, None, None, 1, 20, -1]))])
    arguments = ["cards", "import", str(folder / "cards")]
    result = CliRunner().invoke(app, arguments, env={"JUDGE_HOME": str(folder)}, catch_exceptions=False)
    assert result.exit_code in (0, 2) and result.output
