# shellcheck shell=bash
# Sourced by `play` and `check`.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

build_library() {
  [[ -z ${CODERACK_LIBRARY:-} ]] || return 0
  install_build_packages
  [[ -f $root/build/release/CMakeCache.txt ]] || cmake -S "$root" --preset release >&2
  cmake --build "$root/build/release" --target coderack_c --parallel "$(cores)" >&2
}
