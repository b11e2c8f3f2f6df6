# shellcheck shell=bash
# Times every op of the op suite, on Wick and on libtorch in turn.

command_bench_ops() {
    command_pack >&2
    need_libtorch_runtime
    publish_on_wick tests/dotnet/Oracle ops
    publish tests/dotnet/Oracle ops-libtorch -p:Libtorch=true
    dotnet "$build/apps/ops/Oracle.dll" time "$build/apps/ops-libtorch/Oracle.dll" "$libtorch_libraries" "$@"
}
