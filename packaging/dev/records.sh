# shellcheck shell=bash
# Times every op of the op suite, on Wick and on libtorch in turn.

command_bench_records() {
    command_pack >&2
    need_libtorch_runtime
    publish_on_wick tests/dotnet/Oracle records
    publish tests/dotnet/Oracle records-libtorch -p:Libtorch=true
    dotnet "$build/apps/records/Oracle.dll" time "$build/apps/records-libtorch/Oracle.dll" "$libtorch_libraries" "$@"
}
