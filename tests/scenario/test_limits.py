import pytest

SCRIPT = "players: [Ann, Bob]\nscript:\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))

PAST_A_LIMIT = {
    "4 MB": "#" * 5_000_000,
    "2000 scenarios": "a: 1\n---\n" * 2_001,
    "400000 values": "a: [" + "[a, b]," * 200_000 + "]",
    "32 levels": "title: " + "[" * 100_000,
    "holds itself": "title: &a [*a]",
    "200000 values": ALIASES,
    "smaller counts": SCRIPT + "- {player: Ann, choose: [20000 Forest]}\n" * 11,
    "20000 entries": SCRIPT + "- pass: Ann\n" * 20_001,
    "20000 cards": "players: {Ann: {hand: [15000 Forest], library: [15000 Forest]}}",
    "100 players": f"players: [{', '.join(f'P{n}' for n in range(101))}]",
    "`times` is over": SCRIPT + "- {player: Ann, cast: Shock, times: 10001}",
    "20000 steps": SCRIPT + "- {player: Ann, cast: Shock, times: 10000}\n" * 3,
    "turn is over": SCRIPT + "- go_to: {turn: 1001, step: end}",
    "number is over": f"players: {{Ann: {{life: {'9' * 5_000}}}}}",
}


@pytest.mark.parametrize("said", PAST_A_LIMIT)
def test_past_a_limit(refusal, said):
    assert said in refusal(PAST_A_LIMIT[said])[1]


def test_a_very_large_scenario_loads(load):
    text = "players: {Ann: {library: [5000 Forest]}, Bob: {}}\nscript:\n" + "- pass: Ann\n" * 10_000
    scenario = load(text)
    assert scenario.setup.players[0].zones["library"][0].count == 5_000
    assert (scenario.script[-1].index, scenario.script[-1].line) == (9_999, 10_002)
