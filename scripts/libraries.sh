# shellcheck shell=bash
# Builds static libraries from Debian's sources. Source common.sh first.

# libraries_for windows|linux chooses the system that the next ones are built for.
libraries_for() {
    prefix=$PWD/build/$1-libraries
    work=$prefix/work
    release="\$(RELEASE)"
    archives='/debian(-security)?/ '
    toolchain=()
    [ "$1" = linux ] || toolchain=(--toolchain "$PWD/cmake/mingw32.cmake")
}

# sources_from RELEASE takes the next sources from another release of Debian than this machine's.
sources_from() {
    work=$prefix/work/$1 release=$1 archives='/debian/ '
}

# Uses the machine's own mirrors, without changing its apt settings.
apt_with_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch_source PACKAGE unpacks it into $work/PACKAGE.
fetch_source() {
    if [ ! -f "$work/updated" ]; then
        mkdir -p "$work/lists/partial" "$work/cache"
        apt-get indextargets --no-release-info --format "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] \$(REPO_URI) $release main" \
            'Identifier: Packages' 'Component: main' | grep -E "$archives" | sort -u >"$work/sources.list"
        apt_with_sources update
        touch "$work/updated"
    fi
    rm -rf "${work:?}/$1"
    (cd "$work" && apt_with_sources source --download-only "$1" >/dev/null && dpkg-source -q --no-check -x "$1"_*.dsc "$1")
}

# It takes the build folder and the source folder, as every install_NAME does.
install_whole_package() {
    cmake --build "$1" --target install --parallel "$(nproc)"
}

# build_library NAME SOURCE_FOLDER [CMAKE OPTION...]. Without such a folder, Debian's source package NAME is used.
# With a function install_NAME, that takes the place of the package's own install target.
build_library() {
    local name=$1 source=$2 install=install_${1//-/_}
    shift 2
    declare -F "$install" >/dev/null || install=install_whole_package
    [ ! -f "$prefix/$name.built" ] || return 0
    echo "Building $name in $prefix"
    if [ -z "$source" ]; then
        fetch_source "$name"
        source=$work/$name
    fi
    mkdir -p "$work"
    {
        cmake -S "$source" -B "$work/$name-build" -G Ninja "${toolchain[@]}" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "$@" &&
            "$install" "$work/$name-build" "$source"
    } >"$work/$name.log" 2>&1 || { tail -n 40 "$work/$name.log"; return 1; }
    touch "$prefix/$name.built"
}

# Debian 12's libarchive takes sound rars with a file of over 4 MB for damaged, so this builds Debian 13's.
# zip needs zlib, 7z needs liblzma, and rar needs nothing.
build_libarchive() (
    sources_from trixie
    build_library libarchive "" -DCMAKE_C_FLAGS_RELEASE="-O2 -ffunction-sections" -DPOSIX_REGEX_LIB=NONE -DENABLE_WERROR=OFF \
        -DENABLE_{OPENSSL,LIBB2,LZ4,LIBXML2,EXPAT,CNG,TAR,CPIO,CAT,UNZIP,XATTR,ACL,TEST,INSTALL}=OFF "$@"
)

# Its own install target compiles everything a second time, for a DLL.
install_libarchive() {
    cmake --build "$1" --target archive_static --parallel "$(nproc)" &&
        install -D "$1"/libarchive/libarchive*.a "$prefix/lib/libarchive.a" &&
        install -D -t "$prefix/include" "$2"/libarchive/archive{,_entry}.h
}
