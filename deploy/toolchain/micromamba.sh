# Fetches micromamba from its makers' releases, or from the mirror of them in MICROMAMBA_RELEASES.
set -eu
. deploy/toolchain/install_once.sh

release=2.9.0-0
case $(uname -sm) in
    'Linux x86_64') platform=linux-64 digest=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    'Linux aarch64') platform=linux-aarch64 digest=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    'Darwin x86_64') platform=osx-64 digest=1e71054bb3ac9a076e21f7ec48acfef536f9b3f1408f371a942784bf5ef83d8a ;;
    'Darwin arm64') platform=osx-arm64 digest=ec2a072f028e1a7cf20f3e2e74d5a8127cf5a5f27636375b5359811565f4e5be ;;
    *) exit_with_error "No micromamba is pinned for $(uname -sm). Put micromamba, mamba or conda on PATH." ;;
esac

install_micromamba() {
    url=${MICROMAMBA_RELEASES:-https://github.com/mamba-org/micromamba-releases/releases/download}
    url=$url/$release/micromamba-$platform
    download=$LEPTOSCOPE_TOOLS/micromamba.part
    trap 'rm -f "$download"' EXIT
    echo "Fetching micromamba $release"
    curl -fsSL --connect-timeout 20 -o "$download" "$url" ||
        exit_with_error "$url could not be fetched. Put micromamba, mamba or conda on PATH."
    [ "$(compute_sha256 <"$download")" = "$digest" ] || exit_with_error "$url does not match its pinned checksum."
    chmod +x "$download"
    mv "$download" "$LEPTOSCOPE_TOOLS/micromamba"
}

install_once micromamba "$digest" install_micromamba
