# install_packages DIRECTORY PACKAGE...: installs conda-forge's packages into that subdirectory of the tools.
install_packages() {
    install_once "$1" "$*" run_package_manager "$@"
}

run_package_manager() {
    prefix=$LEPTOSCOPE_TOOLS/$1
    shift
    if ! manager=$(command -v micromamba || command -v mamba || command -v conda); then
        sh deploy/toolchain/micromamba.sh
        manager=$LEPTOSCOPE_TOOLS/micromamba
        export MAMBA_ROOT_PREFIX="$LEPTOSCOPE_TOOLS/mamba"
    fi
    # An existing environment is updated in place, as another checkout may be using it.
    if [ -d "$prefix/conda-meta" ]; then action=install; else action=create; fi
    echo "Installing into $prefix: $*"
    "$manager" "$action" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
}
