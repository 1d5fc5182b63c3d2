"""`chosen` in a set-up entry: what was chosen for a permanent as it entered (rules 614.12a, 607.2d)."""

from __future__ import annotations

from judge.games.magic.model.base import walk
from judge.games.magic.model.choices import ChooseName
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.choices import options_for
from judge.games.magic.rules.layers.unchosen import Choice, aspect_of
from judge.games.magic.rules.objects import Obj, Player
from judge.kernel.errors import Invalid
from judge.kernel.setup import Entry
from judge.kernel.things import Word, named
from judge.record import CardName, say

_MOST_LISTED = 8


def note_choices(obj: Obj, entry: Entry) -> None:
    """Each word answers the first of the card's choices that it fits, and that is still open."""
    abilities = (*obj.base_kit.static, *obj.base_kit.triggered) if obj.zone == "battlefield" else ()
    choices = [part for ability in abilities for part in walk(ability) if isinstance(part, Choice)]
    ctx = Context(obj.game, obj, obj.default_controller)
    for word in entry.chosen:
        still_open = [each for each in choices if aspect_of(each) not in obj.chosen]
        for choice in still_open:
            if (meant := _meant(word, choice, ctx)) is not None:
                ctx.note_choice(aspect_of(choice), meant)
                break
        else:
            wanted = [_wanted(each, ctx) for each in still_open]
            fix = say("setup.chosen_fix", aspects=wanted) if wanted else say("setup.nothing_to_choose_fix")
            raise Invalid(
                say("setup.nothing_to_choose", card=CardName(entry.card), word=word), entry.line, fix
            )


def _meant(word: str, choice: Choice, ctx: Context) -> str | Player | None:
    if isinstance(choice, ChooseName):
        card = ctx.game.card_called(word)
        faces = named(word, [Word(face.name) for face in card.faces]) if card else []
        return faces[0].word if faces else None
    spellings = (word, word.removesuffix("s"), word.removesuffix("ves") + "f")
    found = next((each for spelt in spellings for each in named(spelt, options_for(choice, ctx))), None)
    return found.word if isinstance(found, Word) else found if isinstance(found, Player) else None


def _wanted(choice: Choice, ctx: Context) -> object:
    options = () if isinstance(choice, ChooseName) else options_for(choice, ctx)
    if 0 < len(options) <= _MOST_LISTED:
        return say("setup.chosen_among", options=options)
    return say("setup.chosen_any", aspect=aspect_of(choice))
