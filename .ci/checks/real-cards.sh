# The figures on real cards. These floors only rise; docs/reader.md has the current figures.
judge cards import "$SHARED/data/cards/AtomicCards.json.gz"

at_least() {
    judge cards coverage --format json "${@:2}" | python -c '
import json, sys
found = json.load(sys.stdin)
share = 100 * found["understood"] / found["total"]
print(found["understood"], "of", found["total"], f"understood ({share:.1f}%)", found["faults"] or "")
sys.exit(share < float(sys.argv[1]) or bool(found["faults"]))' "$1"
}
at_least 84.5
at_least 92 --names "$SHARED/data/cards/most-played.txt"

cases() { python "$SHARED/check_cases.py" "$SHARED/cases/$1" --list wrong "${@:2}"; }
cases disputes.yaml --list declined --min-right 100 --max-wrong 0
cases faults.yaml --list declined --min-right 100 --max-wrong 0
cases reports.yaml --min-right 83 --max-wrong 0
cases rulings.yaml --min-right 64 --max-wrong 0
cases xmage.jsonl.gz --min-right 73 --max-wrong 0.6

calls() { python "$SHARED/check_calls.py" "$SHARED/cases/calls.yaml" --list wrong "$@"; }
calls --min-right 80 --max-wrong 0
# With a meaningless word in each call, only declining is right.
calls --spoil --min-right 100 --max-wrong 0
python "$SHARED/check_calls.py" benchmark/rounds/0[1-4].yaml --list wrong --min-right 81 --max-wrong 0
