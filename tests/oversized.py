"""Files that are past a limit. The benchmark times their refusal."""

HEAD = "players: {Ann: {hand: [Shock]}, Bob: {}}\n"
STEP = "{player: Ann, cast: Shock, targets: [Bob]}"
PAST_A_LIMIT = {
    "flow script": HEAD + "script: [" + ", ".join([STEP] * 30_000) + "]",
    "late times": HEAD
    + "script:\n"
    + f"  - {STEP}\n" * 10_000
    + "  - {player: Ann, cast: Shock, times: 99999}",
    "late turn": HEAD + "script:\n" + f"  - {STEP}\n" * 10_000 + "  - go_to: {turn: 99999, step: end}",
    "sentences": HEAD
    + "script:\n"
    + "  - Ann casts Shock on Bob\n" * 10_000
    + "  - Ann casts Shock 99999 times",
    "nesting": HEAD + "script: " + "[" * 100_000,
    "aliases": "a0: &a0 [x, x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)),
    "cards": "players: {Ann: {hand: [999999999 Shock]}, Bob: {}}\nscript: []",
    "size": HEAD + "# padding\n" * 500_000,
}
