"""`judge play` as the conversation of `judge ask`, kept open. The cards are bundled ones."""

import pytest
from calling import Call
from playing import play
from typer.testing import CliRunner

from judge.cli import app
from judge.play import parting
from judge.talk import limits

BLOCK = "I attack with Grizzly Bears and he blocks with his 3/3"
SHOCK = "Ann casts Shock on Bob\nit resolves"
NONSENSE = "Bob zorbles the table"
FRESH = "cards: {Zap: {type: Instant, text: Zap deals 2 damage to any target.}}\n"
"""After a mapping, only exact sentences go."""


def asked(*messages):
    return " ".join(CliRunner().invoke(app, ["ask", *messages], env={"COLUMNS": "100"}).stdout.split())


@pytest.mark.parametrize(
    "messages",
    [
        [f"{BLOCK}. Does Grizzly Bears die?"],
        [BLOCK, "how much damage does he take?"],
        ["I have Grizzly Bears", "he casts Shock on it", "does it die?"],
        ["Ann casts Shock on Bob's Grizzly Bears", "does Grizzly Bears die?"],
        ["I attack with Grizzly Bears", "he says he takes 3, is he right?"],
        ["J'attaque avec un 2/2 et il bloque avec sa 3/3. Est-ce que ma créature meurt ?"],
        ["what does Shock do?"],
        [BLOCK, "he zorbles it", "does Grizzly Bears die?"],
        [BLOCK, "does Grizzly Bears die?", "why"],
    ],
)
def test_the_last_line_gets_the_reply_of_judge_ask(messages):
    assert Call("\n".join(messages[:-1])).say(messages[-1]) == asked(*messages)


def test_exact_sentences_are_still_ruled_on_after_a_question():
    call = Call("Ann casts Shock on Bob's Grizzly Bears\nwhere does Grizzly Bears go?")
    assert "✓ LEGAL" in call.say("Bob responds with Shock on Ann")
    assert len(call.table.stack) == 2


def test_a_question_keeps_the_timing_of_the_table():
    call = Call("Ann casts Nissa Revane\nit resolves")
    assert call.say("Can Bob cast Shock on Nissa?").startswith("No.")
    assert Call(f"{FRESH}Ann casts Nissa Revane\nit resolves").say("Can Bob zap Nissa?").startswith("No.")


def test_what_was_played_out_has_happened_for_the_story_too():
    call = Call("Ann attacks Bob with Grizzly Bears\nwhat happens\nAnn casts Shock on Grizzly Bears")
    assert call.say("how much life does Bob have?").startswith("18")


def test_a_story_says_so_if_it_does_not_keep_an_earlier_ruling():
    later = "ok so then he casts Shock on me"
    assert "end otherwise" in Call("It is Bob's turn\nBob casts Shock on me\nI cast Grizzly Bears").say(later)
    assert "end otherwise" not in Call("I cast Grizzly Bears").say(later)


def test_asking_what_dies_plays_on():
    call = Call("Ann casts Shock on Bob's Grizzly Bears")
    assert "As I understood it" in call.say("what dies?")
    assert not call.table.stack


def test_an_answer_to_the_game_is_part_of_the_story():
    call = Call("Ann joins\nBob joins\nAnn casts Shock\nAnn")
    assert call.say("is Ann at 18?").startswith("Yes")


@pytest.mark.parametrize("start", ["", FRESH])
@pytest.mark.parametrize("question", ["is Bob at 18?", "what happens", "what if Ann casts Shock on Bob"])
def test_no_question_is_answered_without_a_line_that_was_not_understood(start, question):
    call = Call(f"{start}{SHOCK}\n{NONSENSE}\nAnn passes")
    said = call.say(question)
    assert "zorbles" in said
    assert "Yes" not in said and "now 1" not in said


@pytest.mark.parametrize(("start", "withdrawal"), [("", "undo"), ("", "1"), (FRESH, "undo"), (FRESH, "skip")])
def test_once_it_is_withdrawn_the_call_goes_on_at_the_table(start, withdrawal):
    call = Call(f"{start}{SHOCK}\nzorble zorble")
    assert "zorble zorble" in call.say(withdrawal)
    assert call.say("is Bob at 18?").startswith("Yes")
    assert "✓ LEGAL" in call.say("Ann casts Shock on Bob")


@pytest.mark.parametrize("start", ["", FRESH])
@pytest.mark.parametrize("rewording", ["Ann casts Shock on Bob", "I mean Ann casts Shock on Bob"])
def test_once_it_is_reworded_the_call_goes_on_at_the_table(start, rewording):
    call = Call(f"{start}{SHOCK}\nAnn casts Shock on Bob zorbly")
    said = call.say(rewording)
    assert "replaces" in said and "✓ LEGAL" in said
    assert call.say("is Bob at 16?").startswith("Yes")


def test_a_line_that_the_judge_fails_on_is_held_too(monkeypatch):
    call = Call(f"{FRESH}{SHOCK}")
    with monkeypatch.context() as patch:
        patch.delenv("JUDGE_DEBUG")
        patch.setattr(parting, "hear", None)
        call.session.take("Ann zaps Bob")
    assert "cannot answer without" in call.say("is Bob at 18?")


def test_a_ruling_says_which_line_it_lacks():
    assert f"This leaves out “{NONSENSE}”" in Call(f"{FRESH}{SHOCK}\n{NONSENSE}").say("Ann zaps Bob")


@pytest.mark.parametrize("options", [{"game": "wow"}, {"game": "calamyths"}, {"file": "beguiler"}])
def test_a_refused_line_is_held_in_the_other_games_and_after_a_file(options):
    assert "cannot answer without" in Call(NONSENSE, **options).say("what happens")


def test_undo_says_what_it_undid():
    call = Call(f"{SHOCK}\nthen he attacks me with a 3/3 or whatever")
    assert "Undone: “then he attacks me" in call.say("undo")
    assert "Undone: “it resolves”" in call.say("never mind")
    assert len(call.table.stack) == 1
    assert "Undone: " in Call(file="beguiler").say("undo")


def test_the_commands_look_at_a_story_where_it_stops(tmp_path):
    call = Call("I have Grizzly Bears out and he casts Shock on it")
    assert "Shock → Grizzly Bears" in call.say("stack")
    assert "Grizzly Bears 2/2" in call.say("board")
    assert "passes" in call.say("options")
    assert "2/2" in call.say("why Grizzly Bears")
    call.say(f"save {tmp_path / 'call.yaml'}")
    assert (
        "Grizzly Bears"
        in play((tmp_path / "call.yaml").read_text())["state"]["players"]["Player"]["graveyard"]
    )
    assert "no table" in call.say(f"{NONSENSE}\nboard")


def test_what_if_keeps_nothing_of_a_story():
    call = Call(BLOCK)
    assert "only tried" in call.say("what if I cast Shock on his 3/3?")
    assert call.say("does the 3/3 die?").startswith("No.")


def test_the_story_goes_on_after_a_look_up():
    call = Call("I attack with Grizzly Bears\nwhat does Shock do?")
    assert "Grizzly Bears has 3 damage" in call.say("he blocks with his 3/3")


def test_describing_the_table_asks_for_nothing_yet():
    assert Call().say("ok so he's got Grizzly Bears out").startswith("Noted.")


def test_the_limits():
    call = Call(SHOCK)
    assert "too long" in call.say("Ann passes " * limits.LONGEST_MESSAGE)
    assert "at most" not in call.say("Ann is at 9 life\n" * (limits.MOST_MESSAGES - 2))
    assert "at most 200 messages" in call.say("Ann is at 8 life")
    assert "Noted" in call.say("undo\nAnn is at 8 life")


@pytest.mark.parametrize("start", ["", FRESH])
@pytest.mark.parametrize("who", ["I cast", "Ann casts"])
def test_his_face_is_the_other_players(start, who):
    call = Call(f"{start}{who} Shock at his face\nit resolves")
    assert list(call.life().values()) == [20, 18]


@pytest.mark.parametrize("start", ["", FRESH])
@pytest.mark.parametrize("word", ["Elf", "dude"])
def test_a_kind_of_creature_is_no_player(start, word):
    assert "is a player. Assumed: " + word.title() not in Call(f"{start}Ann casts Shock on {word}").said


def test_a_short_name_is_the_card_on_the_table_before_another_of_just_that_name():
    call = Call("""
        cards: {Orla: {power: 5, toughness: 5}, "Orla, Fen Warden": {power: 2, toughness: 2}}
        Bob has "Orla, Fen Warden"
        Ann casts Shock on Orla
        it resolves
    """)
    assert not any(player.zones["battlefield"] for player in call.table.players)


@pytest.mark.parametrize("line", [BLOCK, "Ann attacks with Grizzly Bears and he blocks with a 3/3"])
def test_he_who_blocks_is_not_the_attacker(line):
    assert "Grizzly Bears has 3 damage" in Call(line).said
    assert Call(FRESH).say(line).startswith("! ")


def test_his_creature_is_not_mine():
    assert Call(FRESH).say("I attack with his Grizzly Bears").startswith("! ")
