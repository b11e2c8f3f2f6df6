/* CUDA's and HIP's built-in names, in C. Threads switch only at barriers and shuffles, so plain operations are atomic.
 */
__attribute__((visibility("default"))) sim_machine *sim;

/* The linker defines the section's ends. */
__attribute__((section("sim_shared"), used)) static char sim_first_shared;
__attribute__((visibility("hidden"))) extern char __start_sim_shared[], __stop_sim_shared[];
__attribute__((visibility("default"))) const sim_range sim_static_shared = {__start_sim_shared, __stop_sim_shared};

#define __global__ static
#define __device__
#define __forceinline__ inline
#define __shared__ static __attribute__((section("sim_shared")))
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))

#define threadIdx (sim->thread)
#define blockIdx (sim->block)
#define blockDim (sim->block_size)
#define gridDim (sim->grid_size)

#define dynamic_shared (sim->shared)
#define __cvta_generic_to_shared(address) ((const char *)(address) - sim->shared)

#define __syncwarp() sim->sync_warp()
#define __syncthreads() sim->barrier()
#define __threadfence() ((void)0)

/* The bytes of `x`, as a `To`. */
#define SIM_CAST(To, From, x)                                                                                          \
    ((union {                                                                                                          \
         From from;                                                                                                    \
         To to;                                                                                                        \
     }){x}                                                                                                             \
         .to)

#define __uint_as_float(x) SIM_CAST(float, unsigned, x)
#define __float_as_uint(x) SIM_CAST(unsigned, float, x)
#define __umul64hi(a, b) ((unsigned long long)((unsigned __int128)(a) * (b) >> 64))
#define __shfl_xor_sync(mask, x, distance)                                                                             \
    SIM_CAST(__typeof__(x), unsigned long long,                                                                        \
             sim->shuffle_xor(SIM_CAST(unsigned long long, __typeof__(x), x), distance))

#define __shfl_xor(x, distance) __shfl_xor_sync(0, x, distance)
#define __builtin_amdgcn_wave_barrier() __syncwarp()
#define __builtin_amdgcn_fence(order, scope) ((void)0)
#define __ushort_as_half(x) (x)
#define __half_as_ushort(x) (x)
#define __half2float(x) sim->widen_half(x)
#define __float2half_rn(x) sim->narrow_half(x)

#define atomicCAS(address, expected, value) __sync_val_compare_and_swap(address, expected, value)
#define atomicAdd(address, value)                                                                                      \
    ({                                                                                                                 \
        __typeof__(address) sim_address = (address);                                                                   \
        __typeof__(*sim_address) sim_before = *sim_address;                                                            \
        *sim_address += (value);                                                                                       \
        sim_before;                                                                                                    \
    })

/* PTX instructions, with their operands in the order of the asm statement. */
#define ptx_cvt_f32_f16(y, x) (y = sim->widen_half(x))
#define ptx_cvt_rn_f16_f32(y, x) (y = sim->narrow_half(x))
#define ptx_cvt_rn_f16x2_f32(y, high, low) (y = (unsigned)sim->narrow_half(high) << 16 | sim->narrow_half(low))
#define ptx_cvt_rn_bf16x2_f32(y, high, low) (y = (unsigned)sim->narrow_bfloat16(high) << 16 | sim->narrow_bfloat16(low))

#define SIM_FOUR(Type, call, a, b, c, d)                                                                               \
    do {                                                                                                               \
        Type sim_four[] = {a, b, c, d};                                                                                \
        call;                                                                                                          \
        a = sim_four[0], b = sim_four[1], c = sim_four[2], d = sim_four[3];                                            \
    } while (0)
#define SIM_LOAD(transposes, a, b, c, d, address)                                                                      \
    SIM_FOUR(unsigned, sim->load_matrices(address, transposes, sim_four), a, b, c, d)
#define SIM_MULTIPLY(is_bfloat16, a, b, c, d, ...)                                                                     \
    SIM_FOUR(float, sim->multiply_matrices(is_bfloat16, (unsigned[]){__VA_ARGS__}, sim_four), a, b, c, d)
#define ptx_ldmatrix_sync_aligned_m8n8_x4_shared_b16(...) SIM_LOAD(0, __VA_ARGS__)
#define ptx_ldmatrix_sync_aligned_m8n8_x4_trans_shared_b16(...) SIM_LOAD(1, __VA_ARGS__)
#define ptx_mma_sync_aligned_m16n8k16_row_col_f32_f16_f16_f32(...) SIM_MULTIPLY(0, __VA_ARGS__)
#define ptx_mma_sync_aligned_m16n8k16_row_col_f32_bf16_bf16_f32(...) SIM_MULTIPLY(1, __VA_ARGS__)

/* Mathematical functions are the host's. Those of LIBRARY_PRIMITIVES are declared after this file. */
#define SIM_MATH(name)                                                                                                 \
    __typeof__(__builtin_##name) name;                                                                                 \
    __typeof__(__builtin_##name##f) name##f;
// clang-format off
SIM_MATH(fabs) SIM_MATH(sqrt) SIM_MATH(floor) SIM_MATH(ceil) SIM_MATH(rint) SIM_MATH(trunc) SIM_MATH(fmod) SIM_MATH(fma)
SIM_MATH(fmax) SIM_MATH(copysign) SIM_MATH(nextafter) SIM_MATH(frexp) SIM_MATH(cbrt)
SIM_MATH(j0) SIM_MATH(j1) SIM_MATH(y0) SIM_MATH(y1)

/* Called, through -fsanitize=alignment, for an access that a device would fault on. */
void __ubsan_handle_type_mismatch_v1(void *description, void *address) { sim->is_misaligned = 1; }

/* Called, through -fsanitize=kernel-address, for each access. */
#ifdef __SANITIZE_ADDRESS__
__attribute__((visibility("default"))) const int sim_is_traced = 1;
#define SIM_HOOK __attribute__((no_sanitize("kernel-address", "alignment"))) void
#define SIM_HOOKS(suffix, size, ...) \
    SIM_HOOK __asan_load##suffix##_noabort(void *at, ##__VA_ARGS__) { sim->touch(at, size, 0); } \
    SIM_HOOK __asan_store##suffix##_noabort(void *at, ##__VA_ARGS__) { sim->touch(at, size, 1); }
SIM_HOOKS(1, 1) SIM_HOOKS(2, 2) SIM_HOOKS(4, 4) SIM_HOOKS(8, 8) SIM_HOOKS(16, 16) SIM_HOOKS(N, size, unsigned long size)
#endif
    // clang-format on
