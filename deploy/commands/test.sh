# Runs all the tests, or one kind.

# test_core PRESET RUNNER [FILE_REGEX] [DOCTEST_OPTION...]
test_core() {
    preset=$1 runner=$2 file_regex=.
    shift 2
    case ${1:--} in -*) ;; *) file_regex=$1 && shift ;; esac
    build_targets "$preset" leptoscope_tests -DLEPTOSCOPE_TEST_FILES="$file_regex"
    $runner "$@"
}

# CTest also runs the tests of input limits under caps on memory and time, which the sanitizers would exceed.
test_gcc() {
    build_targets gcc leptoscope_tests
    ctest --test-dir build/gcc --output-on-failure
}

# The property tests log every link and result of their random edits, and the two builds must agree.
compare_native_and_wasm() {
    for kind in native wasm; do
        LEPTOSCOPE_TRANSCRIPT="build/$kind.transcript" run_stage "Tests: $kind" ./run test "$kind"
    done
    cmp build/native.transcript build/wasm.transcript
}

test_browser() {
    ./run build "${SITE:-dist}"
    CHROMIUM=$(install_tools chromium)
    export CHROMIUM
    set -- playwright test --config tests/browser/playwright.config.ts "$@"
    # Without a display, Firefox has no WebGL2 even when headless.
    if [ -n "${FIREFOX:-}" ] && [ -z "${DISPLAY:-}" ] && command -v xvfb-run >/dev/null; then set -- xvfb-run -a "$@"; fi
    "$@"
}

# test_in_node DIRECTORY [FILE...]
test_in_node() {
    directory=$1
    shift
    if [ $# -eq 0 ]; then set -- "$directory"/*.test.ts; fi
    node --test --test-concurrency="$(count_processors)" --test-reporter=spec "$@"
}

kind=${1:-all}
if [ $# -gt 0 ]; then shift; fi
case $kind in
    native) test_core native build/native/tests/leptoscope_tests "$@" ;;
    wasm) test_core wasm 'node build/wasm/tests/leptoscope_tests.cjs' "$@" ;;
    gcc) test_gcc ;;
    browser) test_browser "$@" ;;
    module)
        ./run build module
        test_in_node tests/module "$@"
        ;;
    deploy)
        ./run build
        test_in_node tests/deploy "$@"
        ;;
    all)
        compare_native_and_wasm
        for kind in module browser; do run_stage "Tests: $kind" ./run test "$kind"; done
        ;;
    *) echo "Unknown kind of test: $kind." >&2 && exit 2 ;;
esac
