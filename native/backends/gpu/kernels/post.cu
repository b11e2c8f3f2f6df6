/* Stores its own parameters. */
extern "C" __global__ void __launch_bounds__(GPU_POST_THREADS) wick_post(const gpu_post_arguments p) {
    for (u32 i = threadIdx.x; i < p.count; i += GPU_POST_THREADS)
        ((u64 *)p.to)[i] = p.words[i];
}
