/* Distributions. They draw the same words as libtorch's, and use them in the same way, so a seed gives its numbers. */
#include <math.h>
#include <string.h>

#include "backends/cpu/twister.h"

enum {
    CHUNK = 256,      /* elements made at a time */
    NORMAL_BLOCK = 16 /* eight radii, then eight angles */
};

typedef union reals {
    _Alignas(WIDEST_VECTOR) float f32[CHUNK];
    double f64[CHUNK];
} reals;

static void apply(opcode op, lane type, int64_t count, void *result, const void *a, const void *b) {
    kernels.primitives[op][type](count, result, (const void *[]){a, b}, 0);
}

static lane_value as_lane(lane type, double number) {
    return type == LANE_F32 ? (lane_value){.f32 = (float)number} : (lane_value){.f64 = number};
}

static void apply_number(opcode op, lane type, int64_t count, void *values, double number) {
    lane_value b = as_lane(type, number);
    kernels.primitives[op][type](count, values, (const void *[]){values, &b}, 2);
}

static void round_to(wick_dtype dtype, int64_t count, void *values) {
    if (dtype_size(dtype) < 4)
        kernels.narrow[dtype](count, values, (const void *[]){values}, 0);
}

static void store_chunk(const random_problem *problem, int64_t first, int64_t count, const void *lanes) {
    kernels.store[problem->dtype]((char *)problem->data + first * dtype_size(problem->dtype), lanes,
                                  &(window){1, count, count, 1});
}

/* From [0, 1), with as many random bits as the dtype has digits. */
static void draw_fractions(twister *source, wick_dtype dtype, int64_t count, reals *values) {
    uint32_t words[2 * CHUNK];
    if (dtype == WICK_FLOAT64) {
        twister_draw(source, words, 2 * count);
        for (int64_t i = 0; i < count; i++)
            values->f64[i] = fraction_of(words + 2 * i);
        return;
    }
    uint32_t range = 1U << (dtype == WICK_FLOAT32 ? 24 : dtype == WICK_FLOAT16 ? 11 : 8);
    float unit = 1.0F / (float)range;
    twister_draw(source, words, count);
    for (int64_t i = 0; i < count; i++)
        values->f32[i] = (float)(int32_t)(words[i] & (range - 1)) * unit;
}

static void fill_uniform(twister *source, const random_problem *problem, int64_t first, int64_t count) {
    lane type = lane_of(problem->dtype);
    lane_value low = as_lane(type, problem->reals[0]), high = as_lane(type, problem->reals[1]);
    round_to(problem->dtype, 1, &low);
    round_to(problem->dtype, 1, &high);
    reals values;
    draw_fractions(source, problem->dtype, count, &values);
    if (problem->reals[0] != 0 || problem->reals[1] != 1) {
        if (type == LANE_F32) {
            /* Exact in double but for the last rounding, as a fused multiply-add would be. */
            double span = high.f32 - low.f32;
            for (int64_t i = 0; i < count; i++)
                values.f32[i] = (float)(values.f32[i] * span + low.f32);
        } else {
            for (int64_t i = 0; i < count; i++)
                values.f64[i] = fma(values.f64[i], high.f64 - low.f64, low.f64);
        }
        round_to(problem->dtype, count, &values);
        /* Rounding can reach the upper bound, which is not part of the range. */
        int32_t is_high[CHUNK];
        kernels.primitives[OP_EQ][type](count, is_high, (const void *[]){&values, &high}, 2);
        kernels.primitives[OP_WHERE][type](count, &values, (const void *[]){is_high, &low, &values}, 2);
    }
    store_chunk(problem, first, count, &values);
}

/* Box and Muller's transform, on whole blocks. */
static void fill_normal_blocks(twister *source, const random_problem *problem, int64_t first, int64_t count) {
    lane type = lane_of(problem->dtype);
    int64_t half = count / 2, half_block = lane_size(type) * (int64_t)(NORMAL_BLOCK / 2);
    reals values, radii, pairs;
    char *cosines = (char *)&pairs, *sines = cosines + half * lane_size(type);
    window firsts = {count / NORMAL_BLOCK, NORMAL_BLOCK / 2, NORMAL_BLOCK, 1};
    draw_fractions(source, problem->dtype, count, &values);
    kernels.load[dtype_of_lane(type)](&radii, &values, &firsts);
    kernels.load[dtype_of_lane(type)](sines, (char *)&values + half_block, &firsts);
    lane_value one = as_lane(type, 1);
    kernels.primitives[OP_SUB][type](half, &radii, (const void *[]){&one, &radii}, 1);
    apply(OP_LOG, type, half, &radii, &radii, NULL);
    apply_number(OP_MUL, type, half, &radii, -2);
    apply(OP_SQRT, type, half, &radii, &radii, NULL);
    apply_number(OP_MUL, type, half, sines, 2 * M_PI);
    apply(OP_COS, type, half, cosines, sines, NULL);
    apply(OP_SIN, type, half, sines, sines, NULL);
    apply(OP_MUL, type, half, cosines, cosines, &radii);
    apply(OP_MUL, type, half, sines, sines, &radii);
    apply_number(OP_MUL, type, count, &pairs, problem->reals[1]);
    apply_number(OP_ADD, type, count, &pairs, problem->reals[0]);
    round_to(problem->dtype, count, &pairs);
    kernels.store[dtype_of_lane(type)](&values, cosines, &firsts);
    kernels.store[dtype_of_lane(type)]((char *)&values + half_block, sines, &firsts);
    store_chunk(problem, first, count, &values);
}

static void fill_normal_singly(twister *source, const random_problem *problem, int64_t first, int64_t count) {
    double drawn[CHUNK];
    reals values;
    sample_singly(source, DISTRIBUTION_NORMAL, NULL, drawn, count);
    apply_number(OP_MUL, LANE_F64, count, drawn, problem->reals[1]);
    apply_number(OP_ADD, LANE_F64, count, drawn, problem->reals[0]);
    kernels.convert[LANE_F64][lane_of(problem->dtype)](count, &values, (const void *[]){drawn}, 0);
    round_to(problem->dtype, count, &values);
    store_chunk(problem, first, count, &values);
}

static void fill_integers(twister *source, const random_problem *problem, int64_t first, int64_t count) {
    uint64_t low = (uint64_t)problem->integers[0], range = (uint64_t)problem->integers[1] - low, values[CHUNK];
    bool is_wide = range >= 1U << 28;
    uint32_t words[2 * CHUNK];
    twister_draw(source, words, count << is_wide);
    for (int64_t i = 0; i < count; i++)
        values[i] = low + (is_wide ? join_words(words + 2 * i) % range : words[i] % (uint32_t)range);
    store_chunk(problem, first, count, values);
}

static void fill_bernoulli(twister *source, const random_problem *problem, int64_t first, int64_t count) {
    double probability = problem->reals[0];
    _Alignas(WIDEST_VECTOR) uint32_t words[CHUNK];
    twister_draw(source, words, count);
    /* Words are compared as signed numbers, and certainty has no bound above them all. */
    int32_t bound = probability >= 1 ? INT32_MAX : (int32_t)((int64_t)(fmax(probability, 0) * 0x1p32) + INT32_MIN);
    kernels.primitives[probability >= 1 ? OP_LE : OP_LT][LANE_I32](count, words, (const void *[]){words, &bound}, 2);
    store_chunk(problem, first, count, words);
}

static void swap_elements(char *elements, int64_t i, int64_t j) {
    char held[8];
    memcpy(held, elements + i * 8, 8);
    memmove(elements + i * 8, elements + j * 8, 8);
    memcpy(elements + j * 8, held, 8);
}

/* Fisher and Yates's shuffle. A long one takes two words a step, as one would be visibly biased. */
static void fill_permutation(twister *source, char *elements, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        memcpy(elements + i * 8, &i, 8);
    bool is_long = count >= UINT32_MAX / 20;
    int64_t steps = is_long ? count : count - 1;
    for (int64_t first = 0; first < steps; first += CHUNK) {
        uint32_t words[2 * CHUNK];
        int64_t end = least(first + CHUNK, steps);
        twister_draw(source, words, (end - first) << is_long);
        for (int64_t i = first; i < end; i++)
            swap_elements(elements, i,
                          is_long ? (int64_t)(join_words(words + 2 * (i - first)) % (uint64_t)(i + 1))
                                  : i + words[i - first] % (count - i));
    }
}

static void fill_chunks(twister *source, const random_problem *problem, int64_t count,
                        void (*fill)(twister *, const random_problem *, int64_t first, int64_t count)) {
    for (int64_t first = 0; first < count; first += CHUNK)
        fill(source, problem, first, least(count - first, CHUNK));
}

static void fill_normal(twister *source, const random_problem *problem) {
    int64_t rest = problem->count % NORMAL_BLOCK;
    if (problem->count < NORMAL_BLOCK || problem->is_strided) {
        fill_chunks(source, problem, problem->count, fill_normal_singly);
        return;
    }
    fill_chunks(source, problem, problem->count - rest, fill_normal_blocks);
    if (!rest)
        return;
    /* The elements past the last whole block use up their fractions, and then the last sixteen are drawn anew. */
    reals unused;
    draw_fractions(source, problem->dtype, rest, &unused);
    fill_normal_blocks(source, problem, problem->count - NORMAL_BLOCK, NORMAL_BLOCK);
}

wick_error *cpu_random(int device, const random_problem *problem, random_state *state) {
    (void)device;
    if (problem->kind == DISTRIBUTION_INTEGER && problem->integers[0] >= problem->integers[1])
        return cpu_host->error(WICK_ERROR_ARGUMENT, "the range of integers is empty");
    twister *source = twister_of(state);
    switch (problem->kind) {
    case DISTRIBUTION_UNIFORM:
        fill_chunks(source, problem, problem->count, fill_uniform);
        break;
    case DISTRIBUTION_NORMAL:
        fill_normal(source, problem);
        break;
    case DISTRIBUTION_INTEGER:
        fill_chunks(source, problem, problem->count, fill_integers);
        break;
    case DISTRIBUTION_BERNOULLI:
        fill_chunks(source, problem, problem->count, fill_bernoulli);
        break;
    case DISTRIBUTION_PERMUTATION:
        fill_permutation(source, problem->data, problem->count);
        break;
    case DISTRIBUTION_POISSON:
    case DISTRIBUTION_GAMMA:
    case DISTRIBUTION_BINOMIAL:
        sample_singly(source, problem->kind, problem->parameters, problem->data, problem->count);
        break;
    }
    return NULL;
}
