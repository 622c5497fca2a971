# Rewrites files in the project's format.

install_tools linters
list_project_files "$@" | grep '\.[ch]pp$' | xargs -r clang-format -i
if list_project_files "$@" | grep -qE '\.(ts|json|css)$'; then
    install_tools npm
    biome check --write --linter-enabled=false --no-errors-on-unmatched "$@"
fi
