# Fetches Dear ImGui. The digest is of the files' contents, so it holds for Debian's archive and upstream's alike.
set -eu
. deploy/toolchain/install_once.sh

release=1.92.2b
digest=9992707ec6f0bb1bf647fdb0311c74de833745c951f3f0e2a063b163c6c6a89d
files='LICENSE.txt imconfig.h imgui.h imgui_internal.h imgui.cpp imgui_demo.cpp imgui_draw.cpp imgui_tables.cpp
    imgui_widgets.cpp imstb_rectpack.h imstb_textedit.h imstb_truetype.h backends/imgui_impl_glfw.h
    backends/imgui_impl_glfw.cpp backends/imgui_impl_opengl3.h backends/imgui_impl_opengl3.cpp
    misc/cpp/imgui_stdlib.h misc/cpp/imgui_stdlib.cpp'

extract_archive() {
    rm -rf "$work_directory/source" && mkdir "$work_directory/source" && tar -xf "$1" -C "$work_directory/source" --strip-components=1
}

is_pinned() {
    # shellcheck disable=SC2086 # One word for each file.
    [ "$(cd "$work_directory/source" && cat $files | compute_sha256)" = "$digest" ]
}

# fetch_from_debian PACKAGE=VERSION: a signed source package from the system's own mirror, without root.
fetch_from_debian() {
    command -v apt-get >/dev/null || return
    # shellcheck disable=SC2016 # apt expands this.
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$') || return
    apt=$(mktemp -d "$work_directory/apt.XXXXXX") && mkdir -p "$apt/lists/partial" "$apt/none"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror forky main" >"$apt/sources.list"
    package=$1
    set -- -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/none" \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)"
    (cd "$apt" && apt-get "$@" update && apt-get "$@" source --download-only "$package") &&
        extract_archive "$apt"/imgui_*.orig.tar.*
}

fetch_from_upstream() {
    curl -fsSL --connect-timeout 20 -o "$work_directory/upstream.tar.gz" \
        "${IMGUI_URL:-https://github.com/ocornut/imgui/archive/refs/tags/v$release.tar.gz}" &&
        extract_archive "$work_directory/upstream.tar.gz"
}

install_imgui() {
    work_directory=$(mktemp -d "$LEPTOSCOPE_TOOLS/imgui.XXXXXX")
    trap 'rm -rf "$work_directory"' EXIT
    echo "Fetching Dear ImGui $release"
    if [ -n "${IMGUI_ARCHIVE:-}" ]; then
        { extract_archive "$IMGUI_ARCHIVE" && is_pinned; } || exit_with_error "$IMGUI_ARCHIVE is not Dear ImGui $release."
    elif fetch_from_debian "imgui=$release+ds-1" || fetch_from_upstream; then
        is_pinned || exit_with_error "The download does not match the digest of Dear ImGui $release."
    else
        exit_with_error "Dear ImGui $release could not be fetched. Set IMGUI_ARCHIVE to a copy of its source archive."
    fi
    rm -rf "$LEPTOSCOPE_TOOLS/imgui"
    mv "$work_directory/source" "$LEPTOSCOPE_TOOLS/imgui"
}

install_once imgui "$digest" install_imgui
