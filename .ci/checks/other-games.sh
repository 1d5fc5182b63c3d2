#!/usr/bin/env bash
# The outside cases for the World of Warcraft TCG and Calamyths.
set -euo pipefail
python "$SHARED/check_cases.py" "$SHARED/cases/other-games.yaml" --list wrong --list declined --min-right 100
