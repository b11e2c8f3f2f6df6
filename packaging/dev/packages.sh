# shellcheck shell=bash
# Checks what ships: the size of the NuGet packages, their notices, and that the libraries need nothing but glibc.

OLDEST_GLIBC=$(sed -n 's/^sysroot_linux-64=//p' packaging/dependencies/sysroot.txt)
PACKAGES_LIMIT_BYTES=30000000

# check_needs FILE FOLDER...: a library or program needs only an old enough glibc, and files in those folders.
check_needs() {
    local needed
    for needed in $(objdump --private-headers "$1" | awk '$1 == "NEEDED" { print $2 }'); do
        case $needed in
        libc.so.6 | libm.so.6 | libdl.so.2 | libpthread.so.0 | librt.so.1 | ld-linux-x86-64.so.2) ;;
        *) [[ $(find "${@:2}" -name "$needed") ]] || fail "$1 needs $needed from the machine" ;;
        esac
    done
    for needed in $(objdump --private-headers "$1" | sed -n 's/^ *0x.* GLIBC_//p'); do
        is_at_least "$OLDEST_GLIBC" "$needed" || fail "$1 needs glibc $needed, which is newer than $OLDEST_GLIBC"
    done
    if objdump --private-headers "$1" | grep -E '^ *R(UN)?PATH' | grep -vE 'PATH +[$]ORIGIN$'; then
        fail "$1 looks for libraries outside its own folder"
    fi
}

# check_package UNPACKED_PACKAGE UNPACKED_RUNTIME
check_package() {
    local file
    [[ -s $1/README.md ]] || fail "${1##*/} has no readme"
    # The third parties' code comes with libwick.
    if [[ $(find "$1" -name 'libwick.so.*') ]]; then
        [[ -s $1/THIRD-PARTY-NOTICES.md ]] || fail "${1##*/} has no third-party notices"
        diff --recursive "$root/packaging/nuget/licenses" "$1/licenses"
    fi
    while read -r file; do
        check_needs "$file" "$1" "$2"
    done < <(find "$1" -name '*.so' -o -name '*.so.*')
}

# on_oldest_glibc PROGRAM [ARG...]
on_oldest_glibc() {
    "$(sysroot_folder)/lib64/ld-linux-x86-64.so.2" --inhibit-cache --library-path "$(sysroot_folder)/lib64" "$@"
}

# check_doctor LIBWICK PATTERN: on the oldest glibc, this libwick passes its check, and says so of oneDNN.
check_doctor() {
    local report
    report=$(on_oldest_glibc "$build/prefix/bin/wick" doctor --check --require cpu --library "$1")
    [[ $report == *"libc: glibc $OLDEST_GLIBC"*onednn:$2cuda:* && $report != *"install Wick again"* ]] ||
        fail "the report on $1 is wrong: $report"
}

test_packages() (
    is_x86_64 || return 0
    say "Checking the packages"
    local package name file bytes=0
    enter_scratch_folder
    for package in "$build"/packages/*.nupkg; do
        name=$(basename "$package" ".$(built_version).nupkg")
        [[ $name != Wick.Cuda.* ]] || continue
        bytes=$((bytes + $(stat --format=%s "$package")))
        mkdir "$name"
        cmake -E chdir "$name" cmake -E tar xf "$package"
    done
    ((bytes < PACKAGES_LIMIT_BYTES)) || fail "the packages take $bytes bytes, and the limit is $PACKAGES_LIMIT_BYTES"
    for package in *; do
        check_package "$package" Wick.Runtime.linux-x64
    done
    for file in "$build"/prefix/{bin/wick,lib/*.so*}; do
        check_needs "$file" "$build/prefix/lib"
    done
    check_doctor "Wick.Runtime.linux-x64/runtimes/linux-x64/native/libwick.so" "*loaded: yes*"
    check_doctor "Wick.Tool/tools/net8.0/any/libwick.so" "*loaded: no*does not carry it*"
    say "The packages take $bytes bytes, and run on glibc $OLDEST_GLIBC"
)
