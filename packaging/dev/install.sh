# shellcheck shell=bash
# Installs Wick for C and C++, and for the bindings that link to it.

build_installed_files() {
    configure "$build" -DWICK_TESTS=OFF
    cmake --build "$build" --target wick_installed
}

# install_into PREFIX: from what is already built.
install_into() {
    say "Installing into ${1#"$root"/}"
    cmake --install "$build" --prefix "$1" >/dev/null
}

command_install() {
    build_installed_files
    install_into "$(cd "$called_from" && realpath --canonicalize-missing "$1")"
}

# make_tarball FOLDER: from what is already built. It prints the archive's path.
make_tarball() {
    local name
    name=wick-$(built_version)-linux-$(uname -m)
    rm -rf "${1:?}/$name"
    install_into "$1/$name"
    tar --create --gzip --file "$1/$name.tar.gz" --sort=name --owner=0 --group=0 --directory "$1" "$name"
    rm -rf "${1:?}/$name"
    echo "$1/$name.tar.gz"
}

command_tarball() {
    build_installed_files >&2
    make_tarball "$build"
}
