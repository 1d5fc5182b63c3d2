"""Every message has a French twin that shows the same values."""

import re

import pytest

from judge.render.catalogue import MESSAGES, PLACEHOLDER, entries

FILES = sorted({path.stem for path in MESSAGES.glob("*/*.toml")})


def templates(language, file):
    """A game's rewording of a shared message is keyed `<file>.<name>`."""
    flat = {}
    for key, value in entries(language, file).items():
        flat |= (
            {(key, name): text for name, text in value.items()} if isinstance(value, dict) else {key: value}
        )
    return flat


def shown(template):
    """The values whose words appear. `any_x` is `x` with an article."""
    found = PLACEHOLDER.findall(template)
    return {name.removeprefix("any_") for name, style in found if not re.search("[|/]", style)}


def used(template):
    return {name.removeprefix("any_") for name, _ in PLACEHOLDER.findall(template)}


def english_for(file, key):
    """A game may reword in French a message that it leaves alone in English."""
    own = templates("en", file).get(key)
    return entries("en", key[0]).get(key[1]) if own is None and isinstance(key, tuple) else own


@pytest.mark.parametrize("file", FILES)
def test_every_message_has_a_translation(file):
    assert [key for key in templates("en", file) if key not in templates("fr", file)] == []


@pytest.mark.parametrize("file", FILES)
def test_a_translation_shows_the_same_values(file):
    """An entry with no English twin is a glossary's word, so it has no values at all."""
    pairs = {key: (english_for(file, key) or "", text) for key, text in templates("fr", file).items()}
    assert [
        key for key, (en, fr) in pairs.items() if not (shown(en) <= shown(fr) and used(fr) <= used(en))
    ] == []
