# shellcheck shell=bash
# Keeps what was released as it was, and all else out of the libraries' exports.

# check_exports LIBRARY NM_OPTION: the library defines the headers' exports and nothing else.
check_exports() {
    diff <(grep -hoP '^WICK_API [^(]*\b\Kwick_\w+(?=\()' include/wick/*.h | sort) \
        <(nm --defined-only --portability "$2" "$1" | awk '/[^:]$/ { print $1 }' | sort) ||
        fail "the exports of $1 (>) are not those of the headers (<)"
}

test_abi() {
    say "Checking the ABI against the released one"
    need lint generator
    tool python -m bindings.generator.released || fail "a released declaration has changed: add a new one beside it"
    tool python -m unittest --quiet bindings.generator.test_released
    check_exports "$build/prefix/lib/libwick.so" --dynamic
    check_exports "$build/prefix/lib/libwick.a" --extern-only
}

command_freeze() {
    need_compiler
    need lint generator
    tool python -m bindings.generator.released --extend
}
