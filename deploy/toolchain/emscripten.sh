# Completes conda-forge's Emscripten, whose own Binaryen is too old to link with -Oz. On other systems the
# user supplies emcc, and CMake checks its version.
set -eu
. deploy/toolchain/install_once.sh
. deploy/toolchain/packages.sh

if [ "$(uname -sm)" = 'Linux x86_64' ]; then
    install_packages binaryen binaryen=121
elif ! command -v emcc >/dev/null; then
    exit_with_error "conda-forge has no Emscripten for $(uname -sm). Install it and put emcc on PATH."
fi
