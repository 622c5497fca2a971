# Installs the linters. clang-tidy is newer than the compiler because from 22 on it skips system headers, which makes
# it several times quicker.
set -eu
. deploy/toolchain/install_once.sh
. deploy/toolchain/packages.sh

install_packages linters actionlint=1.7.12 clang-tools=22.1.0 shellcheck=0.11.0
