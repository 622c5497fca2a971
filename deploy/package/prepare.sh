# npm's `prepare`: builds the package when another project installs it from git, but not for an install in a checkout.
set -eu

case "$(cd "${INIT_CWD:-.}" && pwd -P)/" in
    "$(pwd -P)"/*) ;;
    *) ./run build dist ;;
esac
