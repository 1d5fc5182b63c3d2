# The lowest msgspec and typer that pyproject.toml allows: earlier ones crash, and lose arguments' help.
pip install -q --target "$JUDGE_HOME/lowest" $(grep -oE '(msgspec|typer)>=[0-9.]+' pyproject.toml | tr '>' '=')
export PYTHONPATH=$JUDGE_HOME/lowest${PYTHONPATH:+:$PYTHONPATH}
judge run living-death --format json | grep -c '"outcome":"clean"'
judge cards import --help | grep "MTGJSON"
judge ask "I attack with a 2/2 and he blocks with a 3/3. Does mine die?" | grep "Yes"
