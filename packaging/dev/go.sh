# shellcheck shell=bash
# The Go module in bindings/go/. lint.sh has format_go, for all Go source.
#
# All but the benchmark is built with -race, so that the standard library is compiled only once. Go's cache does not
# notice a change in what pkg-config says, so lint and test each work on a new copy of the module.

go_need_tools() {
    need_compiler
    need go go
    need_pkg_config
}

# go_in FOLDER PC_FOLDER ARGUMENT...: the go command, kept off the network.
go_in() {
    CGO_ENABLED=1 CC=${CC:-cc} GOCACHE=$build/go GOTOOLCHAIN=local GOPROXY=off GOSUMDB=off GOWORK=off \
        GOFLAGS=-buildvcs=false PKG_CONFIG_PATH=$2 "$deps/go/bin/go" -C "$1" "${@:3}"
}

# go_describe_headers FOLDER: prints a wick.pc with which to vet. Nothing is linked, so C need not be optimized.
go_describe_headers() {
    printf 'Name: Wick\nDescription: Headers alone\nVersion: 0\nCflags: -O0 -I"%s"\n' "$1"
}

# Vets the module with more exports than Wick has: the generator must make clean Go of any regular one.
lint_go() (
    go_need_tools
    need lint generator
    make_scratch_folder
    cp -r --parents include bindings/generator bindings/go "$scratch_folder" &&
        cp bindings/go/testdata/awkward.h "$scratch_folder/include/wick" &&
        go_describe_headers "$scratch_folder/include" >"$scratch_folder/wick.pc" &&
        find "$scratch_folder/bindings/generator" -name 'emit_*' ! -name 'emit_go*' ! -name 'emit_umbrella*' -delete &&
        (cd "$scratch_folder" && tool python -m bindings.generator >/dev/null) &&
        "$deps/go/bin/gofmt" -d "$scratch_folder/bindings/go" &&
        go_in "$scratch_folder/bindings/go" "$scratch_folder" vet -race ./...
)

test_go() (
    go_need_tools
    make_scratch_folder
    found=$build/prefix/lib/pkgconfig app=$scratch_folder/app least_accuracy=93
    unset LD_LIBRARY_PATH
    export WICK_CACHE_PATH=$scratch_folder/kernels GORACE=atexit_sleep_ms=0 WICK_MPICH_PATH=$deps/mpich
    cp -r bindings/go "$scratch_folder/wick"

    say "Running the Go example in a module of its own"
    mkdir "$app"
    cp bindings/go/examples/digits/main.go "$app"
    go_in "$app" "$found" mod init digits 2>/dev/null
    go_in "$app" "$found" mod edit -require=wick@v0.0.0 -replace=wick=../wick
    go_in "$app" "$found" build -race
    expect_training "" "$app/digits"

    say "Testing the Go module"
    if has_simulated_gpu; then
        export LD_LIBRARY_PATH=$build/simulated_gpu WICK_TEST_GPU=1
    fi
    go_in "$scratch_folder/wick" "$found" test -race -vet=off . ./nn ./raw
    [[ ${WICK_TEST_FULL:-} == 1 ]] || return 0
    GOEXPERIMENT=cgocheck2 go_in "$scratch_folder/wick" "$found" test -vet=off . ./nn ./raw
    [[ -z ${WICK_TEST_GPU:-} ]] || expect_training cuda "$app/digits"
)

bench_go() {
    go_need_tools
    install_into "$build/prefix"
    go_in bindings/go "$build/prefix/lib/pkgconfig" build -o "$build/bin/bench_binding_go" ./internal/bench
}
