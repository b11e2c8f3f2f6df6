# shellcheck shell=bash
# Formatters, linters and generated files.

need_generator() {
    need_compiler
    need lint generator
    need_dotnet
}

need_linters() {
    need_generator
    need lint lint
    need go go
}

# Linters are called by their paths: their prefix holds a linker too, which the build must not pick up.
tool() {
    "$deps/lint/bin/$1" "${@:2}"
}

# sources PATTERN...: the files that git tracks or would, one a line.
sources() {
    local file
    git ls-files --cached --others --exclude-standard -- "$@" | while read -r file; do
        if [[ -f $file ]]; then echo "$file"; fi
    done
}

format_c() {
    sources '*.c' '*.h' '*.cpp' '*.cu' | xargs -d '\n' "$deps/lint/bin/clang-format" "$@"
}

format_csharp() {
    sources '*.cs' | xargs -d '\n' dotnet format whitespace . --folder "$@" --include
}

format_go() {
    sources '*.go' | xargs -d '\n' "$deps/go/bin/gofmt" "$@"
}

check_shell() {
    local scripts
    mapfile -t scripts < <(sources ':!dev' | xargs -d '\n' grep -lIE '^#!.*\b(ba)?sh$')
    tool shellcheck "${scripts[@]}" || return
    # The files in packaging/dev/ share the variables of ./dev, so they are checked with it. Some change those in a
    # subshell on purpose, and some functions take options that few callers give.
    { cat dev && printf 'source %s\n' packaging/dev/*.sh; } |
        tool shellcheck --external-sources --check-sourced --exclude=SC2030,SC2031,SC2119,SC2120 -
}

check_types() {
    sources 'bindings/*.py' | xargs -d '\n' "$deps/lint/bin/mypy"
}

check_c_analysis() {
    # A file that is compiled once for each instruction set is analysed as each. Embedded texts are not source.
    tool python "$deps/lint/bin/run-clang-tidy" -p "$build" -quiet -hide-progress -j "$(nproc)" \
        -clang-tidy-binary "$deps/lint/bin/clang-tidy" '/(native|tests)/(?!.*/embedded/).*\.c$'
}

print_torchsharp_imports() {
    dotnet run native/torchsharp/GenerateImports.cs --artifacts-path "$build/apps/work/imports" --disable-build-servers
}

check_torchsharp_imports() {
    print_torchsharp_imports | diff -u native/torchsharp/imports.h -
}

# check TITLE COMMAND...: goes on after a failure, so that one run shows all that is wrong.
check() {
    say "$1"
    "${@:2}" || failures+=("$1")
}

command_lint() {
    local failures=() name
    need_linters
    check "clang-format" format_c --dry-run --Werror
    check "dotnet format" format_csharp --verify-no-changes
    check "gofmt" format_go -d
    check "go vet" go_in tests/native/diagnostics/go_host "" vet
    check "ruff format" tool ruff format --check --quiet
    check "ruff check" tool ruff check --quiet
    check "mypy" check_types
    check "shellcheck" check_shell
    check "generator's tests" tool python -m unittest --quiet bindings.generator.test_generator
    check "files generated from the headers" tool python -m bindings.generator --check
    check "TorchSharp's imports" check_torchsharp_imports
    for name in $(parts_with lint); do
        check "$name" "lint_$name"
    done
    build_with_tests "$build" -DWICK_WERROR=ON
    check "clang-tidy" check_c_analysis
    ((${#failures[@]} == 0)) || fail "lint failed:$(printf '\n  %s' "${failures[@]}")
./dev format fixes formatting, and ./dev generate rewrites stale files."
    say "Lint passed"
}

command_format() {
    need_linters
    format_c -i
    format_csharp --verbosity quiet
    format_go -w
    tool ruff format --quiet
    each_part format
}

command_generate() {
    local imports
    need_generator
    tool python -m bindings.generator
    imports=$(print_torchsharp_imports)
    # Writing only a change spares a rebuild.
    [[ $imports == "$(<native/torchsharp/imports.h)" ]] || printf '%s\n' "$imports" >native/torchsharp/imports.h
}
