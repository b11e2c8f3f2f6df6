# shellcheck shell=bash
# Times two workloads through each binding, in turn with TorchSharp on libtorch, and prints the ratios.

# bindings_time WHO WORKLOAD SECONDS: prints the nanoseconds that an iteration takes.
bindings_time() {
    if [[ $1 == libtorch ]]; then
        LD_LIBRARY_PATH=$libtorch_libraries dotnet "$build/apps/bench-libtorch/Benchmarks.dll" --small-add "$3"
    else
        "$build/bin/bench_binding_$1" "$2" "$3"
    fi
}

# bindings_take WORKLOAD ROUNDS SECONDS WHO...: prints each one's name and median time, one a line.
bindings_take() {
    local -A times
    local round who
    for ((round = 0; round < $2; round++)); do
        for who in "${@:4}"; do
            times[$who]+=$(bindings_time "$who" "$1" "$3")$'\n' || fail "the $1 benchmark of $who failed"
        done
    done
    for who in "${@:4}"; do
        echo "$who $(printf '%s' "${times[$who]}" | LC_ALL=C sort --general-numeric-sort | sed -n "$(($2 / 2 + 1))p")"
    done
}

bindings_print_add() {
    printf '\n| add, read and free 16 elements | ns | speed-up | goal |\n| --- | ---: | ---: | ---: |\n'
    LC_ALL=C awk 'NR == 1 { peer = $2; printf "| TorchSharp on libtorch | %.0f | | |\n", peer; next }
        { printf "| %s | %.0f | %.1f× | %d× |\n", $1, $2, peer / $2, ($1 == "c" ? 35 : $1 == "go" ? 12 : 30) }'
}

bindings_print_step() {
    printf '\n| a training step | µs | relative to C | goal |\n| --- | ---: | ---: | ---: |\n'
    LC_ALL=C awk 'NR == 1 { c = $2; printf "| c | %.1f | | |\n", c / 1000; next }
        { printf "| %s | %.1f | %.2f | 1.10 |\n", $1, $2 / 1000, $2 / c }'
}

# command_bench_bindings [--rounds N] [--seconds S]
command_bench_bindings() {
    local rounds=3 seconds=0.7 others taken
    while (($#)); do
        case "$1 ${2:-}" in
        "--rounds "*) [[ ${2:-} =~ ^[1-9][0-9]*$ ]] && rounds=$2 ;;
        "--seconds "*) [[ ${2:-} =~ ^[0-9]*\.?[0-9]+$ ]] && seconds=$2 ;;
        *) false ;;
        esac || fail "cannot use '$1${2:+ $2}': bench bindings takes --rounds N and --seconds S"
        shift 2
    done
    {
        command_pack
        install_for_tests
        each_part bench
        need_libtorch_runtime
        publish tests/benchmarks bench-libtorch
    } >&2
    mapfile -t others < <(parts_with bench | grep -vx c)
    taken=$(bindings_take add "$rounds" "$seconds" libtorch c "${others[@]}")
    bindings_print_add <<<"$taken"
    taken=$(bindings_take step "$rounds" "$seconds" c "${others[@]}")
    bindings_print_step <<<"$taken"
}
