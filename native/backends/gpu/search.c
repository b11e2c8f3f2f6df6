/* Launches kernels/search.cu. */
#include "backends/gpu/routines.h"

wick_error *gpu_search(gpu_queue *queue, const search_problem *problem) {
    static const gpu_family family = {"wick_search", gpu_write_variant, .texts = {GPU_ROUTINE_TEXTS, gpu_text_search}};
    gpu_search_arguments arguments = {.sorted = problem->sorted,
                                      .values = problem->values,
                                      .places = (long long *)problem->places,
                                      .rows = (uint64_t)problem->rows,
                                      .width = (uint64_t)problem->width,
                                      .count = (uint64_t)problem->count,
                                      .right = problem->right};
    return gpu_launch(queue, &family, (gpu_variant){.dtype = problem->dtype},
                      gpu_looping_grid(gpu_divide_up(arguments.rows * arguments.count, GPU_BLOCK)), &arguments,
                      sizeof arguments);
}
