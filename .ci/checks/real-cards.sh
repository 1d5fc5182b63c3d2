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
at_least 91.5
at_least 98 --names "$SHARED/data/cards/standard.txt"
at_least 99.3 --names "$SHARED/data/cards/most-played.txt"

cases() { python "$SHARED/check_cases.py" "$SHARED/cases/$1" --list wrong "${@:2}"; }
cases disputes.yaml --list declined --min-right 100 --max-wrong 0
cases faults.yaml --list declined --min-right 100 --max-wrong 0
cases reports.yaml --min-right 100 --max-wrong 0
cases rulings.yaml --min-right 98 --max-wrong 0
# The skipped cases are unsound; docs/reader.md says why.
cases xmage.jsonl.gz --min-right 89.5 --max-wrong 0 \
    --skip x78500e-4 xdbeaf5-1 x99da7a-1 x4e403e-3 x4e403e-4 x14d87e-2 xdb4746-5

calls() { python "$SHARED/check_calls.py" "$SHARED/cases/calls.yaml" --list wrong "$@"; }
calls --min-right 80 --max-wrong 0
# With a meaningless word in each call, only declining is right.
calls --spoil --min-right 100 --max-wrong 0
python "$SHARED/check_calls.py" benchmark/rounds/0[1-4].yaml --list wrong --min-right 81 --max-wrong 0
