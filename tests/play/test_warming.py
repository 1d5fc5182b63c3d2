from calling import Call

LINES = [
    "Ann casts Shock on Bob",
    "I attack with Grizzly Bears and he blocks with his 3/3",
    "does my guy die?",
]


def test_warming_up_between_lines_changes_no_reply():
    cold, warm = Call(), Call()
    pieces = warm.session.warm_up()
    for line in LINES:
        assert warm.say(line) == cold.say(line)
        list(pieces)
