import bz2
import gzip
import io
import json
import lzma
import sqlite3
import zipfile
from contextlib import closing

import pytest

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.store import importing as importer


def printed(name):
    catalog = Catalog()
    (match,) = catalog.matches(name)
    return catalog.store.printed(match.key)


def rulings(name):
    catalog = Catalog()
    return [each.text for each in catalog.store.rulings(catalog.matches(name)[0].key)]


def zipped(data):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("AtomicCards.json", data)
    return buffer.getvalue()


def scryfall(name, **fields):
    card = {"object": "card", "layout": "normal", "oracle_id": f"id of {name}", "type_line": "Artifact"}
    return card | {"name": name, "legalities": {"vintage": "legal"}} | fields


def ruling(name, comment, source="wotc"):
    dated = {"object": "ruling", "published_at": "2020-01-02"}
    return dated | {"oracle_id": f"id of {name}", "source": source, "comment": comment}


def indented(data):
    return b"\xef\xbb\xbf" + json.dumps(json.loads(data), indent=1).encode()


@pytest.mark.parametrize("pack", [bytes, gzip.compress, bz2.compress, lzma.compress, zipped, indented])
def test_any_compression_is_told_from_the_contents(importing, atomic, pack):
    assert "Imported 13 cards" in importing(pack(atomic())).stdout
    assert printed("Moss Bear").faces[0].text == "Trample"


@pytest.mark.parametrize(
    "shape",
    [
        lambda cards: cards,
        lambda cards: cards[0],
        lambda cards: {"object": "list", "data": cards},
        lambda cards: "\r\n\r\n".join(map(json.dumps, cards)).encode(),
        lambda cards: ("[\n" + ",\n".join(map(json.dumps, cards)) + "\n]").encode(),
    ],
)
def test_each_shape_of_scryfall_file(importing, shape):
    assert importing(shape([scryfall("Tin Cup", oracle_text="+1: Sip."), scryfall("Mug")])).exit_code == 0
    assert printed("tin cup").faces[0].text == "+1: Sip."


def test_sets_alone_or_together(importing, atomic):
    (card,) = json.loads(atomic({"name": "Cub"}))["data"]["Cub"]
    importing({"data": {"cards": [card, card]}}, {"data": {"ONE": {"cards": [card | {"name": "Kit"}]}}})
    assert [printed(name).name for name in ("Cub", "Kit")] == ["Cub", "Kit"]


def test_an_import_updates_and_keeps_what_it_does_not_mention(stocked, importing, atomic):
    importing(atomic({"name": "Moss Bear", "text": "Haste", "legalities": {}}, {"name": "New Bear"}))
    assert printed("Ours de mousse").faces[0].text == "Haste"
    assert rulings("Moss Bear") == ["It is damp."]
    assert {"Moss Bear", "New Bear", "Cave Bear"} <= set(Catalog().store.vintage_listed())


def test_rulings_and_translations_may_come_before_or_after_their_card(importing):
    importing([ruling("Mug", "It holds tea."), ruling("Mug", "A note.", source="scryfall")])
    importing(scryfall("Mug", lang="fr", printed_name="Chope"))
    importing([scryfall("Mug", lang="de", printed_name="Krug"), scryfall("Mug")])
    assert rulings("Chope") == ["It holds tea."]
    assert not Catalog().knows("Krug")


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("together", [True, False])
def test_a_real_card_wins_its_name_in_any_order(importing, order, together):
    joke = scryfall("Mug", oracle_id="joke", set_type="funny", legalities={"vintage": "not_legal"})
    art = scryfall("Mug", oracle_id="art", layout="art_series")
    token = scryfall("Mug", oracle_id="token", layout="token", type_line="Token Artifact")
    cards = list(order([joke, scryfall("Mug", oracle_text="Real."), art, token]))
    for batch in [cards] if together else cards:
        importing(batch)
    assert printed("Mug").faces[0].text == "Real."
    assert printed("Mug Token").faces[0].types == ("Artifact",)


def test_a_card_with_a_face_missing_is_left_out(importing, atomic):
    half = {"name": "Up // Down", "faceName": "Up", "side": "a", "layout": "split"}
    assert "Imported 1 card " in importing(atomic(half, {"name": "Cub"})).stdout
    assert not Catalog().knows("Up")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is not JSON"),
        (b"<html>", "is not JSON"),
        (b'{"data": {"A": [{"name": "A", "ty', "is not JSON"),
        (b'{"data": {"A": [{"name": 3}]}}', "is not card data"),
        (b'{"object": "error"}', "is not card data"),
        (b'{"object": "list"}', "is not"),
        (b'{"name": "\xff"}', "is not"),
        (b"[" * 100_000, "is not"),
        (b"12", "is not card data"),
        (b"[]", "has no cards"),
        (gzip.compress(b"[]" * 500, mtime=0)[:-9], "damaged or cut short"),
        (b"PK\x03\x04 and no more", "damaged or cut short"),
        (b"BZh and no more", "damaged or cut short"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_one_bad_file_leaves_the_store_as_it_was(stocked, importing, atomic, home, content, cause):
    before = (home / "cards.sqlite").read_bytes()
    result = importing(atomic({"name": "New Bear"}), content)
    assert (result.exit_code, cause in result.stderr, "file-1" in result.stderr) == (2, True, True)
    assert [file.read_bytes() for file in home.iterdir() if file.suffix != ".lock"] == [before]


def test_an_interruption_while_writing_leaves_the_store_as_it_was(
    stocked, importing, atomic, home, monkeypatch
):
    def interrupt(key, row):
        raise KeyboardInterrupt

    before = (home / "cards.sqlite").read_bytes()
    monkeypatch.setattr(importer, "_names", interrupt)
    assert importing(atomic({"name": "New Bear"})).exit_code != 0
    assert [file.read_bytes() for file in home.iterdir() if file.suffix != ".lock"] == [before]


def test_a_missing_file_and_an_unusable_home_are_named(judge, importing, atomic, home):
    assert "nowhere.json cannot be opened" in judge("cards", "import", "nowhere.json").stderr
    home.write_text("a file, not a folder")
    assert "cannot be written" in importing(atomic()).stderr


def test_a_newer_store_is_neither_read_nor_overwritten(stocked, judge, importing, atomic, home):
    with closing(sqlite3.connect(home / "cards.sqlite")) as store:
        store.execute("PRAGMA user_version = 99")
    for result in (judge("card", "Moss Bear"), importing(atomic())):
        assert (result.exit_code, "newer version" in result.stderr) == (2, True)


@pytest.mark.parametrize("kept", [0, 4096])
def test_a_damaged_store_says_what_to_do(stocked, judge, importing, atomic, home, kept):
    path = home / "cards.sqlite"
    whole = path.read_bytes()
    path.write_bytes(whole[:kept] + b"x" * (len(whole) - kept))
    for result in (judge("card", "Moss Bear"), importing(atomic()), judge("cards", "coverage")):
        assert (result.exit_code, "Delete that file" in result.stderr) == (2, True)


def test_both_providers_give_the_same_cards(judge, shared, home):
    names = ["Fire // Ice", "Dawn", "Prop Room", "Insectile Aberration", "Brisela, Voice of Nightmares"]
    found = []
    for sample in ("mtgjson-set-cards.json.gz", "scryfall-cards.jsonl.gz"):
        (home / "cards.sqlite").unlink(missing_ok=True)
        assert judge("cards", "import", shared / "samples" / sample).exit_code == 0
        cards = map(printed, [*names, "Bruna, the Fading Light // Brisela, Voice of Nightmares"])
        found.append([(c.layout, [(f.name, f.cost, f.types, f.subtypes) for f in c.faces]) for c in cards])
    assert found[0] == found[1]
    assert [face.colors for face in printed("Fire").faces] == [("red",), ("blue",)]


def test_all_the_samples_together(judge, shared):
    assert judge("cards", "import", *(shared / "samples").iterdir()).exit_code == 0
    assert printed("Méchante marâtre").name == "Wicked Guardian"
    assert printed("Vampire Token").faces[0].types == ("Creature",)
    assert len(printed("Hallowed Fountain").faces) == 1
    assert not any(map(Catalog().knows, ["Baleful Beholder", "Dark Ascension Checklist Token"]))


def test_every_card_of_the_corpus_can_be_found(judge, shared):
    corpus = shared / "AtomicCards.json.gz"
    assert judge("cards", "import", corpus).exit_code == 0
    assert [printed(name).layout for name in ("Lightning Bolt", "Foudre", "Fireball")] == ["normal"] * 3
    catalog = Catalog()
    names = catalog.store.vintage_listed()
    assert len(names) > 30_000
    assert [name for name in names if not catalog.knows(name)] == []
