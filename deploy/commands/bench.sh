# Runs the benchmarks of one interface, which print "key number" lines, or all of them for one table.

write_inputs() {
    build_targets wasm write_mod
    node build/wasm/tests/write_mod.cjs build/bench-inputs build/bench-game
}

# Without Liftoff, V8 optimises all wasm at once rather than on other threads while it is being timed.
case ${1:-all} in
    native)
        build_targets release leptoscope_bench
        build/release/tests/leptoscope_bench "${2:-}"
        ;;
    wasm)
        build_targets wasm leptoscope_bench
        node --no-liftoff build/wasm/tests/leptoscope_bench.cjs "${2:-}"
        ;;
    module | cli)
        ./run build module
        write_inputs
        node --no-liftoff tests/bench/runner/"$1".ts "${2:-}"
        ;;
    page)
        ./run build playground
        write_inputs
        CHROMIUM=$(install_tools chromium) node tests/bench/runner/page.ts "${2:-}"
        ;;
    all)
        mkdir -p build/bench
        for kind in wasm native module cli page; do run_stage "Benchmarks: $kind" ./run bench $kind >build/bench/$kind.txt; done
        node tests/bench/runner/summary.ts
        ;;
    *) echo "Unknown kind of benchmark: $1." >&2 && exit 2 ;;
esac
