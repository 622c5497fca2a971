# Checks format, lint and types: of everything, or of the files and directories named.

install_tools conda linters
files=$(list_project_files "$@")
status=0
filter_files() { echo "$files" | grep -E "$1"; }

# run_clang_tidy FILE_REGEX CLANG_TIDY_OPTION...
run_clang_tidy() {
    file_regex=$1
    shift
    filter_files "$file_regex" | xargs -r -n 1 -P "$(count_processors)" clang-tidy --quiet \
        --extra-arg=-resource-dir="$(clang -print-resource-dir)" "$@" || status=1
}

filter_files '\.[ch]pp$' | xargs -r clang-format --dry-run --Werror || status=1

if filter_files '\.(ts|js|json|css|html)$' >/dev/null; then
    install_tools npm
    biome check --error-on-warnings --no-errors-on-unmatched "$@" || status=1
    tsc || status=1
fi

filter_files '\.sh$|(^|/)run$' | xargs -r shellcheck --shell=sh --external-sources || status=1
filter_files '^\.github/workflows/' | xargs -r actionlint || status=1

if filter_files '^(core|tests)/.*\.cpp$' >/dev/null; then
    configure_preset native-lint
    run_clang_tidy '^(core|tests)/.*\.cpp$' -p build/native-lint
fi

if filter_files '^web/.*\.cpp$' >/dev/null; then
    build_targets wasm-lint fonts
    embuilder build sysroot 2>/dev/null
    sysroot=$(em-config CACHE)/sysroot
    run_clang_tidy '^web/.*\.cpp$' -p build/wasm-lint --extra-arg-before=--no-default-config \
        --extra-arg=--target=wasm32-unknown-emscripten --extra-arg=--sysroot="$sysroot" \
        --extra-arg=-isystem"$sysroot/include/c++/v1" --extra-arg=-isystem"$sysroot/include/compat"
fi

exit $status
