# shellcheck shell=bash
# Times data-parallel training: two ranks against one, and against PyTorch's DistributedDataParallel.

command_bench_distributed() {
    local batch one two pytorch steps=90 program=$build/apps/distributed/DistributedBenchmark.dll
    command_pack >&2
    need mpich mpich
    need pytorch pytorch
    publish_on_wick tests/dotnet/DistributedBenchmark distributed
    echo "| batch a rank | one rank | two ranks | PyTorch's two | throughput over one rank's | over PyTorch's |"
    echo "| --- | --- | --- | --- | --- | --- |"
    for batch in 4 16 32; do
        one=$(dotnet "$program" "$batch" "$steps")
        two=$(UCX_NET_DEVICES=lo "$deps/mpich/bin/mpiexec" -hosts 127.0.0.1 -n 2 dotnet "$program" "$batch" "$steps")
        pytorch=$("$deps/pytorch/bin/python" tests/benchmarks/distributed/on_pytorch.py "$batch" "$steps" 2 | tail -n 1)
        awk '{ printf "| %d | %.1f ms | %.1f ms | %.1f ms | %.2f× | %.2f× |\n", $1, $2 * 1e3, $3 * 1e3, $4 * 1e3, 2 * $2 / $3, $4 / $3 }' \
            <<<"$batch $one $two $pytorch"
    done
}
