# shellcheck shell=bash
# Shared by the other scripts. They run from the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# install_packages NAME... installs the Debian packages that are missing.
install_packages() {
    local missing=() package
    for package in "$@"; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

install_build_packages() {
    install_packages g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libxxhash-dev robin-map-dev \
        libpcre2-dev zlib1g-dev libarchive-dev liblzma-dev libbz2-dev libzstd-dev nettle-dev libwxgtk3.2-dev
}

install_windows_packages() {
    dpkg --print-foreign-architectures | grep -q i386 || as_root dpkg --add-architecture i386
    install_packages g++-mingw-w64-i686-posix libz-mingw-w64-dev googletest dpkg-dev wine wine32:i386
}

fetch_python2() {
    micromamba create -q -y -p "$PWD/build/python2" --override-channels -c conda-forge python=2.7
}

# build PRESET [CMAKE OPTION...]
build() {
    scripts/linux-libraries || echo "Going on with the system's libarchive, which refuses some large rars." >&2
    cmake --preset "$@" >/dev/null
    cmake --build --preset "$1" --parallel "$(nproc)"
}
