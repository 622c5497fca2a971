# Runs each tests/fuzz/NAME_fuzz.cpp from a fixed seed, starting from the inputs in tests/fuzz/seeds/NAME/.

seconds=${1:-10}
for source in tests/fuzz/${2:-*}_fuzz.cpp; do
    name=$(basename "$source" _fuzz.cpp)
    build_targets native "${name}_fuzz"
    corpus=build/fuzz/$name
    mkdir -p "$corpus"
    if [ -d "tests/fuzz/seeds/$name" ]; then cp "tests/fuzz/seeds/$name"/* "$corpus"; fi
    "build/native/tests/${name}_fuzz" -seed=1 -max_total_time="$seconds" -timeout=20 -artifact_prefix="$corpus-" \
        "$corpus" 2>"$corpus.log" || { tail -n 60 "$corpus.log" && exit 1; }
    echo "$name: $(tail -n 1 "$corpus.log")"
done
