# A built wheel and the git URL each install and work, away from the checkout.
project=$PWD
pip wheel -q --no-deps -w "$JUDGE_HOME/dist" .
cd "$JUDGE_HOME"
for source in dist/judge-*.whl "git+file://$project"; do
    echo "-- $source"
    python -m venv --clear environment
    environment/bin/pip install -q "$source"
    environment/bin/judge --version
    environment/bin/judge run living-death | grep "Clean"
    environment/bin/judge run living-death --lang fr | grep -c "Mort vivante"
    environment/bin/judge export living-death -o replay.html
    grep -q "Living Death" replay.html
    rm replay.html
done
