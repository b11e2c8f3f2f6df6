/* Vectors as wide as the level that is being compiled, which the macro LEVEL names. */
#ifndef WICK_CPU_VECTOR_VECTOR_H
#define WICK_CPU_VECTOR_VECTOR_H

#include <string.h>

#include "backends/cpu/kernels.h"

#if defined(LEVEL_avx512)
#include <immintrin.h>
#define VECTOR_BYTES 64
#define INTRINSIC(name) _mm512_##name
#elif defined(LEVEL_avx2)
#include <immintrin.h>
#define VECTOR_BYTES 32
#define INTRINSIC(name) _mm256_##name
#else
#define VECTOR_BYTES 16
#endif

#define JOIN_TOKENS(a, b) a##_##b
#define JOIN(a, b) JOIN_TOKENS(a, b)
#define LEVELED(name) JOIN(name, LEVEL)

/* With a sanitizer's checks in them, the unrolled loops would take minutes to compile. */
#ifdef WICK_SANITIZED
#define INLINE static inline
#define UNROLLED
#else
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 64")
#endif
/* No iteration of the loop reads what another writes. */
#ifdef __clang__
#define INDEPENDENT _Pragma("clang loop vectorize(assume_safety)")
#else
#define INDEPENDENT _Pragma("GCC ivdep")
#endif

/* Hides where a value came from, so that the compiler keeps it in a register rather than find a way to remake it. */
#define KEEP_POINTER(value) __asm__("" : "+r"(value))
#if defined(INTRINSIC) && !defined(WICK_SANITIZED)
#define KEEP_VECTOR(value) __asm__("" : "+v"(value))
#else
#define KEEP_VECTOR(value) (void)(value)
#endif

/* Each type as an element in memory, which may have no alignment, and as a vector. */
#define DEFINE_TYPES(name, type)                                                                                       \
    typedef type name __attribute__((aligned(1), may_alias));                                                          \
    typedef type name##_vector __attribute__((vector_size(VECTOR_BYTES)));
DEFINE_TYPES(i8, int8_t)
DEFINE_TYPES(u8, uint8_t)
DEFINE_TYPES(i16, int16_t)
DEFINE_TYPES(u16, uint16_t)
DEFINE_TYPES(i32, int32_t)
DEFINE_TYPES(u32, uint32_t)
DEFINE_TYPES(i64, int64_t)
DEFINE_TYPES(u64, uint64_t)
DEFINE_TYPES(f32, float)
DEFINE_TYPES(f64, double)

#define WIDTH(type) ((int64_t)(VECTOR_BYTES / sizeof(type)))

/* Vectors move as 32-bit words, and are cast to the type that they compute in. */
typedef u32_vector words;
typedef uint32_t loose_words __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));

INLINE words load(const void *from) {
    return *(const loose_words *)from;
}

INLINE void store(void *to, words value) {
    *(loose_words *)to = value;
}

/* 0, 1, 2, ... */
INLINE words word_positions(void) {
    static const uint32_t positions[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(positions);
}

/* All ones in the first `bytes`, which here and below are whole words and at most a vector. */
INLINE words leading_mask(int64_t bytes) {
    return (words)((i32_vector)word_positions() < (int32_t)(bytes / 4));
}

INLINE words blend(words mask, words yes, words no) {
    return (mask & yes) | (~mask & no);
}

INLINE bool any_set(words mask) {
#if VECTOR_BYTES == 64
    return _mm512_test_epi32_mask((__m512i)mask, (__m512i)mask);
#elif VECTOR_BYTES == 32
    return !_mm256_testz_si256((__m256i)mask, (__m256i)mask);
#else
    return ((u64_vector)mask)[0] | ((u64_vector)mask)[1];
#endif
}

/* Touches only `bytes`. The rest of the vector is zero. */
INLINE words load_part(const void *from, int64_t bytes) {
#if VECTOR_BYTES == 64
    return (words)_mm512_maskz_loadu_epi32((__mmask16)((1U << (bytes >> 2)) - 1), from);
#elif VECTOR_BYTES == 32
    return (words)_mm256_maskload_epi32(from, (__m256i)leading_mask(bytes));
#else
    const u32 *word = from;
    return (words){bytes > 0 ? word[0] : 0, bytes > 4 ? word[1] : 0, bytes > 8 ? word[2] : 0, bytes > 12 ? word[3] : 0};
#endif
}

INLINE void store_part(void *to, words value, int64_t bytes) {
#if VECTOR_BYTES == 64
    _mm512_mask_storeu_epi32(to, (__mmask16)((1U << (bytes >> 2)) - 1), (__m512i)value);
#elif VECTOR_BYTES == 32
    _mm256_maskstore_epi32(to, (__m256i)leading_mask(bytes), (__m256i)value);
#else
    for (int i = 0; i < 4; i++)
        if (bytes > i * (int64_t)4)
            ((u32 *)to)[i] = value[i];
#endif
}

/* The same, for a count that may be a constant. */
INLINE words load_up_to(const void *from, int64_t bytes) {
    return __builtin_constant_p(bytes) && bytes == VECTOR_BYTES ? load(from) : load_part(from, bytes);
}

INLINE void store_up_to(void *to, words value, int64_t bytes) {
    if (__builtin_constant_p(bytes) && bytes == VECTOR_BYTES)
        store(to, value);
    else
        store_part(to, value, bytes);
}

/* Does a statement for each vector of elements: `lanes` of them from `at`, which is a constant except in the last. */
#define FOR_VECTORS_FROM(first, end, width, ...)                                                                       \
    do {                                                                                                               \
        const int64_t stop = end;                                                                                      \
        int64_t at = first;                                                                                            \
        for (const int64_t lanes = width; at + lanes <= stop; at += lanes)                                             \
            __VA_ARGS__;                                                                                               \
        const int64_t lanes = stop - at;                                                                               \
        if (lanes > 0)                                                                                                 \
            __VA_ARGS__;                                                                                               \
    } while (0)
#define FOR_VECTORS(count, width, ...) FOR_VECTORS_FROM(0, count, width, __VA_ARGS__)

/* One element of `size` bytes, 4 or 8, in every lane. */
INLINE words repeat(const void *element, int size) {
    return size == 4 ? (words){0} + *(const u32 *)element : (words)((u64_vector){0} + *(const u64 *)element);
}

/* Word i is word positions[i] of `low` followed by `high`. */
INLINE words shuffle(words low, words high, words positions) {
#ifdef __clang__
    words result = {0};
    for (int i = 0; i < WIDTH(u32); i++)
        result[i] = (positions[i] < WIDTH(u32) ? low : high)[positions[i] % WIDTH(u32)];
    return result;
#else
    return __builtin_shuffle(low, high, positions);
#endif
}

/* Within each 16 bytes, interleaves the first or the second halves of two vectors, in pieces of `piece` words. */
INLINE words interleave(words a, words b, uint32_t piece, uint32_t half) {
#ifdef INTRINSIC
    if (piece == 2)
        return (words)(half ? INTRINSIC(unpackhi_pd)((f64_vector)a, (f64_vector)b)
                            : INTRINSIC(unpacklo_pd)((f64_vector)a, (f64_vector)b));
#endif
    words at = word_positions(), within = at & 3;
    return shuffle(a, b,
                   (at - within) + half * 2 + (piece == 1 ? within >> 1 : within & 1) +
                       (within / piece & 1) * (uint32_t)WIDTH(u32));
}

typedef words (*combiner)(words a, words b);

/* All the lanes, of `size` bytes, combined pairwise. */
INLINE words across_lanes(words value, int size, combiner combine) {
    UNROLLED for (uint32_t distance = WIDTH(u32) / 2; distance >= size / 4U; distance /= 2) {
        value = combine(value, shuffle(value, value, word_positions() ^ distance));
    }
    return value;
}

INLINE void store_first(void *to, words value, int size) {
    if (size == 4)
        *(u32 *)to = value[0];
    else
        *(u64 *)to = ((u64_vector)value)[0];
}

/* a * b + c, rounded once where the level has the instruction. */
#ifdef INTRINSIC
#define multiply_add_f32 INTRINSIC(fmadd_ps)
#define multiply_add_f64 INTRINSIC(fmadd_pd)
#else
#define multiply_add_f32 multiply_add_u32
#define multiply_add_f64 multiply_add_u32
#endif
#define multiply_add_u32(a, b, c) ((a) * (b) + (c))
#define multiply_add_u64 multiply_add_u32

void LEVELED(install_primitives)(kernel_table *table);
void LEVELED(install_division)(kernel_table *table);
void LEVELED(install_math)(kernel_table *table);
void LEVELED(install_special)(kernel_table *table);
void LEVELED(install_moves)(kernel_table *table);
void LEVELED(install_lookups)(kernel_table *table);
void LEVELED(install_folds)(kernel_table *table);
void LEVELED(install_chains)(kernel_table *table);
void LEVELED(install_gemm)(kernel_table *table);
void LEVELED(install_attention)(kernel_table *table);
void LEVELED(install_cells)(kernel_table *table);
void LEVELED(install_pooling)(kernel_table *table);
void LEVELED(install_remap)(kernel_table *table);
void LEVELED(install_warp)(kernel_table *table);
void LEVELED(install_rows)(kernel_table *table);
void LEVELED(install_columns)(kernel_table *table);
void LEVELED(install_twister)(kernel_table *table);

#endif
