# Installs the locked npm packages.
set -eu
. deploy/toolchain/install_once.sh

lock_digest=$(compute_sha256 <package-lock.json)
if [ "$(cat node_modules/.locked 2>/dev/null)" != "$lock_digest" ]; then
    npm ci --prefix . --global=false --ignore-scripts --include=dev --prefer-offline --loglevel=error >&2
    echo "$lock_digest" >node_modules/.locked
fi
