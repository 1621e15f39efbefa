# shellcheck shell=bash
# Sourced by the other scripts. Messages go to stderr, leaving stdout to the program they run.

# The version in the names of Boost's packages. Debian 12's default is too old; later ones will do.
case $(cat /etc/debian_version 2>/dev/null) in
  12.*) boost=1.81 ;;
  *) boost= ;;
esac

build_packages=(
  g++ cmake make
  "libboost$boost-dev" "libboost-json$boost-dev" "libboost-program-options$boost-dev"
  libpcg-cpp-dev libtomlplusplus-dev libgtest-dev libgmock-dev libbenchmark-dev zlib1g-dev
  libzstd-dev libpugixml-dev
)

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs those of the named Debian packages that are missing.
install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt-get here; assuming that the equivalents of these are installed: $*" >&2
    return
  fi

  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  # apt would remove it, and whatever depends on it, which is for the machine's owner to decide.
  if [[ ${missing[*]} == *libboost*1.81* ]] && is_installed libboost1.74-dev; then
    echo "coderack needs Boost 1.81, which conflicts with the installed 1.74 (libboost-dev)." >&2
    echo "Replace it with 'sudo apt-get install libboost1.81-dev', then run this again." >&2
    return 1
  fi

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Install these as root, then run this again: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  "${apt[@]}" update >&2 || echo "Some package lists are out of date; trying anyway." >&2
  "${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}" >&2
}

install_build_packages() { install_missing "${build_packages[@]}"; }

# For a cross build: adds to `flags` the libraries' headers, apart from this machine's C library.
use_headers_alone() {
  local headers=$PWD/build/headers
  mkdir -p "$headers"
  ln -sfn -t "$headers" /usr/include/{boost,toml++,pcg_*.hpp}
  flags+=(-DBoost_NO_BOOST_CMAKE=ON -D{Boost,PCG,TOML}_INCLUDE_DIR="$headers")
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }
