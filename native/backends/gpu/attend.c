/* Sizes attention's tiles, and launches its kernels. */
#include "backends/gpu/routines.h"

enum { LEAST_WIDTH = 16, MOST_WIDTH = 256 };
enum { NO_MASK, BOOL_MASK, REAL_MASK };
enum { TILE, WIDTH, MASK, HAS_DROPOUT, USES_MATRIX_UNITS };

static void write_attention(FILE *out, const gpu_family *family, const void *key);

#define MACROS {"TILE", "WIDTH", "MASK", "HAS_DROPOUT"}
static const gpu_family families[] = {
    {"wick_attend", write_attention, true, MACROS, {GPU_ROUTINE_TEXTS}},
    {"wick_attend_backward", write_attention, true, MACROS, {GPU_ROUTINE_TEXTS}},
};

static void write_attention(FILE *out, const gpu_family *family, const void *key) {
    const gpu_variant *variant = key;
    gpu_write_variant(out, family, key);
    gpu_write_host_text(out, gpu_text_attention_dropout);
    gpu_write(out, "#define IS_BFLOAT16 %d\n%s%s%s", variant->dtype == WICK_BFLOAT16,
              variant->values[USES_MATRIX_UNITS] ? gpu_vendor->matrix_tiles : gpu_text_tiles, gpu_text_attention,
              family == &families[0] ? gpu_text_attend_forward : gpu_text_attend_backward);
}

static size_t shared_bytes(const attention_problem *problem, const int32_t *values) {
    size_t wide = (size_t)dtype_size(dtype_of_lane(lane_of(problem->dtype))), tile = (size_t)values[TILE];
    size_t row = (size_t)values[WIDTH] * (values[USES_MATRIX_UNITS] ? 2 : wide) + GPU_TILE_PADDING;
    size_t spare = values[USES_MATRIX_UNITS] ? 0 : tile * wide + GPU_TILE_PADDING;
    return tile * (spare + (problem->backward ? 4 * row + sizeof(uint64_t) + 2 * wide : 3 * row));
}

static gpu_variant variant_for(const gpu_traits *traits, const attention_problem *problem) {
    gpu_variant variant = {problem->dtype,
                           {[TILE] = problem->dtype == WICK_FLOAT64 ? 32 : 64,
                            [WIDTH] = LEAST_WIDTH,
                            [MASK] = !problem->mask.data                ? NO_MASK
                                     : problem->mask_dtype == WICK_BOOL ? BOOL_MASK
                                                                        : REAL_MASK,
                            [HAS_DROPOUT] = problem->dropout > 0,
                            [USES_MATRIX_UNITS] = traits->matrix_threads > 0 && dtype_size(problem->dtype) == 2}};
    /* Going backward, a thread holds two results, and so has registers for half the width. */
    int32_t *width = &variant.values[WIDTH], most = MOST_WIDTH >> problem->backward;
    while (*width < most && (*width < problem->key_width || *width < problem->value_width))
        *width *= 2;
    while (*width > LEAST_WIDTH && shared_bytes(problem, variant.values) > (size_t)traits->shared_memory)
        *width /= 2;
    return variant;
}

static gpu_heads heads_of(head_array array) {
    return (gpu_heads){array.data, array.batch_stride, array.head_stride, array.row_stride, array.column_stride};
}

static bool is_aligned(const attention_problem *problem) {
    const head_array *arrays[] = {&problem->query, &problem->key, &problem->value, &problem->output,
                                  &problem->output_gradient};
    for (int i = 0; i < (problem->backward ? 5 : 3); i++)
        if (!gpu_is_pack_aligned(arrays[i]->data, problem->dtype,
                                 arrays[i]->batch_stride | arrays[i]->head_stride | arrays[i]->row_stride))
            return false;
    return (problem->key_width | problem->value_width) % GPU_PACK_WIDTH == 0;
}

static gpu_attention_arguments arguments_for(const attention_problem *problem, uint64_t chunks) {
    return (gpu_attention_arguments){.query = heads_of(problem->query),
                                     .key = heads_of(problem->key),
                                     .value = heads_of(problem->value),
                                     .mask = heads_of(problem->mask),
                                     .output = heads_of(problem->output),
                                     .output_gradient = heads_of(problem->output_gradient),
                                     .query_gradient = heads_of(problem->query_gradient),
                                     .key_gradient = heads_of(problem->key_gradient),
                                     .value_gradient = heads_of(problem->value_gradient),
                                     .log_sums = problem->log_sums,
                                     .scale = problem->scale,
                                     .kept_scale = 1 / (1 - problem->dropout),
                                     .seed = problem->seed,
                                     .seed_place = problem->seed_place,
                                     .threshold = (unsigned)(problem->dropout * 0x1p32),
                                     .heads = (unsigned)problem->heads,
                                     .all_heads = (unsigned)(problem->batch * problem->heads),
                                     .chunks = (unsigned)chunks,
                                     .queries = (int)problem->queries,
                                     .keys = (int)problem->keys,
                                     .key_width = (int)problem->key_width,
                                     .value_width = (int)problem->value_width,
                                     .is_causal = problem->is_causal,
                                     .is_aligned = is_aligned(problem)};
}

wick_error *gpu_attend(gpu_queue *queue, const attention_problem *problem) {
    const gpu_traits *traits = queue->traits;
    const gpu_family *family = &families[problem->backward];
    gpu_variant variant = variant_for(traits, problem);
    uint64_t widest = gpu_most((uint64_t)problem->value_width, problem->backward ? (uint64_t)problem->key_width : 0);
    uint64_t chunks = gpu_divide_up(widest, (uint64_t)variant.values[WIDTH]), tile = (uint64_t)variant.values[TILE];
    uint64_t query_tiles = gpu_divide_up((uint64_t)problem->queries, tile);
    uint64_t key_tiles = problem->backward ? gpu_divide_up((uint64_t)problem->keys, tile) : 0;
    uint64_t heads = (uint64_t)(problem->batch * problem->heads), per_tile = heads * chunks;
    uint64_t longest = gpu_most(gpu_most((uint64_t)problem->queries, (uint64_t)problem->keys),
                                gpu_most((uint64_t)problem->key_width, widest));
    if (longest > INT32_MAX / 2)
        return gpu_too_many("queries, keys or features", longest);
    if ((double)per_tile * (double)(query_tiles + key_tiles) > INT32_MAX)
        return gpu_too_many("heads of this size", heads);

    gpu_attention_arguments arguments = arguments_for(problem, chunks);
    gpu_grid grid = {(uint32_t)(per_tile * (query_tiles + key_tiles)), 1,
                     variant.values[USES_MATRIX_UNITS] ? (uint32_t)traits->matrix_threads : GPU_BLOCK,
                     (uint32_t)shared_bytes(problem, variant.values)};
    /* In one launch, each tile of keys must work out the queries' expectations anew. Where that would cost more than
     * a launch, the queries' blocks go first, and leave them. */
    block *loan = NULL;
    wick_error *error = NULL;
    if (key_tiles > 1 && per_tile * key_tiles * query_tiles > gpu_filling_blocks(traits)) {
        GPU_TRY(
            gpu_borrow(queue, heads * (size_t)problem->queries * sizeof(lane_value), &loan, &arguments.expectations));
        grid.x = (uint32_t)(per_tile * query_tiles);
        error = gpu_launch(queue, family, variant, grid, &arguments, sizeof arguments);
        grid.x = (uint32_t)(per_tile * key_tiles);
    }
    arguments.key_tiles = (unsigned)key_tiles;
    return gpu_give_back(loan, error ? error : gpu_launch(queue, family, variant, grid, &arguments, sizeof arguments));
}
