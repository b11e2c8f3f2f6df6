# shellcheck shell=bash
# The Go module in bindings/go/. lint.sh has format_go, for all Go source.
#
# All but the benchmark is built with -race, so that the standard library is compiled only once. Go's cache does not
# notice a change in what pkg-config says, so lint and test each work on a new copy of the module.

go_need_tools() {
    need_compiler
    need go go
    type -P pkg-config >/dev/null || need_tool pkg-config
}

# go_in FOLDER PC_FOLDER ARGUMENT...: the go command, kept off the network.
go_in() {
    CGO_ENABLED=1 CC=${CC:-cc} GOCACHE=$build/go GOTOOLCHAIN=local GOPROXY=off GOSUMDB=off GOWORK=off \
        GOFLAGS=-buildvcs=false PKG_CONFIG_PATH=$2 "$deps/go/bin/go" -C "$1" "${@:3}"
}

# Vets the module with more exports than Wick has: the generator must make clean Go of any regular one.
lint_go() (
    go_need_tools
    need lint generator
    scratch=$(mktemp --directory)
    trap 'rm -rf "$scratch"' EXIT
    cp -r --parents include bindings/generator bindings/go "$scratch" &&
        cp bindings/go/testdata/awkward.h "$scratch/include/wick" &&
        printf 'Name: Wick\nDescription: Headers alone\nVersion: 0\nCflags: -O0 -I%s\n' "$scratch/include" >"$scratch/wick.pc" &&
        find "$scratch/bindings/generator" -name 'emit_*' ! -name 'emit_go*' ! -name 'emit_umbrella*' -delete &&
        (cd "$scratch" && tool python -m bindings.generator >/dev/null) &&
        "$deps/go/bin/gofmt" -d "$scratch/bindings/go" &&
        go_in "$scratch/bindings/go" "$scratch" vet -race ./...
)

# go_run_example FOLDER DEVICE: the example must pick the device, learn, and save.
go_run_example() {
    local printed
    rm -f "$1/digits.safetensors"
    printed=$("$1/digits" bindings/dotnet/examples/Digits/digits.csv "$1/digits.safetensors")
    [[ $printed =~ Device:\ $2.*accuracy:\ (9[3-9]|100)\. && -s $1/digits.safetensors ]] ||
        fail "the Go example printed: $printed"
}

test_go() (
    go_need_tools
    scratch=$(mktemp --directory)
    trap 'rm -rf "$scratch"' EXIT
    found=$build/prefix/lib/pkgconfig app=$scratch/app
    # With a real HIP runtime loaded, a program built with -race can crash as it exits: see docs/go.md.
    unset LD_LIBRARY_PATH ROCM_PATH
    export WICK_CACHE_PATH=$scratch/kernels GORACE=atexit_sleep_ms=0 WICK_MPICH_PATH=$deps/mpich
    cp -r bindings/go "$scratch/wick"

    say "Running the Go example in a module of its own"
    mkdir "$app"
    cp bindings/go/examples/digits/main.go "$app"
    go_in "$app" "$found" mod init digits 2>/dev/null
    go_in "$app" "$found" mod edit -require=wick@v0.0.0 -replace=wick=../wick
    go_in "$app" "$found" build -race
    go_run_example "$app" ""

    say "Testing the Go module"
    if [[ -e $build/simulated_gpu/libcuda.so.1 ]]; then
        export LD_LIBRARY_PATH=$build/simulated_gpu WICK_TEST_GPU=1
    fi
    go_in "$scratch/wick" "$found" test -race -vet=off . ./nn ./raw
    [[ ${WICK_TEST_FULL:-} ]] || return 0
    GOEXPERIMENT=cgocheck2 go_in "$scratch/wick" "$found" test -vet=off . ./nn ./raw
    [[ -z ${WICK_TEST_GPU:-} ]] || go_run_example "$app" cuda
)

bench_go() {
    go_need_tools
    install_into "$build/prefix"
    go_in bindings/go "$build/prefix/lib/pkgconfig" build -o "$build/bin/bench_binding_go" ./internal/bench
}
