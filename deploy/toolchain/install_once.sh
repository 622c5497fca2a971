# install_once NAME VERSION COMMAND...: runs COMMAND unless it has already installed that VERSION of the tool.
# Checkouts may share a tool directory, so a second installer waits for the first. The lock ends with its process.
install_once() (
    stamp=$LEPTOSCOPE_TOOLS/$1.version version=$2
    shift 2
    is_installed() { [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$version" ]; }
    if is_installed; then exit; fi
    exec 9>"$stamp.lock"
    if command -v flock >/dev/null; then flock 9; fi
    if is_installed; then exit; fi
    "$@" >&2
    echo "$version" >"$stamp"
)

# Prints the SHA-256 of standard input.
compute_sha256() {
    if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

exit_with_error() {
    echo "$*" >&2
    exit 1
}
