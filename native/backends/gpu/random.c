/* Launches kernels/random.cu. */
#include "backends/gpu/kernel.h"
#include "backends/gpu/source.h"

/* A Feistel network with narrower halves mixes too slowly. */
enum { LEAST_HALF_BITS = 4 };

/* How many elements come from the 128 bits of one draw. */
static int elements_per_draw(const random_problem *problem) {
    return problem->dtype == WICK_INT64 || problem->parameters[0] ? 1 : problem->dtype == WICK_FLOAT64 ? 2 : 4;
}

static void write_random(FILE *out, const gpu_family *family, const void *key) {
    static const char *const names[] = {
        [DISTRIBUTION_UNIFORM] = "uniform",         [DISTRIBUTION_NORMAL] = "normal",
        [DISTRIBUTION_INTEGER] = "integer",         [DISTRIBUTION_BERNOULLI] = "bernoulli",
        [DISTRIBUTION_PERMUTATION] = "permutation", [DISTRIBUTION_POISSON] = "sample_poisson",
        [DISTRIBUTION_GAMMA] = "sample_gamma",      [DISTRIBUTION_BINOMIAL] = "sample_binomial"};
    const gpu_variant *variant = key;
    distribution kind = variant->values[1];
    bool is_sampled = kind >= DISTRIBUTION_POISSON;
    if (is_sampled)
        gpu_write(out, "#define DRAW draw_sample\n#define SAMPLE(source, a, b) %s(source, a%s)\n", names[kind],
                  kind == DISTRIBUTION_BINOMIAL ? ", b" : "");
    else
        gpu_write(out, "#define DRAW draw_%s\n", names[kind]);
    gpu_write_variant(out, family, key);
    gpu_write_special_functions(out, &names[kind], is_sampled);
}

wick_error *gpu_random(gpu_queue *queue, const random_problem *problem, random_state *state) {
    static const gpu_family family = {"wick_random", write_random, .macros = {"PER_DRAW"}, .texts = {gpu_text_random}};
    gpu_variant variant = {problem->dtype, {elements_per_draw(problem), problem->kind}};
    gpu_random_arguments arguments = {
        .data = problem->data,
        .count = (uint64_t)problem->count,
        .draws = gpu_divide_up((uint64_t)problem->count, (uint64_t)elements_per_draw(problem)),
        .seed = state->seed,
        .counter = state->counter,
        .reals = {problem->reals[0], problem->reals[1]},
        .least = (uint64_t)problem->integers[0],
        .range = problem->kind == DISTRIBUTION_BERNOULLI
                     ? (uint64_t)(problem->reals[0] * 0x1p32)
                     : (uint64_t)problem->integers[1] - (uint64_t)problem->integers[0],
        .half_bits = LEAST_HALF_BITS,
        .parameters = {problem->parameters[0], problem->parameters[1]},
        .origin = state->origin,
    };
    while ((arguments.count - 1) >> arguments.half_bits >> arguments.half_bits)
        arguments.half_bits++;
    gpu_grid grid = gpu_looping_grid(gpu_divide_up(arguments.draws, GPU_BLOCK));
    GPU_TRY(gpu_launch(queue, &family, variant, grid, &arguments, sizeof arguments));
    state->counter += arguments.draws;
    return NULL;
}
