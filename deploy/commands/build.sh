# Builds the static site and the npm package, or one part of them.

# copy_vectors SITE_DIRECTORY
copy_vectors() {
    rm -rf "$1/vectors"
    mkdir -p "$1"
    cp -R tests/vectors "$1"
}

# bundle_page VITE_MODE
bundle_page() {
    rm -rf build/site/assets
    vite build --config deploy/site/vite.config.ts --mode "$1"
    cat LICENSE THIRD_PARTY_NOTICES.md >build/site/notices.txt
    copy_vectors build/site
}

# The page's Worker runs the module.
build_playground() {
    build_targets wasm 'playground module'
    bundle_page production
}

build_dev() {
    build_targets wasm 'playground_dev module'
    bundle_page development
}

# build_docs [OUTPUT_DIRECTORY]
build_docs() {
    vitepress build docs --outDir "${1:-build/site/docs}" >build/docs.log 2>&1 || { cat build/docs.log >&2 && exit 1; }
}

build_site() {
    build_playground
    run_stage 'Building the manual' build_docs
}

build_module() {
    build_targets wasm module
    vite build --config deploy/package/vite.config.ts
    tsc --project deploy/package
    copy_vectors build/dist/site
}

# Everything in the package. Its command serves the site at the root, whatever BASE is.
build_dist() {
    build_site
    build_module
    cp -R build/site build/dist
    if [ "${BASE:-/}" != / ]; then (unset BASE && build_docs build/dist/site/docs); fi
}

build_package() {
    build_dist
    rm -rf build/package
    mkdir build/package
    npm pack --ignore-scripts --loglevel=error --pack-destination build/package
}

install_tools conda npm
mkdir -p build
part=${1:-package}
case $part in
    dev | playground | docs | site | module | dist | package) "build_$part" ;;
    *) echo "Unknown part: $part." >&2 && exit 2 ;;
esac
