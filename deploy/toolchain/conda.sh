# Installs the packages of environment.yml.
set -eu
. deploy/toolchain/install_once.sh
. deploy/toolchain/packages.sh

packages=$(sed -n 's/^  - \([^ ]*\).*/\1/p' environment.yml)
if [ "$(uname -sm)" != 'Linux x86_64' ]; then
    packages=$(echo "$packages" | grep -v '^emscripten=')
fi
# shellcheck disable=SC2086 # One word for each package.
install_packages env $packages
