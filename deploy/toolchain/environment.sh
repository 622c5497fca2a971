# Puts the pinned tools on PATH, and defines the steps that the commands share. Sourced from the project's root.

mkdir -p "${LEPTOSCOPE_TOOLS:=.tools}"
LEPTOSCOPE_TOOLS=$(cd "$LEPTOSCOPE_TOOLS" && pwd)
export LEPTOSCOPE_TOOLS
export PATH="$PWD/node_modules/.bin:$LEPTOSCOPE_TOOLS/env/bin:$LEPTOSCOPE_TOOLS/linters/bin:$PATH"
if [ "$(uname -sm)" = 'Linux x86_64' ]; then
    export EM_BINARYEN_ROOT="$LEPTOSCOPE_TOOLS/binaryen" EM_CACHE="$LEPTOSCOPE_TOOLS/emcache"
fi

# Checkouts share one compiler cache. Only in depend mode does ccache notice a change to a file read by #embed.
export CCACHE_DIR="$LEPTOSCOPE_TOOLS/ccache" CCACHE_BASEDIR="$PWD" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_ctime,include_file_mtime

# install_tools TOOL...: installs each with its script in this directory, unless it is already installed.
install_tools() {
    for tool; do sh "deploy/toolchain/$tool.sh"; done
}

# run_stage TITLE COMMAND...: prints which stage is running, and how long it took.
run_stage() (
    title=$1 start_time=$(date +%s)
    shift
    echo "== $title" >&2
    "$@"
    echo "== $title: $(($(date +%s) - start_time)) s" >&2
)

# configure_preset PRESET [CMAKE_OPTION...]
configure_preset() (
    preset=$1
    install_tools conda
    set -- cmake --preset "$@"
    if [ "${preset%-*}" = wasm ]; then
        install_tools emscripten
        set -- emcmake "$@"
    fi
    mkdir -p build
    "$@" >"build/$preset.log" 2>&1 || { cat "build/$preset.log" >&2 && exit 1; }
)

# build_targets PRESET 'TARGET...' [CMAKE_OPTION...]
build_targets() (
    preset=$1 targets=$2
    shift 2
    configure_preset "$preset" "$@"
    # shellcheck disable=SC2086 # One word for each target.
    run_stage "Compiling $targets ($preset)" cmake --build "build/$preset" --parallel "$(count_processors)" --target $targets >&2
)

count_processors() {
    getconf _NPROCESSORS_ONLN
}

# list_project_files PATTERN...: the files of this checkout, committed or not.
list_project_files() {
    git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
        if [ -f "$file" ]; then echo "$file"; fi
    done
}
