# The exported page works in Debian's Chromium. Here its tests may not skip.
if ! command -v chromium >/dev/null; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends chromium fonts-dejavu-core >/dev/null
fi
JUDGE_NEEDS_BROWSER=1 python -m pytest -q tests/teaching/test_page.py
