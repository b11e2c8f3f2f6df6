# shellcheck shell=bash
# The commands that run something: the demo, the tests and the benchmarks.

command_demo() {
    command_pack
    publish_on_wick bindings/dotnet/examples/Digits demo
    [[ ${1:-} == cpu ]] || need_cuda_runtime_for_gpu
    dotnet "$build/apps/demo/Digits.dll" "$@"
}

# run_suites FOLDER [CMAKE_OPTION...]
run_suites() {
    build_with_tests "$@"
    ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(nproc)"
}

run_dotnet_tests() {
    say "Running the .NET tests"
    WICK_LIBTORCH_LIBS=$libtorch_libraries WICK_MPICH_PATH=$deps/mpich tests/dotnet/run "$build"
}

command_test() {
    local dotnet_tests=
    if [[ ${1:-} == --full ]]; then
        export WICK_TEST_FULL=1
    fi
    run_suites "$build"
    run_suites "$build/sanitized" -DWICK_SANITIZE=address,undefined
    if is_x86_64; then
        make_packages
        need_libtorch_runtime
        # These and the parts each leave a processor idle much of the time.
        run_dotnet_tests &
        dotnet_tests=$!
    else
        say "Skipping the .NET tests: the NuGet packages are for x86-64 only"
    fi
    trap wait EXIT
    install_for_tests
    each_part test
    [[ -z $dotnet_tests ]] || wait "$dotnet_tests"
    say "All tests passed"
}

command_bench() {
    local given=()
    if [[ " $* " == *" --device simulated "* ]]; then
        build_with_tests "$build" >&2
        make_packages >&2
        given=(--simulator "$build/simulated_gpu" --nvrtc "$deps/cuda/lib")
    else
        command_pack >&2
        cmake --build "$build" --target bench_loading bench_allocator >&2
        given=(--program "$build/bin/bench_loading" --program "$build/bin/bench_allocator")
    fi
    publish_on_wick tests/benchmarks bench
    case " $* " in
    *" --device simulated "* | *" --help "* | *" -h "*) ;;
    *" --device cuda "*) need_cuda_runtime_for_gpu ;;
    *)
        need_libtorch_runtime
        publish tests/benchmarks bench-libtorch
        given+=(--peer "$build/apps/bench-libtorch/Benchmarks.dll" --peer-libraries "$libtorch_libraries")
        ;;
    esac
    dotnet "$build/apps/bench/Benchmarks.dll" "${given[@]}" "$@"
}
